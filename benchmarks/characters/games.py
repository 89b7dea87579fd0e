"""Short-search games of Sternschach between characters, through the same code as at a real table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from zugwerk.characters.catch_up import catch_up
from zugwerk.characters.context import Context
from zugwerk.characters.stance import leaning_of
from zugwerk.characters.state import SocialState
from zugwerk.games.game import Leaning, Level
from zugwerk.games.star.computer import engine
from zugwerk.games.star.leanings import style_for
from zugwerk.table import play, seating
from zugwerk.table.clock import Clock, Moment
from zugwerk.table.model import Entry, Seat, Table

LEVEL: Level = "strong"
NODES = 15_000
RULES = ["elimination", "wormhole"]
_NOW = Moment(0, 0)


@dataclass(frozen=True)
class Played:
    """`tables` has the table before each entry, and the last one."""

    tables: list[Table]
    entries: list[Entry]
    state: SocialState
    remarks: int


def play_game(
    cast: Sequence[str | None], seed: int, rounds: int, talk: Callable[[Context], None] = lambda context: None
) -> Played:
    """A seat without a character stands for a person, and is played by the plain engine, which keeps its pacts."""
    seats = [Seat("bot", level=LEVEL, character=name) if name else Seat("local", player="person") for name in cast]
    table = seating.open_table(f"game-{seed}", "star", {"rules": RULES}, "person", seats, Clock(), _NOW)
    context = catch_up(table, SocialState(), table.position, [], {}, {})
    tables, entries, remarks = [table], [], 0
    while table.to_move is not None and table.seq < rounds * len(cast):
        talk(context)
        remarks += len(context.remarks)
        mover, position = table.to_move, table.state.position
        partners = frozenset(pact.other(mover) for pact in context.state.pacts_of(mover))
        leaning = leaning_of(context, mover) if cast[mover] else Leaning(spared=partners)
        found = engine().search(
            position, LEVEL, nodes=NODES, seed=seed * 1000 + table.seq, style=style_for(position, leaning)
        )
        table, entry = play.move(table, str(found.move), _NOW)
        assert entry
        context = catch_up(table, context.state, tables[-1].position, [entry], {}, {})
        tables.append(table)
        entries.append(entry)
    return Played(tables, entries, context.state, remarks + len(context.remarks))
