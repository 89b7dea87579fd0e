import pytest

from tests.support.osm import ORIGIN, act, throw
from zugwerk.errors import InputError
from zugwerk.games.gravel import Ride, describe, plan_ride, play, story


def north(sketch, ride, junctions):
    east, up = sketch.where(ride)
    sketch.head_for(ride, (east, up + 400), junctions)
    sketch.advance(ride)


@pytest.mark.parametrize("budget", [{"moves": 1}, {"km": 0.3}, {"total_km": 1}])
def test_one_more_throw_is_a_whole_move_whatever_the_budget_and_then_the_cutoff_holds_again(sketch, budget):
    ride = sketch.grid(11).ride(**budget)
    north(sketch, ride, 1 if "moves" in budget else 3)
    reason = ride.state.cutoff
    act(ride, "more")
    assert (describe(ride)["due"]["kind"], describe(ride)["budget"]["extra"]) == ("direction", True)
    north(sketch, ride, 3)
    assert (sketch.where(ride), ride.state.moves, ride.state.cutoff) == ((0, 1600), 2, reason)
    sketch.advance(ride)
    assert [story(ride.record())["figures"][key] for key in ("dice_km", "home_km")] == pytest.approx([1.6, 1.6], 0.01)


def test_one_more_throw_is_offered_only_on_the_way_home_and_can_be_undone(sketch):
    ride = sketch.grid().ride(moves=1)
    assert "more" not in ride.allowed()
    north(sketch, ride, 1)
    before = ride.state
    act(ride, "more")
    act(ride, "undo")
    assert ride.state == before


def test_a_budget_that_lifts_the_limit_which_ended_the_dice_leg_lets_it_go_on(sketch):
    ride = sketch.grid(11).ride(moves=1)
    north(sketch, ride, 1)
    act(ride, "budget", moves=1, total_km=50)
    assert ride.state.phase == "home"
    act(ride, "budget", total_km=2.5)
    north(sketch, ride, 6)
    assert (ride.state.cutoff, sketch.where(ride), describe(ride)["left"]["moves"]) == ("total", (0, 1200), None)


def test_a_budget_that_is_spent_already_ends_the_dice_leg_at_once_or_at_the_next_junction(sketch):
    ride = sketch.grid(11).ride()
    north(sketch, ride, 1)
    assert act(ride, "budget", moves=1)["status"]["cutoff"] == "moves"
    act(ride, "undo")
    sketch.head_for(ride, (0, 800), 4)
    act(ride, "budget", km=0.1)
    assert (sketch.advance(ride), ride.state.cutoff) == ([(0, 800)], "km")


def test_a_ride_cannot_be_left_without_a_budget(sketch):
    with pytest.raises(InputError, match="needs a budget"):
        act(sketch.grid().ride(), "budget")


def test_pocket_mode_has_one_more_throw_too():
    ride = Ride({"km": 1})
    act(ride, "odometer", km=2)
    act(ride, "more")
    act(ride, "options", count=2)
    throw(ride, 1, 2)
    assert act(ride, "odometer", km=3)["status"]["phase"] == "riding"
    assert act(ride, "advance")["status"]["cutoff"] == "km"


def test_rides_that_throw_until_the_length_is_used_up_come_close_to_it_and_never_over(sketch):
    pack, settings = sketch.grid(15).pack(), {"start": ORIGIN, "preset": "explore"}
    lengths = [play(pack, settings | {"total_km": 20}, seed=seed).ride.state.metres for seed in range(10)]
    assert 18_000 <= min(lengths) <= max(lengths) <= 20_000
    planned = plan_ride(pack, settings, 20, until_length=True)["total_km"]
    assert 18 <= planned["p10"] <= planned["p90"] <= 20
