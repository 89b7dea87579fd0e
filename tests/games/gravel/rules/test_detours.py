import pytest

from tests.support.osm import ORIGIN, act
from zugwerk.errors import InputError
from zugwerk.games.gravel import Follower, describe, geo, read_pack, search_places, story, write_pack
from zugwerk.games.gravel.maps import cut_pack, town_zone


@pytest.fixture
def ride(sketch):
    """At the junction 400 m north of the start, after one move."""
    ride = sketch.grid(7).ride(moves=3, zones=[{"centre": sketch.at((-1000, 1000)), "radius": 450}])
    sketch.head_for(ride, (0, 400), 1)
    sketch.advance(ride)
    return ride


def lead_to(sketch, ride, spot, **fields):
    act(ride, "detour", position=sketch.at(spot), name="Kiesdorf", kind="station", **fields)


def test_the_group_is_led_to_a_place_between_two_junctions_and_the_ride_may_end_there(sketch, ride):
    lead_to(sketch, ride, (550, 430))
    assert describe(ride)["goal"]["name"] == "Kiesdorf"
    assert sketch.advance(ride) == [(400, 400), (550, 400)]
    assert (ride.state.phase, ride.state.paused, sketch.where(ride)) == ("break", True, (550, 400))
    act(ride, "finish")
    figures = story(ride.record())["figures"]
    assert (figures["km"], figures["detour_km"], figures["cutoff"]) == (0.95, 0.55, "guide")


def test_after_the_break_the_dice_go_on_at_the_last_junction(sketch, ride):
    lead_to(sketch, ride, (550, 430))
    sketch.advance(ride)
    act(ride, "resume")
    view = describe(ride)
    assert (view["due"]["kind"], view["way_back"], sketch.where(ride)) == (
        "direction",
        pytest.approx(150, abs=1),
        (400, 400),
    )
    assert story(ride.record())["figures"]["km"] == pytest.approx(ride.state.metres / 1000, abs=0.001) == 1.1


def test_a_detour_on_the_way_home_leads_home_again_and_can_be_given_up(sketch, ride):
    act(ride, "home")
    lead_to(sketch, ride, (550, 430))
    act(ride, "resume")
    assert sketch.advance(ride) == [(0, 0)]


@pytest.mark.parametrize("actions", [("home", "detour", "resume"), ("detour", "home")])
def test_from_a_place_the_way_home_leads_on_where_turning_back_is_longer(sketch, ride, actions):
    for kind in actions:
        if kind == "detour":
            lead_to(sketch, ride, (400, 150))
            assert sketch.advance(ride) == [(400, 400), (400, 150)]
        else:
            act(ride, kind)
    view = describe(ride)
    assert (view["way_back"], view["onward"], sketch.where(ride)) == (pytest.approx(150, abs=1), True, (400, 0))
    follower = Follower(ride)
    way = [(400, north) for north in range(150, 0, -25)] + [(east, 0) for east in range(400, -1, -25)]
    statuses = [follower.fix(*sketch.at(spot), at=1000 + 5 * number)["status"] for number, spot in enumerate(way)]
    assert (statuses[3], statuses[-5], statuses[-1]) == ("behind", "on-route", "done")
    assert story(ride.record())["figures"]["km"] == pytest.approx(ride.state.metres / 1000, abs=0.001) == 1.6


def test_from_one_place_the_group_is_led_on_to_the_next(sketch, ride):
    lead_to(sketch, ride, (550, 430))
    sketch.advance(ride)
    lead_to(sketch, ride, (1000, 400))
    assert sketch.advance(ride) == [(1000, 400)]
    assert ride.state.metres == pytest.approx(1400, abs=2)


def test_a_group_on_its_way_turns_round_where_that_is_shorter(sketch, ride):
    sketch.head_for(ride, (0, 800), 2)
    lead_to(sketch, ride, (0, 100), metres=50)
    assert sketch.advance(ride) == [(0, 450), (0, 400), (0, 100)]


def test_from_a_place_in_an_exclusion_zone_the_group_is_led_out_before_it_throws(sketch, ride):
    lead_to(sketch, ride, (-1190, 1000))
    sketch.advance(ride)
    act(ride, "resume")
    sketch.advance(ride)
    assert ride.state.phase == "direction"
    assert geo.distance(describe(ride)["position"], sketch.at((-1000, 1000))) > 450


def test_the_gps_follows_the_group_there(sketch, ride):
    lead_to(sketch, ride, (550, 430))
    follower = Follower(ride)
    for east in range(0, 551, 25):
        follower.fix(*sketch.at((east, 400)), at=1000 + east / 5)
    assert ride.state.phase == "break"


def test_a_place_far_from_any_way_is_refused(sketch, ride):
    with pytest.raises(InputError, match="within 1 km"):
        lead_to(sketch, ride, (5000, 0))


@pytest.fixture
def village(sketch):
    sketch.grid().area(300, 300, 500, 500, landuse="residential")
    sketch.node((400, 410), {"place": "village", "name": "Kiesdorf"})
    sketch.node((420, 20), {"railway": "halt", "name": "Kiesdorf"})
    sketch.node((20, 20), {"amenity": "drinking_water"})
    sketch.node((700, 20), {"amenity": "fountain", "drinking_water": "yes"})
    sketch.node((30, 30), {"amenity": "shelter", "shelter_type": "public_transport"})
    sketch.area(90, 90, 110, 110, building="yes", shop="bakery", name="Müller")
    sketch.area(190, 190, 210, 210, amenity="parking", access="private")
    return read_pack(write_pack(cut_pack(sketch.pack(), ORIGIN, 5)))


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("kiesdorf", ["village", "station"]),
        ("Bahnhof Kiesdorf", ["station"]),
        ("Bäcker", ["bakery"]),
        ("mueller", ["bakery"]),
        ("water", ["water", "water"]),
        ("parking", []),
        ("shelter", []),
    ],
)
def test_amenities_are_found_by_name_and_by_kind_if_they_are_of_use(village, text, kinds):
    assert [place["kind"] for place in search_places(village, text)] == kinds


def test_the_nearest_come_first_and_a_zone_is_still_a_town(sketch, village):
    found = search_places(village, "", near=sketch.at((800, 20)), kinds=["water"])
    assert [place["metres"] for place in found] == pytest.approx([100, 780], abs=2)
    with pytest.raises(InputError, match="no place called"):
        town_zone(village, "Müller")
