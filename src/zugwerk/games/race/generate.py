"""Circuits from a seed: the rim of a random patch of blocks, rounded off and widened into a road."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import pi, sin
from random import Random

from zugwerk.errors import InputError
from zugwerk.games.game import JsonObject
from zugwerk.games.race.course import course_of
from zugwerk.games.race.formats.drawn import drawn_track
from zugwerk.games.race.geometry import Point
from zugwerk.games.race.options import MAX_CARS, Driving
from zugwerk.games.race.paper import PAPERS, Paper
from zugwerk.games.race.track import DrawnTrack


@dataclass(frozen=True)
class Difficulty:
    """In squares: the road's mean width, and the side of a block, which is how tight a bend can be."""

    width: float
    block: float
    slicks: int = 0


SIZES: Mapping[str, tuple[int, int]] = {"small": (44, 34), "medium": (62, 46), "large": (90, 66)}
DIFFICULTIES: Mapping[str, Difficulty] = {
    "easy": Difficulty(width=6.2, block=15),
    "medium": Difficulty(width=4.8, block=11.5),
    "hard": Difficulty(width=3.5, block=9, slicks=2),
}
_WIDTH_SWING = 0.18
_JITTER = 0.17
_ENTRANCE_SPACING = 14
_OVERHANG = 0.5
_SIDES = 1, 1j, -1, -1j
_AROUND = (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)


def generate_track(seed: int, size: str = "medium", difficulty: str = "medium", paper: str = "square") -> DrawnTrack:
    """A circuit with room for eight cars, a gate and entrances. The same arguments give the same track."""
    for name, value, known in (
        ("size", size, SIZES),
        ("difficulty", difficulty, DIFFICULTIES),
        ("paper", paper, PAPERS),
    ):
        if not isinstance(value, str) or value not in known:
            raise InputError(f"The {name} must be one of {', '.join(known)}.", "bad-option", option=name)
    dice, level = Random(f"{seed}/{size}/{difficulty}"), DIFFICULTIES[difficulty]
    while True:
        centre = _centre_line(dice, SIZES[size], level)
        waves, phase = 2 + int(dice.random() * 4), dice.random() * 2 * pi
        swings = (sin(phase + 2 * pi * waves * k / len(centre)) for k in range(len(centre)))
        widths = [level.width * (1 + _WIDTH_SWING * swing) for swing in swings]
        slicks = [(k + 1 + dice.random() / 2) / (level.slicks + 2) for k in range(level.slicks)]
        try:
            track = drawn_track(_circuit(PAPERS[paper], centre, widths, slicks), f"Circuit {seed}"[:40])
        except InputError:
            # Two stretches of road came too close, or a bend was too tight for its width.
            continue
        if len(course_of(track, Driving()).start_points) >= MAX_CARS:
            return track


def _centre_line(dice: Random, sheet: tuple[int, int], level: Difficulty) -> list[complex]:
    """A closed curve on the sheet. Places are complex numbers, so that turning left is multiplying by i."""
    room = [side - level.width * (1 + _WIDTH_SWING) - 2 for side in sheet]
    # A larger sheet gets wider bends as well as more of them.
    block = level.block * (sheet[0] / SIZES["small"][0]) ** 0.35
    columns, rows = (max(2, round(side / block)) for side in room)
    rim = _rim(_patch(dice, columns, rows))
    curve = [
        complex(corner.real * room[0] / columns, corner.imag * room[1] / rows)
        + complex(dice.random() - 0.5, dice.random() - 0.5) * 2 * _JITTER * block * bends
        for k, corner in enumerate(rim)
        # Half of the posts along a straight go, which makes for long sweeping bends.
        if (bends := corner * 2 != rim[k - 1] + rim[(k + 1) % len(rim)]) or dice.random() < 0.5
    ]
    for _ in range(4):
        curve = [(curve[k - 1] * (4 - part) + curve[k] * part) / 4 for k in range(len(curve)) for part in (1, 3)]
    xs, ys = [it.real for it in curve], [it.imag for it in curve]
    margin = (sheet[0] - room[0]) / 2
    scales = room[0] / (max(xs) - min(xs)), room[1] / (max(ys) - min(ys))
    left, bottom = min(xs), min(ys)
    curve = [complex((it.real - left) * scales[0] + margin, (it.imag - bottom) * scales[1] + margin) for it in curve]
    return _evenly_spaced(curve if dice.random() < 0.5 else curve[::-1])


