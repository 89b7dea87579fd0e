"""The shading of the hills as PNG tiles, to lay over the map. No imaging library runs on the phone."""

import struct
import zlib

from zugwerk.errors import InputError
from zugwerk.games.gravel.pack.model import Pack
from zugwerk.games.gravel.pack.relief import FLAT, RELIEF_ZOOM, TILE_PIXELS

DEEPEST_SHADOW, BRIGHTEST_LIGHT = 110, 70
"""As opacities, of 255."""

_SHADES = [min(shade, 2 * FLAT) - FLAT for shade in range(256)]
_PALETTE = b"".join(b"\xff\xff\xff" if shade > 0 else b"\x18\x1c\x30" for shade in _SHADES)
_OPACITIES = bytes(abs(shade) * (BRIGHTEST_LIGHT if shade > 0 else DEEPEST_SHADOW) // FLAT for shade in _SHADES)


def draw_relief(pack: Pack, zoom: int, x: int, y: int) -> bytes:
    if not (pack.relief and 0 <= zoom <= RELIEF_ZOOM and 0 <= x < 1 << zoom and 0 <= y < 1 << zoom):
        raise InputError(f"There is no relief tile {zoom}/{x}/{y}.", "gravel-no-tile")
    stride = 1 << RELIEF_ZOOM - zoom
    size = TILE_PIXELS * stride
    rows = (pack.relief.row(row, x * size, (x + 1) * size, stride) for row in range(y * size, (y + 1) * size, stride))
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", TILE_PIXELS, TILE_PIXELS, 8, 3, 0, 0, 0),
        b"PLTE": _PALETTE,
        b"tRNS": _OPACITIES,
        b"IDAT": zlib.compress(b"".join(b"\0" + row for row in rows)),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(content).to_bytes(4) + kind + content + zlib.crc32(kind + content).to_bytes(4)
        for kind, content in chunks.items()
    )
