"""Fills a core from the plain rules, so that the engine has no second description of the board or the pieces."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from zugwerk.games.star import board
from zugwerk.games.star.board import CELLS, CORNERS, HOME_LAYERS, Cell, Vector
from zugwerk.games.star.engine.attacks import checked_seats
from zugwerk.games.star.engine.core import DIFFERENCES, PAWN_CAPTURE, RUNNING, SAME_SQUARE, SQUARES, Core, blank_core
from zugwerk.games.star.engine.values import ACTIVITY, PIECE_VALUES, PROMOTION_BONUS, TAKEN_TIP_DETOUR
from zugwerk.games.star.pieces import GAITS, Gait, Kind, Seat, pawn_advances
from zugwerk.games.star.position import PEACEFUL_ROUNDS, QUIET_ROUNDS, Move, Position
from zugwerk.games.star.variant import Variant

_KIND_NUMBERS = {kind: number for number, kind in enumerate(Kind)}
_GAIT_BITS = {gait: 1 << number for number, gait in enumerate(Gait)}


def _offset(step: Vector) -> int:
    return 256 * step[0] + 16 * step[1] + step[2]


_SQUARE_OF = [_offset(board.coordinates(cell)) for cell in CELLS]


def _cell(square: int) -> Cell:
    return board.cell_at(square >> 8, square >> 4 & 7, square & 7)


def decode(move: int) -> Move:
    """A kernel's move as the rules know it."""
    return Move(_cell(int(move) & 0x7FF), _cell(int(move) >> 11))


def encode(move: Move) -> int:
    """The inverse of `decode`."""
    return _SQUARE_OF[move.origin] | _SQUARE_OF[move.target] << 11


def new_core() -> Core:
    """A core that knows the geometry, and waits for `load_variant` and `load_position`."""
    core = blank_core()
    _load_lines(core)
    _load_king_zone(core)
    core.centre[:] = [_SQUARE_OF[board.spoke(tip)[-1]] for tip in CORNERS]
    core.value[:] = [PIECE_VALUES[kind] for kind in Kind]
    centrality = [sum(min(part, 7 - part) for part in board.coordinates(cell)) for cell in CELLS]
    for kind, number in _KIND_NUMBERS.items():
        core.activity[number, _SQUARE_OF] = np.multiply(centrality, ACTIVITY[kind])
    keys = np.random.default_rng(0)
    for table in (core.piece_key, core.square_key):
        table[:] = keys.integers(1 << 63, size=table.shape) | 1
    return core


def _load_lines(core: Core) -> None:
    for gait, bit in _GAIT_BITS.items():
        for step in gait.steps:
            for length in range(1, 7 // max(map(abs, step)) + 1 if gait.repeats else 2):
                core.reach[length * _offset(step) + SAME_SQUARE] |= bit
                core.step[length * _offset(step) + SAME_SQUARE] = _offset(step)
    for kind, number in _KIND_NUMBERS.items():
        steps = [_offset(step) for gait in GAITS[kind] for step in gait.steps]
        core.kind_powers[number] = sum(_GAIT_BITS[gait] for gait in GAITS[kind])
        core.step_count[number] = len(steps)
        core.steps[number, : len(steps)] = steps
    differences = [(x, y, z) for x, y, z in product(range(-7, 8), repeat=3)]
    core.distance[[_offset(way) + SAME_SQUARE for way in differences]] = np.abs(differences).max(axis=1)


def _load_king_zone(core: Core) -> None:
    core.around[:] = [0, *map(_offset, Gait.KING.steps)]
    for bit, step in enumerate(map(int, core.around)):
        core.on_board[(np.arange(SQUARES) + step) & ~0x777 == 0] |= 1 << bit
        reach = core.reach[np.clip(np.arange(DIFFERENCES) + step, 0, DIFFERENCES - 1)]
        core.aims[reach & core.kind_powers[:, None] != 0] |= 1 << bit


def load_variant(core: Core, variant: Variant) -> None:
    """Set the seats and the optional rules."""
    core.players, core.elimination, core.help_duty = variant.players, variant.elimination, variant.help_duty
    core.inventor, core.rule_value[:] = variant.inventor, [variant.values[kind] for kind in Kind]
    core.quiet_rounds, core.peace_limit = QUIET_ROUNDS, PEACEFUL_ROUNDS * variant.players
    core.inward[:] = 0
    for tip in CORNERS if variant.wormhole else ():
        squares = [_SQUARE_OF[cell] for cell in board.spoke(tip)]
        core.inward[squares] = squares[1] - squares[0]
    core.reach[:] &= PAWN_CAPTURE - 1
    for seat, tip in enumerate(variant.tips):
        forward = [-stride if far else stride for stride, far in zip((256, 16, 1), CORNERS[tip], strict=True)]
        core.forward[seat] = forward
        for step in forward:
            core.reach[sum(forward) - step + SAME_SQUARE] |= PAWN_CAPTURE << seat
        cells = seat, _SQUARE_OF
        core.home[cells], core.promotes[cells], core.advance[cells] = _pawn_tables(variant, seat)


@cache
def _pawn_tables(variant: Variant, seat: Seat) -> NDArray[np.int16]:
    """For each cell: whether it is home, whether it promotes, and the bonus for a pawn's nearness to promotion."""
    tip = variant.tips[seat]
    never = len(PROMOTION_BONUS) - 1
    moves_left: dict[Cell, int] = {}
    on_arrival: dict[Cell, int] = {}
    for cell in sorted(CELLS, key=lambda cell: -board.layer(cell, tip)):
        onward = [1 + on_arrival[target] for line in pawn_advances(tip, cell) for target in line]
        moves_left[cell] = on_arrival[cell] = min([never, *onward])
        if variant.promotes(seat, cell):
            on_arrival[cell] = TAKEN_TIP_DETOUR if board.octant(cell) in variant.tips else 0
    rows = [
        (board.layer(cell, tip) in HOME_LAYERS, variant.promotes(seat, cell), PROMOTION_BONUS[moves_left[cell]])
        for cell in CELLS
    ]
    return np.array(rows, np.int16).T


def load_position(core: Core, position: Position) -> None:
    """Set the pieces and the counters of a running game whose variant is loaded."""
    pieces = sorted(position.board.items(), key=lambda item: (item[1].seat, -PIECE_VALUES[item[1].kind], item[0]))
    slots = slice(1, len(pieces) + 1)
    core.square[slots] = [_SQUARE_OF[cell] for cell, _ in pieces]
    core.kind[slots] = [_KIND_NUMBERS[piece.kind] for _, piece in pieces]
    core.owner[slots] = [piece.seat for _, piece in pieces]
    powers = core.kind_powers[core.kind[slots]]
    core.powers[slots] = np.where(powers, powers, PAWN_CAPTURE << core.owner[slots].astype(np.int16))
    core.board[:] = core.left_at[:] = 0
    core.board[core.square[slots]] = range(slots.start, slots.stop)
    core.army_size[:] = np.bincount(core.owner[slots], minlength=len(core.army_size))
    core.first[:] = [1, *(1 + np.cumsum(core.army_size))]
    core.ply = core.nodes = 0
    core.turn[0], core.peace[0], core.ending[0] = position.turn, position.peace, RUNNING
    core.quiet[0] = -1 if position.quiet is None else position.quiet
    core.living[0] = sum(1 << seat for seat in position.living)
    core.checked[0] = checked_seats(core, core.living[0])
    core.stop[0] = False
