import pytest

from zugwerk.clubs.ratings import Rating, rated
from zugwerk.clubs.standings import Finish, closed_up, game_points, of_rounds, of_trial


def duel(number, winner, loser):
    return number, [Finish(winner, 1), Finish(loser, 2)]


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([1, 2], [1, 0]),
        ([1, 1], [0.5, 0.5]),
        ([1], [1]),
        ([2, 1, 3], [0.5, 1, 0]),
        ([2, 1, 2], [0.25, 1, 0.25]),
        ([1, None, 2], [1, 0, 0.5]),
        ([None, None], [0, 0]),
    ],
)
def test_a_game_gives_the_share_of_the_opponents_that_one_has_beaten(places, points):
    assert game_points(places) == points


def test_places_close_up_behind_the_absent_and_skip_after_equals():
    assert closed_up([5, None, 2, 2]) == [3, None, 1, 1]


def test_a_league_breaks_ties_by_whom_one_has_beaten_and_swiss_by_whom_one_has_met():
    games = [duel(1, "a", "b"), duel(1, "c", "d"), duel(2, "a", "c"), duel(2, "b", "e"), duel(3, "e", "d")]
    league = [(it.member, it.place, it.points, it.tie_break) for it in of_rounds("league", "abcde", games)]
    assert league == [("a", 1, 2, 2), ("b", 2, 1, 1), ("c", 3, 1, 0), ("e", 3, 1, 0), ("d", 5, 0, 0)]
    swiss = [(it.member, it.place, it.tie_break) for it in of_rounds("swiss", "abcde", games)]
    assert swiss == [("a", 1, 2), ("b", 2, 3), ("c", 3, 2), ("e", 4, 1), ("d", 5, 2)]


def test_thirds_add_up_exactly_and_a_character_is_an_opponent_without_a_row():
    third = [Finish(None, 1), Finish("a", 2), Finish(None, 2), Finish(None, 2)]
    games = [(number, third) for number in (1, 2, 3)] + [(1, [Finish("b", 1)])]
    standings = [(it.member, it.place, it.points, it.games) for it in of_rounds("league", "ab", games)]
    assert standings == [("a", 1, 1, 3), ("b", 1, 1, 0)]


def test_a_trial_gives_a_hundred_points_at_par_on_each_track():
    best = {("a", 1): 10, ("b", 1): 20, ("b", 2): 8, ("c", 2): 10}
    standings = [(it.member, it.place, it.points) for it in of_trial("abcd", [10, None], best)]
    assert standings == [("b", 1, 150), ("a", 2, 100), ("c", 3, 80), ("d", 4, 0)]


@pytest.mark.parametrize("players", range(2, 9))
def test_a_winner_gains_what_equal_losers_lose_and_grows_surer(players):
    winner, *losers = after = rated([Rating()] * players, [1] + [2] * (players - 1))
    assert winner.mean > 1500 > losers[0].mean
    assert [loser.mean for loser in losers] == pytest.approx([losers[0].mean] * len(losers))
    assert sum(rating.mean for rating in after) == pytest.approx(1500 * players)
    assert winner.deviation < Rating().deviation


def test_an_upset_counts_for_more_than_an_expected_win():
    strong, weak = Rating(1800, 100), Rating(1400, 100)
    assert rated([strong, weak], [2, 1])[1].mean - 1400 > 3 * (rated([strong, weak], [1, 2])[0].mean - 1800) > 0
