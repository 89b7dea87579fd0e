import json
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.endpoint import Endpoint
from tests.support.site import Site, problem
from tests.support.table_page import seated
from tests.support.waiting import SERVER_TIMEOUT


def hear(socket):
    while (message := json.loads(socket.recv(SERVER_TIMEOUT)))["type"] == "ping":
        pass
    return message


@contextmanager
def talking(player, table):
    with player.socket(f"tables/{table['id']}/talk") as socket:
        socket.welcome = hear(socket)
        yield socket


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        hear(socket)
    return closed.value.rcvd.code


def test_a_signal_reaches_its_peer_alone_and_a_spectator_is_told_only_where_players_point(shared_server):
    table, players = seated(shared_server, "Ada", "Bo", "Cy", watchable=True)
    with (
        talking(players[0], table) as ada,
        talking(players[1], table) as bo,
        talking(players[2], table) as cy,
        talking(shared_server.player(None), table) as spectator,
    ):
        assert spectator.welcome["configuration"] is None
        ada.send(json.dumps({"type": "signal", "to": bo.welcome["peer"], "data": {"sdp": "v=0"}}))
        ada.send(json.dumps({"type": "subtitle", "text": "Hello", "language": "en"}))
        ada.send(json.dumps({"type": "point", "place": "3,4"}))

        assert [hear(bo)["type"] for _ in range(3)] == ["signal", "subtitle", "point"]
        assert [hear(cy)["type"] for _ in range(2)] == ["subtitle", "point"]
        assert hear(spectator) == {"type": "point", "place": "3,4", "peer": ada.welcome["peer"], "seats": [0]}
        spectator.send(json.dumps({"type": "point", "place": "1,1"}))
        assert closing_code(spectator) == 4403


@pytest.mark.parametrize(
    "message",
    [{}, {"type": "gone"}, {"type": "point", "place": "1,1", "seats": [1]}, {"type": "point", "place": "x" * 41}],
)
def test_a_malformed_or_forged_message_closes_the_socket(shared_server, message):
    table, (ada, _) = seated(shared_server, "Ada", "Bo")
    with talking(ada, table) as socket:
        socket.send(json.dumps(message))
        assert closing_code(socket) == 4422


def test_whoever_loses_their_seat_leaves_the_call(shared_server):
    table, (ada, bo) = seated(shared_server, "Ada", "Bo")
    with talking(ada, table) as stays, talking(bo, table) as goes:
        shared_server.player("Cy").join(ada.ok("POST", f"tables/{table['id']}/seats/1/invite"))
        assert closing_code(goes) == 4404
        assert hear(stays)["type"] == "gone"


def test_without_models_the_server_says_what_is_missing(shared_server):
    table, (ada, _) = seated(shared_server, "Ada", "Bo")
    speech = f"tables/{table['id']}/speech?language=de"
    assert ada.ok("GET", "speech") == {"recognition": False, "translation": []}
    assert "zugwerk speech install" in ada.call("POST", speech, content=bytes(3200)).json()["detail"]
    assert ada.call("POST", "translation", {"text": "Hallo", "target": "en"}).json()["code"] == "no-speech"
    assert [ada.call("POST", speech, content=bytes(size)).status_code for size in (0, 3, 990_000)] == [422] * 3
    assert shared_server.player("Eve").call("POST", speech, content=bytes(3200)).status_code == 404


def test_a_language_model_that_fails_to_translate_is_not_the_askers_fault(tmp_path):
    with Endpoint() as model, Site(tmp_path, model_url=model.url, model_name="small") as site:
        response = site.player().call("POST", "translation", {"text": "Hallo", "target": "en"})
    assert problem(response) == (503, "no-translation")
