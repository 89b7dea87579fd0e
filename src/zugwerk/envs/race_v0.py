"""Racetrack for one car as a Gymnasium environment, with the slippery road of the planning benchmarks.

Importing this module registers `zugwerk/Racetrack-v0`.
"""

import os
from typing import Any, Literal, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from zugwerk.errors import InputError
from zugwerk.games.race import BUILT_IN_TRACKS, Track, built_in_track, new_race, read_track
from zugwerk.games.race.geometry import REST, Point, Vector, minus, plus
from zugwerk.games.race.options import Driving, Options

__all__ = ["RaceEnv"]

Observation: TypeAlias = NDArray[np.int64]

_PIXELS = 8
_CHARACTERS = np.array(list("#.@"))
_COLOURS = np.array([(200, 205, 214), (255, 255, 255), (29, 78, 216)], np.uint8)
_CAR = 2


class RaceEnv(gymnasium.Env[Observation, np.int64]):
    """The observation is x, y, the velocity and the stage; an action is an index into `accelerations`.

    Each move is rewarded with -1. With the probability `slip`, a move's acceleration has no effect. A car that leaves
    the track is put at rest on a random start point or, with `crash="end"`, ends the episode at `crash_cost` more.
    `driving` takes the options `neighbours`, `oil`, `touch`, `shortcuts` and `laps`.
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        track: Track | str | os.PathLike[str] = "oval",
        slip: float = 0.1,
        crash: Literal["restart", "end"] = "restart",
        crash_cost: float = 100,
        render_mode: str | None = None,
        **driving: Any,
    ) -> None:
        if not 0 <= slip <= 1:
            raise InputError(f"slip is a probability from 0 to 1, not {slip}.")
        if crash not in ("restart", "end"):
            raise InputError(f"crash is 'restart' or 'end', not {crash!r}.")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InputError(f"There is no render mode {render_mode!r}; choose 'ansi', 'rgb_array' or None.")
        if isinstance(track, str | os.PathLike):
            track = built_in_track(track) if track in BUILT_IN_TRACKS else read_track(track)
        self._course = course = new_race(track, 1, Options(**vars(Driving(**driving)))).course
        self._slip, self._crash, self._crash_cost, self.render_mode = slip, crash, crash_cost, render_mode
        self.accelerations = course.paper.accelerations(course.driving.neighbours)
        self.action_space = spaces.Discrete(len(self.accelerations))
        # The last move on a cell map may end beyond its edge. Stages below the least are shown as the least.
        top, self._least_stage = course.top_speed, -1 - course.last_stage
        low = *minus(course.low, top), *minus(REST, top), self._least_stage
        high = *plus(course.high, top), *top, course.last_stage
        self.observation_space = spaces.Box(np.array(low), np.array(high), dtype=np.int64)
        self._car: tuple[Point, Vector, int] = course.start_points[0], REST, 0
        self._running = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begin on a random start point, or on `options["start"]`."""
        super().reset(seed=seed)
        start = tuple(options["start"]) if options and "start" in options else None
        if start is not None and start not in self._course.start_points:
            raise InputError(f"{start} is not a start point of {self._course.track.name}.")
        self._put_on_grid(None if start is None else self._course.start_points.index(start))
        self._running = True
        return self._observe(), self._info(slipped=False, crashed=False)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An acceleration that oil does not allow has no effect; `info["action_mask"]` marks the others."""
        if not self._running:
            raise gymnasium.error.ResetNeeded("Call reset() before the first step, and after the last.")
        if not self.action_space.contains(action):
            raise InputError(f"An action is a whole number from 0 to {len(self.accelerations) - 1}, not {action!r}.")
        point, velocity, stage = self._car
        slipped = bool(self.np_random.random() < self._slip)
        steered = plus(velocity, self.accelerations[action])
        if not slipped and steered in self._course.velocities(point, velocity):
            velocity = steered
        stage, leaves, finishes = self._course.trace(point, velocity, stage)
        crashed, reward = leaves is not None, -1.0
        if not crashed:
            self._car, self._running = (plus(point, velocity), velocity, stage), finishes is None
        elif self._crash == "restart":
            self._put_on_grid(None)
        else:
            reward, self._running = reward - self._crash_cost, False
        return self._observe(), reward, not self._running, False, self._info(slipped=slipped, crashed=crashed)

    def render(self) -> Any:
        """The track and the car, as lines of text or as pixels. On hexagonal paper the axes are drawn square."""
        if self.render_mode is None:
            return None
        sheet = np.array([list(row) for row in self._course.road_rows()], np.uint8)
        x, y = np.clip(minus(self._car[0], self._course.low), 0, minus(self._course.high, self._course.low))
        sheet[y, x] = _CAR
        sheet = sheet[:: -self._course.paper.up]
        if self.render_mode == "ansi":
            return "".join("".join(row) + "\n" for row in _CHARACTERS[sheet])
        return _COLOURS[sheet].repeat(_PIXELS, 0).repeat(_PIXELS, 1)

    def _put_on_grid(self, index: int | None) -> None:
        points = self._course.start_points
        point = points[self.np_random.integers(len(points)) if index is None else index]
        self._car = point, REST, self._course.first_stage(point)

    def _observe(self) -> Observation:
        point, velocity, stage = self._car
        return np.array((*point, *velocity, max(stage, self._least_stage)), np.int64)

    def _info(self, **events: bool) -> dict[str, Any]:
        point, velocity, _ = self._car
        allowed = self._course.velocities(point, velocity)
        mask = np.array([plus(velocity, it) in allowed for it in self.accelerations], np.int8)
        return {"action_mask": mask, **events}


gymnasium.register("zugwerk/Racetrack-v0", f"{__name__}:RaceEnv", max_episode_steps=1000)
