"""Fills a core from the plain rules, so that the engine has no second description of the board or the pieces."""

from collections.abc import Iterable, Sequence
from ctypes import memset, sizeof
from functools import cache
from itertools import product
from random import Random
from typing import Any

from zugwerk.games.memory import zeros
from zugwerk.games.star import board
from zugwerk.games.star.board import CELLS, CORNERS, HOME_LAYERS, Cell, Vector
from zugwerk.games.star.engine import native
from zugwerk.games.star.engine.layout import (
    KING_RANK,
    LESSER_RANK,
    PAWN_CAPTURE,
    PAWN_RANK,
    QUEEN_RANK,
    QUEEN_SLIDES,
    SAME_SQUARE,
    SEATS,
    SQUARES,
    WHOLE_BOARD,
    Core,
    Table,
)
from zugwerk.games.star.engine.terms import FAR, VALUE, read_weights
from zugwerk.games.star.pieces import GAITS, Gait, Kind, Seat, lines, pawn_advances
from zugwerk.games.star.position import PEACEFUL_ROUNDS, QUIET_ROUNDS, Move, Position
from zugwerk.games.star.variant import Variant

WEIGHTS = read_weights()
_TAKEN_TIP_DETOUR = 3
"""Promoting where an army started counts as so many moves more, since the army is in the way."""
_MIDWAY = board.cell_at(1, 1, 2)
"""A piece's usual mobility is that from this cell of an empty board, less a quarter."""
_CACHE_LINE = 64
_NEVER = 1 << 40

_KIND_NUMBERS = {kind: number for number, kind in enumerate(Kind)}
_VALUES = {kind: round(WEIGHTS[VALUE + number]) for kind, number in _KIND_NUMBERS.items()}
_GAIT_BITS = {gait: 1 << number for number, gait in enumerate(Gait)}


def _offset(step: Vector) -> int:
    return 256 * step[0] + 16 * step[1] + step[2]


_SQUARE_OF = [_offset(board.coordinates(cell)) for cell in CELLS]
_DISTANCES = {_offset((x, y, z)): max(abs(x), abs(y), abs(z)) for x, y, z in product(range(-7, 8), repeat=3)}


def _cell(square: int) -> Cell:
    return board.cell_at(square >> 8, square >> 4 & 7, square & 7)


def decode(move: int) -> Move:
    """A kernel's move as the rules know it."""
    return Move(_cell(move & 0x7FF), _cell(move >> 11))


def length(move: int) -> int:
    """How many king's steps a kernel's move spans."""
    return _DISTANCES[(move >> 11) - (move & 0x7FF)]


def encode(move: Move) -> int:
    """The inverse of `decode`."""
    return _SQUARE_OF[move.origin] | _SQUARE_OF[move.target] << 11


def put(array: Any, places: Iterable[int], values: Iterable[int]) -> None:
    """Set these places in one of a core's arrays."""
    for place, value in zip(places, values, strict=True):
        array[place] = value


def clear(array: Any) -> None:
    """Set all of one of a core's arrays to zero."""
    memset(array, 0, sizeof(array))


