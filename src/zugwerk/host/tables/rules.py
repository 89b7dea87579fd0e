"""Where a game's rules run, so that a slow table holds up no other."""

import asyncio
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, TypeVar

from zugwerk.games.offloading import offloader
from zugwerk.host.jobs.scheduler import Scheduler
from zugwerk.table.model import Table

Answer = TypeVar("Answer")

# Most of them only wait for a worker process.
_THREADS = 32


class RulesRunner:
    """Runs quick rules on the event loop, others on a thread, and what they `offload` in a worker process."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._threads = ThreadPoolExecutor(_THREADS, "rules")
        self._stopped = False

    async def run(self, table: Table, work: Callable[[], Answer]) -> Answer:
        """`work`, which asks the rules about `table`."""
        return await self.run_heavy(table.owner, work) if table.heavy else work()

    async def run_heavy(self, player: str, work: Callable[[], Answer]) -> Answer:
        """`work`, which may be slow, at the cost of the player's computer time."""
        loop = asyncio.get_running_loop()

        def in_worker(function: Callable[..., Any], *arguments: Any) -> Any:
            if self._stopped:
                raise CancelledError
            job = self._scheduler.run("rules", player, function, *arguments)
            return asyncio.run_coroutine_threadsafe(job, loop).result()

        context = copy_context()
        context.run(offloader.set, in_worker)
        return await loop.run_in_executor(self._threads, context.run, work)

    def stop(self) -> None:
        self._stopped = True
        self._threads.shutdown(wait=False, cancel_futures=True)
