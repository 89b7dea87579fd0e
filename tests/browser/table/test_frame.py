import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import SLOW, assert_accessible
from tests.support.race_page import dock, take_a_start_point
from tests.support.server import Server
from tests.support.table_page import (
    STRAIGHT,
    button,
    expect_seq,
    forward,
    from_menu,
    outcome,
    seat,
    seated,
    table_of,
    write,
)
from tests.support.waiting import UI_TIMEOUT, eventually

MARKUP = "<img src=x onerror=alert(1)>"
COUNT_SOUNDS = """() => {
  const start = OscillatorNode.prototype.start;
  window.sounds = 0;
  OscillatorNode.prototype.start = function (at) { window.sounds++; start.call(this, at); };
}"""

COUNT_SPEECH = """() => {
  window.spoken = 0;
  speechSynthesis.getVoices = () => [{ localService: true, lang: "en-GB" }];
  window.SpeechSynthesisUtterance = class {};
  speechSynthesis.speak = (utterance) => { window.spoken++; utterance.onend(); };
}"""
# A browser without its maker's push service, which the tests cannot reach.
FAKE_PUSH = """
  const subscription = { toJSON: () => ({ endpoint: "fake" }) };
  Object.defineProperty(Notification, "permission", { value: "default" });
  Notification.requestPermission = async () => "granted";
  PushManager.prototype.subscribe = async () => (localStorage.subscribed = "yes") && subscription;
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? subscription : null);
"""


def play_on(table, players, moves):
    for _ in range(moves):
        view = players[0].view(table)
        players[view["to_move"]].move(table, forward(view))


def with_lossy_socket(page, loses):
    """Load the page again, with a socket that `loses` each "action", or the "answer" and all after it."""
    told, sent = [], []

    def relay(socket):
        server = socket.connect_to_server()

        def from_page(message):
            is_action = json.loads(message)["type"] == "action"
            sent.extend([message] * is_action)
            if not (is_action and loses == "action"):
                server.send(message)

        def from_server(message):
            if not (sent and loses == "answer"):
                socket.send(message)
                told.append(message)

        socket.on_message(from_page)
        server.on_message(from_server)

    page.route_web_socket("**/live?*", relay)
    page.reload()
    eventually(lambda: page.wait_for_timeout(20) or len(told) > 1, UI_TIMEOUT)
    return sent


def test_a_move_needs_no_request_while_the_socket_works(visit, shared_server):
    ada, requests = shared_server.player(), []
    table = ada.open("race", "local", "local", options=STRAIGHT)
    page = visit(shared_server, f"/table/{table['id']}", player=ada)
    sent = with_lossy_socket(page, None)
    expect(page.locator(".track-points")).to_be_visible()
    page.on("request", lambda request: requests.append(request.method))
    take_a_start_point(page)
    expect(dock(page)).to_contain_text("Red to move")
    assert (len(sent), ada.view(table)["seq"], "POST" in requests) == (1, 1, False)


@pytest.mark.parametrize("loses", ["action", "answer"])
def test_a_move_whose_answer_is_lost_is_applied_once(visit, shared_server, loses):
    ada = shared_server.player()
    table = ada.open("race", "local", "local", options=STRAIGHT)
    page = visit(shared_server, f"/table/{table['id']}", player=ada)
    sent = with_lossy_socket(page, loses)
    page.route("**/actions", lambda route: (route.fetch(), route.abort()), times=1)
    with page.expect_response("**/actions") as retried:
        take_a_start_point(page)
    assert (len(sent), retried.value.status) == (1, 200)
    assert ada.view(table)["seq"] == 1


@pytest.mark.parametrize("committed", [False, True])
def test_a_move_in_flight_while_the_page_is_reloaded_is_applied_once(visit, shared_server, committed):
    ada = shared_server.player()
    table = ada.open("race", "local", "local", options=STRAIGHT)
    page = visit(shared_server, f"/table/{table['id']}", player=ada)
    with_lossy_socket(page, "action")
    page.route("**/actions", lambda unanswered: None, times=1)
    button(page, "Next start point").click()
    with page.expect_request("**/actions") as sent:
        button(page, "Start here").click()

    def arrive():
        return ada.call("POST", f"tables/{table['id']}/actions", sent.value.post_data_json)

    if committed:
        assert arrive().status_code == 200
    page.reload()
    expect(dock(page)).to_contain_text("Red to move")
    assert arrive().status_code == 200
    assert ada.view(table)["seq"] == 1


