"""The track of the day, and its medals."""

from cmath import phase
from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache
from itertools import count
from math import ceil, tau

from zugwerk.errors import InputError
from zugwerk.games.daily import Medal, Score
from zugwerk.games.game import JsonObject
from zugwerk.games.race.game import GAME
from zugwerk.games.race.generate import generate_track
from zugwerk.games.race.rules import play
from zugwerk.games.race.schema import DailyTrack
from zugwerk.games.race.state import Race
from zugwerk.games.race.tools.requests import REQUEST, bad_request
from zugwerk.games.race.track import DrawnTrack

# From Monday on: the size, the difficulty and the paper.
_WEEK = (
    ("small", "easy", "square"),
    ("small", "medium", "hex"),
    ("small", "hard", "square"),
    ("medium", "easy", "square"),
    ("small", "hard", "hex"),
    ("medium", "medium", "square"),
    ("medium", "hard", "square"),
)
_PERCENT_OVER_PAR: Mapping[Medal, int] = {"par": 0, "gold": 5, "silver": 15, "bronze": 30}
_SEEDS_A_DAY = 100
# An oval makes one full turn. A track must bend the other way too.
_LEAST_TURNS = 1.3


def track_of_the_day(day: date) -> DrawnTrack:
    seeds = count(day.toordinal() * _SEEDS_A_DAY)
    tracks = (generate_track(seed, *_WEEK[day.weekday()]) for seed in seeds)
    return next(track for track in tracks if _turns(track) >= _LEAST_TURNS)


def daily(request: JsonObject) -> DailyTrack:
    """The `options` of the race of a `day`, and the most moves that win each of the `medals`."""
    try:
        day = date.fromisoformat(REQUEST.field(request, "day", str))
    except ValueError:
        raise bad_request("day", "must be a date, such as 2027-01-31") from None
    race = _race_of(day)
    return {"options": GAME.options(race), "medals": [{"medal": it, "moves": moves} for it, moves in _medals(race)]}


def judge(day: date, actions: Sequence[str], slips: int) -> Score:
    """The moves that `actions` take from the grid to the finish. Earlier tries count for nothing."""
    race = _race_of(day)
    for action in actions:
        race = play(race, action).state
    if not (car := race.cars[0]).finish:
        raise InputError("These moves do not solve the task of that day.", "daily-unsolved")
    return Score(car.moves, next((medal for medal, moves in _medals(race) if car.moves <= moves), None))


@lru_cache(maxsize=4)
def _race_of(day: date) -> Race:
    """Under the classic rules a car that leaves the track is out, so no run beats par."""
    from zugwerk.games.race import solver

    return solver.set_up(track_of_the_day(day), 1)


def _medals(race: Race) -> list[tuple[Medal, int]]:
    par = race.options.par
    assert par
    return [(medal, par + ceil(par * percent / 100)) for medal, percent in _PERCENT_OVER_PAR.items()]


def _turns(track: DrawnTrack) -> float:
    """All the bends of the outer border, to either side, in full turns."""
    corners = [track.paper.on_sheet(corner) for corner in track.outline[::4]]
    sides = [corner - corners[k - 1] for k, corner in enumerate(corners)]
    return sum(abs(phase(side / sides[k - 1])) for k, side in enumerate(sides)) / tau
