"""Sockets that come late, are cut, or talk nonsense."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.site import heard, seated


def test_no_move_falls_between_a_snapshot_and_its_subscription(site):
    ada = site.player()
    table = ada.open("star", "local", "local")

    def follow():
        seen = ada.view(table)["seq"]
        numbers = list(range(1, seen + 1))
        while seen < 12:
            with ada.socket(f"tables/{table['id']}/live?after={seen}") as socket:
                message = heard(socket, "table", lambda message: message["entries"])
            numbers += [entry["seq"] for entry in message["entries"]]
            seen = message["seq"]
        return numbers

    with ThreadPoolExecutor(2) as threads:
        followers = [threads.submit(follow) for _ in range(2)]
        for _ in range(12):
            ada.move(table)
    assert [follower.result() for follower in followers] == [list(range(1, 13))] * 2


def test_a_move_counts_once_though_its_socket_is_cut_before_the_answer(site):
    ada = site.player()
    view = ada.open("star", "local", "local")
    for seq in range(4):
        with ada.socket(f"tables/{view['id']}/live") as socket:
            if seq % 2:
                heard(socket, "presence")
            socket.send(json.dumps({"type": "action", "seq": seq, "action": view["legal"][0], "key": f"k{seq}"}))
            socket.socket.shutdown(2)
        view = ada.act(view, key=f"k{seq}").json()
        assert view["seq"] == seq + 1


def test_a_browser_sends_its_token_as_a_subprotocol(small_site):
    ada, _, table = seated(small_site)
    offered = ["zugwerk", f"token.{ada.token}"]
    with small_site.player(None).socket(f"tables/{table['id']}/live", subprotocols=offered) as socket:
        assert (socket.subprotocol, heard(socket, "table")["view"]["host"]) == ("zugwerk", True)


@pytest.mark.parametrize(
    ("message", "code"),
    [("[", 4422), ("[]", 4422), (b"\x00", 4422), ("[" * 60_000, 4422), ("x" * 70_000, 1009)],
    ids=["cut", "list", "binary", "deep", "long"],
)
def test_a_message_that_is_no_json_object_or_too_long_closes_the_socket(small_site, message, code):
    with small_site.player().socket("lobby/live") as socket:
        socket.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            heard(socket, "nothing")
    assert closed.value.rcvd.code == code
