"""Driving a tile's worth of moves at once on a cell map.

The cells that all of a tile's moves enter at one step are a tile too, so the moves are checked by one AND for each
cell of their length.
"""

from zugwerk.games.kernels import inline, kernel
from zugwerk.games.race.solver import wave
from zugwerk.games.race.solver.layout import (
    BATCHES,
    CHECKPOINTS,
    DEPTH,
    DOUBTFUL,
    GOALS,
    HIGHEST,
    PLANE_SIZE,
    ROAD,
    ROWS,
    SQUEEZE,
)
from zugwerk.games.race.solver.sheet import Segment, add, has, next_cell, tile_at
from zugwerk.games.race.solver.tiles import Block, Tile, Words, repeat, store, words


@inline
def _sweep(memory: Words, clear: Tile, move: Segment, finishing: bool) -> tuple[Tile, Tile]:
    """The moves that stay on the road or, if `finishing`, enter a goal first; and those that enter a checkpoint."""
    x, y, vx, vy = move
    end, lead = (x + vx, y + vy), abs(vy) - abs(vx)
    clear, finished, collecting = clear & tile_at(memory, ROAD, x, y), repeat(0), repeat(0)
    while (x, y) != end and clear:
        dx, dy, lead = next_cell(lead, vx, vy)
        if dx and dy and not memory[SQUEEZE]:
            clear = clear & (tile_at(memory, ROAD, x + dx, y) | tile_at(memory, ROAD, x, y + dy))
        x, y = x + dx, y + dy
        clear = clear & tile_at(memory, ROAD, x, y)
        if finishing:
            finished = finished | clear & tile_at(memory, GOALS, x, y)
        if memory[HIGHEST]:
            collecting = collecting | clear & tile_at(memory, CHECKPOINTS, x, y)
    return finished if finishing else clear, collecting


@inline
def _clear_of_walls(memory: Words, arrivals: Tile, move: Segment, slot: int) -> Tile:
    """A slot has arrivals in several layers. All that it can ever have are swept with its first."""
    if memory[slot + wave.SWEPT]:
        return arrivals
    clear, _ = _sweep(memory, repeat(-1), move, False)
    memory[slot + wave.SWEPT] = 1
    add(memory, slot + wave.TRIED, ~clear)
    return arrivals & clear


@inline
def _collected(memory: Words, move: Segment, finishing: bool) -> int:
    """The checkpoints that one move collects. If it is `finishing`, those before the last goal cell that it reaches."""
    (x, y, vx, vy), road = move, memory[ROAD]
    end, lead, collected, at_goal = (x + vx, y + vy), abs(vy) - abs(vx), 0, 0
    while (x, y) != end:
        dx, dy, lead = next_cell(lead, vx, vy)
        squeezed = not (memory[SQUEEZE] or has(memory, road, x + dx, y) or has(memory, road, x, y + dy))
        x, y = x + dx, y + dy
        if squeezed or not has(memory, road, x, y):
            break
        if has(memory, memory[CHECKPOINTS], x, y):
            bit = 0
            while not has(memory, memory[CHECKPOINTS] + (bit + 1) * memory[PLANE_SIZE], x, y):
                bit += 1
            collected |= 1 << bit
        if has(memory, memory[GOALS], x, y):
            at_goal = collected
    return at_goal if finishing else collected


@inline
def _record_collecting(memory: Words, stage: int, move: Segment, finishing: bool) -> None:
    """Record a move under each stage from which it leads to `stage`: the car may have any part of what it collects."""
    collected = fresh = _collected(memory, move, finishing)
    while (collected & ~stage) == 0:
        wave.record_move(memory, stage ^ fresh, move)
        if fresh == 0:
            break
        fresh = (fresh - 1) & collected


@kernel
def drive(block: Block, enough: int) -> None:
    """Record the moves of the next layer, or stop at `enough` batches."""
    memory = words(block)
    finishing = memory[DEPTH] == 0
    while memory[BATCHES] < enough and wave.has_arrivals(block):
        moves, stage, move, slot = wave.take_arrivals(memory)
        if finishing or memory[HIGHEST]:
            moves, collecting = _sweep(memory, moves, move, finishing)
        else:
            moves, collecting = _clear_of_walls(memory, moves, move, slot), repeat(0)
        if moves & ~collecting:
            wave.record_moves(memory, stage, move, moves & ~collecting)
        if moves & collecting:
            store(memory, DOUBTFUL, moves & collecting)
            for row in range(ROWS):
                for column in range(64 if memory[DOUBTFUL + row] else 0):
                    if (memory[DOUBTFUL + row] >> column) & 1:
                        one = move[0] + column, move[1] + row, move[2], move[3]
                        _record_collecting(memory, stage, one, finishing)
