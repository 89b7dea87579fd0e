from itertools import pairwise

import pytest

from tests.support import CASES
from tests.support.osm import ORIGIN, act
from zugwerk.games.gravel import describe, plan_ride, play
from zugwerk.games.gravel.maps import import_map

ROAD = {"highway": "secondary"}


@pytest.fixture
def pocket(sketch):
    """Three tracks between two junctions, and a long dead end."""
    sketch.way((0, 0), (300, 0), (300, 600), (0, 600))
    sketch.way((0, 0), (-300, 0), (-300, 600), (0, 600))
    sketch.way((0, 0), (0, 600), (0, 3500))
    return sketch.pack()


def test_a_way_that_the_ride_has_used_is_no_option(sketch):
    ride = sketch.grid(7, 600).ride(preset="explore")
    for end in ((0, 600), (600, 600), (600, 0), (0, 0)):
        sketch.head_for(ride, end, 1)
        sketch.advance(ride)
    assert sketch.options(ride) == [(0, -600), (-600, 0)]


def test_with_no_fresh_option_the_group_makes_for_fresh_ground_and_nothing_counts_until_then(sketch):
    sketch.grid(5, 600).way((0, 1200), (0, 1800), (0, 2400), (600, 2400), (600, 1800), (0, 1800))
    ride = sketch.ride(start=(0, 1200), preset="explore")
    sketch.head_for(ride, (0, 1800), 1)
    sketch.advance(ride)
    act(ride, "throw", face=1)
    act(ride, "throw", face=1)
    leg = describe(ride)["leg"]
    assert [(step["errand"], step["counts"]) for step in leg] == [(None, False), ("fresh", True)]
    assert sketch.advance(ride)[-1] == (0, 1200)


def test_a_pocket_is_ridden_once_and_then_the_dice_leg_ends(pocket):
    flow, explore = (
        play(pocket, {"start": ORIGIN, "km": 30, "preset": name}).ride.state for name in ("flow", "explore")
    )
    assert (flow.cutoff, explore.cutoff, round(explore.dice_metres, -2)) == ("km", "stuck", 3000)


def test_the_planner_warns_of_laps_and_shows_that_explore_has_none(pocket):
    plan = plan_ride(pocket, {"start": ORIGIN, "preset": "flow"}, 15)
    assert "laps" in plan["warnings"]
    assert [plan["presets"][name]["laps"] for name in ("flow", "explore")] == [True, False]
    assert plan["presets"]["explore"]["repeated_share"] == 0 < 0.7 < plan["repeated_share"]


def test_rides_under_explore_repeat_far_less_than_under_flow():
    pack = import_map(CASES / "gravel" / "lattice-1.osm")

    def repeated(preset, seed):
        nodes = play(pack, {"start": pack.bounds.centre, "km": 8, "preset": preset}, seed=seed).nodes
        return len(nodes) - 1 - len({frozenset(pair) for pair in pairwise(nodes)})

    assert 2 * sum(repeated("explore", seed) for seed in range(10)) < sum(repeated("flow", seed) for seed in range(10))


@pytest.mark.parametrize("preset", ["book", "flow", "explore"])
def test_for_those_who_prefer_gravel_a_busy_road_is_no_option_where_there_is_a_choice(sketch, preset):
    sketch.grid().ways[4][1].update(ROAD)
    assert len(sketch.options(sketch.ride(preset=preset))) == 4
    assert sketch.options(sketch.ride(preset=preset, prefer_gravel=True)) == [(-400, 0), (400, 0)]


def test_a_dead_end_is_no_choice_beside_a_busy_road(sketch):
    sketch.grid(tags=ROAD).star((150, 150))
    assert len(sketch.options(sketch.ride(prefer_gravel=True))) == 5


def way_home(sketch, bulge, **settings):
    """Out on a straight busy road of 2 km, beside which runs a track that bulges out so far."""
    sketch.way((0, 0), (0, 2000), tags=ROAD)
    sketch.way((0, 0), (bulge, 1000), (0, 2000))
    sketch.way((0, 0), (-3000, 1000), (0, 2000))
    ride = sketch.ride(moves=1, **settings)
    act(ride, "throw", face=3)
    act(ride, "throw", face=1)
    assert sketch.advance(ride) == [(0, 2000)]
    return sketch.advance(ride)[:-1]


@pytest.mark.parametrize(
    ("bulge", "settings", "via"),
    [
        (500, {"preset": "explore"}, [(500, 1000)]),
        (500, {"preset": "flow", "way_home": "quiet"}, [(500, 1000)]),
        (500, {"preset": "flow"}, []),
        (500, {"preset": "explore", "way_home": "shortest"}, []),
        (1100, {"preset": "explore"}, []),
        (700, {"preset": "explore", "total_km": 4.3}, []),
    ],
)
def test_the_quiet_way_home_is_taken_where_it_costs_little_and_fits_the_total(sketch, bulge, settings, via):
    assert way_home(sketch, bulge, **settings) == via
