"""What a character's tastes and feelings mean on the star: weights for the evaluation, and a favour for each move."""

from collections.abc import Callable
from dataclasses import dataclass

from zugwerk.games.game import Leaning, Taste
from zugwerk.games.star.board import HOME_LAYERS, layer
from zugwerk.games.star.engine import Style
from zugwerk.games.star.harm import harm_by_move
from zugwerk.games.star.moves import bends, path
from zugwerk.games.star.pieces import VALUES, Kind, Piece, Seat
from zugwerk.games.star.position import Move, Position

# In pawns. More than a queen, so that no prize tempts a character to break its word unless it means to.
_BROKEN_WORD = 20
_HEARTFELT_CAPTURE, _HEARTFELT_CHECK = 1.6, 0.7
# Holding back risks less than lashing out, so a liking may count for more.
_RELUCTANCE = 2.5
# An army that counted double would be worth trading any piece for, at any loss.
_GRUDGE_WEIGHT = 0.4
_OWN_OCTANT_LAYERS = 9


@dataclass(frozen=True)
class _Option:
    position: Position
    move: Move
    hurt: set[Seat]

    @property
    def kind(self) -> Kind:
        return self.position.board[self.move.origin].kind

    @property
    def prey(self) -> Piece | None:
        return self.position.board.get(self.move.target)

    @property
    def layers(self) -> tuple[int, int]:
        """How far from its own tip the piece is, before and after."""
        tip = self.position.variant.tips[self.position.turn]
        return layer(self.move.origin, tip), layer(self.move.target, tip)


def _charge(option: _Option) -> float:
    before, after = option.layers
    return 0 if option.kind is Kind.KING else 0.5 * (after > before) + 0.12 * max(-6, min(after - before, 6))


def _wall(option: _Option) -> float:
    before, after = (max(distance, HOME_LAYERS.stop) for distance in option.layers)
    return 0.25 * max(-4, min(before - after, 3))


def _develop(option: _Option) -> float:
    before, after = option.layers
    if option.kind in (Kind.PAWN, Kind.KING):
        return 0
    return 0.9 * ((before < HOME_LAYERS[-1]) - (after < HOME_LAYERS[-1])) - 0.3 * (after > _OWN_OCTANT_LAYERS)


def _greed(option: _Option) -> float:
    return 1.6 + 0.3 * VALUES[option.prey.kind] if option.prey else 0


def _reach(option: _Option) -> float:
    cells = path(option.position.variant, option.position.board, option.move)
    return 0.3 * (len(cells) - 2) + 0.8 * bends(cells)


def _tease(option: _Option) -> float:
    return 2.4 if option.hurt - {option.prey and option.prey.seat} else 0


_FAVOURS: dict[Taste, Callable[[_Option], float]] = {
    "charge": _charge,
    "wall": _wall,
    "develop": _develop,
    "greed": _greed,
    "reach": _reach,
    "tease": _tease,
}


def style_for(position: Position, leaning: Leaning) -> Style:
    """The style in which the seat to move acts on `leaning`."""
    charge, wall, develop, greed, _, tease = (leaning.tastes.get(taste, 0) for taste in _FAVOURS)
    feelings = {**leaning.feelings, **dict.fromkeys(leaning.spared, -1)}
    return Style(
        material=1 + 0.3 * greed,
        activity=1 + 0.5 * develop - 0.5 * wall,
        advance=1 + 0.8 * charge - 0.7 * wall,
        attack=1 + 0.4 * charge + 0.8 * tease - 0.4 * wall - 0.3 * develop,
        safety=1 + wall - 0.3 * charge,
        grudges={seat: _GRUDGE_WEIGHT * feeling for seat, feeling in feelings.items()},
        favours={
            move: _favour(_Option(position, move, hurt), leaning) for move, hurt in harm_by_move(position).items()
        },
    )


def _favour(option: _Option, leaning: Leaning) -> float:
    if option.hurt & leaning.spared:
        return -_BROKEN_WORD
    blow = _HEARTFELT_CAPTURE if option.prey else _HEARTFELT_CHECK
    feeling = sum(leaning.feelings.get(seat, 0) for seat in option.hurt)
    felt = blow * feeling * (_RELUCTANCE if feeling < 0 else 1)
    return felt + sum(weight * _FAVOURS[taste](option) for taste, weight in leaning.tastes.items())
