"""Following a GPS that is 15 m off on average."""

from random import Random

import pytest

from tests.support.gps import Gps, line_of
from tests.support.osm import act, throw
from zugwerk.errors import InputError
from zugwerk.games.gravel import Follower, Ride, describe, geo, play, story

START, NORTH, EAST = (0, 0), (0, 400), (400, 0)


@pytest.fixture
def northward(sketch):
    """A ride on a grid, about to go north for so many junctions, and its GPS."""

    def begin(distance, **settings):
        ride = sketch.grid(9).ride(**settings)
        sketch.head_for(ride, NORTH, distance)
        return ride, Gps(ride)

    return begin


def way(sketch, *spots):
    return [sketch.at(spot) for spot in spots]


def statuses(answers):
    return {answer["status"] for answer in answers}


def test_it_counts_the_junctions_as_they_are_passed_and_stops_for_the_next_throw(sketch, northward):
    ride, gps = northward(3)
    gps.travel(way(sketch, START, (0, 600)))
    assert (ride.state.to_go, gps.follower.along) == (2, pytest.approx(200, abs=30))
    gps.travel(way(sketch, (0, 600), (0, 1200)))
    assert statuses(gps.stand(sketch.at((0, 1200)))[-2:]) == {"at-junction"}
    assert (ride.state.phase, sketch.where(ride)) == ("direction", (0, 1200))


def test_a_group_that_stands_gets_nowhere(sketch, northward):
    ride, gps = northward(1)
    assert not any(answer["entries"] for answer in gps.stand(sketch.at(START), 300))
    assert ride.state.metres == 0


def test_it_announces_the_next_turn_with_its_distance(sketch):
    sketch.star((-400, 0), EAST, NORTH).star((-300, 300), centre=NORTH).way(NORTH, (500, 400), name="Hohlweg")
    ride = sketch.star((500, 700), (500, 0), centre=(500, 400)).ride()
    throw(ride, 3, 2)
    gps = Gps(ride, noise=1)
    call = gps.travel(way(sketch, START, (0, 305)))[-1]["next"]
    assert call == {"turn": "right", "name": "Hohlweg", "at": 400, "metres": pytest.approx(100, abs=10)}
    assert gps.travel(way(sketch, (0, 305), NORTH, (100, 400)))[-1]["next"]["turn"] == "stop"


def test_after_a_gap_of_minutes_it_counts_what_was_passed_in_the_dark(sketch, northward):
    ride, gps = northward(4)
    assert statuses(gps.travel(way(sketch, START, (0, 1450)), dark=(100, 1400))) == {"on-route"}
    assert (ride.state.to_go, sketch.where(ride)) == (1, (0, 1200))


def test_one_wild_fix_further_along_the_leg_counts_nothing(sketch, northward):
    ride, gps = northward(4)
    gps.travel(way(sketch, START, (0, 100)))
    assert gps.stand(sketch.at((0, 1400)), 1)[0]["status"] == "unsure"
    assert statuses(gps.travel(way(sketch, (0, 100), (0, 200)))) == {"on-route"}
    assert ride.state.metres == 0


def test_a_fix_that_calls_itself_inaccurate_is_ignored(sketch, northward):
    ride, gps = northward(1)
    assert gps.follower.fix(*sketch.at(NORTH), 0, accuracy=500)["status"] == "weak-signal"
    assert ride.state.metres == 0


def test_after_a_wrong_turn_it_says_so_and_goes_on_from_where_the_group_is(sketch, northward):
    ride, gps = northward(3)
    answers = gps.travel(way(sketch, START, NORTH, (250, 400)))
    assert [answer["status"] for answer in answers].count("rerouted") == 1
    gps.travel(way(sketch, (250, 400), (800, 400)))
    gps.stand(sketch.at((800, 400)))
    assert (ride.state.phase, sketch.where(ride), round(ride.state.metres)) == ("direction", (800, 400), 1200)


