"""Leaving the track and coming back. Whatever the rule, a car never gains ground by it."""

from collections.abc import Container, Iterator
from heapq import heappop, heappush
from itertools import count
from math import isqrt
from weakref import proxy

from zugwerk.games.caching import cached_per_instance
from zugwerk.games.race.course import Course, DrawnCourse, Spot
from zugwerk.games.race.course.walkways import SQUARE
from zugwerk.games.race.formats.drawn import ENTRANCE_REACH
from zugwerk.games.race.geometry import FINE, REST, Exact, Place, Point, Vector, between, fine, plus
from zugwerk.games.race.region import Change, Foot
from zugwerk.games.race.state import Car, Excursion, Race

MAX_ROUNDS_OUTSIDE = 20
REJOIN_REACH = 3
# A walk this long joins any two places within the rejoining reach, unless a divider stands between them.
_REJOIN_WALK = 3 * REJOIN_REACH * SQUARE
_RECOVERY_WALK = 30 * SQUARE


class _Walk:
    """The points of the track in order of walking distance from a spot, with the stage of a car pushed there."""

    def __init__(self, course: Course, anchor: Point, stage: int) -> None:
        self._course = course
        self._queue = [(0, anchor, stage)]
        self._order: list[tuple[int, Point, int]] = []
        self._reached: dict[Point, tuple[int, int]] = {}

    def __iter__(self) -> Iterator[tuple[int, Point, int]]:
        for index in count():
            if index == len(self._order) and not self._extend():
                return
            yield self._order[index]

    def stage_at(self, point: Point, within: int | None = None) -> int | None:
        while point not in self._reached:
            if (within and self._order and self._order[-1][0] > within) or not self._extend():
                return None
        distance, stage = self._reached[point]
        return None if within and distance > within else stage

    def _extend(self) -> bool:
        while self._queue:
            distance, point, stage = nearest = heappop(self._queue)
            if point not in self._reached:
                self._reached[point] = distance, stage
                self._order.append(nearest)
                for step in self._course.walkways.steps(point):
                    if (onward := plus(point, step)) not in self._reached:
                        after = self._course.stage_after_step(point, step, stage)
                        heappush(self._queue, (distance + self._course.walkways.lengths[step], onward, after))
                return True
        return False


@cached_per_instance(16)
def _walk_from(course: Course, anchor: Point, stage: int) -> _Walk:
    return _Walk(proxy(course), anchor, stage)


def recovery(course: Course, car: Car, spot: Spot, taken: Container[Point]) -> tuple[Point, int]:
    """The nearest free point behind where a car left the track, on its own side of any divider, and its stage there."""
    level = course.level(spot)
    # At the far end of a blind alley nothing is behind. The car then loses no more than its move.
    for least in (level, min(level, course.distance_left(car.at, car.stage))):
        found: list[tuple[int, Point, int]] = []
        for walked, point, stage in _walk_from(course, spot.anchor, spot.stage):
            if walked > (found[0][0] + 2 * SQUARE if found else _RECOVERY_WALK):
                break
            if point not in taken and not course.is_home(stage) and course.distance_left(point, stage) >= least:
                found.append((walked, point, stage))
        if found:
            return min(found, key=lambda it: course.paper.squared_distance(fine(it[1]), spot.place))[1:]
    return car.at, car.stage


def begin_excursion(course: DrawnCourse, rule: str, car: Car, velocity: Vector, round_: int) -> Excursion:
    """The excursion of a car that leaves the track with this move and has to drive back."""
    spot = course.exit_spot(car.at, velocity, car.stage)
    entrance = _entrance_behind(course, spot) if rule == "entrances" else None
    return Excursion(spot, round_, rule == "skid" and course.paper.is_fast(velocity), entrance)


def velocities_outside(race: Race, car: Car, excursion: Excursion) -> list[Vector]:
    """What a car that is off the track may change its velocity to."""
    if excursion.sliding:
        return race.course.paper.skidding(car.velocity)
    base = REST if race.options.off_track_pace == "walk" else car.velocity
    return [plus(base, step) for step in race.course.paper.accelerations(race.options.neighbours)]


