"""A server's app, before and after it is saved for offline use."""

import re

from playwright.sync_api import expect

from tests.support.browser import SLOW
from tests.support.race_page import take_a_start_point
from tests.support.table_page import button, expect_seq, forward, seated, table_of
from tests.support.waiting import eventually
from tests.support.web_space import wait_until_saved

_SEEN = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === "zugwerk-seen")) return 0;
    return done((await done(indexedDB.open("zugwerk-seen"))).transaction("seen").objectStore("seen").count());
}"""


def my_games(page):
    return page.get_by_role("region", name="My games").get_by_role("link")


def test_nothing_of_python_loads_unasked(visit, shared_server):
    page, asked = visit(shared_server, service_workers="allow"), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.reload()
    button(page, "Play Racetrack").click()
    take_a_start_point(page)
    assert not table_of(page)["id"].startswith("device-")
    assert not [url for url in asked if re.search(r"pyodide|\.wasm|\.zip|worker-", url)]


def test_with_no_signal_a_servers_game_is_read_and_a_new_one_is_played_and_later_taken_there(visit, server):
    table, (ada, bo) = seated(server, "Ada", "Bo")
    for player in (ada, bo, ada):
        player.move(table, forward(player.view(table)))
    bo.ok("POST", f"tables/{table['id']}/chat", {"text": "See you at the finish"})
    page = visit(server, player=ada, phone=True, service_workers="allow", reduced_motion="reduce")
    page.set_default_timeout(SLOW)
    button(page, "Save for offline use").click()
    wait_until_saved(page)
    eventually(lambda: page.evaluate(_SEEN))
    server.kill()

    page.reload()
    expect(page.get_by_text("New games stay on this device")).to_be_visible()
    expect(button(page, "Maps (needs a server)")).to_be_disabled()
    page.get_by_role("link", name="Settings").click()
    expect(button(page, "Play on another device too")).to_be_disabled()
    expect(page.get_by_role("switch", name="(needs a server)")).to_be_disabled()
    page.go_back()
    my_games(page).filter(has_text="Ada and Bo").click()
    expect(page.get_by_role("alert")).to_contain_text("as last seen")
    expect_seq(3, page)
    button(page, "Chat").click()
    expect(page.get_by_role("log")).to_contain_text("See you at the finish")
    expect(button(page, "Send")).to_be_disabled()
    button(page, "Moves").click()
    page.locator("aside ol button").first.click()
    expect(page.locator("[data-moves]")).to_have_attribute("data-moves", "1", timeout=SLOW)

    page.go_back()
    button(page, "Play Racetrack").click()
    take_a_start_point(page)
    expect_seq(2, page, timeout=SLOW)
    button(page, "Table menu").click()
    take = button(page, "Take it to the server, to invite somebody")
    expect(take).to_be_disabled()
    server.restart()
    take.click()
    expect(page.get_by_text("The game is on the server now")).to_be_visible(timeout=SLOW)
    assert ada.view(table_of(page))["seq"] == 2
    page.go_back()
    expect(my_games(page)).to_have_count(2)
    expect(my_games(page).filter(has_text="on this device")).to_have_count(0)
