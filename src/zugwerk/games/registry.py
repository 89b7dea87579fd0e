"""The board games by name. Each part is imported when first asked for, since the kernels are slow to load."""

from functools import cache
from importlib import import_module
from typing import Any, cast

from zugwerk.errors import InputError
from zugwerk.games.game import Computer, Game, Toolbox

BOARD_GAMES = ("star", "race")


@cache
def rules_of(name: str) -> Game[Any]:
    """The rules of the board game `name`."""
    return cast(Game[Any], _part(name, "game").GAME)


def computer_of(name: str) -> Computer[Any]:
    """The computer player of the board game `name`."""
    return cast(Computer[Any], _part(name, "computer").COMPUTER)


def toolbox_of(name: str) -> Toolbox:
    """The stateless services of the board game `name`."""
    return cast(Toolbox, _part(name, "tools").TOOLBOX)


@cache
def _part(name: str, module: str) -> Any:
    if name not in BOARD_GAMES:
        raise InputError(f"There is no game {name[:40]!r}; choose one of {', '.join(BOARD_GAMES)}.", "unknown-game")
    return import_module(f"zugwerk.games.{name}.{module}")
