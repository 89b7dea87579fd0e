from playwright.sync_api import expect

from tests.browser.star.board import dock, move_by_thumb, piece, target
from tests.browser.star.coached import BLUNDER, card, coached_table, sit_down
from tests.support.browser import SLOW, assert_accessible
from tests.support.table_page import button, expect_seq, table_of

# Green's queen mates next to the king, with the rook behind her, unless the blue rook stays to take her.
MATE_AHEAD = "blue=KS1.000,RS1.113,PS2.333 green=KS5.000,QS1.311,RS1.131"


def switch_on(page):
    button(page, "Table menu").tap()
    switch = page.get_by_role("switch", name="Coach")
    expect(switch).not_to_be_checked()
    switch.check()
    page.keyboard.press("Escape")


def test_a_blunder_is_held_back_shown_and_dropped_and_becomes_a_puzzle(visit, shared_server):
    ada = shared_server.player()
    table = coached_table(ada)
    page = sit_down(visit, shared_server, ada, table)
    expect(button(page, "Threats")).to_have_attribute("aria-pressed", "true")
    move_by_thumb(page, BLUNDER)
    expect(card(page)).to_contain_text("Green king can take your queen. Your queen stepped onto", timeout=SLOW)
    expect(dock(page)).not_to_contain_text("threatens")
    assert_accessible(page)
    button(page, "Show me").tap()
    expect(piece(page, "S5.111")).to_have_attribute("aria-label", "Green king, S5·111")
    button(page, "Take it back").tap()
    expect(piece(page, "S5.311")).to_have_attribute("aria-label", "Blue queen, S5·311")
    assert ada.view(table)["seq"] == 0
    assert BLUNDER in page.evaluate("localStorage['zugwerk.star.own-puzzles']")


def test_a_move_is_played_when_the_coach_fails_or_keeps_silent(visit, shared_server):
    ada = shared_server.player()
    for fail in (lambda route: route.abort(), lambda route: None):
        page = sit_down(visit, shared_server, ada, coached_table(ada), patient=False)
        page.route("**/games/star/judge", fail)
        move_by_thumb(page, BLUNDER)
        expect_seq(2, page, timeout=SLOW)
        page.close()


def test_a_held_move_is_played_before_the_clock_runs_out(visit, shared_server):
    ada = shared_server.player()
    page = sit_down(visit, shared_server, ada, coached_table(ada, clock={"kind": "move", "seconds": 600}))
    move_by_thumb(page, BLUNDER)
    expect(button(page, "Play anyway")).to_be_visible(timeout=SLOW)
    page.evaluate("() => { const now = performance.now(); performance.now = () => now + 600_000; }")
    expect_seq(2, page, timeout=SLOW)


def test_against_a_stronger_computer_it_is_off_at_first_and_after_a_mate_it_offers_a_new_table(visit, shared_server):
    ada = shared_server.player()
    table = coached_table(ada, "strong", MATE_AHEAD)
    page = sit_down(visit, shared_server, ada, table)
    expect(button(page, "Threats")).to_have_attribute("aria-pressed", "false")
    switch_on(page)
    ada.move(table, "S1.113-S7.133")
    button(page, "Show less of the result").tap(timeout=SLOW)
    expect(card(page)).to_contain_text("has mated your king.", timeout=SLOW)
    button(page, "Try from before").tap()
    expect(page).not_to_have_url(f"{shared_server.url}/#/table/{table['id']}")
    assert ada.view(table_of(page))["options"] == table["options"]


def test_a_piece_lost_to_a_fork_is_blamed_on_the_move_before_the_fork(visit, shared_server):
    ada = shared_server.player()
    table = coached_table(ada, "local", "blue=KS1.000,RS8.320,PS1.111,PS1.113 green=KS5.000,NS1.330,PS5.111,PS5.113")
    page = sit_down(visit, shared_server, ada, table)
    switch_on(page)
    for action in ("S1.111-S1.112", "S1.330-S1.210", "S1.000-S1.001", "S1.210-S8.320"):
        ada.move(table, action)
    expect(card(page)).to_contain_text("has taken blue rook. A fork: blue king is attacked", timeout=SLOW)
    button(page, "Take back 4 moves").tap()
    expect(card(page)).to_be_hidden()
    expect_seq(8, page)
    assert ada.view(table)["state"]["position"] == table["state"]["position"]


def test_help_that_was_chosen_against_computers_stays_off_between_people_until_they_ask(visit, shared_server):
    ada = shared_server.player()
    page = sit_down(visit, shared_server, ada, coached_table(ada, "strong"))
    switch_on(page)
    button(page, "Threats").tap()
    page.goto(f"{shared_server.url}/#/table/{coached_table(ada, 'local')['id']}")
    expect(button(page, "Threats")).to_have_attribute("aria-pressed", "false")
    piece(page, "S5.311").dispatch_event("click")
    target(page, "S5.111").dispatch_event("click")
    expect(dock(page)).to_contain_text("Attacked by green king; unguarded.")
    expect(dock(page)).not_to_contain_text("loses")
    button(page, "Threats").tap()
    expect(dock(page)).to_contain_text("That loses 9 points.")
    switch_on(page)


def test_there_is_no_coach_where_a_person_plays_from_another_device(visit, shared_server):
    ada = shared_server.player()
    table = ada.open("star", "local", "invite", "easy")
    shared_server.player("Ben").join(table)
    page = sit_down(visit, shared_server, ada, table)
    expect(button(page, "Threats")).to_have_attribute("aria-pressed", "false")
    button(page, "Table menu").tap()
    expect(page.get_by_role("switch", name="Sounds")).to_be_visible()
    expect(page.get_by_role("switch", name="Coach")).to_have_count(0)
