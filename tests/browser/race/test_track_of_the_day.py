from datetime import date, datetime

from playwright.sync_api import expect

from tests.support.browser import SLOW, assert_accessible
from tests.support.dailies import best_run, leave_run
from tests.support.race_page import dock, drive_to
from tests.support.table_page import button

MONDAY = date(2027, 1, 4)


def test_a_run_survives_a_reload_and_wins_a_medal_that_the_device_keeps(visit, shared_server):
    run = best_run(MONDAY, waits=1)
    page = visit(shared_server, phone=True, reduced_motion="reduce")
    page.clock.set_fixed_time(datetime(2027, 1, 4, 12))
    page.get_by_role("link", name="Track of the day").click()
    expect(dock(page)).to_be_visible(timeout=SLOW)
    expect(button(page, "Hint")).to_have_count(0)
    drive_to(page, *run[:3])
    page.reload()
    expect(page.get_by_text("Moves: 2")).to_be_visible()
    button(page, "Take back").click()
    expect(page.get_by_text("Moves: 1")).to_be_visible()
    button(page, "Start again").click()
    button(page, "Undo").click()
    expect(page.get_by_text("Moves: 1")).to_be_visible()

    leave_run(page, MONDAY, run[:-1])
    drive_to(page, run[-1])
    expect(page.get_by_role("heading", name=f"Gold, in {len(run) - 1} moves")).to_be_visible()
    expect(page.get_by_text("One move fewer is par.")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Back").click()
    card = page.get_by_role("link", name="Track of the day")
    expect(card).to_contain_text(f"Your best: {len(run) - 1} moves. Par is {len(run) - 2}.")
    expect(card.get_by_role("img", name="Gold")).to_be_visible()
