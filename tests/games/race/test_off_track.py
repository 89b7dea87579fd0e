import pytest

from tests.games.race.support import (
    HAIRPIN,
    RING,
    RING_KEYS,
    STRAIGHT,
    STRAIGHT_KEYS,
    after,
    cells,
    drawn,
    outcomes,
    under_way,
)
from zugwerk.errors import IllegalActionError
from zugwerk.games.race import legal_actions, play, result

REST = (0, 0)
# It is about to leave the straight at (20, 0).
LEAVING = ((20, 1), (0, -1))
PARKED = ((5, 6), REST)
WITH_ENTRANCES = drawn(STRAIGHT_KEYS, entrances=[[[x, y], [x + 2, y]] for x, y in ((8, 0), (14, 0), (22, 0), (17, 8))])


def walked_to(x, track=STRAIGHT, **options):
    """The race when the leaving car has walked along outside the border to (x, -1)."""
    race = after(under_way(track, LEAVING, off_track_pace="walk", **options), "20,0", "20,-1")
    way = range(19, x - 1, -1) if x < 20 else range(21, x + 1)
    return after(race, *(f"{it},-1" for it in way))


def test_with_out_leaving_is_no_legal_move():
    assert set(legal_actions(under_way(STRAIGHT, LEAVING))) == {"19,1", "20,1", "21,1"}


def test_a_car_with_no_other_move_is_out():
    step = play(under_way(STRAIGHT, ((20, 4), (0, -2))), "20,1")
    assert step.effects[-1] == {"type": "out", "seat": 0, "cause": "no-move"}
    assert (result(step.state).reason, result(step.state).winners) == ("all-out", ())


def test_with_stop_the_car_misses_a_turn_and_starts_at_rest_behind_where_it_left():
    race = after(under_way(STRAIGHT, ((18, 1), (5, -2)), PARKED, off_track="stop"), "23,-1")
    assert (race.cars[0].point, race.cars[0].velocity) == ((20, 1), REST)
    race = after(race, "5,6")
    assert (race.round, race.to_move) == (2, 1)
    race = after(race, "5,6")
    assert (race.round, race.to_move, race.cars[0].moves) == (3, 0, 2)


def test_with_stop_the_car_takes_the_nearest_point_that_is_free():
    race = after(under_way(STRAIGHT, ((18, 1), (5, -2)), ((20, 1), REST), off_track="stop"), "23,-1")
    assert race.cars[0].point == (19, 1)


def test_a_car_that_crashes_into_a_thin_divider_restarts_on_its_own_side():
    # The nearest point to the crash, (10, 4), is beyond the divider, and behind.
    assert after(under_way(HAIRPIN, ((10, 5), (0, -2)), off_track="stop"), "10,3").cars[0].point[1] == 5
    assert after(under_way(HAIRPIN, ((10, 3), (0, 3)), off_track="stop"), "10,6").cars[0].point[1] <= 4


def test_crashing_beyond_the_finish_puts_the_car_before_it():
    race = after(under_way(STRAIGHT, ((33, 4), (8, 0)), off_track="stop"), "41,4")
    assert (race.ending, race.cars[0].point) == (None, (33, 4))


def test_stop_works_on_a_cell_map():
    race = after(under_way(cells("S...#/###.#/###G#"), ((1, 0), (3, 0)), off_track="stop"), "4,0")
    assert (race.cars[0].point, race.cars[0].velocity) == ((3, 0), REST)


def test_with_restart_the_car_drives_back_and_is_at_rest_there():
    race = after(under_way(STRAIGHT, LEAVING, off_track="restart"), "20,-1", "19,-2", "17,-2", "15,-1", "13,1")
    assert (race.cars[0].point, race.cars[0].velocity, race.cars[0].excursion) == ((13, 1), REST, None)


def test_coming_back_ahead_of_where_the_car_left_is_illegal():
    race = after(walked_to(21, off_track="restart"), "21,0")
    assert [outcomes(race)[target] for target in ("21,1", "22,1")] == ["barred", "barred"]
    with pytest.raises(IllegalActionError, match="may not come back"):
        play(race, "21,1")


def test_cutting_across_the_infield_is_no_way_back():
    race = after(under_way(RING, ((12, 4), (0, 2)), off_track="restart"), "12,7")
    assert outcomes(race)["12,10"] == "barred"


