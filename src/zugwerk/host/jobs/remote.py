"""Jobs for `zugwerk worker`. taskiq delivers them, and brings back their progress and their results."""

import asyncio
import hmac
import logging
import pickle
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from taskiq import AsyncTaskiqTask, TaskiqError, TaskiqResultTimeoutError
from taskiq.depends.progress_tracker import TaskProgress, TaskState
from taskiq.kicker import AsyncKicker
from taskiq.serializers import JSONSerializer
from taskiq_redis import ListQueueBroker, RedisAsyncResultBackend

from zugwerk import __version__
from zugwerk.errors import InputError
from zugwerk.host.cluster import valkey
from zugwerk.host.codes import new_id
from zugwerk.host.jobs.pool import Callbacks, Job, ProcessPool
from zugwerk.host.jobs.process import NoWorkerError, WorkerError

log = logging.getLogger(__name__)

TASK = "zugwerk.job"
HEARTBEAT_SECONDS = 1
_EXPIRY_SECONDS = 5
_POLL_SECONDS = 0.05
# While a site is updated node by node, each release has its own queue.
_PREFIX = f"zugwerk:{__version__}"
_WORKERS = f"{_PREFIX}:workers"


class SignedJson(JSONSerializer):
    """Jobs are pickles, so all is signed with the database's secret: whoever writes to Valkey can have nothing run."""

    def __init__(self, secret: str) -> None:
        super().__init__()
        self.secret = secret

    def dumpb(self, value: Any) -> bytes:
        content = super().dumpb(value)
        return self._signature(content) + b" " + content

    def loadb(self, value: bytes) -> Any:
        signature, _, content = value.partition(b" ")
        if not hmac.compare_digest(signature, self._signature(content)):
            log.warning("A message in the job queue was refused: it is not signed with this database's secret.")
            raise NoWorkerError
        return super().loadb(content)

    def _signature(self, content: bytes) -> bytes:
        return b64encode(hmac.digest(self.secret.encode(), b"job/" + content, "sha256"))


@dataclass
class _Report:
    """How far a job is, and in the end what came of it."""

    progress: Any = None
    charges: list[float] = field(default_factory=list)
    value: Any = None
    error: InputError | WorkerError | None = None


class JobQueue:
    """Both ends of the queue. Each reports a task's progress as its heartbeat, which expires soon after that end dies.

    taskiq's redelivery is no use here: it cannot tell a long job from a dead worker, and Valkey may lose its data.
    """

    def __init__(self, url: str, secret: str) -> None:
        self._valkey = valkey.connect(url)
        address, self.serializer = valkey.address_of(url), SignedJson(secret)
        options: dict[str, Any] = valkey.OPTIONS | {"socket_timeout": _EXPIRY_SECONDS}
        self._results: RedisAsyncResultBackend[Any] = RedisAsyncResultBackend(
            address, result_ex_time=_EXPIRY_SECONDS, serializer=self.serializer, prefix_str=_PREFIX, **options
        )
        self.broker = ListQueueBroker(address, queue_name=f"{_PREFIX}:queue", **valkey.OPTIONS)
        self.broker.with_result_backend(self._results).with_serializer(self.serializer)

    async def run(self, job: Job, callbacks: Callbacks) -> Any:
        """The node's end: the job's result. Raises `NoWorkerError` if no worker takes it, or its worker dies."""
        try:
            task = await self._send(job)
            while True:
                with suppress(TaskiqResultTimeoutError):
                    result = await task.wait_result(_POLL_SECONDS, HEARTBEAT_SECONDS)
                    break
                await self._beat(f"{task.task_id}:node")
                if not (heartbeat := await task.get_progress()):
                    raise NoWorkerError
                if heartbeat.meta:
                    callbacks.progress(_unpickled(heartbeat.meta))
        except (*valkey.FAILURES, TaskiqError):
            raise NoWorkerError from None
        if result.is_err:
            raise NoWorkerError
        report: _Report = _unpickled(result.return_value)
        callbacks.charge(sum(report.charges))
        if report.progress is not None:
            callbacks.progress(report.progress)
        if report.error:
            raise report.error
        return report.value

    async def serve(self, task_id: str, pickled_job: str, pool: ProcessPool) -> str:
        """The worker's end: run a job in `pool` for as long as its node waits."""
        report = _Report()
        callbacks = Callbacks(partial(setattr, report, "progress"), report.charges.append)
        await self._require_node(task_id)
        running = asyncio.create_task(pool.run(_unpickled(pickled_job), callbacks))
        try:
            while not (await asyncio.wait([running], timeout=HEARTBEAT_SECONDS))[0]:
                await self._require_node(task_id)
                await self._beat(task_id, report.progress)
            report.value = running.result()
        except (InputError, WorkerError) as error:
            report.error = error
        finally:
            running.cancel()
        return _pickled(report)

    async def announce_worker(self) -> None:
        async with asyncio.timeout(_EXPIRY_SECONDS):
            await self._valkey.set(_WORKERS, 1, ex=3 * HEARTBEAT_SECONDS)

    async def has_workers(self) -> bool:
        async with asyncio.timeout(_EXPIRY_SECONDS):
            return bool(await self._valkey.exists(_WORKERS))

    async def close(self) -> None:
        await self._valkey.aclose()
        await self.broker.shutdown()

    async def _send(self, job: Job) -> AsyncTaskiqTask[str]:
        if not await self.has_workers():
            raise NoWorkerError
        task_id = new_id()
        # The worker's first heartbeat is written for it, which gives it time to take the job.
        await asyncio.gather(self._beat(f"{task_id}:node"), self._beat(task_id))
        kicker: AsyncKicker[[str, str], str] = AsyncKicker(TASK, self.broker, {}).with_task_id(task_id)
        async with asyncio.timeout(_EXPIRY_SECONDS):
            return await kicker.kiq(task_id, _pickled(job))

    async def _beat(self, name: str, progress: Any = None) -> None:
        meta = None if progress is None else _pickled(progress)
        await self._results.set_progress(name, TaskProgress(state=TaskState.STARTED, meta=meta))

    async def _require_node(self, task_id: str) -> None:
        if not await self._results.get_progress(f"{task_id}:node"):
            raise TimeoutError("The node has stopped waiting.")


def _pickled(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def _unpickled(text: str) -> Any:
    return pickle.loads(b64decode(text))
