"""Bringing the characters up to date with a table's record."""

from collections.abc import Mapping, Sequence
from random import Random

from zugwerk.characters import reactions
from zugwerk.characters.context import Context
from zugwerk.characters.memory import Memory
from zugwerk.characters.situation import event_of, situation_of
from zugwerk.characters.stance import show_moods
from zugwerk.characters.state import SocialState
from zugwerk.games.game import JsonObject
from zugwerk.table.changes import patched
from zugwerk.table.model import Entry, Table


def hindrances(table: Table, position: JsonObject, entries: Sequence[Entry]) -> dict[int, tuple[JsonObject, str]]:
    """The actions that stood in somebody's way, by their `seq`, each with the position that it was made in."""
    rules, found = table.rules, {}
    for entry in entries:
        if entry.action and rules.hindered(rules.load(table.options, position), entry.action):
            found[entry.seq] = position, entry.action
        position = patched(position, entry.changes)
    return found


def catch_up(
    table: Table,
    state: SocialState,
    position: JsonObject,
    entries: Sequence[Entry],
    memories: Mapping[tuple[int, int], Memory],
    blocked: Mapping[int, Sequence[int]],
) -> Context:
    """Let `state`, which last saw `position`, take in the `entries` that lead from there to `table`.

    `blocked` has, for each of their `hindrances`, the seats that the game's computer holds to be attacked by it.
    """
    rules = table.rules
    game = rules.load(table.options, position) if entries else table.state
    situation = situation_of(rules, game, None if entries else table.result)
    context = Context(table.game, state, table.seats, situation, Random(f"{table.id}/{state.seq}"), memories)
    if not set(state.minds) <= set(context.cast):
        # Before the start, the host has given a character's seat to somebody else.
        state.minds, state.pacts, state.questions, state.undoable, state.checkpoints = {}, [], {}, [], []
        for offer in state.open_offers():
            offer.answer = "lapsed"
    if table.started and not state.greeted:
        reactions.greet(context)
    for entry in entries:
        before, earlier = context.situation, game
        position = patched(position, entry.changes)
        game = table.state if entry.seq == table.seq else rules.load(table.options, position)
        context.situation = situation_of(rules, game, table.result if entry.seq == table.seq else None)
        event = event_of(rules, earlier, entry, before, context.situation, blocked.get(entry.seq, ()))
        reactions.react(context, event)
    show_moods(context)
    return context


def is_worth_storing(context: Context, stored: SocialState | None) -> bool:
    """A table of people alone has no state until its first offer."""
    return context.state != stored if stored else bool(context.cast or context.state.offers)


def memories_at(table: Table, known: Mapping[tuple[str, str], Memory]) -> dict[tuple[int, int], Memory]:
    """What is `known` by player and character, by the seats of the character and the person."""
    return {
        (index, person): known[player, seat.character]
        for index, seat in enumerate(table.seats)
        for person, player in _known_people(table).items()
        if seat.character and (player, seat.character) in known
    }


def new_memories(table: Table, context: Context) -> list[tuple[str, str, Memory]]:
    """Each with its player and its character."""
    people = _known_people(table)
    return [
        (people[person], context.cast[seat].name, addition)
        for seat, person, addition in context.new_memories
        if person in people
    ]


def _known_people(table: Table) -> dict[int, str]:
    """Of several who play at one device, only the first is known to the characters."""
    return {table.seats_of(player)[0]: player for player in table.members if table.seats_of(player)}
