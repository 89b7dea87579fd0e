"""This machine's worker processes."""

import asyncio
import logging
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


@dataclass(frozen=True)
class Job:
    """A call of a module-level function, which may take `seconds` once it has a process."""

    lane: str
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    seconds: float


@dataclass(frozen=True)
class Callbacks:
    """Called with a job's progress, and with the seconds for which it had a process."""

    progress: Callable[[Any], None] = lambda value: None
    charge: Callable[[float], None] = lambda seconds: None


class ProcessPool:
    """Runs jobs in lanes, such as one game's computer moves, each with up to `size` processes of its own.

    While the server `is_busy`, new jobs run at idle priority. Otherwise no other program shall starve them.
    """

    def __init__(self, size: int, is_busy: Callable[[], bool] = lambda: False) -> None:
        self._is_busy = is_busy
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
        worker = self._take(job.lane)
        began = time.monotonic()
        try:
            async with asyncio.timeout(job.seconds):
                return await worker.run(job.function, job.arguments, callbacks.progress, self._is_busy())
        except TimeoutError:
            raise LimitError(f"The computer gave up after {job.seconds:g} seconds.", "too-long") from None
        finally:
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

    def _take(self, lane: str) -> WorkerProcess:
        while self._idle[lane]:
            if (worker := self._idle[lane].pop()[0]).is_alive:
                return worker
        return WorkerProcess()
