"""Gravel rides. The guide's phone is their only writer: the server keeps what it is sent."""

import hmac
import json
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    Column,
    Connection,
    Double,
    Index,
    Integer,
    Row,
    Table,
    Text,
    delete,
    func,
    insert,
    select,
    update,
)

from zugwerk.errors import ConflictError, InputError, NotFoundError
from zugwerk.games.game import JsonObject
from zugwerk.hashing import hashed
from zugwerk.store.schema import metadata, owned_by

MOST_RIDES_A_GUIDE = 2000
MOST_BYTES_A_GUIDE = 500_000_000
MOST_BYTES_A_RIDE = 20_000_000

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


@dataclass(frozen=True)
class Batch:
    """The entries that follow number `after`. `opening` holds `code`, `map`, `meets` and `head`."""

    secret: str
    after: int
    entries: list[JsonObject]
    opening: JsonObject | None
    live: JsonObject | None


def receive(connection: Connection, ride_id: str, player: str, batch: Batch, now: float) -> int | None:
    """Store what is new in `batch`. Returns how many entries the ride has then, or None if it is not opened yet."""
    row = _row(connection, ride_id, lock=True)
    if row is None and batch.opening:
        _create(connection, ride_id, player, batch.secret, now)
        _open(connection, ride_id, batch.opening)
    elif row is None:
        return None
    else:
        _require_guide(row, player, batch.secret)
        if batch.opening and _text(batch.opening) != row.opening:
            if row.logged:
                raise _other_leader()
            _open(connection, ride_id, batch.opening)
    count = _append(connection, ride_id, batch, now)
    _require_room(connection, row.guide_id if row else player)
    return count


def remove(connection: Connection, ride_id: str, player: str, secret: str) -> None:
    """Delete a ride with all its positions and names."""
    _require_guide(_row(connection, ride_id, lock=True), player, secret)
    connection.execute(delete(ride_entries).where(ride_entries.c.ride_id == ride_id))
    _change(connection, ride_id, code="", opening=None, summary=None, live=None, logged=0, size=0)


def follow(connection: Connection, ride_id: str, code: str, after: int = 0) -> JsonObject:
    """The ride's `map`, `meets`, `head` and `live`, and its `entries` after a number, for those who have its code."""
    row = _row(connection, ride_id)
    if row is None or row.opening is None or not hmac.compare_digest(row.code.encode(), code.encode(errors="replace")):
        raise _no_ride()
    entries = [json.loads(body) for body in _bodies(connection, ride_id, after, row.logged)]
    return {**json.loads(row.opening), "entries": entries, "live": json.loads(row.live or "null")}


def record_of(followed: JsonObject) -> JsonObject:
    """The save file of a ride that `follow` has given whole."""
    entries = followed["entries"]
    last = entries[-1]["status"] if entries else None
    return {**followed["head"], "entries": entries, "result": last if last and last["phase"] == "done" else None}


def of_guide(connection: Connection, player: str) -> list[JsonObject]:
    """What a list needs of a player's rides, latest first."""
    query = select(rides.c.id, rides.c.code, rides.c.summary, rides.c.updated_at).order_by(rides.c.updated_at.desc())
    rows = connection.execute(query.where(rides.c.guide_id == player, rides.c.opening.is_not(None)))
    return [{"id": row.id, "code": row.code, "updated": row.updated_at, **json.loads(row.summary)} for row in rows]


def _require_room(connection: Connection, guide: str) -> None:
    size = func.sum(rides.c.size + func.coalesce(func.length(rides.c.live), 0))
    own = select(func.count(), size).where(rides.c.guide_id == guide, rides.c.opening.is_not(None))
    count, taken = connection.execute(own).one()
    if count > MOST_RIDES_A_GUIDE or taken > MOST_BYTES_A_GUIDE:
        raise InputError("This server keeps no more rides of yours; delete some old ones.", "gravel-many-rides")


def _create(connection: Connection, ride_id: str, player: str, secret: str, now: float) -> None:
    row = {"id": ride_id, "guide_id": player, "secret_hash": hashed(secret), "updated_at": now}
    connection.execute(insert(rides).values(**row, code="", logged=0, size=0))


def _open(connection: Connection, ride_id: str, opening: JsonObject) -> None:
    head, text = opening["head"], _text(opening)
    summary = {"name": head["settings"].get("name") or "", "map": head.get("map"), "status": head["beginning"]}
    _change(connection, ride_id, code=opening["code"], opening=text, summary=_text(summary), live=None, size=len(text))


def _append(connection: Connection, ride_id: str, batch: Batch, now: float) -> int:
    query = select(rides.c.logged, rides.c.size, rides.c.summary).where(rides.c.id == ride_id)
    count, size, summary = connection.execute(query).one()
    if batch.after > count:
        return int(count)
    bodies = [_text(entry) for entry in batch.entries]
    known = _bodies(connection, ride_id, batch.after, batch.after + len(bodies))
    if known != bodies[: len(known)]:
        raise _other_leader()
    if new := bodies[len(known) :]:
        size += sum(map(len, new))
        if size > MOST_BYTES_A_RIDE:
            raise InputError("This server keeps at most 20 MB of a ride's log.", "gravel-ride-large")
        rows = [{"ride_id": ride_id, "n": n, "body": body} for n, body in enumerate(new, count + 1)]
        connection.execute(insert(ride_entries), rows)
        count += len(new)
        summary = _text(json.loads(summary) | {"status": batch.entries[-1]["status"]})
        _change(connection, ride_id, logged=count, size=size, summary=summary, live=None, updated_at=now)
    # A phone that is behind the log no longer knows where the group is.
    if batch.live and batch.after + len(bodies) == count:
        _change(connection, ride_id, live=_text(batch.live | {"at": now}))
    return int(count)


def _row(connection: Connection, ride_id: str, lock: bool = False) -> Row[Any] | None:
    query = select(rides).where(rides.c.id == ride_id)
    return connection.execute(query.with_for_update() if lock else query).first()


def _change(connection: Connection, ride_id: str, **values: object) -> None:
    connection.execute(update(rides).where(rides.c.id == ride_id).values(**values))


def _bodies(connection: Connection, ride_id: str, after: int, until: int) -> list[str]:
    wanted = (ride_entries.c.ride_id == ride_id, ride_entries.c.n > after, ride_entries.c.n <= until)
    return list(connection.scalars(select(ride_entries.c.body).where(*wanted).order_by(ride_entries.c.n)))


def _require_guide(row: Row[Any] | None, player: str, secret: str) -> None:
    """The secret lets the guide's phone write, also when the ride was planned as another player at a desk."""
    if row is None or row.opening is None:
        raise _no_ride()
    if row.guide_id != player and not hmac.compare_digest(row.secret_hash, hashed(secret)):
        raise _no_ride()


def _no_ride() -> InputError:
    return NotFoundError("There is no such ride: it is deleted, or the link is not complete.", "gravel-no-ride")


def _other_leader() -> InputError:
    return ConflictError("Another device has gone on with this ride.", "gravel-other-leader")


def _text(value: JsonObject) -> str:
    """Equal values give equal texts."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"))
