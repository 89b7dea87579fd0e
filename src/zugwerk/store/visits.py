"""Who has a table open, or the lobby."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, insert, select, update

from zugwerk.store.batches import in_batches
from zugwerk.store.players import Player
from zugwerk.store.schema import players, uptime, visits


class Visitor(NamedTuple):
    """`looking` is false while the page is hidden, and in the lobby for those who do not want to be seen."""

    player: str | None
    looking: bool


def begin(
    connection: Connection,
    visit: str,
    node: str,
    table_id: str,
    player: str | None,
    expires_at: float,
    looking: bool = True,
) -> None:
    row = {"id": visit, "node": node, "table_id": table_id, "player_id": player}
    connection.execute(insert(visits).values(**row, looking=looking, expires_at=expires_at))


def set_looking(connection: Connection, visit: str, looking: bool) -> None:
    connection.execute(update(visits).where(visits.c.id == visit).values(looking=looking))


def end(connection: Connection, ended: Sequence[str]) -> None:
    for ids in in_batches(ended):
        connection.execute(delete(visits).where(visits.c.id.in_(ids)))


def end_all(connection: Connection, silent_since: float) -> None:
    """Drop what a server left behind when it was killed, unless a heartbeat shows that another one is running."""
    connection.execute(delete(visits).where(exists().where(uptime.c.beat < silent_since)))


def renew(connection: Connection, node: str, now: float, expires_at: float) -> set[str]:
    """Prolong a node's visits and drop those that have expired. Returns the tables that lost one."""
    connection.execute(update(visits).where(visits.c.node == node).values(expires_at=expires_at))
    return set(connection.scalars(delete(visits).where(visits.c.expires_at < now).returning(visits.c.table_id)))


def at_table(connection: Connection, table_id: str) -> list[Visitor]:
    rows = connection.execute(select(visits.c.player_id, visits.c.looking).where(visits.c.table_id == table_id))
    return [Visitor(*row) for row in rows]


def players_looking(connection: Connection, table_id: str) -> list[Player]:
    """Each once, the oldest player first."""
    there = select(visits.c.player_id).where(visits.c.table_id == table_id, visits.c.looking)
    rows = connection.execute(select(players).where(players.c.id.in_(there)).order_by(players.c.created_at))
    return [Player(**row._mapping) for row in rows]
