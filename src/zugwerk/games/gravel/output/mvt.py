"""Mapbox Vector Tiles, as far as the map needs them. The format's libraries are compiled, so not on the phone."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

EXTENT = 4096
MARGIN = 64
"""Shapes reach this far over a tile's border, so that wide lines show no seams."""

Pixel = tuple[int, int]
POINT, LINE, POLYGON = 1, 2, 3
_MOVE_TO, _LINE_TO, _CLOSE = 1, 2, 7


class Layer:
    def __init__(self, name: str) -> None:
        self._name = name
        self._features: list[bytes] = []
        self._keys: dict[str, int] = {}
        self._values: dict[str, int] = {}

    def add(self, shape: int, parts: Iterable[Sequence[Pixel]], tags: Mapping[str, str]) -> None:
        """Add one feature. A polygon's parts are open rings: its border clockwise, then its holes the other way."""
        commands: list[int] = []
        last_x = last_y = 0
        for part in parts:
            for index, (x, y) in enumerate(part):
                if index < 2:
                    commands.append(_LINE_TO | (len(part) - 1) << 3 if index else _MOVE_TO | 1 << 3)
                dx, dy, last_x, last_y = x - last_x, y - last_y, x, y
                commands += (dx << 1 ^ dx >> 31, dy << 1 ^ dy >> 31)
            if shape == POLYGON:
                commands.append(_CLOSE | 1 << 3)
        if commands:
            pairs = []
            for key, value in tags.items():
                pairs += [
                    self._keys.setdefault(key, len(self._keys)),
                    self._values.setdefault(value, len(self._values)),
                ]
            self._features.append(_field(2, _varints(pairs)) + _number(3, shape) + _field(4, _varints(commands)))

    def encode(self) -> bytes:
        """The layer as part of a tile. A tile is its layers, one after the other."""
        parts = [
            _number(15, 2),
            _field(1, self._name.encode()),
            *(_field(2, feature) for feature in self._features),
            *(_field(3, key.encode()) for key in self._keys),
            *(_field(4, _field(1, value.encode())) for value in self._values),
            _number(5, EXTENT),
        ]
        return _field(3, b"".join(parts))


def clip_line(line: Sequence[Pixel]) -> list[list[Pixel]]:
    """The pieces of `line` that lie on the tile."""
    if len(line) < 2 or _is_inside(line):
        return [list(line)] if len(line) > 1 else []
    pieces = [list(line)]
    for axis, limit, side in _BORDERS:
        uncut, pieces = pieces, []
        for piece in uncut:
            pieces.append([piece[0]] if (piece[0][axis] - limit) * side >= 0 else [])
            for a, b in pairwise(piece):
                a_in, b_in = (a[axis] - limit) * side >= 0, (b[axis] - limit) * side >= 0
                if b_in and not a_in:
                    pieces.append([])
                if a_in != b_in:
                    pieces[-1].append(_crossing(a, b, axis, limit))
                if b_in:
                    pieces[-1].append(b)
        pieces = [piece for piece in pieces if len(piece) > 1]
    return pieces


def clip_polygon(rings: Iterable[Sequence[Pixel]]) -> list[list[Pixel]]:
    """A border and its holes, cut to the tile and wound as the format asks. Empty if nothing is left."""
    clipped: list[list[Pixel]] = []
    for index, whole in enumerate(rings):
        ring = _clip_ring(list(whole))
        area = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise(ring + ring[:1]))
        if area:
            clipped.append(ring if (area > 0) == (index == 0) else ring[::-1])
        elif index == 0:
            break
    return clipped


_BORDERS = [(axis, limit, side) for axis in (0, 1) for limit, side in ((-MARGIN, 1), (EXTENT + MARGIN, -1))]


def _is_inside(points: Sequence[Pixel]) -> bool:
    return min(map(min, points)) >= -MARGIN and max(map(max, points)) <= EXTENT + MARGIN


def _clip_ring(ring: list[Pixel]) -> list[Pixel]:
    if _is_inside(ring):
        return ring
    for axis, limit, side in _BORDERS:
        uncut, ring = ring, []
        for a, b in pairwise(uncut + uncut[:1]):
            b_in = (b[axis] - limit) * side >= 0
            if b_in != ((a[axis] - limit) * side >= 0):
                ring.append(_crossing(a, b, axis, limit))
            if b_in:
                ring.append(b)
    return ring


def _crossing(a: Pixel, b: Pixel, axis: int, limit: int) -> Pixel:
    other = round(a[1 - axis] + (b[1 - axis] - a[1 - axis]) * (limit - a[axis]) / (b[axis] - a[axis]))
    return (other, limit) if axis else (limit, other)


def _varints(numbers: Iterable[int]) -> bytes:
    encoded = bytearray()
    for number in numbers:
        while number > 0x7F:
            encoded.append(number & 0x7F | 0x80)
            number >>= 7
        encoded.append(number)
    return bytes(encoded)


def _number(field: int, value: int) -> bytes:
    return _varints((field << 3, value))


def _field(field: int, content: bytes) -> bytes:
    return _varints((field << 3 | 2, len(content))) + content
