"""Revenge, nerves and silent alliances."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, pairwise
from statistics import mean, median

from zugwerk.review.analysis import Analysis, Turn
from zugwerk.review.model import Finding, FindingKind, Promise
from zugwerk.review.significance import RISK, Contrast, contrast, odds_of_larger

# In a player's own turns. Some hit back at once, and some bide their time.
_GRUDGE_LASTS = (1, 3)
_LINGERS = 2
_FEWEST_CASES = 3
# Slower, quicker and worse: three guesses about the same turns, which share the risk.
_SIGNS_OF_NERVES = 3
_SLOWER = 1.5
# As a share of a blunder: how much more a rattled player must give away each move.
_WORSE = 0.25


def from_contrast(
    kind: FindingKind, seats: tuple[int, ...], found: Contrast, more: bool, messages: Sequence[int] = ()
) -> Finding:
    """A finding that rests on the chances that were taken, or else on those that were passed up."""
    chance, moves = (found.more, found.taken) if more else (found.fewer, found.passed)
    count, total = len(found.taken), len(found.taken) + len(found.passed)
    return Finding(kind, seats, count, total, count / max(total, 1), found.usual, chance, moves, tuple(messages))


def revenge(game: Analysis) -> Iterator[Finding]:
    """Players who hit back at whoever has just hit them, more than the position asks for."""
    seats = range(len(game.chart[0]))
    for seat in seats:
        turns = [turn for turn in game.turns if turn.seat == seat]
        grudges = (_bears_grudge(game.turns, seat, lasts) for lasts in _GRUDGE_LASTS)
        tries = [contrast(turns, grudge, _has_just_hit(turns)) for grudge in grudges]
        found = min(tries, key=lambda it: it.more)
        if len(found.taken) >= _FEWEST_CASES and found.more < RISK / len(seats) / len(tries):
            yield from_contrast("revenge", (seat,), found, more=True)


def nerves(game: Analysis, blunder: float) -> Iterator[Finding]:
    """People who, just after a loss, take longer or less long, or move worse."""
    people = sorted({turn.seat for turn in game.turns if turn.by_person})
    for seat in people:
        shaken, calm = _after_losses(game, seat)
        if min(len(shaken), len(calm)) >= _FEWEST_CASES:
            yield from _nerves(seat, shaken, calm, blunder, RISK / len(people) / _SIGNS_OF_NERVES)


def silent_alliances(game: Analysis, promises: Sequence[Promise]) -> Iterator[Finding]:
    """Pairs who made no pact, but each spared the other and not the rest."""
    pairs = list(combinations(range(len(game.chart[0])), 2))
    spoken = [{promise.seat, promise.partner} for promise in promises]
    for pair in pairs:
        turns = [turn for turn in game.turns if turn.seat in pair and turn.rivals > 1]
        is_partner = partial(_is_among, pair)
        halves = [contrast((turn for turn in turns if turn.seat == seat), is_partner) for seat in pair]
        is_mutual = all(len(half.passed) >= _FEWEST_CASES and len(half.taken) < half.expected / 2 for half in halves)
        if is_mutual and set(pair) not in spoken and (found := contrast(turns, is_partner)).fewer < RISK / len(pairs):
            yield from_contrast("silent-alliance", pair, found, more=False)


def _is_among(seats: tuple[int, ...], turn: Turn, rival: int) -> bool:
    return rival in seats


def _bears_grudge(turns: Sequence[Turn], seat: int, lasts: int) -> Callable[[Turn, int], bool]:
    """The test of whether, at a turn of `seat`, a rival has lately hurt it."""
    grudges, lately = {}, [set[int]()]
    for turn in turns:
        if turn.seat == seat:
            grudges[turn.move.number] = set().union(*lately[-lasts:])
            lately.append(set())
        elif seat in turn.hurt:
            lately[-1].add(turn.seat)
    return lambda turn, rival: rival in grudges[turn.move.number]


def _has_just_hit(own: Sequence[Turn]) -> Callable[[Turn, int], bool]:
    """Blows come in runs, and the victim hits back meanwhile. Going on with such a fight is no new revenge."""
    victims = {turn.move: previous.hurt for previous, turn in pairwise(own)}
    return lambda turn, rival: rival in victims.get(turn.move, ())


def _after_losses(game: Analysis, seat: int) -> tuple[list[Turn], list[Turn]]:
    """A person's turns just after their standing fell, and the rest. Their first is spent on looking round."""
    own = [turn for turn in game.turns if turn.seat == seat and turn.by_person]
    shaken: list[Turn] = []
    calm: list[Turn] = []
    lingering = 0
    for previous, turn in pairwise(own):
        rows = game.chart[previous.move.number - 1 : turn.move.number]
        since = [value for row in rows if (value := row[seat]) is not None]
        lingering = _LINGERS if since and since[-1] <= max(since) - 1 else lingering - 1
        (shaken if lingering > 0 else calm).append(turn)
    return shaken, calm


def _nerves(seat: int, shaken: Sequence[Turn], calm: Sequence[Turn], blunder: float, risk: float) -> Iterator[Finding]:
    def finding(kind: FindingKind, value: float, usual: float, chance: float, showing: Sequence[Turn]) -> Finding:
        moves = tuple(turn.move for turn in showing)
        return Finding(kind, (seat,), len(moves), len(shaken), value, usual, chance, moves)

    times, usual_times = [turn.seconds for turn in shaken], [turn.seconds for turn in calm]
    time, usual_time = median(times), median(usual_times)
    # Less than a second is no sign of anything.
    if time >= max(_SLOWER * usual_time, usual_time + 1) and (chance := odds_of_larger(times, usual_times)) < risk:
        yield finding("hesitant", time, usual_time, chance, [turn for turn in shaken if turn.seconds > usual_time])
    if usual_time >= max(_SLOWER * time, time + 1) and (chance := odds_of_larger(usual_times, times)) < risk:
        yield finding("hasty", time, usual_time, chance, [turn for turn in shaken if turn.seconds < usual_time])
    # After a loss there is often something to take back, and more to miss: such turns would make anyone look rattled.
    losses, usual_losses = ([turn.appraisal.loss for turn in turns if not turn.best_hurts] for turns in (shaken, calm))
    if min(len(losses), len(usual_losses)) < _FEWEST_CASES or mean(losses) < mean(usual_losses) + _WORSE * blunder:
        return
    if (chance := odds_of_larger(losses, usual_losses)) < risk:
        worse = [turn for turn in shaken if not turn.best_hurts and turn.appraisal.loss > mean(usual_losses)]
        yield finding("rattled", mean(losses), mean(usual_losses), chance, worse)
