"""The frame around a board, as a person uses it. Its tests race on a short straight, which is quick to draw."""

import re

from playwright.sync_api import expect

STRAIGHT = {
    "track": {
        "format": "zugwerk-track/1",
        "outline": [[0, 0], [16, 0], [16, 5], [0, 5]],
        "start": [[2, 5], [2, 0]],
        "finish": [[7, 5], [7, 0]],
    },
    "grid_order": "same",
}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def outcome(page):
    return page.get_by_role("region", name="Result")


def seat(page, index):
    return page.locator(".seats li").nth(index)


def table_of(page):
    expect(page).to_have_url(re.compile("#/table/"))
    return {"id": page.url.split("/")[-1]}


def expect_seq(seq, *pages, timeout=None):
    for page in pages:
        expect(page.locator(".table")).to_have_attribute("data-seq", str(seq), timeout=timeout)


def expect_connected(page):
    """The board changes its size when the notice goes, so a tap by pixels has to wait for that."""
    expect(page.get_by_text("No connection to the server")).to_be_hidden()


def from_menu(page, item, confirm=False):
    button(page, "Table menu").click()
    button(page, item).click()
    if confirm:
        expect(button(page, "Cancel")).to_be_visible()
        button(page, item).click()


def write(page, text):
    page.get_by_label("Write a message").fill(text)
    page.keyboard.press("Enter")


def seated(server, *names, **more):
    """A race for these people, all seated, and their players."""
    players = [server.player(name) for name in names]
    table = players[0].open("race", "local", *["invite"] * (len(names) - 1), options=STRAIGHT, **more)
    for index, guest in enumerate(players[1:]):
        guest.join(table, index)
    return table, players


def correspondence_games(server, *days):
    """Ada, Bob, and a race of theirs for each limit, in which she is to move."""
    ada, bob = server.player("Ada"), server.player("Bob")
    clocks = [{"kind": "correspondence", "seconds": limit and limit * 86_400} for limit in days]
    return ada, bob, [bob.join(ada.open("race", "local", "invite", options=STRAIGHT, clock=it)) for it in clocks]


def forward(view):
    """A start point, and after that the move that accelerates straight ahead."""
    points = sorted(tuple(map(int, action.split(","))) for action in view["legal"] if "," in action)
    ahead = [point for point in points if point[0] == points[-1][0]]
    return "{},{}".format(*ahead[0 if view["seq"] < len(view["seats"]) else len(ahead) // 2])
