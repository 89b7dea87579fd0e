from statistics import median

import pytest

from tests.support.osm import ORIGIN
from zugwerk.errors import InputError
from zugwerk.games.gravel import geo, plan_ride, play
from zugwerk.games.gravel.planning.planner import book_moves

START = (50.0, 11.55)


@pytest.mark.parametrize(("km", "moves"), [(60, 10), (35, 6), (100, 17), (1, 1)])
def test_the_originals_estimate_is_three_fifths_of_the_length_over_three_and_a_half_km(km, moves):
    assert book_moves(km) == moves


@pytest.mark.slow("simulates hundreds of rides")
@pytest.mark.parametrize("preset", ["book", "flow"])
def test_the_planned_moves_give_rides_of_the_wished_length_on_fresh_dice(bayreuth, preset):
    plan = plan_ride(bayreuth, {"start": START, "preset": preset}, 30)
    settings = {"start": START, "preset": preset, "moves": plan["moves"]}
    fresh = median(play(bayreuth, settings, seed=seed).ride.state.metres / 1000 for seed in range(30))
    assert fresh == pytest.approx(30, rel=0.1)
    assert plan["total_km"]["p10"] < plan["total_km"]["p50"] < plan["total_km"]["p90"]
    assert plan["presets"]["flow"]["stops"] < plan["presets"]["book"]["stops"]
    assert 0.1 < plan["unpaved_share"] < 0.9


def test_a_plan_is_the_same_for_the_same_seed_reports_its_progress_and_sets_the_safety_net(sketch):
    pack, shares = sketch.grid(9).pack(), []
    plan = plan_ride(pack, {"start": ORIGIN}, 10, seed=4, progress=shares.append)
    assert plan == plan_ride(pack, {"start": ORIGIN, "moves": 1, "wildcards": True, "riders": ["A", "B"]}, 10, seed=4)
    assert (shares == sorted(shares), shares[-1]) == (True, pytest.approx(1))
    assert (plan["safety_net_km"], plan["unpaved_share"], plan["heat_map"]) == (11, 1, None)


@pytest.mark.parametrize(("size", "warnings"), [(5, ["map-edge"]), (41, [])])
def test_it_warns_where_the_maps_edge_would_shape_the_ride(sketch, size, warnings):
    plan = plan_ride(sketch.grid(size).pack(), {"start": ORIGIN}, 8)
    assert (plan["warnings"], bool(plan["edge"]["points"])) == (warnings, bool(warnings))


def test_it_warns_where_the_rides_run_out_of_junctions(sketch):
    plan = plan_ride(sketch.star((0, 300), (300, 0), (-300, 0)).pack(), {"start": ORIGIN}, 60)
    assert ("stuck" in plan["warnings"], plan["moves"], plan["total_km"]["p50"]) == (True, 1, 1.8)


def test_the_heat_map_is_hottest_at_the_start_and_cold_in_a_zone(sketch):
    zone = {"centre": sketch.at((800, 0)), "radius": 500}
    plan = plan_ride(sketch.grid(9).pack(), {"start": ORIGIN, "zones": [zone]}, 8, heat_map=True)
    heat = {(lat, lon): share for lat, lon, share in plan["heat_map"]["cells"]}
    assert heat[ORIGIN] == 1
    assert min(geo.distance(cell, zone["centre"]) for cell in heat) > 350


@pytest.mark.parametrize("km", [0, 401, None, float("nan")])
def test_a_wish_that_is_no_ride_is_refused(sketch, km):
    with pytest.raises(InputError, match="km must be"):
        plan_ride(sketch.grid().pack(), {"start": ORIGIN}, km)


def test_it_warns_when_the_rides_are_laps_of_a_few_ways(sketch):
    plan = plan_ride(sketch.grid(3, 300).pack(), {"start": sketch.at((0, 0)), "preset": "flow"}, 20)
    assert "laps" in plan["warnings"]


@pytest.mark.parametrize(("preset", "warning"), [("flow", "laps"), ("explore", "stuck")])
def test_a_quick_plan_warns_of_a_bad_start_from_a_few_rides(sketch, preset, warning):
    plan = plan_ride(sketch.grid(3, 300).pack(), {"start": ORIGIN, "preset": preset}, 20, until_length=True, quick=True)
    assert (warning in plan["warnings"], plan["rides"], list(plan["presets"])) == (True, 20, [preset])
