"""A computer's turn: what its engine is asked, and what becomes of the answer."""

import zlib
from math import ceil
from typing import Any

from zugwerk.characters.context import Context
from zugwerk.characters.stance import leaning_of
from zugwerk.games.adapting import Estimate
from zugwerk.games.game import LEVELS, Leaning, Level
from zugwerk.languages import Language
from zugwerk.table import play
from zugwerk.table.clock import Moment
from zugwerk.table.model import Change, Table

THINKING_SECONDS: dict[Level, float] = {"easy": 0.5, "medium": 1, "strong": 2, "master": 3}
# For an owner who has used up their computer time: their games go on, with hastier opponents.
HASTY_SECONDS = 0.1
# The least that a move takes, or people could not follow several computers in a row.
PAUSE_SECONDS = 0.5
STAND_IN_LEVEL: Level = "medium"
RANDOM_MOVE: dict[Language, str] = {
    "en": "A fault keeps me from thinking, so I am making a random move.",
    "de": "Wegen eines Fehlers kann ich nicht nachdenken und ziehe zufällig.",
}


def leaning_at(table: Table, context: Context) -> Leaning | None:
    """That of the seat to move. A computer that is no character and has promised nothing has none."""
    assert table.to_move is not None
    leaning = leaning_of(context, table.to_move)
    return leaning if table.to_move in context.cast or leaning.spared else None


def spares_more(latest: Leaning | None, earlier: Leaning | None) -> bool:
    """Whether to think again: a pact that was made meanwhile holds for this move already."""
    return bool(latest and earlier and not latest.spared <= earlier.spared)


def question(table: Table, leaning: Leaning | None, has_time: bool = True) -> tuple[Any, ...]:
    """The arguments of `game_jobs.choose`, for the seat to move."""
    assert table.mover
    level = table.mover.level or STAND_IN_LEVEL
    strength = (table.estimate or Estimate()).strength if level == "adaptive" else LEVELS.index(level)
    seconds = THINKING_SECONDS[LEVELS[ceil(strength)]] if has_time else HASTY_SECONDS
    return table.game, table.options, table.position, strength, _seed(table), seconds, leaning


def any_action(table: Table) -> str:
    """For a computer that has failed."""
    return table.legal[_seed(table) % len(table.legal)]


def move_if_due(asked: Table, action: str, table: Table, now: Moment) -> Change:
    """A move is made only at the `seq` that it was `asked` for, so asking twice does no harm."""
    return play.move(table, action, now) if table.seq == asked.seq and table.waits_for_computer else Change(table)


def _seed(table: Table) -> int:
    return zlib.crc32(f"{table.id}/{table.seq}".encode()) >> 1
