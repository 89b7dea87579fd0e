from playwright.sync_api import expect

from tests.support.browser import SLOW
from tests.support.guide import MOST_STEPS, Guide
from zugwerk.games.gravel import geo, story

MEETING = "50.0105, 11.5415"


def test_a_saved_ride_is_ridden_by_gps_with_no_server_and_is_whole_on_the_server_afterwards(bayreuth_server, visit):
    server, player = bayreuth_server, bayreuth_server.player("Guide")
    page = visit(
        server, "/gravel/plan", phone=True, player=player, service_workers="allow", permissions=["geolocation"]
    )
    guide = Guide(page)
    guide.fill("Place or coordinates", MEETING, timeout=SLOW)
    page.keyboard.press("Enter")
    guide.sees("away,", timeout=SLOW)
    guide.fill("Moves", 2)
    guide.name_riders("Ada, Ben, Cem", not_rolling="Cem")
    guide.create()
    guide.tap("Save offline")
    guide.sees("Ready to ride with no signal", timeout=SLOW)
    assert guide.stored["head"]["settings"]["meeting_name"].startswith("Near ")
    server.kill()
    page.goto(f"{server.url}/#/gravel/plan")
    guide.sees("planning on one needs a connection")

    # On the day the app is opened anew, and the ride found on its home page.
    page.goto(server.url)
    page.get_by_role("link", name="Ride on north-bayreuth").click()
    guide.waits_for("GPS")
    guide.tap("GPS")
    guide.stand(guide.stored["head"]["beginning"]["position"])

    guide.throw(1, 6)
    guide.tap("Veto")
    guide.sees("Cem, hand your veto marker to the guide.")
    guide.act("2 junctions")
    expect(guide.gauge("Junctions")).to_have_text("2")

    out = guide.way_ahead()[:4]
    guide.ride(out)
    guide.correct("Blocked")
    guide.ride([*out[::-1], guide.stored["status"]["position"]])
    guide.sees("Free direction throw")

    before = guide.record
    guide.throw(1)
    other_way = guide.mirror(before)
    other_way.apply({"type": "throw", "face": 6})
    guide.ride(guide.way_ahead(other_way)[:9])
    guide.sees("You took another way.")
    spoken = page.evaluate("spoken")

    entries = guide.record["entries"]
    page.reload()
    guide.sees("You took another way.", timeout=SLOW)
    assert guide.record["entries"][: len(entries)] == entries

    for _ in range(MOST_STEPS):
        if (phase := guide.stored["status"]["phase"]) == "done":
            break
        if phase in ("direction", "distance"):
            guide.throw(1)
        else:
            way = guide.way_ahead()
            # On the way home the screen is off for a while.
            guide.ride(way[:5] + way[-15:] if phase == "home" and len(way) > 20 else way)
    guide.sees("It goes to the server when there is a signal.")
    spoken += page.evaluate("spoken")
    assert page.evaluate("wakeLocks") > 0

    server.start()
    guide.sees("The server has the whole ride.", timeout=SLOW)
    ride = guide.stored
    uploaded = player.ok("POST", f"gravel/rides/{ride['id']}/record", {"code": ride["code"]})["record"]
    assert uploaded["entries"] == guide.record["entries"]
    told = story(uploaded)
    assert [told["figures"][key] for key in ("moves", "vetoes", "blocked", "strays")] == [2, 1, 1, 1]
    assert geo.distance(told["track"][-1][:2], uploaded["settings"]["meeting"]) < 100
    assert guide.mirror(uploaded).state.phase == "done"
    for words in ("Turn round, ", "You took another way.", " metres: ", "Stop. Ada throws.", "You have arrived."):
        assert any(words in said for said in spoken), f"{words!r} is not in {spoken}"
