"""The kernels of the search: a wave that runs backwards from the finish, one move a layer.

A *move* is a point, the velocity driven from it, and the car's stage. Layer n holds the moves with which a car can
finish in n. The sheet is cut into tiles, and one operation treats all of a tile's moves at one velocity. Each layer
takes three steps:

1. `steer` finds the velocities with which a car may arrive where the last layer's moves begin. It keeps the arrivals
   that are new, and for which the `bounds` leave enough moves. The first layer comes from `seed` instead.
2. `cell_kernels.drive` or `drawn_kernels.drive` keeps those that stay on the track, and records them as moves at the
   points that they come from.
3. `close_layer` files these moves for `depth_of`.
"""

from zugwerk.games.kernels import inline, kernel
from zugwerk.games.race.solver import bounds, layout
from zugwerk.games.race.solver.layout import (
    ARRIVALS,
    BANDS,
    BATCHES,
    COLUMNS,
    DEPTH,
    LIMIT,
    MOVES,
    ROWS,
    SCRATCH,
    SPARE,
    STEP_SIZE,
    STEPS,
    TOP_X,
    TOP_Y,
    VISIT,
    WAITING,
)
from zugwerk.games.race.solver.sheet import (
    ALIGNMENT,
    NEXT,
    Segment,
    add,
    allocate,
    has,
    length,
    pop,
    push,
    reserve,
    tile_at,
)
from zugwerk.games.race.solver.tiles import Block, Tile, Words, load, repeat, store, words

# Each stage and tile has a record: its moves to steer, and for each vy the address of its slots by vx.
TO_STEER, SLOTS = range(NEXT + 1, 3)
# A slot is one tile at one stage and velocity. It has its batch of moves, its newest entry, and the arrivals that were
# tried. Once it is `SWEPT`, those include all that come through a wall.
BATCH, NEWEST, SWEPT, TRIED = range(4)
# A batch gathers a tile's worth of moves, with the corner that they start from. It is used over and over.
SLOT, STAGE, VX, VY, LEFT, TOP = range(NEXT + 1, 7)
BITS = 2 * ALIGNMENT
# An entry keeps a slot's moves in one layer. Its label is the depth, then a bit for each row that is not left out.
OLDER, LABEL, KEPT_ROWS = range(3)
# A layer that is too wide keeps this share of the width, so that it takes a few layers to grow back.
THINNING = 16


@kernel
def begin(block: Block) -> None:
    """Start a wave, in the memory from `USED` on."""
    memory = words(block)
    for field in (DEPTH, layout.THINNED, layout.WORK, WAITING, SPARE, MOVES, BATCHES, ARRIVALS, layout.SEEDED):
        memory[field] = 0
    stages = memory[layout.HIGHEST] - memory[layout.LOWEST] + 1
    memory[layout.TILES] = allocate(memory, stages * memory[BANDS] * memory[COLUMNS])
    memory[layout.GATHERED] = allocate(memory, (2 * memory[TOP_X] + 1) * (2 * memory[TOP_Y] + 1))


@inline
def _tile_of(memory: Words, stage: int, x: int, y: int) -> int:
    """Where the address of a tile's record is."""
    band = (stage - memory[layout.LOWEST]) * memory[BANDS] + y // ROWS
    return memory[layout.TILES] + band * memory[COLUMNS] + (x >> 6)


@inline
def _made(memory: Words, holder: int, size: int) -> int:
    """The address that `holder` has, of a record that is made when first asked for."""
    if memory[holder] == 0:
        memory[holder] = allocate(memory, size)
    return memory[holder]


@inline
def _slot_of(memory: Words, stage: int, vx: int, vy: int, x: int, y: int) -> int:
    tile = _made(memory, _tile_of(memory, stage, x, y), SLOTS + 2 * memory[TOP_Y] + 1)
    slots = _made(memory, tile + SLOTS + vy + memory[TOP_Y], 2 * memory[TOP_X] + 1)
    return _made(memory, slots + vx + memory[TOP_X], TRIED + ROWS)