def _patch(dice: Random, columns: int, rows: int) -> set[Point]:
    """Blocks that hang together and enclose nothing. It grows at its tips, so that it has many bays."""
    patch = {(int(dice.random() * columns), int(dice.random() * rows))}
    for _ in range(40 * columns * rows):
        x, y = int(dice.random() * columns), int(dice.random() * rows)
        around = [(x + dx, y + dy) in patch for dx, dy in _AROUND]
        stretches = sum(here and not around[k - 1] for k, here in enumerate(around))
        if stretches == 1 and (sum(around[::2]) == 1 or (any(around[::2]) and dice.random() < 0.004)):
            patch.add((x, y))
    return patch


def _rim(patch: set[Point]) -> list[complex]:
    """The corners of the blocks along the edge of a patch, anticlockwise."""
    blocks = {complex(*block) + 0.5 + 0.5j for block in patch}
    onward = {
        block + side * (0.5 - 0.5j): block + side * (0.5 + 0.5j)
        for block in blocks
        for side in _SIDES
        if block + side not in blocks
    }
    rim = [complex(*min(patch))]
    while onward[rim[-1]] != rim[0]:
        rim.append(onward[rim[-1]])
    return rim


def _evenly_spaced(curve: Sequence[complex]) -> list[complex]:
    """Places along a closed curve, about a square apart."""
    pieces = list(zip(curve, [*curve[1:], curve[0]], strict=True))
    length = sum(abs(b - a) for a, b in pieces)
    spacing, ahead, places = length / round(length), 0.0, []
    for a, b in pieces:
        while ahead < abs(b - a):
            places.append(a + (b - a) * ahead / abs(b - a))
            ahead += spacing
        ahead -= abs(b - a)
    return places[: round(length)]


def _circuit(paper: Paper, centre: Sequence[complex], widths: Sequence[float], slicks: Sequence[float]) -> JsonObject:
    """The track around an evenly spaced centre line, driven in its order, with oil at these shares of the lap."""
    count = len(centre)
    ahead = [(step := centre[(k + 1) % count] - centre[k - 1]) / abs(step) for k in range(count)]

    def beside(k: int, leftwards: float, more: float = 0) -> complex:
        k %= count
        return centre[k] + ahead[k] * 1j * leftwards * (widths[k] / 2 + more)

    def written(places: Sequence[complex]) -> list[list[float]]:
        return [[round(it, 2) for it in paper.from_sheet(place)] for place in places]

    square_to_rows = [paper.on_sheet(step) * -1j for step in paper.steps if paper.squared_distance(step) == 1]

    def axis(k: int) -> complex:
        return max(square_to_rows, key=lambda side: (ahead[k] / side).real)

    # The start goes where the road runs longest square to a row of points, so that the grid is neat.
    first = max(range(count), key=lambda k: sum((ahead[(k + on) % count] / axis(k)).real for on in range(-4, 7)))
    middle = paper.on_sheet([round(it) for it in paper.from_sheet(centre[first])])
    shift = ((centre[first] - middle) / axis(first)).imag
    start = [middle + axis(first) * 1j * (shift + side * (widths[first] / 2 + _OVERHANG)) for side in (1, -1)]
    borders = sorted(([beside(k, side) for k in range(count)] for side in (1, -1)), key=_length)
    gaps = range(first - 6, first + count - 6 - _ENTRANCE_SPACING // 2, _ENTRANCE_SPACING)
    oil = [
        [beside(first + int(share * count), 0.4) + 1.6 * 1j ** (k / 2) for k in range(8)]  # an octagon
        for share in slicks
    ]
    return {
        "paper": paper.name,
        "outline": written(borders[1]),
        "holes": [written(borders[0])],
        "start": written(start),
        "gates": [written([beside(first + count // 2, side, _OVERHANG) for side in (1, -1)])],
        "entrances": [
            written([beside(k, side), beside(k + 3, side)])
            for k in gaps
            for side in (1, -1)
            if abs(beside(k + 3, side) - beside(k, side)) > 2
        ],
        "oil": [written(slick) for slick in oil],
    }


def _length(ring: Sequence[complex]) -> float:
    return sum(abs(ring[k] - ring[k - 1]) for k in range(len(ring)))
