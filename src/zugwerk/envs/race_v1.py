"""Racetrack for learners. A car sees the walls and the way ahead, so what it learns carries over to other tracks.

Importing this module registers `zugwerk/Race-v1` with Gymnasium.
"""

from typing import Any

import gymnasium
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from zugwerk.envs.batch import Single, Vector
from zugwerk.envs.race.atlas import Tracks, read_options
from zugwerk.envs.race.cars import Cars
from zugwerk.envs.race.field import Field

__all__ = ["RaceEnv", "RaceVectorEnv", "env"]

_METADATA = {"render_modes": ["rgb_array"], "render_fps": 4}


class RaceEnv(Single):
    """One car, on `track` or on one of a list that is drawn for each episode. An action is an acceleration.

    Each move gives -1, and `progress` for each square by which the finish comes nearer. A car that leaves the track,
    or has no other move left, is out at `crash_cost` more. `options` are `neighbours`, `oil`, `touch`, `shortcuts`,
    `laps` and `max_rounds`.
    """

    metadata = _METADATA

    def __init__(
        self,
        *,
        track: Tracks = "oval",
        progress: float = 0,
        crash_cost: float = 100,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__(Cars(1, track, progress, crash_cost, options), render_mode)


class RaceVectorEnv(Vector):
    """So many cars of `RaceEnv`, which take each step together in compiled code, and never meet."""

    metadata = _METADATA

    def __init__(
        self,
        num_envs: int = 1,
        *,
        track: Tracks = "oval",
        progress: float = 0,
        crash_cost: float = 100,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__(Cars(num_envs, track, progress, crash_cost, options), render_mode)


def env(
    *, track: Tracks = "oval", cars: int = 2, progress: float = 0, render_mode: str | None = None, **options: Any
) -> AECEnv:
    """A race for PettingZoo, with an agent for each car. A win gives 1, and a loss -1 / (cars - 1).

    `options` are those of the rules, with `preset`. Cars may not drive beside the track, or put a move off.
    """
    return OrderEnforcingWrapper(Field(track, cars, progress, render_mode, read_options(options)))


# Under the name `Racetrack`, Gymnasium would warn all users of `race_v0` that it is out of date.
gymnasium.register("zugwerk/Race-v1", f"{__name__}:RaceEnv", vector_entry_point=f"{__name__}:RaceVectorEnv")
