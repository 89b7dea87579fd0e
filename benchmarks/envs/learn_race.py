"""Learns to drive on generated circuits with MaskablePPO, and drives tracks that it has not seen, before and after.

pip install sb3-contrib
python -m benchmarks.envs.learn_race [SEED]
"""

import sys
import time

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from scipy.stats import binomtest
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

from zugwerk.games.race import BUILT_IN_TRACKS, Track, built_in_track, generate_track
from zugwerk.games.race.solver import solve

ENV = "zugwerk.envs.race_v1:zugwerk/Race-v1"
STEPS, GAMMA = 800_000, 0.9


def circuits(seeds: range) -> list[Track]:
    return [generate_track(seed, "medium", ("easy", "medium", "hard")[seed % 3]) for seed in seeds]


def score(model: MaskablePPO, tracks: list[Track]) -> str:
    """One race on each track, from a random start point."""
    env, shares = gymnasium.make(ENV, track=tracks), []
    for number, track in enumerate(tracks):
        observation, info = env.reset(seed=number, options={"track": number})
        moves, is_over = 0, False
        while not is_over:
            # The likeliest action, but not at rest: a car that chose to wait would see the same again, and wait on.
            is_moving = observation[:2].any()
            action, _ = model.predict(observation, action_masks=info["action_mask"], deterministic=is_moving)
            observation, _, terminated, truncated, info = env.step(action)
            moves, is_over = moves + 1, terminated or truncated
        if info["is_success"] and (par := solve(track).moves):
            shares.append(moves / par)
    low, high = binomtest(len(shares), len(tracks)).proportion_ci(method="wilson")
    pace = f", in a median of {np.median(shares):.2f} times par" if shares else ""
    return f"finished {len(shares)} of {len(tracks)} ({low:.0%} to {high:.0%}){pace}"


def main(seed: int = 0) -> None:
    torch.set_num_threads(1)
    built_in = [track for track in map(built_in_track, BUILT_IN_TRACKS) if track.paper.name == "square"]
    unseen = {"new circuits": circuits(range(3000, 3090)), "built-in tracks": built_in}
    envs = make_vec_env(ENV, n_envs=64, env_kwargs={"track": circuits(range(60)), "progress": 1})
    model = MaskablePPO(
        "MlpPolicy",
        VecNormalize(envs, norm_obs=False, gamma=GAMMA),
        learning_rate=lambda share_left: 0.002 * share_left,
        n_steps=64,
        batch_size=512,
        n_epochs=5,
        gamma=GAMMA,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        seed=seed,
    )
    for name, tracks in unseen.items():
        print(f"Untrained, on {name}:", score(model, tracks))
    started = time.process_time()
    model.learn(STEPS)
    print(f"After {time.process_time() - started:.0f} s of processor time:")
    for name, tracks in unseen.items():
        print(f"On {name}:", score(model, tracks))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
