"""The compiled heart of the search: a wave that runs backwards from the finish, one move a layer.

A *move* is a point, the velocity driven from it, and the car's stage. Layer n holds the moves with which a car can
finish in n. The sheet is cut into tiles of 64 columns by `ROWS` rows, so that one machine word holds a row of a tile
and one operation treats 64 moves. Each layer takes two passes:

1. `steer` finds the velocities with which a car may arrive where the last layer's moves begin.
2. `cell_kernels.drive` or `drawn_kernels.drive` keeps the arrivals that are new and stay on the track, and records them
   at the points that they come from.

All of it lives in one array of words, `memory`, which is handed out from the front and so makes the limit exact.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast
from zlib import crc32

import numba
import numpy as np
from numpy.typing import NDArray

from zugwerk.games.race.geometry import FINE
from zugwerk.games.race.region import BUCKET

Words: TypeAlias = NDArray[np.int64]
_Function = TypeVar("_Function", bound=Callable[..., Any])

ROWS = 16
# Bit planes of the track have this margin, which is wider than a tile plus the fastest move.
MARGIN = 128

# The head of `memory`. After it comes, for each stage and tile, the address of a list of slots by velocity.
USED, DEPTH, LAYER, PENDING, TOP_X, TOP_Y, COLUMNS, BANDS, LOWEST, HIGHEST, HEAD = range(11)
# A slot is one tile at one stage and velocity. Its two planes are indexed by where a move ends.
STAGE, VX, VY, COLUMN, BAND, NEWEST, NEXT_PENDING, TRIED = range(8)
ARRIVING = TRIED + ROWS
SLOT_SIZE = ARRIVING + ROWS
# An entry holds the moves of one slot in one layer, indexed by where they begin.
SLOT, ENTRY_DEPTH, OLDER, NEXT_IN_LAYER, MOVES = range(5)
ENTRY_SIZE = MOVES + ROWS
END_OF_LIST = -1

_SOURCES = crc32(Path(__file__).read_bytes() + f"{FINE} {BUCKET}".encode())


def kernel(function: _Function) -> _Function:
    """Compile a function that makes no arrays. Without reference counts it compiles sooner and runs faster."""
    # Numba's cache misses a change in another file that a kernel draws on, but it goes by this name.
    function.__qualname__ += f"_{_SOURCES:08x}"
    options: dict[str, Any] = {"cache": True, "nogil": True, "error_model": "numpy", "_nrt": False}
    return cast(_Function, numba.njit(**options)(function))


@kernel
def allocate(memory: Words, size: int) -> int:
    address: int = memory[USED]
    if address + size > len(memory):
        raise MemoryError
    memory[USED] = address + size
    return address


@kernel
def slot_of(memory: Words, stage: int, vx: int, vy: int, column: int, band: int) -> int:
    """The address of a slot, which is made when first asked for."""
    top_x, top_y = memory[TOP_X], memory[TOP_Y]
    tile = HEAD + ((stage - memory[LOWEST]) * memory[BANDS] + band) * memory[COLUMNS] + column
    if memory[tile] == 0:
        memory[tile] = allocate(memory, (2 * top_x + 1) * (2 * top_y + 1))
    cell = memory[tile] + (vy + top_y) * (2 * top_x + 1) + vx + top_x
    if memory[cell] == 0:
        slot = memory[cell] = allocate(memory, SLOT_SIZE)
        memory[slot + STAGE], memory[slot + VX], memory[slot + VY] = stage, vx, vy
        memory[slot + COLUMN], memory[slot + BAND] = column, band
    return int(memory[cell])


@kernel
def entry_of(memory: Words, stage: int, vx: int, vy: int, column: int, band: int) -> int:
    """The address of a slot's entry in the present layer."""
    slot = slot_of(memory, stage, vx, vy, column, band)
    entry: int = memory[slot + NEWEST]
    if entry == 0 or memory[entry + ENTRY_DEPTH] != memory[DEPTH]:
        older, entry = entry, allocate(memory, ENTRY_SIZE)
        memory[entry + SLOT], memory[entry + ENTRY_DEPTH], memory[entry + OLDER] = slot, memory[DEPTH], older
        memory[entry + NEXT_IN_LAYER] = memory[LAYER]
        memory[LAYER] = memory[slot + NEWEST] = entry
    return entry


