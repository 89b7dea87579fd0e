"""Steering, the border, oil, lines and gates on drawn tracks."""

from random import Random

import pytest
import shapely

from tests.games.race.support import (
    HAIRPIN,
    RING,
    RING_KEYS,
    STRAIGHT,
    STRAIGHT_KEYS,
    after,
    box,
    drawn,
    outcomes,
    random_drawn,
    under_way,
)
from zugwerk.errors import IllegalActionError
from zugwerk.games.race import Options, legal_actions, moves, new_race, play
from zugwerk.games.race.course import course_of
from zugwerk.games.race.geometry import fine, plus

OILY = drawn(STRAIGHT_KEYS, oil=[box(10, 2, 14, 6)])
GATED = drawn(RING_KEYS, gates=[[[15, 7], [20, 7]], [[5, 7], [0, 7]]])


def test_a_car_drives_to_the_main_point_or_one_of_its_eight_neighbours():
    race = under_way(STRAIGHT, ((5, 3), (2, 1)))
    assert moves(race)[0].target == (7, 4)
    assert set(legal_actions(race)) == {f"{x},{y}" for x in (6, 7, 8) for y in (3, 4, 5)}
    assert after(race, "8,3").cars[0].velocity == (3, 0)


def test_with_four_neighbours_only_one_component_changes():
    race = under_way(STRAIGHT, ((5, 3), (2, 1)), neighbours=4)
    assert set(legal_actions(race)) == {"7,4", "6,4", "8,4", "7,3", "7,5"}


def test_standing_still_is_a_move():
    car = after(under_way(STRAIGHT, ((5, 3), (0, 0))), "5,3").cars[0]
    assert (car.point, car.moves) == ((5, 3), 1)


def test_there_is_no_speed_limit():
    long = drawn(STRAIGHT_KEYS, outline=box(0, 0, 1000, 8), finish=[[999, 8], [999, 0]])
    race = under_way(long, ((2, 4), (0, 0)), max_rounds=100)
    for speed in range(1, 44):
        race = after(race, f"{race.cars[0].point[0] + speed},4")
    assert race.cars[0].velocity == (43, 0)


@pytest.mark.parametrize("point", [(12, 4), (10, 4), (14, 6)])
def test_on_oil_and_on_its_border_a_car_holds_its_velocity(point):
    assert [move.velocity for move in moves(under_way(OILY, (point, (2, 0))))] == [(2, 0)]


def test_oil_may_allow_four_neighbours_instead():
    assert len(moves(under_way(OILY, ((12, 4), (2, 0)), oil="four"))) == 5


@pytest.mark.parametrize("car", [((12, 4), (0, 0)), ((9, 4), (3, 0))], ids=["at rest", "driving on to it"])
def test_oil_holds_only_a_moving_car_that_starts_on_it(car):
    assert len(moves(under_way(OILY, car))) == 9


@pytest.mark.parametrize(
    ("car", "target"),
    [(((4, 2), (0, -2)), "4,0"), (((14, 4), (2, 2)), "16,6")],
    ids=["ending on the border", "grazing a corner"],
)
def test_a_move_touches_the_border_only_with_touch(car, target):
    assert outcomes(under_way(RING, car))[target] == "off"
    assert outcomes(under_way(RING, car, touch=True))[target] == "safe"


def test_with_touch_a_move_may_run_along_the_border_but_never_cross_it():
    found = outcomes(under_way(RING, ((11, 5), (5, 0)), touch=True))
    assert (found["16,5"], found["16,4"], found["16,6"]) == ("safe", "safe", "off")


def test_a_thousandth_of_a_square_decides():
    def outcome(tip):
        track = drawn(STRAIGHT_KEYS, holes=[[[10, tip], [11, 7], [9, 7]]])
        return outcomes(under_way(track, ((9, 4), (2, 0))))["11,4"]

    assert [outcome(tip) for tip in (4.001, 4, 3.999)] == ["safe", "off", "off"]


def test_a_move_never_jumps_a_divider_however_thin():
    assert outcomes(under_way(HAIRPIN, ((10, 4), (0, 1))))["10,5"] == "off"


def test_a_shortcut_crosses_the_border_twice_and_is_not_leaving_the_track():
    car = after(under_way(HAIRPIN, ((10, 4), (0, 1)), shortcuts=True, forfeit=True), "10,5").cars[0]
    assert (car.point, car.excursion, car.forfeited) == ((10, 5), None, False)


