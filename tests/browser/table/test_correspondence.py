from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.race_page import take_a_start_point
from tests.support.table_page import button, correspondence_games, from_menu, seat


def test_next_game_goes_through_the_waiting_ones_by_urgency(visit, shared_server):
    ada, _, (first, unlimited, slow, urgent) = correspondence_games(shared_server, 3, None, 7, 1)
    page = visit(shared_server, f"/table/{first['id']}", player=ada, phone=True)
    for following, waiting in ((urgent, "3 more games wait"), (slow, "2 more games"), (unlimited, "One more game")):
        take_a_start_point(page)
        expect(page.get_by_text(waiting)).to_be_visible()
        page.get_by_role("link", name="Next game").dblclick()
        expect(page).to_have_url(f"{shared_server.url}/#/table/{following['id']}")
        expect(page.locator(".table")).to_have_attribute("data-seq", "0")
    take_a_start_point(page)
    expect(page.get_by_text("No other game waits for your move.")).to_be_visible()


def test_a_holiday_is_taken_at_the_table_seen_by_the_opponent_and_ended_in_the_settings(visit, shared_server):
    ada, bob, (table,) = correspondence_games(shared_server, 3)
    page, theirs = (visit(shared_server, f"/table/{table['id']}", player=it, phone=True) for it in (ada, bob))
    from_menu(page, "Holiday")
    page.get_by_label("How long?").select_option("10")
    assert_accessible(page)
    button(page, "Begin the holiday").dblclick()
    expect(page.get_by_text("You are on holiday until")).to_be_visible()
    expect(theirs.get_by_text("Ada is on holiday until")).to_be_visible()
    expect(seat(theirs, 0).locator("[role=timer].running")).to_have_count(0)
    assert ada.ok("GET", "players/me/holiday")["days_left"] == 20

    page.goto(f"{shared_server.url}/#/settings")
    button(page, "End the holiday").dblclick()
    expect(page.get_by_text("You have 29 of 30 days left.")).to_be_visible()
    expect(seat(theirs, 0).locator("[role=timer].running")).to_be_visible()
    expect(theirs.get_by_text("on holiday")).to_be_hidden()
