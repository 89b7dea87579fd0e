import math
import re

from playwright.sync_api import expect

from tests.browser.star.board import MATE_IN_ONE, analysis, click, dock, frames, middle, piece, study, tap, target
from tests.support.browser import assert_accessible
from tests.support.table_page import button

COUNT_DRAWS = """() => {
    window.drawn = [];
    const gl = WebGL2RenderingContext.prototype;
    const spy = (name, note) => {
        const real = gl[name];
        gl[name] = function (...given) { note(); return real.apply(this, given); };
    };
    spy("clear", () => drawn.push(0));
    for (const name of Object.keys(gl).filter((name) => /^draw(Arrays|Elements|Range)/.test(name))) {
        spy(name, () => drawn[drawn.length - 1]++);
    }
}"""
LONE_ROOKS = "players=2 rules=- turn=blue quiet=- blue=KS1.000,RS1.320 green=KS5.000,RS8.320,PS2.330"


def test_eight_armies_take_few_draw_calls_and_none_while_nothing_changes(visit, shared_server):
    page = study(visit, shared_server, "/star/analysis?players=8&moves=S1.111-S1.311&at=1", phone=True)
    page.evaluate(COUNT_DRAWS)
    tap(page, piece(page, "S2.000"))
    frames(page, 5)
    calls = page.evaluate("drawn.splice(0)")
    assert 0 < max(calls) < 100
    frames(page, 60)
    assert page.evaluate("drawn") == []
    assert_accessible(page)


def test_a_move_is_shown_on_its_way_and_then_drawing_stops(visit, shared_server):
    page = study(visit, shared_server, "/star/analysis?moves=S1.300-S8.200&at=1", phone=True)
    page.clock.install()
    page.clock.pause_at(2**32)
    page.evaluate(COUNT_DRAWS)
    button(page, "Show the last move again").dispatch_event("click")
    page.clock.run_for(1000)
    assert len(page.evaluate("drawn.splice(0)")) > 10
    page.clock.run_for(1000)
    assert page.evaluate("drawn") == []


def test_the_star_is_turned_zoomed_and_panned_and_a_double_click_brings_it_back(visit, shared_server):
    page = study(visit, shared_server, analysis(MATE_IN_ONE), viewport={"width": 800, "height": 500})
    queen = piece(page, "S8.111")
    seen = [middle(page, queen)]
    for mouse_button in ("left", "right"):
        page.mouse.move(60, 200)
        page.mouse.down(button=mouse_button)
        page.mouse.move(120, 220, steps=2)
        page.mouse.up(button=mouse_button)
        seen.append(middle(page, queen))
    page.mouse.wheel(0, -400)
    frames(page, 5)
    seen.append(middle(page, queen))
    assert len(set(seen)) == 4
    page.mouse.dblclick(60, 200)
    expect(button(page, "Whole star")).to_be_hidden()
    assert middle(page, queen) == seen[0]


def test_two_fingers_zoom_and_pick_nothing(visit, shared_server):
    page = study(visit, shared_server, analysis(MATE_IN_ONE), phone=True)

    def kings_apart():
        return math.dist(*(middle(page, piece(page, cell)) for cell in ("S1.000", "S5.000")))

    before = kings_apart()
    screen = page.context.new_cdp_session(page)
    for kind, xs in [
        ("touchStart", [170, 220]),
        ("touchMove", [160, 230]),
        ("touchMove", [145, 245]),
        ("touchEnd", []),
    ]:
        fingers = [{"id": finger, "x": x, "y": 320} for finger, x in enumerate(xs)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert kings_apart() > 1.3 * before
    expect(dock(page)).to_have_text(re.compile(r"^\s*Tap any piece .* Blue to move\.\s*$"))


def test_a_tap_names_any_cell_and_an_opponents_piece_cannot_be_moved(visit, shared_server):
    page = study(visit, shared_server, analysis(MATE_IN_ONE), phone=True)
    x, y = middle(page, piece(page, "S1.000"))
    page.touchscreen.tap(x, y - 70)
    expect(dock(page)).to_contain_text(re.compile(r"S\d·\d{3} empty cell"))
    tap(page, piece(page, "S5.000"))
    expect(dock(page)).to_contain_text(re.compile(r"Green king S5·000 · \d moves"))
    expect(page.locator(".views").get_by_label(re.compile("^To "))).to_have_count(0)


def test_colours_hides_an_army_and_region_keeps_one_octant(visit, shared_server):
    page = study(visit, shared_server, "/star/analysis?players=4", phone=True)
    spots = page.locator(".views button")
    expect(spots).to_have_count(80)
    button(page, "Colours").tap()
    button(page, "Red: shown").tap()
    button(page, "Red: faded").tap()
    expect(spots).to_have_count(60)
    assert_accessible(page)
    button(page, "Region").tap()
    button(page, "S3").tap()
    expect(spots).to_have_count(20)
    expect(piece(page, "S3.000")).to_have_attribute("aria-label", "Green king, S3·000")


def test_the_layers_keep_in_step_with_the_star_and_warn_of_threats(visit, shared_server):
    page = study(visit, shared_server, analysis(LONE_ROOKS))
    button(page, "Layers").click()
    button(page, "Threats").click()
    expect(page.locator('.layers circle[stroke="var(--star-threat)"]')).to_have_count(1)
    click(page, piece(page, "S1.320"))
    expect(page.locator('.layers circle[stroke="var(--star-capture)"]')).to_have_count(1)
    target(page, "S1.020").dispatch_event("click")
    expect(dock(page)).to_contain_text("→ S1·020 Attacked by green rook; unguarded. That loses 5 points.")
    click(page, page.locator(".layers").get_by_label("takes green rook"))
    expect(piece(page, "S8.320")).to_have_attribute("aria-label", "Blue rook, S8·320")


def test_the_board_says_why_the_help_duty_narrows_the_moves_and_that_material_will_decide(visit, shared_server):
    armies = "blue=KS2.000,QS1.111,RS6.110 red=KS3.000,RS7.110 purple=KS4.000,PS5.333"
    path = analysis(f"players=3 rules=help-duty turn=blue quiet=83 {armies}") + "&moves=S1.111-S4.111&at=1"
    said = study(visit, shared_server, path, phone=True, language="de").locator(".board").get_by_role("status")
    expect(said).to_contain_text("Lila ist matt, wenn niemand rechtzeitig hilft.")
    expect(said).to_contain_text("Hilfspflicht: Rot muss Lila vor dem Matt bewahren.")
    expect(said).to_contain_text("In 2 Runden entscheidet das Material")


def test_the_board_says_why_a_turn_was_skipped(visit, shared_server):
    page = study(visit, shared_server, analysis(LONE_ROOKS) + "&moves=lapse&at=1", phone=True)
    expect(page.get_by_text("Blue is skipped: the time for the move ran out.")).to_be_visible()
