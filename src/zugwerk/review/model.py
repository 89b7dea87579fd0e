"""What a review is made of. It names seats and message numbers, and holds nobody's name or words."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from zugwerk.games.game import Explanation, Grade

MomentKind: TypeAlias = Literal["turning-point", "blunder", "missed-win"]
FindingKind: TypeAlias = Literal[
    "revenge", "hesitant", "hasty", "rattled", "silent-alliance", "word-broken", "word-kept", "word-acted", "word-empty"
]
# Only reviews that the first release stored have a `threat`.
PromiseKind: TypeAlias = Literal["attack", "truce", "threat"]
Outcome: TypeAlias = Literal["kept", "broken", "cancelled", "empty"]


@dataclass(frozen=True)
class Cited:
    """A move: its `number` in the move list, and its `seq` in the record. `before` is the `seq` that it was made at."""

    number: int
    seq: int
    before: int
    seat: int
    action: str | None


@dataclass(frozen=True)
class KeyMoment:
    """`loss` is None where a mistake is beyond counting. At a turning point, `leader` takes the lead."""

    kind: MomentKind
    move: Cited
    better: str | None
    loss: float | None
    leader: int | None = None


@dataclass(frozen=True)
class JudgedMove:
    """A move beside the `better` one. `loss` is None where it is beyond counting."""

    grade: Grade
    move: Cited
    better: str
    loss: float | None
    explanation: Explanation | None = None

    @property
    def is_grave(self) -> bool:
        return self.grade in ("blunder", "missed-win")


@dataclass(frozen=True)
class Finding:
    """A pattern in the play of `seats`. `chance` is how likely one so strong would be without any cause.

    It was seen `count` times in `total`, and comes to `value` beside the `usual`: a rate, seconds, or a loss.
    """

    kind: FindingKind
    seats: tuple[int, ...]
    count: int
    total: int
    value: float
    usual: float
    chance: float
    moves: tuple[Cited, ...]
    messages: tuple[int, ...] = ()


@dataclass(frozen=True)
class Promise:
    """What `seat` promised after the entry `made`. It holds until the entry `until`; if `mutual`, for `partner` too."""

    kind: PromiseKind
    seat: int
    partner: int | None
    target: int | None
    mutual: bool
    made: int
    until: int
    message: int | None
    outcome: Outcome = "kept"
    # The move that broke it, or the first that acted on it.
    move: Cited | None = None
    # What both sides said or tapped.
    messages: tuple[int, ...] = ()


@dataclass(frozen=True)
class Figures:
    """How a seat played. A `sound` move gave next to nothing away, and `seconds` is a person's median."""

    moves: int
    sound: int
    blunders: int
    attacks: int
    seconds: float | None


@dataclass(frozen=True)
class Review:
    """`chart` has each seat's standing in `unit`, or None once it is out: at the start, and after each of `seqs`."""

    format: Literal[1]
    unit: str
    seqs: tuple[int, ...]
    chart: tuple[tuple[float | None, ...], ...]
    moments: tuple[KeyMoment, ...]
    findings: tuple[Finding, ...]
    promises: tuple[Promise, ...]
    figures: tuple[Figures, ...]
    # Whether the game's computer could tell sound moves from blunders.
    judged: bool = True
    # None in the reviews that earlier releases stored.
    mistakes: tuple[JudgedMove, ...] | None = None

    @property
    def known_mistakes(self) -> tuple[JudgedMove, ...]:
        """`mistakes`, or else those among the key moments."""
        if self.mistakes is not None:
            return self.mistakes
        return tuple(
            JudgedMove("mistake" if it.kind == "turning-point" else it.kind, it.move, it.better, it.loss)
            for it in self.moments
            if it.better
        )
