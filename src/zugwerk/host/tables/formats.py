"""The usual ways for two to play, for the lobby's one-tap games and for challenges."""

import random
from dataclasses import dataclass
from functools import cache

from zugwerk.errors import InputError
from zugwerk.games.game import JsonObject, Pace
from zugwerk.games.registry import BOARD_GAMES, rules_of
from zugwerk.table.clock import Clock


@dataclass(frozen=True)
class LobbyFormat:
    """One of a game's formats. Its `name` is the game and the pace, as in `star-quick`."""

    name: str
    game: str
    pace: Pace
    clock: Clock

    def draw_set_up(self) -> JsonObject:
        return random.choice(rules_of(self.game).formats[self.pace].set_ups)


@cache
def formats() -> dict[str, LobbyFormat]:
    found = (
        LobbyFormat(f"{game}-{pace}", game, pace, Clock(it.clock, it.seconds, it.increment))
        for game in BOARD_GAMES
        for pace, it in rules_of(game).formats.items()
    )
    return {it.name: it for it in found}


def format_named(name: str) -> LobbyFormat:
    if name not in formats():
        raise InputError(f"There is no format {name[:40]!r}; choose one of {', '.join(formats())}.", "unknown-format")
    return formats()[name]
