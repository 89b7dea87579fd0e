"""One-tap games, the people in the lobby, and challenges to them."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import delete

from tests.support.server import eventually
from tests.support.site import Site, heard, problem
from zugwerk.games.registry import rules_of
from zugwerk.host.tables.formats import formats
from zugwerk.store.schema import tables

PEOPLE = "lobby/people/live"


@pytest.fixture
def site(small_site):
    """With nothing left of the last test in its lobby."""
    small_site.execute(delete(tables))
    eventually(lambda: not small_site.run(small_site.node.lobby.people()))
    return small_site


def play(player, name="star-quick"):
    return player.ok("POST", "lobby/play", {"format": name})


def challenge(player, handle, name="star-quick"):
    return player.call("POST", "lobby/challenges", {"handle": handle, "format": name})


def names(message):
    return [person["name"] for person in message["people"]]


def test_every_set_up_of_every_format_is_a_game_for_two():
    assert {it.game for it in formats().values()} == {"star", "race"}
    for it in formats().values():
        rules = rules_of(it.game)
        assert all(rules.legal(rules.start(options, 2)) for options in rules.formats[it.pace].set_ups)


def test_a_tap_opens_an_offer_or_joins_the_one_that_waits_in_its_format(site):
    ada, bob = site.player("Ada"), site.player("Bob")
    offer = play(ada)
    assert (offer["status"], offer["clock"]["seconds"], offer["options"]["rounds"]) == ("waiting", 300, 20)
    assert play(ada)["id"] == offer["id"] != play(bob, "star-days")["id"]
    assert [it["format"] for it in bob.ok("GET", "lobby")] == ["star-days", "star-quick"]
    joined = play(bob)
    assert (joined["id"], joined["status"]) == (offer["id"], "playing")
    assert play(bob)["status"] == "waiting"
    assert problem(bob.call("POST", "lobby/play", {"format": "star"})) == (422, "unknown-format")


def test_an_offer_whose_seats_were_changed_is_no_longer_of_its_format(site):
    ada = site.player()
    offer = play(ada)
    own = [seat["mine"] for seat in offer["seats"]].index(True)
    assert ada.ok("PUT", f"tables/{offer['id']}/seats/{own}", {"kind": "invite"})["format"] is None
    assert play(site.player("Bob"))["id"] != offer["id"]


@pytest.mark.slow("starts two nodes")
def test_all_who_tap_at_once_on_two_nodes_end_in_pairs(database_url, tmp_path):
    with Site(tmp_path, database_url=database_url) as one, Site(tmp_path, database_url=database_url) as other:
        eventually(lambda: one.node.database.shared and other.node.database.shared)
        for count in (2, 2, 2, 12):
            players = [(one, other)[number % 2].player() for number in range(count)]
            with ThreadPoolExecutor(count) as threads:
                seated = Counter(table["id"] for table in threads.map(play, players))
            assert list(seated.values()) == [2] * (count // 2)


def test_nobody_is_paired_with_a_player_who_has_gone_unless_it_is_by_correspondence(site):
    gone, there, newcomer = map(site.player, ("Gone", "There", "New"))
    deserted, by_post, kept = play(gone), play(gone, "star-days"), play(there, "star-long")
    with there.socket(f"{PEOPLE}?seen=false") as socket:
        heard(socket, "mine")
        site.let_pass(60)
        assert play(newcomer)["id"] != deserted["id"]
        assert [play(newcomer, name)["id"] for name in ("star-days", "star-long")] == [by_post["id"], kept["id"]]
    assert gone.call("GET", f"tables/{deserted['id']}").status_code == 404


def test_what_waits_for_a_live_game_is_withdrawn_a_while_after_its_host_has_gone(site):
    ada, bob = site.player("Ada"), site.player("Bob")
    with bob.socket(PEOPLE) as socket:
        challenge(ada, heard(socket, "mine")["handle"])
        _, by_post, kept = play(ada), play(ada, "star-days"), play(bob, "star-long")
        site.run(site.node.lobby.sweep())
        assert len(ada.ok("GET", "tables")) == 3
        for _ in range(3):
            site.run(site.node.lobby.sweep())
        assert [table["id"] for table in ada.ok("GET", "tables")] == [by_post["id"]]
        heard(socket, "mine", lambda mine: [table["id"] for table in mine["tables"]] == [kept["id"]])


def test_only_those_who_have_the_lobby_open_and_want_it_are_seen_and_only_by_name_and_handle(site):
    ada, shy, watcher = map(site.player, ("Ada", "Shy", "Watcher"))
    with site.player(None).socket(PEOPLE) as visitor, shy.socket(f"{PEOPLE}?seen=false") as unseen:
        hidden = heard(unseen, "mine")["handle"]
        with watcher.socket("lobby/live"), ada.socket(PEOPLE) as tab, ada.socket(PEOPLE):
            handle = heard(tab, "mine")["handle"]
            everyone = {"people": [{"handle": handle, "name": "Ada", "bot": None}], "more": 0}
            assert heard(visitor, "people", names) == {"type": "people", **everyone}
            assert shy.ok("GET", "lobby/people") == everyone
            assert handle not in site.everything_stored()
            assert problem(challenge(ada, hidden)) == (404, "left-lobby")
            assert problem(challenge(ada, handle)) == (422, "own-challenge")
        heard(visitor, "people", lambda message: not names(message))
        assert problem(challenge(shy, handle)) == (404, "left-lobby")


def test_a_challenge_reaches_its_opponent_at_once_and_the_same_in_return_accepts_it(site):
    ada, bob = site.player("Ada"), site.player("Bob")
    with ada.socket(PEOPLE) as hers, bob.socket(PEOPLE) as his:
        her_handle, his_handle = (heard(socket, "mine")["handle"] for socket in (hers, his))
        table = challenge(ada, his_handle).json()
        (told,) = heard(his, "mine", lambda mine: mine["tables"])["tables"]
        assert (told["id"], told["challenge"], told["format"]) == (table["id"], True, "star-quick")
        assert bob.ok("GET", "lobby") == []
        assert problem(challenge(ada, his_handle, "star-long")) == (409, "challenge-open")
        assert challenge(bob, her_handle).json()["id"] == table["id"]
        heard(hers, "mine", lambda mine: [it["status"] for it in mine["tables"]] == ["playing"])
        path, his_seat = f"tables/{table['id']}", [seat["reserved"] for seat in table["seats"]].index(True)
        assert problem(ada.call("PUT", f"{path}/pause", {"paused": True})) == (403, "public-pause")
        assert problem(ada.call("POST", f"{path}/seats/{his_seat}/invite")) == (403, "public-reissue")
        ada.move(table, "resign")
        heard(his, "mine", lambda mine: not mine["tables"])


def test_a_bot_is_marked_wherever_it_sits_and_is_challenged_only_in_its_game(site):
    ada, bot = site.player("Ada"), site.bot("Randy", "star")
    assert [player.ok("GET", "players/me")["bot"] for player in (ada, bot)] == [None, "star"]
    assert problem(ada.call("POST", "players", {"name": "Chessy", "bot": "chess"})) == (422, "unknown-game")
    with bot.socket(PEOPLE) as socket:
        handle = heard(socket, "mine")["handle"]
        assert problem(challenge(ada, handle, "race-quick")) == (422, "bot-game")
        challenged = challenge(ada, handle).json()
    invited = ada.open("star", "local", "invite")
    joined = bot.join(invited)
    bot.move(invited, "resign")
    for view in (challenged, joined, ada.ok("POST", f"tables/{invited['id']}/rematch", {}), play(bot)):
        assert [seat["name"] for seat in view["seats"] if seat["program"]] == ["Randy"]
