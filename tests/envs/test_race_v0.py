import warnings
from itertools import pairwise

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from tests.games.race.support import STRAIGHT_KEYS, box, cells, drawn
from tests.support import CASES
from zugwerk.envs.race_v0 import RaceEnv
from zugwerk.errors import InputError
from zugwerk.games.race import Options, built_in_track
from zugwerk.games.race.geometry import minus
from zugwerk.games.race.solver import solve

LANE = cells("S......G")


def push(env, acceleration):
    return env.step(env.accelerations.index(acceleration))


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"track": LANE, "crash": "end"},
        {"track": CASES / "race" / "hairpin.json", "neighbours": 4},
        {"track": "oil-spill"},
    ],
)
def test_the_environment_passes_gymnasiums_own_check_without_a_warning(settings):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make("zugwerk.envs.race_v0:zugwerk/Racetrack-v0", **settings).unwrapped)


@pytest.mark.parametrize("track", [built_in_track("kidney"), LANE], ids=["drawn", "cells"])
def test_without_slip_the_solvers_path_returns_minus_par(track):
    env, solution = RaceEnv(track, slip=0, neighbours=4), solve(track, Options(neighbours=4))
    env.reset(options={"start": solution.path[0]})
    velocities = [(0, 0), *(minus(end, start) for start, end in pairwise(solution.path))]
    steps = [push(env, minus(now, was)) for was, now in pairwise(velocities)]
    assert sum(step[1] for step in steps) == -solution.moves
    assert [step[2] for step in steps] == [False] * (solution.moves - 1) + [True]
    assert all(step[0] in env.observation_space for step in steps)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_one_acceleration_in_ten_slips():
    env, slips = RaceEnv(LANE), 0
    env.reset(seed=1)
    for _ in range(2000):
        env.reset()
        observation, *_, info = push(env, (1, 0))
        assert observation[2] == (not info["slipped"])
        slips += info["slipped"]
    assert 160 < slips < 240


def test_a_crash_puts_the_car_back_on_the_grid_or_ends_the_episode():
    for crash, expected in (("restart", (-1, False)), ("end", (-101, True))):
        env = RaceEnv(LANE, slip=0, crash=crash)
        env.reset()
        push(env, (1, 0))
        observation, reward, terminated, _, info = push(env, (0, 1))
        assert ((reward, terminated), info["crashed"]) == (expected, True)
        assert terminated or list(observation) == [0, 0, 0, 0, 0]


def test_oil_masks_the_actions_that_it_takes_away():
    env = RaceEnv(drawn(STRAIGHT_KEYS, oil=[box(3, 0, 9, 8)]), slip=0)
    env.reset(options={"start": (2, 4)})
    assert list(push(env, (1, 0))[4]["action_mask"]) == [1] + [0] * 8
    assert list(push(env, (1, 1))[0]) == [4, 4, 1, 0, 0]


def test_the_car_is_drawn_on_the_track():
    env = RaceEnv(cells("#S.G"), render_mode="ansi")
    env.reset()
    assert env.render() == "#@..\n"


@pytest.mark.parametrize(
    ("settings", "reason"),
    [({"slip": 10}, "probability"), ({"crash": "bounce"}, "restart"), ({"track": cells("S#G")}, "cannot be finished")],
)
def test_bad_settings_are_refused(settings, reason):
    with pytest.raises(InputError, match=reason):
        RaceEnv(**settings)