def test_a_proposal_does_not_cost_the_move_that_is_being_aimed(visit, shared_server):
    table, players = seated(shared_server, "Ada", "Bo")
    page = visit(shared_server, f"/table/{table['id']}", player=players[0])
    button(page, "Next start point").click()
    players[1].ok("POST", f"tables/{table['id']}/proposal", {"kind": "draw"})
    expect(button(page, "Decline")).to_be_visible()
    button(page, "Start here").click()
    expect_seq(1, page)


def test_catching_up_is_silent_and_leaves_a_viewer_of_the_history_where_they_are(visit, shared_server):
    table, players = seated(shared_server, "Ada", "Bo")
    play_on(table, players, 2)
    page = visit(shared_server, f"/table/{table['id']}", player=players[0])
    expect_seq(2, page)
    for keys in ("Meta+ArrowLeft", "ArrowLeft"):
        page.keyboard.press(keys)
    expect(page.get_by_text("Move 1 of 2")).to_be_visible()
    page.evaluate(COUNT_SOUNDS)

    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    play_on(table, players, 2)
    players[1].ok("POST", f"tables/{table['id']}/chat", {"text": "Still there?"})
    page.context.set_offline(False)
    expect(page.get_by_text("Move 1 of 4")).to_be_visible()
    expect(seat(page, 1).get_by_label("Not connected")).to_be_visible()
    assert page.evaluate("sounds") == 0

    play_on(table, players, 1)
    expect(page.get_by_text("Move 1 of 5")).to_be_visible()
    eventually(lambda: page.evaluate("sounds"))
    button(page, "Replay the game").click()
    expect(page.get_by_text("Bo to move").first).to_be_visible()
    expect(button(page, "Back to the game")).to_be_hidden()


def test_what_a_character_said_during_an_outage_is_not_spoken_afterwards(visit, shared_server):
    ada = shared_server.player()
    seats = [{"kind": "local"}, {"kind": "bot", "character": "kraki"}]
    table = ada.ok("POST", "tables", {"game": "race", "options": STRAIGHT, "seats": seats})
    chat = f"tables/{table['id']}/chat"

    def ask_kraki(text):
        ada.ok("POST", chat, {"text": text})
        return eventually(lambda: (last := ada.ok("GET", chat)[-1]).get("character") and last["text"], UI_TIMEOUT)

    page = visit(shared_server, f"/table/{table['id']}", player=ada)
    button(page, "Table menu").click()
    page.get_by_role("switch", name="The characters speak aloud").check()
    button(page, "Close").click()
    button(page, "Chat").click()
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    page.evaluate(COUNT_SPEECH)
    missed = ask_kraki("Kraki, who is winning?")
    page.context.set_offline(False)
    expect(page.get_by_role("log")).to_contain_text(missed)
    assert page.evaluate("spoken") == 0

    expect(page.get_by_role("log")).to_contain_text(ask_kraki("Kraki, truce?"))
    assert page.evaluate("spoken") == 1


def test_a_guest_comes_by_link_and_comes_back_in_another_browser_by_a_new_one(visit, shared_server):
    ada = visit(shared_server, "/new/race?track=sprint")
    ada.get_by_role("group", name="Seat 1").get_by_label("Name").fill("Ada")
    ada.get_by_role("group", name="Seat 2").get_by_label("Who plays").select_option("invite")
    ada.get_by_text("Per game").click()
    assert_accessible(ada)
    button(ada, "Open the table").click()
    button(ada, "Invite").click()
    first_link = ada.get_by_label("Invitation link").input_value().partition("#")[2]
    assert_accessible(ada)

    def join(link):
        guest = visit(shared_server, link, phone=True, language="de")
        expect(guest.get_by_role("list", name="Regeln")).to_contain_text("20 Minuten pro Partie")
        assert_accessible(guest)
        guest.get_by_label("Dein Name").fill(MARKUP)
        button(guest, "Platz nehmen").click()
        expect(seat(guest, 0)).to_contain_text("Ada")
        return guest

    messenger = join(first_link)
    expect(ada.get_by_role("dialog")).to_be_hidden()
    expect(seat(ada, 1)).to_contain_text(MARKUP)
    expect(ada.get_by_role("timer")).to_have_count(2)
    expect(visit(shared_server, first_link, language="de").get_by_role("alert")).to_contain_text("verbraucht")

    seat(ada, 1).get_by_role("button").click()
    button(ada, "Make a new link").click()
    join(ada.get_by_label("Invitation link").input_value().partition("#")[2])
    expect(messenger.get_by_role("alert")).to_contain_text("mit einem neuen Link übernommen")


