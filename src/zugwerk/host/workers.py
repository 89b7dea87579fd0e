"""Shares worker processes among players, so that one person's demands do not hold up the others."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from zugwerk.errors import LimitError
from zugwerk.host.allowance import Allowance
from zugwerk.host.worker import Worker

Answer = TypeVar("Answer")

_WAITING_A_PLAYER = 8


class Workers:
    """Jobs run in lanes, such as one game's computer moves, each with processes of its own that start on demand.

    In a lane a player has one job running at a time, and their next joins the queue at the back.
    """

    def __init__(self, a_lane: int, computer_time: Allowance) -> None:
        self.computer_time = computer_time
        self._places: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(a_lane))
        self._idle: defaultdict[str, list[Worker]] = defaultdict(list)
        self._turns: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()
        self._asked: Counter[str] = Counter()

    async def request(
        self,
        lane: str,
        player: str,
        job: Callable[..., Answer],
        *arguments: Any,
        seconds: float = 300,
        progress: Callable[[Any], None] = lambda value: None,
    ) -> Answer:
        """`run`, for a job that a player asks for outright: refused if they have used their time or queued too many."""
        self.computer_time.require(player)
        if self._asked[player] >= _WAITING_A_PLAYER:
            raise LimitError("Too many of your requests are waiting for the computer.", "too-fast", seconds=1)
        self._asked[player] += 1
        try:
            return await self.run(lane, player, job, *arguments, seconds=seconds, progress=progress)
        finally:
            self._asked -= Counter([player])

    async def run(
        self,
        lane: str,
        player: str,
        job: Callable[..., Answer],
        *arguments: Any,
        seconds: float = 300,
        progress: Callable[[Any], None] = lambda value: None,
    ) -> Answer:
        """Call the module-level function `job` in a worker, at the cost of the player's computer time."""
        async with self._turns.setdefault((lane, player), asyncio.Lock()), self._places[lane]:
            worker = self._take(lane)
            began = time.monotonic()
            try:
                async with asyncio.timeout(seconds):
                    answer: Answer = await worker.run(job, arguments, progress)
                    return answer
            except TimeoutError:
                raise LimitError(f"The computer gave up after {seconds:g} seconds.", "too-long") from None
            finally:
                self.computer_time.charge(player, time.monotonic() - began)
                self._idle[lane].append(worker)

    def stop(self) -> None:
        for idle in self._idle.values():
            while idle:
                idle.pop().stop()

    def _take(self, lane: str) -> Worker:
        while self._idle[lane]:
            if (worker := self._idle[lane].pop()).is_alive:
                return worker
        return Worker()
