"""Three strangers and a spectator, each on a device of their own, from the lobby to a result."""

from playwright.sync_api import expect

from tests.browser.star.board import STILL, move_by_thumb
from tests.support.browser import assert_accessible
from tests.support.race_page import drive_to
from tests.support.table_page import (
    STRAIGHT,
    button,
    expect_connected,
    expect_seq,
    forward,
    from_menu,
    outcome,
    seat,
    table_of,
)


def gather(visit, server, **device):
    """A spectator and two guests come from the lobby."""
    spectator, *guests = (visit(server, "/lobby", **device) for _ in range(3))
    expect(spectator.get_by_role("list", name="Rules")).to_contain_text("No clock")
    assert_accessible(spectator)
    spectator.get_by_role("link", name="Watch").click()
    for guest, name in zip(guests, ("Bo", "Cy"), strict=True):
        guest.get_by_role("link", name="Take a seat").click()
        # The lobby has a field for the name too.
        expect(button(guest, "Take a seat")).to_be_visible()
        guest.get_by_label("Your name").fill(name)
        button(guest, "Take a seat").click()
        table_of(guest)
    expect(seat(spectator, 2)).to_contain_text("Cy")
    return spectator, *guests


def play_through_mishaps(server, pages, move):
    """The first round: over a cut connection, from a seat's second tab, and after the server was killed."""
    ada, bo, cy, spectator = pages

    spectator.context.set_offline(True)
    ada.context.set_offline(True)
    expect(ada.get_by_role("alert")).to_contain_text("No connection")
    move(ada)
    expect(ada.get_by_role("alert")).to_contain_text("Your move is sent as soon as it is back")
    ada.context.set_offline(False)
    expect_seq(1, ada, bo, cy)
    spectator.context.set_offline(False)

    second_tab = bo.context.new_page()
    second_tab.goto(bo.url)
    expect(second_tab).to_have_title(f"● Your move · {bo.locator('h1').inner_text()} · Zugwerk")
    move(second_tab)
    expect_seq(2, second_tab, *pages)
    second_tab.close()

    server.kill()
    expect(cy.get_by_role("alert")).to_contain_text("No connection")
    server.start()
    expect_connected(cy)
    move(cy)
    expect_seq(3, *pages)


def test_a_race_from_the_lobby_to_the_finish(visit, server):
    host = server.player()
    table = host.open("race", "local", "invite", "invite", options=STRAIGHT, listed=True, watchable=True)
    ada = visit(server, f"/table/{table['id']}", player=host, **STILL)
    spectator, bo, cy = gather(visit, server, **STILL)
    pages = [ada, bo, cy, spectator]

    def move(page):
        page.locator(f'.choice[data-action="{forward(host.view(table))}"] > g').click(force=True)
        page.get_by_role("region", name="Steering").locator(".primary").click()

    play_through_mishaps(server, pages, move)
    while not (view := host.view(table))["result"]:
        expect_seq(view["seq"], pages[view["to_move"]])
        drive_to(pages[view["to_move"]], forward(view))

    assert view["result"]["reason"] == "finish"
    for page in pages:
        expect(outcome(page)).to_contain_text("win")
    button(bo, "Rematch").click()
    for page in (ada, cy):
        button(page, "Join the rematch").click()
    spectator.get_by_role("link", name="Watch the rematch").click()
    expect_seq(0, *pages)
    assert len({page.url for page in pages}) == 1


def test_sternschach_from_the_lobby_to_a_result(visit, server):
    host = server.player()
    ada = visit(server, "/lobby", player=host, phone=True, **STILL)
    ada.get_by_role("link", name="Offer Sternschach").click()
    button(ada, "One more player").click()
    button(ada, "Open the table").click()
    table = table_of(ada)
    spectator, bo, cy = gather(visit, server, phone=True, **STILL)
    pages = [ada, bo, cy, spectator]

    play_through_mishaps(server, pages, lambda page: move_by_thumb(page, host.view(table)["legal"][0]))
    from_menu(cy, "Resign", confirm=True)
    expect_seq(4, *pages)
    from_menu(bo, "Resign", confirm=True)

    expect(outcome(ada)).to_contain_text("You win!")
    expect(outcome(spectator)).to_contain_text("Ada wins By resignation")
    assert [entry["kind"] for entry in host.ok("GET", f"tables/{table['id']}/entries")] == ["action"] * 3 + [
        "leave"
    ] * 2
