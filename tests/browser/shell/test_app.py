import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.table_page import STRAIGHT, button, expect_seq, forward, seated
from tests.support.waiting import eventually


def my_games(page):
    return page.get_by_role("region", name="My games").get_by_role("link")


def test_my_games_puts_mine_first_and_is_fresh_when_the_app_comes_back(visit, shared_server):
    table, (ada, bo) = seated(shared_server, "Ada", "Bo")
    bo.open("race", "local", "invite", options=STRAIGHT)
    page = visit(shared_server, player=bo, phone=True)
    expect(my_games(page)).to_contain_text(["Waiting for players", "Ada to move"])
    assert_accessible(page)

    ada.move(table, forward(table))
    bo.open("star", "local", "invite")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(my_games(page)).to_contain_text(["Your move", "Sternschach", "Racetrack"])
    my_games(page).first.click()
    expect_seq(1, page)


def test_a_player_carries_their_games_to_another_device_exports_them_and_deletes_them(visit, shared_server):
    _, (ada, _) = seated(shared_server, "Ada", "Bo")
    laptop = visit(shared_server, "/settings", player=ada, color_scheme="dark")
    laptop.get_by_label("Your name").fill("Ada L.")
    button(laptop, "Save").click()
    expect(laptop.get_by_text("Your name is saved.")).to_be_visible()
    assert_accessible(laptop)
    button(laptop, "Play on another device too").click()

    phone = visit(shared_server, laptop.get_by_label("Link for your other").input_value().partition("#")[2], phone=True)
    button(phone, "Use this device").click()
    expect(my_games(phone)).to_contain_text(["Ada L. and Bo"])
    phone.get_by_role("link", name="Settings").click()
    with phone.expect_download() as saving:
        button(phone, "Export my data").click()
    assert "Ada L." in json.dumps(json.loads(saving.value.path().read_bytes()))
    button(phone, "Delete my data").click()
    phone.get_by_role("dialog").get_by_role("button", name="Delete my data").click()
    expect(phone.get_by_text("Games that you start or join")).to_be_visible()
    assert ada.call("GET", "players/me").status_code == 401


def test_only_the_printed_link_makes_an_operator(visit, shared_server):
    expect(visit(shared_server, "/operator/guess").get_by_role("alert")).to_contain_text("not this server's")
    page = visit(shared_server, f"/operator/{shared_server.operator_key}")
    page.get_by_role("link", name="Settings").click()
    expect(page.get_by_role("switch", name="Guests may add maps")).not_to_be_checked()


def test_a_proxy_that_answers_for_a_missing_server_is_not_quoted(visit, shared_server):
    page = visit(shared_server)
    page.route("**/api/players", lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"))
    button(page, "Play Racetrack").click()
    expect(button(page, "The server cannot be reached.")).to_be_visible()


@pytest.fixture
def installed(visit, server):
    """The home page, once its service worker is in charge."""
    page = visit(server, service_workers="allow")
    eventually(lambda: page.evaluate("async () => Boolean((await navigator.serviceWorker.getRegistration())?.active)"))
    page.reload()
    return page


def test_the_app_is_installable_opens_offline_and_says_so(installed, server):
    found = installed.context.new_cdp_session(installed).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    measure = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
    assert {installed.evaluate(measure, icon["src"]) for icon in manifest["icons"]} == {192, 512}

    server.kill()
    installed.reload()
    expect(button(installed, "Play Racetrack")).to_be_visible()
    installed.context.set_offline(True)
    expect(installed.get_by_text("You are offline")).to_be_visible()


def test_a_page_that_an_update_has_outdated_reloads_between_two_screens(visit, shared_server):
    page = visit(shared_server)
    expect(button(page, "Play Racetrack")).to_be_visible()
    page.route(re.compile("/assets/"), lambda route: route.fulfill(status=404))
    page.route(f"{shared_server.url}/", lambda route: (page.unroute(re.compile("/assets/")), route.continue_()))
    with page.expect_event("load"):
        page.get_by_role("link", name="Lobby").click()
    expect(page.get_by_role("link", name="Offer Racetrack")).to_be_visible()
