from itertools import pairwise

import pytest

from tests.support.osm import ORIGIN, act
from tests.support.routes import position, read_fit, read_gpx
from tests.support.terrain import write_tiles
from zugwerk.errors import InputError
from zugwerk.games.gravel import Ride, home_fit, home_gpx, leg_fit, leg_gpx, play, ride_fit, ride_gpx, story
from zugwerk.games.gravel.maps import import_map


@pytest.fixture
def ride(sketch, tmp_path):
    """North to the ring road, and now bound east along it."""
    sketch.grid().ways[9][1].update(name="Größenwahnstraße")
    pack = import_map(sketch.file(), elevation=write_tiles(tmp_path))
    ride = Ride({"start": ORIGIN, "moves": 3, "name": "Über & <unter> Land", "riders": ["Ada"]}, pack)
    sketch.head_for(ride, (0, 400), 2)
    sketch.advance(ride)
    sketch.head_for(ride, (400, 800), 1)
    return ride


def turns(sketch, course):
    return [(point["type"], point["name"], sketch.spot(position(point))) for point in course["course_point"]]


def test_the_leg_ahead_is_a_course_with_its_turn_its_street_and_the_next_throw(sketch, ride):
    course = read_fit(leg_fit(ride))
    assert (course["file_id"][0]["type"], course["course"][0]["sport"]) == ("course", "cycling")
    assert course["course"][0]["name"] == "Über & <unter>"
    assert turns(sketch, course) == [("right", "Größenwahnstr", (0, 800)), ("generic", "Throw", (400, 800))]
    assert [record["altitude"] for record in course["record"]] == pytest.approx([540, 540], abs=0.6)


def test_a_ridden_ride_is_a_course_with_its_turns_its_length_and_its_climb(sketch, ride):
    sketch.advance(ride)
    act(ride, "home")
    sketch.advance(ride)
    course = read_fit(ride_fit(ride.record()))
    assert turns(sketch, course)[:2] == [("right", "Right", (0, 800)), ("generic", "Turn round", (400, 800))]
    (lap,) = course["lap"]
    assert (lap["total_distance"], lap["total_ascent"]) == pytest.approx((2400, 40), abs=1.5)
    assert [event["event_type"] for event in course["event"]] == ["start", "stop_disable_all"]


def test_time_stamps_rise_strictly_also_where_points_lie_close_and_without_heights(bayreuth):
    ride = play(bayreuth, {"start": (50.0, 11.55), "total_km": 15}, departure=1_800_000_000).ride
    course = read_fit(ride_fit(ride.record()))
    assert all(one["timestamp"] < other["timestamp"] for one, other in pairwise(course["record"]))
    assert {record["altitude"] for record in course["record"]} == {None}
    assert {point["type"] for point in course["course_point"]} == {"left", "right", "generic"}
    assert len(read_gpx(ride_gpx(ride.record())).waypoints) == story(ride.record())["figures"]["throws"]


def test_every_gpx_holds_to_the_schema_and_has_heights_and_a_waypoint_for_each_throw(sketch, ride):
    leg, home, ridden = (read_gpx(text) for text in (leg_gpx(ride), home_gpx(ride), ride_gpx(ride.record())))
    assert all(point.elevation for each in (leg, home, ridden) for point in each.walk(only_points=True))
    assert [(point.name, point.description, round(point.elevation)) for point in ridden.waypoints][1::2] == [
        ("Move 1: distance 2", "Ada", 500),
        ("Move 2: distance 1", "Ada", 540),
    ]
    assert sketch.spot(position(read_fit(home_fit(ride))["record"][-1])) == (0, 0)


def test_the_schema_check_notices_an_element_out_of_place(ride):
    with pytest.raises(Exception, match="Unexpected child"):
        read_gpx(leg_gpx(ride).replace("<trkseg>", "<trkseg><ele>1</ele>"))


def test_there_is_no_leg_before_the_throws(sketch):
    with pytest.raises(InputError, match="throw first"):
        leg_fit(sketch.grid().ride())
