"""SQLite's one writing connection. Older versions can corrupt the log when two write and checkpoint."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError

Answer = TypeVar("Answer")
Job: TypeAlias = Callable[[Connection], Any]


class SqliteWriter:
    """Writes on a thread. The jobs that arrive during one commit share the next, so a slow disk costs only latency."""

    def __init__(self, engine: Engine) -> None:
        # Whether another process has written to the file: a second server, or a restore.
        self.has_other_writers = False
        self._engine, self._closed = engine, False
        self._path = Path(str(engine.url.database))
        self._file: os.stat_result | None = None
        self._connection: Connection | None = None
        self._data_version: int | None = None
        self._thread = ThreadPoolExecutor(1, "database-writer")
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def commit(self, job: Callable[[Connection], Answer]) -> Answer:
        """The job's answer, once it is committed. It runs even if nobody waits for that."""
        if self._closed:
            raise OSError("the server is stopping")
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, answer))
        self._draining = self._draining or asyncio.create_task(self._drain())
        return await answer

    def require_file(self) -> None:
        """SQLite would go on writing to a file that has been deleted, and acknowledge what is lost."""
        file = self._path.stat()
        self._file = self._file or file
        if not os.path.samestat(file, self._file):
            raise OSError(f"{self._path} has been replaced; restart the server")

    async def close(self) -> None:
        self._closed = True
        if self._draining:
            await self._draining
        self._thread.shutdown()
        if self._connection:
            self._connection.close()

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                jobs = [job for job, _ in batch]
                outcomes = await asyncio.get_running_loop().run_in_executor(self._thread, self._outcomes, jobs)
                for (_, answer), outcome in zip(batch, outcomes, strict=True):
                    if not answer.cancelled():
                        answer.set_exception(outcome) if isinstance(outcome, Exception) else answer.set_result(outcome)
        finally:
            self._draining = None

    def _outcomes(self, jobs: list[Job]) -> list[Any]:
        """Each job's answer or error. One job's fault rolls them all back, and then each runs alone."""
        try:
            return self._transaction(jobs)
        except Exception as error:
            if len(jobs) == 1 or isinstance(error, OperationalError | OSError):
                return [error] * len(jobs)
        return [self._outcomes([job])[0] for job in jobs]

    def _transaction(self, jobs: list[Job]) -> list[Any]:
        self.require_file()
        connection = self._connection = self._connection or self._engine.connect()
        with connection.begin():
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            # This number changes only when another connection commits.
            version = connection.exec_driver_sql("PRAGMA data_version").scalar_one()
            self.has_other_writers |= self._data_version not in (None, version)
            self._data_version = version
            return [job(connection) for job in jobs]
