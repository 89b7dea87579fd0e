"""Sternschach as a PettingZoo environment, in which the agents take turns."""

from collections.abc import Iterable
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from zugwerk.errors import InputError
from zugwerk.games import star
from zugwerk.games.star.position import QUIET_ROUNDS

__all__ = ["StarEnv", "env", "to_action", "to_move"]

_CELLS = 512
_ACTIONS = _CELLS * _CELLS
_KIND_PLANES = {kind: plane for plane, kind in enumerate(star.Kind)}


def to_action(move: star.Move) -> int:
    """The action that makes `move`."""
    return _CELLS * move.origin + move.target


def to_move(action: int) -> star.Move:
    """The inverse of `to_action`."""
    if not isinstance(action, int | np.integer) or not 0 <= action < _ACTIONS:
        raise InputError(f"An action is a whole number from 0 to {_ACTIONS - 1}, not {action!r}.")
    return star.Move(*divmod(int(action), _CELLS))


class StarEnv(AECEnv):  # type: ignore[misc]
    """One agent a seat. Rewards come at the end and add up to 0: a win gives 1, and a loss -1 / (players - 1)."""

    metadata: ClassVar[dict[str, Any]] = {"name": "star_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, players: int = 2, rules: Iterable[str] = (), render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise InputError(f"There is no render mode {render_mode!r}; choose 'ansi' or None.")
        self.render_mode = render_mode
        self.position = self._start = star.start_position(players, rules)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._shape = _CELLS, len(_KIND_PLANES) + 3 * players + 2
        self._action_spaces = {agent: spaces.Discrete(_ACTIONS) for agent in self.possible_agents}
        self._observation_spaces = {
            agent: spaces.Dict(observation=spaces.Box(0, 1, self._shape), action_mask=spaces.MultiBinary(_ACTIONS))
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self._action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin at the start, or at the line in `options["position"]`. The game has no chance to seed."""
        line = (options or {}).get("position")
        position = self._start if line is None else star.parse_position(line)
        if position.variant != self._start.variant:
            raise InputError("The position is for other players or rules than this environment.")
        self.position = position
        self.agents = [self.possible_agents[seat] for seat in position.living]
        self.agent_selection = self.possible_agents[position.turn]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._contenders, self._skip_agent_selection = len(self.agents), None

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat, mask = self.possible_agents.index(agent), np.zeros(_ACTIONS, np.int8)
        if seat == self.position.turn:
            mask[[to_action(move) for move in star.legal_moves(self.position)]] = 1
        return {"observation": self._planes(seat), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """An illegal action raises `InputError` and changes nothing."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.position = position = star.play(self.position, to_move(action))  # type: ignore[arg-type]
        winners = position.outcome.winners if position.outcome else ()
        self._clear_rewards()
        for seat, agent in enumerate(self.possible_agents):
            if agent in self.agents and (position.outcome or seat in position.out):
                points = 1 / len(winners) if seat in winners else 0
                self.rewards[agent] = (self._contenders * points - 1) / (self._contenders - 1)
                self.terminations[agent] = True
        self._accumulate_rewards()
        self.agent_selection = self.possible_agents[position.turn]
        self._deads_step_first()

    def render(self) -> str | None:
        """In the mode `ansi`, the position on one line."""
        return star.format_position(self.position) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _planes(self, observer: int) -> NDArray[np.float32]:
        position, planes = self.position, np.zeros(self._shape, np.float32)
        owners, observers, movers = (len(_KIND_PLANES) + group * position.variant.players for group in range(3))
        for cell, (kind, seat) in position.board.items():
            planes[cell, _KIND_PLANES[kind]] = planes[cell, owners + seat] = 1
        planes[:, observers + observer] = planes[:, movers + position.turn] = 1
        planes[:, -2] = position.quiet is not None
        planes[:, -1] = np.clip(position.turns_until_material / (QUIET_ROUNDS * len(position.living)), 0, 1)
        return planes


def env(players: int = 2, rules: Iterable[str] = (), render_mode: str | None = None) -> AECEnv:
    """A `StarEnv` that also complains when it is used before `reset`."""
    return OrderEnforcingWrapper(StarEnv(players, rules, render_mode))
