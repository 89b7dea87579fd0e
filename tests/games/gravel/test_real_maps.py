"""A few of the benchmark's random rides, each held against the file that its map came from."""

import pytest

from benchmarks.gravel.rides import outcomes


@pytest.mark.parametrize("name", ["badwildbad.pbf", "dreieich.pbf"])
def test_no_ride_loops_for_ever_uses_a_closed_way_or_fails_to_get_home(shared_data, real_map, name):
    assert set(outcomes(shared_data / "maps" / name, real_map(name), 40)) == {"moves", "km", "total"}


def test_under_explore_a_ride_may_also_use_up_a_small_map(shared_data, real_map):
    found = outcomes(shared_data / "maps" / "dreieich.pbf", real_map("dreieich.pbf"), 40, ["explore"])
    assert {"moves", "km", "stuck"} <= set(found) <= {"moves", "km", "total", "stuck"}


@pytest.mark.parametrize("signs", [{"bicycle": "no"}, {"oneway": "yes"}])
def test_the_inspection_notices_rides_on_a_map_that_ignores_the_signs(sketch, signs):
    careless = sketch.grid().pack()
    for _, tags in sketch.ways:
        tags.update(signs)
    assert outcomes(sketch.file(), careless, 10)["closed way"] == 10
