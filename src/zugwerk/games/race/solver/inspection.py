"""What the editor says about a track."""

from dataclasses import dataclass

import numpy as np
import shapely

from zugwerk.games.race.course import course_of
from zugwerk.games.race.geometry import FINE, Point
from zugwerk.games.race.options import Options
from zugwerk.games.race.solver.par import solve
from zugwerk.games.race.solver.table import KEPT_MEGABYTES
from zugwerk.games.race.track import DrawnTrack, Track

LEAST_WIDTH = 2
MAX_WARNINGS = 50
_WARNINGS_APART = 4
_SAMPLE_STEP, _MAX_SAMPLES = 0.25, 20_000
# The two sides of a corner are close too, but just as close along the border.
_DETOUR = 8


@dataclass(frozen=True)
class Narrows:
    """The middle of a place where the track is `width` squares wide."""

    x: float
    y: float
    width: float


@dataclass(frozen=True)
class Inspection:
    """`par` is None, and `path` empty, if the track cannot be finished."""

    narrow: tuple[Narrows, ...]
    start_points: tuple[Point, ...]
    par: int | None
    path: tuple[Point, ...]


def inspect(track: Track, options: Options | None = None) -> Inspection:
    """Check a track. Raises `SearchTooLargeError` if par is out of reach."""
    solution = solve(track, options, KEPT_MEGABYTES)
    start_points = course_of(track, options or Options()).start_points
    narrow = narrow_places(track) if isinstance(track, DrawnTrack) else []
    return Inspection(tuple(narrow), start_points, solution.moves, solution.path)


def narrow_places(track: DrawnTrack) -> list[Narrows]:
    """Where two borders are under two squares apart across the track, narrowest first. It is advice, so in floats."""
    rings = [shapely.LinearRing(np.array(ring) / FINE) for ring in (track.outline, *track.holes)]
    step = max(_SAMPLE_STEP, sum(ring.length for ring in rings) / _MAX_SAMPLES)
    samples = [shapely.get_coordinates(ring.simplify(0.005).segmentize(step)) for ring in rings]
    along = np.concatenate([np.r_[0, np.hypot(*np.diff(ring, axis=0).T).cumsum()] for ring in samples])
    ring_of = np.repeat(np.arange(len(rings)), [len(ring) for ring in samples])
    places = np.concatenate(samples)
    points = np.asarray(shapely.points(places))
    one, other = shapely.STRtree(points).query(points, predicate="dwithin", distance=LEAST_WIDTH - 0.5 / FINE)
    apart = along[other] - along[one]
    apart = np.minimum(apart, np.array([ring.length for ring in rings])[ring_of[one]] - apart)
    facing = (one < other) & ((ring_of[one] != ring_of[other]) | (apart > _DETOUR))
    ends = places[one[facing]], places[other[facing]]
    middles, widths = (ends[0] + ends[1]) / 2, np.hypot(*(ends[0] - ends[1]).T)
    # Borders that face each other across a thin divider have no track between them.
    road = shapely.Polygon(rings[0], rings[1:])
    shapely.prepare(road)
    left = np.flatnonzero(shapely.contains_xy(road, middles[:, 0], middles[:, 1]))
    found: list[Narrows] = []
    while len(left) and len(found) < MAX_WARNINGS:
        narrowest = left[widths[left].argmin()]
        found.append(Narrows(*(round(float(it), 3) for it in (*middles[narrowest], widths[narrowest]))))
        left = left[np.hypot(*(middles[left] - middles[narrowest]).T) > _WARNINGS_APART]
    return found
