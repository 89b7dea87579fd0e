import pytest

from tests.support.star import after, position, skirmish
from zugwerk.games import star
from zugwerk.games.star.puzzles.collection import of_theme
from zugwerk.games.star.puzzles.lessons import LESSONS
from zugwerk.games.star.puzzles.proof import forces_mate, has_mated, keys, mates_in_one, only_mate


def brute_force(start, seat, moves):
    if start.outcome or not moves:
        return has_mated(start, seat)
    is_own = start.turn == seat
    results = (brute_force(star.play(start, move), seat, moves - is_own) for move in star.legal_moves(start))
    return any(results) if is_own else all(results)


def brute_keys(start, moves):
    return [move for move in star.legal_moves(start) if brute_force(star.play(start, move), start.turn, moves - 1)]


@pytest.mark.slow("plays every move of many positions")
def test_the_quick_search_finds_the_mates_in_one_that_playing_every_move_finds():
    found = 0
    for start in [*map(skirmish, range(50)), *(puzzle.line[0].before for puzzle in of_theme("mate-in-1")[:15])]:
        # What an army's leaving uncovers is left out.
        expected = [move for move in brute_keys(start, 1) if len(star.play(start, move).living) == len(start.living)]
        assert [move for move in sorted(mates_in_one(start)) if not star.play(start, move).events] == expected
        found += len(expected)
    assert found >= 15


@pytest.mark.slow("plays three plies")
def test_the_keys_of_a_mate_in_two_are_those_that_playing_every_move_finds():
    start = LESSONS["mate-in-two"].line[0].before
    assert list(keys(start, 2)) == brute_keys(start, 2) == [star.parse_move("S2.302-S5.002")]


def test_a_position_with_two_mates_or_a_shorter_one_is_no_puzzle():
    twice = position(blue="KS1.000 QS8.111 QS2.110 NS5.132", green="KS5.000 PS3.000 PS4.001")
    assert len(list(mates_in_one(twice))) > 1
    assert only_mate(twice, 1) is only_mate(LESSONS["mate"].line[0].before, 2) is None


def test_a_mate_that_a_third_player_can_finish_first_is_not_forced():
    armies = {"blue": "KS2.010 QS6.111 NS5.013", "red": "KS3.000 PS3.200 RS5.110", "purple": "KS4.000 PS4.200 PS4.020"}
    checked = after(position(3, **armies), "S6.111-S4.111")
    assert any(mates_in_one(checked))
    assert not forces_mate(checked, 0, 1)
