"""Short-search games of Sternschach between characters, through the same code as at a real table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from zugwerk.characters.circle import Circle
from zugwerk.characters.following import follow
from zugwerk.characters.gathering import Gathering
from zugwerk.characters.stance import leaning_of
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
    circle: Circle
    remarks: int


def play_game(
    cast: Sequence[str | None], seed: int, rounds: int, talk: Callable[[Gathering], None] = lambda gathering: None
) -> Played:
    """A seat without a character stands for a person, and is played by the plain engine, which keeps its pacts."""
    seats = [Seat("bot", level=LEVEL, character=name) if name else Seat("local", player="person") for name in cast]
    table = seating.open_table(f"game-{seed}", "star", {"rules": RULES}, "person", seats, Clock(), _NOW)
    gathering = follow(table, Circle(), table.position, [], {})
    tables, entries, remarks = [table], [], 0
    while table.to_move is not None and table.seq < rounds * len(cast):
        talk(gathering)
        remarks += len(gathering.remarks)
        mover, position = table.to_move, table.state.position
        partners = frozenset(pact.other(mover) for pact in gathering.circle.pacts_of(mover))
        leaning = leaning_of(gathering, mover) if cast[mover] else Leaning(spared=partners)
        found = engine().search(
            position, LEVEL, nodes=NODES, seed=seed * 1000 + table.seq, style=style_for(position, leaning)
        )
        table, entry = play.move(table, str(found.move), _NOW)
        assert entry
        gathering = follow(table, gathering.circle, tables[-1].position, [entry], {})
        tables.append(table)
        entries.append(entry)
    return Played(tables, entries, gathering.circle, remarks + len(gathering.remarks))
