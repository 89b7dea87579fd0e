"""This machine's worker processes. Jobs run in lanes, such as one game's computer moves, each with its own."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from zugwerk.errors import LimitError
from zugwerk.games.registry import BOARD_GAMES
from zugwerk.host import jobs
from zugwerk.host.worker import Worker

_COMPILING_SECONDS = 3600
_REST_SECONDS = 600


@dataclass(frozen=True)
class Job:
    """A call of a module-level function, which may take `seconds` once it has a process."""

    lane: str
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    seconds: float


@dataclass(frozen=True)
class Asker:
    """Whoever waits for a job: they are told its progress, and the seconds for which it had a process."""

    progress: Callable[[Any], None] = lambda value: None
    charge: Callable[[float], None] = lambda seconds: None


class Processes:
    def __init__(self, a_lane: int) -> None:
        self._places: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(a_lane))
        # With the time at which each came free, the latest last.
        self._idle: defaultdict[str, list[tuple[Worker, float]]] = defaultdict(list)

    async def run(self, job: Job, asker: Asker) -> Any:
        """The job's result, from a process that starts if none is idle."""
        async with self._places[job.lane]:
            worker = self._take(job.lane)
            began = time.monotonic()
            try:
                async with asyncio.timeout(job.seconds):
                    return await worker.run(job.function, job.arguments, asker.progress)
            except TimeoutError:
                raise LimitError(f"The computer gave up after {job.seconds:g} seconds.", "too-long") from None
            finally:
                asker.charge(time.monotonic() - began)
                self._idle[job.lane].append((worker, time.monotonic()))

    async def warm_up(self) -> None:
        """Compile the kernels before anybody waits for them."""
        for game in BOARD_GAMES:
            await self.run(Job(f"moves:{game}", jobs.warm_up, (game,), _COMPILING_SECONDS), Asker())

    async def retire(self) -> None:
        """Give back the memory of processes that have long had no work. One stays ready for each game's moves."""
        for lane, idle in self._idle.items():
            while len(idle) > lane.startswith("moves:") and time.monotonic() - idle[0][1] > _REST_SECONDS:
                idle.pop(0)[0].stop()

    def stop(self) -> None:
        for idle in self._idle.values():
            while idle:
                idle.pop()[0].stop()

    def _take(self, lane: str) -> Worker:
        while self._idle[lane]:
            if (worker := self._idle[lane].pop()[0]).is_alive:
                return worker
        return Worker()
