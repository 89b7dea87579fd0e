import json

import pytest

from tests.support.deals import CAPTURE, QUIET, deal, deals, three_people, with_characters
from tests.support.server import eventually
from zugwerk.games.race.computer import COMPUTER
from zugwerk.games.race.game import GAME
from zugwerk.games.race.solver import best_line


def say(player, table, text):
    return player.ok("POST", f"tables/{table['id']}/chat", {"text": text})


def endings(shown):
    return [pact["ending"] for pact in shown["pacts"]]


def refusal(player, table, act, partner, **more):
    return player.call("POST", f"tables/{table['id']}/deals", {"act": act, "partner": partner, **more}).json()["code"]


def breaches(player, table, action):
    return player.ok("GET", f"tables/{table['id']}/deals/breaches", params={"action": action})


def in_a_truce(server):
    ada, ben, cleo, table = three_people(server)
    deal(ada, table, "offer", 1)
    deal(ben, table, "accept", 0)
    return ada, ben, cleo, table


def test_people_offer_decline_accept_and_end_without_moving_seq(shared_server):
    ada, ben, cleo, table = three_people(shared_server)
    with cleo.socket(f"tables/{table['id']}/live") as socket:
        assert deal(ada, table, "offer", 1)["pacts"] == []
        assert deal(ben, table, "decline", 0)["offers"][0]["answer"] == "declined"
        deal(ada, table, "offer", 1, target=2)
        assert refusal(ben, table, "accept", 0) == "no-offer"
        assert refusal(ada, table, "accept", 1, target=2) == "no-offer"
        deal(ben, table, "accept", 0, target=2)
        shown = (event["deals"] for event in map(json.loads, socket) if event["type"] == "deals")
        (pact,) = next(it["pacts"] for it in shown if it["pacts"])
    assert (pact["kind"], pact["target"], pact["rounds_left"]) == ("attack", 2, 12)
    assert endings(deal(ada, table, "end", 1)) == ["cancelled"]
    assert ada.view(table)["seq"] == 0


def test_a_deal_needs_ones_own_seat_and_three_who_still_play(shared_server):
    ada, ben, cleo, table = three_people(shared_server)
    assert refusal(shared_server.player("Eve"), table, "offer", 1) == "no-table"
    assert refusal(ada, table, "offer", 2, seat=1) == "not-your-seat"
    assert {refusal(ada, table, "offer", partner) for partner in (0, 3)} == {"bad-deal"}
    deal(cleo, table, "offer", 0)
    cleo.move(table, "resign")
    assert deals(ada, table)["offers"][0]["answer"] == "lapsed"
    assert refusal(ada, table, "offer", 2) == refusal(cleo, table, "offer", 0) == "player-out"
    assert refusal(ben, table, "offer", 0) == "only-two"


def test_talk_among_people_binds_nobody(shared_server):
    ada, ben = shared_server.player(), shared_server.player("Ben")
    table = ada.open("star", "local", "invite", "easy", "easy")
    ben.join(table)
    assert say(ada, table, "Ben, lass uns gemeinsam Gelb angreifen!")[-1]["among_people"]
    for player, text in ((ben, "Ja!"), (ada, "Waffenstillstand?"), (ben, "Abgemacht")):
        say(player, table, text)
    assert deals(ada, table)["offers"] == []


def test_a_move_that_breaks_a_pact_is_warned_of_and_a_takeback_mends_it(shared_server):
    ada, ben, cleo, table = in_a_truce(shared_server)
    assert breaches(ada, table, QUIET) == []
    assert breaches(ada, table, CAPTURE) == [{"partner": 1, "breaks": True}]
    ada.move(table, CAPTURE)
    assert endings(deals(ada, table)) == ["broken"]
    assert ada.ok("GET", f"tables/{table['id']}/chat")[-1]["texts"]["de"] == "bricht den Pakt mit Ben."
    ada.ok("POST", f"tables/{table['id']}/proposal", {"kind": "takeback"})
    for player in (ben, cleo):
        player.ok("POST", f"tables/{table['id']}/vote", {"agree": True})
    assert endings(deals(ada, table)) == [None]


def test_a_takeback_ends_the_feud_and_the_memory_of_a_broken_word(shared_server):
    ada = shared_server.player()
    table = with_characters(ada, "grumbo", "kraki")
    deal(ada, table, "offer", 1)
    ada.move(table, CAPTURE)
    assert deals(ada, table)["feuds"] == [{"seat": 1, "target": 0}]
    ada.ok("POST", f"tables/{table['id']}/proposal", {"kind": "takeback"})
    assert (endings(shown := deals(ada, table)), shown["feuds"]) == ([None], [])
    assert not any(known["broken"] for known in ada.ok("GET", "players/me/memory"))