def test_the_way_up_to_a_wrong_turn_counts_as_it_was_ridden_though_a_shorter_one_leads_there(sketch):
    bend = [START, (-600, 0), (-600, 400), NORTH]
    sketch.star(NORTH, EAST).star((0, 900), (500, 400), centre=NORTH).way(*bend)
    ride = sketch.ride()
    throw(ride, 1, 2)
    Gps(ride, noise=3).travel(way(sketch, *bend, (0, 700)))
    assert (sketch.where(ride), round(ride.state.metres)) == (NORTH, 1600)


def test_a_wrong_turn_in_the_dark_is_found_when_the_fixes_return(sketch, northward):
    ride, gps = northward(4)
    gps.travel(way(sketch, START, NORTH, (1100, 400)), dark=(100, 1350))
    assert (sketch.where(ride), round(ride.state.metres), ride.state.to_go) == ((800, 400), 1200, 3)


def test_on_the_way_home_a_wrong_turn_finds_a_new_way(sketch, northward):
    ride, gps = northward(2, moves=1)
    gps.travel(way(sketch, START, (0, 800), (300, 800)))
    assert (ride.state.phase, round(describe(ride)["home_metres"])) == ("home", 1600)
    rest = line_of(describe(ride)["leg"])
    gps.travel([sketch.at((300, 800)), *rest[1:]])
    gps.stand(sketch.at(START))
    assert (ride.state.phase, sketch.where(ride)) == ("done", START)


def test_a_group_that_turns_round_is_told_and_followed_past_its_last_junction(sketch, northward):
    ride, gps = northward(2)
    assert "wrong-way" in statuses(gps.travel(way(sketch, START, (0, 250), START)))
    assert "rerouted" in statuses(gps.travel(way(sketch, START, (0, -250))))
    assert ride.state.metres == pytest.approx(500, abs=60)


@pytest.mark.parametrize("turn", [600, 250], ids=["at its end", "early"])
def test_a_dead_end_is_done_only_when_the_group_is_back_from_it(sketch, turn):
    ride = sketch.star((-400, 0), (0, 600), EAST).ride()
    throw(ride, 3, 1)
    gps = Gps(ride)
    gps.travel(way(sketch, START, (0, turn), (0, 100)))
    assert ride.state.phase == "riding"
    gps.travel(way(sketch, (0, 100), START))
    gps.stand(sketch.at(START))
    assert describe(ride)["due"]["free"]


def test_a_group_off_every_way_is_told_so_and_the_ride_waits(sketch, northward):
    ride, gps = northward(2)
    gps.travel(way(sketch, START, (0, 200), (200, 200)))
    assert statuses(gps.stand(sketch.at((200, 200)))) == {"off-map"}
    assert (ride.state.metres, ride.state.to_go) == (0, 2)


def test_after_blocked_here_the_way_back_to_the_junction_is_no_wrong_turn(sketch, northward):
    ride, gps = northward(2)
    gps.travel(way(sketch, START, (0, 300)))
    act(ride, "blocked", metres=gps.follower.along)
    sketch.head_for(ride, EAST)
    assert statuses(gps.travel(way(sketch, (0, 300), START, (500, 0)))) <= {"behind", "on-route", "unsure"}
    assert (sketch.where(ride), ride.state.metres) == (EAST, pytest.approx(1000, abs=60))


def test_after_a_reload_a_new_follower_picks_up_where_the_group_is(sketch, northward):
    ride, gps = northward(3)
    gps.travel(way(sketch, START, (0, 500)))
    again = Ride.restore(ride.record(), ride.pack)
    Gps(again).travel(way(sketch, (0, 900), (0, 1000)))
    assert (again.state.to_go, sketch.where(again)) == (1, (0, 800))


def test_a_throw_undone_far_from_its_junction_can_be_entered_again(sketch, northward):
    ride, gps = northward(3)
    gps.travel(way(sketch, START, (0, 600)))
    act(ride, "undo")
    gps.stand(sketch.at((0, 600)), 20)
    throw(ride, 2)
    gps.stand(sketch.at((0, 600)))
    assert (ride.state.to_go, sketch.where(ride)) == (1, NORTH)


