"""The sets of cells that depend on no position."""

from typing import Any

from zugwerk.games.kernels import inline, kernel
from zugwerk.games.star.engine.cell_sets import CellSet, empty, read, write
from zugwerk.games.star.engine.core import Core
from zugwerk.games.star.engine.layout import CELL_COUNT, OFF_BOARD, SAME_SQUARE, SLIDES, WHOLE_BOARD
from zugwerk.games.star.engine.terms import KINDS


@inline
def cell_number(square: int) -> int:
    """The square's number from 0 to 511, which is also its bit in a set."""
    return (square >> 2 & 0x1C0) | (square >> 1 & 0x38) | (square & 7)


@inline
def _square(cell: int) -> int:
    return (cell << 2 & 0x700) | (cell << 1 & 0x70) | (cell & 7)


@inline
def within(core: Core, square: int, steps: int) -> CellSet:
    """The cells that are at most so many king's steps from `square`."""
    return read(core.boxes[steps, cell_number(square)])


@inline
def only(core: Core, square: int) -> CellSet:
    return read(core.boxes[0, cell_number(square)])


@inline
def everywhere(core: Core) -> CellSet:
    return read(core.boxes[WHOLE_BOARD, 0])


@inline
def open_lines(core: Core, kind: int, square: int) -> CellSet:
    """What an officer or a king attacks from `square` on an empty board, without the wormhole."""
    return read(core.lines[kind, cell_number(square)])


@inline
def pawn_lines(core: Core, seat: int, square: int) -> CellSet:
    """What a pawn of `seat` attacks from `square`."""
    return read(core.lines[KINDS + seat, cell_number(square)])


@inline
def ray(core: Core, origin: int, through: int) -> CellSet:
    """The cells beyond `through` on its line from `origin`."""
    return read(core.rays[core.direction[through - origin + SAME_SQUARE], cell_number(through)])


@inline
def up_to(core: Core, origin: int, target: int) -> CellSet:
    """The cells on the line from `origin` to `target`, with the latter."""
    onward = read(core.rays[core.direction[target - origin + SAME_SQUARE], cell_number(origin)])
    return onward - ray(core, origin, target)


@inline
def _add(words: Any, square: int) -> None:
    words[square >> 8] |= 1 << (cell_number(square) & 63)


@kernel
def fill_geometry(core: Core) -> None:
    """Derive the boxes, lines and rays from the tables of differences."""
    for cell in range(CELL_COUNT):
        for other in range(CELL_COUNT):
            target = _square(other)
            way = target - _square(cell) + SAME_SQUARE
            _add(core.boxes[core.distance[way], cell], target)
            if core.reach[way] & SLIDES:
                _add(core.rays[core.direction[way], cell], target)
            for kind in range(KINDS if core.reach[way] else 0):
                if core.reach[way] & core.kind_powers[kind]:
                    _add(core.lines[kind, cell], target)
        for steps in range(WHOLE_BOARD):
            write(core.boxes[steps + 1, cell], read(core.boxes[steps + 1, cell]) | read(core.boxes[steps, cell]))


@kernel
def fill_variant(core: Core) -> None:
    """Derive the sets for the pawns and the wormhole from the variant's tables."""
    spokes = empty()
    for cell in range(CELL_COUNT):
        if core.inward[_square(cell)]:
            spokes |= only(core, _square(cell))
    write(core.spokes, spokes)
    for seat in range(core.players):
        write(core.promotion_cells[seat], empty())
        for cell in range(CELL_COUNT):
            square, captures, advances = _square(cell), empty(), empty()
            if core.promotes[seat, square]:
                _add(core.promotion_cells[seat], square)
            for axis in range(3):
                step = core.forward[seat, axis]
                aside = square + step + core.forward[seat, (axis + 1) % 3]
                if not aside & OFF_BOARD:
                    captures |= only(core, aside)
                if not (square + step) & OFF_BOARD:
                    advances |= only(core, square + step) | only(core, square + step * (1 + core.home[seat, square]))
            write(core.lines[KINDS + seat, cell], captures)
            write(core.strides[seat, cell], captures | advances)
