import json
import re
from math import cos, sin, tau

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from tests.support.browser import assert_accessible
from tests.support.race_page import dock, follow_hints, take_a_start_point
from tests.support.table_page import button, outcome
from zugwerk.games.race import built_in_track, read_track

FINISHABLE = re.compile(r"It can be finished\. Par: (\d+) moves")


def stroke(page, *pixels):
    page.mouse.move(*pixels[0])
    page.mouse.down()
    for pixel in pixels[1:]:
        page.mouse.move(*pixel)
    page.mouse.up()


def ellipse(width, height):
    return [(460 + width * cos(tau * k / 24), 420 + height * sin(tau * k / 24)) for k in range(25)]


def editor(server, visit):
    page = visit(server, "/race/editor")
    expect(page.get_by_text("Draw the outer border")).to_be_visible()
    return page


def import_file(page, name, content):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_a_circuit_drawn_freehand_is_raced_to_the_finish_in_its_par(shared_server, visit):
    page = editor(shared_server, visit)
    stroke(page, *ellipse(170, 130))
    expect(page.locator(".track-points")).to_have_attribute("d", re.compile("^M"))
    stroke(page, *ellipse(160, 40))
    page.mouse.click(460, 505)
    expect(page.get_by_text("under two squares wide")).to_be_visible()
    button(page, "Undo").click()
    button(page, "Undo").click()
    button(page, "Pen").click()
    stroke(page, *ellipse(60, 30))
    page.mouse.click(460, 505)
    page.get_by_label("Name of the track").fill("Egg & <Spoon>")
    page.reload()
    par = FINISHABLE.search(page.get_by_text(FINISHABLE).inner_text())[1]
    expect(page.get_by_text("under two squares wide")).to_have_count(0)
    assert_accessible(page)

    button(page, "Save").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Egg & <Spoon>")
    page.get_by_role("link", name="Time trial", exact=True).click()
    button(page, "Start the game").click()
    follow_hints(page, outcome(page))
    expect(page.get_by_role("list", name="Players")).to_contain_text(f"{par} moves")


def test_an_open_track_is_ruled_and_gets_oil_a_gate_and_an_entrance(shared_server, visit):
    page = editor(shared_server, visit)
    page.get_by_role("radio", name="Open track").check()
    button(page, "Ruler").click()
    for pixel in ((100, 300), (800, 300), (800, 420), (100, 420), (100, 300), (160, 360), (620, 360)):
        page.mouse.click(*pixel)
    button(page, "Gate").click()
    page.mouse.click(400, 360)
    button(page, "Oil").click()
    stroke(page, (450, 320), (520, 320), (520, 380), (450, 380))
    button(page, "Entrance").click()
    stroke(page, (200, 302), (260, 302))
    expect(page.get_by_text(FINISHABLE)).to_be_visible()
    button(page, "Save").click()
    expect(page.get_by_text(re.compile("^Open track · .* · oil · gates · entrances$"))).to_be_visible()
    page.goto(f"{shared_server.url}/#/race/editor")
    expect(page.get_by_text("Draw the outer border")).to_be_visible()


def test_editing_a_saved_track_and_drawing_a_new_one_lose_neither(shared_server, visit):
    page = visit(shared_server, "/race/track?seed=1&size=small&difficulty=easy")
    name = page.get_by_label("Name of the track")
    button(page, "Save").click()
    expect(button(page, "Delete")).to_be_visible()
    saved = page.url
    page.goto(f"{shared_server.url}/#/race/editor")
    expect(page.get_by_text("Draw the outer border")).to_be_visible()
    stroke(page, *ellipse(170, 130))
    name.fill("Unsaved")

    page.goto(saved)
    page.get_by_role("link", name="Edit").click()
    name.fill("Changed")
    page.reload()
    expect(name).to_have_value("Changed")
    button(page, "Discard the changes").click()
    page.locator("[popover]").get_by_role("button", name="Undo").click()
    expect(name).to_have_value("Changed")

    page.goto(f"{shared_server.url}/#/race/editor")
    expect(name).to_have_value("Unsaved")
    stroke(page, *ellipse(60, 30))
    page.mouse.click(460, 505)
    button(page, "Save").click()
    page.get_by_role("link", name="All tracks").click()
    expect(page.get_by_role("list", name="My tracks").get_by_role("link")).to_contain_text(["Unsaved", "1"])


def test_the_editor_shows_where_borders_cross(shared_server, visit):
    page = editor(shared_server, visit)
    stroke(page, *ellipse(170, 130))
    stroke(page, *ellipse(220, 40))
    expect(page.get_by_text(re.compile(r"^The border crosses or touches itself at \("))).to_be_visible()
    expect(page.locator(".fault")).to_be_visible()
    expect(button(page, "Save")).to_be_disabled()


