"""Computer drivers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import TypeAlias

from zugwerk.games.game import Level
from zugwerk.games.race.drivers.levels import choose
from zugwerk.games.race.options import Options
from zugwerk.games.race.rules import new_race, play
from zugwerk.games.race.solver.par import set_up
from zugwerk.games.race.state import Race
from zugwerk.games.race.track import Track

__all__ = ["choose", "drive_race", "match"]

Driver: TypeAlias = Level | Callable[[Race, Random], str]
"""A level, or a function that gives the action of the seat to move."""


def drive_race(race: Race, levels: Sequence[Driver], dice: Random) -> Race:
    """The race at its end, with one driver a seat."""
    while race.to_move is not None:
        driver = levels[race.to_move]
        race = play(race, driver(race, dice) if callable(driver) else choose(race, driver, dice)).state
    return race


def match(tracks: Sequence[Track], levels: Sequence[Driver], options: Options, races: int, seed: int) -> Iterator[Race]:
    """Finished races in which the order of moving, and with it that of the grid, rotates through the seats."""
    seats = tuple(range(len(levels)))
    starts = [set_up(track, len(seats), options).options for track in tracks]
    for number in range(races):
        # All races on one track come together, since its table is kept for only a few.
        index, turn = number * len(tracks) // races, number % len(seats)
        race = new_race(tracks[index], len(seats), replace(starts[index], first_order=seats[turn:] + seats[:turn]))
        yield drive_race(race, levels, Random(f"{seed}/{number}"))
