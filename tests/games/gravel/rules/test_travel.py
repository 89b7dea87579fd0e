"""A move: straight on, dead ends, towns, and never stuck."""

from math import cos, radians, sin

import pytest

from tests.support.osm import act, throw
from zugwerk.games.gravel import describe, play

START, WEST, NORTH, EAST, SOUTH = (0, 0), (-400, 0), (0, 400), (400, 0), (0, -400)


def from_north_junction(degrees):
    return round(300 * sin(radians(degrees))), 400 + round(300 * cos(radians(degrees)))


def ride_north(sketch, distance, **settings):
    """A ride about to leave the start by its middle option of three."""
    ride = sketch.star(WEST, EAST).ride(**settings)
    throw(ride, 3, distance)
    return ride


def test_a_move_rides_until_it_has_reached_so_many_counting_junctions(sketch):
    ride = sketch.grid(9).ride()
    sketch.head_for(ride, EAST, 3)
    assert sketch.advance(ride) == [(400, 0), (800, 0), (1200, 0)]
    assert (describe(ride)["due"]["kind"], sketch.where(ride)) == ("direction", (1200, 0))


@pytest.mark.parametrize(
    ("turns", "taken"),
    [((-20, 40), -20), ((-40, 20), 20), ((-90, 90), 90), ((-5, 19), 19), ((-5, 21), -5), ((-30, 100, 170), -30)],
)
def test_straight_on_is_the_smallest_turn_and_the_last_tie_goes_to_the_right(sketch, turns, taken):
    sketch.star(NORTH).star(*map(from_north_junction, turns), centre=NORTH)
    assert sketch.advance(ride_north(sketch, 2))[1] == from_north_junction(taken)


@pytest.mark.parametrize(("came_by", "left"), [({"name": "Hohlweg"},) * 2, ({"ref": "K 1"}, {"ref": "K 2;K 1"})])
def test_a_tie_goes_to_the_road_with_the_same_name_or_ref(sketch, came_by, left):
    sketch.way(START, NORTH, **came_by)
    sketch.way(NORTH, from_north_junction(-40), **left)
    sketch.way(NORTH, from_north_junction(30))
    assert sketch.advance(ride_north(sketch, 2))[1] == from_north_junction(-40)


@pytest.mark.parametrize(("bend", "taken"), [(-40, -40), (-50, 30)])
def test_the_same_way_wins_a_tie_and_nothing_more(sketch, bend, taken):
    sketch.way(START, NORTH, from_north_junction(bend))
    sketch.way(NORTH, from_north_junction(30))
    assert sketch.advance(ride_north(sketch, 2))[1] == from_north_junction(taken)


@pytest.mark.parametrize(("first_spot", "taken"), [((-30, 100), -90), ((-10, 100), 90)])
def test_then_a_tie_goes_towards_the_bearing_that_the_latest_roll_chose(sketch, first_spot, taken):
    sketch.way(START, first_spot, (0, 300), NORTH)
    sketch.star(from_north_junction(-90), from_north_junction(90), centre=NORTH)
    assert sketch.advance(ride_north(sketch, 2))[3] == from_north_junction(taken)


def test_a_free_roll_is_the_latest_roll_for_a_tie(sketch):
    sketch.star(NORTH, SOUTH).way(START, (100, 30), (300, 0), EAST)
    sketch.star((400, 300), (400, -300), centre=EAST).star(WEST)
    ride = sketch.ride()
    sketch.head_for(ride, SOUTH, 2)
    sketch.advance(ride)
    sketch.head_for(ride, EAST)
    assert sketch.advance(ride)[3] == (400, 300)


def test_at_a_dead_end_the_group_turns_and_the_junction_does_not_count_on_this_return(sketch):
    sketch.star(NORTH).star((0, 700), (400, 400), centre=NORTH).star((400, 700), (400, 100), centre=(400, 400))
    ride = ride_north(sketch, 2)
    assert sketch.advance(ride) == [NORTH, (0, 700), NORTH, (400, 400)]
    assert (ride.state.moves, ride.state.to_go, round(ride.state.metres)) == (1, 0, 1400)


