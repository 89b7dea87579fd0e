"""Driving a race in the browser as a person does."""

from playwright.sync_api import expect

from tests.support.browser import SLOW
from tests.support.table_page import button


def dock(page):
    return page.get_by_role("region", name="Steering")


def point(page, action):
    """The sign on the paper for a start point, the main point or one of its neighbours."""
    return page.locator(f'.choice[data-action="{action}"] > g')


def tap(page, action):
    # The pen's strokes may lie over the sign.
    point(page, action).click(force=True)


def act(page, deed):
    """Do something that plays a move, and wait until the board shows it."""
    board = page.locator("[data-moves]")
    before = board.get_attribute("data-moves")
    deed()
    expect(board).not_to_have_attribute("data-moves", before)


def drive_to(page, *actions):
    """Aim at each point on the paper, and confirm."""
    for action in actions:
        tap(page, action)
        act(page, dock(page).locator(".primary").click)


def steer(page, *keys):
    """Press each key of the number pad twice: once to aim and once to drive."""
    for key in keys:
        page.keyboard.press(f"Numpad{key}")
        act(page, lambda key=key: page.keyboard.press(f"Numpad{key}"))


def take_a_start_point(page):
    # A computer may have to take its own first.
    button(page, "Next start point").click(timeout=SLOW)
    act(page, button(page, "Start here").click)


def follow_hints(page, until, most=100):
    """Drive as the hints say, for `most` moves or until `until` shows."""
    for _ in range(most):
        expect(until.or_(button(page, "Hint").and_(page.locator(":enabled"))).first).to_be_visible(timeout=SLOW)
        if until.is_visible():
            return
        button(page, "Hint").click()
        act(page, lambda: dock(page).locator(".primary").click(timeout=SLOW))
