import pytest

from tests.games.race.support import STRAIGHT, STRAIGHT_KEYS, after, box, cells, drawn, outcomes, under_way
from zugwerk.errors import IllegalActionError
from zugwerk.games.race import legal_actions, play
from zugwerk.games.race.game import GAME

REST = (0, 0)
CORRIDOR = cells("SS........G")


@pytest.mark.parametrize(("other", "outcome"), [((7, 2), "blocked"), ((9, 3), "blocked"), ((6, 2), "safe")])
def test_a_car_hits_one_that_it_lands_on_or_passes_exactly_through(other, outcome):
    assert outcomes(under_way(STRAIGHT, ((5, 1), (4, 2)), (other, REST)))["9,3"] == outcome


def test_paths_may_cross():
    race = after(under_way(STRAIGHT, ((5, 2), (2, 2)), ((5, 4), (2, -2))), "7,4", "7,2")
    assert [car.velocity for car in race.cars] == [(2, 2), (2, -2)]


def test_block_refuses_the_move_and_says_why():
    with pytest.raises(IllegalActionError, match="another car is in the way"):
        play(under_way(STRAIGHT, ((5, 4), (2, 0)), ((7, 4), REST)), "7,4")


@pytest.mark.parametrize("off_track", ["out", "stop"])
def test_a_car_that_others_block_wholly_drops_to_zero_and_is_not_out(off_track):
    race = under_way(CORRIDOR, ((2, 0), (3, 0)), ((3, 0), REST), off_track=off_track)
    assert legal_actions(race) == ["halt"]
    car = after(race, "halt").cars[0]
    assert (car.point, car.velocity, car.status, car.waiting) == ((2, 0), REST, "racing", False)


def test_a_car_that_is_kept_even_from_crashing_drops_to_zero_too():
    oily = drawn(STRAIGHT_KEYS, oil=[box(10, 2, 14, 6)])
    assert legal_actions(under_way(oily, ((12, 4), (0, 5)), ((12, 7), REST), off_track="stop")) == ["halt"]


def test_with_share_two_cars_stand_on_one_point():
    race = after(under_way(STRAIGHT, ((5, 4), (2, 0)), ((7, 4), (1, 0)), collisions="share"), "7,4")
    assert [(car.point, car.velocity) for car in race.cars] == [((7, 4), (2, 0)), ((7, 4), (1, 0))]


def test_avoid_forbids_a_hit_while_another_move_stays_on_the_track():
    assert "7,4" not in legal_actions(under_way(STRAIGHT, ((5, 4), (2, 0)), ((7, 4), REST), collisions="avoid"))


def test_avoid_treats_a_hit_that_cannot_be_avoided_as_stop():
    race = after(under_way(CORRIDOR, ((2, 0), (3, 0)), ((4, 0), (1, 0)), collisions="avoid"), "5,0")
    assert [(car.point, car.velocity) for car in race.cars] == [((3, 0), REST), ((4, 0), (1, 0))]


@pytest.mark.parametrize(
    ("rule", "struck", "velocities"),
    [
        pytest.param("stop", (1, 1), [REST, (1, 1)], id="stop: the faster mover stops"),
        pytest.param("stop", (3, 1), [(3, 0), REST], id="stop: the faster struck car stops"),
        pytest.param("stop", (0, 3), [REST, (0, 3)], id="stop: at equal speed, after its step, the mover stops"),
        pytest.param("swap", (1, 1), [(1, 1), (3, 0)], id="swap"),
        pytest.param("shunt", (5, 1), [REST, (3, 0)], id="shunt"),
    ],
)
def test_a_hit_changes_the_velocities_by_its_rule(rule, struck, velocities):
    race = after(under_way(STRAIGHT, ((5, 4), (2, 0)), ((8, 4), struck), collisions=rule), "8,4")
    assert [car.velocity for car in race.cars] == velocities
    assert [car.point for car in race.cars] == [(7, 4), (8, 4)]


def test_with_no_grid_point_before_the_other_car_the_mover_stays_where_it_began():
    race = after(under_way(STRAIGHT, ((5, 4), (3, 1)), ((8, 5), REST), collisions="stop"), "8,5")
    assert race.cars[0].point == (5, 4)


def test_one_crash_is_punished_once():
    race = under_way(STRAIGHT, ((5, 4), (4, 0)), ((7, 4), (1, 0)), ((8, 4), (1, 1)), collisions="shunt")
    step = play(race, "9,4")
    assert [effect["other"] for effect in step.effects if effect["type"] == "hit"] == [1]
    assert step.state.cars[2] == race.cars[2]
    race = after(step.state, "11,5", "9,5")
    assert (race.to_move, race.cars[0].moves, race.cars[0].waiting) == (0, 1, False)


def test_the_struck_car_steers_its_new_velocity_as_usual():
    race = after(under_way(STRAIGHT, ((5, 4), (3, 0)), ((8, 4), REST), collisions="shunt"), "8,4")
    assert set(legal_actions(race)) == {f"{x},{y}" for x in (10, 11, 12) for y in (3, 4, 5)}


def test_a_car_that_has_finished_or_is_out_leaves_the_track_at_once():
    race = after(under_way(STRAIGHT, ((33, 4), (2, 0)), ((32, 4), (3, 0)), winner="all"), "35,4")
    assert outcomes(race)["35,4"] == "finish"
    race = after(under_way(STRAIGHT, ((5, 6), REST), ((8, 4), (0, -9)), ((6, 4), (2, 0))), "5,6")
    assert (race.cars[1].status, outcomes(race)["8,4"]) == ("out", "safe")


def test_of_a_hit_and_the_border_the_first_along_the_move_decides():
    track = drawn(STRAIGHT_KEYS, holes=[box(10.2, 3, 10.8, 5)])
    rules = {"collisions": "stop", "off_track": "stop"}
    assert outcomes(under_way(track, ((8, 4), (4, 0)), ((10, 4), REST), **rules))["12,4"] == "hit"
    assert outcomes(under_way(track, ((8, 4), (4, 0)), ((11, 4), REST), **rules))["12,4"] == "off"


def test_of_a_hit_and_the_finish_the_first_along_the_move_decides():
    assert outcomes(under_way(STRAIGHT, ((32, 4), (4, 0)), ((33, 4), REST)))["36,4"] == "blocked"
    assert outcomes(under_way(STRAIGHT, ((32, 4), (4, 0)), ((35, 4), REST)))["36,4"] == "finish"


def test_a_move_hinders_the_car_that_it_stands_in_the_way_of():
    race = under_way(STRAIGHT, ((9, 4), (1, 0)), ((7, 4), (2, 0)), ((20, 4), REST))
    assert GAME.hindered(race, "10,4") == [1]
    assert GAME.hindered(race, "11,4") == []
    assert GAME.victims(race, "10,4") == []


def test_the_victim_of_a_move_is_the_car_that_it_hits():
    race = under_way(STRAIGHT, ((8, 4), (3, 0)), ((11, 4), REST), collisions="stop")
    assert GAME.victims(race, "11,4") == [1]
