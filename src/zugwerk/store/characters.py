"""The characters' state at each table, and what they remember of each player."""

import json
from collections.abc import Collection
from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, insert, select, update

from zugwerk.characters.memory import Memory
from zugwerk.characters.state import SocialState
from zugwerk.games.game import JsonObject
from zugwerk.store.schema import circles, memories, players, tables

_STATE = TypeAdapter(SocialState)
_MEMORY = TypeAdapter(Memory)


@dataclass(frozen=True)
class Saved:
    """The characters' state with the position after its last entry. `version` is 0 until it has been stored."""

    state: SocialState
    position: JsonObject
    version: int = 0


def load(connection: Connection, table_id: str) -> Saved | None:
    query = select(circles.c.body, circles.c.position, circles.c.version).where(circles.c.table_id == table_id)
    row = connection.execute(query).first()
    return Saved(_STATE.validate_json(row.body), json.loads(row.position), row.version) if row else None


def save(connection: Connection, table_id: str, saved: Saved) -> bool:
    """Store the next version. Returns False if somebody else was first, or the table is gone."""
    if not connection.scalar(select(tables.c.id).where(tables.c.id == table_id).with_for_update()):
        return False
    if (connection.scalar(select(circles.c.version).where(circles.c.table_id == table_id)) or 0) != saved.version:
        return False
    statement = update(circles).where(circles.c.table_id == table_id) if saved.version else insert(circles)
    body, position = _STATE.dump_json(saved.state).decode(), json.dumps(saved.position)
    connection.execute(statement.values(table_id=table_id, version=saved.version + 1, body=body, position=position))
    return True


def memories_of(connection: Connection, player_ids: Collection[str]) -> dict[tuple[str, str], Memory]:
    """By player and character."""
    rows = connection.execute(select(memories).where(memories.c.player_id.in_(player_ids)))
    return {(row.player_id, row.character): _MEMORY.validate_json(row.body) for row in rows}


def remember(connection: Connection, player_id: str, character: str, addition: Memory) -> None:
    """Add to a memory, unless the player has been deleted."""
    if not connection.scalar(select(players.c.id).where(players.c.id == player_id).with_for_update(key_share=True)):
        return
    memory = memories_of(connection, [player_id]).get((player_id, character), Memory()) + addition
    forget(connection, player_id, character)
    body = _MEMORY.dump_json(memory).decode()
    connection.execute(insert(memories).values(player_id=player_id, character=character, body=body))


def forget(connection: Connection, player_id: str, character: str | None) -> None:
    """Erase what one character remembers of a player, or what all do."""
    whose = [memories.c.character == character] if character else []
    connection.execute(delete(memories).where(memories.c.player_id == player_id, *whose))