@inline
def _new_batch(memory: Words, kind: int, stage: int, move: Segment, moves: Tile) -> int:
    batch = pop(memory, SPARE) if memory[SPARE] else allocate(memory, BITS + ROWS)
    push(memory, kind, batch)
    memory[batch + STAGE] = stage
    memory[batch + LEFT], memory[batch + TOP], memory[batch + VX], memory[batch + VY] = move
    store(memory, batch + BITS, moves)
    return batch


@inline
def take_arrivals(memory: Words) -> tuple[Tile, int, Segment, int]:
    """A batch to drive: its moves, the stage that they lead to, the move from its corner, and any slot of theirs."""
    batch = pop(memory, ARRIVALS)
    push(memory, SPARE, batch)
    memory[layout.WORK] += 1
    move = memory[batch + LEFT], memory[batch + TOP], memory[batch + VX], memory[batch + VY]
    return load(memory, batch + BITS), memory[batch + STAGE], move, memory[batch + SLOT]


@inline
def _bits_of(memory: Words, stage: int, vx: int, vy: int, x: int, y: int) -> int:
    """The address of the tile that gathers this layer's moves around a point."""
    slot = _slot_of(memory, stage, vx, vy, x, y)
    if memory[slot + BATCH] == 0:
        batch = memory[slot + BATCH] = _new_batch(memory, MOVES, stage, (x & -64, y & -ROWS, vx, vy), repeat(0))
        memory[batch + SLOT], memory[BATCHES] = slot, memory[BATCHES] + 1
    return memory[slot + BATCH] + BITS


@inline
def record_move(memory: Words, stage: int, move: Segment) -> None:
    x, y, vx, vy = move
    memory[_bits_of(memory, stage, vx, vy, x, y) + y % ROWS] |= 1 << (x & 63)


@inline
def record_moves(memory: Words, stage: int, move: Segment, moves: Tile) -> None:
    """Record a tile's worth of moves, given the one from its corner. They fall into up to four tiles."""
    left, top, vx, vy = move
    # With zeros above and below it, a tile is moved up or down by reading it from another row on.
    store(memory, SCRATCH + ROWS, moves)
    for below in range(2):
        rows = load(memory, SCRATCH + ROWS * (below + 1) - top % ROWS)
        for beside in range(2):
            part = rows >> 1 >> (63 - (left & 63)) if beside else rows << (left & 63)
            if part:
                add(memory, _bits_of(memory, stage, vx, vy, left + 64 * beside, top + ROWS * below), part)


@inline
def _in_time(memory: Words, points: Tile, place: tuple[int, int, int], vx: int, vy: int, moves: int, by: int) -> Tile:
    """The points that a car may get to in `moves`, with a velocity that is within `by` of the given one."""
    axis = memory[layout.AXES]
    while axis:
        speed, reached = bounds.along(memory, axis, vx, vy), repeat(0)
        for near in range(speed - by, speed + by + 1):
            reached = reached | load(memory, bounds.within(memory, axis, near, place, moves))
        points, axis = points & reached, memory[axis + NEXT]
    return points


@inline
def _goals_near(memory: Words, left: int, top: int) -> tuple[int, int, int, int]:
    """The box around the goal cells that are within a move of a tile. With none, it is inside out."""
    first, upper, last, lower = memory[layout.WIDTH], memory[layout.HEIGHT], -1, -1
    for column in range((left - memory[TOP_X]) >> 6, ((left + 63 + memory[TOP_X]) >> 6) + 1):
        goals = 0
        for y in range(top - memory[TOP_Y], top + ROWS + memory[TOP_Y]):
            row = memory[memory[layout.GOALS] + column * memory[layout.PITCH] + y]
            if row:
                goals, upper, lower = goals | row, min(upper, y), max(lower, y)
        for x in range(64 * column, 64 * column + 64 * (goals != 0)):
            if goals >> (x & 63) & 1:
                first, last = min(first, x), max(last, x)
    return first, upper, last, lower


