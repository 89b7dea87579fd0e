from itertools import pairwise

import icalendar
from playwright.sync_api import expect

from tests.support.browser import SLOW, assert_accessible
from tests.support.guide import Guide
from tests.support.routes import position, read_fit
from tests.support.server import Server
from zugwerk.games.gravel import geo, story
from zugwerk.games.gravel.maps import MapLibrary

NOTE = "Helm, Licht; und \\ Kuchen für alle, die es über die große Steigung bei Obergräfenthal schaffen.\nEND:VEVENT"
EVERY_NTH_FIX = 3


def ride_by_gps(guide):
    """Throw and ride for as long as the ride is in its present part: under the dice, or on a detour."""
    while (phase := guide.stored["status"]["phase"]) not in ("home", "break"):
        if phase in ("direction", "distance"):
            guide.throw(1)
        else:
            way = guide.way_ahead()
            guide.ride([*way[:-2:EVERY_NTH_FIX], *way[-2:]])


def test_a_hilly_ride_is_planned_ridden_offline_made_longer_led_to_the_station_and_exported(
    visit, shared_data, tmp_path
):
    tiles = sorted((shared_data / "elevation").glob("N*E011.hgt.zip"))
    MapLibrary(tmp_path / "data").add(shared_data / "maps" / "north-bayreuth.osm.gz", elevation=tiles)
    with Server(tmp_path / "data") as server:
        page = visit(server, "/gravel/plan", phone=True, service_workers="allow", permissions=["geolocation"])
        guide = Guide(page)
        guide.fill("Place or coordinates", "Bahnhof Ramsenthal", timeout=SLOW)
        guide.button("Ramsenthal Station").click(timeout=SLOW)
        guide.sees("away,", timeout=SLOW)
        guide.fill("Length of the whole ride, in km", 4)
        guide.tap("Preview the ride")
        guide.sees("They climb", timeout=SLOW)
        page.get_by_role("heading", name="Name and time").click()
        guide.fill("We meet on", "2031-05-03T10:00")
        guide.fill("Note for the invitation", NOTE)
        guide.create()
        guide.tap("Invite")
        expect(page.get_by_role("link", name="Ramsenthal station")).to_be_visible()
        (event,) = icalendar.Calendar.from_ical(guide.download("Add to the calendar").read_bytes()).events
        assert (event["description"].startswith(NOTE), event["location"][:18]) == (True, "Ramsenthal station")
        assert event["description"].endswith(page.get_by_label("The riders' link").input_value())
        assert (event.start.year, event.duration.total_seconds()) == (2031, 900)
        guide.tap("Close")
        guide.tap("Save offline")
        guide.sees("Ready to ride with no signal", timeout=SLOW)

    page.reload()
    guide.waits_for("GPS")
    guide.tap("GPS")
    guide.stand(guide.stored["head"]["beginning"]["position"])
    ride_by_gps(guide)
    guide.sees("The length is used up")
    expect(page.get_by_role("img", name="Height profile")).to_be_visible()
    moves = guide.stored["status"]["moves"]
    guide.act("One more throw")
    ride_by_gps(guide)
    assert guide.stored["status"]["moves"] == moves + 1

    guide.tap("Menu")
    guide.tap("Lead us there")
    expect(guide.button("Lead us to Ramsenthal station")).to_be_visible()
    assert_accessible(page)
    guide.act("Lead us to Ramsenthal station")
    ride_by_gps(guide)
    guide.sees("Break: Ramsenthal station")
    guide.tap("End the ride")
    page.get_by_role("dialog").get_by_role("button", name="End the ride").click()

    course, record = read_fit(guide.download("Route as FIT").read_bytes()), guide.record
    figures, points, (lap,) = story(record)["figures"], course["record"], course["lap"]
    assert (record["settings"]["preset"], lap["total_ascent"]) == ("explore", figures["climb_m"])
    assert abs(lap["total_distance"] / 1000 / figures["km"] - 1) < 0.01
    assert geo.distance(position(points[-1]), record["settings"]["meeting"]) < 100
    assert all(300 < point["altitude"] < 600 for point in points)
    assert all(one["timestamp"] < other["timestamp"] for one, other in pairwise(points))
    assert {"left", "right"} <= {point["type"] for point in course["course_point"]}
    guide.tap("Picture to share")
    guide.waits_for("Save the picture")
    assert guide.download("Save the picture").stat().st_size > 100_000
