"""What the editor says about a track."""

from dataclasses import dataclass
from itertools import product
from math import isqrt

import numpy as np
import shapely

from zugwerk.games.race.course import CellCourse, Course, course_of
from zugwerk.games.race.course.walkways import FAR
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
# A finish is near the start if some of the road is this many times as far from it.
_UNUSED_ROAD = 3


@dataclass(frozen=True)
class Narrows:
    """The middle of a place where the track is `width` squares wide."""

    x: float
    y: float
    width: float


@dataclass(frozen=True)
class Inspection:
    """`par` is None, and `path` empty, if the track cannot be finished.

    With `finish_near_start`, nobody has to drive round.
    """

    narrow: tuple[Narrows, ...]
    start_points: tuple[Point, ...]
    par: int | None
    path: tuple[Point, ...]
    finish_near_start: bool = False


def inspect(track: Track, options: Options | None = None) -> Inspection:
    """Check a track. Raises `SearchTooLargeError` if par is out of reach."""
    solution = solve(track, options, KEPT_MEGABYTES)
    course = course_of(track, options or Options())
    narrow = narrow_places(track) if isinstance(track, DrawnTrack) else []
    return Inspection(tuple(narrow), course.start_points, solution.moves, solution.path, _is_finish_near_start(course))


def _is_finish_near_start(course: Course) -> bool:
    """A cell map's goal has no direction, so on a circuit without checkpoints a car can simply back into it."""
    if not isinstance(course, CellCourse) or course.checkpoints:
        return False
    width, height = course.track.width, course.track.height
    step = 1 + isqrt(width * height // _MAX_SAMPLES)
    road = filter(course.is_on_track, product(range(0, width, step), range(0, height, step)))
    farthest = max((way for point in road if (way := course.distance_left(point, 0)) < FAR // 2), default=0)
    return farthest >= _UNUSED_ROAD * min(course.distance_left(point, 0) for point in course.start_points)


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
