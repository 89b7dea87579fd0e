"""Tic-tac-toe, which the tests add to Zugwerk as a newcomer would add a game."""

import shutil
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.support import ROOT
from tests.support.server import Server
from zugwerk import games
from zugwerk.games.registry import BOARD_GAMES

FOLDER = ROOT / "tests/new_game/tictactoe"


@contextmanager
def in_this_process():
    """As if the folder stood beside the other games'."""
    with (
        patch.object(games, "__path__", [*games.__path__, str(FOLDER.parent)]),
        patch.dict(BOARD_GAMES, {FOLDER.name: FOLDER}),
    ):
        yield


def copy_package(sources):
    """Copy the package into the folder `sources`, without the built web app, and return its folder of games."""
    package = Path(games.__file__).parents[1]
    return shutil.copytree(package, sources / "zugwerk", ignore=shutil.ignore_patterns("assets")) / "games"


@contextmanager
def serve_copy(sources, **settings):
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("PYTHONPATH", str(sources))
        with Server(sources / "data", **settings) as server:
            environment.undo()
            yield server
