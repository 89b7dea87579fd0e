"""Two nodes on one database, with the players of a table on different ones."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.support.push import PushService
from tests.support.server import eventually
from tests.support.site import Site, heard, seated
from zugwerk.store import tables

HOUR = 3600


@pytest.fixture
def settings(postgres, valkey):
    return {"database_url": postgres.new_database(), "redis_url": valkey.url}


@pytest.fixture
def nodes(settings, tmp_path):
    with Site(tmp_path, **settings) as one, Site(tmp_path, **settings) as other:
        yield one, other


def follow_the_other_node(ada, bob, table):
    """Bob, on his node, learns of Ada's coming, her move and her words on hers."""
    live = f"tables/{table['id']}/live"
    with bob.socket(live) as socket:
        heard(socket, "presence")
        with ada.socket(live):
            heard(socket, "presence", lambda there: there["seats"] == [0, 1])
        seq = ada.move(table)["seq"]
        assert heard(socket, "table")["seq"] == seq
        ada.ok("POST", f"tables/{table['id']}/chat", {"text": f"That was {seq}"})
        heard(socket, "chat", lambda chat: f"That was {seq}" in str(chat))
    assert bob.move(table)["seq"] == ada.view(table)["seq"] == seq + 1


def test_updates_cross_nodes_and_losing_valkey_loses_none(nodes, valkey):
    ada, bob, table = seated(nodes[0])
    follow_the_other_node(ada, bob.at(nodes[1]), table)
    valkey.kill()
    follow_the_other_node(ada, bob.at(nodes[1]), table)


def test_relayed_text_crosses_nodes_once_and_again_when_valkey_is_back(nodes, valkey):
    async def relay(*texts):
        for text in texts:
            nodes[0].host.hub.relay("topic", text)

    def relayed_until(last):
        texts = []
        while last not in texts:
            texts.append(nodes[1].run(queue.get()))
        return [text for text in texts if text != "probe"]

    with nodes[1].host.hub.tune("topic") as queue:
        for _ in range(2):
            eventually(lambda: nodes[0].run(relay("probe")) or not queue.empty())
            nodes[0].run(relay("a", "b", "c"))
            assert relayed_until("c") == ["a", "b", "c"]
            valkey.kill()
            valkey.start()


def test_the_database_decides_between_moves_on_two_nodes_and_a_retry_may_go_to_either(nodes):
    ada = nodes[0].player()
    tabs = [ada, ada.at(nodes[1])]
    view = ada.open("star", "local", "local")
    with ThreadPoolExecutor(2) as threads:
        for seq in range(1, 9):
            attempts = [(tab, view, view["legal"][n], f"{seq}/{n}") for n, tab in enumerate(tabs)]
            answers = list(threads.map(lambda it: it[0].act(it[1], it[2], key=it[3]).status_code, attempts))
            assert sorted(answers) == [200, 409]
            _, _, action, key = attempts[answers.index(200)]
            view = tabs[answers.index(409)].act(view, action, key=key).json()
            assert view["seq"] == seq


def test_a_player_who_is_deleted_on_one_node_is_unknown_on_the_other_at_once(nodes):
    ada = nodes[0].player()
    assert ada.at(nodes[1]).call("GET", "players/me").status_code == 200
    ada.ok("DELETE", "players/me")
    assert ada.at(nodes[1]).call("GET", "players/me").status_code == 401


def test_a_clock_and_its_notice_fire_once_though_the_node_that_set_them_is_gone(settings, tmp_path):
    with PushService() as service, ExitStack() as stack:
        settings["push_private_hosts"] = [service.address]
        survivors = [stack.enter_context(Site(tmp_path, **settings)) for _ in range(2)]
        with Site(tmp_path, **settings) as gone:
            ada, bob, table = seated(gone, clock={"kind": "move", "seconds": HOUR})
            device = service.subscribe(bob)
        survivors[0].let_pass(HOUR + 60)
        eventually(lambda: device.received)
        assert not survivors[0].run(survivors[0].host.database.read(tables.has_notices, float("inf")))
        entries = ada.at(survivors[1]).ok("GET", f"tables/{table['id']}/entries")
    assert ([entry["kind"] for entry in entries], len(device.received)) == (["lapse"], 1)


def test_two_servers_on_one_sqlite_file_notice_each_other(tmp_path):
    with Site(tmp_path) as one, Site(tmp_path) as other:
        eventually(lambda: one.host.database.shared and other.host.database.shared)
        ada, bob, table = seated(one)
        follow_the_other_node(ada, bob.at(other), table)
