import re

import pytest
from playwright.sync_api import expect

from tests.browser.star.board import MATE_IN_ONE, STILL, analysis, move_by_mouse, piece, study
from tests.support.browser import SLOW, assert_accessible
from tests.support.table_page import button


def test_the_engine_names_three_moves_and_plays_the_best(visit, shared_server):
    page = visit(shared_server, analysis(MATE_IN_ONE), **STILL)
    best = page.get_by_role("list", name="Best moves").get_by_role("listitem")
    expect(best).to_have_count(3, timeout=SLOW)
    expect(best.first).to_have_text(re.compile(r"Blue queen moves to S5·111: mate\s+wins in 1"))
    expect(page.get_by_role("list", name="How the players stand")).to_contain_text(re.compile(r"material 14\s+\+\d"))
    assert_accessible(page)
    button(page, "Let it move").click()
    expect(page.get_by_text("Blue wins. Checkmate.")).to_be_visible()


def test_a_line_of_the_engine_is_stepped_through_and_then_played_into_the_tree(visit, shared_server):
    page = visit(shared_server, "/star/analysis?players=2", **STILL)
    page.get_by_role("button", name="Step through this line").first.click(timeout=SLOW)
    button(page, "Step on").click()
    expect(page.get_by_role("group", name="The line")).to_contain_text(re.compile(r"2/6\s+Green"))
    assert "moves=" not in page.url
    assert_accessible(page)
    button(page, "Add to my moves").click()
    moves = page.get_by_role("navigation", name="Moves and variations").get_by_role("button")
    expect(moves).to_have_count(6)
    expect(moves.nth(1)).to_have_attribute("aria-current", "true")


def test_every_colour_moves_and_the_variations_come_back_with_the_link(visit, shared_server):
    page = study(visit, shared_server, "/star/analysis?players=3")
    page.get_by_text("Move from a list").click()
    moves = page.get_by_role("navigation", name="Moves and variations").get_by_role("button")

    def type_move(text, count):
        page.get_by_label("Or type the move").fill(text)
        page.keyboard.press("Enter")
        expect(moves).to_have_count(count)

    type_move("s2·111 s2·211", 1)
    type_move("S3.111-S3.211", 2)
    button(page, "One move back").click()
    page.get_by_label("To move").select_option("Purple")
    expect(moves).to_have_count(3)
    type_move("S4.111-S4.311", 4)
    expect(page).to_have_url(re.compile("at=4"))

    friend = study(visit, shared_server, page.url.split("#")[1], phone=True)
    listed = friend.get_by_role("navigation", name="Moves and variations").get_by_role("button")
    expect(listed).to_have_text(moves.all_inner_texts(), use_inner_text=True)
    expect(piece(friend, "S4.311")).to_have_attribute("aria-label", "Purple pawn, S4·311")


def test_a_fairy_piece_is_placed_and_moves_by_its_own_rules(visit, shared_server):
    page = study(visit, shared_server, analysis(MATE_IN_ONE))
    button(page, "Place pieces").click()
    button(page, "Kings only").click()
    button(page, "Done").click()
    expect(page.get_by_text("nothing but a king")).to_be_visible()

    keys = page.get_by_role("application")
    button(page, "Nightrider").click()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        keys.press(key)
    page.get_by_label("Army", exact=True).select_option("Green")
    button(page, "Duchess").click()
    for key in ("ArrowUp", "ArrowRight", "ArrowRight", "PageUp", "Enter"):
        keys.press(key)
    assert_accessible(page)
    button(page, "Done").click()

    button(page, "Copy, paste, link").click()
    line = "players=2 rules=- turn=blue quiet=- blue=KS1.000,HS1.100 green=DS1.311,KS5.000"
    expect(page.get_by_label("The position on one line")).to_have_value(line)
    button(page, "Close").click()
    move_by_mouse(page, "S1.100-S8.030")
    expect(piece(page, "S8.030")).to_have_attribute("aria-label", "Blue nightrider, S8·030")


def test_a_pasted_position_is_loaded_or_refused_with_its_reason(visit, shared_server):
    page = study(visit, shared_server, "/star/analysis", phone=True, language="de")
    button(page, "Kopieren, einfügen, Link").tap()
    field = page.get_by_label("Die Stellung in einer Zeile")
    field.fill(MATE_IN_ONE + ",RS8.111")
    button(page, "Laden").tap()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("ist doppelt besetzt")
    field.fill(f"  {MATE_IN_ONE}\n")
    button(page, "Laden").tap()
    expect(page.locator(".views button")).to_have_count(6)


def test_copying_works_without_https_and_says_when_it_has_not(visit, shared_server):
    page = study(visit, shared_server, analysis(MATE_IN_ONE))
    button(page, "Copy, paste, link").click()
    page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined, configurable: true })")
    button(page, "Copy the link").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    field = page.get_by_label("The position on one line")
    field.fill("")
    field.press("Control+v")
    expect(field).to_have_value(re.compile("#/star/analysis"))

    page.evaluate("""() => {
      Object.defineProperty(navigator, "clipboard", { value: { writeText: () => Promise.reject(new Error()) } });
      document.execCommand = () => false;
    }""")
    button(page, "Copy").click()
    expect(page.get_by_text("The browser did not allow copying.")).to_be_visible()


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("players=nine", "whole number"),
        ("position=%3Cb%3Ehello", "<b>hello"),
        ("moves=S1.111-S1.211,(S1.111", "Was it cut off?"),
        ("moves=S1.000-S5.000", "S1.000"),
    ],
)
def test_a_broken_link_says_what_is_wrong(visit, shared_server, query, reason):
    page = visit(shared_server, f"/star/analysis?{query}")
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text(reason)


def test_nothing_is_lost_to_a_reload_a_deletion_or_a_failed_request(shared_server, visit):
    page = visit(shared_server, "/settings")
    page.route("**/games/star/best", lambda route: route.abort())
    page.goto(f"{shared_server.url}/#{analysis(MATE_IN_ONE)}&moves=S1.000-S1.001&at=1")
    expect(page.get_by_role("alert")).to_contain_text("The engine did not answer.", timeout=SLOW)
    page.unroute("**/games/star/best")
    button(page, "Ask again").click()
    expect(page.locator(".best button").first).to_be_visible(timeout=SLOW)
    button(page, "Delete from here").click()
    expect(page).not_to_have_url(re.compile("moves="))
    button(page, "Undo").click()
    expect(page).to_have_url(re.compile("moves=S1.000-S1.001"))

    page.get_by_role("banner").get_by_role("button").first.click()
    button(page, "Kings only").click()
    page.get_by_role("combobox", name="Players").select_option("4")
    page.locator("[popover] p", has_text="set up anew").get_by_role("button", name="Undo").click()
    page.reload()
    expect(page.get_by_role("combobox", name="Players")).to_have_value("2")
    expect(page.locator(".views button")).to_have_count(2)
