import pytest

from tests.support.osm import throw
from zugwerk.errors import InputError
from zugwerk.games.gravel import describe
from zugwerk.games.gravel.maps import town_zone
from zugwerk.games.gravel.routing.zones import Area
from zugwerk.games.gravel.settings import Zone

START, NORTH = (0, 0), (0, 400)


def box(sketch, west, south, east, north):
    return {"rings": [[sketch.at(spot) for spot in ((west, south), (east, south), (east, north), (west, north))]]}


def ride_north(sketch, zone, distance=1, **settings):
    ride = sketch.grid(9).ride(zones=[zone], **settings)
    throw(ride, 2, distance)
    return ride


def test_a_start_inside_a_zone_is_refused(sketch):
    with pytest.raises(InputError, match="inside the exclusion zone Offenbach"):
        sketch.grid().ride(zones=[{"name": "Offenbach", "centre": sketch.at((50, 0)), "radius": 100}])


@pytest.mark.parametrize(("inside", "way"), [(95, [NORTH]), (105, [(0, 200), START])])
def test_a_way_that_runs_more_than_100_metres_inside_is_a_dead_end_at_the_zones_edge(sketch, inside, way):
    assert sketch.advance(ride_north(sketch, box(sketch, -50, 200, 50, 200 + inside))) == way


def test_the_metres_inside_add_up_across_a_junction(sketch):
    ride = ride_north(sketch, {"centre": sketch.at(NORTH), "radius": 60})
    assert describe(ride)["leg"][0]["dead_end"] == "zone"
    assert sketch.advance(ride) == [(0, 340), START]


def test_a_junction_that_a_zone_only_grazes_stays_in_play(sketch):
    assert sketch.advance(ride_north(sketch, {"centre": sketch.at(NORTH), "radius": 40})) == [NORTH]


def test_with_flow_a_way_into_a_zone_is_no_option(sketch):
    ride = sketch.grid().ride(zones=[box(sketch, -50, 100, 50, 300)], preset="flow")
    assert NORTH not in sketch.options(ride)


@pytest.mark.parametrize(("has_other", "way"), [(True, [(-900, 0), START]), (False, [(400, 0), START])])
def test_the_way_home_avoids_zones_unless_there_is_no_other(sketch, has_other, way):
    sketch.way(START, NORTH, oneway="yes")
    sketch.way(NORTH, (400, 0), START)
    sketch.star((0, -300)).star((0, 700), centre=NORTH)
    if has_other:
        sketch.way(NORTH, (-900, 0), START)
    ride = sketch.ride(moves=1, zones=[{"centre": sketch.at((400, 0)), "radius": 150}])
    sketch.head_for(ride, NORTH, 1)
    sketch.advance(ride)
    assert sketch.advance(ride) == way


def holds(sketch, zone, spot):
    return Area(Zone.parse(zone, "The zone")).holds(sketch.at(spot))


def test_a_town_picked_by_name_is_its_built_up_land_with_its_districts_and_not_its_forest(sketch):
    sketch.grid(9).node((0, 0), {"place": "town", "name": "Großheim"})
    for west in (-200, 600, 1400):
        sketch.area(west, -200, west + 400, 200, landuse="residential")
    sketch.area(-900, -200, -400, 200, landuse="forest")
    border = {"type": "boundary", "boundary": "administrative", "admin_level": "8", "name": "Großheim"}
    sketch.relations.append(([sketch.area(-1000, -1000, 1200, 1000)], border))
    zone = town_zone(sketch.pack(), "grossheim")
    assert zone["name"] == "Großheim"
    assert [holds(sketch, zone, (east, 0)) for east in (-600, 0, 400, 800, 1600)] == [False, True, False, True, False]


def test_without_a_border_a_town_is_the_built_up_land_around_its_name(sketch):
    sketch.grid(9).node((0, 0), {"place": "village", "name": "Au"})
    sketch.node((-1500, 0), {"place": "hamlet", "name": "Einöde"})
    for west in (-200, 600):
        sketch.area(west, -200, west + 400, 200, landuse="residential")
    pack = sketch.pack()
    assert [holds(sketch, town_zone(pack, "Au"), (east, 0)) for east in (0, 800)] == [True, False]
    with pytest.raises(InputError, match="draw the zone instead"):
        town_zone(pack, "Einöde")
    with pytest.raises(InputError, match="no place called 'Atlantis'"):
        town_zone(pack, "Atlantis")


@pytest.mark.parametrize("zone", [{}, {"radius": 5}, {"rings": [[[50, 9], [50, 9.1]]]}, {"centre": [50, 9]}, "Au"])
def test_a_zone_that_is_neither_circle_nor_polygon_is_refused(sketch, zone):
    with pytest.raises(InputError, match="Zone 1"):
        sketch.grid().ride(zones=[zone])