def test_on_the_way_to_the_start_and_during_a_breakdown_nothing_is_counted(sketch):
    ride = sketch.grid(9).ride()
    gps = Gps(ride)
    assert statuses(gps.travel(way(sketch, (800, 0), (200, 0)))) == {"to-start"}
    sketch.head_for(ride, NORTH, 1)
    act(ride, "pause")
    assert statuses(gps.travel(way(sketch, START, NORTH))) == {"paused"}
    assert ride.state.metres == 0


@pytest.mark.parametrize("fix", [(91, 9, 0), (float("nan"), 9, 0), (50, 9, None), (50, 9, 1.7e12), (50, 9, 0, -1)])
def test_a_fix_that_makes_no_sense_is_refused(fix):
    with pytest.raises(InputError, match="The fix"):
        Follower(Ride({"moves": 1})).fix(*fix)


@pytest.mark.parametrize(("drift", "spacing"), [(0, 5), (0.95, 5), (0, 90)])
def test_in_pocket_mode_it_measures_the_distance_and_not_the_noise(sketch, drift, spacing):
    ride = Ride({"km": 50})
    gps = Gps(ride, drift=drift, spacing=spacing)
    gps.stand(sketch.at(START), 300)
    gps.travel(way(sketch, START, (0, 2000), (3000, 2000)))
    assert ride.state.metres == pytest.approx(5000, rel=0.05)
    assert describe(ride)["home_metres"] == pytest.approx(1.3 * geo.distance(*way(sketch, START, (3000, 2000))), 0.05)


def test_in_pocket_mode_a_typed_distance_is_the_base_for_what_the_gps_adds(sketch):
    ride = Ride({"km": 50})
    gps = Gps(ride, noise=1)
    gps.travel(way(sketch, START, (0, 1000)))
    act(ride, "odometer", km=7)
    gps.travel(way(sketch, (0, 1000), (0, 2000)))
    assert ride.state.metres == pytest.approx(8000, abs=80)


@pytest.mark.parametrize(
    ("seed", "drift", "spacing", "gap"), [(1, 0, 10, 0), (2, 0.9, 10, 0), (3, 0, 80, 0), (4, 0, 20, 900), (5, 0, 20, 0)]
)
def test_on_a_real_map_it_gives_the_ride_that_the_dice_give(bayreuth, seed, drift, spacing, gap):
    settings = {"start": (50.0, 11.55), "moves": 4}
    ride, dice = Ride(settings, bayreuth), Random(seed)
    gps = Gps(ride, seed, drift=drift, spacing=spacing)
    while ride.state.phase != "done":
        if due := ride.rules.due(ride.state):
            throw(ride, dice.randint(1, due.sides))
        else:
            line, before = line_of(describe(ride)["leg"]), ride.state.metres
            gps.travel(line, dark=(200, 200 + gap))
            gps.stand(line[-1], 20)
            assert ride.state.metres > before
    ridden, meant = (story(each.record())["track"] for each in (ride, play(bayreuth, settings, seed=seed).ride))
    assert [point[:2] for point in ridden] == [point[:2] for point in meant]


def test_after_a_block_it_leads_back_to_the_junction(sketch, northward):
    ride, gps = northward(2)
    gps.travel(way(sketch, START, (0, 300)))
    act(ride, "blocked", metres=gps.follower.along)
    assert describe(ride)["way_back"] == pytest.approx(300, abs=40)
    assert gps.travel(way(sketch, (0, 300), (0, 160)))[-1]["behind"] == pytest.approx(160, abs=50)
    assert gps.travel(way(sketch, (0, 160), START))[-1]["behind"] == 0


def test_to_undo_the_end_of_a_ride_that_the_gps_finished_keeps_the_move_and_the_way_home(sketch, northward):
    ride, gps = northward(3, moves=1)
    gps.travel(way(sketch, START, (0, 1200)))
    gps.stand(sketch.at((0, 1200)))
    gps.travel(way(sketch, (0, 1200), START))
    gps.stand(sketch.at(START))
    assert (ride.state.phase, round(ride.state.metres)) == ("done", 2400)
    act(ride, "undo")
    assert (ride.state.phase, round(ride.state.metres), "undo" in ride.allowed()) == ("home", 2000, False)
