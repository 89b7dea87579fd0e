"""Bringing the characters up to date with a table's record."""

from collections.abc import Mapping, Sequence
from random import Random

from zugwerk.characters import reactions
from zugwerk.characters.circle import Circle
from zugwerk.characters.gathering import Gathering
from zugwerk.characters.memory import Memory
from zugwerk.characters.scene import deed_of, scene_of
from zugwerk.characters.stance import show_moods
from zugwerk.games.game import JsonObject
from zugwerk.table.changes import patched
from zugwerk.table.model import Entry, Table


def follow(
    table: Table,
    circle: Circle,
    position: JsonObject,
    entries: Sequence[Entry],
    memories: Mapping[tuple[int, int], Memory],
) -> Gathering:
    """Let `circle`, which last saw `position`, take in the `entries` that lead from there to `table`."""
    rules = table.rules
    state = rules.load(table.options, position) if entries else table.state
    scene = scene_of(rules, state, None if entries else table.result)
    gathering = Gathering(table.game, circle, table.seats, scene, Random(f"{table.id}/{circle.seq}"), memories)
    if not set(circle.minds) <= set(gathering.cast):
        # Before the start, the host has given a character's seat to somebody else.
        circle.minds, circle.pacts, circle.questions = {}, [], {}
    if table.started and not circle.greeted:
        reactions.greet(gathering)
    for entry in entries:
        before, earlier = gathering.scene, state
        position = patched(position, entry.changes)
        state = table.state if entry.seq == table.seq else rules.load(table.options, position)
        gathering.scene = scene_of(rules, state, table.result if entry.seq == table.seq else None)
        reactions.witness(gathering, deed_of(rules, earlier, entry, before, gathering.scene))
    show_moods(gathering)
    return gathering
