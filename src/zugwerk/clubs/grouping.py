"""Divides players among tables, over one round or several, by tabu search: the social golfer problem."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
Grouping = NDArray[np.intp]
"""Each player's table, with a row for each round."""

# NumPy's overhead for one step, counted as if it were so many more swaps to look at.
_STEP_OVERHEAD = 6000
_STEPS_WITHOUT_REPEATS = 20
_TABU_STEPS = (4, 40)


@dataclass(frozen=True)
class Costs:
    """What makes a grouping bad. Each repeat costs more than the last, so they are spread over many players."""

    met: Numbers
    """How often each two have shared a table so far."""
    repeat: float
    sat_short: Numbers
    """How often each has sat at one of a round's smaller tables."""
    short: float
    mismatch: Numbers | float = 0
    """The cost of each two sharing a table at all."""


def improve(start: Grouping, costs: Costs, effort: int, random: np.random.Generator) -> Grouping:
    """The best grouping found by swapping players, after looking at about `effort` swaps. Tables keep their sizes."""
    grouping, best = start.copy(), start
    rounds, players = grouping.shape
    sizes = np.bincount(grouping[0])
    is_short = (sizes < sizes.max()).astype(float)
    tabu_until = np.zeros((rounds, players, players), int)
    gain = best_gain = 0.0
    last_progress, best_is_even = 0, False
    for step in range(effort // (grouping.size * players + _STEP_OVERHEAD)):
        changes, repeating = _swaps(grouping, is_short, costs)
        if step == last_progress:
            best_is_even = not repeating.any()
        if best_is_even and step - last_progress >= _STEPS_WITHOUT_REPEATS:
            break
        # A swap that is no gain is worth making only for somebody who has a repeat to get rid of.
        is_open = (tabu_until <= step) & ((changes < 0) | repeating[:, :, None] | ~repeating.any())
        changes[~(is_open | (gain - changes > best_gain))] = np.inf
        if (least := changes.min()) == np.inf:
            continue
        at, one, other = np.unravel_index(random.choice(np.flatnonzero(changes == least)), changes.shape)
        grouping[at, [one, other]] = grouping[at, [other, one]]
        tabu_until[at, [one, other], [other, one]] = step + random.integers(*_TABU_STEPS)
        gain -= least
        if gain > best_gain:
            best, best_gain, last_progress = grouping.copy(), gain, step + 1
    return best


def meetings(grouping: Grouping) -> NDArray[np.bool_]:
    """For each round, which two share a table."""
    together: NDArray[np.bool_] = grouping[:, :, None] == grouping[:, None, :]
    return together & ~np.eye(grouping.shape[1], dtype=bool)


def _swaps(grouping: Grouping, is_short: Numbers, costs: Costs) -> tuple[Numbers, NDArray[np.bool_]]:
    """For each round: how swapping each two would change the cost, and who meets somebody there needlessly often."""
    together, short = meetings(grouping), is_short[grouping]
    met = costs.met + together.sum(0)
    pairs = costs.repeat * (met - together) + costs.mismatch
    at_table = pairs @ (grouping[:, :, None] == np.arange(len(is_short))).astype(float)
    at_table += costs.short * (costs.sat_short + short.sum(0) - short)[:, :, None] * is_short
    in_place_of = np.stack([at_table[at][:, tables] for at, tables in enumerate(grouping)])
    moving = in_place_of - in_place_of.diagonal(axis1=1, axis2=2)[:, :, None] - pairs
    changes = moving + moving.transpose(0, 2, 1)
    others = ~np.eye(len(met), dtype=bool)
    changes[together | ~others] = np.inf
    return changes, (together & (met > met[others].min() + 1)).any(2)