def test_the_players_decide_their_order(visit, shared_server):
    ada = shared_server.player()
    page = visit(shared_server, "/new/race?track=sprint", player=ada)
    button(page, "One more player").click()
    second, third = (page.get_by_role("group", name=f"Seat {number}") for number in (2, 3))
    third.get_by_label("Who plays").select_option("local")
    third.get_by_label("Name").fill("Bo")
    for row in (third, second):
        button(row, "Move earlier").click()
    button(page, "Start the game").click()
    seats = ada.view(table_of(page))["seats"]
    assert [seat["level"] or seat["name"] for seat in seats] == ["Bo", "Ada", "easy"]


def test_the_host_fills_an_empty_seat_with_a_computer_of_their_choice(visit, shared_server):
    ada = shared_server.player()
    seats = [{"kind": "local"}, {"kind": "invite"}, {"kind": "bot", "character": "zappo"}]
    table = ada.ok("POST", "tables", {"game": "race", "options": STRAIGHT, "seats": seats})
    page = visit(shared_server, f"/table/{table['id']}", player=ada)
    button(page, "Invite").click()
    page.get_by_text("Surprise me").click()
    expect(page.get_by_role("radio", name="Zappo Swerves and blocks.")).to_be_disabled()
    page.get_by_label("Level").select_option("Strong")
    page.get_by_role("radio", name="Kraki").check()
    button(page, "Seat a computer").click()
    expect(seat(page, 1)).to_contain_text("Kraki Strong")


def test_a_game_that_is_ended_on_the_standings_says_by_what(visit, shared_server):
    ada = shared_server.player()
    table = ada.open("race", "local", "local", options=STRAIGHT)
    page = visit(shared_server, f"/table/{table['id']}", player=ada)
    from_menu(page, "End on distance left", confirm=True)
    expect(outcome(page)).to_contain_text("Places go by the distance left.")


def test_two_people_chat_take_back_pause_and_agree_on_a_draw(visit, shared_server):
    table, players = seated(shared_server, "Ada", "Bo")
    play_on(table, players, 3)
    ada, bo = (visit(shared_server, f"/table/{table['id']}", player=player) for player in players)
    expect(seat(ada, 1).get_by_label("Not connected")).to_be_hidden()

    for page in (ada, bo):
        button(page, "Chat").click()
    write(ada, MARKUP)
    expect(bo.get_by_role("log")).to_contain_text(MARKUP)
    for place in (seat(bo, 0), bo.get_by_role("log")):
        expect(place.locator("[data-symbol]")).to_have_attribute("data-symbol", "x")
    with players[0].socket(f"tables/{table['id']}/talk") as talk:
        talk.send(json.dumps({"type": "subtitle", "text": f"Said: {MARKUP}", "language": "en"}))
        expect(bo.locator(".caption")).to_have_text(f"Ada: Said: {MARKUP}")
    assert_accessible(bo)
    button(bo, "👏").click()
    expect(ada.get_by_text("👏Bo")).to_be_visible()
    seat(bo, 0).get_by_role("button").click()
    bo.get_by_role("switch", name="Mute").click()
    button(bo, "Close").click()
    expect(bo.get_by_role("log")).not_to_contain_text(MARKUP)

    from_menu(ada, "Take back my move")
    button(bo, "Agree").click()
    expect_seq(4, ada, bo)
    button(ada, "Moves").click()
    expect(ada.get_by_role("list", name="Moves").get_by_role("button")).to_have_count(2)

    from_menu(ada, "Pause")
    expect(bo.get_by_text("The game is paused")).to_be_visible()
    button(ada, "Go on").click()
    from_menu(bo, "Offer a draw", confirm=True)
    button(ada, "Agree").click()
    expect(outcome(bo)).to_contain_text("Draw")
    button(bo, "Table menu").click()
    assert_accessible(bo)


def test_people_at_one_device_say_who_resigns_and_those_who_are_out_are_not_offered_it(visit, shared_server):
    ada = shared_server.player()
    table = ada.open("race", "local", "local", "invite", "invite", options=STRAIGHT)
    for index, name in enumerate(("Bo", "Cy")):
        shared_server.player(name).join(table, index)
    page = visit(shared_server, f"/table/{table['id']}", player=ada)
    from_menu(page, "Resign")
    page.get_by_label("Who resigns").select_option("Red")
    expect(page.get_by_role("dialog")).to_contain_text("Red leaves the game.")
    button(page, "Resign").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    from_menu(page, "Resign", confirm=True)
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert [entry["seat"] for entry in ada.ok("GET", f"tables/{table['id']}/entries")] == [1, 0]

    button(page, "Table menu").click()
    expect(button(page, "Save to a file")).to_be_visible()
    for refused in ("Resign", "Offer a draw", "End on distance left", "Go on by correspondence"):
        expect(button(page, refused)).to_be_hidden()


