import json

import pytest
from sqlalchemy import update
from websockets.exceptions import ConnectionClosed

from tests.support.phone import Phone
from tests.support.site import heard, problem, seated
from zugwerk.store.schema import tokens


def test_tokens_and_codes_are_long_and_never_stored(site):
    ada, bob, table = seated(site)
    transfer = ada.ok("POST", "players/me/transfer")["code"]
    stored = site.everything_stored()
    assert len(ada.token) >= 43
    assert not any(secret in stored for secret in (ada.token, bob.token, transfer, table["invites"][0]))


def test_an_identity_is_carried_to_another_device_by_a_code_that_works_once(site):
    ada, _, table = seated(site)
    code = {"code": ada.ok("POST", "players/me/transfer")["code"]}
    phone = site.player(None)
    assert phone.call("GET", "players/me", headers={"Authorization": f"Bearer {code['code']}"}).status_code == 401
    phone.http.headers["Authorization"] = f"Bearer {phone.ok('POST', 'players/transfer', code)['token']}"
    assert phone.move(table)["seq"] == ada.view(table)["seq"] == 1
    assert problem(site.player(None).call("POST", "players/transfer", code)) == (403, "transfer-expired")


def test_a_transfer_code_expires(site):
    code = site.player().ok("POST", "players/me/transfer")["code"]
    site.execute(update(tokens).values(expires_at=tokens.c.expires_at - 601))
    assert site.player(None).call("POST", "players/transfer", {"code": code}).status_code == 403


def test_a_new_name_shows_in_open_games(site):
    ada, bob, table = seated(site)
    bob.ok("PATCH", "players/me", {"name": " Rob\n"})
    assert [seat["name"] for seat in ada.view(table)["seats"]] == ["Ada", "Rob"]


@pytest.mark.parametrize("name", ["\u200b", "\u2060 \ufeff", "\u3164", "\u2800\u2800", "\ufe0f", "\u00a0\u00ad"])
def test_a_name_that_shows_as_nothing_is_refused(site, name):
    assert problem(site.player().call("PATCH", "players/me", {"name": name})) == (422, "bad-field")


def test_the_export_holds_ones_games_as_save_files_and_ones_own_messages(site):
    ada, bob, table = seated(site)
    ada.move(table)
    for player, text in ((ada, "Mine"), (bob, "His")):
        player.ok("POST", f"tables/{table['id']}/chat", {"text": text})
    export = ada.ok("GET", "players/me/export")
    assert export["games"] == {table["id"]: ada.ok("GET", f"tables/{table['id']}/record")}
    assert [message["text"] for message in export["messages"]] == ["Mine"]


def test_an_export_leaves_out_a_game_that_is_deleted_while_it_is_written(site):
    ada = site.player()
    kept, deleted = (ada.open("star", "local", "local") for _ in range(2))
    parts = site.run(site.node.accounts.export(site.run(site.node.players.by_token(ada.token))))
    ada.ok("DELETE", f"tables/{deleted['id']}")

    async def written():
        return b"".join([part async for part in parts])

    assert list(json.loads(site.run(written()))["games"]) == [kept["id"]]


def test_deleting_ones_data_leaves_no_trace_and_the_others_their_game(site):
    gone, bob = site.player("Ephemera"), site.player("Bob")
    shared, alone = gone.open("star", "local", "invite"), gone.open("star", "local", "local")
    bob.join(shared)
    gone.move(shared)
    gone.ok("POST", f"tables/{shared['id']}/chat", {"text": "Forget this"})
    gone.ok("DELETE", "players/me")
    assert problem(gone.call("GET", "players/me")) == (401, "unknown-player")
    view = bob.view(shared)
    assert (view["seq"], view["result"]["winners"], view["host"]) == (2, [1], True)
    stored = site.everything_stored()
    assert not any(trace in stored for trace in ("Ephemera", "Forget this", alone["id"]))


def test_deleting_ones_data_clears_reserved_and_former_seats_and_the_keys_of_ones_moves(site):
    ada, gone = site.player("Ada"), site.player("Fugitiva")
    gone_id = site.run(site.node.players.by_token(gone.token)).id
    played, cleared = ada.open("star", "invite", "local"), ada.open("star", "local", "invite", "invite")
    gone.join(cleared)
    ada.ok("PUT", f"tables/{cleared['id']}/seats/1", {"kind": "invite"})
    assert gone.act(gone.join(played), key="once").status_code == 200
    ada.move(played, "resign")
    again = ada.ok("POST", f"tables/{played['id']}/rematch", {})
    with gone.socket(f"tables/{played['id']}/live") as socket:
        heard(socket, "presence")
        gone.ok("DELETE", "players/me")
        stored = site.everything_stored()
    assert ("Fugitiva" in stored, gone_id in stored) == (False, False)
    assert site.player("Cy").join(ada.view(again))["status"] == "playing"


def test_deleting_ones_data_sends_the_followers_of_ones_rides_away(site):
    phone = Phone(site.player())
    phone.begin(2)
    with phone.follow() as socket:
        heard(socket, "ride")
        phone.player.ok("DELETE", "players/me")
        with pytest.raises(ConnectionClosed, match="4404"):
            heard(socket, "ride")