@kernel
def seed(block: Block) -> bool:
    """Offer the moves of one more tile that may finish. False if no tile is left.

    On a drawn track they are the moves that end in the tile. On a cell map they begin there, since they may end
    anywhere, even off the map.
    """
    memory = words(block)
    ending, top_x, top_y = memory[layout.LINES] != 0, memory[TOP_X], memory[TOP_Y]
    # Before its last move, a car on a cell map may lack any of the checkpoints.
    sign, stage, moves = (-1, memory[layout.HIGHEST], memory[LIMIT]) if ending else (1, 0, memory[LIMIT] - 1)
    while memory[ARRIVALS] == 0 and memory[layout.SEEDED] < memory[BANDS] * memory[COLUMNS]:
        band, column = divmod(memory[layout.SEEDED], memory[COLUMNS])
        memory[layout.SEEDED], memory[VISIT] = memory[layout.SEEDED] + 1, memory[VISIT] + 1
        left, top = 64 * column, ROWS * band
        first, upper, last, lower = _goals_near(memory, left, top)
        road = tile_at(memory, layout.ROAD, left, top)
        if first > last or not road:
            continue
        for dy in range(upper - top - ROWS + 1 if upper >= top + ROWS else -top_y, top_y + 1):
            for dx in range(first - left - 63 if first > left + 63 else -top_x, top_x + 1):
                if left + min(dx, 0) <= last and top + min(dy, 0) <= lower:
                    vx, vy = sign * dx, sign * dy
                    points = _in_time(memory, road, (stage, column, band), vx, vy, moves, 1 - ending)
                    if points:
                        move = left - vx * ending, top - vy * ending, vx, vy
                        _new_batch(memory, ARRIVALS, memory[layout.HIGHEST], move, points)
    return memory[ARRIVALS] != 0


@inline
def _gathered(memory: Words, vx: int, vy: int) -> int:
    return memory[layout.GATHERED] + (vy + memory[TOP_Y]) * (2 * memory[TOP_X] + 1) + vx + memory[TOP_X]


@inline
def _gather(memory: Words, batch: int) -> None:
    """Add the arrivals that can be steered into a batch of moves."""
    stage, left, top = memory[batch + STAGE], memory[batch + LEFT], memory[batch + TOP]
    moves = load(memory, batch + BITS)
    off_oil = moves & ~tile_at(memory, layout.OIL, left, top) if memory[layout.OIL] else moves
    for step in range(memory[STEPS], memory[STEPS] + length(memory, STEPS), STEP_SIZE):
        vx, vy = memory[batch + VX] - memory[step], memory[batch + VY] - memory[step + 1]
        if abs(vx) <= memory[TOP_X] and abs(vy) <= memory[TOP_Y]:
            arrivals = moves if memory[step + 2] or (vx == 0 and vy == 0) else off_oil
            holder = _gathered(memory, vx, vy)
            if memory[holder]:
                add(memory, memory[holder] + BITS, arrivals)
            else:
                memory[holder] = _new_batch(memory, ARRIVALS, stage, (left - vx, top - vy, vx, vy), arrivals)


