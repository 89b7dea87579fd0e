"""Slips and mishaps around the table: a reload, a cut network, a double tap, a shared tablet, a second device."""

import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.table_page import STRAIGHT, button, expect_seq, forward, from_menu, outcome, seat, seated, table_of


def play(table, *players):
    for player in players:
        player.move(table, forward(player.view(table)))


def test_the_set_up_survives_a_reload_and_the_way_through_the_tracks(visit, shared_server):
    ada = shared_server.player()
    page = visit(shared_server, "/new/race", player=ada, phone=True)
    page.get_by_role("group", name="Seat 2").get_by_label("Who plays").select_option("invite")
    page.get_by_text("Per game").click()
    page.reload()
    button(page, "Start afresh").click()
    expect(button(page, "Start the game")).to_be_visible()
    button(page, "Undo").click()
    page.locator("a[href='#/race/tracks']").click()
    page.locator("a[href$='track=sprint']").click()
    page.locator("a[href='#/new/race?track=sprint']").click()
    button(page, "Open the table").dblclick()
    view = ada.view(table_of(page))
    assert (view["clock"]["kind"], view["options"]["track"]["name"].lower()) == ("game", "sprint")
    assert len(ada.ok("GET", "tables")) == 1
    page.go_back()
    expect(button(page, "Start the game")).to_be_visible()


def test_looking_at_another_set_up_leaves_the_draft_alone(visit, shared_server):
    page = visit(shared_server, "/new/race")
    button(page, "One more player").click()
    for query, seats in (("?alone=1", 1), ("?listed=1", 3), ("", 3)):
        page.goto(f"{shared_server.url}/#/new/race{query}")
        expect(page.get_by_label("Who plays")).to_have_count(seats)
    expect(page.get_by_label("Who plays").last).to_have_value("bot")


def test_an_unsent_message_waits_and_a_guest_is_told_that_the_game_is_off(visit, shared_server):
    ada, bo = shared_server.player(), shared_server.player("Bo")
    table = ada.open("race", "local", "invite", "invite", options=STRAIGHT)
    bo.join(table)
    page = visit(shared_server, f"/table/{table['id']}", player=bo)
    button(page, "Chat").click()
    page.get_by_label("Write a message").fill("Where is Cy?")
    page.reload()
    button(page, "Chat").click()
    expect(page.get_by_label("Write a message")).to_have_value("Where is Cy?")
    ada.ok("DELETE", f"tables/{table['id']}")
    expect(page.get_by_role("alert")).to_contain_text("This game is off")


def test_without_a_network_the_clock_runs_on_and_a_move_outlasts_the_page(visit, shared_server):
    table, (ada, _) = seated(shared_server, "Ada", "Bo", clock={"kind": "game", "seconds": 600})
    page = visit(shared_server, f"/table/{table['id']}", player=ada, phone=True)
    expect_seq(0, page)
    button(page, "Next start point").click()
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("The clock keeps running")
    clock = seat(page, 0).get_by_role("timer")
    expect(clock).not_to_have_text(clock.inner_text())
    page.get_by_role("region", name="Steering").locator(".primary").click()
    expect(page.get_by_role("alert")).to_contain_text("Your move is sent")
    context, address = page.context, page.url
    page.close()
    context.set_offline(False)
    page = context.new_page()
    page.goto(address)
    expect_seq(1, page)


def test_proposals_and_a_rematch_reach_those_who_are_elsewhere(visit, shared_server):
    table, (ada, bo, cy) = seated(shared_server, "Ada", "Bo", "Cy")
    path = f"tables/{table['id']}"
    play(table, ada, bo)
    hers = visit(shared_server, f"/table/{table['id']}", player=ada)
    from_menu(hers, "Take back my move")
    expect(button(hers, "Withdraw")).to_be_visible()
    his = visit(shared_server, player=bo, phone=True, language="de")
    his.get_by_role("link", name="Ein Vorschlag für dich").click()
    expect(his.get_by_role("alert")).to_contain_text(re.compile(r"Diese 2 Züge entfallen:.*\(Ada\);.*\(Bo\)", re.S))
    button(his, "Ablehnen").dblclick()
    expect(hers.get_by_text("Not accepted by Bo: a takeback.")).to_be_visible()
    ada.ok("PUT", f"{path}/pause", {"paused": True})
    expect(hers.get_by_role("region", name="Steering")).to_contain_text("Paused")
    ada.ok("PUT", f"{path}/pause", {"paused": False})

    for player in (bo, cy):
        player.move(table, "resign")
    button(hers, "Rematch").click()
    expect(hers.get_by_text(re.compile("Waiting for (Bo and Cy|Cy and Bo)"))).to_be_visible()
    his.goto(shared_server.url)
    his.get_by_role("link", name="Revanche?").click()
    button(his, "Platz nehmen").click()
    expect(hers.get_by_text("Waiting for Cy")).to_be_visible()
    hers.locator(".seats li", has_text="Bo").get_by_role("button").click()
    button(hers, "Clear this seat").click()
    hers.get_by_role("dialog", name="Clear this seat").get_by_role("button", name="Clear this seat").click()
    expect(his.get_by_role("alert")).to_contain_text("deinen Platz an diesem Tisch frei gemacht")


def test_two_pupils_take_turns_at_one_tablet_and_each_keeps_their_result(visit, shared_server):
    teacher = shared_server.player("Teacher")
    trial = teacher.ok("POST", "trials", {"game": "race", "options": STRAIGHT})["id"]
    page = visit(shared_server, f"/trial/{trial}", phone=True)
    for name in ("Ada", "Ben"):
        page.get_by_label("Your name").fill(name)
        button(page, "Start a run").click()
        from_menu(page, "Resign", confirm=True)
        expect(outcome(page).get_by_role("link")).to_have_text(["Next person", "Ranking"])
        page.get_by_role("link", name="Next person").click()
    button(page, "Go on as Ada").click()
    expect(page.locator("tr[aria-current=true]")).to_contain_text("Ada")
    expect(page.get_by_label("Your name")).to_be_hidden()
    assert_accessible(page)
    ranking = teacher.ok("GET", f"trials/{trial}")["ranking"]
    assert [(rank["name"], rank["attempts"]) for rank in ranking] == [("Ada", 1), ("Ben", 1)]


def test_a_device_follows_a_new_name_and_a_deletion_from_another(visit, shared_server):
    ada = shared_server.player()
    page = visit(shared_server, player=ada)
    ada.ok("PATCH", "players/me", {"name": "Adele"})
    page.get_by_role("link", name="Settings").click()
    expect(page.get_by_label("Your name")).to_have_value("Adele")
    ada.ok("DELETE", "players/me")
    page.get_by_role("link", name="Zugwerk").click()
    expect(page.get_by_text("This server no longer knows you")).to_be_visible()
    assert page.evaluate("[localStorage['zugwerk.token'], localStorage['zugwerk.name']]") == ['""', '""']
