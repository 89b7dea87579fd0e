"""Driving a tile's worth of moves at once on a cell map.

In a bit plane, the word at [x, y] holds the 64 cells of row y from column x on. So the cells that all of a tile's moves
enter at one step are `ROWS` words in a row, and a move is checked by one AND for each cell of its length.
"""

from zugwerk.games.race.solver.wave import (
    BAND,
    BANDS,
    COLUMN,
    COLUMNS,
    DEPTH,
    HIGHEST,
    MARGIN,
    ROWS,
    STAGE,
    TOP_X,
    TOP_Y,
    VX,
    VY,
    Words,
    kernel,
    record_move,
    record_moves,
    take_pending,
)

ROAD, GOAL, CHECKPOINT = range(3)
CLEAR, FINISHED, COLLECTING = range(3)


@kernel
def _sweep(planes: Words, squeeze: bool, left: int, top: int, vx: int, vy: int, marks: bool, rows: Words) -> None:
    """Thin `rows[CLEAR]` to the moves that stay on the road. With `marks`, note what they enter on the way."""
    x, y, dx, dy = left + MARGIN, top + MARGIN, 1 if vx > 0 else -1, 1 if vy > 0 else -1
    lead, remaining, clear = abs(vy) - abs(vx), abs(vx) + abs(vy), rows[CLEAR]
    road, anything = planes[ROAD, x, y:], 0
    for row in range(len(clear)):
        clear[row] &= road[row]
        anything |= clear[row]
        rows[FINISHED, row] = rows[COLLECTING, row] = 0
    while remaining and anything:
        sideways, downwards = lead <= 0, lead >= 0
        if sideways and downwards and not squeeze:
            beside, below = planes[ROAD, x + dx, y:], planes[ROAD, x, y + dy :]
            for row in range(len(clear)):
                clear[row] &= beside[row] | below[row]
        if sideways:
            x, lead, remaining = x + dx, lead + 2 * abs(vy), remaining - 1
        if downwards:
            y, lead, remaining = y + dy, lead - 2 * abs(vx), remaining - 1
        road = planes[ROAD, x, y:]
        for row in range(len(clear)):
            clear[row] &= road[row]
        if marks:
            goal, checkpoint = planes[GOAL, x, y:], planes[CHECKPOINT, x, y:]
            for row in range(len(clear)):
                rows[FINISHED, row] |= clear[row] & goal[row]
                rows[COLLECTING, row] |= clear[row] & checkpoint[row]


@kernel
def _collected(planes: Words, bits: Words, squeeze: bool, x: int, y: int, vx: int, vy: int) -> tuple[int, int]:
    """The checkpoints that one move collects: in all, and before the last goal cell that it reaches."""
    x, y, dx, dy = x + MARGIN, y + MARGIN, 1 if vx > 0 else -1, 1 if vy > 0 else -1
    lead, remaining, collected, at_goal = abs(vy) - abs(vx), abs(vx) + abs(vy), 0, 0
    while remaining:
        sideways, downwards = lead <= 0, lead >= 0
        if sideways and downwards and not (squeeze or (planes[ROAD, x + dx, y] | planes[ROAD, x, y + dy]) & 1):
            break
        if sideways:
            x, lead, remaining = x + dx, lead + 2 * abs(vy), remaining - 1
        if downwards:
            y, lead, remaining = y + dy, lead - 2 * abs(vx), remaining - 1
        if not planes[ROAD, x, y] & 1:
            break
        collected |= bits[y - MARGIN, x - MARGIN]
        if planes[GOAL, x, y] & 1:
            at_goal = collected
    return collected, at_goal


@kernel
def _record(
    memory: Words,
    planes: Words,
    bits: Words,
    squeeze: bool,
    move: tuple[int, int, int, int, int],
    rows: Words,
) -> None:
    """Record the moves that were swept, under each stage from which they lead to that of `move`."""
    kind = FINISHED if memory[DEPTH] == 1 else CLEAR
    stage, vx, vy, left, top = move
    for row in range(ROWS if memory[HIGHEST] else 0):
        collecting = rows[kind, row] & rows[COLLECTING, row]
        rows[kind, row] ^= collecting
        for column in range(64 if collecting else 0):
            if (collecting >> column) & 1:
                in_all, at_goal = _collected(planes, bits, squeeze, left + column, top + row, vx, vy)
                collected = fresh = at_goal if kind == FINISHED else in_all
                # The car may have had any part of what it collects already.
                while (collected & ~stage) == 0:
                    record_move(memory, stage ^ fresh, vx, vy, left + column, top + row)
                    if fresh == 0:
                        break
                    fresh = (fresh - 1) & collected
    record_moves(memory, stage, vx, vy, left, top, rows[kind])


@kernel
def seed(memory: Words, planes: Words, bits: Words, squeeze: bool, rows: Words, goals_before: Words) -> None:
    """Make the first layer. `goals_before[x, y]` counts the goal cells left of column x and above row y."""
    for band in range(memory[BANDS]):
        for column in range(memory[COLUMNS]):
            left, top = 64 * column, ROWS * band
            for vy in range(-memory[TOP_Y], memory[TOP_Y] + 1):
                upper, lower = goals_before[MARGIN + top + min(vy, 0)], goals_before[MARGIN + top + ROWS + max(vy, 0)]
                for vx in range(-memory[TOP_X], memory[TOP_X] + 1):
                    first, beyond = MARGIN + left + min(vx, 0), MARGIN + left + 64 + max(vx, 0)
                    if lower[beyond] - lower[first] > upper[beyond] - upper[first]:
                        for row in range(ROWS):
                            rows[CLEAR, row] = -1
                        _sweep(planes, squeeze, left, top, vx, vy, memory[DEPTH] == 1, rows)
                        _record(memory, planes, bits, squeeze, (memory[HIGHEST], vx, vy, left, top), rows)


@kernel
def drive(memory: Words, planes: Words, bits: Words, squeeze: bool, rows: Words) -> None:
    """Record the moves that lead to the pending arrivals. `bits` has each cell's checkpoint, as a stage has it."""
    while True:
        slot = take_pending(memory, rows[CLEAR])
        if slot == 0:
            return
        vx, vy = memory[slot + VX], memory[slot + VY]
        left, top = 64 * memory[slot + COLUMN] - vx, ROWS * memory[slot + BAND] - vy
        _sweep(planes, squeeze, left, top, vx, vy, memory[HIGHEST] != 0, rows)
        _record(memory, planes, bits, squeeze, (memory[slot + STAGE], vx, vy, left, top), rows)
