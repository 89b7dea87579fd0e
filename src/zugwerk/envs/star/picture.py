"""A position as pixels: the cube's eight slices along z, in two rows, with x to the right and y up."""

import numpy as np

from zugwerk.envs import palette
from zugwerk.envs.batch import Array
from zugwerk.games import star

_CELL, _SLICE = 8, 9 * 8
_ZOOM = 2
# Five rows of three pixels, with an octal digit for each row.
_LETTERS = {
    "P": "75744",
    "N": "75555",
    "B": "65656",
    "U": "55557",
    "R": "65655",
    "Q": "75571",
    "K": "56465",
    "D": "65556",
    "G": "74557",
    "A": "25755",
    "C": "74447",
    "Z": "71247",
    "H": "55755",
}


def picture(position: star.Position) -> Array:
    pixels = np.full((2 * _SLICE + _CELL, 4 * _SLICE + _CELL, 3), palette.RULING, np.uint8)
    for cell in range(512):
        x, y, z = star.coordinates(cell)
        top, left = z // 4 * _SLICE + (8 - y) * _CELL, z % 4 * _SLICE + (1 + x) * _CELL
        square, piece = pixels[top : top + _CELL - 1, left : left + _CELL - 1], position.board.get(cell)
        square[:] = palette.PLAYERS[position.variant.colours[piece.seat]] if piece else palette.PAPER
        if piece:
            letter = np.array([[int(row) & bit for bit in (4, 2, 1)] for row in _LETTERS[piece.kind]], bool)
            square[1:6, 2:5][letter] = palette.PAPER
    return pixels.repeat(_ZOOM, 0).repeat(_ZOOM, 1)
