"""Background tasks."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from zugwerk.store.database import StorageError

log = logging.getLogger(__name__)


class BackgroundTasks:
    """Tasks that end with the server, and whose failures are logged and not lost."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def repeat(self, seconds: float, work: Callable[[], Awaitable[object]]) -> None:
        """Do `work` now and after every pause of `seconds`, whether or not it went well."""

        async def rounds() -> None:
            while True:
                try:
                    await work()
                except StorageError:
                    pass  # The database has logged it.
                except Exception:
                    log.exception("A periodic task failed, and will be tried again.")
                await asyncio.sleep(seconds)

        self.start(rounds())

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception() and not isinstance(task.exception(), StorageError):
            log.error("A background task failed.", exc_info=task.exception())
