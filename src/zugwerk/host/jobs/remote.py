"""Jobs on their way from nodes to `zugwerk worker`, through taskiq, and their news on the way back.

The queue promises nothing. A worker shows a sign of life every second; a node that hears none asks again or does the
job itself, and a worker drops a job that its node has stopped waiting for.
"""

import asyncio
import hmac
import pickle
from base64 import b64decode, b64encode
from collections.abc import Callable, Coroutine
from typing import Any

from taskiq.exceptions import TaskiqError
from taskiq.kicker import AsyncKicker
from taskiq_redis import ListQueueBroker

from zugwerk import __version__
from zugwerk.errors import InputError
from zugwerk.host.cluster import valkey
from zugwerk.host.codes import new_id
from zugwerk.host.jobs.pool import Callbacks, Job
from zugwerk.host.jobs.process import NoWorkerError, WorkerError

TASK = "zugwerk.job"
PULSE_SECONDS = 1
SILENCE_SECONDS = 5
# While a site is updated node by node, each release has its own queue.
_QUEUE = f"zugwerk:{__version__}:jobs"
_WORKERS = f"zugwerk:{__version__}:workers"
_SIGNATURE_BYTES = 32


class JobQueue:
    """Both ends of the queue. What passes is signed with the database's secret, so Valkey can have no code run."""

    def __init__(self, url: str, secret: str) -> None:
        self.secret = secret
        self._valkey = valkey.connect(url)
        self.broker = ListQueueBroker(valkey.address_of(url), queue_name=_QUEUE, **valkey.OPTIONS)
        self._kicker: AsyncKicker[[str, str], None] = AsyncKicker(TASK, self.broker, {})

    async def has_workers(self) -> bool:
        async with asyncio.timeout(SILENCE_SECONDS):
            return bool(await self._valkey.exists(_WORKERS))

    async def run(self, job: Job, callbacks: Callbacks) -> Any:
        """The node's end: the job's result. Raises `NoWorkerError` if no worker takes it, or one falls silent."""
        job_id = new_id()
        try:
            if not await self.has_workers():
                raise NoWorkerError
            async with asyncio.timeout(SILENCE_SECONDS):
                await self._valkey.set(_wanted(job_id), 1, ex=2 * SILENCE_SECONDS)
                await self._kicker.kiq(job_id, self._sealed(job))
            while True:
                match await self._next_news(job_id):
                    case "progress", value:
                        callbacks.progress(value)
                    case "spent", seconds:
                        callbacks.charge(seconds)
                    case "result", value:
                        return value
                    case "error", error:
                        raise error
        except (*valkey.FAILURES, TaskiqError):
            raise NoWorkerError from None

    async def announce_worker(self) -> None:
        async with asyncio.timeout(SILENCE_SECONDS):
            await self._valkey.set(_WORKERS, 1, ex=3 * PULSE_SECONDS)

    async def serve(self, job_id: str, sealed: str, run: Callable[[Job, Callbacks], Coroutine[Any, Any, Any]]) -> None:
        """The worker's end: do a job with `run` for as long as it is wanted."""
        job = self._opened(sealed)
        if not await self._report(job_id, []):
            return
        news: list[tuple[str, Any]] = []
        callbacks = Callbacks(
            lambda value: news.append(("progress", value)), lambda spent: news.append(("spent", spent))
        )
        running = asyncio.create_task(run(job, callbacks))
        try:
            while not (await asyncio.wait([running], timeout=PULSE_SECONDS))[0]:
                told, news[:] = news[:], []
                if not await self._report(job_id, told):
                    return
            try:
                news.append(("result", running.result()))
            except (InputError, WorkerError) as error:
                news.append(("error", error))
            await self._report(job_id, news)
        finally:
            running.cancel()

    async def close(self) -> None:
        await self._valkey.aclose()
        await self.broker.connection_pool.disconnect()

    async def _next_news(self, job_id: str) -> Any:
        async with asyncio.timeout(2 * SILENCE_SECONDS):
            await self._valkey.expire(_wanted(job_id), 2 * SILENCE_SECONDS)
            popped = await self._valkey.blpop([_news(job_id)], SILENCE_SECONDS)
            if popped is None:
                await self._valkey.delete(_wanted(job_id))
                raise NoWorkerError
        return self._opened(popped[1])

    async def _report(self, job_id: str, news: list[tuple[str, Any]]) -> bool:
        """Send `news` or a sign of life, and return whether the node still waits."""
        async with asyncio.timeout(SILENCE_SECONDS), self._valkey.pipeline(transaction=False) as commands:
            commands.rpush(_news(job_id), *map(self._sealed, news or [("alive", None)]))
            commands.expire(_news(job_id), 2 * SILENCE_SECONDS)
            commands.exists(_wanted(job_id))
            return bool((await commands.execute())[-1])

    def _sealed(self, value: object) -> str:
        content = pickle.dumps(value)
        return b64encode(self._signature(content) + content).decode()

    def _opened(self, sealed: str | bytes) -> Any:
        data = b64decode(sealed)
        signature, content = data[:_SIGNATURE_BYTES], data[_SIGNATURE_BYTES:]
        if not hmac.compare_digest(signature, self._signature(content)):
            raise NoWorkerError("The node and the worker do not share one database.")
        return pickle.loads(content)

    def _signature(self, content: bytes) -> bytes:
        return hmac.digest(self.secret.encode(), b"job/" + content, "sha256")


def _wanted(job_id: str) -> str:
    return f"zugwerk:job:{job_id}:wanted"


def _news(job_id: str) -> str:
    return f"zugwerk:job:{job_id}:news"
