"""Measures the environments beside their `_v0` forms, with random legal actions, and prints a table.

    python -m benchmarks.envs.speed

Rates are moves a second of processor time, with observations, masks and resets, but without choosing the actions. Each
is the median of five turns that alternate between the environments. A move of `star_v1` is two steps.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from statistics import median
from typing import Any

import gymnasium
import numpy as np

from zugwerk.envs import race_v0, race_v1, star_v0, star_v1
from zugwerk.games.race import generate_track

TURNS, SECONDS, BATCH = 5, 0.5, 64
CHANCE = np.random.default_rng(0)


class Stopwatch:
    seconds = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        started = time.process_time()
        yield
        self.seconds += time.process_time() - started


def turns(env: Any) -> float:
    """A PettingZoo environment's steps a second."""
    watch, steps = Stopwatch(), 0
    env.reset(seed=0)
    while watch.seconds < SECONDS:
        with watch.running():
            if not env.agents:
                env.reset()
            observation, _, terminated, truncated, _ = env.last()
        action = None if terminated or truncated else CHANCE.choice(np.flatnonzero(observation["action_mask"]))
        with watch.running():
            env.step(action)
        steps += action is not None
    return steps / watch.seconds


def single(env: gymnasium.Env[Any, Any]) -> float:
    watch, steps = Stopwatch(), 0
    _, info = env.reset(seed=0)
    while watch.seconds < SECONDS:
        action = CHANCE.choice(np.flatnonzero(info["action_mask"]))
        with watch.running():
            _, _, terminated, truncated, info = env.step(action)
            if terminated or truncated:
                _, info = env.reset()
        steps += 1
    return steps / watch.seconds


def vector(envs: gymnasium.vector.VectorEnv[Any, Any, Any]) -> float:
    """A step that only begins an episode anew does not count."""
    watch, steps, ended = Stopwatch(), 0, 0
    _, info = envs.reset(seed=0)
    while watch.seconds < SECONDS:
        actions = (info["action_mask"] * CHANCE.uniform(1, 2, info["action_mask"].shape)).argmax(axis=1)
        with watch.running():
            _, _, terminated, truncated, info = envs.step(actions)
        steps, ended = steps + envs.num_envs - ended, int(np.sum(terminated | truncated))
    return steps / watch.seconds


def compare(rates: dict[str, Callable[[], float]]) -> None:
    """The first is the baseline. A turn beforehand compiles what needs it."""
    _, *measured = ([rate() for rate in rates.values()] for _ in range(1 + TURNS))
    medians = [median(column) for column in zip(*measured, strict=True)]
    for name, rate in zip(rates, medians, strict=True):
        print(f"| {name} | {rate:,.0f} | {rate / medians[0]:.3g} × |", flush=True)


def star(players: int) -> dict[str, Callable[[], float]]:
    return {
        f"`star_v0`, {players} players": lambda: turns(star_v0.env(players)),
        "`star_v1` for PettingZoo": lambda: turns(star_v1.env(players=players)) / 2,
        f"`star_v1`, a vector of {BATCH}": lambda: (
            vector(star_v1.StarVectorEnv(BATCH, players=players, opponent="self")) / 2
        ),
    }


def race() -> dict[str, Callable[[], float]]:
    track = generate_track(7000)
    return {
        "`race_v0`": partial(single, race_v0.RaceEnv(track, slip=0)),
        "`race_v1`, one car": partial(single, race_v1.RaceEnv(track=track)),
        f"`race_v1`, a vector of {BATCH}": partial(vector, race_v1.RaceVectorEnv(BATCH, track=track)),
        "`race_v1` for PettingZoo, 4 cars": partial(turns, race_v1.env(track=track, cars=4)),
    }


if __name__ == "__main__":
    print("| Environment | Moves a second | Ratio to `_v0` |\n|---|---|---|")
    for rates in (star(2), star(8), race()):
        compare(rates)
