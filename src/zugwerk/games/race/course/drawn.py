"""Driving on a drawn track."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from math import isqrt

from zugwerk.games.caching import cached_per_instance, cached_property
from zugwerk.games.offloading import offload
from zugwerk.games.race.course.base import Course, Spot, Trace
from zugwerk.games.race.course.grid import default_grid
from zugwerk.games.race.course.walkways import FAR, SQUARE, Walkways
from zugwerk.games.race.geometry import FINE, Corner, Exact, Place, Point, Vector, between, fine, plus
from zugwerk.games.race.options import Driving
from zugwerk.games.race.region import BORDER, INSIDE, OUTSIDE, Change, squares_along
from zugwerk.games.race.track import DrawnTrack

ANCHOR_REACH = 3
# A stage falls with each line that is crossed backwards, and nobody drives this many laps the wrong way.
_LOWEST_STAGE = -200
_AT_ONCE = Fraction(0)
_QUICKLY_WALKED_BYTES = 500_000


class DrawnCourse(Course):
    track: DrawnTrack

    def __init__(self, track: DrawnTrack, driving: Driving) -> None:
        super().__init__(track, driving)
        self.low, self.high = track.region.low, track.region.high
        self.lines = (*track.gates, track.finish or track.start)
        self.goals = len(self.lines)
        self.last_stage = driving.laps * self.goals
        self.stages = range(_LOWEST_STAGE, self.last_stage)
        self._least = BORDER if driving.touch else INSIDE
        self._distances: dict[int, tuple[int, Sequence[int]]] = {}
        self._spreads: dict[object, Sequence[int]] = {}

    @cached_property
    def start_points(self) -> tuple[Point, ...]:
        return tuple(filter(self.is_on_track, self.track.grid or default_grid(self.track, self.driving.touch)))

    def road_rows(self) -> list[bytes]:
        table = bytes(where >= self._least for where in range(256))
        return [self.track.region.row(y).translate(table) for y in range(self.low[1], self.high[1] + 1)]

    def is_on_track(self, point: Point) -> bool:
        return self.track.region.locate_point(point) >= self._least

    def is_oily(self, point: Point) -> bool:
        slicks = self.track.slicks
        return bool(slicks) and any(slick.locate_point(point) != OUTSIDE for slick in slicks)

    def first_stage(self, point: Point) -> int:
        return -1 if self.track.is_circuit and not self.track.start.is_past(fine(point)) else 0

    def is_home(self, stage: int) -> bool:
        return stage >= self.last_stage

    def progress(self, stage: int) -> tuple[int, list[int]]:
        laps_done, gates_done = divmod(min(max(stage, 0), self.last_stage - 1), self.goals)
        return laps_done + 1, list(range(gates_done + 1, self.goals))

    @cached_per_instance(5000)
    def changes(self, point: Point, velocity: Vector) -> list[Change]:
        """Where a move leaves the track and where it comes back on."""
        return self.track.region.changes(fine(point), fine(plus(point, velocity)), self.driving.touch)

    def _trace(self, point: Point, velocity: Vector, stage: int) -> Trace:
        start, end = fine(point), fine(plus(point, velocity))
        changes = self.track.region.changes(start, end, self.driving.touch)
        if changes and not (self.driving.shortcuts and len(changes) == 2):
            return Trace(self.advance(stage, start, end, changes[0].at)[0], leaves=changes[0].at)
        stage, at = self.advance(stage, start, end)
        return Trace(stage, finishes=at if self.is_home(stage) else None)

    def advance(self, stage: int, start: Place, end: Place, until: Exact = 1) -> tuple[int, Fraction]:
        """The stage after the share `until` of a move, and the share at which it last changed.

        It rises on going forwards through the next line, and falls on going backwards through the last one.
        """
        crossings = {k: it for k, line in enumerate(self.lines) if (it := line.crossing(start, end)) and it.at <= until}
        at = _AT_ONCE
        while crossings:
            crossed = [k for k, sign in self._open_lines(stage) if k in crossings and crossings[k].sign == sign]
            due = [(crossings[k], k) for k in crossed if crossings[k].at >= at]
            if not due:
                break
            (at, sign), k = min(due)
            stage += sign
            del crossings[k]
            if self.is_home(stage):
                break
        return stage, at

    def _open_lines(self, stage: int) -> list[tuple[int, int]]:
        """The lines that count at a stage, each with the direction in which it does."""
        ahead = [] if self.is_home(stage) else [(stage % len(self.lines), 1)]
        # The way to an open track's first gate may lead back and forth across its finish.
        nothing_behind = stage == 0 and self.track.gates and not self.track.is_circuit
        return ahead if nothing_behind else [*ahead, ((stage - 1) % len(self.lines), -1)]

    def overshoot(self, point: Point, velocity: Vector, finishes: Fraction) -> Fraction:
        return self.paper.squared_offset(self.lines[-1], fine(plus(point, velocity)))

    def exit_spot(self, point: Point, velocity: Vector, stage: int) -> Spot:
        trace = self.trace(point, velocity, stage)
        place = between(fine(point), fine(plus(point, velocity)), trace.leaves or 0)
        anchor = self.anchor(place) or point
        return Spot(place, anchor, self.advance(trace.stage, place, fine(anchor))[0])

    @cached_per_instance(1000)
    def anchor(self, place: Place) -> Point | None:
        """The nearest point of the track that can be seen from a place on the border, so never one beyond a divider."""
        rounded = round(place[0]), round(place[1])
        around = product(*(range(it // FINE - ANCHOR_REACH + 1, it // FINE + ANCHOR_REACH + 1) for it in rounded))
        near = [(x, y) for x, y in around if self.is_on_track((x, y))]
        near.sort(key=lambda point: self.paper.squared_distance(fine(point), rounded))
        return next((it for it in near if not self.track.region.changes(place, fine(it), touch=True)), None)

    def level(self, spot: Spot) -> Exact:
        """The anchor's distance, carried on to the place at the rate at which it changes around the anchor."""
        place, anchor, stage = spot
        here = self.distance_left(anchor, stage)
        level: Exact = here
        steps = set(self.walkways.steps(anchor))
        for axis, unit in enumerate(((1, 0), (0, 1))):
            offset = Fraction(place[axis] - anchor[axis] * FINE, FINE)
            for sign in (1, -1) if offset > 0 else (-1, 1):
                if (step := (unit[0] * sign, unit[1] * sign)) in steps:
                    there = self.distance_left(plus(anchor, step), self.stage_after_step(anchor, step, stage))
                    level += offset * sign * max(-SQUARE, min(there - here, SQUARE))
                    break
        return level

    @cached_property
    def walkways(self) -> Walkways:
        return offload(DrawnCourse._lay_walkways, self, is_long=self.footprint > _QUICKLY_WALKED_BYTES)

    def __reduce__(self) -> tuple[object, ...]:
        """Between processes it travels without what it has worked out."""
        return DrawnCourse, (self.track, self.driving)

    def _lay_walkways(self) -> Walkways:
        walkways = Walkways(self.paper, self.low, self.road_rows())
        near = self._points_along([(edge.a, edge.b) for edge in self.track.region.edges])
        for point in near:
            for step in walkways.steps(point):
                if step > (0, 0) and plus(point, step) in near and self.changes(point, step):
                    walkways.cut(point, step)
        return walkways

    def _points_along(self, segments: Sequence[tuple[Corner, Corner]]) -> set[Point]:
        """At least the points of the track from which a single step can meet one of the segments."""
        squares = set().union(*(squares_along(a, b, FINE) for a, b in segments))
        points = {(x + dx, y + dy) for x, y in squares for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        return set(filter(self.is_on_track, points))

    @cached_property
    def _steps_through_lines(self) -> set[tuple[Point, Vector]]:
        return {
            (point, step)
            for line in self.lines
            for point in self._points_along([line])
            for step in self.walkways.steps(point)
            if line.crossing(fine(point), fine(plus(point, step)))
        }

    def stage_after_step(self, point: Point, step: Vector, stage: int) -> int:
        if (point, step) not in self._steps_through_lines:
            return stage
        return self.advance(stage, fine(point), fine(plus(point, step)))[0]

    def distance_left(self, point: Point, stage: int) -> int:
        if self.is_home(stage):
            return -isqrt(int(self.paper.squared_offset(self.lines[-1], fine(point)) * SQUARE**2))
        if stage not in self._distances:
            for later in range(self.last_stage - 1, stage - 1, -1):
                if later not in self._distances:
                    self._distances[later] = self._measure(later)
        base, distances = self._distances[stage]
        return base + distances[self.walkways.index(point)]

    def _measure(self, stage: int) -> tuple[int, Sequence[int]]:
        """The distances at a stage, from those at later ones: a base, and what each point adds to it."""
        ends: dict[Point, int] = {}
        barred = []
        for point, step in self._steps_through_lines:
            after = self.stage_after_step(point, step, stage)
            if after != stage:
                barred.append((point, step))
            if after > stage:
                onward = self.walkways.lengths[step] + self.distance_left(plus(point, step), after)
                ends[point] = min(onward, ends.get(point, onward))
        base = min(ends.values(), default=FAR)
        ends = {point: distance - base for point, distance in ends.items()}
        # One lap is measured much like the next, so most stages share their distances with a later one.
        key = frozenset(ends.items()), frozenset(barred)
        if key not in self._spreads:
            self._spreads[key] = self.walkways.spread(ends, barred)
        return base, self._spreads[key]