def test_a_driver_whose_time_is_spent_is_not_said_to_have_left(visit, shared_server):
    ada = shared_server.player()
    clock = {"kind": "game", "seconds": 1}
    table = ada.open("race", "local", "local", "local", options=STRAIGHT, clock=clock)
    page = visit(shared_server, f"/table/{table['id']}", player=ada)
    moves = page.get_by_role("list", name="Moves").get_by_role("button")
    expect(moves).to_contain_text(["out of time"] * 2)
    moves.first.click()
    expect(dock(page)).to_contain_text("Ada has run out of time, and is out.")


def test_a_correspondence_table_offers_notifications_until_the_device_has_them(visit, shared_server):
    table, players = seated(shared_server, "Ada", "Bo", clock={"kind": "correspondence"})
    page = visit(shared_server, f"/table/{table['id']}", player=players[0], service_workers="allow")
    page.add_init_script(FAKE_PUSH)
    page.context.route("**/push/subscribe", lambda route: route.fulfill(status=204))
    page.reload()
    with page.expect_request("**/push/subscribe"):
        button(page, "Notify me").click()
    expect(button(page, "Notify me")).to_be_hidden()

    page.reload()
    button(page, "Table menu").click()
    expect(page.get_by_role("switch", name="Notifications")).to_be_checked()
    expect(page.get_by_text("Notify me")).to_be_hidden()


def test_a_computer_steps_in_for_a_player_who_has_vanished(visit, tmp_path):
    with Server(tmp_path / "data", stand_in_after=1) as server:
        table, players = seated(server, "Ada", "Bo")
        play_on(table, players, 1)
        ada = visit(server, f"/table/{table['id']}", player=players[0])
        button(ada, "Let the computer step in").click()
        expect(seat(ada, 1)).to_contain_text("The computer stands in")
        expect_seq(2, ada, timeout=SLOW)
        visit(server, f"/table/{table['id']}", player=players[1])
        expect(seat(ada, 1)).not_to_contain_text("stands in")


def test_a_saved_game_loads_on_another_server_and_a_tampered_one_is_refused(visit, shared_server, server, tmp_path):
    table, players = seated(shared_server, "Ada", "Bo")
    play_on(table, players, 3)
    page = visit(shared_server, f"/table/{table['id']}", player=players[0])
    with page.expect_download() as saving:
        from_menu(page, "Save to a file")
    record = json.loads(saving.value.path().read_text(encoding="utf-8"))

    elsewhere = visit(server, language="de")
    for action in ("9,9", "<b>9,9</b>"):
        record["entries"][2]["action"] = action
        (tmp_path / "tampered.json").write_text(json.dumps(record))
        elsewhere.get_by_label("Partie laden").set_input_files(tmp_path / "tampered.json")
        expect(elsewhere.get_by_text(f"Aktion 3 ({action}) stimmt nicht")).to_be_visible(timeout=SLOW)
    elsewhere.get_by_label("Partie laden").set_input_files(saving.value.path())
    expect_seq(3, elsewhere)


def test_a_trial_without_a_club_starts_by_one_link_and_is_ranked_live(visit, shared_server):
    player = shared_server.player("Teacher")
    trial = player.ok("POST", "trials", {"game": "race", "options": STRAIGHT})
    projector = visit(shared_server, f"/trial/{trial['id']}", player=player)
    expect(projector.get_by_role("img", name="QR code")).to_be_visible()
    bo = shared_server.player("Bo")
    pupil = visit(shared_server, f"/trial/{trial['id']}", player=bo, phone=True)
    button(pupil, "Start a run").click()
    run = table_of(pupil)
    expect(projector.get_by_role("row").nth(1)).to_contain_text("under way")
    play_on(run, [bo], 4)
    expect(outcome(pupil)).to_contain_text("Finished!")
    expect(projector.get_by_role("row").nth(1).get_by_role("cell")).to_have_text(["1", "Bo", "3", "1"])
    assert_accessible(projector)
    with projector.expect_download() as saving:
        button(projector, "Save the ranking as CSV").click()
    assert saving.value.path().read_text(encoding="utf-8-sig").splitlines()[1] == "1,Bo,3,1"
