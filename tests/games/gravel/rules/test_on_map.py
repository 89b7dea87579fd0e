"""The budgets, the way home, and the guide's word."""

import pytest

from tests.support.osm import act, throw
from zugwerk.errors import IllegalActionError, InputError
from zugwerk.games.gravel import describe, story

START, WEST, NORTH, EAST, SOUTH = (0, 0), (-400, 0), (0, 400), (400, 0), (0, -400)


def ride_north(sketch, distance, **settings):
    ride = sketch.grid(9).ride(**settings)
    sketch.head_for(ride, NORTH, distance)
    return ride


def test_a_ride_needs_a_budget(sketch):
    with pytest.raises(InputError, match="needs a budget"):
        sketch.grid().ride(moves=None)


def test_the_dice_leg_ends_when_the_last_moves_distance_is_done(sketch):
    ride = ride_north(sketch, 2, moves=1, km=5)
    assert sketch.advance(ride) == [NORTH, (0, 800)]
    assert ride.state.cutoff == "moves"
    assert sketch.advance(ride) == [NORTH, START]
    assert (ride.state.phase, ride.allowed()) == ("done", ["undo"])


@pytest.mark.parametrize(("km", "end"), [(0.79, (0, 800)), (0.81, (0, 1200))])
def test_the_dice_leg_ends_at_the_first_junction_counting_or_not_past_the_kilometres(sketch, km, end):
    sketch.area(-100, 300, 100, 1300, landuse="residential")
    ride = ride_north(sketch, 6, km=km)
    assert (sketch.advance(ride)[-1], ride.state.cutoff) == (end, "km")


@pytest.mark.parametrize(("total_km", "end"), [(2.39, (0, 800)), (2.41, (0, 1200))])
def test_the_safety_net_ends_it_at_the_last_junction_from_which_the_way_home_fits(sketch, total_km, end):
    ride = ride_north(sketch, 6, total_km=total_km)
    assert (sketch.advance(ride)[-1], ride.state.cutoff) == (end, "total")
    sketch.advance(ride)
    assert ride.state.metres <= total_km * 1000


def test_the_way_home_is_the_shortest_that_is_allowed(sketch):
    sketch.way(START, NORTH, oneway="yes")
    sketch.way(NORTH, (-900, 0), START)
    sketch.way(NORTH, (-100, 200), START, bicycle="no")
    sketch.way(NORTH, EAST, START)
    ride = sketch.ride(moves=1)
    throw(ride, 3, 1)
    sketch.advance(ride)
    assert sketch.advance(ride) == [EAST, START]


def test_the_way_home_goes_round_a_block_and_the_safety_net_reckons_with_that(sketch):
    ride = ride_north(sketch, 1, moves=1)
    sketch.advance(ride)
    act(ride, "blocked", metres=100)
    assert round(describe(ride)["home_metres"]) == 1200
    assert len(sketch.advance(ride)) == 3
    assert (sketch.where(ride), round(ride.state.metres)) == (START, 1800)


def test_where_a_block_leaves_no_other_way_home_the_guide_is_told(sketch):
    ride = sketch.star(WEST, NORTH, EAST).star((-300, 400), (300, 400), centre=NORTH).ride(moves=1)
    throw(ride, 3, 1)
    sketch.advance(ride)
    act(ride, "blocked", metres=100)
    assert describe(ride)["no_other_way"]
    assert sketch.advance(ride) == [START]


def test_from_the_start_the_way_leads_on_to_the_meeting_point(sketch):
    ride = ride_north(sketch, 1, moves=1, meeting=sketch.at((400, -250)))
    assert round(describe(ride)["meeting_metres"]) == 650
    sketch.advance(ride)
    sketch.advance(ride)
    assert ride.state.phase == "meeting"
    assert sketch.advance(ride) == [EAST, (400, -250)]
    assert (ride.state.phase, sketch.where(ride)) == ("done", (400, -250))


def test_a_ride_finished_on_the_way_stays_where_it_is(sketch):
    ride = ride_north(sketch, 1, meeting=sketch.at((0, 200)))
    sketch.advance(ride)
    act(ride, "finish")
    assert (sketch.where(ride), ride.state.cutoff) == (NORTH, "guide")


@pytest.mark.parametrize(("metres", "way"), [(None, [NORTH, START]), (100, [NORTH, (0, 500), NORTH, START])])
def test_home_now_ends_the_dice_leg_wherever_the_group_is(sketch, metres, way):
    ride = ride_north(sketch, 3)
    passed = sketch.advance(ride, steps=1)
    act(ride, "home", metres=metres)
    assert (passed + sketch.advance(ride), ride.state.cutoff) == (way, "guide")


