"""`zugwerk worker`."""

import asyncio
import logging
import signal
from contextlib import suppress

from taskiq.receiver import Receiver

from zugwerk.errors import InputError
from zugwerk.host.background import BackgroundTasks
from zugwerk.host.cluster import valkey
from zugwerk.host.jobs.pool import ProcessPool
from zugwerk.host.jobs.remote import HEARTBEAT_SECONDS, TASK, JobQueue
from zugwerk.host.keys import open_database
from zugwerk.host.settings import Settings
from zugwerk.store import facts

log = logging.getLogger(__name__)


class WorkerService:
    """Takes the nodes' jobs from the queue, and runs them in processes of its own."""

    def __init__(self, settings: Settings) -> None:
        if not settings.redis_url:
            raise InputError("A worker gets its jobs through Valkey or Redis: set ZUGWERK_REDIS_URL as for the nodes.")
        self._settings = settings
        self._database, keys = open_database(settings)
        self._queue = JobQueue(settings.redis_url, keys.secret)
        self._pool, self._background = ProcessPool(settings.workers), BackgroundTasks()

        @self._queue.broker.task(TASK)
        async def serve(task_id: str, job: str) -> str:
            report = await self._queue.serve(task_id, job, self._pool)
            log.info("A job is done.")
            return report

    async def work(self) -> None:
        """Until SIGTERM or Ctrl+C. The nodes ask elsewhere for what is unfinished then."""
        loop, stopped = asyncio.get_running_loop(), asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.set))
        # taskiq would log every failure to connect, with the job that it holds.
        logging.getLogger("taskiq").setLevel(logging.CRITICAL)
        self._background.repeat(HEARTBEAT_SECONDS, self._listen)
        self._background.repeat(HEARTBEAT_SECONDS, self._announce)
        self._background.repeat(5, self._follow_restore)
        self._background.repeat(60, self._pool.stop_idle)
        if self._settings.warm_up:
            self._background.start(self._pool.warm_up())
        try:
            await stopped.wait()
        finally:
            await self._background.stop()
            self._pool.stop()
            await self._queue.close()
            await self._database.close()

    async def _listen(self) -> None:
        try:
            await Receiver(self._queue.broker, run_startup=False, max_async_tasks=100).listen(asyncio.Event())
        except* valkey.FAILURES:
            log.info("Valkey is away.")

    async def _announce(self) -> None:
        with suppress(*valkey.FAILURES):
            await self._queue.announce_worker()

    async def _follow_restore(self) -> None:
        if secret := await self._database.read(facts.get, "secret"):
            self._queue.serializer.secret = secret
