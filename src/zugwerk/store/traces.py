"""The rows that name a player without being theirs, so that no foreign key deletes them with the player.

No index leads to them. So they are searched for by a read, which holds up nobody's move, and erased by their tables.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, select, update

from zugwerk.store.batches import in_batches
from zugwerk.store.schema import entries, tables, visits


def tables_naming(connection: Connection, player_id: str) -> list[str]:
    """The tables where a player has or had a seat, or where one is reserved for them."""
    in_snapshot = select(tables.c.id).where(tables.c.snapshot.contains(player_id, autoescape=True))
    in_keys = select(entries.c.table_id).where(entries.c.key.startswith(f"{player_id}/", autoescape=True))
    return list(connection.scalars(in_snapshot.union(in_keys)))


def erase(connection: Connection, player_id: str, table_ids: Sequence[str]) -> None:
    """Erase a player's visits, and the idempotency keys of their actions at these tables."""
    connection.execute(delete(visits).where(visits.c.player_id == player_id))
    theirs = entries.c.key.startswith(f"{player_id}/", autoescape=True)
    for ids in in_batches(table_ids):
        connection.execute(update(entries).where(entries.c.table_id.in_(ids), theirs).values(key=None))
