"""Transactions, off the event loop. Each runs whole on a thread: one hand-over, and not one a statement."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from zugwerk.store.engines import is_sqlite, open_engine, reason_of
from zugwerk.store.writer import SqliteWriter

log = logging.getLogger(__name__)

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

_THREADS = 8
_TIMEOUT_SECONDS = 15
# In an outage every request fails, and one line in this time says as much.
_QUIET_SECONDS = 30


class StorageError(Exception):
    """The database cannot be reached or is full. A write that ends so may yet have been stored."""


class Database:
    """SQLite or PostgreSQL, for the event loop.

    A job is a function of a connection that touches nothing else, since it may be rolled back and run again.
    """

    def __init__(self, url: str) -> None:
        self.engine = open_engine(url, _THREADS + 1)
        # Set when a write fails, and cleared by whoever has made sure that writing works again.
        self.refusing = False
        self._quiet_until = -math.inf
        self._threads = ThreadPoolExecutor(_THREADS, "database")
        self._writer = SqliteWriter(self.engine) if is_sqlite(self.engine) else None
        # For PostgreSQL this saves a read two round trips. SQLite begins no transaction for one anyway.
        self._for_reading = self.engine if self._writer else self.engine.execution_options(isolation_level="AUTOCOMMIT")

    @property
    def shared(self) -> bool:
        """Whether other processes write here too, so that what this one remembers may be out of date."""
        return self._writer is None or self._writer.has_other_writers

    async def write(
        self,
        job: Callable[Concatenate[Connection, Arguments], Answer],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Answer:
        """Run `job` in a transaction. When this returns, what it wrote is on the disk."""

        def bound(connection: Connection) -> Answer:
            return job(connection, *args, **kwargs)

        try:
            return await self._guarded(self._writer.commit(bound) if self._writer else self._run(self.engine, bound))
        except StorageError:
            self.refusing = True
            raise

    async def read(
        self,
        job: Callable[Concatenate[Connection, Arguments], Answer],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Answer:
        """Run `job`, which only reads, beside the writes."""
        return await self._guarded(self._run(self._for_reading, lambda connection: job(connection, *args, **kwargs)))

    async def close(self) -> None:
        """Finish what is under way, and let go of the files and connections."""
        if self._writer:
            await self._writer.close()
        self._threads.shutdown(cancel_futures=True)
        self.engine.dispose()

    async def _run(self, engine: Engine, job: Callable[[Connection], Answer]) -> Answer:
        def transaction() -> Answer:
            if self._writer:
                self._writer.require_file()
            with engine.begin() as connection:
                return job(connection)

        async with asyncio.timeout(None if self._writer else _TIMEOUT_SECONDS):
            return await asyncio.get_running_loop().run_in_executor(self._threads, transaction)

    async def _guarded(self, transaction: Awaitable[Answer]) -> Answer:
        try:
            return await transaction
        except IntegrityError:
            raise
        except (SQLAlchemyError, OSError) as error:
            reason = reason_of(error) or "it does not answer"
            if time.monotonic() >= self._quiet_until:
                self._quiet_until = time.monotonic() + _QUIET_SECONDS
                log.error("The database failed.", extra={"reason": reason})
            raise StorageError(reason) from None
