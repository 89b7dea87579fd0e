"""Shares out the seats at tables that are already made up."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from zugwerk.clubs.standings import Round

_NOT_AT_THIS_TABLE = 1e9
# Beside fair totals, it matters only a little when each gets their turn.
_TIMING = 1e-4


def order_seats(plan: Sequence[Round], history: Sequence[Round]) -> list[Round]:
    """`plan` with each table in order, so that everyone has each seat as evenly as can be, the first seat above all."""
    earlier = [table for played in history for table in played if len(table) > 1]
    games = Counter(player for table in earlier for player in table)
    ordered = [[list(table) for table in tables] for tables in plan]
    size = max(len(table) for tables in plan for table in tables)
    for seat in range(size - 1):
        had = Counter(table[seat] for table in earlier if len(table) > seat)
        open_tables = [(at, table) for at, tables in enumerate(ordered) for table in tables if len(table) > seat + 1]
        turns = Counter(player for _, table in open_tables for player in table[seat:])
        # A player's first, second and further turn at this seat each cost more, and go to one table at most.
        columns = {key: column for column, key in enumerate((it, k) for it in turns for k in range(turns[it]))}
        costs = np.full((len(open_tables), len(columns)), _NOT_AT_THIS_TABLE)
        for row, (at, table) in enumerate(open_tables):
            for player in table[seat:]:
                for further in range(turns[player]):
                    turn = had[player] + further
                    early = (turn + 0.5) * size - (games[player] + at + 0.5)
                    costs[row, columns[player, further]] = turn - games[player] / size + _TIMING * early * abs(early)
        chosen = list(columns)
        for row, column in zip(*linear_sum_assignment(costs), strict=True):
            table, (player, _) = open_tables[row][1], chosen[column]
            table.insert(seat, table.pop(table.index(player)))
    return ordered
