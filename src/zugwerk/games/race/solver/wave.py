"""The kernels of the search: a wave that runs backwards from the finish, one move a layer.

A *move* is a point, the velocity driven from it, and the car's stage. Layer n holds the moves with which a car can
finish in n. The sheet is cut into tiles, and one operation treats all of a tile's moves at one velocity. Each layer
takes three steps:

1. `steer` finds the velocities with which a car may arrive where the last layer's moves begin.
2. `cell_kernels.drive` or `drawn_kernels.drive` takes the arrivals that are new, keeps those that stay on the track,
   and records them as moves at the points that they come from.
3. `close_layer` files these moves for `depth_of`.

All of it lives in one array of words, `memory`, which is handed out from the front and so makes the limit exact.
"""

from zugwerk.games.kernels import inline, kernel
from zugwerk.games.race.solver.tiles import ROWS, Tile, Words, load, repeat, store

# Bit planes of the track have this margin, which is wider than a tile plus the fastest move.
MARGIN = 128

# The two lists of batches. These index the head of `memory`, for a list's first batch, and a slot, for its own.
MOVES, ARRIVALS = range(2)
# The rest of the head. `DRY` and `OILY` say how many components of the velocity a move may change.
SPARE, WAITING, USED, DEPTH, TOP_X, TOP_Y, COLUMNS, BANDS, LOWEST, HIGHEST, DRY, OILY, SCRATCH = range(2, 15)
HEAD = SCRATCH + 3 * ROWS
# Then comes the address of a record for each stage and tile: its moves to steer, and its slots by velocity.
NEXT, TO_STEER, SLOTS = range(3)
# A slot is one tile at one stage and velocity. It has its newest entry, and the arrivals that were ever tried.
NEWEST, TRIED = range(2, 4)
SLOT_SIZE = TRIED + ROWS
# A batch gathers a slot's moves, by where they begin, or its arrivals, by where they end. It is used over and over.
SLOT, STAGE, VX, VY, COLUMN, BAND, BITS = range(NEXT + 1, 8)
BATCH_SIZE = BITS + ROWS
# An entry keeps a slot's moves in one layer. Its label is the depth, then a bit for each row that is not left out.
OLDER, LABEL, KEPT_ROWS = range(3)


@inline
def tile_at(plane: Words, x: int, y: int) -> Tile:
    """The tile of a bit plane whose corner is at any point. The plane's word at [x, y] has 64 points of a row."""
    return load(plane, (MARGIN + x) * plane.shape[1] + MARGIN + y)


@inline
def next_cell(lead: int, vx: int, vy: int) -> tuple[int, int, int]:
    """The way into the next cell of a move. `lead` says whether the next column or the next row comes first."""
    dx, dy = (1 if vx > 0 else -1) * (lead <= 0), (1 if vy > 0 else -1) * (lead >= 0)
    return dx, dy, lead + 2 * (abs(dx * vy) - abs(dy * vx))


@inline
def _allocate(memory: Words, size: int) -> int:
    address: int = memory[USED]
    if address + size > len(memory):
        raise MemoryError
    memory[USED] = address + size
    return address


@inline
def _push(memory: Words, first: int, item: int) -> None:
    memory[item + NEXT], memory[first] = memory[first], item


@inline
def _pop(memory: Words, first: int) -> int:
    item: int = memory[first]
    memory[first] = memory[item + NEXT]
    return item


@inline
def _index_of(memory: Words, stage: int, column: int, band: int) -> int:
    return int(HEAD + ((stage - memory[LOWEST]) * memory[BANDS] + band) * memory[COLUMNS] + column)


@inline
def _velocity_offset(memory: Words, vx: int, vy: int) -> int:
    return int(SLOTS + (vy + memory[TOP_Y]) * (2 * memory[TOP_X] + 1) + vx + memory[TOP_X])


@inline
def _slot_of(memory: Words, stage: int, vx: int, vy: int, column: int, band: int) -> int:
    """The address of a slot, which is made when first asked for."""
    index = _index_of(memory, stage, column, band)
    if memory[index] == 0:
        memory[index] = _allocate(memory, _velocity_offset(memory, memory[TOP_X], memory[TOP_Y]) + 1)
    cell = memory[index] + _velocity_offset(memory, vx, vy)
    if memory[cell] == 0:
        memory[cell] = _allocate(memory, SLOT_SIZE)
    return int(memory[cell])


@inline
def bits_of(memory: Words, kind: int, stage: int, vx: int, vy: int, column: int, band: int) -> int:
    """The address of the tile that gathers a slot's `MOVES` or `ARRIVALS` in this pass."""
    slot = _slot_of(memory, stage, vx, vy, column, band)
    if memory[slot + kind] == 0:
        batch = memory[slot + kind] = _pop(memory, SPARE) if memory[SPARE] else _allocate(memory, BATCH_SIZE)
        _push(memory, kind, batch)
        memory[batch + SLOT], memory[batch + STAGE], memory[batch + VX], memory[batch + VY] = slot, stage, vx, vy
        memory[batch + COLUMN], memory[batch + BAND] = column, band
        store(memory, batch + BITS, repeat(0))
    return int(memory[slot + kind] + BITS)


@inline
def add(memory: Words, address: int, tile: Tile) -> None:
    store(memory, address, load(memory, address) | tile)


