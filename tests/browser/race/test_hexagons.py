import re

import pytest
from playwright.sync_api import expect

from tests.browser.race.conftest import STRAIGHT
from tests.browser.race.test_tracks import FINISHABLE, editor, ellipse, stroke
from tests.support.browser import assert_accessible
from tests.support.race_page import act, dock, drive_to, follow_hints, point, steer
from tests.support.table_page import button, outcome

HEX_STRAIGHT = {**STRAIGHT, "format": "zugwerk-track/2", "paper": "hex"}


def middle(page, action):
    box = point(page, action).bounding_box()
    return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_hexagonal_track_is_drawn_shows_its_par_is_raced_to_the_finish_and_printed(shared_server, visit):
    page = editor(shared_server, visit)
    page.get_by_role("radio", name="Hexagons").check()
    stroke(page, *ellipse(170, 130))
    stroke(page, *ellipse(60, 30))
    page.mouse.click(460, 505)
    expect(page.get_by_text(FINISHABLE)).to_be_visible()
    page.reload()
    expect(page.get_by_role("radio", name="Hexagons")).to_be_checked()
    par = FINISHABLE.search(page.get_by_text(FINISHABLE).inner_text())[1]
    assert_accessible(page)

    button(page, "Save").click()
    expect(page.get_by_role("link", name="Print")).to_be_visible()
    track = page.url
    page.get_by_role("link", name="Time trial", exact=True).click()
    button(page, "Start the game").click()
    expect(page.get_by_role("img", name="on hexagonal paper")).to_be_visible()
    follow_hints(page, outcome(page))
    expect(page.get_by_role("list", name="Players")).to_contain_text(f"{par} moves")

    page.goto(track)
    page.get_by_role("link", name="Print").click()
    expect(page.locator("figcaption")).to_contain_text(f"Par {par} · 5 mm hexagons")
    page.emulate_media(media="print")
    assert page.locator(".printed > g").evaluate("it => it.getScreenCTM().a") == pytest.approx(5 / 25.4 * 96, rel=1e-3)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1


def test_the_editor_takes_a_double_tap_once_recovers_from_a_cut_network_and_keeps_its_paper(shared_server, visit):
    page = editor(shared_server, visit)
    page.get_by_role("radio", name="Hexagons").check()
    stroke(page, *ellipse(170, 130))
    stroke(page, *ellipse(60, 30))
    page.context.set_offline(True)
    page.mouse.click(460, 505)
    expect(page.get_by_text("server cannot be reached")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text(FINISHABLE)).to_be_visible()

    button(page, "Eraser").click()
    # This is on the start line, and within reach of the border.
    page.mouse.dblclick(460, 540)
    expect(page.get_by_text("where the start line belongs")).to_be_visible()
    button(page, "Undo").click()
    expect(page.get_by_text(FINISHABLE)).to_be_visible()

    button(page, "New sheet").click()
    expect(page.get_by_text("Draw the outer border")).to_be_visible()
    expect(page.get_by_role("radio", name="Hexagons")).to_be_checked()


def test_the_seven_choices_lie_as_on_the_pad_and_the_keys_and_physics_measures_them_as_drawn(race):
    page, _ = race("local", track=HEX_STRAIGHT)
    drive_to(page, "2,2")
    expect(page.locator(".choice")).to_have_count(7)
    expect(dock(page).get_by_role("group").get_by_role("button")).to_have_count(7)
    main = middle(page, "2,2")
    gaps = [abs(middle(page, action) - main) for action in ("3,2", "2,3", "1,3", "1,2", "2,1", "3,1")]
    assert gaps == pytest.approx([gaps[0]] * 6, rel=0.02)
    assert_accessible(page)

    page.keyboard.press("Numpad8")
    expect(dock(page).locator(".primary")).to_be_disabled()
    steer(page, 9)
    page.keyboard.press("x")
    expect(dock(page)).to_contain_text("(1, 0) Stays on the track.")
    page.get_by_role("button", name="Cockpit").click()
    expect(page.get_by_text("v = (0.5, 0.9) m/s")).to_be_visible()
    dock(page).get_by_role("button", name="Down right").click()
    expect(page.get_by_text("v = (1, 0) m/s")).to_be_visible()


def test_a_pupil_is_told_that_a_diagonal_of_squared_paper_is_no_neighbour(race):
    page, _ = race("local", track=HEX_STRAIGHT, practice=True)
    drive_to(page, "2,2")
    page.get_by_label("right →").fill("1")
    page.get_by_label("up right ↗").fill("1")
    button(page, "Drive").click()
    expect(dock(page)).to_contain_text("leads to no neighbour")
    page.get_by_label("up right ↗").fill("-1")
    act(page, button(page, "Drive").click)
