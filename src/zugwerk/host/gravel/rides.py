"""Uploaded rides. The guide's phone is their only writer: the server keeps what it is sent."""

import asyncio
import hmac
import json
import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row

from zugwerk.errors import ConflictError, InputError, NotFoundError
from zugwerk.games.game import JsonObject
from zugwerk.games.gravel import check_entry, check_record
from zugwerk.games.gravel.log.record import is_riding
from zugwerk.hashing import hashed
from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.codes import same_code
from zugwerk.store import rides
from zugwerk.store.database import Database

MOST_RIDES_A_GUIDE = 2000
MOST_BYTES_A_GUIDE = 500_000_000
MOST_BYTES_A_RIDE = 20_000_000


@dataclass(frozen=True)
class Batch:
    """The entries that follow number `after`. `opening` holds `code`, `map`, `meets` and `head`.

    With `anew`, the opening also replaces what was logged before the first throw, such as the wildcard draw.
    """

    secret: str
    after: int
    entries: list[JsonObject]
    opening: JsonObject | None
    live: JsonObject | None
    anew: bool = False


class Rides:
    """A ride is written by the player who first uploaded it or with its secret, and read with its code."""

    def __init__(self, database: Database, hub: Hub) -> None:
        self._database, self._hub = database, hub

    async def receive(self, ride_id: str, player: str, batch: Batch) -> int | None:
        """Store what is new in `batch`. Returns how many entries the ride has then, or None if it is not opened yet."""
        await asyncio.to_thread(_check, batch)
        count = await self._database.write(_receive, ride_id, player, batch, time.time())
        self._hub.publish(Topic("ride", ride_id))
        return count

    async def remove(self, ride_id: str, player: str, secret: str) -> None:
        await self._database.write(_remove, ride_id, player, secret)
        self._hub.publish(Topic("ride", ride_id))

    async def of_guide(self, player: str) -> list[JsonObject]:
        return await self._database.read(rides.of_guide, player)

    async def follow(self, ride_id: str, code: str, after: int = 0) -> JsonObject:
        """The ride's `map`, `meets`, `head` and `live`, and its `entries` after a number."""
        return await self._database.read(_follow, ride_id, code, after)

    async def record(self, ride_id: str, code: str) -> JsonObject:
        """The ride's save file as `record`, with its `map` and the time that it `meets`."""
        ride = await self.follow(ride_id, code)
        return {"record": rides.record_of(ride), "map": ride["map"], "meets": ride["meets"]}


def _check(batch: Batch) -> None:
    if batch.opening and check_record(batch.opening["head"])["entries"]:
        raise InputError("The opening's head must have no entries; send them as `entries`.", "gravel-bad-record")
    for number, entry in enumerate(batch.entries, batch.after + 1):
        check_entry(entry, number)


def _receive(connection: Connection, ride_id: str, player: str, batch: Batch, now: float) -> int | None:
    row = rides.find(connection, ride_id, lock=True)
    if row:
        _require_guide(row, player, batch.secret)
    elif batch.opening:
        row = rides.create(connection, ride_id, player, hashed(batch.secret), now)
    else:
        return None
    if batch.opening and batch.anew and row.logged and not _has_begun(connection, row):
        rides.erase(connection, ride_id)
        row = rides.set_opening(connection, ride_id, batch.opening)
    elif batch.opening and rides.canonical(batch.opening) != row.opening:
        if row.logged:
            raise _other_leader()
        row = rides.set_opening(connection, ride_id, batch.opening)
    if batch.after <= row.logged:
        row = _append(connection, row, batch, now)
    count, size = rides.usage(connection, row.guide_id)
    if count > MOST_RIDES_A_GUIDE or size > MOST_BYTES_A_GUIDE:
        raise InputError("This server keeps no more rides of yours; delete some old ones.", "gravel-many-rides")
    return int(row.logged)


def _has_begun(connection: Connection, row: Row[Any]) -> bool:
    return any(is_riding(json.loads(body)) for body in rides.bodies(connection, row.id, 0, row.logged))


def _append(connection: Connection, row: Row[Any], batch: Batch, now: float) -> Row[Any]:
    bodies = [rides.canonical(entry) for entry in batch.entries]
    known = rides.bodies(connection, row.id, batch.after, batch.after + len(bodies))
    if known != bodies[: len(known)]:
        raise _other_leader()
    if new := bodies[len(known) :]:
        if row.size + sum(map(len, new)) > MOST_BYTES_A_RIDE:
            raise InputError("This server keeps at most 20 MB of a ride's log.", "gravel-ride-large")
        row = rides.append(connection, row, new, batch.entries[-1]["status"], now)
    # A phone that is behind the log no longer knows where the group is.
    if batch.live and batch.after + len(bodies) == row.logged:
        row = rides.change(connection, row.id, live=rides.canonical(batch.live | {"at": now}))
    return row


def _remove(connection: Connection, ride_id: str, player: str, secret: str) -> None:
    _require_guide(rides.find(connection, ride_id, lock=True), player, secret)
    rides.erase(connection, ride_id)


def _follow(connection: Connection, ride_id: str, code: str, after: int) -> JsonObject:
    row = rides.find(connection, ride_id)
    if row is None or row.opening is None or not same_code(code, row.code):
        raise _no_ride(deleted=row is not None and row.opening is None)
    return rides.contents(connection, row, after)


def _require_guide(row: Row[Any] | None, player: str, secret: str) -> None:
    """The secret lets the guide's phone write, also when the ride was planned as another player at a desk."""
    if row is None or row.opening is None:
        raise _no_ride()
    if row.guide_id != player and not hmac.compare_digest(row.secret_hash, hashed(secret)):
        raise _no_ride()


def _no_ride(deleted: bool = False) -> InputError:
    if deleted:
        return NotFoundError("There is no such ride: its guide has deleted it.", "gravel-no-ride", deleted=1)
    return NotFoundError("There is no such ride: it is deleted, or the link is not complete.", "gravel-no-ride")


def _other_leader() -> InputError:
    return ConflictError("Another device has gone on with this ride.", "gravel-other-leader")
