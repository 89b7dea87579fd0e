"""SQLite's one writing connection. Older versions can corrupt the log when two write and checkpoint."""

import asyncio
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError

from zugwerk.store.prepared import straight_to_sqlite

Answer = TypeVar("Answer")
Job: TypeAlias = Callable[[Connection], Any]


class SqliteWriter:
    """The jobs that arrive during one commit share the next, so a slow disk costs time and not throughput.

    A thread waits for the interpreter after every call into SQLite, which takes longer than a move's statements do. So
    where all jobs are `brief`, the event loop runs them itself, and leaves the thread only the commit.
    """

    def __init__(self, engine: Engine) -> None:
        # Whether another process has written to the file: a second server, or a restore.
        self.has_company = False
        self._engine, self._closed = engine, False
        self._path = Path(str(engine.url.database))
        self._file: os.stat_result | None = None
        self._connection: Connection | None = None
        self._data_version: int | None = None
        self._thread = ThreadPoolExecutor(1, "database-writer")
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._all_brief = True
        # Whether the last transaction went through. If not, the next may have to wait for a lock, too.
        self._fluent = False
        self._draining: asyncio.Task[None] | None = None

    async def commit(self, job: Callable[[Connection], Answer], brief: bool = False) -> Answer:
        """The job's answer, once it is committed. It runs even if nobody waits for that."""
        if self._closed:
            raise OSError("the server is stopping")
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, answer))
        self._all_brief &= brief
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
                here, self._all_brief = self._all_brief and self._fluent and not self.has_company, True
                jobs, staged = [job for job, _ in batch], None
                with suppress(Exception):
                    staged = self._stage(jobs) if here else None
                outcomes = await asyncio.get_running_loop().run_in_executor(self._thread, self._outcomes, jobs, staged)
                for (_, answer), outcome in zip(batch, outcomes, strict=True):
                    if not answer.cancelled():
                        answer.set_exception(outcome) if isinstance(outcome, Exception) else answer.set_result(outcome)
        finally:
            self._draining = None

    def _outcomes(self, jobs: list[Job], staged: list[Any] | None = None) -> list[Any]:
        """Each job's answer or error. One job's fault rolls them all back, and then each runs alone."""
        try:
            answers = staged or self._stage(jobs)
            with self._or_rolled_back() as connection:
                straight_to_sqlite(connection, "COMMIT")
            self._fluent = True
            return answers
        except Exception as error:
            if len(jobs) == 1 or isinstance(error, OperationalError | OSError):
                return [error] * len(jobs)
        return [self._outcomes([job])[0] for job in jobs]

    def _stage(self, jobs: list[Job]) -> list[Any]:
        """The jobs' answers, from a transaction that is left open."""
        self.require_file()
        with self._or_rolled_back() as connection:
            straight_to_sqlite(connection, "BEGIN IMMEDIATE")
            # This number changes only when another connection commits.
            [(version,)] = straight_to_sqlite(connection, "PRAGMA data_version")
            self.has_company |= self._data_version not in (None, version)
            self._data_version = version
            return [job(connection) for job in jobs]

    @contextmanager
    def _or_rolled_back(self) -> Iterator[Connection]:
        connection = self._connection = self._connection or self._engine.connect()
        if not connection.in_transaction():
            # SQLAlchemy is told of no COMMIT, so its one transaction spans ours. It needs that only to roll back.
            connection.begin()
        try:
            yield connection
        except BaseException:
            self._fluent = False
            connection.rollback()
            raise
