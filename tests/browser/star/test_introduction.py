import re

from playwright.sync_api import expect

from tests.browser.star.board import STILL, move_by_thumb, piece, tap
from tests.support.browser import assert_accessible
from tests.support.table_page import button

TASKS = {
    "The rook": "S1.011-S8.011",
    "The bishop": "S1.010-S3.111",
    "The unicorn": "S1.111-S5.111",
    "The queen": "S1.120-S3.122",
    "The knight": "S1.110-S1.320",
    "The pawn": "S1.221-S1.331",
    "A new queen": "S1.300-S8.200",
    "The king": "S1.000-S1.011",
    "The wormhole": "S1.111-S3.000",
    "Checkmate": "S8.111-S5.111",
}


def go_on(page):
    expect(page.get_by_text("Well done!")).to_be_visible()
    button(page, "Next").tap()


def test_every_task_can_be_solved_with_a_thumb_and_leads_to_a_first_game(visit, shared_server):
    page = visit(shared_server, "/star/learn", phone=True, **STILL)
    piece(page, "S1.000").wait_for(state="attached")
    assert_accessible(page)
    page.mouse.move(60, 300)
    page.mouse.down()
    page.mouse.move(120, 300, steps=2)
    page.mouse.up()
    go_on(page)
    button(page, "My army").tap()
    go_on(page)
    tap(page, piece(page, "S5.000"))
    go_on(page)
    for title, action in TASKS.items():
        expect(page.get_by_role("heading", name=title)).to_be_visible()
        expect(page.locator(".board .notice")).to_have_count(int(title == "The king"))
        move_by_thumb(page, action)
        go_on(page)
    button(page, "Layers").tap()
    expect(page.get_by_text("Well done!")).to_be_visible()
    button(page, "Finish").tap()
    expect(page.get_by_role("dialog", name="Chapter complete")).to_contain_text("14 of 14 solved")
    button(page, "Play a first game").press("Enter")
    expect(page).to_have_url(re.compile("#/table/"))


def test_a_task_that_was_missed_can_be_tried_again_and_survives_a_reload(visit, shared_server):
    page = visit(shared_server, "/star/learn?step=4", phone=True, **STILL)
    move_by_thumb(page, "S1.011-S7.011")
    expect(page.get_by_text("not the one we are after")).to_be_visible()
    button(page, "Try again").tap()
    # It stands where "Try again" stood, so a finger this quick would count as a double tap.
    button(page, "Show me").press("Enter")
    button(page, "Move").tap()
    go_on(page)
    page.reload()
    expect(page.get_by_role("heading", name="The bishop")).to_be_visible()
