from collections import Counter
from itertools import combinations
from random import Random

import pytest

from zugwerk.clubs.pairing import pair_swiss, plan_league, table_sizes


def field(count):
    return [f"p{number}" for number in range(count)]


def season(count, size, rounds, seed=1):
    history = []
    while len(history) < rounds:
        history += plan_league(field(count), size, history, rounds - len(history), seed)
    return history


def met(history):
    return Counter(pair for tables in history for table in tables for pair in combinations(sorted(table), 2))


def spread(counts, players):
    return max(counts[player] for player in players) - min(counts[player] for player in players)


def test_tables_have_the_chosen_size_or_one_fewer_wherever_the_numbers_allow():
    for count in range(2, 60):
        for size in range(2, 9):
            sizes = table_sizes(count, size)
            is_possible = any((count - full * size) % (size - 1) == 0 for full in range(count // size + 1))
            assert sum(sizes) == count
            assert max(sizes) <= size
            assert max(sizes) - min(sizes) <= 1
            assert (min(sizes) >= size - 1) == is_possible


@pytest.mark.parametrize(("count", "size", "rounds"), [(13, 4, 3), (13, 4, 4), (9, 3, 4), (16, 4, 5), (200, 4, 5)])
def test_a_league_repeats_no_meeting_where_none_need_be(count, size, rounds):
    for seed in range(2):
        history = season(count, size, rounds, seed)
        assert max(met(history).values()) == 1
        for tables in history:
            assert sorted(player for table in tables for player in table) == sorted(field(count))
            assert sorted(map(len, tables)) == sorted(table_sizes(count, size))


@pytest.mark.parametrize("count", [2, 3, 6, 7, 14])
def test_duels_are_a_round_robin_with_byes_and_first_moves_shared_out(count):
    cycle = count - 1 + count % 2
    history = season(count, 2, 2 * cycle)
    assert met(history[:cycle]) == dict.fromkeys(combinations(sorted(field(count)), 2), 1)
    assert set(met(history).values()) == {2}
    tables = [table for tables in history for table in tables]
    assert spread(Counter(table[0] for table in tables if len(table) == 1), field(count)) == 0
    assert spread(Counter(table[0] for table in tables if len(table) == 2), field(count)) == 0


def test_nobody_moves_first_twice_before_all_have_and_one_table_rotates_through_its_seats():
    assert max(Counter(table[0] for tables in season(13, 4, 3) for table in tables).values()) == 1
    for seat in zip(*(table for [table] in season(4, 4, 4)), strict=True):
        assert sorted(seat) == field(4)


def test_fourteen_cars_race_in_two_heats_that_are_mixed_as_well_as_can_be():
    first, second = season(14, 8, 2)
    assert list(map(len, first + second)) == [7] * 4
    assert sorted(len(set(heat) & set(first[0])) for heat in second) == [3, 4]


def test_a_latecomer_and_a_leaver_are_planned_around_the_rounds_so_far():
    history = season(12, 3, 2)
    players = [*field(12)[1:], "late"]
    history += plan_league(players, 3, history, 1, seed=5)
    assert sorted(player for table in history[-1] for player in table) == sorted(players)
    assert max(met(history).values()) == 1


def pairings(players):
    if not players:
        yield []
    for other in players[1:]:
        for rest in pairings([player for player in players[1:] if player != other]):
            yield [(players[0], other), *rest]


@pytest.mark.parametrize("seed", range(3))
def test_swiss_duels_have_the_fewest_repeats_and_then_the_closest_points_of_all_pairings(seed):
    random, points, history = Random(seed), dict.fromkeys(field(8), 0.0), []
    for _ in range(6):
        before = met(history)

        def badness(tables, before=before):
            repeats = sum(before[tuple(sorted(table))] for table in tables)
            return repeats, sum((points[one] - points[other]) ** 2 for one, other in tables)

        tables = pair_swiss(points, 2, history, seed)
        assert badness(tables) == min(map(badness, pairings(field(8))))
        history.append(tables)
        for table in tables:
            points[random.choice(table)] += 1


def test_a_swiss_bye_goes_to_the_last_who_has_had_none():
    points = {"a": 2, "b": 1, "c": 0}
    assert pair_swiss(points, 2, [], 1)[-1] == ["c"]
    assert pair_swiss(points, 2, [[["a", "b"], ["c"]]], 1)[-1] == ["b"]


def test_at_larger_swiss_tables_the_winners_meet_at_the_first():
    points = dict.fromkeys(field(16), 0.0)
    first = pair_swiss(points, 4, [], 1)
    for table in first:
        points |= dict(zip(table, (1, 1 / 3, 1 / 3, 1 / 3), strict=True))
    second = pair_swiss(points, 4, [first], 1)
    assert set(second[0]) == {table[0] for table in first}
    assert max(met([first, second]).values()) == 1