def slid_length(course: Course, velocity: Vector, share: Exact) -> int:
    """The length of a share of a move, in thousandths, rounded down."""
    return isqrt(int(course.paper.squared_distance(fine(velocity)) * share**2))


def stage_on_return(
    course: DrawnCourse, rule: str, excursion: Excursion, point: Point, velocity: Vector, entry: Change
) -> int | None:
    """A car's stage at the end of a move that comes back on at `entry`; None if it may not come back there."""
    left, end = excursion.spot, plus(point, velocity)
    place = between(fine(point), fine(end), entry.at)
    rejoining = rule in ("rejoin", "skid")
    if rejoining and course.paper.squared_distance(place, left.place) > (REJOIN_REACH * FINE) ** 2:
        return None
    if rule == "entrances" and not _is_in_entrance(course, excursion.entrance, place):
        return None
    spot = _spot_behind(course, left, place, _REJOIN_WALK if rejoining else None, lapping=rule == "entrances")
    if spot is None:
        return None
    on_border, _ = course.advance(spot.stage, fine(spot.anchor), place)
    stage, _ = course.advance(on_border, place, fine(end))
    return None if rule == "restart" and course.distance_left(end, stage) < course.level(left) else stage


def _spot_behind(course: DrawnCourse, left: Spot, place: Place, within: int | None, lapping: bool) -> Spot | None:
    """A place on the border as a car gets there on foot from where it left; None if that is not behind.

    With `lapping`, what is ahead on a circuit counts as most of a lap behind, unless it is right beside the car.
    """
    anchor = course.anchor(place)
    stage = anchor and _walk_from(course, left.anchor, left.stage).stage_at(anchor, within)
    if anchor is None or not isinstance(stage, int):
        return None
    spot = Spot(place, anchor, stage)
    if course.level(spot) >= course.level(left):
        return spot
    if lapping and course.track.is_circuit and not _shares_entrance(course, place, left.place):
        return spot._replace(stage=stage - len(course.lines))
    return None


@cached_per_instance(256)
def _entrance_behind(course: DrawnCourse, left: Spot) -> int | None:
    """The nearest entrance behind a spot, among those in the border that the car is beyond."""
    region, level = course.track.region, course.level(left)
    beyond = region.snap(left.place, ENTRANCE_REACH)
    ways = ((beyond and region.way_along(end, beyond), number, end.place) for number, end in _entrance_ends(course))
    nearest: tuple[int, int] | None = None
    # Both sides of an open track are one border, but along it the far side is a long way off.
    for way, number, place in sorted((way, number, place) for way, number, place in ways if way is not None):
        if nearest and way > nearest[0]:
            break
        spot = _spot_behind(course, left, place, None, lapping=True)
        # A car that left right at the rear end of an entrance would have no room to come in by it.
        if spot and (behind := course.level(spot) - level) >= SQUARE:
            found = max(behind * FINE // SQUARE, way), number
            nearest = min(nearest or found, found)
    return nearest[1] if nearest else None


@cached_per_instance(1)
def _entrance_ends(course: DrawnCourse) -> list[tuple[int, Foot]]:
    ends = ((number, end) for number, entrance in enumerate(course.track.entrances) for end in entrance)
    return [(number, foot) for number, end in ends if (foot := course.track.region.snap(end, ENTRANCE_REACH))]


def _shares_entrance(course: DrawnCourse, *places: Place) -> bool:
    numbers = range(len(course.track.entrances))
    return any(all(_is_in_entrance(course, number, place) for place in places) for number in numbers)


def _is_in_entrance(course: DrawnCourse, number: int | None, place: Place) -> bool:
    """An entrance is a straight line, and stands for the border within a square of it."""
    if number is None:
        return False
    entrance = course.track.entrances[number]
    return 0 <= course.paper.foot(entrance, place) <= 1 and course.paper.squared_offset(entrance, place) <= 1