def blank_cores(count: int) -> tuple[list[Core], Table]:
    """A core for each of so many threads, and the table that they share, in one block of zeros."""
    stride = -(-sizeof(Core) // _CACHE_LINE) * _CACHE_LINE
    block = zeros(count * stride + sizeof(Table))
    cores = [Core.from_buffer(block, thread * stride) for thread in range(count)]
    for thread, core in enumerate(cores):
        core.table_offset = (count - thread) * stride
    return cores, Table.from_buffer(block, count * stride)


def new_core() -> Core:
    """A core that knows the geometry, and waits for `load_variant` and `load_position`."""
    (core,), _ = blank_cores(1)
    load_geometry(core)
    return core


def load_geometry(core: Core) -> None:
    """Set what is the same in every game."""
    _load_differences(core)
    for kind, number in _KIND_NUMBERS.items():
        steps = [_offset(step) for gait in GAITS[kind] for step in gait.steps]
        core.kind_powers[number] = powers = sum(_GAIT_BITS[gait] for gait in GAITS[kind])
        core.step_count[number] = len(steps)
        core.steps[number][: len(steps)] = steps
        officer_rank = QUEEN_RANK if powers & QUEEN_SLIDES == QUEEN_SLIDES else LESSER_RANK
        core.rank[number] = {Kind.PAWN: PAWN_RANK, Kind.KING: KING_RANK}.get(kind, officer_rank)
        core.value[number] = _VALUES[kind]
        core.usual_mobility[number] = sum(map(len, lines(kind, _MIDWAY, False))) * 3 // 4
    depths = [[min(part, 7 - part) for part in board.coordinates(cell)] for cell in CELLS]
    put(core.centrality, _SQUARE_OF, (sum(depth) - 4 for depth in depths))
    put(core.walls, _SQUARE_OF, (depth.count(0) for depth in depths))
    core.centre[:] = [_SQUARE_OF[board.spoke(tip)[-1]] for tip in CORNERS]
    keys = Random(0)
    for seat in range(SEATS):
        core.piece_key[seat][:] = [keys.getrandbits(63) | 1 for _ in Kind]
    core.square_key[:] = [keys.getrandbits(63) | 1 for _ in range(SQUARES)]
    core.horizon = WHOLE_BOARD
    native.fill_geometry(core)


def _load_differences(core: Core) -> None:
    reach, directions = core.reach, dict[Vector, int]()
    for gait, bit in _GAIT_BITS.items():
        for step in gait.steps:
            for times in range(1, 7 // max(map(abs, step)) + 1 if gait.repeats else 2):
                way = times * _offset(step) + SAME_SQUARE
                reach[way] |= bit
                core.step[way], core.direction[way] = _offset(step), directions.setdefault(step, len(directions))
    put(core.distance, (difference + SAME_SQUARE for difference in _DISTANCES), _DISTANCES.values())


def load_variant(core: Core, variant: Variant) -> None:
    """Set the seats and the optional rules."""
    core.players, core.elimination, core.help_duty = variant.players, variant.elimination, variant.help_duty
    core.inventor, core.rule_value[:] = variant.inventor, [variant.values[kind] for kind in Kind]
    core.quiet_rounds, core.peace_limit = QUIET_ROUNDS, PEACEFUL_ROUNDS * variant.players
    clear(core.inward)
    for tip in CORNERS if variant.wormhole else ():
        squares = [_SQUARE_OF[cell] for cell in board.spoke(tip)]
        put(core.inward, squares, [squares[1] - squares[0]] * len(squares))
    core.reach[:] = [powers & PAWN_CAPTURE - 1 for powers in core.reach]
    for seat, tip in enumerate(variant.tips):
        forward = [-stride if far else stride for stride, far in zip((256, 16, 1), CORNERS[tip], strict=True)]
        core.forward[seat][:] = forward
        for step in forward:
            core.reach[sum(forward) - step + SAME_SQUARE] |= PAWN_CAPTURE << seat
        arrays = core.home, core.promotes, core.moves_left, core.onward
        for array, values in zip(arrays, _pawn_tables(variant, seat), strict=True):
            put(array[seat], _SQUARE_OF, values)
    native.fill_variant(core)


@cache
def _pawn_tables(variant: Variant, seat: Seat) -> list[Sequence[int]]:
    """By cell: whether it is home, whether it promotes, the moves that a pawn needs to promote, and the first one."""
    tip = variant.tips[seat]
    way: dict[Cell, tuple[int, int]] = {}
    on_arrival: dict[Cell, int] = {}
    for cell in sorted(CELLS, key=lambda cell: -board.layer(cell, tip)):
        onward = [(1 + on_arrival[target], _SQUARE_OF[target]) for line in pawn_advances(tip, cell) for target in line]
        way[cell] = min([(FAR, 0), *onward])
        on_arrival[cell] = way[cell][0]
        if variant.promotes(seat, cell):
            on_arrival[cell] = _TAKEN_TIP_DETOUR if board.octant(cell) in variant.tips else 0
    rows = [(board.layer(cell, tip) in HOME_LAYERS, variant.promotes(seat, cell), *way[cell]) for cell in CELLS]
    return list(zip(*rows, strict=True))


def load_position(core: Core, position: Position, rounds: float | None = None) -> None:
    """Set the pieces and the counters of a running game whose variant is loaded, and which may have `rounds` left."""
    pieces = sorted((seat, -_VALUES[kind], cell, kind) for cell, (kind, seat) in position.board.items())
    slots = slice(1, len(pieces) + 1)
    core.square[slots] = [_SQUARE_OF[cell] for _, _, cell, _ in pieces]
    core.kind[slots] = [_KIND_NUMBERS[kind] for _, _, _, kind in pieces]
    core.owner[slots] = [seat for seat, _, _, _ in pieces]
    core.turn[0], core.peace[0] = position.turn, position.peace
    core.last_peace[0] = position.peace + max(1, round(min(_NEVER, (rounds or _NEVER) * position.variant.players)))
    core.quiet[0] = -1 if position.quiet is None else position.quiet
    native.set_up(core, len(pieces))