@kernel
def steer(block: Block) -> bool:
    """Turn the last layer's moves in one more tile into arrivals. False if no tile is left.

    Going tile by tile, the arrivals are still in the processor's cache when they are driven.
    """
    memory = words(block)
    while memory[ARRIVALS] == 0 and memory[WAITING]:
        tile = pop(memory, WAITING)
        first = memory[tile + TO_STEER]
        stage, left, top = memory[first + STAGE], memory[first + LEFT], memory[first + TOP]
        while memory[tile + TO_STEER]:
            batch = pop(memory, tile + TO_STEER)
            _gather(memory, batch)
            push(memory, SPARE, batch)
        onward, memory[ARRIVALS], memory[VISIT] = memory[ARRIVALS], 0, memory[VISIT] + 1
        while onward:
            batch = onward
            onward, vx, vy = memory[batch + NEXT], memory[batch + VX], memory[batch + VY]
            memory[_gathered(memory, vx, vy)] = 0
            place, moves = (stage, left >> 6, top // ROWS), memory[LIMIT] - memory[DEPTH]
            new = _in_time(memory, load(memory, batch + BITS), place, vx, vy, moves, 0)
            if new:
                slot = memory[batch + SLOT] = _slot_of(memory, stage, vx, vy, left, top)
                new = new & ~load(memory, slot + TRIED)
                add(memory, slot + TRIED, new)
                store(memory, batch + BITS, new)
            push(memory, ARRIVALS if new else SPARE, batch)
    return memory[ARRIVALS] != 0


@inline
def has_arrivals(block: Block) -> bool:
    """Whether there is more to drive in this layer."""
    memory = words(block)
    return memory[ARRIVALS] != 0 or (steer(block) if memory[DEPTH] else seed(block))


@inline
def _file(memory: Words, batch: int) -> None:
    slot, entry = memory[batch + SLOT], reserve(memory, KEPT_ROWS + ROWS)
    label, end = memory[DEPTH] << ROWS, entry + KEPT_ROWS
    for row in range(ROWS):
        word = memory[end] = memory[batch + BITS + row]
        label, end = label | (word != 0) << row, end + (word != 0)
    memory[entry + OLDER], memory[entry + LABEL] = memory[slot + NEWEST], label
    memory[slot + NEWEST], memory[layout.USED] = entry, end


@kernel
def close_layer(block: Block) -> None:
    """File the moves that were recorded as the next layer, and sort them by tile. Too many are thinned out evenly."""
    memory = words(block)
    batches, too_wide = memory[BATCHES], memory[layout.TOO_WIDE]
    stride = THINNING * batches // too_wide if 0 < too_wide < batches else 1
    memory[DEPTH], memory[BATCHES] = memory[DEPTH] + 1, 0
    memory[layout.THINNED] |= stride > 1
    for number in range(batches):
        batch = pop(memory, MOVES)
        memory[memory[batch + SLOT] + BATCH] = 0
        if stride > 1 and number % stride:
            push(memory, SPARE, batch)
            continue
        _file(memory, batch)
        tile = memory[_tile_of(memory, memory[batch + STAGE], memory[batch + LEFT], memory[batch + TOP])]
        if memory[tile + TO_STEER] == 0:
            push(memory, WAITING, tile)
        push(memory, tile + TO_STEER, batch)


@kernel
def depth_of(block: Block, stage: int, vx: int, vy: int, x: int, y: int) -> int:
    """The first layer that holds a move; 0 if none does so far."""
    memory = words(block)
    if abs(vx) > memory[TOP_X] or abs(vy) > memory[TOP_Y] or stage < memory[layout.LOWEST]:
        return 0
    tile = memory[_tile_of(memory, stage, x, y)]
    slots = memory[tile + SLOTS + vy + memory[TOP_Y]] if tile else 0
    slot = memory[slots + vx + memory[TOP_X]] if slots else 0
    entry, depth = memory[slot + NEWEST] if slot else 0, 0
    while entry:
        label, kept = memory[entry + LABEL], entry + KEPT_ROWS
        for row in range(y % ROWS):
            kept += (label >> row) & 1
        if (label >> y % ROWS) & 1 and (memory[kept] >> (x & 63)) & 1:
            depth = label >> ROWS
        entry = memory[entry + OLDER]
    return depth


@kernel
def first_found(block: Block) -> int:
    """The number of the first of the `CARS` that has a move in any layer, or -1."""
    memory = words(block)
    for number in range(length(memory, layout.CARS) // layout.CAR_SIZE):
        car = memory[layout.CARS] + number * layout.CAR_SIZE
        x, y, vx, vy, stage = memory[car], memory[car + 1], memory[car + 2], memory[car + 3], memory[car + 4]
        slips = memory[layout.OIL] != 0 and (vx != 0 or vy != 0) and has(memory, memory[layout.OIL], x, y)
        for step in range(memory[STEPS], memory[STEPS] + length(memory, STEPS), STEP_SIZE):
            ux, uy = vx + memory[step], vy + memory[step + 1]
            if (memory[step + 2] or not slips) and depth_of(block, stage, ux, uy, x, y):
                return number
    return -1
