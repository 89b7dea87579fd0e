"""The kernels as WebAssembly give the very answers of the native ones, in each browser."""

import json

import pytest

from tests.browser.kernels import race_cases, star_cases
from tests.support import FIXTURES, pyodide, webdriver
from tests.support.star import cases, position, skirmish
from tests.support.web_space import WebSpace
from zugwerk.games import star

# Selenium's own class for WebKit calls what Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

STARTS = [
    star.format_position(star.start_position(players, rules))
    for players, rules in [(2, []), (4, ["inventor"]), (8, ["elimination", "wormhole"])]
]
SKIRMISHES = [star.format_position(it) for it in map(skirmish, range(24)) if not it.outcome]
GIFT = position(3, blue="KS2.000 RS4.313 PS2.111", red="KS3.000 QS4.221", purple="KS4.000 PS1.333")
TRAP = position(3, blue="KS2.000 QS4.221 RS4.313", red="KS3.000 PS3.111", purple="KS4.000 PS1.333")
CASES = {
    **{case.__name__: [case] for case in race_cases.CASES},
    "starts": [star_cases.searches, STARTS, 20_000],
    "skirmishes": [star_cases.searches, SKIRMISHES, 3000],
    "mates": [star_cases.searches, [row["position"] for row in cases("mates")], 5000],
    "chances": [star_cases.searches, [star.format_position(it) for it in (GIFT, TRAP)], 10_000],
    "levels_and_styles": [star_cases.levels_and_styles, STARTS[1]],
    "a_stop": [star_cases.a_stop_at_the_third_question],
    "a_stop_that_raises": [star_cases.a_stop_that_raises],
    "the_coach": [star_cases.the_coach, {"position": star.format_position(GIFT)}, "S4.313-S4.311"],
    "a_review": [star_cases.a_review, (FIXTURES / "formats/star-game-1.json").read_text(encoding="utf-8")],
}


@pytest.fixture(scope="module")
def address(tmp_path_factory, web_app):
    with WebSpace(tmp_path_factory.mktemp("www")) as space:
        pyodide.write_page(space.folder)
        yield f"{space.url}/"


@pytest.fixture(scope="module")
def chromium(browser, address):
    page = browser.new_page()
    page.goto(address)
    return pyodide.in_chromium(page)


def assert_same(run_python, name):
    function, *arguments = CASES[name]
    assert pyodide.call(run_python, function, *arguments) == json.loads(json.dumps(function(*arguments)))


@pytest.mark.parametrize("name", CASES)
def test_chromium_gives_the_native_answers(chromium, name):
    assert_same(chromium, name)


def test_a_search_in_a_browser_ends_when_its_time_is_up_and_does_without_threads(chromium):
    seconds, is_legal = pyodide.call(chromium, star_cases.a_time_limit, 0.3)
    assert seconds >= 0.3
    assert is_legal


def test_one_search_after_another_claims_no_more_of_a_devices_memory(chromium):
    assert pyodide.call(chromium, race_cases.megabytes_claimed_by_more_searches) < 128


@pytest.mark.parametrize("launch", [webdriver.webkit, webdriver.firefox])
def test_webkit_and_firefox_give_the_native_answers(launch, address, require):
    with webdriver.virtual_screen(require("Xvfb")) as environment, launch(require, environment) as page:
        page.driver.get(address)
        for name in ("optima_of_cell_maps", "a_race_with_hints_and_the_coach", "chances", "a_stop"):
            assert_same(pyodide.in_driver(page.driver), name)
