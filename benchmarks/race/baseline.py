"""What the solver is measured against: a plain compiled breadth-first search on a cell map, with 8 neighbours."""

import numba
import numpy as np
from numpy.typing import NDArray

from zugwerk.games.race import CellMap

ROAD, WALL, GOAL, START = range(4)


@numba.njit(cache=True)
def _search(cells: NDArray[np.uint8], width: int, top: int) -> int:
    span = 2 * top + 1
    seen = np.zeros(cells.size * span * span // 8 + 1, np.uint8)
    starts = np.flatnonzero(cells == START)
    layer = np.zeros((len(starts), 3), np.int32)
    layer[:, 0] = starts
    depth = 0
    while len(layer):
        depth += 1
        following, count = np.empty((9 * len(layer), 3), np.int32), 0
        for state in range(len(layer)):
            for step in range(9):
                at = np.int64(layer[state, 0])
                vx, vy = layer[state, 1] + step // 3 - 1, layer[state, 2] + step % 3 - 1
                end = at + vx + vy * width
                key = ((vx + top) * span + vy + top) * cells.size + end
                if 0 <= end < cells.size and seen[key >> 3] >> (key & 7) & 1:
                    continue
                nx, ny, sx, sy = abs(vx), abs(vy), 1 if vx > 0 else -1, width if vy > 0 else -width
                error, left, clear = ny - nx, nx + ny, True
                while left and clear:
                    if error < 0:
                        at, error, left = at + sx, error + 2 * ny, left - 1
                    elif error > 0:
                        at, error, left = at + sy, error - 2 * nx, left - 1
                    elif cells[at + sx] == WALL and cells[at + sy] == WALL:
                        clear = False
                        break
                    else:
                        at, error, left = at + sx + sy, error + 2 * (ny - nx), left - 2
                    if cells[at] == GOAL:
                        return depth
                    clear = cells[at] != WALL
                if clear:
                    seen[key >> 3] |= 1 << (key & 7)
                    following[count, 0], following[count, 1], following[count, 2] = at, vx, vy
                    count += 1
        layer = following[:count]
    return -1


def cells_of(track: CellMap) -> NDArray[np.uint8]:
    kinds = {"#": WALL, "G": GOAL, "S": START}
    return np.array([[kinds.get(cell, ROAD) for cell in row] for row in track.rows], np.uint8)


def fewest_moves(cells: NDArray[np.uint8]) -> int:
    walled = np.pad(cells, 1, constant_values=WALL)
    top_speed = int((2 * max(walled.shape)) ** 0.5) + 2  # speed v needs a run-up of v(v+1)/2 cells
    return int(_search(walled.ravel(), walled.shape[1], top_speed))
