import re

from playwright.sync_api import expect

from tests.browser.star.board import STILL, analysis, dock, move_by_mouse, move_by_thumb, piece, study, tap
from tests.support.browser import SLOW, assert_accessible
from tests.support.table_page import button, expect_connected, expect_seq, table_of
from zugwerk.games.star.pieces import VALUES
from zugwerk.games.star.position import QUIET_ROUNDS

NEAR_MATE = "players=2 rules=- turn=blue quiet=- blue=KS1.000,QS8.111,RS2.110 green=KS5.000,PS5.330"


def test_a_game_from_a_set_position_to_mate_survives_a_reload_and_a_restart(visit, server):
    page = study(visit, server, analysis(NEAR_MATE), phone=True)
    page.get_by_role("link", name="Play on from here").tap()
    page.get_by_role("group", name="Seat 2").get_by_role("combobox").first.select_option("local")
    button(page, "Change the colour, now Blue").tap()
    button(page, "Orange").tap()
    button(page, "Close").tap()
    button(page, "Start the game").tap()
    move_by_thumb(page, "S1.000-S1.100")
    expect_seq(1, page)
    page.reload()
    move_by_thumb(page, "S5.330-S5.331")
    expect_seq(2, page)
    server.restart()
    expect_connected(page)
    move_by_thumb(page, "S8.111-S5.111")
    expect(page.get_by_role("region", name="Result")).to_contain_text("Checkmate")
    server.restart()
    page.reload()
    expect(page.get_by_text("Green is mated.")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("link", name="Analysis board").tap()
    button(page, "One move back").tap(timeout=SLOW)
    expect(piece(page, "S8.111")).to_have_attribute("aria-label", "Orange queen, S8·111")
    page.reload()
    page.get_by_role("link", name="Play on from here").tap()
    expect(button(page, "Change the colour, now Orange")).to_be_visible()


def test_one_tap_starts_a_game_in_which_the_computer_answers_and_gives_hints(visit, shared_server):
    page = visit(shared_server, **STILL)
    page.get_by_role("article", name="Sternschach").get_by_role("button").click()
    move_by_mouse(page, "S1.300-S8.200")
    expect_seq(2, page, timeout=SLOW)
    expect(page.locator(".box").get_by_role("status")).to_contain_text(re.compile(r"Green \w+ .*from S\d"))
    button(page, "Hint").click()
    button(page, "Move").click(timeout=SLOW)
    expect_seq(4, page, timeout=SLOW)


def test_the_legend_has_the_values_and_the_rounds_by_which_the_rules_count_material(visit, shared_server):
    page = study(visit, shared_server, analysis(NEAR_MATE))
    button(page, "More").click()
    legend = page.locator("details", has_text="The pieces and their values")
    expect(legend).to_contain_text(f"after {QUIET_ROUNDS} rounds")
    for kind, value in VALUES.items():
        row = legend.locator("li", has=page.get_by_text(kind.name.title(), exact=True))
        expect(row).to_contain_text(f". {value} pt" if value else "any direction.")


def test_a_game_is_played_to_mate_by_keyboard_and_every_step_is_said(visit, shared_server):
    ada = shared_server.player()
    table = ada.open("star", "local", "local", options={"position": NEAR_MATE})
    page = visit(shared_server, f"/table/{table['id']}", player=ada, viewport={"width": 480, "height": 640}, **STILL)
    spoken = dock(page).locator("[aria-live][aria-atomic]")

    def press_until(key, text):
        for _ in range(80):
            page.keyboard.press(key)
            if text in spoken.inner_text():
                return
        raise AssertionError(f"{key} never led to {text}")

    button(page, "More").focus()
    page.keyboard.press("Tab")
    expect(page.get_by_role("application", name="Board, by keyboard")).to_be_focused()
    for key in ("Enter", "PageUp", "Enter"):
        page.keyboard.press(key)
    expect_seq(1, page)
    expect(page.locator(".box").get_by_role("status")).to_contain_text("Blue king moves from S1·000 to S1·001.")
    for seq, (mover, destination) in enumerate([("Green pawn", "S5·331"), ("Blue queen", "S5·111")], start=2):
        press_until("p", mover)
        press_until("m", f"→ {destination}")
        page.keyboard.press("Enter")
        expect_seq(seq, page)
    assert ada.view(table)["result"]["reason"] == "mate"


def test_a_cell_that_one_player_points_at_is_shown_to_the_other(visit, shared_server):
    ada, ben = shared_server.player("Ada"), shared_server.player("Ben")
    table = ada.open("star", "local", "invite", options={"position": NEAR_MATE})
    ben.join(table)
    watcher, pointer = (
        visit(shared_server, f"/table/{table['id']}", player=player, phone=True, **STILL) for player in (ben, ada)
    )
    piece(watcher, "S8.111").wait_for(state="attached")
    tap(pointer, piece(pointer, "S8.111"))
    button(pointer, "Show this cell to everyone").tap()
    expect(watcher.locator(".box:has(.beacon)")).to_contain_text("Somebody points: Blue queen, S8·111.")


def test_the_board_and_the_move_list_say_whose_time_ran_out_and_what_follows(visit, shared_server):
    ada = shared_server.player()
    lapsing, spent = (
        ada.open("star", "local", "local", options={"position": NEAR_MATE}, clock={"kind": kind, "seconds": 1})
        for kind in ("move", "game")
    )
    page = visit(shared_server, f"/table/{spent['id']}", player=ada, **STILL)
    moves = page.get_by_role("list", name="Moves").get_by_role("button")
    expect(page.get_by_text("Ada has run out of time, and is out.")).to_be_visible()
    expect(moves).to_contain_text(["Out of time"])

    page.goto(f"{shared_server.url}/#/table/{lapsing['id']}")
    expect(page.get_by_text("Ada has let three moves in a row lapse, and is out.")).to_be_visible(timeout=SLOW)
    expect(moves).to_contain_text(["Move lapsed"] * 4 + ["Third lapse in a row: out"])
    moves.nth(2).click()
    expect(page.get_by_text("the time for the move ran out. One more lapse in a row resigns.")).to_be_visible()


def test_setting_up_warns_of_five_seats_and_the_family_preset_reaches_the_table(visit, shared_server):
    ada = shared_server.player()
    page = visit(shared_server, "/new/star", player=ada, phone=True, **STILL)
    for _ in range(3):
        button(page, "One more player").tap()
    expect(page.get_by_text("5 seats are not quite even")).to_be_in_viewport()
    expect(page.get_by_text("Purple borders on Yellow, Green and Red")).to_be_visible()
    expect(page.get_by_role("img", name="Blue S1, Red S4, Purple S5, Green S3, Yellow S2")).to_be_visible()
    page.get_by_text("Per move").tap()
    expect(page.get_by_text("Three lapses in a row resign.")).to_be_visible()
    expect(page.get_by_text(re.compile(r"About \d+ minutes"))).to_be_visible()
    page.get_by_role("button", name="Family").tap()
    expect(page.get_by_text("Purple borders on Red, Green and Yellow")).to_be_visible()
    expect(page.get_by_role("img", name="Blue S1, Red S2, Green S3, Yellow S4, Purple S5")).to_be_visible()
    page.locator("summary", has_text="Rules").tap()
    page.get_by_role("switch", name="Wormhole").check()
    assert_accessible(page)
    button(page, "Start the game").tap()
    options = ada.view(table_of(page))["options"]
    assert (options["rules"], options["hints"]) == (["help-duty", "late-promotion", "wormhole"], True)
    expect(page.locator(".views button")).to_have_count(100)
