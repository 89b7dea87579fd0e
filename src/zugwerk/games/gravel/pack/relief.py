"""The shading of the hills, as a part of the Web Mercator world picture at one zoom."""

from math import asinh, ceil, pi, radians, tan
from typing import NamedTuple

from zugwerk.games.gravel.geo import Bounds

RELIEF_ZOOM = 10
"""A pixel is about 100 m wide in Central Europe, which is what the heights resolve."""
TILE_PIXELS = 256
WORLD_PIXELS = TILE_PIXELS << RELIEF_ZOOM
FLAT = 15
"""The shade of level ground. 0 is the darkest slope, and twice this the brightest."""


class Relief(NamedTuple):
    left: int
    top: int
    width: int
    shades: bytes
    """Row by row."""

    def row(self, y: int, left: int, right: int, stride: int = 1) -> bytes:
        """Every `stride`th shade of the world's row `y` from `left` to before `right`: flat where nothing is known."""
        count = len(range(left, right, stride))
        before = min(count, len(range(left, self.left, stride)))
        if not 0 <= y - self.top < len(self.shades) // self.width or before == count:
            return bytes([FLAT]) * count
        begin = (y - self.top) * self.width - self.left
        known = self.shades[begin + left + before * stride : begin + min(right, self.left + self.width) : stride]
        return (bytes([FLAT]) * before + known).ljust(count, bytes([FLAT]))

    def within(self, bounds: Bounds) -> "Relief":
        left, top, right, bottom = pixel_box(bounds)
        return Relief(left, top, right - left, b"".join(self.row(y, left, right) for y in range(top, bottom)))


def pixel_box(bounds: Bounds) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of the pixels that cover `bounds`, with one to spare on each side."""
    left, right = ((lon + 180) / 360 * WORLD_PIXELS for lon in (bounds.west, bounds.east))
    latitudes = (max(-85, min(85, lat)) for lat in (bounds.north, bounds.south))
    top, bottom = ((1 - asinh(tan(radians(lat))) / pi) / 2 * WORLD_PIXELS for lat in latitudes)
    return int(left) - 1, int(top) - 1, ceil(right) + 1, ceil(bottom) + 1
