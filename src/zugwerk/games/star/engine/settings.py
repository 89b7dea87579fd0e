"""What a caller can set: how well the engine plays, and what it cares for."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import ceil, floor

from zugwerk.errors import InputError
from zugwerk.games.game import LEVELS, Level
from zugwerk.games.star.pieces import Seat
from zugwerk.games.star.position import Move

HEAVIEST_WEIGHT = 4
LARGEST_FAVOUR = 150
NODES_A_SECOND = 400_000
"""About what the search makes on a desktop computer."""
_NO_LIMIT = 1 << 62
_GRADUAL = ("share", "depth", "horizon", "candidates", "whim")


@dataclass(frozen=True)
class Style:
    """The evaluation's weights, each from 0 to 4 with 1 as normal, and a feeling for each opponent.

    A grudge runs from -1, a liking so strong that the seat's losses are worth nothing, to 1, which doubles them.
    A favour, in pawns, is added to the score of a move that the seat can make now, unless that forces the end.
    With `turn_order` off, the master scores a crowd's kings alike, and takes its rivals for a coalition.
    """

    material: float = 1
    activity: float = 1
    advance: float = 1
    attack: float = 1
    safety: float = 1
    grudges: Mapping[Seat, float] = field(default_factory=dict)
    favours: Mapping[Move, float] = field(default_factory=dict)
    turn_order: bool = True

    def __post_init__(self) -> None:
        for name in ("material", "activity", "advance", "attack", "safety"):
            if not 0 <= getattr(self, name) <= HEAVIEST_WEIGHT:
                raise InputError(f"The weight {name} must be from 0 to {HEAVIEST_WEIGHT}.", "star-weight", weight=name)
        if not all(-1 <= grudge <= 1 for grudge in self.grudges.values()):
            raise InputError("A grudge must be from -1 to 1.", "star-grudge")
        if not all(abs(favour) <= LARGEST_FAVOUR for favour in self.favours.values()):
            raise InputError(f"A favour must be from -{LARGEST_FAVOUR} to {LARGEST_FAVOUR} pawns.", "star-favour")


@dataclass(frozen=True)
class Strength:
    """What holds a player back. A number between two whole ones is rounded by chance, anew for each move."""

    share: float
    """Its part of the master's nodes."""
    depth: float
    horizon: float
    """How many cells far it sees along a line. It finds its own moves up to two cells beyond that."""
    candidates: float
    """How many moves it considers, of those that look best at first sight."""
    whim: float
    """The spread of its misjudgement of each move, in hundredths of a pawn."""
    weighs_chances: bool = False
    """Whether it avoids gifts, sets traps and minds the order of turns."""

    def node_limit(self, nodes: int | None, seconds: float | None) -> int:
        """Its share of `nodes`, and of what the master searches in `seconds`."""
        by_time = _NO_LIMIT if seconds is None or self.share == 1 else seconds * NODES_A_SECOND
        return max(1, int(self.share * min(_NO_LIMIT, by_time, _NO_LIMIT if nodes is None else nodes)))


STRENGTHS: dict[Level, Strength] = {
    "easy": Strength(share=0.03, depth=1, horizon=1, candidates=40, whim=300),
    "medium": Strength(share=0.06, depth=1, horizon=3, candidates=40, whim=80),
    "strong": Strength(share=0.12, depth=3, horizon=5, candidates=60, whim=25),
    "master": Strength(share=1, depth=40, horizon=7, candidates=1 << 15, whim=2, weighs_chances=True),
}


def strength_at(level: Level | float) -> Strength:
    """The strength of a level, or of a number from 0 for easy to 3 for master."""
    if isinstance(level, str):
        if level not in STRENGTHS:
            raise InputError(f"There is no level {level!r}; choose one of {', '.join(STRENGTHS)}.", "star-level")
        return STRENGTHS[level]
    if not 0 <= level <= len(LEVELS) - 1:
        raise InputError(f"A level's number must be from 0 to {len(LEVELS) - 1}, not {level}.", "star-level")
    lower, upper, part = STRENGTHS[LEVELS[floor(level)]], STRENGTHS[LEVELS[ceil(level)]], level % 1
    ends = {name: (getattr(lower, name), getattr(upper, name)) for name in _GRADUAL}
    return replace(lower, **{name: low * (high / low) ** part for name, (low, high) in ends.items()})