@kernel
def record_move(memory: Words, stage: int, vx: int, vy: int, x: int, y: int) -> None:
    memory[entry_of(memory, stage, vx, vy, x >> 6, y // ROWS) + MOVES + y % ROWS] |= 1 << (x & 63)


@kernel
def record_moves(memory: Words, stage: int, vx: int, vy: int, left: int, top: int, rows: Words) -> None:
    """Record a tile's worth of moves whose corner is at (`left`, `top`). They fall into up to four tiles."""
    shift, drop = left & 63, top % ROWS
    for below in range(2):
        first, beyond = (ROWS - drop, ROWS) if below else (0, ROWS - drop)
        part, anything = rows[first:beyond], 0
        for row in range(len(part)):
            anything |= part[row]
        column, band, at = left >> 6, top // ROWS + below, MOVES + (0 if below else drop)
        if anything << shift:
            moves = memory[entry_of(memory, stage, vx, vy, column, band) + at :]
            for row in range(len(part)):
                moves[row] |= part[row] << shift
        # The mask undoes the copies of the sign bit that a right shift brings in.
        spill = ~(-1 << shift)
        if shift and (anything >> (64 - shift)) & spill:
            moves = memory[entry_of(memory, stage, vx, vy, column + 1, band) + at :]
            for row in range(len(part)):
                moves[row] |= (part[row] >> (64 - shift)) & spill


@kernel
def make_pending(memory: Words, slot: int) -> None:
    if memory[slot + NEXT_PENDING] == 0:
        memory[slot + NEXT_PENDING], memory[PENDING] = memory[PENDING], slot


@kernel
def take_pending(memory: Words, rows: Words) -> int:
    """The next slot with arrivals that were not tried before, which are put in `rows`; 0 when there is none."""
    while memory[PENDING] != END_OF_LIST:
        slot: int = memory[PENDING]
        memory[PENDING], memory[slot + NEXT_PENDING] = memory[slot + NEXT_PENDING], 0
        anything = 0
        for row in range(ROWS):
            rows[row] = memory[slot + ARRIVING + row] & ~memory[slot + TRIED + row]
            memory[slot + TRIED + row] |= rows[row]
            anything |= rows[row]
        if anything:
            return slot
    return 0


@kernel
def steer(memory: Words, oil: Words, dry: int, oily: int, soonest_x: Words, soonest_y: Words, limit: int) -> None:
    """Turn the last layer's moves into arrivals, and begin the next layer.

    `dry` and `oily` say how many components of the velocity a move may change. A move is dropped if, by the lower
    bounds `soonest_x` and `soonest_y` on the moves before it, no race through it is over within `limit`.
    """
    top_x, top_y = memory[TOP_X], memory[TOP_Y]
    entry, memory[LAYER] = memory[LAYER], 0
    while entry:
        slot = memory[entry + SLOT]
        stage, column, band = memory[slot + STAGE], memory[slot + COLUMN], memory[slot + BAND]
        ux, uy = memory[slot + VX], memory[slot + VY]
        if memory[DEPTH] + max(soonest_x[column, ux + top_x], soonest_y[band, uy + top_y]) <= limit:
            moves = memory[entry + MOVES : entry + ENTRY_SIZE]
            slick = oil[MARGIN + 64 * column, MARGIN + ROWS * band :]
            for vy in range(max(uy - 1, -top_y), min(uy + 1, top_y) + 1):
                for vx in range(max(ux - 1, -top_x), min(ux + 1, top_x) + 1):
                    changed = abs(vx - ux) + abs(vy - uy)
                    if changed <= dry:
                        slips = -1 if changed > oily and (vx != 0 or vy != 0) else 0
                        earlier = slot_of(memory, stage, vx, vy, column, band)
                        arriving = memory[earlier + ARRIVING :]
                        for row in range(len(moves)):
                            arriving[row] |= moves[row] & ~(slick[row] & slips)
                        make_pending(memory, earlier)
        entry = memory[entry + NEXT_IN_LAYER]
    memory[DEPTH] += 1


@kernel
def depth_of(memory: Words, stage: int, vx: int, vy: int, x: int, y: int) -> int:
    """The first layer that holds a move; 0 if none does so far."""
    top_x, top_y = memory[TOP_X], memory[TOP_Y]
    slots = memory[HEAD + ((stage - memory[LOWEST]) * memory[BANDS] + y // ROWS) * memory[COLUMNS] + (x >> 6)]
    slot = memory[slots + (vy + top_y) * (2 * top_x + 1) + vx + top_x] if slots else 0
    entry, depth = memory[slot + NEWEST] if slot else 0, 0
    while entry:
        if (memory[entry + MOVES + y % ROWS] >> (x & 63)) & 1:
            depth = memory[entry + ENTRY_DEPTH]
        entry = memory[entry + OLDER]
    return depth


@kernel
def first_found(memory: Words, moves: Words) -> int:
    """The index of the first of `moves` that is in any layer, or -1. Each is a row of arguments for `depth_of`."""
    for index in range(len(moves)):
        if depth_of(memory, moves[index, 0], moves[index, 1], moves[index, 2], moves[index, 3], moves[index, 4]):
            return index
    return -1
