"""The compiled kernels, and memory for them. The rest of the solver knows them only through this."""

import sys

from zugwerk.games.memory import new_memory
from zugwerk.games.webassembly import kernels_of

if sys.platform == "emscripten":
    Block = int
    globals().update(kernels_of("race"))
else:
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
    address, view = new_memory(8 * size)
    return Block(address), view.cast("q")
