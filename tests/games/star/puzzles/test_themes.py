"""A theme is given only where it is true. The lessons' tests have a case of each tactic."""

import pytest

from tests.support.star import position
from zugwerk.games import star
from zugwerk.games.star.puzzles.difficulty import rating_of
from zugwerk.games.star.puzzles.lessons import LESSONS
from zugwerk.games.star.puzzles.line import gain, played_out, safe_gain
from zugwerk.games.star.puzzles.tactics import double_threats
from zugwerk.games.star.puzzles.themes import themes_of


def line(moves, blue, green, **fields):
    start = position(blue=f"KS1.000 {blue}", green=f"KS5.000 PS5.200 {green}", **fields)
    return played_out(start, map(star.parse_move, moves.split()))


@pytest.mark.parametrize(
    ("name", "themes"),
    [
        ("knight-fork", "material fork"),
        ("skewer", "material skewer"),
        ("pinned-guard", "material pin"),
        ("discovery", "material discovered-attack"),
        ("race-safe", "material promotion"),
        ("mate-in-two", "mate-in-2"),
        ("wormhole-mate", "mate-in-1 wormhole"),
        ("foreign-guard", "mate-in-1 many-armies"),
        ("finish", "mate-in-1 third-player many-armies"),
        ("no-help", "mate-in-1 help-duty many-armies"),
    ],
)
def test_a_lesson_has_its_own_theme_and_no_other(name, themes):
    assert themes_of(LESSONS[name].line) == themes.split()


def test_a_piece_hangs_only_if_nothing_guards_it():
    assert "hanging-piece" in themes_of(line("S1.011-S8.011", "RS1.011", "NS8.011"))
    assert "hanging-piece" not in themes_of(line("S1.011-S8.011", "RS1.011", "NS8.011 RS8.013"))


def test_a_straight_line_through_the_centre_is_no_wormhole():
    assert "wormhole" not in themes_of(line("S1.111-S5.111", "US1.111", "NS5.111", rules="wormhole"))


def test_a_gain_is_safe_only_as_far_as_no_exchange_wins_it_back():
    taken = line("S1.011-S8.011", "RS1.011", "QS8.011 RS8.013")
    assert (gain(taken), safe_gain(taken)) == (9, 4)


def test_more_moves_and_more_candidates_make_a_puzzle_harder():
    lines = [LESSONS[name].line for name in ("rook", "mate", "mate-in-two")]
    easy, middling, hard = (rating_of(it, themes_of(it)) for it in lines)
    assert easy < middling < hard


@pytest.mark.parametrize(
    ("name", "theme"), [("knight-fork", "fork"), ("skewer", "skewer"), ("discovery", "discovered-attack")]
)
def test_the_miner_suspects_a_lessons_theme_before_any_search(name, theme):
    assert set(double_threats(LESSONS[name].line[0].before)) == {theme}


def test_a_check_that_uncovers_an_attack_on_an_officer_is_a_discovered_attack():
    solution = line("S3.230-S5.120 S5.000-S5.001 S3.330-S3.130", "NS3.230 RS3.330", "QS3.130")
    assert "discovered-attack" in double_threats(solution[0].before)
    assert "discovered-attack" in themes_of(solution)
