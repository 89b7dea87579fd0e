"""Shares computer time among players, so that one person's demands do not hold up the others."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakValueDictionary

from zugwerk.errors import LimitError
from zugwerk.host.jobs.pool import Callbacks, Job, ProcessPool
from zugwerk.host.jobs.process import NoWorkerError
from zugwerk.host.monitoring import metrics
from zugwerk.host.rate_limit import RateLimiter

if TYPE_CHECKING:
    from zugwerk.host.jobs.remote import JobQueue

Answer = TypeVar("Answer")

_MOST_WAITING_JOBS = 8
_REMOTE_TRIES = 2


class Scheduler:
    """In a lane a player has one job running at a time, and their next joins the queue at the back.

    A job goes to a `zugwerk worker` if there is one, and else to this node's own processes. It may run twice.
    """

    def __init__(self, pool: ProcessPool, queue: "JobQueue | None", computer_time: RateLimiter) -> None:
        self.computer_time = computer_time
        self._pool, self._queue = pool, queue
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
        if self._asked[player] >= _MOST_WAITING_JOBS:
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
        is_threaded: bool = False,
    ) -> Answer:
        """Call the module-level function `job` in a worker, at the cost of the player's computer time."""

        def charge(spent: float) -> None:
            self.computer_time.charge(player, spent)
            metrics.jobs.labels(lane).observe(spent)

        with metrics.jobs_open.labels(lane).track_inprogress():
            async with self._turns.setdefault((lane, player), asyncio.Lock()):
                call = Job(lane, job, arguments, seconds, player, is_threaded)
                answer: Answer = await self._anywhere(call, Callbacks(progress, charge))
                return answer

    async def _anywhere(self, job: Job, callbacks: Callbacks) -> Any:
        if self._queue:
            for _ in range(_REMOTE_TRIES):
                with suppress(NoWorkerError):
                    return await self._queue.run(job, callbacks)
        return await self._pool.run(job, callbacks)
