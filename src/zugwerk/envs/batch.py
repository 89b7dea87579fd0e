"""Gymnasium's two forms, around a batch of episodes. A single environment is a batch of one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from zugwerk.envs.checks import require_action, require_render_mode
from zugwerk.errors import InputError

Array: TypeAlias = NDArray[Any]
Info: TypeAlias = dict[str, Any]


class Report(NamedTuple):
    """New arrays, with a row for each episode."""

    observations: Array
    masks: Array
    rewards: Array
    terminated: Array
    truncated: Array
    info: Info


class Batch(ABC):
    """Episodes that take their steps together."""

    size: int
    observation_space: spaces.Box
    actions: int

    @abstractmethod
    def restart(self, rows: Array, chance: np.random.Generator, options: Mapping[str, Any]) -> None:
        """Begin anew in the rows with these numbers."""

    @abstractmethod
    def act(self, actions: Array) -> None:
        """Take an action in each episode that is not over."""

    @abstractmethod
    def report(self) -> Report: ...

    @abstractmethod
    def render(self, row: int, mode: str) -> Any: ...


def _report(batch: Batch) -> Report:
    """An episode with nothing left to choose allows every action, since a policy cannot sample from none."""
    report = batch.report()
    report.masks[~report.masks.any(axis=1)] = 1
    report.info["action_mask"] = report.masks.copy()
    return report


class Single(gymnasium.Env[Array, np.int64]):
    def __init__(self, batch: Batch, render_mode: str | None) -> None:
        self.render_mode = require_render_mode(render_mode, self.metadata)
        self.observation_space, self.action_space = batch.observation_space, spaces.Discrete(batch.actions)
        self._batch, self._mask, self._running = batch, np.ones(batch.actions, np.int8), False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        self._batch.restart(np.arange(1), self.np_random, options or {})
        observation, *_, info = self._answer()
        self._running = True
        return observation, info

    def step(self, action: np.int64 | int) -> tuple[Array, float, bool, bool, Info]:
        if not self._running:
            raise gymnasium.error.ResetNeeded("Call reset() before the first step, and after the last.")
        self._batch.act(np.array([require_action(action, self._batch.actions)], np.int64))
        return self._answer()

    def action_masks(self) -> Array:
        """The actions that are allowed now, under the name that MaskablePPO asks for."""
        return self._mask.astype(bool)

    def render(self) -> Any:
        return self.render_mode and self._batch.render(0, self.render_mode)

    def _answer(self) -> tuple[Array, float, bool, bool, Info]:
        observations, masks, rewards, (terminated,), (truncated,), info = _report(self._batch)
        self._mask, self._running = masks[0], not (terminated or truncated)
        info = {key: rows[0] if rows.ndim > 1 else rows.item() for key, rows in info.items()}
        return observations[0], rewards.item(), bool(terminated), bool(truncated), info


class Vector(VectorEnv[Array, Array, Array]):
    """An episode that has ended begins anew with the next step, which ignores its action."""

    def __init__(self, batch: Batch, render_mode: str | None) -> None:
        self.metadata = {**self.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.render_mode, self.num_envs = require_render_mode(render_mode, self.metadata), batch.size
        self.single_observation_space, self.single_action_space = (
            batch.observation_space,
            spaces.Discrete(batch.actions),
        )
        self.observation_space = batch_space(self.single_observation_space, batch.size)
        self.action_space = batch_space(self.single_action_space, batch.size)
        self._batch, self._masks = batch, np.ones((batch.size, batch.actions), np.int8)
        self._ended: Array | None = None

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """One seed serves all episodes. `options["reset_mask"]` chooses some of them."""
        options = options or {}
        chosen = np.asarray(options.get("reset_mask", np.ones(self.num_envs, bool)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise InputError(f"reset_mask is an array of {self.num_envs} truths.")
        if self._ended is None and not chosen.all():
            raise gymnasium.error.ResetNeeded("The first reset() must be of all episodes.")
        super().reset(seed=seed)
        self._batch.restart(np.flatnonzero(chosen), self.np_random, options)
        observations, *_, info = self._answer()
        return observations, info

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        if self._ended is None:
            raise gymnasium.error.ResetNeeded("Call reset() before the first step.")
        actions, count = np.asarray(actions), self._batch.actions
        is_well_formed = actions.shape == (self.num_envs,) and actions.dtype.kind in "iu"
        if not is_well_formed or actions.min() < 0 or actions.max() >= count:
            raise InputError(f"A step takes {self.num_envs} whole numbers, each from 0 to {count - 1}.")
        self._batch.act(actions.astype(np.int64))
        if self._ended.size:
            self._batch.restart(self._ended, self.np_random, {})
        return self._answer()

    def action_masks(self) -> Array:
        """The actions that are allowed now, with a row for each episode."""
        return self._masks.astype(bool)

    def render(self) -> tuple[Any, ...] | None:
        mode = self.render_mode
        return tuple(self._batch.render(row, mode) for row in range(self.num_envs)) if mode else None

    def _answer(self) -> tuple[Array, Array, Array, Array, Info]:
        observations, self._masks, rewards, terminated, truncated, info = _report(self._batch)
        self._ended = np.flatnonzero(terminated | truncated)
        # Gymnasium's wrappers look under `_key` for the episodes that have a `key`.
        info |= {f"_{key}": np.ones(self.num_envs, bool) for key in info}
        return observations, rewards, terminated, truncated, info
