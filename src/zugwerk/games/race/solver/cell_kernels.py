"""Driving a tile's worth of moves at once on a cell map.

The cells that all of a tile's moves enter at one step are a tile too, so the moves are checked by one AND for each
cell of their length.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from zugwerk.games.kernels import inline, kernel
from zugwerk.games.race.solver import wave
from zugwerk.games.race.solver.tiles import ROWS, Tile, Words, repeat, store
from zugwerk.games.race.solver.wave import ARRIVALS, BANDS, COLUMNS, HIGHEST, MARGIN, TOP_X, TOP_Y, tile_at


class Cells(NamedTuple):
    """Three bit planes. `bits[y, x]` is a cell's checkpoint, as a stage has it, and `rows` is room for a tile."""

    road: Words
    goals: Words
    checkpoints: Words
    bits: NDArray[np.int16]
    squeeze: bool
    rows: Words


@inline
def _sweep(cells: Cells, clear: Tile, x: int, y: int, vx: int, vy: int, marks: bool) -> tuple[Tile, Tile, Tile]:
    """The moves that stay on the road and, with `marks`, those that enter a goal or a checkpoint before any wall."""
    end, lead = (x + vx, y + vy), abs(vy) - abs(vx)
    clear, finished, collecting = clear & tile_at(cells.road, x, y), repeat(0), repeat(0)
    while (x, y) != end and clear:
        dx, dy, lead = wave.next_cell(lead, vx, vy)
        if dx and dy and not cells.squeeze:
            clear = clear & (tile_at(cells.road, x + dx, y) | tile_at(cells.road, x, y + dy))
        x, y = x + dx, y + dy
        clear = clear & tile_at(cells.road, x, y)
        if marks:
            finished = finished | clear & tile_at(cells.goals, x, y)
            collecting = collecting | clear & tile_at(cells.checkpoints, x, y)
    return clear, finished, collecting


@inline
def _has(plane: Words, x: int, y: int) -> bool:
    return bool(plane[MARGIN + x, MARGIN + y] & 1)


@inline
def _collected(cells: Cells, x: int, y: int, vx: int, vy: int, finishing: bool) -> int:
    """The checkpoints that one move collects. If it is `finishing`, those before the last goal cell that it reaches."""
    end, lead, collected, at_goal = (x + vx, y + vy), abs(vy) - abs(vx), 0, 0
    while (x, y) != end:
        dx, dy, lead = wave.next_cell(lead, vx, vy)
        squeezed = not (cells.squeeze or _has(cells.road, x + dx, y) or _has(cells.road, x, y + dy))
        x, y = x + dx, y + dy
        if squeezed or not _has(cells.road, x, y):
            break
        collected |= cells.bits[y, x]
        if _has(cells.goals, x, y):
            at_goal = collected
    return at_goal if finishing else collected


@inline
def _drive(memory: Words, cells: Cells, tried: Tile, move: tuple[int, int, int, int, int], finishing: bool) -> None:
    """Record the moves that do what is wanted, under each stage from which they lead to that of `move`."""
    stage, vx, vy, left, top = move
    clear, finished, collecting = _sweep(cells, tried, left, top, vx, vy, finishing or memory[HIGHEST] != 0)
    moves = finished if finishing else clear
    if moves & ~collecting:
        wave.record_moves(memory, stage, vx, vy, left, top, moves & ~collecting)
    if moves & collecting:
        store(cells.rows, 0, moves & collecting)
        for row in range(ROWS):
            for column in range(64 if cells.rows[row] else 0):
                if (cells.rows[row] >> column) & 1:
                    collected = fresh = _collected(cells, left + column, top + row, vx, vy, finishing)
                    # The car may have had any part of what it collects already.
                    while (collected & ~stage) == 0:
                        wave.record_move(memory, stage ^ fresh, vx, vy, left + column, top + row)
                        if fresh == 0:
                            break
                        fresh = (fresh - 1) & collected


@kernel
def seed(memory: Words, cells: Cells, goals_before: NDArray[np.int32]) -> None:
    """Record the moves that finish. `goals_before[y, x]` counts the goal cells above row y and left of column x."""
    height, width = cells.bits.shape
    for top in range(0, ROWS * memory[BANDS], ROWS):
        for left in range(0, 64 * memory[COLUMNS], 64):
            for vy in range(-memory[TOP_Y], memory[TOP_Y] + 1):
                upper = goals_before[max(top + min(vy, 0), 0)]
                lower = goals_before[min(top + ROWS + max(vy, 0), height)]
                for vx in range(-memory[TOP_X], memory[TOP_X] + 1):
                    first, beyond = max(left + min(vx, 0), 0), min(left + 64 + max(vx, 0), width)
                    if lower[beyond] - lower[first] > upper[beyond] - upper[first]:
                        _drive(memory, cells, repeat(-1), (memory[HIGHEST], vx, vy, left, top), True)


@kernel
def drive(memory: Words, cells: Cells) -> None:
    """Record the moves of the next layer."""
    while memory[ARRIVALS] or wave.steer(memory, None):
        arrivals, move = wave.take_arrivals(memory)
        if arrivals:
            _drive(memory, cells, arrivals, move, False)