@pytest.mark.parametrize(("change", "end"), [(1, (0, 1200)), (-1, NORTH)])
def test_the_guide_can_add_or_drop_a_counted_junction(sketch, change, end):
    ride = ride_north(sketch, 2)
    act(ride, "recount", to_go=change)
    assert sketch.advance(ride)[-1] == end


def test_one_more_at_the_end_of_a_move_rides_on_and_one_fewer_at_its_last_stretch_ends_it(sketch):
    ride = ride_north(sketch, 1)
    sketch.advance(ride)
    with pytest.raises(IllegalActionError):
        act(ride, "recount", to_go=-1)
    act(ride, "recount", to_go=1)
    assert (ride.state.phase, ride.state.moves) == ("riding", 1)
    act(ride, "recount", to_go=-1)
    assert (ride.state.phase, sketch.where(ride)) == ("direction", NORTH)


def test_the_guides_in_town_holds_until_the_guide_takes_it_back(sketch):
    ride = ride_north(sketch, 1)
    act(ride, "town", inside=True)
    sketch.advance(ride, steps=2)
    assert ride.state.to_go == 1
    act(ride, "town", inside=False)
    assert sketch.advance(ride) == [(0, 1200)]


def test_the_guides_out_of_town_makes_a_towns_junctions_count(sketch):
    sketch.area(-100, 300, 100, 900, landuse="residential")
    ride = ride_north(sketch, 2)
    act(ride, "town", inside=False)
    assert sketch.advance(ride) == [NORTH, (0, 800)]


def test_an_arm_seen_to_be_blocked_from_the_junction_is_no_option(sketch):
    ride = sketch.grid().ride()
    sketch.head_for(ride, NORTH)
    act(ride, "blocked")
    assert (sketch.options(ride), ride.state.phase, ride.state.metres) == ([WEST, EAST, SOUTH], "direction", 0)


def test_a_group_that_went_another_way_goes_on_from_there_with_what_was_left_of_its_move(sketch):
    ride = ride_north(sketch, 2)
    east = next(arm["arm"] for arm in describe(ride)["junction"]["arms"] if arm["turn"] == "right")
    act(ride, "stray", arms=[east])
    assert sketch.advance(ride) == [EAST, (800, 0)]


def test_a_breakdown_pauses_the_ride_and_changes_nothing_else(sketch):
    ride = ride_north(sketch, 2)
    before = ride.state
    act(ride, "pause")
    with pytest.raises(IllegalActionError, match="paused"):
        act(ride, "advance")
    act(ride, "resume")
    assert ride.state == before


def test_undo_takes_back_one_tap_at_a_time_and_the_log_only_grows(sketch):
    ride = sketch.grid(9).ride()
    states = [ride.state]
    for action in ({"type": "throw", "face": 2}, {"type": "throw", "face": 3}, {"type": "advance"}):
        ride.apply(action)
        states.append(ride.state)
    for state in reversed(states[:-1]):
        act(ride, "undo")
        assert ride.state == state
    assert (len(ride.entries), story(ride.record())["figures"]["km"]) == (6, 0)
    with pytest.raises(IllegalActionError, match="nothing to undo"):
        act(ride, "undo")


def test_undo_also_takes_back_what_the_gps_counted_since_the_last_tap(sketch):
    ride = ride_north(sketch, 3)
    act(ride, "advance", steps=1, gps=True)
    act(ride, "undo")
    assert (ride.state.phase, sketch.where(ride)) == ("distance", START)


def test_one_undo_takes_back_a_block_together_with_the_junctions_before_it(sketch):
    ride = ride_north(sketch, 3)
    before = ride.state
    act(ride, "blocked", steps=2)
    assert sketch.where(ride) == (0, 800)
    act(ride, "undo")
    assert ride.state == before
    with pytest.raises(InputError, match="fewer than the leg"):
        act(ride, "blocked", steps=3)


def test_after_a_throw_the_screen_shows_the_whole_leg_with_its_turns(sketch):
    sketch.star(WEST, EAST).way(START, NORTH, (300, 400), name="Hohlweg")
    sketch.star((-300, 300), centre=NORTH).star((300, 700), (600, 400), centre=(300, 400))
    ride = sketch.ride()
    throw(ride, 3, 2)
    leg = [(step["turn"], step["name"], round(step["metres"]), step["counts"]) for step in describe(ride)["leg"]]
    assert leg == [("straight", "Hohlweg", 400, True), ("right", "Hohlweg", 300, True)]


@pytest.mark.parametrize(("now", "level"), [(0, "ok"), (3000, "soon"), (3500, "now")])
def test_a_time_to_be_home_warns_when_to_turn_back(sketch, now, level):
    ride = ride_north(sketch, 3, home_by=3600, pace_kmh=12)
    sketch.advance(ride)
    warning = describe(ride, now)["turn_back"]
    assert (warning["level"], warning["latest"]) == (level, 3600 - 360)
