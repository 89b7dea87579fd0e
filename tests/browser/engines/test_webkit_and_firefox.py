"""Each game, begun on the home page and played for some moves, in the two engines that the other tests do not use."""

import json
import zlib
from base64 import urlsafe_b64encode
from types import SimpleNamespace

import pytest

from tests.support import webdriver
from tests.support.table_page import STRAIGHT
from tests.support.waiting import SERVER_TIMEOUT, eventually
from tests.support.web_space import IS_SAVED

# Selenium's own class for WebKit calls what Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


@pytest.fixture(scope="module", params=[webdriver.webkit, webdriver.firefox])
def engine(request, require, web_app):
    with webdriver.virtual_screen(require("Xvfb")) as environment, request.param(require, environment) as page:
        yield page


@pytest.fixture
def page(engine, shared_server, tmp_path):
    """The home page. An error on it fails the test, and its last look is kept in the test's folder."""
    engine.open(shared_server)
    assert engine.evaluate("innerWidth") == webdriver.WIDTH
    assert engine.evaluate("matchMedia('(prefers-reduced-motion: reduce)').matches")
    yield engine
    engine.driver.save_screenshot(tmp_path / "screen.png")
    assert engine.evaluate("errors") == []


def test_a_pawn_is_moved_on_the_star_and_the_computer_answers(page):
    page.click("Play Sternschach")
    page.wait_for(".star canvas", timeout=SERVER_TIMEOUT)
    page.click("Blue pawn, S1·300", ".views button", SERVER_TIMEOUT)
    page.click("^To S8·200", ".views button")
    page.wait_for('.table[data-seq="2"]', timeout=SERVER_TIMEOUT)
    page.click("^Moves$")
    page.wait_for("ol button", "S1·300.S8·200")


def test_a_race_against_the_computer_is_begun_and_resigned(page):
    page.click("Play Racetrack")
    page.click("Next start point", timeout=SERVER_TIMEOUT)
    page.click("Start here")
    for seq in (2, 4):
        page.wait_for(f'.table[data-seq="{seq}"]', timeout=SERVER_TIMEOUT)
        page.click("Hint")
        page.click("^Drive", timeout=SERVER_TIMEOUT)
    page.wait_for('.table[data-seq="6"]', timeout=SERVER_TIMEOUT)
    page.click("Table menu")
    page.click("^Resign$")
    page.wait_for("dialog button", "Cancel")
    page.click("^Resign$")
    page.wait_for("section", "^Result$")


def test_a_leg_of_gravel_is_thrown_and_ridden_on_the_map(page):
    page.click("Play Game of Gravel")
    page.wait_for("button", "Throw the direction", SERVER_TIMEOUT)
    page.click("^1$")
    page.wait_for("button", "Throw the distance")
    page.click("^3$")
    page.wait_for("dd", "^3$")
    page.click("We are there")
    page.wait_for("button", "Throw the direction")
    page.wait_for('.map[aria-busy="false"] canvas', timeout=SERVER_TIMEOUT)


def test_a_toast_is_as_tall_as_its_text_a_tap_beside_a_dialog_closes_it_and_no_field_makes_ios_zoom(page):
    page.click("Settings")
    page.click("", "input.input")
    page.driver.switch_to.active_element.send_keys("Ada")
    page.click("^Save$")
    assert page.wait_for("[popover]", "Your name is saved")["height"] < 100

    page.click("Play on another device too")
    page.click("Link for your other", "dialog input")
    assert page.evaluate("parseFloat(getComputedStyle(document.querySelector('dialog input')).fontSize)") >= 16
    page.click_at(10, 10)
    page.wait_for("body:not(:has(dialog))")


def test_a_static_site_plays_a_race_to_its_result_across_a_reload_with_its_web_space_gone(engine, web_space):
    page = engine
    page.open(SimpleNamespace(url=f"{web_space.url}/"))
    eventually(lambda: page.driver.execute_script(f"return ({IS_SAVED})()"))
    web_space.stop()
    page.reload()
    track = urlsafe_b64encode(zlib.compress(json.dumps(STRAIGHT["track"]).encode())).decode().rstrip("=")
    page.evaluate(f"location.hash = '/new/race?shared=1.{track}'")
    page.click("^Start the game$", timeout=SERVER_TIMEOUT)
    page.click("Next start point", timeout=SERVER_TIMEOUT)
    page.click("Start here")
    page.wait_for('.table[data-seq="2"]', timeout=SERVER_TIMEOUT)
    page.reload()

    def is_over():
        return page.evaluate("!!document.querySelector('section[aria-label=Result]')")

    def may_drive():
        return page.evaluate("[...document.querySelectorAll('button:enabled')].some((it) => /Hint/.test(it.outerHTML))")

    moves = 0
    while eventually(lambda: is_over() or may_drive()) and not is_over():
        seq = page.evaluate("document.querySelector('.table').dataset.seq")
        page.click("Hint")
        page.click("^Drive", timeout=SERVER_TIMEOUT)
        page.wait_for(f'.table:not([data-seq="{seq}"])')
        moves += 1
    assert moves > 1
    assert page.evaluate("errors") == []
