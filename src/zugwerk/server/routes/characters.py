"""The characters: how they stand at a table, and what they remember of a player."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from zugwerk.characters.cast import NAMES, Name, character
from zugwerk.characters.memory import Opinion
from zugwerk.characters.stance import Demeanour
from zugwerk.server.identity import Me, TheHost, Visitor
from zugwerk.server.inputs import PathId
from zugwerk.store import characters as stored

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
async def at_table(table_id: PathId, visitor: Visitor, host: TheHost) -> list[Demeanour]:
    """Each character's mood, pacts and feud."""
    return await host.company.demeanours(await host.reception.watch(table_id, visitor))


@router.get("/players/me/memory")
async def read_memory(me: Me, host: TheHost) -> list[Recollection]:
    """What the characters remember of oneself."""
    known = await host.database.read(stored.memories_of, [me.id])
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
        if (memory := known.get((me.id, name)))
    ]


@router.delete("/players/me/memory", status_code=204)
async def erase_all_memory(me: Me, host: TheHost) -> None:
    """Make every character forget one."""
    await host.database.write(stored.forget, me.id, None)


@router.delete("/players/me/memory/{name}", status_code=204)
async def erase_memory(name: Name, me: Me, host: TheHost) -> None:
    """Make one character forget one."""
    await host.database.write(stored.forget, me.id, name)
