"""A generated landscape to try the game on before any map is added: fields, woods, villages, a lake and a river.

It is written as an OpenStreetMap file and imported like any other. It lies in the open Atlantic, so that nobody's GPS
takes it for real.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from heapq import heappop, heappush
from itertools import count, cycle, islice, pairwise, product
from math import cos, dist, sin, tau
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, ElementTree, SubElement

from zugwerk.games.gravel import geo
from zugwerk.games.gravel.maps.importer import import_map
from zugwerk.games.gravel.pack.model import PRACTICE, Pack

NAME = PRACTICE
CENTRE = (50.0, -30.0)
"""The middle of the landscape, and a good place to start."""
HALF_WIDTH = 26
SPACING_METRES = 480
RIVER_COLUMN = 6
"""The river runs between this column of corners and the next."""
BRIDGE_ROWS, FERRY_ROW = (-20, -11, 9, 19), -2
LAKE = (-7, 5)

Corner = tuple[int, int]
Spot = tuple[float, float]

VILLAGES: dict[str, tuple[Corner, float]] = {
    "Würfelbach": ((-3, -3), 620),
    "Sechsaugen": ((11, 9), 950),
    "Paschheim": ((-15, 12), 700),
    "Schotterau": ((13, -11), 640),
    "Kiesdorf": ((-16, -9), 560),
    "Oberspeiche": ((-2, 17), 520),
    "Unterspeiche": ((-4, -18), 600),
    "Kettenbrück": ((20, 20), 540),
    "Nabenfeld": ((21, -1), 500),
    "Ritzelrode": ((-21, -21), 480),
}
ROADS = ((0, 1), (0, 4), (0, 6), (0, 2), (2, 5), (5, 7), (1, 7), (1, 8), (8, 3), (3, 6), (4, 9), (4, 2))
TRACKS = (
    {"highway": "track", "surface": "gravel"},
    {"highway": "track", "surface": "compacted"},
    {"highway": "track", "tracktype": "grade3"},
    {"highway": "track", "tracktype": "grade1"},
    {"highway": "path", "surface": "ground"},
)
AMENITIES = (
    {"railway": "station"},
    {"shop": "bakery"},
    {"amenity": "shelter"},
    {"amenity": "restaurant", "name": "Zum Pasch"},
    {"shop": "bicycle"},
    {"amenity": "drinking_water"},
    {"amenity": "parking"},
)


@cache
def practice_landscape() -> Pack:
    """The same 25 km square every time. Its `practice` is true, so that it can be labelled as made up."""
    with TemporaryDirectory(prefix="zugwerk-") as folder:
        path = Path(folder) / "practice.osm"
        ElementTree(_Landscape().draw()).write(path, encoding="utf-8")
        return replace(import_map(path, NAME), practice=True)


class _Landscape:
    def __init__(self) -> None:
        self._random = Random(6).random
        self._root, self._ids = Element("osm", version="0.6"), count(1)
        span = range(-HALF_WIDTH, HALF_WIDTH + 1)
        self._spots = {(i, j): _bent(i + self._jitter(i), j + self._jitter(i)) for i, j in product(span, span)}
        self._nodes = {corner: self._node(spot) for corner, spot in self._spots.items()}

    def draw(self) -> Element:
        sides = [(a, b) for a in self._spots for b in self._neighbours(a) if a < b]
        villages = [corner for corner, _ in VILLAGES.values()]
        roads = {
            tuple(sorted(side)): f"K {number}"
            for number, (one, other) in enumerate(ROADS, 11)
            for side in pairwise(self._road(villages[one], villages[other]))
        }
        for a, b in sides:
            self._draw_side(a, b, roads.get((a, b)))
        landings = [self._nodes[column, FERRY_ROW] for column in (RIVER_COLUMN, RIVER_COLUMN + 1)]
        self._way(landings, {"route": "ferry", "name": "Würfelfähre"})
        self._draw_scenery()
        self._draw_amenities()
        return self._root

    def _jitter(self, column: int) -> float:
        return (self._random() - 0.5) * (0.3 if column in (RIVER_COLUMN, RIVER_COLUMN + 1) else 0.62)

    def _neighbours(self, corner: Corner) -> list[Corner]:
        i, j = corner
        return [
            other
            for other in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1))
            if other in self._spots
            and ({i, other[0]} != {RIVER_COLUMN, RIVER_COLUMN + 1} or j in BRIDGE_ROWS)
            and min(dist(corner, LAKE), dist(other, LAKE)) > 1.5
        ]

    def _road(self, start: Corner, goal: Corner) -> list[Corner]:
        queue, seen = [(0.0, [start])], set()
        while (entry := heappop(queue))[1][-1] != goal:
            metres, path = entry
            if path[-1] not in seen:
                seen.add(path[-1])
                for other in self._neighbours(path[-1]):
                    heappush(queue, (metres + dist(self._spots[path[-1]], self._spots[other]), [*path, other]))
        return entry[1]

    def _draw_side(self, a: Corner, b: Corner, ref: str | None) -> None:
        (x, y), (far_x, far_y) = self._spots[a], self._spots[b]
        middle = (x + far_x) / 2, (y + far_y) / 2
        in_village = any(dist(middle, self._spots[corner]) < radius for corner, radius in VILLAGES.values())
        needed = ref or in_village or (a[0], b[0]) == (RIVER_COLUMN, RIVER_COLUMN + 1) or (0, 0) in (a, b)
        luck = 1 if needed else self._random()
        if luck < 0.2:
            return
        tags = TRACKS[int(self._random() * len(TRACKS))]
        if ref or in_village:
            tags = {"highway": "tertiary", "ref": ref} if ref else {"highway": "residential"}
        bow, wiggle = (self._random() - 0.5) * 0.25, (self._random() - 0.5) * (0 if ref else 0.1)
        nodes = [self._nodes[a]]
        is_dead_end = luck < 0.24
        for share in (step / 8 for step in range(1, 5 if is_dead_end else 8)):
            aside = bow * sin(share * tau / 2) + wiggle * sin(share * tau)
            spot = x + (far_x - x) * share - (far_y - y) * aside, y + (far_y - y) * share + (far_x - x) * aside
            nodes.append(self._node(spot))
        self._way(nodes if is_dead_end else [*nodes, self._nodes[b]], tags)

    def _draw_scenery(self) -> None:
        for name, (corner, radius) in VILLAGES.items():
            self._node(self._spots[corner], {"place": "town" if radius > 900 else "village", "name": name})
            self._blob(self._spots[corner], radius, 0.1, {"landuse": "residential"})
        self._blob(_bent(*LAKE), 480, 0.12, {"natural": "water"})
        for i, j in product(range(-22, 23, 5), repeat=2):
            spot, radius = _bent(i + self._random() * 3, j + self._random() * 3), 600 + self._random() * 900
            if all(dist(spot, self._spots[corner]) > 1.3 * radius + size for corner, size in VILLAGES.values()):
                self._blob(spot, radius, 0.22, {"landuse": "forest"})
        rows = [quarter / 4 for quarter in range(-4 * HALF_WIDTH, 4 * HALF_WIDTH + 1)]
        left, right = ([_bent(RIVER_COLUMN + bank + 0.08 * sin(2 * j), j) for j in rows] for bank in (0.4, 0.6))
        self._ring([*left, *reversed(right)], {"natural": "water"})

    def _draw_amenities(self) -> None:
        for number, ((i, j), _) in enumerate(VILLAGES.values()):
            for (across, up), tags in zip(
                ((0, 0), (1, 0), (0, 3)), islice(cycle(AMENITIES), 3 * number, None), strict=False
            ):
                x, y = self._spots[i + across, j + up]
                self._node((x + 25, y + 25), tags)

    def _blob(self, centre: Spot, radius: float, roughness: float, tags: dict[str, str]) -> None:
        waves = [(lobes, self._random() * tau) for lobes in (2, 3, 5, 8)]
        spots = []
        for angle in (tau * step / 48 for step in range(48)):
            reach = radius * (1 + sum(roughness * 2 / lobes * sin(lobes * angle + shift) for lobes, shift in waves))
            spots.append((centre[0] + reach * cos(angle), centre[1] + reach * sin(angle)))
        self._ring(spots, tags)

    def _ring(self, spots: Sequence[Spot], tags: dict[str, str]) -> None:
        nodes = [self._node(spot) for spot in spots]
        self._way([*nodes, nodes[0]], tags)

    def _node(self, spot: Spot, tags: dict[str, str] | None = None) -> str:
        lat, lon = geo.shifted(CENTRE, spot[1], spot[0])
        return self._element("node", tags or {}, lat=f"{lat:.6f}", lon=f"{lon:.6f}").attrib["id"]

    def _way(self, nodes: Sequence[str], tags: dict[str, str]) -> None:
        way = self._element("way", tags)
        way[:0] = [Element("nd", ref=node) for node in nodes]

    def _element(self, kind: str, tags: dict[str, str], **attributes: str) -> Element:
        element = SubElement(self._root, kind, {"id": str(next(self._ids)), **attributes})
        element.extend([Element("tag", k=key, v=value) for key, value in tags.items()])
        return element


def _bent(i: float, j: float) -> Spot:
    """A corner of the grid in metres east and north. The grid is bent, as if it followed hills."""
    return (i + 1.5 * sin(j / 4.3) + 0.5 * sin(j / 1.9)) * SPACING_METRES, (j + 1.3 * sin(i / 3.7)) * SPACING_METRES
