"""Tic-tac-toe, which the tests add to Zugwerk as a newcomer would add a game."""

from contextlib import contextmanager
from unittest.mock import patch

from tests.support import ROOT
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
