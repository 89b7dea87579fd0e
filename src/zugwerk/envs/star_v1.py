"""Sternschach for learners: a move takes two steps, the piece and then its target, on a board turned to the observer.

Importing this module registers `zugwerk/Star-v1` with Gymnasium.
"""

from collections.abc import Iterable
from typing import Any, ClassVar

import gymnasium
import numpy as np
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from zugwerk.envs.batch import Array, Single, Vector
from zugwerk.envs.star.games import Games, cells
from zugwerk.envs.turns import Turns
from zugwerk.errors import IllegalActionError

__all__ = ["StarEnv", "StarVectorEnv", "cells", "env"]

_METADATA = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}
_ROUNDS, _NODES = 300, 20_000


class StarEnv(Single):
    """One agent against `opponent`: `random`, a level or a strength, or `self` to play every seat.

    It has `seat`, or else a random one in each game. A win gives 1, and a loss -1 / (players - 1). Each pawn by which
    its lead grows gives `material` more. An action that the mask forbids loses the game.
    """

    metadata = _METADATA

    def __init__(
        self,
        *,
        players: int = 2,
        rules: Iterable[str] = (),
        opponent: str | float = "random",
        seat: int | None = None,
        nodes: int = _NODES,
        material: float = 0,
        max_rounds: int = _ROUNDS,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(Games(1, players, rules, material, max_rounds, opponent, seat, nodes), render_mode)


class StarVectorEnv(Vector):
    """So many games of `StarEnv`, which take each step together in compiled code."""

    metadata = _METADATA

    def __init__(
        self,
        num_envs: int = 1,
        *,
        players: int = 2,
        rules: Iterable[str] = (),
        opponent: str | float = "random",
        seat: int | None = None,
        nodes: int = _NODES,
        material: float = 0,
        max_rounds: int = _ROUNDS,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(Games(num_envs, players, rules, material, max_rounds, opponent, seat, nodes), render_mode)


class _StarTurns(Turns):
    metadata: ClassVar[dict[str, Any]] = {"name": "star_v1", "is_parallelizable": False, **_METADATA}

    def __init__(self, games: Games, render_mode: str | None) -> None:
        super().__init__(games.variant.players, games.observation_space, games.actions, render_mode)
        self._games = games

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin at the start, or at the line in `options["position"]`. The game has no chance to seed."""
        self._games.restart(np.arange(1), np.random.default_rng(0), options or {})
        (game,) = self._games.records
        self._begin((seat for seat in self._seats.values() if game["playing"] >> seat & 1), game["turn"])

    def observe(self, agent: str) -> dict[str, Array]:
        (board,), (mask,) = self._games.observe(np.array([self._seats[agent]]))
        return {"observation": board, "action_mask": mask}

    def render(self) -> Any:
        return self.render_mode and self._games.render(0, self.render_mode)

    def _play(self, action: int) -> None:
        if not self.observe(self.agent_selection)["action_mask"][action]:
            raise IllegalActionError(f"The action {action} is not allowed now; choose one that action_mask marks.")
        self._games.act(np.array([action]))
        (game,) = self._games.records
        terminated = [not game["playing"] >> seat & 1 for seat in self._seats.values()]
        self._hand_over(game["turn"], game["rewards"].tolist(), terminated, bool(game["passed"] >= game["limit"]))


def env(
    *,
    players: int = 2,
    rules: Iterable[str] = (),
    material: float = 0,
    max_rounds: int = _ROUNDS,
    render_mode: str | None = None,
) -> AECEnv:
    """The game for PettingZoo, with an agent for each seat. An agent acts twice in a row for one move."""
    return OrderEnforcingWrapper(_StarTurns(Games(1, players, rules, material, max_rounds), render_mode))


gymnasium.register("zugwerk/Star-v1", f"{__name__}:StarEnv", vector_entry_point=f"{__name__}:StarVectorEnv")
