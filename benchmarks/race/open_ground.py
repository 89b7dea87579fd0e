"""Drawn tracks of the largest size, with so much room that a search of all that a car can do is out of reach."""

from cmath import pi, rect
from random import Random
from typing import Any


def _box(left: float, bottom: float, right: float, top: float) -> list[list[float]]:
    return [[left, bottom], [right, bottom], [right, top], [left, top]]


def _disc(middle: complex, radius: float) -> list[list[float]]:
    corners = (middle + rect(radius, 2 * pi * k / 24) for k in range(24))
    return [[round(it.real, 2), round(it.imag, 2)] for it in corners]


def _islands(dice: Random) -> list[list[list[float]]]:
    middles = (complex(x, y) for x in range(200, 900, 200) for y in range(200, 900, 200))
    return [_disc(it + rect(40 * dice.random(), 2 * pi * dice.random()), dice.uniform(20, 55)) for it in middles]


_FIELD = {"format": "zugwerk-track/1", "outline": _box(0, 0, 1000, 1000)}
_ACROSS = {**_FIELD, "start": [[10, 1000], [10, 0]], "finish": [[990, 1000], [990, 0]]}
_CORNERS = {**_FIELD, "start": [[0, 20], [20, 0]], "finish": [[960, 1000], [1000, 960]]}
_CIRCUIT = {**_FIELD, "holes": [_box(300, 300, 700, 700)], "start": [[500, 300], [500, 0]]}
_BUOY = {**_FIELD, "holes": [_disc(500 + 500j, 10)], "start": [[500, 495], [500, 0]], "grid": [[500, 5]]}
_HEX = {"format": "zugwerk-track/2", "paper": "hex"}

TRACKS: dict[str, dict[str, Any]] = {
    "side to side": _ACROSS,
    "corner to corner": _CORNERS,
    "slanted lines": {**_FIELD, "start": [[0, 400], [400, 0]], "finish": [[300, 1000], [1000, 500]]},
    "among islands": {**_CORNERS, "holes": _islands(Random(1))},
    "round a wall": {**_ACROSS, "holes": [_box(480, 60, 520, 940)], "grid": [[10, 500]]},
    "a circuit": _CIRCUIT,
    "round a buoy": _BUOY,
    "hex, side to side": {**_ACROSS, **_HEX},
    "hex, corner to corner": {**_CORNERS, **_HEX},
    "hex, a circuit": {**_CIRCUIT, **_HEX},
    "hex, round a buoy": {**_BUOY, **_HEX},
}
