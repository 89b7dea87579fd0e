"""Whether a pattern stands out from chance."""

from bisect import bisect, bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import comb, sqrt
from statistics import NormalDist

from zugwerk.review.analysis import Turn
from zugwerk.review.model import Cited

# The risk of a false finding of one kind in one game. It is shared out among the seats or pairs that are looked at.
RISK = 0.02
_EXPOSURES = (0.04, 0.2)
# With more than this in both samples, the normal curve is close enough.
_SMALL_SAMPLE = 8


@dataclass(frozen=True)
class Contrast:
    """How often chances to hurt somebody were taken, when they were marked and when not.

    `more` and `fewer` are the odds of at least, and of at most, so many marked hits if the mark made no difference.
    """

    taken: tuple[Cited, ...]
    passed: tuple[Cited, ...]
    usual: float
    expected: float
    more: float
    fewer: float


def contrast(
    turns: Iterable[Turn],
    is_marked: Callable[[Turn, int], bool | None],
    circumstance: Callable[[Turn, int], object] = lambda turn, rival: None,
) -> Contrast:
    """An exact test on each turn and each rival that it could have hurt. A mark of None leaves a chance out.

    Only like is compared with like: the same mover, about as many ways to do it, the same `circumstance`, and a
    blow that was the best move or was not. So a plain recapture is no revenge.
    """
    strata: defaultdict[object, list[tuple[Turn, bool, bool]]] = defaultdict(list)
    for turn in turns:
        for rival, share in turn.exposure.items():
            if share < 1 and (marked := is_marked(turn, rival)) is not None:
                stratum = turn.seat, rival in turn.best_hurts, bisect(_EXPOSURES, share), circumstance(turn, rival)
                strata[stratum].append((turn, marked, rival in turn.hurt))
    odds = [1.0]
    for chances in strata.values():
        marks, hits = sum(marked for _, marked, _ in chances), sum(hit for _, _, hit in chances)
        ways = [comb(hits, count) * comb(len(chances) - hits, marks - count) for count in range(marks + 1)]
        odds = _of_sum(odds, [count / sum(ways) for count in ways])
    every = sorted((chance for chances in strata.values() for chance in chances), key=lambda it: it[0].move.number)
    taken = tuple(turn.move for turn, marked, hit in every if marked and hit)
    passed = tuple(turn.move for turn, marked, hit in every if marked and not hit)
    others = [hit for _, marked, hit in every if not marked]
    more, fewer = sum(odds[len(taken) :]), sum(odds[: len(taken) + 1])
    expected = sum(count * chance for count, chance in enumerate(odds))
    return Contrast(taken, passed, sum(others) / max(len(others), 1), expected, more, fewer)


def odds_of_accidents(shares: Sequence[float], count: int) -> float:
    """How likely a player who moves blindly is to land `count` blows or more, given each turn's share of blows."""
    odds = [1.0]
    for share in shares:
        odds = _of_sum(odds, [1 - share, share])
    return sum(odds[count:])


def odds_of_larger(these: Sequence[float], those: Sequence[float]) -> float:
    """How likely `these` would rank so high among `those` if they were alike: Mann and Whitney's test."""
    ranked, ties = sorted(those), Counter([*these, *those]).values()
    wins = sum(bisect(ranked, value) + bisect_left(ranked, value) for value in these) / 2
    few, many = sorted((len(these), len(those)))
    count = few + many
    if len(ties) < 2:
        return 1.0
    if few <= _SMALL_SAMPLE and len(ties) == count:
        return sum(_orders_by_wins(few, many)[int(wins) :]) / comb(count, few)
    variance = few * many / 12 * (count + 1 - sum(tie**3 - tie for tie in ties) / (count * (count - 1)))
    return NormalDist(0, sqrt(variance)).cdf(few * many / 2 + 0.5 - wins)


def _orders_by_wins(few: int, many: int) -> list[int]:
    """How many orders of two samples give one of them each number of wins: the Gaussian binomial coefficient."""
    orders = [1] + [0] * (few * many)
    for step in range(1, few + 1):
        for wins in reversed(range(many + step, len(orders))):
            orders[wins] -= orders[wins - many - step]
        for wins in range(step, len(orders)):
            orders[wins] += orders[wins - step]
    return orders


def _of_sum(first: Sequence[float], second: Sequence[float]) -> list[float]:
    """The odds of each sum of two independent counts."""
    odds = [0.0] * (len(first) + len(second) - 1)
    for count, chance in enumerate(first):
        for more, other in enumerate(second):
            odds[count + more] += chance * other
    return odds
