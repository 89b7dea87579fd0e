"""An environment's tracks, as the arrays that its kernels read."""

import math
import os
from cmath import rect, tau
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np

from zugwerk.envs.batch import Array
from zugwerk.envs.checks import plain
from zugwerk.envs.race import kernels
from zugwerk.errors import InputError
from zugwerk.games.race import BUILT_IN_TRACKS, Options, Track, built_in_track, new_race, read_track
from zugwerk.games.race.course import Course, course_of
from zugwerk.games.race.course.walkways import FAR
from zugwerk.games.race.geometry import Point, Vector, minus, plus
from zugwerk.games.race.solver import layout
from zugwerk.games.race.solver.table import Table

TrackSource: TypeAlias = Track | str | os.PathLike[str]
Tracks: TypeAlias = TrackSource | Iterable[TrackSource]

MOST_POINTS = 50_000_000
"""Of all sheets, once for each stage. Each has a route of 8 bytes, and so has each stage of a lap backwards."""


def read_tracks(given: Tracks) -> tuple[Track, ...]:
    """One track or several, each by itself, by its built-in name or by its file."""
    sources = given if isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping) else [given]
    tracks = tuple(map(_read, sources))
    if not tracks:
        raise InputError("The list of tracks is empty.")
    if other := next((it for it in tracks if it.paper.name != tracks[0].paper.name), None):
        papers = f"{tracks[0].name} is on {tracks[0].paper.name} paper and {other.name} on {other.paper.name} paper"
        raise InputError(f"{papers}, whose actions differ. Make an environment for each.")
    return tracks


def read_options(given: Mapping[str, Any]) -> Options:
    return Options.from_json({name: plain(value) for name, value in given.items()})


def _read(source: Any) -> Track:
    if isinstance(source, Track):
        return source
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"A track is a Track, a built-in name or a file, not {source!r:.60}.")
    if source in BUILT_IN_TRACKS:
        return built_in_track(str(source))
    try:
        return read_track(source)
    except OSError as error:
        raise InputError(f"{source}: {error.strerror}. The built-in tracks are {', '.join(BUILT_IN_TRACKS)}.") from None


class Atlas:
    """Tracks under options. `races` has each one's race before its start, which the rules have checked."""

    def __init__(self, tracks: tuple[Track, ...], cars: int, options: Options) -> None:
        _require_room([course_of(track, options) for track in tracks])
        self.races = [new_race(track, cars, options) for track in tracks]
        courses = [race.course for race in self.races]
        memories = [np.array(Table(course, megabytes=0).memory) for course in courses]
        self.sheets = sheets = np.concatenate([_sheet(*it) for it in zip(courses, memories, strict=True)])
        sizes = (sheets["home"] + 1 - sheets["lowest"]) * sheets["height"] * sheets["width"]
        sheets["memory"] = np.cumsum([0, *map(len, memories[:-1])])
        # The first row stays free, since 0 stands for none.
        sheets["routes"] = np.cumsum([1, *sizes[:-1]])
        self.words, self.routes = np.concatenate(memories), np.zeros((1 + sizes.sum(), 2), np.int32)
        for course, sheet, size in zip(courses, sheets, sizes, strict=True):
            self.routes[sheet["routes"] : sheet["routes"] + size, kernels.DISTANCE] = _distances(course, sheet).flat
        self.actions = int(sheets["actions"][0])
        self.observation_size = kernels.MOVES + kernels.MOVE_SIZE * self.actions

    def __deepcopy__(self, memo: object) -> "Atlas":
        """Copies of an environment share it, as all environments on the same tracks do."""
        return self

    def car(self, track: int, point: Point, velocity: Vector, stage: int) -> tuple[int, ...]:
        """The fields of a `kernels.CAR` that races."""
        course = self.races[track].course
        distance = course.distance_left(point, stage)
        if distance >= kernels.UNKNOWN:
            distance = min(course.distance_left(it, course.first_stage(it)) for it in course.start_points)
        return track, *minus(point, course.low), *velocity, stage, distance, 0, kernels.RACING

    def observe(self, words: Array, cars: Array) -> tuple[Array, Array]:
        """The observations and the masks. The kernels take notes in `words`, so each caller has its own copy."""
        observations = np.zeros((len(cars), self.observation_size), np.float32)
        masks = np.zeros((len(cars), self.actions), np.int8)
        kernels.observe(words, self.routes, self.sheets, cars, observations, masks)
        return observations, masks


atlas_of = lru_cache(maxsize=4)(Atlas)


def accelerations(course: Course) -> Sequence[Vector]:
    """What the actions do. One that steers up the sheet does so on a cell map too, whose y runs down."""
    return [course.paper.upright(step) for step in course.paper.accelerations(course.driving.neighbours)]


def _require_room(courses: Iterable[Course]) -> None:
    size = sum(math.prod(minus(course.high, course.low)) * (course.last_stage + 1) for course in courses)
    if size > MOST_POINTS:
        raise InputError(
            f"The tracks' sheets have {size:,} points, counted once for each stage of a race. An environment takes "
            f"{MOST_POINTS:,}; choose fewer or smaller tracks, or fewer laps."
        )


def _sheet(course: Course, memory: Array) -> Array:
    paper, (sheet,) = course.paper, (sheets := np.zeros(1, kernels.SHEET))
    sheet["width"], sheet["height"] = plus(minus(course.high, course.low), (1, 1))
    sheet["lowest"], sheet["home"], sheet["goals"] = memory[layout.LOWEST], course.stages.stop, course.goals
    if sheet["lowest"] < 0:
        start, lowest = course.start_points[0], int(sheet["lowest"])
        sheet["lap"] = max(course.distance_left(start, lowest) - course.distance_left(start, lowest + course.goals), 0)
    sheet["has_walls"], sheet["has_oil"] = course.track.has_walls, memory[layout.OIL]
    sheet["y_axis"] = paper.on_sheet((0, 1))
    sheet["rays"] = [paper.from_sheet(rect(1, tau * ray / kernels.RAYS)) for ray in range(kernels.RAYS)]
    steps = [paper.upright(step) for step in paper.accelerations(len(paper.steps))]
    sheet["steps"][: len(steps)], sheet["step_count"] = steps, len(steps)
    sheet["actions"], sheet["actions_on_oil"] = len(accelerations(course)), 1 + course.neighbours_on_oil
    return sheets


def _distances(course: Course, sheet: Any) -> Array:
    """By stage, y and x. They are 0 off the track and at home."""
    stages = range(sheet["lowest"], sheet["home"])
    distances = np.zeros((len(stages) + 1, sheet["height"], sheet["width"]), np.int32)
    ys, xs = np.nonzero([np.frombuffer(row, np.uint8) for row in course.road_rows()])
    points = [plus(course.low, point) for point in zip(xs.tolist(), ys.tolist(), strict=True)]
    for number, stage in enumerate(stages):
        distances[number, ys, xs] = [min(course.distance_left(point, stage), FAR) for point in points]
    return distances
