import pytest

from tests.support.osm import act, throw
from zugwerk.errors import InputError
from zugwerk.games.gravel import Ride, describe, geo, home_gpx, story

HERE = (50.0, 9.0)


def under_way(distance, **settings):
    ride = Ride({"moves": 5, **settings})
    act(ride, "options", count=3)
    throw(ride, 1, distance)
    return ride


def test_the_guide_taps_the_number_of_options_and_the_app_shares_out_the_faces():
    ride = Ride({"moves": 2})
    act(ride, "options", count=3)
    assert describe(ride)["faces"] == [[1, 2], [3, 4], [5, 6]]
    throw(ride, 4, 2)
    assert (describe(ride)["choice"], describe(ride)["to_go"]) == (1, 2)


def test_the_move_ends_when_so_many_junctions_are_tapped():
    ride = under_way(2)
    act(ride, "advance", steps=1)
    assert ride.state.phase == "riding"
    act(ride, "advance", steps=1)
    assert (ride.state.phase, describe(ride)["left"]["moves"]) == ("options", 4)


def test_the_last_move_ends_the_dice_leg():
    ride = under_way(6, moves=1)
    act(ride, "advance")
    assert (ride.state.phase, ride.state.cutoff) == ("home", "moves")


def test_in_a_town_tapped_junctions_do_not_count():
    ride = under_way(2)
    act(ride, "town", inside=True)
    act(ride, "advance", steps=1)
    act(ride, "town", inside=False)
    assert ride.state.to_go == 2


@pytest.mark.parametrize(("left", "phase"), [(1, "riding"), (2, "direction")])
def test_after_a_dead_end_the_group_rides_on_or_rolls_free_and_the_distance_goes_on_counting(left, phase):
    ride = under_way(3)
    act(ride, "blocked")
    act(ride, "options", count=left)
    assert ride.state.phase == phase
    if phase == "direction":
        throw(ride, 6)
    assert (ride.state.phase, ride.state.to_go, ride.state.moves) == ("riding", 3, 1)


def test_with_no_way_left_after_a_dead_end_the_group_backs_out_and_is_asked_at_the_junction_before():
    ride = under_way(3)
    act(ride, "blocked")
    act(ride, "options", count=0)
    assert ride.state.phase == "options"
    act(ride, "options", count=1)
    assert (ride.state.phase, ride.state.to_go, ride.state.moves) == ("riding", 3, 1)


def test_a_move_cannot_begin_where_there_is_no_way():
    with pytest.raises(InputError, match="count"):
        act(Ride({"moves": 2}), "options", count=0)


def test_a_zone_needs_only_a_name_where_there_is_no_map(sketch):
    zones = [{"name": "Frankfurt"}]
    assert Ride.restore(under_way(1, zones=zones).record()).settings.zones[0].name == "Frankfurt"
    with pytest.raises(InputError, match="Frankfurt: on a map, give a centre"):
        sketch.grid().ride(zones=zones)


def test_kilometres_typed_from_a_bike_computer_end_the_dice_leg_at_the_next_junction():
    ride = under_way(3, km=10)
    act(ride, "odometer", km=10.2)
    assert ride.state.cutoff is None
    act(ride, "advance", steps=1)
    assert ride.state.cutoff == "km"


def test_a_lower_figure_corrects_a_higher_one():
    ride = under_way(3)
    act(ride, "odometer", km=81)
    act(ride, "odometer", km=8.1)
    assert story(ride.record())["figures"]["km"] == 8.1


def test_the_safety_net_reckons_the_way_home_from_the_crows_flight():
    ride = under_way(3, total_km=20)
    act(ride, "odometer", km=0, position=HERE)
    act(ride, "odometer", km=12, position=geo.shifted(HERE, 5000, 0))
    assert (ride.state.cutoff, round(describe(ride)["home_metres"], -1)) == (None, 6500)
    act(ride, "odometer", km=13, position=geo.shifted(HERE, 6000, 0))
    assert ride.state.cutoff == "total"


def test_undo_keeps_the_kilometres_that_the_gps_has_counted():
    ride = under_way(3)
    act(ride, "advance", steps=1)
    act(ride, "odometer", km=0.4, gps=True)
    act(ride, "undo")
    assert (ride.state.to_go, ride.state.metres) == (3, 400)


def test_without_a_map_there_is_no_way_home_to_export():
    with pytest.raises(InputError, match="no map"):
        home_gpx(under_way(1))


def test_undo_does_not_erase_a_throw_once_the_safety_net_has_ended_the_dice_leg():
    ride = under_way(3, total_km=10)
    act(ride, "odometer", km=7, gps=True)
    assert (ride.state.cutoff, "undo" in ride.allowed()) == ("total", False)
    act(ride, "pause")
    act(ride, "undo")
    assert (ride.state.paused, ride.state.moves) == (False, 1)


def test_an_undo_that_the_first_release_logged_goes_back_as_far_as_it_did_then():
    ride = under_way(3, total_km=10)
    last = act(ride, "odometer", km=7, gps=True)
    record = ride.record()
    record["entries"].append(last | {"n": 5, "action": {"type": "undo"}, "effects": [{"type": "undo", "entries": [3]}]})
    assert Ride.restore(record).state.moves == 0
