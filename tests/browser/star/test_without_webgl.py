import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.star.board import MATE_IN_ONE, analysis, move_by_thumb, study
from tests.support.browser import assert_accessible, launch
from tests.support.table_page import button


@pytest.fixture(scope="module")
def browser(require):
    with sync_playwright() as playwright:
        browser = launch(playwright, require("Chromium"), "--disable-3d-apis")
        yield browser
        browser.close()


def test_without_webgl_the_game_is_played_on_the_layers(visit, shared_server):
    page = study(visit, shared_server, analysis(MATE_IN_ONE), phone=True)
    expect(page.get_by_text("Layer 8")).to_be_visible()
    expect(page.locator("canvas")).to_have_count(0)
    move_by_thumb(page, "S8.111-S5.111")
    expect(page.get_by_text("Blue wins. Checkmate.")).to_be_visible()
    button(page, "More").tap()
    expect(page.get_by_text("This browser has no WebGL")).to_be_visible()
    assert_accessible(page)


def test_the_introduction_does_not_ask_to_turn_a_star_that_is_not_there(visit, shared_server):
    page = visit(shared_server, "/star/learn", phone=True)
    expect(page.get_by_text("This browser has no WebGL")).to_be_visible()
    expect(button(page, "Next")).to_be_visible()