def test_a_shortcut_ends_on_the_track_and_crosses_no_second_obstacle():
    track = drawn(STRAIGHT_KEYS, holes=[box(10.2, 3, 10.4, 5), box(12.2, 3, 13.4, 5)])
    found = outcomes(under_way(track, ((9, 4), (4, 0)), shortcuts=True))
    assert (found["12,4"], found["13,4"], found["14,4"]) == ("safe", "off", "off")


@pytest.mark.parametrize("seed", range(8))
def test_staying_on_the_track_agrees_with_shapely(seed):
    dice = Random(seed)
    track = random_drawn(dice)
    road = shapely.Polygon(track.outline, track.holes)
    for touch, holds in ((False, road.contains_properly), (True, road.covers)):
        course = course_of(track, Options(touch=touch))
        for _ in range(300):
            point = tuple(dice.randint(low, high) for low, high in zip(course.low, course.high, strict=True))
            velocity = dice.randint(1, 4) * dice.choice((1, -1)), dice.randint(-4, 4)
            velocity = velocity[:: dice.choice((1, -1))]
            assert course.is_on_track(point) == holds(shapely.Point(fine(point)))
            if course.is_on_track(point):
                line = shapely.LineString([fine(point), fine(plus(point, velocity))])
                assert (course.trace(point, velocity, 0).leaves is None) == holds(line), (point, velocity)


def test_the_grid_is_the_start_line_and_whole_rows_behind_it_until_there_are_eight():
    assert set(legal_actions(new_race(RING))) == {f"{x},{y}" for x in (10, 9) for y in range(1, 5)}
    assert set(legal_actions(new_race(RING, 2, Options(touch=True)))) == {f"{x},{y}" for x in (10, 9) for y in range(6)}


def test_a_track_may_list_its_own_start_points():
    assert legal_actions(new_race(drawn(RING_KEYS, grid=[[7, 2], [3, 3]]))) == ["7,2", "3,3"]


def test_a_car_that_starts_behind_the_line_has_won_nothing_by_crossing_it():
    race = after(new_race(RING, 1), "9,2")
    assert race.cars[0].stage == -1
    race = after(race, "10,2")
    assert (race.cars[0].stage, race.ending) == (0, None)


def test_landing_on_the_line_finishes():
    found = outcomes(under_way(RING, ((7, 2), (3, 0))))
    assert (found["9,2"], found["10,2"], found["11,2"]) == ("safe", "finish", "finish")


def test_backing_over_the_line_and_crossing_it_again_counts_no_lap():
    race = after(new_race(RING, 1), "10,2", "9,2", "9,2", "10,2", "11,2")
    assert (race.cars[0].stage, race.ending) == (0, None)


def test_passing_the_lines_extension_counts_nothing():
    assert after(under_way(RING, ((11, 12), (-2, 0))), "9,12").cars[0].stage == 0


def test_the_race_lasts_as_many_laps_as_were_set():
    assert outcomes(under_way(RING, ((8, 2), (3, 0), 1), laps=3))["11,2"] == "safe"
    assert outcomes(under_way(RING, ((8, 2), (3, 0), 2), laps=3))["11,2"] == "finish"


def test_the_whole_of_the_finishing_move_must_stay_on_the_track():
    race = under_way(STRAIGHT, ((33, 4), (7, 0)))
    assert legal_actions(race) == ["39,4", "39,5", "39,3"]
    with pytest.raises(IllegalActionError, match="leaves the track"):
        play(race, "40,4")


def test_the_finish_counts_only_after_every_gate():
    assert [outcomes(under_way(GATED, ((8, 2), (3, 0), gates)))["11,2"] for gates in (0, 1, 2)] == [
        "safe",
        "safe",
        "finish",
    ]


def test_gates_count_in_their_order_and_in_each_lap():
    def stage_after_second_gate(stage):
        return after(under_way(GATED, ((2, 8), (0, -2), stage), laps=2), "2,6").cars[0].stage

    assert [stage_after_second_gate(stage) for stage in (0, 1, 3, 4)] == [0, 2, 3, 5]


def test_one_move_may_pass_a_gate_and_the_finish():
    track = drawn(STRAIGHT_KEYS, gates=[[[32, 8], [32, 0]]])
    assert outcomes(under_way(track, ((31, 4), (4, 0))))["35,4"] == "finish"


def test_a_shortcut_past_a_gate_does_not_finish():
    track = drawn(RING_KEYS, holes=[box(5, 6.5, 15, 7.5)], start=[[10, 6.5], [10, 0]], gates=[[[15, 7], [20, 7]]])
    race = after(under_way(track, ((8, 8), (0, -2)), shortcuts=True), "8,6", "9,5")
    assert outcomes(race)["10,4"] == "safe"
