import pytest

from zugwerk.errors import InputError
from zugwerk.games.gravel import geo, suggest_starts


def island(sketch, east):
    sketch.star((east - 200, 0), (east + 200, 0), (east, 200), centre=(east, 0))


def test_a_start_snaps_to_the_nearest_junction(sketch):
    assert sketch.where(sketch.grid().ride((330, -90))) == (400, 0)


@pytest.mark.parametrize("east", [1500, 9000])
def test_a_start_does_not_snap_to_an_island_of_under_5_km_of_ways(sketch, east):
    island(sketch.grid(), east)
    assert sketch.where(sketch.ride((east, 0))) == (800, 0)


def test_where_the_map_has_no_more_an_island_will_do(sketch):
    island(sketch.grid(3), 1500)
    assert sketch.where(sketch.ride((1400, 0))) == (1500, 0)


@pytest.mark.parametrize(("arm", "start"), [(200, (1500, 0)), (60, (800, 0))])
def test_ways_that_a_one_way_joins_to_the_rest_are_no_island_unless_they_are_a_mere_yard(sketch, arm, start):
    sketch.grid().star((1500, arm), (1500, -arm), centre=(1500, 0)).way((1500, 0), (800, 0), oneway="yes")
    assert sketch.where(sketch.ride((1500, 0))) == start


def test_a_start_that_is_nearest_to_a_ferry_snaps_onto_land(sketch):
    sketch.grid()
    for landing in ((800, -400), (800, 0), (800, 400)):
        sketch.way(landing, (1500, 0), tags={"route": "ferry"})
    assert sketch.where(sketch.ride((1500, 0), ferries=True)) == (800, 0)


def test_a_start_off_the_map_is_refused_with_a_place_that_is_on_it(sketch):
    with pytest.raises(InputError, match=r"no junction within 5 km.*latitude first"):
        sketch.grid().ride((20_000, 0))


def test_the_start_is_at_most_3_km_from_the_meeting_point(sketch):
    with pytest.raises(InputError, match="more than 3 km"):
        sketch.grid().ride(meeting=sketch.at((3100, 0)))


def test_suggested_starts_lie_apart_within_3_km_and_out_of_town_and_zones(sketch):
    sketch.grid(21).area(-500, -500, 500, 500, landuse="residential")
    zone = {"centre": sketch.at((800, 0)), "radius": 500}
    found = suggest_starts(sketch.pack(), sketch.at((0, 0)), {"zones": [zone]})
    assert len({tuple(each["position"]) for each in found}) == 5
    for each in found:
        assert 800 <= each["metres"] <= 3000
        assert (each["in_town"], each["arms"]) == (False, 4)
        assert geo.distance(each["position"], zone["centre"]) > 500
