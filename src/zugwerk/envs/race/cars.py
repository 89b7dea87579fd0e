"""A batch of lone cars, each of which draws a track for its episode."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

import numpy as np
from gymnasium import spaces

from zugwerk.envs.batch import Array, Batch, Report
from zugwerk.envs.checks import MOST_ENVS, require_weight, require_whole
from zugwerk.envs.race import kernels
from zugwerk.envs.race.atlas import Tracks, atlas_of, read_options, read_tracks
from zugwerk.envs.race.picture import picture
from zugwerk.errors import InputError
from zugwerk.games.race.course.walkways import SQUARE
from zugwerk.games.race.geometry import REST, plus
from zugwerk.games.race.options import Driving

_OPTIONS = (*(field.name for field in fields(Driving)), "max_rounds")


class Cars(Batch):
    def __init__(self, size: int, track: Tracks, progress: float, crash_cost: float, options: dict[str, Any]) -> None:
        if unknown := next((name for name in options if name not in _OPTIONS), None):
            raise InputError(f"There is no option {unknown!r} for a lone car; it has {', '.join(_OPTIONS)}.")
        self.size = require_whole("num_envs", size, 1, MOST_ENVS)
        self._progress = require_weight("progress", progress)
        self._crash_cost = require_weight("crash_cost", crash_cost)
        self._atlas = atlas = atlas_of(read_tracks(track), 1, read_options(options))
        self.observation_space, self.actions = spaces.Box(-1, 1, (atlas.observation_size,)), atlas.actions
        self._words, self._limits = atlas.words.copy(), np.array([race.options.max_rounds for race in atlas.races])
        self._cars, self._rewards = np.zeros(size, kernels.CAR), np.zeros(size)

    def restart(self, rows: Array, chance: np.random.Generator, options: Mapping[str, Any]) -> None:
        """On a random track and start point, but for `options["track"]`, a number, and `options["start"]`."""
        races = self._atlas.races
        tracks = chance.integers(len(races), size=len(rows))
        if "track" in options:
            tracks[:] = require_whole("The option track", options["track"], 0, len(races) - 1)
        cars = []
        for track, share in zip(tracks.tolist(), chance.random(len(rows)).tolist(), strict=True):
            course = races[track].course
            points = course.start_points
            if "start" in options:
                points = tuple(it for it in points if np.array_equal(it, options["start"]))
                if not points:
                    raise InputError(f"{options['start']} is not a start point of {course.track.name}.")
            point = points[int(share * len(points))]
            cars.append(self._atlas.car(track, point, REST, course.first_stage(point)))
        self._cars[rows], self._rewards[rows] = cars, 0

    def act(self, actions: Array) -> None:
        cars, atlas = self._cars, self._atlas
        before = cars["distance"].copy()
        kernels.drive(self._words, atlas.routes, atlas.sheets, cars, actions)
        gains = (before - cars["distance"]) / SQUARE
        self._rewards = self._progress * gains - self._crash_cost * (cars["status"] == kernels.CRASHED) - 1

    def report(self) -> Report:
        cars = self._cars
        terminated = cars["status"] != kernels.RACING
        truncated = ~terminated & (cars["moves"] >= self._limits[cars["track"]])
        info = {
            "track": cars["track"].copy(),
            "distance_left": cars["distance"] / SQUARE,
            "is_success": cars["status"] == kernels.FINISHED,
        }
        return Report(*self._atlas.observe(self._words, cars), self._rewards.copy(), terminated, truncated, info)

    def render(self, row: int, mode: str) -> Any:
        track, x, y, vx, vy, *_ = self._cars[row].item()
        course = self._atlas.races[track].course
        return picture(course, {"blue": (plus(course.low, (x, y)), (vx, vy))})
