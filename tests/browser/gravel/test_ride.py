import json

import gpxpy
from playwright.sync_api import expect

from tests.support.browser import SLOW, assert_accessible
from tests.support.guide import Guide


def test_a_ride_on_a_real_map_is_planned_and_tapped_to_its_end_across_a_reload_and_a_restart(bayreuth_server, visit):
    page = visit(bayreuth_server, "/gravel/plan", viewport={"width": 900, "height": 620})
    guide = Guide(page)
    guide.fill("Place or coordinates", "obergrafen", timeout=SLOW)
    guide.waits_for("Obergräfenthal")
    guide.tap("Obergräfenthal")
    guide.fill("Length of the whole ride, in km", 20)
    page.get_by_role("heading", name="Exclusion zones").click()
    guide.fill("Keep out of a town", "Ramsenthal")
    guide.waits_for("Ramsenthal village")
    guide.tap("Ramsenthal village")
    expect(guide.button("Edit Ramsenthal")).to_be_visible()
    guide.tap("Preview the ride")
    guide.sees("The original's rule of thumb gives 3 moves.", timeout=SLOW)
    guide.sees("of the rides reach the edge of the map")
    expect(page.get_by_role("radio", name="Explore")).to_be_checked()
    expect(page.get_by_role("row", name="Flow")).to_contain_text("%")
    expect(page.get_by_role("link", name="© OpenStreetMap contributors")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("radio", name="By the book").check()
    expect(guide.button("Preview the ride")).to_be_visible()
    guide.fill("Moves", 3)
    guide.create()
    assert [zone["name"] for zone in guide.record["settings"]["zones"]] == ["Ramsenthal"]

    guide.throw(1, 2)
    assert_accessible(page)
    guide.act("We are there")
    way_home = guide.gauge("To the start").inner_text()
    bayreuth_server.restart()
    page.reload()
    expect(guide.gauge("Moves left")).to_have_text("2", timeout=SLOW)
    expect(guide.gauge("To the start")).to_have_text(way_home)

    guide.tap("Menu")
    guide.tap("Change the budget")
    guide.fill("Moves", 1)
    guide.act("Save")
    guide.sees("The moves are used up.")
    guide.tap("Ride longer")
    guide.fill("Moves", 2)
    guide.act("Save")
    expect(guide.gauge("Moves left")).to_have_text("1")

    guide.tap_to_the_end()
    guide.sees("The server has the whole ride.")
    guide.sees("New budget: 20 km in all · 2 moves")
    assert_accessible(page)
    (track,) = gpxpy.parse(guide.download("Route as GPX").read_text(encoding="utf-8")).tracks
    assert abs(track.length_2d() / guide.stored["status"]["metres"] - 1) < 0.01
    assert all(point.time for point in track.segments[0].points)
    discovered = guide.gauge("New to you").inner_text()
    page.get_by_role("link", name="Map of all rides").click()
    expect(guide.gauge("Discovered")).to_have_text(discovered)


def test_with_no_map_one_tap_starts_a_ride_on_the_practice_landscape(shared_server, visit, tmp_path):
    page = visit(shared_server, phone=True, language="de")
    guide = Guide(page)
    guide.tap("Game of Gravel spielen")
    guide.sees("Übungslandschaft: kein echter Ort", timeout=SLOW)
    assert_accessible(page)
    guide.throw(1, 3)
    expect(guide.button("1 mehr")).to_be_hidden()
    guide.tap("Korrektur")
    for button, to_go in (("1 mehr", "4"), ("Rückgängig", "3"), ("1 weniger", "2")):
        guide.act(button)
        expect(guide.gauge("Kreuzungen")).to_have_text(to_go)
    guide.act("Pause")
    expect(guide.button("Wir sind da")).to_be_hidden()
    guide.act("Weiterfahren")
    guide.act("Wir sind da")
    guide.act("Jetzt heim")
    guide.tap("Menü")
    guide.tap("Für den Radcomputer")
    assert gpxpy.parse(guide.download("Rückweg als GPX").read_text(encoding="utf-8")).length_2d() > 400
    guide.tap("Schließen")
    guide.act("Zurück am Start")
    length = guide.gauge("Gesamt").inner_text()
    saved = guide.download("Als Datei speichern")
    assert json.loads(saved.read_bytes())["result"]["cutoff"] == "guide"

    page.goto(f"{shared_server.url}/#/gravel/file")
    (tmp_path / "cut.json").write_bytes(saved.read_bytes()[:-40])
    page.get_by_label("Datei wählen").set_input_files(tmp_path / "cut.json")
    guide.sees("Das ist keine gespeicherte Game-of-Gravel-Ausfahrt.", timeout=SLOW)
    page.get_by_label("Datei wählen").set_input_files(saved)
    expect(guide.gauge("Gesamt")).to_have_text(length, timeout=SLOW)


def test_pocket_mode_keeps_the_dice_the_rollers_the_wildcard_and_the_budget(shared_server, visit):
    page = visit(shared_server, "/gravel/pocket", phone=True)
    guide = Guide(page)
    guide.fill("Dice km", "12,5")
    guide.fill("Length of the whole ride, in km", 50)
    guide.name_riders("Ada; <b>Ben</b>, Cem", not_rolling="Cem")
    guide.tap("Rolls: <b>Ben</b>")
    guide.sees("Let somebody else roll too.")
    guide.tap("Rolls: <b>Ben</b>")
    page.get_by_role("heading", name="Exclusion zones").click()
    guide.fill("Towns to keep out of, apart by commas", "Frankfurt; Hanau")
    assert_accessible(page)
    guide.create()
    guide.sees("Keep out of: Frankfurt, Hanau")
    guide.sees("turn on the GPS or enter the kilometres")
    assert [guide.record["settings"][budget] for budget in ("moves", "total_km")] == [None, 50]
    assert "zones=Frankfurt%2C+Hanau" in guide.link("Invitation", "The riders' link")

    guide.act("4", exact=True)
    guide.throw(5)
    guide.sees("Throw again")
    expect(guide.button("Ada Throw the direction")).to_be_visible()
    guide.throw(2)
    guide.tap("Veto")
    guide.act("Way 4 from the left")
    guide.sees("Way 4 from the left")
    guide.act("<b>Ben</b> Throw the distance")
    expect(guide.button("Veto")).to_be_hidden()

    guide.act("Blocked")
    guide.sees("without the dead end")
    guide.act("None")
    guide.sees("No way on: back to the junction before.")
    guide.act("1", exact=True)
    guide.tap("Group")
    guide.act("Ada leaves")
    guide.tap("Close")
    guide.tap("Enter the kilometres")
    guide.fill("Kilometres ridden so far", "12.6")
    guide.act("Save")
    assert_accessible(page)
    guide.act("We are there")
    guide.sees("The kilometres are used up.")
    guide.tap("Back at the start")
    expect(page.get_by_label("Kilometres in all")).to_have_value("21")
    guide.fill("Kilometres in all, with the way home", 18)
    guide.tap("End the ride")
    expect(guide.gauge("By the dice")).to_have_text("12.6 km")
    expect(guide.gauge("Way home")).to_have_text("5.4 km")
    guide.sees("Cem plays a wildcard")
