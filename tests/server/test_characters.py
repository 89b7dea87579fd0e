import json

import pytest

from tests.support.server import eventually

# Blue's rook can take a pawn of Green's, and nobody else can take anything.
ROOK_AT_GREEN = (
    "players=4 rules=elimination turn=blue quiet=- blue=KS1.000,RS3.333,PS1.111 red=KS2.000,RS2.010,PS2.111 "
    "green=KS3.000,RS3.010,PS3.133 yellow=KS4.000,RS4.010,PS4.111"
)
CAPTURE = "S3.333-S3.133"


def open_table(player, *characters, game="star", **options):
    seats = [{"kind": "local"}, *({"kind": "bot", "character": name} for name in characters)]
    return player.ok("POST", "tables", {"game": game, "seats": seats, "options": options})


def say(player, table, text):
    """The message as it is stored, and the replies."""
    messages = player.ok("POST", f"tables/{table['id']}/chat", {"text": text})
    index = max(index for index, message in enumerate(messages) if message["mine"])
    return messages[index], messages[index + 1 :]


def ties(player, table):
    return {shown["seat"]: shown["ties"] for shown in player.ok("GET", f"tables/{table['id']}/characters")}


def memory(player):
    return {known["character"]: known for known in player.ok("GET", "players/me/memory")}


def betray_grumbo(player):
    table = open_table(player, "flammo", "grumbo", "kraki", position=ROOK_AT_GREEN)
    say(player, table, "Grumbo, truce?")
    player.move(table, CAPTURE)
    eventually(lambda: memory(player))
    return table


def test_a_proposal_is_understood_answered_in_its_language_and_becomes_a_pact(shared_server):
    ada = shared_server.player()
    table = open_table(ada, "flammo", "grumbo", "kraki")
    mine, (reply, *_) = say(ada, table, "Grumbo, lass uns gemeinsam Rot angreifen!")
    assert mine["understood"] == {"intent": "attack", "target": "red"}
    assert (reply["character"], reply["seat"], reply["mood"]) == ("grumbo", 2, "sly")
    assert reply["text"] == reply["texts"]["de"] != reply["texts"]["en"]
    assert "Flammo" in reply["text"]
    assert "understood" not in reply
    assert ties(ada, table)[2] == [{"kind": "attack", "partner": 0, "target": 1}]
    assert ada.view(table)["seq"] == 0


def test_a_colour_means_the_seat_that_wears_it_now(shared_server):
    ada = shared_server.player()
    table = open_table(ada, "flammo", "grumbo")
    ada.ok("PATCH", f"tables/{table['id']}/seats/0", {"colour": "red"})
    assert say(ada, table, "Grumbo, attack Flammo")[0]["understood"] == {"intent": "attack", "target": "blue"}


def test_nothing_is_understood_where_no_character_reads_along(shared_server):
    ada = shared_server.player()
    mine, replies = say(ada, ada.open("star", "local", "local"), "Let's attack Green")
    assert "understood" not in mine
    assert replies == []


def test_a_spectator_cannot_make_pacts(shared_server):
    ada, guest = shared_server.player(), shared_server.player("Guest")
    table = ada.open("star", "local", "easy", "easy", watchable=True)
    assert "understood" not in say(guest, table, "Everyone, attack Blue!")[0]


def test_computers_without_a_character_get_different_ones(shared_server):
    seats = shared_server.player().open("star", "local", *["easy"] * 7)["seats"]
    assert len({seat["character"] for seat in seats[1:]} - {None}) == 7
    assert all(seat["name"] == seat["character"].title() for seat in seats[1:])


def test_moods_and_pacts_arrive_on_the_live_socket(shared_server):
    ada = shared_server.player()
    table = open_table(ada, "flammo", "grumbo")
    with ada.socket(f"tables/{table['id']}/live") as socket:
        say(ada, table, "Grumbo, Waffenstillstand?")
        shown = (event["characters"] for event in map(json.loads, socket) if event["type"] == "characters")
        grumbo = next(characters[1] for characters in shown if characters[1]["ties"])
    assert grumbo == {"seat": 2, "mood": "glad", "ties": [{"kind": "truce", "partner": 0, "target": None}]}


def test_a_broken_word_is_held_against_a_player_in_the_next_game_until_they_erase_it(shared_server):
    ada = shared_server.player()
    betray_grumbo(ada)
    assert (memory(ada)["grumbo"]["broken"], memory(ada)["grumbo"]["opinion"]) == (1, "traitor")
    assert ada.ok("GET", "players/me/export")["memory"]["grumbo"]["broken"] == 1

    table = open_table(ada, "sonno", "grumbo")
    say(ada, table, "Grumbo, truce?")
    chat = ada.ok("GET", f"tables/{table['id']}/chat")
    assert any("your word" in message["text"] and "Ada" in message["text"] for message in chat[:2])
    assert ties(ada, table)[2] == []

    ada.ok("DELETE", "players/me/memory/grumbo")
    assert set(memory(ada)) == {"flammo", "kraki"}
    say(ada, table, "Grumbo, truce?")
    assert ties(ada, table)[2] != []
    ada.ok("DELETE", "players/me/memory")
    assert memory(ada) == {}


def test_a_game_is_remembered_once_the_player_is_out_of_it(shared_server):
    ada = shared_server.player()
    table = open_table(ada, "kraki")
    ada.move(table, "resign")
    assert eventually(lambda: memory(ada))["kraki"]["games"] == 1


def test_a_deleted_player_leaves_no_name_in_the_characters_lines(shared_server):
    ada, ben = shared_server.player("Adalind"), shared_server.player("Ben")
    seats = [{"kind": "local"}, {"kind": "invite"}, {"kind": "bot", "character": "kraki"}]
    table = ada.ok("POST", "tables", {"game": "star", "seats": seats})
    ben.join(table)
    assert "Adalind" in say(ada, table, "Kraki, do you remember me?")[1][0]["text"]
    ada.ok("DELETE", "players/me")
    assert "Adalind" not in ben.call("GET", f"tables/{table['id']}/chat").text


@pytest.mark.slow("restarts a server")
def test_pacts_outlast_a_crash_and_nobody_greets_twice(server):
    ada = server.player()
    table = open_table(ada, "flammo", "grumbo")
    say(ada, table, "Grumbo, let's attack Red")
    chat = ada.ok("GET", f"tables/{table['id']}/chat")
    server.restart()
    assert ties(ada, table)[2] == [{"kind": "attack", "partner": 0, "target": 1}]
    mine, _ = say(ada, table, "Grumbo, the deal is off")
    assert mine["number"] == len(chat) + 1
    assert ties(ada, table)[2] == []


@pytest.mark.slow("computers drive a whole race")
def test_characters_drive_a_race_to_its_end_and_have_their_say(shared_server):
    ada = shared_server.player()
    seats = [{"kind": "bot", "level": "strong", "character": name} for name in ("zappo", "blubbo", "grumbo")]
    table = ada.ok("POST", "tables", {"game": "race", "seats": seats, "options": {"track": "sprint"}})
    result = eventually(lambda: ada.view(table)["result"])
    last_seq = ada.view(table)["seq"]
    last_words = eventually(lambda: [m for m in ada.ok("GET", f"tables/{table['id']}/chat") if m["seq"] == last_seq])
    assert any(message["seat"] in result["winners"] and message["mood"] == "glad" for message in last_words)
