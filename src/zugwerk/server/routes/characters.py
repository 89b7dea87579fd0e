"""The characters: how they stand at a table, and what they remember of a player."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from zugwerk.characters.cast import NAMES, Name, character
from zugwerk.characters.memory import Opinion
from zugwerk.characters.stance import CharacterView
from zugwerk.server.dependencies import TheCharacters, TheTables
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import PathId

router = APIRouter(tags=["characters"])


class Recollection(TypedDict):
    """What one character knows of a player. `kept` and `broken` count promises."""

    character: Name
    opinion: Opinion
    games: int
    wins: int
    moves: int
    attacks: int
    kept: int
    broken: int


@router.get("/tables/{table_id}/characters")
async def at_table(
    table_id: PathId, visitor: Visitor, characters: TheCharacters, tables: TheTables
) -> list[CharacterView]:
    """Each character's mood, pacts and feud."""
    return await characters.views(await tables.require_viewer(table_id, visitor))


@router.get("/players/me/memory")
async def read_memory(me: Me, characters: TheCharacters) -> list[Recollection]:
    """What the characters remember of oneself."""
    known = await characters.memories(me.id)
    return [
        Recollection(
            character=name,
            opinion=memory.opinion(character(name).temper.forgiveness),
            games=memory.games,
            wins=memory.wins,
            moves=memory.moves,
            attacks=memory.attacks,
            kept=memory.kept,
            broken=memory.broken,
        )
        for name in NAMES
        if (memory := known.get(name))
    ]


@router.delete("/players/me/memory", status_code=204)
async def erase_all_memory(me: Me, characters: TheCharacters) -> None:
    """Make every character forget one."""
    await characters.forget(me.id)


@router.delete("/players/me/memory/{name}", status_code=204)
async def erase_memory(name: Name, me: Me, characters: TheCharacters) -> None:
    """Make one character forget one."""
    await characters.forget(me.id, name)