def test_a_bad_file_is_refused_with_its_name_and_place_and_nothing_is_saved(shared_server, visit):
    page = visit(shared_server, "/race/tracks", language="de", phone=True)
    for name, content, words in [
        ("kurz.track", b"dim: 3 3\ns.g\n", "Zeile 1: Der Kopf nennt 3 Reihen, es sind aber 1."),
        ("halb.json", b'{"format": "zugwerk-track/1", "outl', "Zeile 1, Spalte 31: Das JSON ist fehlerhaft"),
        ("leer.txt", b"", "Die Datei ist leer."),
        ("foto.png", b"\x89PNG\r\n\x1a\n\x00\x00", "Das ist keine Strecke"),
        ("film.mp4", bytes(2_600_000), "Die Datei ist größer als 2,5 MB"),
    ]:
        import_file(page, name, content)
        expect(page.get_by_role("alert")).to_contain_text(f"{name}: {words}")
    assert_accessible(page)
    page.reload()
    expect(page.get_by_role("list", name="Von leicht bis schwer").get_by_role("link")).to_have_count(12)
    expect(page.get_by_text("Meine Strecken")).to_have_count(0)


def test_an_imported_map_is_kept_until_it_is_deleted(shared_server, visit):
    page = visit(shared_server, "/race/tracks")
    import_file(page, "Lane.track", "\ufeff5\r\n1\r\nS   G".encode())
    expect(page.get_by_text("Par: 3 moves")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="All tracks").click()
    page.get_by_role("list", name="My tracks").get_by_role("link", name="Lane").click()
    button(page, "Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_role("list", name="From easy to hard")).to_be_visible()
    expect(page.get_by_text("My tracks")).to_have_count(0)


def test_an_exported_track_reads_as_the_same_track(shared_server, visit):
    page = visit(shared_server, "/race/track?track=oil-spill")
    with page.expect_download() as saving:
        button(page, "Export").click()
    assert saving.value.suggested_filename == "Oil-Spill.json"
    assert read_track(saving.value.path()) == built_in_track("oil-spill")


def test_a_generated_track_is_shared_by_link_and_raced_on_another_device(shared_server, visit):
    page = visit(shared_server, "/race/tracks")
    button(page, "Generate").click()
    page.get_by_role("radio", name="Small").check()
    page.get_by_label("Number").fill("42")
    page.get_by_label("Number").blur()
    assert_accessible(page)
    page.get_by_role("link", name="Take this track").click()
    verdict = page.get_by_text(FINISHABLE).inner_text()
    button(page, "Share").click()
    path = page.get_by_label("Link to the track").input_value().partition("#")[2]

    other = visit(shared_server, path[:-40], phone=True)
    expect(other.get_by_role("alert")).to_contain_text("Is the link complete?")
    other.goto(f"{shared_server.url}/#{path}")
    expect(other.get_by_text(verdict)).to_be_visible()
    other.get_by_role("link", name="Race here").click()
    button(other, "Start the game").click()
    take_a_start_point(other)
    expect(other.get_by_role("img", name="The track Circuit 42")).to_be_visible()
    expect(dock(other)).to_contain_text("Your move")


@pytest.mark.parametrize(("track", "sheets"), [("oval", 1), ("slalom", 2)])
def test_a_track_prints_on_squares_of_five_millimetres(shared_server, visit, track, sheets):
    page = visit(shared_server, f"/race/print?track={track}")
    expect(page.locator("figcaption").first).to_contain_text("Par")
    page.emulate_media(media="print")
    pixels = page.locator("svg.printed").first.evaluate("sheet => sheet.getScreenCTM().a")
    assert pixels * 25.4 / 96 == pytest.approx(5, abs=0.005)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4", prefer_css_page_size=True))) == sheets


def test_what_the_first_release_stored_on_a_device_or_put_in_a_link_still_opens(shared_server, visit):
    sample = json.loads((ROOT / "tests/fixtures/formats/race-device-1.json").read_text(encoding="utf-8"))
    page = visit(shared_server, f"/race/track?shared={sample['link']}")
    expect(page.get_by_role("heading", level=1)).to_have_text("Ring")
    page.evaluate(
        """({ localStorage: items, indexedDB: { name, version, tracks } }) => new Promise((done, fail) => {
            for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
            const open = indexedDB.open(name, version);
            open.onupgradeneeded = () => open.result.createObjectStore("tracks", { keyPath: "id" }).put(tracks[0]);
            open.onsuccess = () => done(open.result.close());
            open.onerror = () => fail(open.error);
        })""",
        sample,
    )
    page.goto(f"{shared_server.url}/#/new/race?saved={sample['indexedDB']['tracks'][0]['id']}&alone=1")
    page.reload()
    expect(page.get_by_text("Your best here:")).to_be_visible()
    page.goto(f"{shared_server.url}/#/race/editor")
    expect(page.get_by_text(FINISHABLE)).to_be_visible()


def test_on_the_smallest_phone_the_editors_help_ends_above_its_buttons(shared_server, visit):
    page = visit(shared_server, "/race/editor", viewport={"width": 320, "height": 568}, locale="de-DE")
    expect(page.locator(".usage")).to_contain_text("Zeichnet einen Rand")
    for words in (".usage", ".verdict"):
        assert page.locator(words).evaluate("it => it.scrollHeight <= it.clientHeight + 1")
