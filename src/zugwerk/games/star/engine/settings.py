"""What a caller can set: how well the engine plays, and what it cares for."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from zugwerk.errors import InputError
from zugwerk.games.game import Level
from zugwerk.games.star.pieces import Seat
from zugwerk.games.star.position import Move

HEAVIEST_WEIGHT = 4
LARGEST_FAVOUR = 150
NODES_A_SECOND = 400_000
"""About what the search makes on a desktop computer."""
_NO_LIMIT = 1 << 62


@dataclass(frozen=True)
class Style:
    """The evaluation's weights, each from 0 to 4 with 1 as normal, and a feeling for each opponent.

    A grudge runs from -1, a liking so strong that the seat's losses are worth nothing, to 1, which doubles them.
    A favour, in pawns, is added to the score of a move that the seat can make now, unless that forces the end.
    """

    material: float = 1
    activity: float = 1
    advance: float = 1
    attack: float = 1
    safety: float = 1
    grudges: Mapping[Seat, float] = field(default_factory=dict)
    favours: Mapping[Move, float] = field(default_factory=dict)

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
    """What holds a level back. The last two matter only among three or more armies."""

    share: float
    """Its part of the master's nodes."""
    depth: int
    whim: int
    """The spread of the chance that is added to each move's score, in hundredths of a pawn."""
    sees_replies: bool = True
    oversight: float = 0
    """How often it overlooks that it can mate. In a crowd most mates are luck, and would fall to all levels alike."""
    weighs_chances: bool = False
    """Whether it avoids gifts and sets traps."""

    def node_limit(self, nodes: int | None, seconds: float | None) -> int:
        """Its share of `nodes`, and of what the master searches in `seconds`."""
        by_time = _NO_LIMIT if seconds is None or self.share == 1 else seconds * NODES_A_SECOND
        return max(1, int(self.share * min(_NO_LIMIT, by_time, _NO_LIMIT if nodes is None else nodes)))


STRENGTHS: dict[Level, Strength] = {
    "easy": Strength(share=0.03, depth=1, whim=250, sees_replies=False, oversight=0.8),
    "medium": Strength(share=0.06, depth=1, whim=80, oversight=0.6),
    "strong": Strength(share=0.12, depth=3, whim=25),
    "master": Strength(share=1, depth=40, whim=2, weighs_chances=True),
}
