"""What the server knows of itself: its keys, its switches, and how long it has been away."""

import secrets
import time

from sqlalchemy import Connection, bindparam, case, insert, select, text, update

from zugwerk.store.engines import is_sqlite
from zugwerk.store.schema import facts, uptime

_BALLAST_BYTES = 50_000
_PUT = text("INSERT INTO facts VALUES (:name, :value) ON CONFLICT (name) DO UPDATE SET value = excluded.value")
_GAP = bindparam("now", type_=uptime.c.beat.type) - uptime.c.beat
_LOST = case((bindparam("longest") < _GAP, _GAP + bindparam("bonus")), (_GAP < -1, _GAP), else_=0.0)
_BEAT = update(uptime).values(beat=bindparam("now"), lost=uptime.c.lost + _LOST)


def get(connection: Connection, name: str) -> str | None:
    return connection.scalars(select(facts.c.value).where(facts.c.name == name)).first()


def put(connection: Connection, name: str, value: str) -> None:
    connection.execute(_PUT, {"name": name, "value": value})


def get_or_put(connection: Connection, name: str, value: str) -> str:
    """The stored value, which becomes `value` if there is none yet."""
    if (stored := get(connection, name)) is not None:
        return stored
    connection.execute(insert(facts).values(name=name, value=value))
    return value


def beat(connection: Connection, wall: float, longest_gap: float, bonus: float) -> float:
    """Write a heartbeat, and return what to subtract from this node's `wall` time to get the uptime.

    A gap over `longest_gap` is lost, and `bonus` with it. Setting the time back gains nothing. PostgreSQL's own time
    counts, so the nodes' clocks need not agree.
    """
    ahead = 0.0
    if not is_sqlite(connection):
        theirs = connection.exec_driver_sql("SELECT extract(epoch FROM clock_timestamp()) FROM uptime FOR UPDATE")
        ahead = time.time() - float(theirs.scalar_one())
    connection.execute(_BEAT, {"now": wall - ahead, "longest": longest_gap, "bonus": bonus})
    return ahead + float(connection.execute(select(uptime.c.lost)).scalar_one())


def probe_disk(connection: Connection) -> None:
    """Write more than any move needs. On a full disk this fails, where changing one number in place may not."""
    put(connection, "ballast", secrets.token_hex(_BALLAST_BYTES // 2))
