"""Fills the caches that many tests share, so that test processes running side by side do not each do it."""

import sys

from tests.support import llama, speech
from zugwerk.games.game_jobs import warm_up
from zugwerk.games.registry import BOARD_GAMES


def kernels():
    for game in BOARD_GAMES:
        warm_up(game)


def models():
    speech.converted_models()
    llama.install_model()


if __name__ == "__main__":
    {"kernels": kernels, "models": models}[sys.argv[1]]()
