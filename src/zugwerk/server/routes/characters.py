"""The characters: how they stand at a table, and what they remember of a player."""

from fastapi import APIRouter

from zugwerk.characters.cast import Name
from zugwerk.characters.memory import Recollection, recollections
from zugwerk.characters.stance import CharacterView
from zugwerk.server.dependencies import TheCharacters, TheTables
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import PathId

router = APIRouter(tags=["characters"])


@router.get("/tables/{table_id}/characters")
async def at_table(
    table_id: PathId, visitor: Visitor, characters: TheCharacters, tables: TheTables
) -> list[CharacterView]:
    """Each character's mood, pacts and feud."""
    return await characters.views(await tables.require_viewer(table_id, visitor))


@router.get("/players/me/memory")
async def read_memory(me: Me, characters: TheCharacters) -> list[Recollection]:
    """What the characters remember of oneself."""
    return recollections(await characters.memories(me.id))


@router.delete("/players/me/memory", status_code=204)
async def erase_all_memory(me: Me, characters: TheCharacters) -> None:
    """Make every character forget one."""
    await characters.forget(me.id)


@router.delete("/players/me/memory/{name}", status_code=204)
async def erase_memory(name: Name, me: Me, characters: TheCharacters) -> None:
    """Make one character forget one."""
    await characters.forget(me.id, name)