def test_with_several_options_left_a_free_roll_decides_among_them_as_the_group_comes_back(sketch):
    sketch.star(NORTH).star((-400, 400), (0, 700), (400, 400), centre=NORTH)
    sketch.star((400, 700), (400, 100), centre=(400, 400))
    ride = ride_north(sketch, 2)
    sketch.advance(ride)
    assert sketch.options(ride) == [(400, 400), (-400, 400)]
    assert describe(ride)["due"]["free"]
    throw(ride, 1)
    assert sketch.advance(ride) == [(400, 400)]
    assert (ride.state.moves, ride.state.to_go) == (1, 0)


def test_with_no_option_left_the_group_backs_out_and_that_arm_is_a_dead_end_of_the_junction_before(sketch):
    sketch.star(NORTH).star((0, 700), (400, 400), centre=NORTH)
    ride = ride_north(sketch, 3)
    assert sketch.advance(ride) == [NORTH, (0, 700), NORTH, (400, 400), NORTH, START]
    assert sketch.options(ride) == [EAST, WEST]
    assert ride.state.to_go == 2


def test_arms_stay_closed_only_until_the_group_next_arrives_in_the_ordinary_way(sketch):
    sketch.star(NORTH).way(START, EAST, (400, -400), SOUTH, START)
    sketch.star((800, 0), centre=EAST).star(WEST)
    ride = sketch.ride()
    sketch.head_for(ride, NORTH, 1)
    sketch.advance(ride)
    assert NORTH not in sketch.options(ride)
    sketch.head_for(ride, EAST)
    sketch.advance(ride)
    sketch.head_for(ride, START, 1)
    sketch.advance(ride)
    assert sketch.options(ride) == [WEST, NORTH, EAST]


def one_way_against(sketch):
    sketch.way(NORTH, (0, 200), oneway="yes")
    sketch.way(NORTH, EAST)


def gate(sketch):
    sketch.way((0, 200), NORTH, EAST)
    sketch.node((0, 200), {"barrier": "gate", "access": "private"})


def ford(sketch):
    sketch.way((0, 200), NORTH, EAST)
    sketch.node((0, 200), {"ford": "yes"})


def ferry(sketch):
    sketch.way((0, 200), NORTH, tags={"route": "ferry"})
    sketch.way(NORTH, EAST)


def missing_node(sketch):
    sketch.way((0, 200), (0, 300), NORTH, EAST)
    sketch.missing.add((0, 300))


def federal_road(sketch):
    sketch.way((0, 200), NORTH, tags={"highway": "primary"})


@pytest.mark.parametrize(
    ("obstacle", "reason"),
    [
        (one_way_against, "one-way"),
        (gate, "barrier"),
        (ford, "water"),
        (ferry, "water"),
        (missing_node, "map-edge"),
        (federal_road, "end"),
    ],
)
def test_the_group_turns_at_whatever_ends_its_way_and_is_told_what(sketch, obstacle, reason):
    obstacle(sketch.star((0, 200)))
    ride = ride_north(sketch, 1)
    assert describe(ride)["leg"][0]["dead_end"] == reason
    assert sketch.advance(ride) == [(0, 200), START]


def test_a_junction_whose_other_arms_are_one_ways_against_the_group_is_a_dead_end(sketch):
    sketch.star(NORTH).way(WEST, NORTH, oneway="yes")
    sketch.way(EAST, NORTH, oneway="yes")
    assert sketch.advance(ride_north(sketch, 1)) == [NORTH, START]


