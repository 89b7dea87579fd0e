"""PettingZoo's form, in which agents take turns."""

from collections.abc import Iterable, Sequence
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv

from zugwerk.envs.checks import require_action, require_render_mode


class Turns(AECEnv):  # type: ignore[misc]
    """The bookkeeping for one agent a seat. A subclass calls `_begin` in `reset`, and `_hand_over` in `_play`."""

    def __init__(self, seats: int, observation: spaces.Box, actions: int, render_mode: str | None) -> None:
        super().__init__()
        self.render_mode = require_render_mode(render_mode, self.metadata)
        self.possible_agents = agents = [f"player_{seat}" for seat in range(seats)]
        self._seats, self._actions = {agent: seat for seat, agent in enumerate(agents)}, actions
        self._action_spaces = {agent: spaces.Discrete(actions) for agent in agents}
        self._observation_spaces = {
            agent: spaces.Dict(observation=observation, action_mask=spaces.MultiBinary(actions)) for agent in agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self._action_spaces[agent]

    def step(self, action: int | None) -> None:
        """An action that the mask forbids raises `InputError` and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
        else:
            self._play(require_action(action, self._actions))

    def close(self) -> None:
        """There is nothing to release."""

    def _play(self, action: int) -> None:
        raise NotImplementedError

    def _begin(self, seats: Iterable[int], turn: int) -> None:
        self.agents = [self.possible_agents[seat] for seat in seats]
        self.agent_selection: str = self.possible_agents[turn]
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None

    def _hand_over(self, turn: int, rewards: Sequence[float], terminated: Sequence[bool], truncated: bool) -> None:
        """Pay each seat for a step, and select who leaves or else who moves."""
        self._cumulative_rewards[self.agent_selection] = 0.0
        for agent in self.agents:
            seat = self._seats[agent]
            self.rewards[agent], self.terminations[agent] = rewards[seat], terminated[seat]
            self.truncations[agent] = truncated and not terminated[seat]
        self._accumulate_rewards()
        self.agent_selection = self.possible_agents[turn]
        self._deads_step_first()
