"""Connections and transactions."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, create_engine, event
from sqlalchemy.exc import ArgumentError, DatabaseError

from zugwerk.errors import InputError

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

_READERS = 4


class Database:
    """Runs each transaction whole on a thread: one hand-over, where an async driver needs one a statement."""

    def __init__(self, url: str) -> None:
        try:
            self.engine = create_engine(url, pool_size=_READERS + 1, hide_parameters=True)
        except (ArgumentError, ImportError) as error:
            raise InputError(f"The database address cannot be used: {error}") from None
        event.listen(self.engine, "connect", _configure_sqlite)
        # SQLite wants one writer: older versions can corrupt the log when two write and checkpoint.
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._readers = ThreadPoolExecutor(_READERS, "database-reader")

    def migrate(self) -> None:
        """Create the tables, or bring those of an earlier release up to date, all or nothing."""
        config = Config()
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        place = self.engine.url.database
        try:
            with self.engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except DatabaseError as error:
            raise InputError(f"{place}: the database cannot be opened: {error.orig}.") from None
        except CommandError:
            raise InputError(f"{place}: a newer Zugwerk wrote this database. Update Zugwerk to open it.") from None

    async def write(
        self,
        job: Callable[Concatenate[Connection, Arguments], Answer],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Answer:
        """Run `job` in a transaction. When this returns, what it wrote is on the disk."""
        return await self._run(self._writer, lambda connection: job(connection, *args, **kwargs))

    async def read(
        self,
        job: Callable[Concatenate[Connection, Arguments], Answer],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Answer:
        """Run `job`, which only reads, beside the writer."""
        return await self._run(self._readers, lambda connection: job(connection, *args, **kwargs))

    def close(self) -> None:
        """Finish what is under way, and let go of the files."""
        self._writer.shutdown()
        self._readers.shutdown()
        self.engine.dispose()

    async def _run(self, threads: ThreadPoolExecutor, job: Callable[[Connection], Answer]) -> Answer:
        def transaction() -> Answer:
            with self.engine.begin() as connection:
                return job(connection)

        return await asyncio.get_running_loop().run_in_executor(threads, transaction)


def _configure_sqlite(connection: Any, _: object) -> None:
    if isinstance(connection, sqlite3.Connection):
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")