def test_a_save_file_carries_pacts_and_feuds(shared_server):
    ada = shared_server.player()
    table = with_characters(ada, "grumbo", "sonno")
    deal(ada, table, "offer", 1)
    deal(ada, table, "offer", 2)
    ada.move(table, CAPTURE)
    eventually(lambda: ada.view(table)["to_move"] == 0)
    saved = ada.ok("GET", f"tables/{table['id']}/record")
    shown = deals(ada, ada.ok("POST", "records", saved))
    assert shown == deals(ada, table)
    assert (endings(shown), shown["feuds"][0]) == (["broken", None], {"seat": 1, "target": 0})
    saved["deals"]["pacts"][0]["partner"] = 7
    assert "deals.pacts.0" in ada.call("POST", "records", saved).json()["detail"]


def test_a_sentence_can_be_undone_until_ones_next_move(shared_server):
    ada = shared_server.player()
    table = with_characters(ada, "grumbo", "kraki")
    undo = f"tables/{table['id']}/deals/undo"
    say(ada, table, "Grumbo, truce?")
    say(ada, table, "Grumbo, the deal is off")
    made, ended = deals(ada, table)["undoable"]
    assert endings(ada.ok("POST", undo, {"message": ended})) == [None]
    assert endings(ada.ok("POST", undo, {"message": made})) == ["undone"]
    say(ada, table, "Grumbo, truce?")
    (made,) = deals(ada, table)["undoable"]
    ada.move(table, QUIET)
    assert ada.call("POST", undo, {"message": made}).json()["code"] == "no-undo"


@pytest.mark.parametrize("text", ["ach vergiss es", "The deal is off"])
def test_a_sentence_that_names_nobody_ends_none_of_several_pacts(shared_server, text):
    ada = shared_server.player()
    table = with_characters(ada, "grumbo", "kraki")
    say(ada, table, "Grumbo, truce?")
    say(ada, table, "Kraki, truce?")
    say(ada, table, text)
    assert endings(deals(ada, table)) == [None, None]


def test_a_characters_question_is_answered_by_a_tap_or_a_yes(shared_server):
    ada = shared_server.player()
    table = with_characters(ada, "grumbo", "kraki")
    say(ada, table, "Grumbo, lass uns zusammen angreifen")
    assert deals(ada, table)["questions"] == [{"seat": 0, "asker": 1, "intent": "attack", "target": None}]
    assert deal(ada, table, "offer", 1, target=2)["questions"] == []
    deal(ada, table, "offer", 2)
    say(ada, table, "The deal is off")
    assert [question["intent"] for question in deals(ada, table)["questions"]] == ["cancel"]
    say(ada, table, "Yes")
    assert endings(deals(ada, table)) == ["cancelled", None]


def test_a_deleted_player_leaves_no_name_in_the_lines_of_their_deals(shared_server):
    ada, ben, _, table = in_a_truce(shared_server)
    ben.ok("DELETE", "players/me")
    assert "Ben" not in ada.call("GET", f"tables/{table['id']}/chat").text


@pytest.mark.slow("solves a track")
def test_in_a_race_only_a_block_that_costs_the_mover_is_an_attack(shared_server):
    ada = shared_server.player()
    table = ada.open("race", "local", "local", "local", options={"track": "sprint"})
    for seat, partner in ((0, 1), (1, 2), (2, 0)):
        deal(ada, table, "offer", partner, seat=seat)
        deal(ada, table, "accept", seat, seat=partner)
    race, in_the_way = GAME.start(ada.view(table)["options"], 3), 0
    while in_the_way < 4 or not (blocks := COMPUTER.costly_blocks(race)):
        hint = "{},{}".format(*best_line(race, race.to_move)[race.round > 0])
        assert breaches(ada, table, hint) == []
        in_the_way += len(GAME.hindered(race, hint))
        ada.move(table, hint)
        race = GAME.apply(race, hint).state
    assert endings(deals(ada, table)) == [None] * 3
    action, seats = blocks.popitem()
    assert breaches(ada, table, action) == [{"partner": seat, "breaks": False} for seat in seats]
    ada.move(table, action)
    assert any(pact["warned"] for pact in ada.ok("GET", f"tables/{table['id']}/record")["deals"]["pacts"])
