"""Points, tie-breaks and places. docs/clubs/running.md states them for players."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

Format: TypeAlias = Literal["league", "swiss", "trial"]
Round: TypeAlias = list[list[str]]
"""The tables, each with its players in the order of their seats. A player alone has a bye."""

# Half a point divided by up to seven opponents is a whole number of these, so equal scores are exactly equal.
_UNITS = 840
POINTS_AT_PAR = 100


class Finish(NamedTuple):
    """A seat's result. A character is no `member`, and one who did not turn up has no `place`."""

    member: str | None
    place: int | None


@dataclass
class Standing:
    """`scores` has the points by round, or by track."""

    member: str
    place: int = 0
    points: float = 0
    tie_break: float = 0
    wins: int = 0
    games: int = 0
    scores: dict[int, float] = field(default_factory=dict)


def closed_up(places: Sequence[int | None]) -> list[int | None]:
    """The same order, with each place one more than the number of seats ahead of it."""
    return [place and 1 + sum(other < place for other in places if other) for place in places]


def game_points(places: Sequence[int | None]) -> list[float]:
    """For each seat, the share of its opponents that it has beaten. An equal place counts half, and a bye is a win."""
    return [_units(places, seat) / _UNITS for seat in range(len(places))]


def of_rounds(
    event_format: Format, members: Iterable[str], games: Sequence[tuple[int, Sequence[Finish]]]
) -> list[Standing]:
    """The standings after `games`, each with its round: by points, then by the tie-break, then by wins.

    The tie-break is Buchholz's in a Swiss event, and Sonneborn-Berger in a league, where all have like opponents.
    """
    standings = {member: Standing(member) for member in members}
    totals, strength = dict.fromkeys(standings, 0), dict.fromkeys(standings, 0)
    for number, seats in games:
        places = [place for _, place in seats]
        for seat, (member, place) in enumerate(seats):
            if member:
                standing, units = standings[member], _units(places, seat)
                totals[member] += units
                standing.scores[number] = units / _UNITS
                standing.games += place is not None and len(seats) > 1
                standing.wins += units == _UNITS and len(seats) > 1
    for _, seats in games:
        for member, opponent, halves in encounters(seats):
            strength[member] += totals[opponent] * (halves if event_format == "league" else 2) * _half(len(seats))
    for member, standing in standings.items():
        standing.points, standing.tie_break = totals[member] / _UNITS, strength[member] / _UNITS**2
    return _placed(standings.values())


def of_trial(members: Iterable[str], pars: Sequence[int | None], best: Mapping[tuple[str, int], int]) -> list[Standing]:
    """The standings by the fewest moves of each member on each track, from 1. Without a par, the best run is par."""
    standings = {member: Standing(member) for member in members}
    for track, par in enumerate(pars, start=1):
        runs = {member: moves for (member, number), moves in best.items() if number == track}
        target = par or min(runs.values(), default=0)
        for member, moves in runs.items():
            standings[member].scores[track] = round(POINTS_AT_PAR * max(target, 1) / max(moves, 1), 1)
    for standing in standings.values():
        standing.points = round(sum(standing.scores.values()), 1)
    return _placed(standings.values())


def encounters(seats: Sequence[Finish]) -> Iterator[tuple[str, str, int]]:
    """Each member who turned up with each other member, and 2 if the first did better, 1 if as well, and else 0."""
    for member, place in seats:
        for opponent, theirs in seats:
            if member and opponent and member != opponent and place is not None:
                yield member, opponent, _halves(place, theirs)


def _units(places: Sequence[int | None], seat: int) -> int:
    if (own := places[seat]) is None:
        return 0
    if len(places) == 1:
        return _UNITS
    return sum(_halves(own, place) for other, place in enumerate(places) if other != seat) * _half(len(places))


def _halves(own: int, other: int | None) -> int:
    return 2 if other is None or own < other else int(own == other)


def _half(seats: int) -> int:
    return _UNITS // (2 * (seats - 1))


def _placed(standings: Iterable[Standing]) -> list[Standing]:
    def merit(standing: Standing) -> tuple[float, float, int]:
        return standing.points, standing.tie_break, standing.wins

    ranked = sorted(standings, key=merit, reverse=True)
    places: dict[object, int] = {}
    for place, standing in enumerate(ranked, start=1):
        standing.place = places.setdefault(merit(standing), place)
    return ranked