def test_with_the_ferry_module_a_ferry_is_an_arm_like_any_other(sketch):
    sketch.star((0, 200)).way((0, 200), NORTH, tags={"route": "ferry"})
    sketch.star((-400, 400), (400, 400), centre=NORTH)
    ride = ride_north(sketch, 1, ferries=True)
    assert describe(ride)["leg"][0]["ferry"]
    assert sketch.advance(ride) == [(0, 200), NORTH]


@pytest.mark.parametrize(("ferries", "stop"), [(True, (0, 200)), (False, (400, 200))])
def test_a_ferry_makes_a_choice_where_there_is_another_option(sketch, ferries, stop):
    sketch.way(START, (0, 200), (400, 200))
    sketch.way((0, 200), NORTH, tags={"route": "ferry"})
    sketch.star((400, 500), (700, 200), centre=(400, 200))
    assert sketch.advance(ride_north(sketch, 1, ferries=ferries))[-1] == stop


@pytest.mark.parametrize("landuse", ["residential", "commercial", "retail", "industrial"])
def test_in_a_town_no_junction_counts(sketch, landuse):
    sketch.grid(9).area(-100, 300, 100, 900, landuse=landuse)
    ride = sketch.ride()
    sketch.head_for(ride, NORTH, 1)
    assert sketch.advance(ride) == [NORTH, (0, 800), (0, 1200)]


@pytest.mark.parametrize(("apart", "stop"), [(28, (0, 800)), (32, NORTH)])
def test_a_town_has_a_margin_of_30_metres(sketch, apart, stop):
    sketch.grid(9).area(apart, 300, 200, 500, landuse="residential")
    ride = sketch.ride()
    sketch.head_for(ride, NORTH, 1)
    assert sketch.advance(ride)[-1] == stop


def test_a_town_may_be_a_multipolygon_whose_hole_is_open_country(sketch):
    outer, hole = sketch.grid(9).area(-300, 200, 300, 1400), sketch.area(-100, 700, 100, 900)
    sketch.relations.append(([outer, hole], {"type": "multipolygon", "landuse": "residential"}))
    ride = sketch.ride()
    sketch.head_for(ride, NORTH, 1)
    assert sketch.advance(ride) == [NORTH, (0, 800)]


@pytest.mark.parametrize(("has_landuse", "stop"), [(False, (0, 520)), (True, NORTH)])
def test_without_land_use_a_town_is_all_within_60_metres_of_a_junction_with_a_residential_arm(
    sketch, has_landuse, stop
):
    sketch.way(START, NORTH, (0, 455), (0, 520), (0, 900))
    sketch.way(NORTH, (300, 400), highway="residential")
    sketch.star((300, 455), centre=(0, 455)).star((300, 520), centre=(0, 520))
    if has_landuse:
        sketch.area(500, 500, 700, 700, landuse="farmland")
    assert sketch.advance(ride_north(sketch, 1))[-1] == stop


def test_in_a_town_nothing_is_rolled_after_a_dead_end(sketch):
    sketch.star(NORTH).star((-400, 400), (0, 700), (400, 200), centre=NORTH)
    sketch.star((400, 700), (400, 100), centre=(400, 200)).area(-100, 300, 100, 500, landuse="residential")
    assert sketch.advance(ride_north(sketch, 1)) == [NORTH, (0, 700), NORTH, (400, 200)]


def test_a_rides_very_first_move_is_rolled_wherever_it_is(sketch):
    sketch.grid(9).area(-500, -500, 500, 500, landuse="residential")
    ride = sketch.ride()
    sketch.head_for(ride, WEST, 1)
    assert sketch.advance(ride) == [WEST, (-800, 0)]


def long_town(sketch):
    """A street north through a town to (0, 6000), with a side street to open country every 400 m."""
    street = [(0, north) for north in range(0, 6001, 400)]
    sketch.way(*street)
    for spot in street[1:]:
        outside = (300, spot[1])
        sketch.star(outside, centre=spot).star((500, spot[1] + 100), (500, spot[1] - 100), centre=outside)


