"""This machine's worker processes."""

import asyncio
import logging
import os
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from zugwerk.errors import LimitError
from zugwerk.games import game_jobs
from zugwerk.games.registry import BOARD_GAMES, toolbox_of
from zugwerk.host.jobs.process import ProcessDiedError, WorkerError, WorkerProcess

log = logging.getLogger(__name__)

_COMPILING_SECONDS = 3600
_IDLE_SECONDS = 600
_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class Job:
    """A call of a module-level function, which may take `seconds` once it has a process."""

    lane: str
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    seconds: float
    player: str = ""
    """Their jobs go to the same process where possible, since that may remember something of use."""
    is_threaded: bool = False
    """Whether the function takes a last argument: how many threads it may use."""


@dataclass(frozen=True)
class Callbacks:
    """Called with a job's progress, and with the seconds for which it had a process."""

    progress: Callable[[Any], None] = lambda value: None
    charge: Callable[[float], None] = lambda seconds: None


class ProcessPool:
    """Runs jobs in lanes, such as one game's computer moves, each with up to `size` processes of its own.

    While the server `is_busy`, new jobs run at idle priority. Otherwise no other program shall starve them.
    A job gets further threads, up to `size` in all, only for `cores` that no other job is using. They hold up no job.
    """

    def __init__(self, size: int, is_busy: Callable[[], bool] = lambda: False, cores: int = _CORES) -> None:
        self._size, self._is_busy, self._free_cores = size, is_busy, cores
        self._slots: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(size))
        # With the time at which each came free, the latest last.
        self._idle: defaultdict[str, list[tuple[WorkerProcess, float]]] = defaultdict(list)
        # The lanes that are warmed up, each with an event for the end of that.
        self._warm: dict[str, asyncio.Event] = {}

    @property
    def warming_up(self) -> list[str]:
        """The games whose jobs have to wait for their kernels."""
        return sorted({lane.partition(":")[2] for lane, over in self._warm.items() if not over.is_set()})

    async def run(self, job: Job, callbacks: Callbacks) -> Any:
        """The job's result, from a process that starts if none is idle. If that dies, another tries once more."""
        if job.lane in self._warm and job.function is not game_jobs.warm_up:
            # A second process would only compile the same kernels again, at the player's cost.
            await self._warm[job.lane].wait()
        async with self._slots[job.lane]:
            with suppress(ProcessDiedError):
                return await self._try(job, callbacks)
            log.warning("A worker process has died, and its job runs again.", extra={"lane": job.lane})
            return await self._try(job, callbacks)

    async def warm_up(self) -> None:
        """Compile the games' kernels side by side, and have a process ready for set-ups and for moves."""
        await asyncio.gather(*map(self._warm_up, BOARD_GAMES))

    async def stop_idle(self) -> None:
        """Give back the memory of processes that have long had no work. One stays in each lane that was warmed up."""
        for lane, idle in self._idle.items():
            while len(idle) > (lane in self._warm) and time.monotonic() - idle[0][1] > _IDLE_SECONDS:
                idle.pop(0)[0].stop()

    def stop(self) -> None:
        for idle in self._idle.values():
            while idle:
                idle.pop()[0].stop()

    async def _try(self, job: Job, callbacks: Callbacks) -> Any:
        worker, is_busy, began = self._take(job), self._is_busy(), time.monotonic()
        threads = max(1, min(self._size, self._free_cores)) if job.is_threaded and not is_busy else 1
        arguments = (*job.arguments, threads) if job.is_threaded else job.arguments
        self._free_cores -= threads
        try:
            async with asyncio.timeout(job.seconds):
                return await worker.run(job.function, arguments, callbacks.progress, is_busy)
        except TimeoutError:
            raise LimitError(f"The computer gave up after {job.seconds:g} seconds.", "too-long") from None
        finally:
            self._free_cores += threads
            worker.last_player = job.player
            callbacks.charge(time.monotonic() - began)
            self._idle[job.lane].append((worker, time.monotonic()))

    async def _warm_up(self, game: str) -> None:
        kinds = ("tools", "moves") if toolbox_of(game).prepare else ("moves",)
        lanes = {f"{kind}:{game}": asyncio.Event() for kind in kinds}
        self._warm |= lanes
        for lane, over in lanes.items():
            try:
                await self.run(Job(lane, game_jobs.warm_up, (game,), _COMPILING_SECONDS), Callbacks())
            except (WorkerError, LimitError):
                log.exception("A game's computer could not be warmed up.", extra={"game": game})
            over.set()

    def _take(self, job: Job) -> WorkerProcess:
        idle = self._idle[job.lane]
        while idle:
            at = max(range(len(idle)), key=lambda at: (idle[at][0].last_player == job.player, at))
            if (worker := idle.pop(at)[0]).is_alive:
                return worker
        return WorkerProcess()
