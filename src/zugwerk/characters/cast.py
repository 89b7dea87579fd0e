"""Who the eight are. Each is one file in data/, which docs/characters.md explains."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, Literal, TypeAlias, get_args

from zugwerk.games.game import Taste
from zugwerk.games.registry import words_of
from zugwerk.table.model import Seat, Table

Name: TypeAlias = Literal["flammo", "grumbo", "kraki", "fluffi", "spuki", "blubbo", "zappo", "sonno"]
NAMES: tuple[Name, ...] = get_args(Name)
# The variants of a line, each in English and in German.
Lines: TypeAlias = Mapping[str, Sequence[Sequence[str]]]


@dataclass(frozen=True)
class Temper:
    """How a character deals with others. Each runs from 0 to 1."""

    loyalty: float
    vengefulness: float
    forgiveness: float
    courage: float
    # The wish to hurt whoever is weakest, and the wish to hurt nobody who has done no harm.
    cruelty: float = 0
    gentleness: float = 0


@dataclass(frozen=True)
class Character:
    """`manner` tells a language model how it talks."""

    name: Name
    manner: str
    tastes: Mapping[Taste, float]
    temper: Temper
    lines: Lines


@cache
def character(name: Name, game: str | None = None) -> Character:
    """One of the eight. The lines that `game` has for it go before its own, and those before the common ones."""
    data, in_game = _read(name), words_of(game).get("characters", {}) if game else {}
    lines = _read("common") | data["lines"] | in_game.get(name, {})
    return Character(name, data["manner"], data["tastes"], Temper(**data["temper"]), lines)


def character_at(seat: Seat, game: str | None = None) -> Character | None:
    """Who plays a computer's seat. A save file may name nobody, or somebody unknown."""
    return character(seat.character, game) if seat.kind == "bot" and seat.character in NAMES else None


def has_characters(table: Table) -> bool:
    return any(map(character_at, table.seats))


def may_have_state(table: Table) -> bool:
    """A table of people alone has one from its first offer on, and deals need three players."""
    return len(table.seats) > 2 or has_characters(table)


def with_characters(seats: Sequence[Seat], dice: Random) -> list[Seat]:
    """With a character that is not at the table yet on each computer's seat that has none."""
    free = [name for name in dice.sample(NAMES, len(NAMES)) if all(seat.character != name for seat in seats)]

    def cast(seat: Seat) -> Seat:
        name = free.pop()
        return replace(seat, character=name, name=seat.name or name.title())

    return [cast(seat) if seat.kind == "bot" and not seat.character else seat for seat in seats]


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("data").joinpath(f"{name}.toml").read_text(encoding="utf-8"))