@inline
def _take(memory: Words, kind: int) -> int:
    batch = _pop(memory, kind)
    memory[memory[batch + SLOT] + kind] = 0
    return batch


@inline
def take_arrivals(memory: Words) -> tuple[Tile, tuple[int, int, int, int, int]]:
    """One slot's arrivals that were not tried before, with their stage and velocity and the corner they come from."""
    batch = _take(memory, ARRIVALS)
    tried, vx, vy = memory[batch + SLOT] + TRIED, memory[batch + VX], memory[batch + VY]
    new = load(memory, batch + BITS) & ~load(memory, tried)
    add(memory, tried, new)
    _push(memory, SPARE, batch)
    return new, (memory[batch + STAGE], vx, vy, 64 * memory[batch + COLUMN] - vx, ROWS * memory[batch + BAND] - vy)


@inline
def record_move(memory: Words, stage: int, vx: int, vy: int, x: int, y: int) -> None:
    memory[bits_of(memory, MOVES, stage, vx, vy, x >> 6, y // ROWS) + y % ROWS] |= 1 << (x & 63)


@inline
def record_moves(memory: Words, stage: int, vx: int, vy: int, left: int, top: int, moves: Tile) -> None:
    """Record a tile's worth of moves whose corner is at (`left`, `top`). They fall into up to four tiles."""
    # With zeros above and below it, a tile is moved up or down by reading it from another row on.
    store(memory, SCRATCH + ROWS, moves)
    for below in range(2):
        rows = load(memory, SCRATCH + ROWS * (below + 1) - top % ROWS)
        for beside in range(2):
            part = rows >> 1 >> (63 - (left & 63)) if beside else rows << (left & 63)
            if part:
                add(memory, bits_of(memory, MOVES, stage, vx, vy, (left >> 6) + beside, top // ROWS + below), part)


@inline
def _file(memory: Words, batch: int) -> None:
    slot, entry = memory[batch + SLOT], _allocate(memory, KEPT_ROWS + ROWS)
    label, end = memory[DEPTH] << ROWS, entry + KEPT_ROWS
    for row in range(ROWS):
        word = memory[end] = memory[batch + BITS + row]
        label, end = label | (word != 0) << row, end + (word != 0)
    memory[entry + OLDER], memory[entry + LABEL] = memory[slot + NEWEST], label
    memory[slot + NEWEST], memory[USED] = entry, end


@kernel
def close_layer(memory: Words, soonest_x: Words, soonest_y: Words, limit: int) -> None:
    """File the moves that were recorded as the next layer, and sort them by tile.

    A move is dropped if, by the lower bounds `soonest_x` and `soonest_y` on the moves before it, no race through it is
    over within `limit`.
    """
    memory[DEPTH] += 1
    while memory[MOVES]:
        batch = _take(memory, MOVES)
        column, band, vx, vy = memory[batch + COLUMN], memory[batch + BAND], memory[batch + VX], memory[batch + VY]
        if memory[DEPTH] + max(soonest_x[column, vx + memory[TOP_X]], soonest_y[band, vy + memory[TOP_Y]]) > limit:
            _push(memory, SPARE, batch)
        else:
            _file(memory, batch)
            tile = memory[_index_of(memory, memory[batch + STAGE], column, band)]
            if memory[tile + TO_STEER] == 0:
                _push(memory, WAITING, tile)
            _push(memory, tile + TO_STEER, batch)


@inline
def steer(memory: Words, oil: Words | None) -> bool:
    """Turn the last layer's moves in one tile into arrivals. False if no tile is left.

    Going tile by tile, the arrivals are still in the processor's cache when they are driven.
    """
    if memory[WAITING] == 0:
        return False
    tile, top_x, top_y = _pop(memory, WAITING), memory[TOP_X], memory[TOP_Y]
    while memory[tile + TO_STEER]:
        batch = _pop(memory, tile + TO_STEER)
        stage, column, band = memory[batch + STAGE], memory[batch + COLUMN], memory[batch + BAND]
        ux, uy, moves = memory[batch + VX], memory[batch + VY], load(memory, batch + BITS)
        _push(memory, SPARE, batch)
        off_oil = moves if oil is None else moves & ~tile_at(oil, 64 * column, ROWS * band)
        for vy in range(max(uy - 1, -top_y), min(uy + 1, top_y) + 1):
            for vx in range(max(ux - 1, -top_x), min(ux + 1, top_x) + 1):
                changed = abs(vx - ux) + abs(vy - uy)
                if changed <= memory[DRY]:
                    arrivals = off_oil if changed > memory[OILY] and (vx != 0 or vy != 0) else moves
                    add(memory, bits_of(memory, ARRIVALS, stage, vx, vy, column, band), arrivals)
    return True


@kernel
def depth_of(memory: Words, stage: int, vx: int, vy: int, x: int, y: int) -> int:
    """The first layer that holds a move; 0 if none does so far."""
    tile = memory[_index_of(memory, stage, x >> 6, y // ROWS)]
    slot = memory[tile + _velocity_offset(memory, vx, vy)] if tile else 0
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
def first_found(memory: Words, moves: Words) -> int:
    """The index of the first of `moves` that is in any layer, or -1. Each is a row of arguments for `depth_of`."""
    for index in range(len(moves)):
        if depth_of(memory, moves[index, 0], moves[index, 1], moves[index, 2], moves[index, 3], moves[index, 4]):
            return index
    return -1
