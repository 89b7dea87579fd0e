"""Gravel rides, and the entries of their logs."""

import json
from typing import Any

from sqlalchemy import Column, Connection, Double, Index, Integer, Row, Table, Text, func, select

from zugwerk.games.game import JsonObject
from zugwerk.store.schema import metadata, owned_by

# `opening` is the record without its entries, with the map's name and the time to meet. A deleted ride keeps a row
# without it, so that a phone which still has the ride does not bring it back.
rides = Table(
    "rides",
    metadata,
    Column("id", Text, primary_key=True),
    owned_by("players", "guide_id"),
    Column("secret_hash", Text, nullable=False),
    Column("code", Text, nullable=False),
    Column("opening", Text),
    Column("summary", Text),
    Column("live", Text),
    Column("logged", Integer, nullable=False),
    Column("size", Integer, nullable=False),
    Column("updated_at", Double, nullable=False),
    Index("rides_by_guide", "guide_id"),
)

ride_entries = Table(
    "ride_entries",
    metadata,
    owned_by("rides", "ride_id", primary_key=True),
    Column("n", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
)


def find(connection: Connection, ride_id: str, lock: bool = False) -> Row[Any] | None:
    query = select(rides).where(rides.c.id == ride_id)
    return connection.execute(query.with_for_update() if lock else query).first()


def create(connection: Connection, ride_id: str, guide: str, secret_hash: str, now: float) -> Row[Any]:
    row = {"id": ride_id, "guide_id": guide, "secret_hash": secret_hash, "updated_at": now}
    return connection.execute(rides.insert().values(**row, code="", logged=0, size=0).returning(rides)).one()


def change(connection: Connection, ride_id: str, **values: object) -> Row[Any]:
    return connection.execute(rides.update().where(rides.c.id == ride_id).values(**values).returning(rides)).one()


def set_opening(connection: Connection, ride_id: str, opening: JsonObject) -> Row[Any]:
    head, text = opening["head"], canonical(opening)
    summary = canonical(
        {"name": head["settings"].get("name") or "", "map": head.get("map"), "status": head["beginning"]}
    )
    return change(connection, ride_id, code=opening["code"], opening=text, summary=summary, live=None, size=len(text))


def append(connection: Connection, row: Row[Any], new: list[str], status: JsonObject, now: float) -> Row[Any]:
    """Add entries to the log. `status` is that of the last."""
    numbered = [{"ride_id": row.id, "n": n, "body": body} for n, body in enumerate(new, row.logged + 1)]
    connection.execute(ride_entries.insert(), numbered)
    logged, size = row.logged + len(new), row.size + sum(map(len, new))
    summary = canonical(json.loads(row.summary) | {"status": status})
    return change(connection, row.id, logged=logged, size=size, summary=summary, live=None, updated_at=now)


def erase(connection: Connection, ride_id: str) -> None:
    """Delete a ride with all its positions and names."""
    connection.execute(ride_entries.delete().where(ride_entries.c.ride_id == ride_id))
    change(connection, ride_id, code="", opening=None, summary=None, live=None, logged=0, size=0)


def bodies(connection: Connection, ride_id: str, after: int, until: int) -> list[str]:
    wanted = (ride_entries.c.ride_id == ride_id, ride_entries.c.n > after, ride_entries.c.n <= until)
    return list(connection.scalars(select(ride_entries.c.body).where(*wanted).order_by(ride_entries.c.n)))


def contents(connection: Connection, row: Row[Any], after: int = 0) -> JsonObject:
    """The ride's opening, its `entries` after a number, and `live`."""
    entries = [json.loads(body) for body in bodies(connection, row.id, after, row.logged)]
    return {**json.loads(row.opening), "entries": entries, "live": json.loads(row.live or "null")}


def record_of(ride: JsonObject) -> JsonObject:
    """The save file, from a ride's whole `contents`."""
    entries = ride["entries"]
    last = entries[-1]["status"] if entries else None
    return {**ride["head"], "entries": entries, "result": last if last and last["phase"] == "done" else None}


def of_guide(connection: Connection, player: str) -> list[JsonObject]:
    """What a list needs of a player's rides, latest first."""
    query = select(rides.c.id, rides.c.code, rides.c.summary, rides.c.updated_at).order_by(rides.c.updated_at.desc())
    rows = connection.execute(query.where(rides.c.guide_id == player, rides.c.opening.is_not(None)))
    return [{"id": row.id, "code": row.code, "updated": row.updated_at, **json.loads(row.summary)} for row in rows]


def usage(connection: Connection, guide: str) -> tuple[int, int]:
    """How many rides a player has, and their bytes."""
    size = func.sum(rides.c.size + func.coalesce(func.length(rides.c.live), 0))
    own = select(func.count(), size).where(rides.c.guide_id == guide, rides.c.opening.is_not(None))
    count, taken = connection.execute(own).one()
    return count, taken


def canonical(value: JsonObject) -> str:
    """Equal values give equal texts."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"))