def test_after_3_km_in_one_town_the_group_takes_the_shortest_way_out_and_that_junction_counts(sketch):
    long_town(sketch)
    sketch.area(-50, 300, 50, 3000, landuse="residential")
    sketch.area(-50, 3050, 50, 6000, landuse="commercial")
    ride = ride_north(sketch, 1)
    assert describe(ride)["leg"][-1]["errand"] == "escape"
    assert sketch.advance(ride)[-2:] == [(0, 3600), (300, 3600)]
    assert describe(ride)["due"]["kind"] == "direction"


def test_areas_that_do_not_touch_are_two_towns_with_3_km_each(sketch):
    long_town(sketch)
    sketch.area(-50, 300, 50, 2900, landuse="residential")
    sketch.area(-50, 3100, 50, 5300, landuse="residential")
    assert sketch.advance(ride_north(sketch, 1))[-1] == (0, 5600)


def test_a_long_way_through_the_fields_back_into_the_same_town_is_not_ridden_in_it(sketch):
    sketch.way(START, NORTH, (0, 2400), (200, 2400), (200, 400), (200, -200))
    sketch.way(NORTH, (200, 400))
    sketch.star((0, -200), (400, -200), centre=(200, -200)).area(-100, 300, 300, 500, landuse="residential")
    assert [step["errand"] for step in describe(ride_north(sketch, 1))["leg"]] == [None] * 3


def test_a_group_about_to_repeat_a_stretch_heads_for_the_nearest_counting_junction_but_the_last(sketch):
    ring = [NORTH, (100, 420), (200, 600), (0, 800), (-200, 600), (-100, 420)]
    sketch.star(NORTH).way(*ring, NORTH)
    sketch.area(-300, 300, 300, 900, landuse="residential")
    sketch.star((400, 300), (400, -300), centre=EAST)
    assert sketch.advance(ride_north(sketch, 1)) == [*ring, NORTH, START, EAST]


def test_if_there_is_no_such_junction_the_dice_leg_ends_and_says_why(sketch):
    played = play(sketch.star(WEST, NORTH, EAST).pack(), {"start": sketch.at(START), "moves": 5}, [3, 1, 1])
    assert played.nodes == [sketch.ids[spot] for spot in (START, NORTH, START, EAST, START, WEST, START)]
    assert (played.ride.state.cutoff, played.home_nodes) == ("stuck", [sketch.ids[START]])


def test_with_flow_a_junction_counts_only_500_metres_after_the_last_one_counted(sketch):
    ride = sketch.grid(11, spacing=200).ride(preset="flow")
    sketch.head_for(ride, (0, 200), 1)
    assert sketch.advance(ride)[-1] == (0, 600)


def test_with_flow_known_dead_ends_are_no_options_but_a_loop_is(sketch):
    sketch.way(START, EAST, (400, -400), SOUTH, START)
    sketch.star(NORTH, WEST).star((0, 700), (300, 400), centre=NORTH)
    sketch.way(WEST, (-600, 200), (-600, -200), WEST)
    assert sketch.options(sketch.ride(preset="flow")) == [WEST, START, START]


def test_a_blocked_way_is_a_dead_end_where_the_guide_says_so(sketch):
    ride = sketch.grid().ride()
    sketch.head_for(ride, NORTH, 2)
    act(ride, "blocked", metres=150)
    assert (round(ride.state.metres), ride.state.to_go, ride.state.moves) == (300, 2, 1)
    assert sketch.options(ride) == [EAST, SOUTH, WEST]


def test_the_group_walks_back_from_a_block_in_a_one_way(sketch):
    sketch.way(START, NORTH, oneway="yes")
    sketch.way(NORTH, EAST)
    ride = ride_north(sketch, 1)
    effects = act(ride, "blocked", metres=150)["effects"]
    assert [sketch.spot(point) for point in effects[1]["points"]] == [START, (0, 150), START]
