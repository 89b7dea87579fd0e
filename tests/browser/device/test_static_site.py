"""The board games on a static site that was loaded once from a sub-path, with its web server stopped."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.race.test_tracks import FINISHABLE, ellipse, stroke
from tests.browser.star.board import STILL, move_by_thumb
from tests.browser.star.puzzles import solve_puzzle
from tests.support.browser import SLOW, assert_accessible
from tests.support.device import saved_race, short_game
from tests.support.race_page import follow_hints, steer, take_a_start_point
from tests.support.table_page import button, expect_seq, from_menu, outcome, write
from tests.support.web_space import wait_until_saved
from zugwerk.characters.save_files import read_record
from zugwerk.games.star.puzzles.collection import of_theme
from zugwerk.table.clock import Clock, Moment
from zugwerk.table.record import restore

# Chromium asks for the quota again only once it has used up the space that it was last told of.
_USE_UP_SPACE = """async () => {
    const opening = indexedDB.open("junk");
    const failed = new Promise((resolve) => (opening.onerror = resolve));
    opening.onupgradeneeded = () => opening.result.createObjectStore("junk", { autoIncrement: true });
    await Promise.race([failed, new Promise((resolve) => (opening.onsuccess = resolve))]);
    const fits = (bytes) => new Promise((resolve) => {
        const transaction = opening.result.transaction("junk", "readwrite");
        transaction.objectStore("junk").add(crypto.getRandomValues(new Uint8Array(bytes)));
        Object.assign(transaction, { oncomplete: () => resolve(true), onabort: () => resolve(false) });
    });
    for (const bytes of opening.error ? [] : [60000, 4000, 200]) while (await fits(bytes));
}"""


@pytest.fixture
def offline(web_space, visit):
    """`offline(**options)` gives the home page, once the site has saved itself and its web space is gone."""
    asked = []

    def open_page(**options):
        page = visit(web_space, service_workers="allow", **STILL, **options)
        page.context.on("request", lambda request: asked.append(request.url))
        wait_until_saved(page)
        web_space.stop()
        page.reload()
        page.set_default_timeout(SLOW)
        return page

    yield open_page
    assert not [url for url in asked if "/api/" in url and url.startswith(web_space.origin)]


def go(page, path):
    page.evaluate("(path) => { location.hash = path }", path)


def saved_game(page):
    with page.expect_download() as download:
        from_menu(page, "Save to a file")
    return download.value.path().read_bytes()


def table_on(page):
    table, _ = restore(read_record(saved_game(page)), "copy", "ada", Moment(0, 0))
    return table


def review(page):
    outcome(page).get_by_role("link", name="Review", exact=True).click()
    expect(page.get_by_role("article")).to_contain_text("with no language model", timeout=SLOW)


def load_game(page, content):
    page.locator("input[type=file]").set_input_files({"name": "game.json", "mimeType": "text/plain", "buffer": content})


def test_sternschach_is_played_against_a_character_across_a_reload_and_reviewed_and_a_puzzle_is_solved(offline):
    page = offline(phone=True)
    load_game(page, short_game())
    expect_seq(0, page, timeout=SLOW)
    seq = 0
    while not (table := table_on(page)).result:
        move_by_thumb(page, table.legal[0])
        seq += 2
        page.locator(f'.table[data-seq="{seq}"]').or_(outcome(page)).first.wait_for()
        if seq == 2:
            button(page, "Chat").click()
            write(page, "Who is winning, Kraki?")
            expect(page.get_by_role("log")).to_contain_text("Understood", timeout=SLOW)
            page.reload()
            button(page, "Chat").click()
            expect(page.get_by_role("log")).to_contain_text("Who is winning, Kraki?")
            expect(page.get_by_role("log")).not_to_contain_text("random move")
            button(page, "Chat").click()
    assert seq > 2
    review(page)

    go(page, "/settings")
    expect(page.get_by_role("button", name="Erase: Kraki")).to_be_visible()
    page.get_by_label("Your name").fill("Ada")
    button(page, "Save").click()
    expect(page.get_by_text("Your name is saved")).to_be_visible()
    puzzle = min(of_theme("mate-in-2"), key=lambda puzzle: len(puzzle.position))
    go(page, f"/star/puzzles?theme=mate-in-2&id={puzzle.id}")
    assert solve_puzzle(page) == puzzle


def test_a_track_is_drawn_and_raced_on_against_a_character_across_a_reload_and_reviewed(offline):
    page = offline()
    go(page, "/race/editor")
    expect(page.get_by_text("Draw the outer border")).to_be_visible()
    stroke(page, *ellipse(170, 130))
    expect(page.locator(".track-points")).to_have_attribute("d", re.compile("^M"), timeout=SLOW)
    stroke(page, *ellipse(60, 30))
    page.mouse.click(460, 505)
    page.get_by_text(FINISHABLE).wait_for()
    button(page, "Save").click()
    expect(page.get_by_role("button", name="(needs a server)")).to_be_disabled()
    page.get_by_role("link", name="Race here").click()
    expect(page.get_by_role("option", name="Person online (needs a server)").first).to_be_disabled()
    button(page, "Start the game").click()

    take_a_start_point(page)
    follow_hints(page, outcome(page), most=2)
    page.goto(page.url.partition("#")[0])
    page.get_by_role("region", name="My games").get_by_role("link", name="Racetrack").click()
    follow_hints(page, outcome(page))
    button(page, "Chat").click()
    expect(page.get_by_role("log")).not_to_contain_text("random move")
    review(page)


def test_two_tabs_show_one_game_a_full_storage_loses_nothing_and_the_game_goes_to_a_server(
    offline, web_space, shared_server
):
    page = offline()
    storage = page.context.new_cdp_session(page)
    quota = page.evaluate("navigator.storage.estimate()")["usage"] + 2_000_000
    storage.send("Storage.overrideQuotaForOrigin", {"origin": web_space.origin, "quotaSize": quota})
    load_game(page, saved_race(Clock("game", 600)))
    button(page, "Go on").click()
    take_a_start_point(page)
    other = page.context.new_page()
    other.goto(address := page.url)
    take_a_start_point(other)
    expect_seq(2, page, other, timeout=SLOW)
    other.close()

    storage.send("Storage.overrideQuotaForOrigin", {"origin": web_space.origin, "quotaSize": 1})
    page.evaluate(_USE_UP_SPACE)
    page.keyboard.press("Numpad6")
    page.keyboard.press("Numpad6")
    expect(page.get_by_role("button", name="storage is full")).to_be_visible()
    expect_seq(2, page)
    storage.send("Storage.overrideQuotaForOrigin", {"origin": web_space.origin})

    go(page, "/lobby")
    expect(page.get_by_role("alert").first).to_contain_text("needs a Zugwerk server")
    page.goto("about:blank")
    page.goto(address)
    expect(page.get_by_role("timer").first).to_have_text(re.compile("^[5-9]:"), timeout=SLOW)
    expect_seq(2, page)
    steer(page, 6)

    button(page, "Table menu").click()
    page.get_by_label("Address of a Zugwerk server").fill(shared_server.url.removeprefix("http://"))
    assert_accessible(page)
    button(page, "Take it to a server, to invite somebody").click()
    button(page, "Open the game").click()
    expect(page.get_by_label("Invitation link")).to_have_value(re.compile(f"^{shared_server.url}/#/join/"))
    expect_seq(3, page)
