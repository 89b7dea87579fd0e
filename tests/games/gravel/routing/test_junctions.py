"""Junctions and options."""

from math import cos, radians, sin

import pytest

from tests.support.osm import throw
from zugwerk.games.gravel import describe, geo
from zugwerk.games.gravel.rules import dice

WEST, NORTH, EAST, SOUTH = (-400, 0), (0, 400), (400, 0), (0, -400)


def towards(degrees, metres=300):
    return round(metres * sin(radians(degrees))), round(metres * cos(radians(degrees)))


def arrive_from_the_south(sketch, **settings):
    """A ride that has reached the first counting junction north of the spot (0, -400)."""
    sketch.star((-300, -400), (300, -400), centre=SOUTH)
    ride = sketch.ride(SOUTH, **settings)
    throw(ride, 3, 1)
    sketch.advance(ride)
    return ride


def test_at_the_start_the_group_faces_north_and_every_arm_is_an_option(sketch):
    assert sketch.options(sketch.grid().ride()) == [WEST, NORTH, EAST, SOUTH]


def test_options_are_numbered_from_left_to_right_as_the_group_arrives_and_back_is_none(sketch):
    ride = sketch.grid().ride(NORTH)
    sketch.head_for(ride, (0, 0), 1)
    sketch.advance(ride)
    assert sketch.options(ride) == [EAST, SOUTH, WEST]


def test_an_arms_direction_is_taken_over_its_first_25_metres(sketch):
    sketch.way((0, 0), (-10, 25), (300, 300))
    sketch.way((0, 0), (5, 3), (-20, 10), (-300, 300))
    sketch.way((0, 0), (10, 25), (10, 500))
    assert sketch.options(sketch.ride()) == [(-300, 300), (300, 300), (10, 500)]


@pytest.mark.parametrize(
    ("count", "chosen"),
    [
        (2, [0, 0, 0, 1, 1, 1]),
        (3, [0, 0, 1, 1, 2, 2]),
        (4, [0, 1, 2, 3, None, None]),
        (5, [0, 1, 2, 3, 4, None]),
        (6, [0, 1, 2, 3, 4, 5]),
        (7, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, *[None] * 6]),
        (11, [*range(11), *[None] * 9]),
    ],
)
def test_the_faces_are_shared_out_evenly_among_the_options(count, chosen):
    assert [dice.option_for(face, count) for face in range(1, dice.direction_die(count) + 1)] == chosen


def test_a_face_left_over_is_thrown_again(sketch):
    ride = sketch.grid().ride()
    throw(ride, 5, 6)
    assert describe(ride)["due"]["kind"] == "direction"
    throw(ride, 3, 1)
    assert sketch.advance(ride) == [EAST]


def test_more_than_six_options_take_a_w20(sketch):
    ride = sketch.star(*map(towards, range(-150, 151, 50))).ride()
    assert describe(ride)["due"]["sides"] == 20
    throw(ride, 15, 14, 1)
    assert sketch.advance(ride)[0] == towards(150)


@pytest.mark.parametrize(("metres", "count"), [(49, 3), (51, 4)])
def test_a_dead_end_of_under_50_metres_is_no_option(sketch, metres, count):
    assert len(sketch.options(sketch.star(WEST, EAST, SOUTH, (0, metres)).ride())) == count


@pytest.mark.parametrize(("branch", "count"), [(14, 3), (16, 4)])
def test_the_branches_of_a_dead_end_are_added_up(sketch, branch, count):
    sketch.star(WEST, EAST, SOUTH, (0, 20)).star((-branch, 20), (branch, 20), centre=(0, 20))
    assert len(sketch.options(sketch.ride())) == count


def test_an_arm_from_which_the_start_could_not_be_reached_again_is_no_option(sketch):
    sketch.star(WEST, EAST, SOUTH).way((0, 0), NORTH, oneway="yes")
    sketch.way(NORTH, (200, 600), (-200, 600), NORTH)
    assert sketch.options(sketch.ride()) == [WEST, EAST, SOUTH]


def test_a_one_way_is_an_option_only_in_its_own_direction(sketch):
    sketch.star(EAST, SOUTH).way(WEST, (0, 0), NORTH, oneway="yes")
    sketch.way(NORTH, WEST)
    sketch.star((-900, 0), centre=WEST).star((0, 900), centre=NORTH)
    assert sketch.options(sketch.ride()) == [NORTH, EAST, SOUTH]


