"""Learns to beat `random` at Sternschach with MaskablePPO, and plays it before and after.

pip install sb3-contrib
python -m benchmarks.envs.learn_star [SEED]
"""

import sys
import time
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from scipy.stats import binomtest
from stable_baselines3.common.env_util import make_vec_env
from torch import nn

ENV = "zugwerk.envs.star_v1:zugwerk/Star-v1"
STEPS, GAMES, WIDTH = 100_000, 200, 16


class CellNetwork(nn.Module):  # type: ignore[misc]
    """One small network scores every cell, so what it learns on one cell holds on all 512."""

    latent_dim_pi, latent_dim_vf = 512, WIDTH

    def __init__(self, columns: int) -> None:
        super().__init__()
        self.cell = nn.Sequential(nn.Unflatten(1, (512, columns)), nn.Linear(columns, WIDTH), nn.ReLU())
        self.score = nn.Linear(WIDTH, 1)

    def forward(self, boards: Any) -> tuple[Any, Any]:
        cells = self.cell(boards)
        return self.score(cells).squeeze(2), cells.mean(1)

    def forward_actor(self, boards: Any) -> Any:
        return self(boards)[0]

    def forward_critic(self, boards: Any) -> Any:
        return self(boards)[1]


class CellPolicy(MaskableActorCriticPolicy):  # type: ignore[misc]
    """An action is a cell, so the cells' scores are the logits as they stand."""

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, ortho_init=False, **settings)
        self.action_net = nn.Identity()

    def _build_mlp_extractor(self) -> None:
        self.mlp_extractor = CellNetwork(self.observation_space.shape[1])


def score(model: MaskablePPO, opponent: str, games: int = GAMES) -> str:
    """By the game's own result, on random seats. A game that is cut off counts as not won."""
    envs = gymnasium.make_vec(ENV, games, opponent=opponent)
    boards, info = envs.reset(seed=1_000_000)
    results, running = np.zeros(games), np.ones(games, bool)
    while running.any():
        actions = info["action_mask"].argmax(axis=1)
        actions[running], _ = model.predict(boards[running], action_masks=info["action_mask"][running])
        boards, rewards, terminated, truncated, info = envs.step(actions)
        results += rewards * running
        running &= ~(terminated | truncated)
    won, lost = int(np.sum(results > 0)), int(np.sum(results < 0))
    low, high = binomtest(won, games).proportion_ci(method="wilson")
    return f"against {opponent}, won {won} of {games} ({low:.0%} to {high:.0%}) and lost {lost}"


def main(seed: int = 0) -> None:
    torch.set_num_threads(1)
    envs = make_vec_env(ENV, n_envs=32, env_kwargs={"material": 0.1})
    model = MaskablePPO(
        CellPolicy, envs, learning_rate=0.01, n_steps=64, batch_size=128, n_epochs=2, gamma=0.9, seed=seed
    )
    print("Untrained:", score(model, "random"))
    started = time.process_time()
    model.learn(STEPS)
    print(f"After {time.process_time() - started:.0f} s of processor time:", score(model, "random"))
    print("And", score(model, "easy", games=50))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
