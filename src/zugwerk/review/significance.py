"""Whether a pattern stands out from chance."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.stats import hypergeom, mannwhitneyu

from zugwerk.review.analysis import Turn
from zugwerk.review.model import Cited

# The risk of a false finding of one kind in one game. It is shared out among the seats or pairs that are looked at.
RISK = 0.02
_EXPOSURES = (0.04, 0.2)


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


def contrast(turns: Iterable[Turn], is_marked: Callable[[Turn, int], bool | None]) -> Contrast:
    """An exact test on each turn and each rival that it could have hurt. A mark of None leaves a chance out.

    Only like is compared with like: the same mover, about as many ways to do it, and a blow that was the best
    move or was not. So a plain recapture is no revenge.
    """
    strata: defaultdict[object, list[tuple[Turn, bool, bool]]] = defaultdict(list)
    for turn in turns:
        for rival, share in turn.exposure.items():
            if share < 1 and (marked := is_marked(turn, rival)) is not None:
                stratum = turn.seat, rival in turn.best_hurts, bisect(_EXPOSURES, share)
                strata[stratum].append((turn, marked, rival in turn.hurt))
    odds = np.ones(1)
    for chances in strata.values():
        marks, hits = sum(marked for _, marked, _ in chances), sum(hit for _, _, hit in chances)
        odds = np.convolve(odds, hypergeom.pmf(np.arange(marks + 1), len(chances), hits, marks))
    every = sorted((chance for chances in strata.values() for chance in chances), key=lambda it: it[0].move.number)
    taken = tuple(turn.move for turn, marked, hit in every if marked and hit)
    passed = tuple(turn.move for turn, marked, hit in every if marked and not hit)
    others = [hit for _, marked, hit in every if not marked]
    more, fewer = float(odds[len(taken) :].sum()), float(odds[: len(taken) + 1].sum())
    return Contrast(taken, passed, sum(others) / max(len(others), 1), float(odds @ np.arange(len(odds))), more, fewer)


def odds_of_accidents(shares: Sequence[float], count: int) -> float:
    """How likely a player who moves blindly is to land `count` blows or more, given each turn's share of blows."""
    odds = np.ones(1)
    for share in shares:
        odds = np.convolve(odds, [1 - share, share])
    return float(odds[count:].sum())


def odds_of_larger(these: Sequence[float], those: Sequence[float]) -> float:
    """How likely `these` would rank so high among `those` if they were alike."""
    return float(mannwhitneyu(these, those, alternative="greater").pvalue) if len({*these, *those}) > 1 else 1.0
