"""Two nodes on one database, with the players of a table on different ones."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.cluster import Worker
from tests.support.osm import ORIGIN, Sketch
from tests.support.phone import ENTRIES, RECORD, Phone
from tests.support.push import PushService
from tests.support.server import eventually
from tests.support.site import Site, heard, problem, seated
from zugwerk.games.gravel import read_pack
from zugwerk.host.cluster.topics import Topic
from zugwerk.store import tables

HOUR = 3600
# Blue's rook can take a pawn of Green's.
ROOK_AT_GREEN = (
    "players=4 rules=elimination turn=blue quiet=- blue=KS1.000,RS3.333,PS1.111 red=KS2.000,RS2.010,PS2.111 "
    "green=KS3.000,RS3.010,PS3.133 yellow=KS4.000,RS4.010,PS4.111"
)


@pytest.fixture
def settings(postgres, valkey):
    return {"database_url": postgres.new_database(), "redis_url": valkey.url}


@pytest.fixture
def nodes(settings, tmp_path):
    with Site(tmp_path, **settings) as one, Site(tmp_path, **settings) as other:
        yield one, other


@pytest.fixture
def worker(settings, nodes, tmp_path):
    """It shares the nodes' data folder. Ask for it, and their jobs leave them."""
    with Worker(tmp_path, **settings) as worker:
        yield worker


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
            nodes[0].node.hub.relay(Topic("talk", "table"), text)

    def relayed_until(last):
        texts = []
        while last not in texts:
            texts.append(nodes[1].run(queue.get()))
        return [text for text in texts if text != "probe"]

    with nodes[1].node.hub.relayed(Topic("talk", "table")) as queue:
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
        assert not survivors[0].run(survivors[0].node.database.read(tables.has_notifications_due, float("inf")))
        entries = ada.at(survivors[1]).ok("GET", f"tables/{table['id']}/entries")
    assert ([entry["kind"] for entry in entries], len(device.received)) == (["lapse"], 1)


@pytest.mark.slow("starts two servers")
def test_two_servers_on_one_sqlite_file_notice_each_other(tmp_path):
    with Site(tmp_path) as one, Site(tmp_path) as other:
        eventually(lambda: one.node.database.shared and other.node.database.shared)
        ada, bob, table = seated(one)
        follow_the_other_node(ada, bob.at(other), table)


def test_a_pact_made_on_one_node_is_broken_on_the_other_remembered_once_and_reviewed_by_a_worker(nodes, worker):
    ada = nodes[0].player()
    there = ada.at(nodes[1])
    seats = [{"kind": "local"}]
    seats += [{"kind": "bot", "level": "easy", "character": name} for name in ("flammo", "grumbo", "kraki")]
    table = ada.ok("POST", "tables", {"game": "star", "seats": seats, "options": {"position": ROOK_AT_GREEN}})
    path = f"tables/{table['id']}"
    with there.socket(f"{path}/live") as socket:
        heard(socket, "presence")
        ada.ok("POST", f"{path}/chat", {"text": "Grumbo, truce?"})
        heard(socket, "characters", lambda shown: shown["characters"][1]["ties"])
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(lambda tab: tab.ok("POST", f"{path}/chat", {"text": "Flammo, how are you?"}), [ada, there]))
    chat = there.ok("GET", f"{path}/chat")
    assert [message["number"] for message in chat] == list(range(1, len(chat) + 1))
    assert sum(message["mine"] for message in chat) == 3

    there.move(table, "S3.333-S3.133")
    eventually(lambda: ada.view(table)["seq"] >= 4)
    moves_made = eventually(lambda: worker.jobs_done)
    ada.move(table, "resign")

    def memory_of_grumbo():
        return next((it for it in there.ok("GET", "players/me/memory") if it["character"] == "grumbo"), {})

    eventually(lambda: memory_of_grumbo().get("games"))
    assert (memory_of_grumbo()["games"], memory_of_grumbo()["broken"]) == (1, 1)

    ada, bob, table = seated(nodes[0])
    ada.move(table)
    bob.move(table, "resign")
    review, bob = f"tables/{table['id']}/review", bob.at(nodes[1])
    assert [player.call("POST", review).status_code for player in (ada, bob)] == [202, 202]
    done = eventually(lambda: (view := bob.ok("GET", review))["status"] != "running" and view)
    assert (done["status"], "Bob" in str(done["story"]["report"])) == ("done", True)
    assert worker.jobs_done > moves_made
    there.ok("DELETE", "players/me")


def test_a_ride_that_is_uploaded_to_either_node_is_followed_on_the_other_also_without_valkey(nodes, valkey):
    phone = Phone(nodes[0].player()).begin(1)
    tabs = [phone.player, phone.player.at(nodes[1])]
    with phone.follow() as socket:
        assert heard(socket, "ride")["entries"] == ENTRIES[:1]
        phone.player = tabs[1]
        for count in (2, 3):
            phone.send(count - 1, count, live={"position": [50, count]})
            assert heard(socket, "ride", lambda news: news["entries"])["live"]["position"] == [50, count]
            valkey.kill()
        rest = {"secret": phone.secret, "after": 3, "entries": ENTRIES[3:]}
        with ThreadPoolExecutor(2) as threads:
            counts = list(threads.map(lambda tab: tab.ok("PUT", f"gravel/rides/{phone.id}", rest)["count"], tabs))
        assert (counts, phone.read().json()["record"]) == ([len(ENTRIES)] * 2, RECORD)
        phone.player.ok("DELETE", f"gravel/rides/{phone.id}")
        with pytest.raises(ConnectionClosed, match="4404"):
            heard(socket, "nothing")


def test_a_map_that_a_worker_imports_for_one_node_is_ridden_from_the_other(nodes, worker, tmp_path):
    operator = nodes[0].operator()
    guest = nodes[1].player()
    operator.ok("POST", "gravel/maps?name=club", content=Sketch(tmp_path).grid(5).xml())
    pack = guest.call("POST", "gravel/maps/club/pack", {"settings": {"start": ORIGIN, "moves": 2}})
    assert read_pack(pack.content).name == "club"
    assert problem(operator.call("POST", "gravel/maps", content=b"<gpx></gpx>")) == (422, "gravel-not-a-map")
    eventually(lambda: worker.jobs_done >= 2)
    operator.at(nodes[1]).ok("DELETE", "gravel/maps/club")
    assert operator.ok("GET", "gravel/maps") == []
