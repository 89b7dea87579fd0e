from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.race_page import dock, drive_to, follow_hints, steer
from tests.support.table_page import button, outcome


def test_the_introduction_leads_through_a_crash_to_the_finish_and_into_a_race(shared_server, visit):
    page = visit(shared_server, "/race/learn", phone=True, reduced_motion="reduce")
    heading = page.get_by_role("heading", level=2)
    expect(heading).to_have_text("Take your place")
    drive_to(page, "0,2")
    for title in ("Pull away", "The main point", "Faster", "Braking takes room"):
        expect(heading).to_have_text(title)
        steer(page, 6)
    assert_accessible(page)
    steer(page, 6)
    expect(heading).to_have_text("Too fast")
    button(page, "Two moves back").click()
    for title in ("The bend", "To the flag", "Finished!"):
        follow_hints(page, heading.filter(has_text=title))
    expect(page.get_by_text("The fewest possible here")).to_be_visible()
    button(page, "Race the computer").click()
    expect(page.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(2)


def test_the_coach_marks_the_moves_that_cost_a_turn_and_offers_a_retry_from_there(race):
    page, _ = race("local")
    drive_to(page, "2,2")
    steer(page, 6, 4, 6, 6, 6, 6, 6)
    outcome(page).get_by_role("link", name="Ask the coach").click()

    expect(page.get_by_text("7 moves; par is 5.")).to_be_visible()
    mistakes = page.get_by_role("list", name="Where time was lost").get_by_role("listitem")
    expect(mistakes).to_have_count(1)
    expect(mistakes).to_contain_text("Move 2 cost 2 moves. (2, 0) was quicker than (0, 0).")
    expect(page.locator(".marker")).to_have_count(1)
    assert_accessible(page)

    button(page, "Retry from here").click()
    expect(page.get_by_text("The finish is 4 moves away.")).to_be_visible()
    steer(page, 4)
    button(page, "Take back").click()
    expect(dock(page).get_by_role("button", name="Main point, (1, 0)")).to_be_visible()
    steer(page, 6, 6, 6, 6)
    expect(page.get_by_text("Perfect: 5 moves in all.")).to_be_visible()
    button(page, "Back to the coach").click()
    expect(mistakes).to_have_count(1)


def test_the_coach_says_nothing_while_the_race_runs(race, shared_server):
    page, table = race("local")
    page.goto(f"{shared_server.url}/#/race/coach/{table['id']}")
    expect(page.get_by_role("alert")).to_have_text("The coach speaks once the race is over.")
