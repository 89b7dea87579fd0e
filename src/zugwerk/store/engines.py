"""The two kinds of database: how each is opened, and how a transaction gets it to itself."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from zugwerk.errors import InputError

_DRIVERS = {"sqlite": "sqlite", "postgresql": "postgresql+psycopg", "postgres": "postgresql+psycopg"}
_SQLITE_PRAGMAS = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
_SQLITE_PATIENCE_SECONDS = 5
# A server that is gone without a word must become an error soon, and not hold a thread for a quarter of an hour.
_POSTGRESQL_PATIENCE = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "10"}
_POSTGRESQL_LOCK = int.from_bytes(b"zugwerk")


def open_engine(address: str, connections: int = 1) -> Engine:
    """An engine for `address`, whichever driver that names. It connects when first used."""
    url = _parsed(address)
    engine = create_engine(url, pool_size=connections, hide_parameters=True)
    if is_sqlite(engine):
        event.listen(engine, "connect", _configure_sqlite)
    return engine


def is_sqlite(engine: Engine | Connection) -> bool:
    return engine.dialect.name == "sqlite"


def is_missing(engine: Engine) -> bool:
    """Whether connecting would create the database."""
    return is_sqlite(engine) and not Path(str(engine.url.database)).is_file()


def place_of(engine: Engine) -> str:
    """Where the database is, without its password."""
    url = engine.url
    return str(url.database) if is_sqlite(engine) else url.set(drivername="postgresql", query={}).render_as_string()


def reason_of(error: Exception) -> str:
    """Why the database failed. Only the first line, since the others may quote what was to be stored."""
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")


@contextmanager
def alone(engine: Engine) -> Iterator[Connection]:
    """A transaction that overlaps no other of its kind, on any node. Raises `InputError` if the database fails."""
    with _explained(engine), engine.begin() as connection:
        lock = "BEGIN IMMEDIATE" if is_sqlite(engine) else f"SELECT pg_advisory_xact_lock({_POSTGRESQL_LOCK})"
        connection.exec_driver_sql(lock)
        yield connection


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """A transaction that sees the database as of one moment, while others go on writing."""
    with _explained(engine), engine.begin() as connection:
        connection.exec_driver_sql("BEGIN" if is_sqlite(engine) else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        yield connection


@contextmanager
def _explained(engine: Engine) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise InputError(f"{place_of(engine)}: the database cannot be used: {reason_of(error)}.") from None


def _parsed(address: str) -> URL:
    try:
        url = make_url(address)
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise InputError(
            "ZUGWERK_DATABASE_URL must be postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE."
        ) from None
    if url.drivername != "sqlite":
        return url.set(query={**_POSTGRESQL_PATIENCE, **url.query})
    if url.database in (None, "", ":memory:"):
        raise InputError("ZUGWERK_DATABASE_URL must name a file: a database in memory would lose every game.")
    return url


def _configure_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    _switch_to_wal(connection)
    for pragma in _SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """When two switch a new file at once, SQLite refuses one of them without waiting."""
    give_up_at = time.monotonic() + _SQLITE_PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                raise
            time.sleep(0.02)
