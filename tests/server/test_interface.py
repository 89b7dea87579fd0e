"""The routes that outside programs rely on, as docs/api.md promises them."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import ROOT
from tests.support.server import eventually
from tests.support.site import heard, problem, seated
from tests.support.tables import MATE, MATE_IN_ONE
from tests.support.waiting import SERVER_TIMEOUT
from zugwerk.games.game import LEVELS
from zugwerk.games.registry import BOARD_GAMES


def test_a_name_is_enough_for_a_token(site):
    visitor = site.player(None)
    assert visitor.call("GET", "health").status_code == 200
    response = visitor.call("POST", "players", {"name": "Jürgen 🚲"})
    assert response.status_code == 201
    headers = {"Authorization": f"Bearer {response.json()['token']}"}
    assert visitor.ok("GET", "players/me", headers=headers)["name"] == "Jürgen 🚲"


def test_a_new_table_has_the_promised_view_and_a_code_for_each_invited_seat(site):
    seats = [{"kind": "local"}, {"kind": "invite"}, {"kind": "invite"}]
    seats += [{"kind": "bot", "level": level} for level in LEVELS] + [{"kind": "bot", "character": "grumbo"}]
    response = site.player().call("POST", "tables", {"game": "star", "options": {}, "seats": seats})
    view = response.json()
    assert (response.status_code, view["seq"], view["to_move"], view["result"]) == (201, 0, 0, None)
    assert all(re.fullmatch(r"S\d\.\d{3}-S\d\.\d{3}", action) for action in view["legal"])
    assert len(set(view["invites"])) == 2
    guest = site.player("Guest").join(view, 1)
    assert ([seat["mine"] for seat in guest["seats"][:3]], guest["invites"]) == ([False, False, True], [])


@pytest.mark.slow("a computer plays whole games")
@pytest.mark.parametrize("game", BOARD_GAMES)
def test_two_people_and_a_bot_play_to_a_result_and_the_record_has_it_all(shared_server, game):
    ada, bob, table = seated(shared_server, "easy", game=game)
    sent = []
    for _ in range(6):
        view = eventually(lambda: (view := ada.view(table))["to_move"] != 2 and view)
        sent.append(view["legal"][0])
        assert (ada, bob)[view["to_move"]].act(view).json()["seq"] > view["seq"]
    for player in (ada, bob):
        player.act(table, "resign")
    view = eventually(lambda: (view := bob.view(table))["result"] and view)
    assert (view["to_move"], view["legal"], view["result"]["winners"]) == (None, [], [2])
    record = bob.ok("GET", f"tables/{table['id']}/record")
    assert [entry["seq"] for entry in record["entries"]] == list(range(1, view["seq"] + 1))
    assert [entry["action"] for entry in record["entries"] if entry["seat"] != 2 and entry["action"]] == sent


def test_each_refusal_of_an_action_has_its_status_and_changes_nothing(site):
    ada, bob, table = seated(site)
    assert problem(ada.act(table, seq=1)) == (409, "stale")
    assert ada.act(table, "S1.000-S5.000").status_code == 422
    assert ada.act(table, "nonsense").status_code == 422
    assert ada.act(table, seq=None).status_code == 422
    assert problem(bob.act(table)) == (403, "not-your-turn")
    assert problem(bob.act(table, seat=0)) == (403, "not-your-seat")
    assert problem(site.player("Eve").act(table)) == (404, "no-table")
    assert problem(site.player(None).act(table)) == (401, "no-token")
    assert problem(ada.act(table | {"id": "missing"})) == (404, "no-table")
    assert ada.view(table)["version"] == table["version"]


def test_chat_does_not_move_seq_and_resigning_ignores_it(site):
    ada, bob, table = seated(site)
    ada.ok("POST", f"tables/{table['id']}/chat", {"text": "Good luck"})
    assert "Good luck" in [message["text"] for message in bob.ok("GET", f"tables/{table['id']}/chat")]
    assert bob.view(table)["seq"] == 0
    assert bob.act(table, "resign", seq=41).json()["result"]["winners"] == [0]


def test_a_retry_with_the_same_key_is_stored_once_however_late_it_comes(site):
    ada, bob, table = seated(site)
    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(lambda _: ada.act(table, key="one").json()["seq"], range(4))) == {1}
    assert bob.act(bob.view(table), key="one").json()["seq"] == 2
    assert ada.act(table, key="one").json()["seq"] == 2
    assert problem(ada.act(ada.view(table), key="one")) == (409, "key-used")


def test_a_retry_of_the_last_move_of_a_game_or_of_a_resignation_is_safe_too(site):
    ada = site.player()
    table = ada.open("star", "local", "local", options={"position": MATE_IN_ONE})
    assert [ada.act(table, MATE, key="mate").json()["result"]["reason"] for _ in range(2)] == ["mate", "mate"]
    table = ada.open("star", "local", "local", "local")
    assert [ada.act(table, "resign", key="out").json()["seq"] for _ in range(2)] == [1, 1]


def test_the_loser_of_two_simultaneous_moves_gets_an_error_and_the_current_state(site):
    ada, _, table = seated(site)
    with ThreadPoolExecutor(6) as threads:
        responses = list(threads.map(lambda action: ada.act(table, action), table["legal"][:6]))
    winner, *losers = sorted(responses, key=lambda response: response.status_code)
    assert [winner.status_code, *(loser.status_code for loser in losers)] == [200] + [409] * 5
    assert all(loser.json()["view"]["state"] == winner.json()["state"] for loser in losers)


def test_the_socket_gives_numbered_entries_from_a_given_number_on(site):
    ada, bob, table = seated(site)
    for player in (ada, bob, ada):
        player.move(table)
    with bob.socket(f"tables/{table['id']}/live?after=1") as socket:
        assert [entry["seq"] for entry in heard(socket, "table")["entries"]] == [2, 3]
        bob.move(table)
        message = heard(socket, "table")
    assert (message["seq"], [entry["seq"] for entry in message["entries"]], message["view"]["to_move"]) == (4, [4], 0)


def test_actions_can_be_sent_over_the_socket_too(site):
    ada, _, table = seated(site)
    action = {"type": "action", "seq": 0, "action": table["legal"][0]}
    with ada.socket(f"tables/{table['id']}/live") as socket:
        socket.send(json.dumps(action | {"key": "a"}))
        while not (entries := heard(socket, "table")["entries"]):
            pass
        assert [(entry["seq"], entry["action"]) for entry in entries] == [(1, action["action"])]
        socket.send(json.dumps(action | {"key": "b"}))
        refusal = heard(socket, "refused")
    assert (refusal["key"], refusal["status"], refusal["code"]) == ("b", 409, "stale")


def test_openapi_describes_every_refusal_as_json(small_site):
    paths = small_site.player(None).ok("GET", "openapi.json")["paths"]
    routes = [route for methods in paths.values() for route in methods.values()]
    assert {kind for route in routes for kind in route["responses"]["4XX"]["content"]} == {"application/json"}


def test_openapi_describes_every_promised_route(small_site):
    paths = small_site.player(None).ok("GET", "openapi.json")["paths"]
    promised = re.findall(
        r"^\| `(GET|POST|PUT|PATCH|DELETE) (/api/\S+?)`", (ROOT / "docs/api.md").read_text("utf-8"), re.M
    )
    described = {(method.upper(), re.sub(r"\{\w+\}", "_", path)) for path in paths for method in paths[path]}
    assert len(promised) > 30
    assert {(method, re.sub(r"[A-Z]+", "_", path)) for method, path in promised} <= described


def test_the_bot_of_the_docs_joins_a_table_and_plays_it_to_the_end(small_site, tmp_path):
    source = re.search(r"```python\n(# bot\.py.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.S)[1]
    assert len(source.splitlines()) <= 30
    (tmp_path / "bot.py").write_text(source, "utf-8")
    ada = small_site.player()
    table = ada.open("star", "invite", "local")
    command = [sys.executable, tmp_path / "bot.py", small_site.url, table["id"], table["invites"][0]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
        try:
            for seq in (1, 3, 5):
                eventually(lambda seq=seq: bot.poll() is not None or ada.view(table)["seq"] == seq)
                ada.move(table, "resign" if seq == 5 else None)
            assert "won" in bot.communicate(timeout=SERVER_TIMEOUT)[0]
        finally:
            bot.kill()
