from datetime import date, timedelta

from playwright.sync_api import expect

from tests.browser.star.puzzles import await_turn, solve_puzzle
from tests.support.browser import assert_accessible
from tests.support.clubs import Club
from tests.support.dailies import best_run, leave_run, solution
from tests.support.race_page import drive_to
from tests.support.table_page import button
from tests.support.waiting import eventually


def test_a_hint_counts_across_a_reload_and_the_result_waits_for_the_network(visit, shared_server):
    club, day = Club(shared_server), date.today()
    club["Bob"].ok("PUT", f"dailies/star/{day}", {"actions": solution(day)})
    page = visit(shared_server, "/star/puzzles/daily", player=club["Ada"], phone=True, reduced_motion="reduce")
    await_turn(page)
    button(page, "Hint").dblclick()
    page.reload()
    page.route("**/api/dailies/**", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        solve_puzzle(page)
    page.unroute("**/api/dailies/**")
    eventually(lambda: len(club["Bob"].ok("GET", f"{club.path}/dailies?day={day}")["rankings"]["star"]) == 2)
    button(page, "Club ranking").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(["1 Bob First try", "2 Ada One slip"])
    assert_accessible(page)


def test_a_result_stays_on_the_device_until_its_player_joins_a_club(visit, shared_server):
    club, cy, day, sent = Club(shared_server, 1), shared_server.player("Cy"), date.today(), []
    page, run = visit(shared_server, "/race/daily", player=cy, phone=True, reduced_motion="reduce"), best_run(day)
    page.on("request", lambda request: request.method == "PUT" and sent.append(request.url))
    expect(page.locator("[data-moves]")).to_be_visible()
    leave_run(page, day, run[:-1])
    expect(page.locator("[data-moves]")).to_be_visible()
    with page.expect_response("**/api/clubs"):
        drive_to(page, run[-1])
    expect(page.get_by_role("heading", name="Par, in")).to_be_visible()
    expect(button(page, "Club ranking")).to_be_hidden()
    assert sent == []

    club.add("Cy", cy)
    page.reload()
    button(page, "Club ranking").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text([f"1 Cy {len(run) - 1} moves"])
    assert len(sent) == 1

    yesterday = day - timedelta(1)
    club["Ada"].ok("PUT", f"dailies/star/{yesterday}", {"actions": []})
    page.goto(f"{shared_server.url}/#/club/{club.id}")
    ranks = page.get_by_role("region", name="Rankings of the day").get_by_role("listitem")
    expect(ranks).to_have_text([f"1 Cy {len(run) - 1} moves"])
    button(page, "The day before").click()
    expect(ranks).to_have_text(["– Ada Gave up"])
    assert_accessible(page)