def test_a_car_that_comes_back_behind_the_line_has_that_lap_to_finish_again():
    race = under_way(RING, ((11, 1), (0, -1), 1), off_track="restart", off_track_pace="walk", laps=2)
    race = after(race, "11,0", "10,-1", "9,0", "8,1")
    assert race.cars[0].stage == 0


def test_a_car_that_comes_back_behind_a_gate_has_to_pass_it_again():
    track = drawn(STRAIGHT_KEYS, gates=[[[18, 8], [18, 0]]])
    race = under_way(track, (*LEAVING, 1), off_track="restart", off_track_pace="walk")
    assert after(race, "20,0", "19,0", "18,0", "17,1").cars[0].stage == 0


def test_with_rejoin_the_car_keeps_its_speed():
    race = after(under_way(STRAIGHT, LEAVING, off_track="rejoin"), "20,0", "19,0", "18,1")
    assert (race.cars[0].velocity, race.cars[0].excursion) == ((-1, 1), None)


@pytest.mark.parametrize(("x", "outcome"), [(16, "barred"), (17, "return"), (20, "return"), (21, "barred")])
def test_rejoining_takes_place_within_three_squares_behind(x, outcome):
    assert outcomes(after(walked_to(x, off_track="skid"), f"{x},0"))[f"{x},1"] == outcome


@pytest.mark.parametrize(("x", "outcome"), [(15, "return"), (18, "barred"), (9, "barred"), (23, "barred")])
def test_with_entrances_only_the_nearest_one_behind_lets_the_car_in(x, outcome):
    race = after(walked_to(x, WITH_ENTRANCES, off_track="entrances"), f"{x},0")
    assert outcomes(race)[f"{x},1"] == outcome


def test_with_no_entrance_behind_it_the_car_is_out():
    step = play(under_way(WITH_ENTRANCES, ((5, 1), (0, -1)), off_track="entrances"), "5,0")
    assert step.effects[-1] == {"type": "out", "seat": 0, "cause": "no-entrance"}


def test_on_a_circuit_the_entrance_behind_may_lie_before_the_line():
    track = drawn(RING_KEYS, entrances=[[[7, 0], [9, 0]]])
    race = under_way(track, ((11, 1), (0, -1)), off_track="entrances", off_track_pace="walk")
    assert after(race, "11,0", "10,0", "9,0", "8,0", "8,1").cars[0].stage == -1


def test_a_skidding_car_slows_by_one_in_each_component_and_takes_damage_by_the_length():
    race = after(under_way(STRAIGHT, ((10, 1), (0, -4)), off_track="skid"), "10,-3")
    for target in ("10,-6", "10,-8", "10,-9"):
        assert legal_actions(race) == [target]
        race = after(race, target)
    assert (race.cars[0].damage, len(legal_actions(race))) == (9000, 9)
    assert after(race, "10,-9").cars[0].damage == 9000


def test_a_component_of_one_stays_during_a_skid():
    race = after(under_way(STRAIGHT, ((10, 1), (3, -1)), off_track="skid"), "13,0")
    assert legal_actions(race) == ["15,-1"]


@pytest.mark.parametrize(("max_damage", "status"), [(3, "racing"), (2, "out")])
def test_past_the_greatest_damage_the_car_is_out(max_damage, status):
    race = under_way(STRAIGHT, ((10, 1), (0, -4)), off_track="skid", max_damage=max_damage)
    assert after(race, "10,-3").cars[0].status == status


def test_at_walking_pace_a_car_goes_one_point_a_move():
    race = after(under_way(STRAIGHT, ((10, 1), (4, -3)), off_track="restart", off_track_pace="walk"), "14,-2")
    assert set(legal_actions(race)) == {f"{x},{y}" for x in (13, 14, 15) for y in (-1, -2, -3)}


def test_after_twenty_rounds_outside_the_car_is_out():
    race = after(walked_to(20, off_track="restart"), *["20,-1"] * 18)
    assert race.cars[0].status == "racing"
    assert play(race, "20,-1").effects[-1] == {"type": "out", "seat": 0, "cause": "too-long-outside"}


def test_a_car_that_has_forfeited_drives_on_but_cannot_win_or_end_the_race():
    race = under_way(STRAIGHT, ((33, 1), (0, -1)), ((32, 6), REST), off_track="stop", forfeit=True)
    race = after(race, "33,0", "32,6", "32,6", "34,1")
    assert (race.cars[0].status, race.ending) == ("finished", None)
    ended = result(after(race, "33,6", "34,6"))
    assert (ended.winners, ended.places) == ((1,), (2, 1))
