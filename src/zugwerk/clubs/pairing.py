"""Who sits with whom in a league and in a Swiss event."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil

import numpy as np

from zugwerk.clubs.grouping import Costs, Grouping, improve, meetings
from zugwerk.clubs.seat_order import order_seats
from zugwerk.clubs.standings import Round

# Counted in swaps and not in seconds, so that a seed gives the same pairing on any machine. It is about half a second.
_EFFORT = 30_000_000
# A large field seldom runs out of new opponents, so it need not plan far ahead.
_LARGEST_PLAN = 130_000
_DECISIVE = 1e7
# In a Swiss event: the cost of two players who are a point apart. Beyond duels, a repeat is as bad as half of that gap.
_POINT_APART = 1000


def table_sizes(players: int, size: int) -> list[int]:
    """The fewest tables of at most `size`, as even as can be."""
    tables = ceil(players / size)
    return [len(range(table, players, tables)) for table in range(tables)]


def plan_league(players: Sequence[str], size: int, history: Sequence[Round], rounds: int, seed: int) -> list[Round]:
    """The next rounds, up to `rounds` of them, with as few repeated meetings as the search finds.

    Taking the best round each time can leave no good last one, so they are planned together.
    """
    random = np.random.default_rng(seed)
    players = [players[index] for index in random.permutation(len(players))]
    count, sizes = len(players), table_sizes(len(players), size)
    until_all_have_met = ceil(count * (count - 1) / sum(seats * (seats - 1) for seats in sizes))
    rounds = min(rounds, max(until_all_have_met, size), max(1, _LARGEST_PLAN // count**2))
    costs = _costs(players, history, repeat=_DECISIVE, short=_DECISIVE if size == 2 else 1)
    start = _round_robin(count, rounds) if size == 2 else _one_by_one(sizes, rounds, costs, random)
    grouping = _fewest_repeats_first(improve(start, costs, _EFFORT, random), costs)
    return order_seats([_tables(row, players) for row in grouping], history)


def pair_swiss(points: Mapping[str, float], size: int, history: Sequence[Round], seed: int) -> Round:
    """The next round, with players of like points together and the leaders at the first table.

    Duels repeat no meeting while that can be helped. A bye goes to the last of those who have had the fewest.
    """
    random = np.random.default_rng(seed)
    shuffled = [list(points)[index] for index in random.permutation(len(points))]
    players = sorted(shuffled, key=lambda player: -points[player])
    byes = []
    if size == 2 and len(players) % 2:
        had = Counter(table[0] for played in history for table in played if len(table) == 1)
        byes.append([min(reversed(players), key=had.__getitem__)])
        players.remove(byes[0][0])
    costs = _costs(players, history, repeat=_DECISIVE if size == 2 else _POINT_APART // 4, short=10)
    scores, firsts = np.array([points[player] for player in players]), _surplus_of_first_moves(players, history)
    # Two who are both owed the first move, or have both had it too often, would better not meet.
    mismatch = _POINT_APART * (scores[:, None] - scores) ** 2 + 8 * np.outer(firsts, firsts)
    np.fill_diagonal(mismatch, 0)
    start = _in_order(table_sizes(len(players), size))[None]
    [row] = improve(start, replace(costs, mismatch=mismatch.round()), _EFFORT, random)
    tables = sorted(_tables(row, players), key=lambda table: -sum(map(points.__getitem__, table)) / len(table))
    return order_seats([tables + byes], history)[0]


def _costs(players: Sequence[str], history: Sequence[Round], repeat: float, short: float) -> Costs:
    index = {player: number for number, player in enumerate(players)}
    met, sat_short = np.zeros((len(players), len(players))), np.zeros(len(players))
    for played in history:
        largest = max(map(len, played), default=0)
        for table in played:
            known = np.array([index[player] for player in table if player in index], int)
            met[np.ix_(known, known)] += 1
            sat_short[known] += len(table) < largest
    np.fill_diagonal(met, 0)
    return Costs(met, repeat, sat_short, short)


def _surplus_of_first_moves(players: Sequence[str], history: Sequence[Round]) -> list[float]:
    surplus = dict.fromkeys(players, 0.0)
    for table in (table for played in history for table in played):
        for player in surplus.keys() & table:
            surplus[player] += (player == table[0]) - 1 / len(table)
    return list(surplus.values())


def _in_order(sizes: Sequence[int]) -> Grouping:
    return np.repeat(np.arange(len(sizes)), sizes)


def _round_robin(players: int, rounds: int) -> Grouping:
    """The circle method. One player in each round is left over, for a bye or for the one who stands aside."""
    circle = players - 1 + players % 2
    offsets = (np.arange(circle) - np.arange(rounds)[:, None]) % circle
    tables = (np.minimum(offsets, circle - offsets) - 1) % (circle // 2 + 1)
    return np.hstack([tables, np.full((rounds, players - circle), circle // 2)])


def _one_by_one(sizes: Sequence[int], rounds: int, costs: Costs, random: np.random.Generator) -> Grouping:
    rows = []
    for _ in range(rounds):
        row = improve(random.permutation(_in_order(sizes))[None], costs, _EFFORT // 2 // rounds, random)
        is_short = np.array(sizes)[row[0]] < max(sizes)
        costs = replace(costs, met=costs.met + meetings(row)[0], sat_short=costs.sat_short + is_short)
        rows.append(row[0])
    return np.array(rows)


def _fewest_repeats_first(grouping: Grouping, costs: Costs) -> Grouping:
    """The field may change, or the event end early, before the later rounds are played."""
    together, met, left, order = meetings(grouping), costs.met, list(range(len(grouping))), []
    while left:
        order.append(left.pop(int((together[left] * met).sum((1, 2)).argmin())))
        met = met + together[order[-1]]
    return grouping[order]


def _tables(row: Grouping, players: Sequence[str]) -> Round:
    return [[players[index] for index in np.flatnonzero(row == table).tolist()] for table in range(row.max() + 1)]
