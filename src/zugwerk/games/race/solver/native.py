"""The kernels as Numba compiles them, and memory for them. The rest of the solver knows them only through this."""

import sys
from ctypes import addressof, c_char
from mmap import ACCESS_COPY, mmap

from zugwerk.games.race.solver.bounds import add_axis
from zugwerk.games.race.solver.cell_kernels import drive as drive_cells
from zugwerk.games.race.solver.drawn_kernels import drive as drive_drawn
from zugwerk.games.race.solver.tiles import Block
from zugwerk.games.race.solver.wave import begin, close_layer, depth_of, first_found

__all__ = [
    "Block",
    "add_axis",
    "begin",
    "close_layer",
    "depth_of",
    "drive_cells",
    "drive_drawn",
    "first_found",
    "new_block",
]


def new_block(size: int) -> tuple[Block, memoryview]:
    """A block of `size` words, which lasts as long as the view of them. They cost nothing until they are touched."""
    try:
        pages = mmap(-1, 8 * size) if sys.platform == "win32" else mmap(-1, 8 * size, access=ACCESS_COPY)
    except OSError:
        raise MemoryError from None
    return Block(addressof(c_char.from_buffer(pages))), memoryview(pages).cast("q")
