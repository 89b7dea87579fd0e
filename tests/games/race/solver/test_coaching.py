from random import Random

import pytest

from tests.games.race.support import RING, STRAIGHT, after, cells, drive_path, plain_search, under_way
from zugwerk.games.race import Options, built_in_track, legal_actions, moves
from zugwerk.games.race.drivers import choose
from zugwerk.games.race.solver import best_line, coach, doomed, moves_to_go, set_up, solve

REST = (0, 0)


def test_the_hint_is_as_short_as_a_plain_search_finds():
    race = under_way(RING, ((17, 8), (0, 2)))
    line = best_line(race, 0)
    assert len(line) - 1 == moves_to_go(race, 0) == plain_search(race.course, ((17, 8), (0, 2), 0))
    assert after(race, *(f"{x},{y}" for x, y in line[1:])).ending == "finish"


def test_the_hint_goes_round_a_car_in_the_way():
    alone = best_line(under_way(STRAIGHT, ((5, 4), (2, 0))), 0)
    race = under_way(STRAIGHT, ((5, 4), (2, 0)), (alone[1], REST))
    assert "{},{}".format(*best_line(race, 0)[1]) in legal_actions(race)


def test_a_car_that_must_crash_gets_no_line():
    assert best_line(under_way(STRAIGHT, ((10, 5), (0, 3))), 0) is None


def test_points_from_which_a_crash_is_certain_are_marked():
    race = under_way(RING, ((12, 2), (3, 0)))
    safe = [move for move in moves(race) if move.outcome == "safe"]
    lost = [move.target for move in safe if plain_search(race.course, (move.target, move.velocity, 0)) is None]
    assert doomed(race) == lost
    assert 0 < len(lost) < len(safe)


def test_a_race_at_par_has_no_mistake():
    solution = solve(RING)
    review = coach(set_up(RING, 1), [f"{x},{y}" for x, y in solution.path], 0)
    assert (review.par, review.moves, review.mistakes) == (solution.moves, solution.moves, ())
    assert drive_path(RING, Options(), review.line).cars[0].moves == solution.moves


def test_the_coach_marks_the_move_that_cost_a_turn_and_shows_a_better_line():
    (mistake,) = coach(set_up(cells("S.....G"), 1), ["0,0", "1,0", "2,0", "4,0", "7,0"], 0).mistakes
    assert (mistake.index, mistake.cause, mistake.lost) == (2, "line", 1)
    assert (mistake.point, mistake.velocity, mistake.played) == ((1, 0), (1, 0), (2, 0))
    assert mistake.better == ((1, 0), (3, 0), (6, 0))


def test_a_poor_start_point_is_a_mistake():
    (mistake,) = coach(set_up(cells("S.SG"), 1), ["0,0", "1,0", "3,0"], 0).mistakes
    assert (mistake.index, mistake.cause, mistake.lost) == (0, "start", 1)


def test_a_crash_is_blamed_on_the_move_that_made_it_certain():
    review = coach(set_up(STRAIGHT, 1), ["2,1", "3,2", "5,4", "8,7"], 0)
    assert review.moves is None
    assert [(it.index, it.cause, it.lost) for it in review.mistakes] == [(3, "crash", None)]


def test_a_turn_lost_behind_another_car_is_put_down_to_traffic():
    race = set_up(cells("SS....G"), 2, Options(winner="all"))
    review = coach(race, ["1,0", "0,0", "0,0", "2,0", "1,0", "4,0", "3,0", "7,0", "6,0"], 0)
    assert [(it.cause, it.lost) for it in review.mistakes] == [("traffic", 1)]


@pytest.mark.slow("coaches a whole race on each track")
@pytest.mark.parametrize("preset", ["beginner", "bumper-cars", "rally"])
@pytest.mark.parametrize("seed", range(3))
def test_the_mistakes_account_for_every_move_over_par(preset, seed):
    dice, actions = Random(seed), []
    race = start = set_up(built_in_track("oval"), 3, Options.from_json({"preset": preset, "winner": "all"}))
    while race.to_move is not None:
        actions.append(choose(race, "easy", dice))
        race = after(race, actions[-1])
    for seat in range(3):
        review = coach(start, actions, seat)
        lost = sum(mistake.lost for mistake in review.mistakes)
        # A shunt from behind can be a gift, which is not set against the mistakes.
        assert lost >= review.moves - review.par if preset == "bumper-cars" else lost == review.moves - review.par