def test_a_junction_with_one_option_does_not_count(sketch):
    sketch.way(SOUTH, (0, -200), (0, 0))
    sketch.star((30, -200), centre=(0, -200)).star(WEST, EAST)
    assert sketch.where(arrive_from_the_south(sketch)) == (0, 0)


def test_a_start_with_one_option_throws_only_the_distance(sketch):
    sketch.star((-20, -400), (20, -400), (0, 0), centre=SOUTH).star(WEST, EAST)
    ride = sketch.ride(SOUTH)
    assert describe(ride)["due"]["kind"] == "distance"
    throw(ride, 1)
    assert sketch.advance(ride) == [(0, 0)]


@pytest.mark.parametrize(
    ("apart", "options"), [(14, [WEST, NORTH, (400, 14)]), (16, [WEST, (0, 16)])], ids=["one", "two"]
)
def test_nodes_within_15_metres_are_one_junction(sketch, apart, options):
    sketch.way(SOUTH, (0, 0), (0, apart), NORTH)
    sketch.star(WEST).star((400, apart), centre=(0, apart))
    assert sketch.options(arrive_from_the_south(sketch)) == options


def test_the_metres_inside_a_junction_count(sketch):
    sketch.way(SOUTH, (0, 0), (0, 12), (0, 400))
    sketch.star(WEST).star((400, 12), centre=(0, 12)).star((-300, 400), (300, 400), centre=NORTH)
    ride = arrive_from_the_south(sketch)
    sketch.head_for(ride, NORTH, 1)
    assert sketch.advance(ride) == [(0, 12), NORTH]
    assert ride.state.metres == pytest.approx(800, abs=0.1)


def test_the_shortest_links_merge_first_and_a_junction_is_40_metres_across_at_most(sketch):
    nodes = [(0, 0), (0, 14), (0, 26), (0, 37), (0, 47)]
    sketch.way(SOUTH, *nodes, NORTH)
    for node in nodes:
        sketch.way(node, (400, node[1]))
    ride = arrive_from_the_south(sketch)
    assert sketch.options(ride) == [(0, 14), EAST]
    sketch.head_for(ride, (0, 14), 1)
    sketch.advance(ride)
    assert len(sketch.options(ride)) == 5


def test_an_arm_must_be_legally_reachable_inside_the_junction(sketch):
    sketch.star(SOUTH, WEST, EAST).way((0, 10), (0, 0), oneway="yes")
    sketch.star(NORTH, (400, 400), centre=(0, 10))
    sketch.way(NORTH, WEST)
    sketch.star((-900, 0), centre=WEST)
    assert sketch.options(arrive_from_the_south(sketch)) == [WEST, EAST]


def test_a_roundabout_is_one_junction_however_wide_and_is_ridden_the_right_way_round(sketch):
    ring = [(0, -40), (40, 0), (0, 40), (-40, 0)]
    sketch.way(*ring, ring[0], tags={"highway": "tertiary", "junction": "roundabout"})
    for entry, end in zip(ring, (SOUTH, EAST, NORTH, WEST), strict=True):
        sketch.way(entry, end)
    ride = arrive_from_the_south(sketch)
    assert sketch.options(ride) == [WEST, NORTH, EAST]
    sketch.head_for(ride, WEST, 1)
    assert sketch.advance(ride)[:4] == [(40, 0), (0, 40), (-40, 0), WEST]


def test_crossing_a_federal_road_is_allowed_with_a_warning(sketch):
    sketch.way((-300, 150), (0, 150), (300, 150), tags={"highway": "primary", "ref": "B 3"})
    sketch.star(WEST, EAST).way((0, 0), (0, 150), NORTH)
    ride = sketch.ride()
    sketch.head_for(ride, NORTH, 1)
    assert describe(ride)["leg"][0]["federal_road_at"] == [150]


@pytest.mark.parametrize(
    ("one", "other", "metres"),
    [((0, 0), (0.01, 0), 1105.743), ((50, 9), (50.01, 9), 1112.292), ((50, 9), (50, 9.01), 716.958)],
)
def test_lengths_are_on_wgs84(one, other, metres):
    assert geo.distance(one, other) == pytest.approx(metres, abs=0.01)
