"""The board games: each folder here that has a `game.py`. Parts load when first asked for, since kernels are slow."""

import tomllib
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, cast

from zugwerk.errors import InputError, NotFoundError
from zugwerk.games.daily import Daily
from zugwerk.games.game import Computer, Game, Tool, Toolbox

# A browser has `game.pyc`.
BOARD_GAMES = {file.parent.name: file.parent for file in sorted(Path(__file__).parent.glob("*/game.py*"))}


@cache
def rules_of(name: str) -> Game[Any]:
    """The rules of the board game `name`."""
    if name not in BOARD_GAMES:
        raise InputError(f"There is no game {name[:40]!r}; choose one of {', '.join(BOARD_GAMES)}.", "unknown-game")
    return cast(Game[Any], import_module(f"zugwerk.games.{name}.game").GAME)


@cache
def has_part(name: str, part: str) -> bool:
    """Whether the board game `name` has the optional module `part`. This does not load it."""
    rules_of(name)
    return find_spec(f"zugwerk.games.{name}.{part}") is not None


def computer_of(name: str) -> Computer[Any]:
    """The computer of the board game `name`. Where it has none, this one neither plays nor judges."""
    return import_module(f"zugwerk.games.{name}.computer").COMPUTER if has_part(name, "computer") else Computer()


def toolbox_of(name: str) -> Toolbox:
    """The stateless services of the board game `name`, if any."""
    return import_module(f"zugwerk.games.{name}.tools").TOOLBOX if has_part(name, "tools") else Toolbox()


def tool_of(game: str, name: str) -> Tool:
    if (tool := toolbox_of(game).tools.get(name)) is None:
        raise NotFoundError(f"The game {game} has no service {name[:40]!r}.", "no-tool")
    return tool


def daily_of(game: str) -> Daily:
    if (daily := toolbox_of(game).daily) is None:
        raise NotFoundError(f"The game {game} has no task of the day.", "no-tool")
    return daily


@cache
def words_of(name: str) -> dict[str, Any]:
    """The game's `words.toml`, if any: its `title`, and by section what it says in place of the neutral wording."""
    file = BOARD_GAMES[name] / "words.toml"
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
