"""A moment of a game, and the one that every game starts from."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import Literal, NamedTuple, TypeAlias

from zugwerk.games.star.board import CORNERS, Cell, Vector, cell_from, cell_name
from zugwerk.games.star.pieces import Kind, Piece, Seat
from zugwerk.games.star.variant import Variant

Board: TypeAlias = Mapping[Cell, Piece]
Defeat: TypeAlias = Literal["mate", "bare-king", "resignation"]
Ending: TypeAlias = Literal[Defeat, "material"]
SkipReason: TypeAlias = Literal["no-move", "lapse"]

QUIET_ROUNDS = 30
PEACEFUL_ROUNDS = 300


class Move(NamedTuple):
    """A pair of cells. `str` writes it as `S1.111-S1.211`."""

    origin: Cell
    target: Cell

    def __str__(self) -> str:
        return f"{cell_name(self.origin)}-{cell_name(self.target)}"


class Mate(NamedTuple):
    """A mated seat, and who made the mate. Nobody made one that was set up, or that a resignation uncovered."""

    victim: Seat
    maker: Seat | None


class Outcome(NamedTuple):
    """Why a game ended and who won; several winners have drawn. `mated` is the victim of a mate that ended it."""

    reason: Ending
    winners: tuple[Seat, ...]
    mated: Seat | None = None


class Skip(NamedTuple):
    """A turn that passed without a move, because the seat had none or let its time run out."""

    seat: Seat
    reason: SkipReason


class Exit(NamedTuple):
    """An army that left the board, and the seat that beat it, if any did."""

    seat: Seat
    reason: Defeat
    by: Seat | None


@dataclass(frozen=True)
class Position:
    """All that decides how a game goes on. The rules never change a position: they return a new one."""

    variant: Variant
    board: Board
    turn: Seat = 0
    quiet: int | None = None
    """Turns since the last capture, pawn move or exit; None until the first capture."""
    peace: int = 0
    """How many seats the turn has passed, empty ones too, while nothing has been captured."""
    out: tuple[Seat, ...] = ()
    """The seats whose armies have left the board, earliest first."""
    waiting: tuple[Mate, ...] = ()
    """The mates that wait for help."""
    lapses: tuple[Seat, ...] = ()
    """One entry for each turn that a seat has let lapse since it last moved."""
    outcome: Outcome | None = None
    events: tuple[Skip | Exit, ...] = field(default=(), compare=False)
    """What else happened between the previous position and this one, in order."""

    def __hash__(self) -> int:
        return hash((self.turn, frozenset(self.board)))

    @property
    def living(self) -> tuple[Seat, ...]:
        """The seats whose armies are on the board."""
        seats = range(self.variant.players)
        return tuple(seat for seat in seats if seat not in self.out) if self.out else tuple(seats)

    def living_after(self, seat: Seat) -> list[Seat]:
        """The living seats in turn order after `seat`, which comes last if it lives."""
        players = self.variant.players
        return [other for step in range(1, players + 1) if (other := (seat + step) % players) not in self.out]

    def material(self, seat: Seat) -> int:
        """The value of the army of `seat`, in pawns."""
        values = self.variant.values
        return sum([values[kind] for kind, owner in self.board.values() if owner == seat])

    @property
    def turns_until_material(self) -> int:
        """How many more turns may pass without progress before material decides."""
        if self.quiet is not None:
            return QUIET_ROUNDS * len(self.living) - self.quiet
        return self.turns_within(PEACEFUL_ROUNDS * self.variant.players - self.peace)

    def turns_within(self, seats: int) -> int:
        """How many of the next `seats`, from the one to move and round the table, have an army."""
        players = self.variant.players
        rounds, rest = divmod(seats, players)
        return rounds * len(self.living) + sum((self.turn + step) % players not in self.out for step in range(rest))


# Distances from the tip, with the queen's axis first.
_OFFICERS: dict[Vector, Kind] = {
    (0, 0, 0): Kind.KING,
    (1, 0, 0): Kind.QUEEN,
    (0, 1, 0): Kind.ROOK,
    (0, 0, 1): Kind.ROOK,
    (2, 0, 0): Kind.BISHOP,
    (0, 1, 1): Kind.BISHOP,
    (1, 1, 0): Kind.KNIGHT,
    (1, 0, 1): Kind.KNIGHT,
    (0, 2, 0): Kind.UNICORN,
    (0, 0, 2): Kind.UNICORN,
}
_ARMY = _OFFICERS | {(x, y, z): Kind.PAWN for x, y, z in product(range(4), repeat=3) if x + y + z == 3}
_INVENTOR_ARMY = _ARMY | {(1, 1, 0): Kind.BISHOP, (0, 2, 0): Kind.KNIGHT, (0, 1, 1): Kind.UNICORN}


def start_position(players: int = 2, rules: Iterable[str] = ()) -> Position:
    """The position before the first move."""
    variant = Variant(players, rules)
    return Position(variant, {cell: piece for seat in range(players) for cell, piece in _army(variant, seat)})


def _army(variant: Variant, seat: Seat) -> Iterator[tuple[Cell, Piece]]:
    tip = variant.tips[seat]
    corner = CORNERS[tip]
    turned = variant.players in (3, 6) and not variant.inventor
    queen_axis = next(axis for axis in range(3) if corner.count(corner[axis]) == 1) if turned else 0
    for offsets, kind in (_INVENTOR_ARMY if variant.inventor else _ARMY).items():
        x, y, z = (offsets[(axis - queen_axis) % 3] for axis in range(3))
        replaced = kind is Kind.UNICORN and "no-unicorns" in variant.rules
        yield cell_from(tip, (x, y, z)), Piece(Kind.BISHOP if replaced else kind, seat)
