from random import Random
from statistics import mean

import pytest

from zugwerk.errors import InputError
from zugwerk.games.adapting import Estimate, corrected


def test_a_win_makes_the_computer_stronger_and_a_loss_weaker_by_ever_smaller_steps():
    first = Estimate(1.5).after(1)
    second = first.after(0)
    assert 1.5 < second.strength < first.strength
    assert (second.games, second.doubt < first.doubt) == (2, True)


def test_a_draw_confirms_the_estimate():
    after = Estimate(1.5).after(0.5)
    assert (after.strength, after.doubt < Estimate().doubt) == (pytest.approx(1.5), True)


@pytest.mark.parametrize(("points", "end"), [(0, 0), (1, 3)])
def test_a_long_run_reaches_the_end_of_the_scale_and_the_way_back_stays_short(points, end):
    estimate = Estimate()
    for game in range(200):
        estimate = estimate.after(points)
        assert game < 7 or estimate.strength == end
    for _ in range(4):
        estimate = estimate.after(1 - points)
    assert 0 < estimate.strength < 3


@pytest.mark.parametrize("elo_a_level", [500, 1000])
@pytest.mark.parametrize("strength", [0, 0.3, 1, 1.7, 2.4, 3])
def test_after_ten_games_a_player_of_any_strength_wins_about_half(strength, elo_a_level):
    dice, chances = Random(0), []
    for _ in range(100):
        estimate = Estimate()
        for _ in range(11):
            chance = 1 / (1 + 10 ** ((estimate.strength - strength) * elo_a_level / 400))
            estimate = estimate.after(dice.random() < chance)
        chances.append(chance)
    assert 0.35 < mean(chances) < 0.65


def test_among_four_a_win_outweighs_three_losses_to_a_mate_no_more_than_it_should():
    start = Estimate(1.5, 0.3)
    won, lost = corrected(start, [1], [2, 2, 2]), corrected(start, [2], [1, 2, 2])
    assert won.strength - 1.5 == pytest.approx(3 * (1.5 - lost.strength))


def test_points_that_no_game_gives_are_refused():
    with pytest.raises(InputError, match="from 0 to 1"):
        Estimate().after(2)


def test_a_game_that_a_third_player_wins_by_a_mate_says_nothing():
    assert corrected(Estimate(), [2], [2]) == Estimate()
