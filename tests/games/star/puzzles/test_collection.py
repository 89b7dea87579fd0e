"""The puzzles that come with the game. No test here asks the engine, whose opinions change as it is tuned."""

import os
from collections import Counter
from datetime import date, timedelta
from itertools import combinations

import pytest

from zugwerk.games import star
from zugwerk.games.star.puzzles import collection
from zugwerk.games.star.puzzles.collection import Puzzle, bundled, of_theme
from zugwerk.games.star.puzzles.line import safe_gain, solver_plies
from zugwerk.games.star.puzzles.proof import has_mated, keys, only_mate
from zugwerk.games.star.schema import THEMES

PUZZLES = list(bundled().values())
EFFORT = int(os.environ.get("ZUGWERK_TEST_FUZZ", "1"))


def test_there_are_enough_of_each_kind():
    themes = Counter(theme for puzzle in PUZZLES for theme in puzzle.themes)
    duels = [puzzle for puzzle in PUZZLES if puzzle.position.startswith("players=2 ")]
    assert len(PUZZLES) >= 1000
    assert themes["many-armies"] >= 100
    assert sum(puzzle.themes[0] in ("mate-in-1", "mate-in-2") for puzzle in duels) >= 100
    assert set(themes) == set(THEMES)


@pytest.mark.slow("plays every solution")
def test_each_solution_is_legal_reaches_its_goal_and_has_the_themes_and_rating_that_the_rules_give():
    for puzzle in PUZZLES:
        line, solver = puzzle.line, puzzle.line[0].before.turn
        assert Puzzle.of(line, puzzle.last_move) == puzzle
        assert line[-1].before.turn == solver
        assert has_mated(line[-1].after, solver) or ("material" in puzzle.themes and safe_gain(line) >= 2)
        assert line[0].before.board[star.parse_cell(puzzle.last_move["to"])].seat == puzzle.last_move["seat"] != solver


@pytest.mark.slow("proves mates")
@pytest.mark.parametrize(("theme", "every"), [("mate-in-1", 1), ("mate-in-2", 20)])
def test_each_mate_is_forced_and_the_only_one_so_fast(theme, every):
    for puzzle in of_theme(theme)[:: max(1, every // EFFORT)]:
        proved = only_mate(puzzle.line[0].before, len(solver_plies(puzzle.line)))
        assert list(map(str, proved or ())) == puzzle.solution, puzzle.id


def test_each_mate_in_three_is_forced_by_checks():
    """That no other move does it takes too long to prove here, and is left to `scripts/verify_puzzles.py`."""
    for puzzle in of_theme("mate-in-3"):
        start, key, _ = puzzle.line[0]
        assert list(keys(start, 3, by_checks=True)) == [key]


@pytest.mark.slow("compares every pair")
def test_no_two_puzzles_have_much_the_same_position():
    boards = [{(it.position[:9], *piece) for piece in it.line[0].before.board.items()} for it in PUZZLES]
    assert max(len(one & other) / min(len(one), len(other)) for one, other in combinations(boards, 2)) <= 0.7


def test_half_a_year_of_daily_puzzles_has_none_twice():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(183)]
    assert len({collection.of_the_day(day).id for day in days}) == len(days)


def test_the_next_puzzle_is_unseen_and_near_the_rating():
    seen = []
    for _ in range(10):
        puzzle = collection.nearest(1000, None, seen)
        assert puzzle.id not in seen
        assert abs(puzzle.rating - 1000) <= 30
        seen.append(puzzle.id)


def test_once_a_theme_is_used_up_the_puzzle_seen_longest_ago_comes_again():
    seen = [puzzle.id for puzzle in reversed(of_theme("fork"))]
    assert collection.nearest(1000, "fork", seen).id == seen[0]
