"""Playing on the board as a person would: by the pixels at which pieces and targets are drawn."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from tests.support.browser import SLOW
from tests.support.table_page import button

MATE_IN_ONE = "players=2 rules=- turn=blue quiet=- blue=KS1.000,QS8.111,RS2.110 green=KS5.000,PS3.000,PS4.001"
# A software renderer takes its time over each frame of an animation.
STILL = {"reduced_motion": "reduce"}


def analysis(position):
    return f"/star/analysis?position={quote(position)}"


def study(visit, server, path, **options):
    """The analysis board with the engine's advice off, so that nothing changes by itself."""
    advising = {"name": "zugwerk.star.advising", "value": "false"}
    stored = {"origins": [{"origin": server.url, "localStorage": [advising]}]}
    page = visit(server, path, storage_state=stored, **STILL, **options)
    page.locator(".views button").first.wait_for(state="attached", timeout=SLOW)
    return page


def piece(page, cell):
    """What a screen reader finds on `cell`, which lies where the piece is drawn."""
    return page.locator(".views").get_by_label(re.compile(f"^(?!To ).*, {cell.replace('.', '·')}$")).first


def target(page, cell):
    return page.locator(".views").get_by_label(re.compile(f"^To {cell.replace('.', '·')}")).first


def dock(page):
    return page.locator(".dock")


def frames(page, count=2):
    page.evaluate("async (count) => { while (count--) await new Promise(requestAnimationFrame); }", count)


def middle(page, spot):
    spot.wait_for(state="attached")
    frames(page)
    box = spot.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(page, spot):
    page.touchscreen.tap(*middle(page, spot))


def click(page, spot):
    page.mouse.click(*middle(page, spot))


def move_by_thumb(page, action):
    origin, destination = action.split("-")
    tap(page, piece(page, origin))
    tap(page, target(page, destination))
    expect(dock(page)).to_contain_text(f"→ {destination.replace('.', '·')}")
    button(page, "Move").tap()


def move_by_mouse(page, action):
    origin, destination = action.split("-")
    click(page, piece(page, origin))
    click(page, target(page, destination))
