"""A challenge is a table with a seat that is reserved for the other player, whoever opens it."""

import pytest

from tests.support import refused
from tests.support.site import challenge, problem
from zugwerk.errors import InputError
from zugwerk.host.tables.challenges import MOST_RECEIVED

SETTINGS = {"limit_challenges": 2}


def decline(player, table):
    player.ok("PUT", f"tables/{table['id']}/seats/1", {"kind": "invite"})


def test_a_challenge_is_for_its_opponent_alone_and_its_rematch_is_no_challenge(small_site):
    ada, bob, eve = map(small_site.player, ("Ada", "Bob", "Eve"))
    table = challenge(small_site, ada, bob)
    (listed,) = bob.ok("GET", "tables")
    assert (listed["challenge"], [seat["awaits_me"] for seat in listed["seats"]]) == (True, [False, True])
    assert problem(ada.act(ada.view(table), "S1.300-S8.200")) == (409, "not-started")
    assert problem(eve.call("POST", f"tables/{table['id']}/join", {})) == (404, "no-table")
    assert bob.ok("POST", f"tables/{table['id']}/join", {})["status"] == "playing"
    assert problem(ada.call("DELETE", f"tables/{table['id']}")) == (409, "shared-table")
    bob.move(table, "resign")
    assert ada.ok("POST", f"tables/{table['id']}/rematch", {})["challenge"] is False


def test_the_challenger_learns_who_has_declined_until_that_player_deletes_their_data(small_site):
    ada, bob = small_site.player(), small_site.player("Bartholomew")
    table = challenge(small_site, ada, bob)
    decline(bob, table)
    seat = ada.view(table)["seats"][1]
    assert (seat["name"], seat["declined"], seat["reserved"], bob.ok("GET", "tables")) == (
        "Bartholomew",
        True,
        False,
        [],
    )
    bob.ok("DELETE", "players/me")
    assert not ada.view(table)["seats"][1]["declined"]
    assert "Bartholomew" not in small_site.everything_stored()


def test_one_has_a_few_challenges_open_and_one_to_each_player(small_site):
    ada, bob, cleo, dan = map(small_site.player, ("Ada", "Bob", "Cleo", "Dan"))
    first, _ = challenge(small_site, ada, bob), challenge(small_site, ada, cleo)
    for opponent, code in ((ada, "own-challenge"), (bob, "challenge-open"), (dan, "many-challenges")):
        with refused(code):
            challenge(small_site, ada, opponent)
    decline(bob, first)
    assert ada.view(challenge(small_site, ada, dan))["challenge"]


def test_nobody_is_pestered_by_one_or_buried_by_many(small_site):
    ada, bob = small_site.player(), small_site.player("Bob")
    for _ in range(10):
        decline(bob, challenge(small_site, ada, bob))
    with refused("too-fast"):
        challenge(small_site, ada, bob)
    for _ in range(MOST_RECEIVED):
        challenge(small_site, small_site.player(), bob)
    with pytest.raises(InputError, match="Bob has too many challenges"):
        challenge(small_site, small_site.player(), bob)
