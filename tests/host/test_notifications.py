import asyncio
import json

import pytest

from tests.support import refused
from tests.support.push import Device, PushService
from tests.support.server import eventually
from tests.support.site import Site, challenge, heard, problem, seated
from zugwerk.host.keys import new_vapid_key
from zugwerk.host.players import push
from zugwerk.host.settings import Settings
from zugwerk.store import subscriptions, tables


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
def site(service, database_url, tmp_path):
    with Site(tmp_path, database_url=database_url, push_private_hosts=[service.address]) as site:
        yield site


def titles(device, count):
    eventually(lambda: len(device.received) >= count)
    return [message["title"] for message in device.received]


@pytest.mark.slow("waits for notices")
def test_one_notice_a_turn_and_one_at_the_end_each_name_their_game(site, service):
    ada, bob = site.player("<b>Ada</b>"), site.player("Bob")
    hers, his = service.subscribe(ada), service.subscribe(bob, language="de")
    table = ada.open("star", "local", "invite")
    bob.join(table)
    titles(hers, 1)
    ada.move(table)
    titles(his, 1)
    ada.ok("POST", f"tables/{table['id']}/chat", {"text": "Well?"})
    ada.ok("POST", f"tables/{table['id']}/proposal", {"kind": "draw"})
    assert not site.run(site.node.database.read(tables.has_notifications_due, float("inf")))
    ada.move(table, "resign")
    assert titles(hers, 2) == ["Your move", "The game is over"]
    assert titles(his, 2) == ["Du bist am Zug", "Du hast gewonnen"]
    assert {(message["table"], message["body"]) for message in his.received} == {(table["id"], "<b>Ada</b>")}


@pytest.mark.parametrize("contact", ["https://club.example/", "https://club.example:8443/games/contact"])
def test_any_https_address_will_do_as_the_contact(service, tmp_path, contact):
    with Site(tmp_path, push_private_hosts=[service.address], push_contact=contact) as site:
        ada, _, table = seated(site)
        hers = service.subscribe(ada)
        ada.move(table, "resign")
        assert titles(hers, 1)[-1]


def test_a_refusal_by_the_push_service_is_logged_with_its_status(site, service, caplog):
    ada, bob, table = seated(site)
    service.subscribe(bob, answers=[403])
    ada.move(table)
    eventually(lambda: [getattr(record, "status", None) for record in caplog.records] == [403])


@pytest.mark.slow("waits for notices")
def test_whoever_is_looking_at_the_table_gets_no_notice_until_their_page_is_hidden(site, service):
    ada, bob, table = seated(site)
    hers, his = service.subscribe(ada), service.subscribe(bob)
    with bob.socket(f"tables/{table['id']}/live") as socket:
        heard(socket, "presence")
        ada.move(table, "resign")
        titles(hers, 1)
    other = ada.open("star", "local", "invite")
    bob.join(other)
    with bob.socket(f"tables/{other['id']}/live") as socket:
        socket.send(json.dumps({"type": "looking", "looking": False}))
        eventually(lambda: [visit.looking for visit in site.run(site.node.presence.at(other["id"]))] == [False])
        ada.move(other)
        assert titles(his, 1) == ["Your move"]


def test_a_busy_service_is_asked_again_and_a_subscription_that_is_gone_is_dropped(site, service):
    ada, bob, table = seated(site)
    busy, *gone = (service.subscribe(bob, answers) for answers in ([429, 503], [404], [410]))
    ada.move(table)
    assert titles(busy, 3) == ["Your move"] * 3
    eventually(lambda: bob.ok("GET", "players/me/export")["push_endpoints"] == [busy.endpoint])
    assert [len(device.received) for device in gone] == [1, 1]


def test_a_subscription_that_points_at_this_machine_is_refused_and_nothing_is_sent(small_site, service):
    ada = small_site.player()
    device = service.device(ada)
    for endpoint in (device.endpoint, device.endpoint.replace("http:", "https:")):
        response = ada.call("POST", "push/subscribe", device.subscription | {"endpoint": endpoint})
        assert problem(response) == (422, "push-refused")
    assert device.received == []


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.9", "192.168.1.1", "169.254.7.7", "100.64.0.1", "224.0.0.9"),
        *("::1", "fe80::1", "fd00::1", "fec0::1", "::ffff:10.1.2.3", "64:ff9b::a01:203", "2002:a01:203::"),
    ],
)
def test_addresses_of_private_networks_are_told_from_public_ones(address):
    assert not push.is_public(address)
    assert all(map(push.is_public, ("93.184.215.14", "2606:2800:21f::1", "::ffff:93.184.215.14")))


def test_a_name_is_refused_if_any_of_its_addresses_is_private_when_a_message_is_due(service, monkeypatch):
    """The resolver is a stand-in, and the only address that could be called is the test's own service."""
    addresses = ["93.184.215.14"]

    async def resolve(*_):
        return addresses

    monkeypatch.setattr(push, "resolve", resolve)
    sender = push.Push(new_vapid_key(), Settings())
    device = Device(f"https://push.test:{service.server_port}/0", sender.public_key, ())
    subscription = subscriptions.Subscription(device.endpoint, "ada", *device.subscription["keys"].values(), "en", 0)
    asyncio.run(sender.check(subscription))
    with refused("push-refused"):
        asyncio.run(sender.check(subscriptions.Subscription(device.endpoint, "ada", "no", "keys", "en", 0)))
    addresses.insert(0, "127.0.0.1")
    calls = []
    monkeypatch.setattr(service, "process_request", lambda request, _: calls.append(request.close()))
    with refused("push-refused"):
        asyncio.run(sender.check(subscription))
    assert (asyncio.run(sender.send(subscription, {}, "table")).status, calls) == (None, [])


@pytest.mark.slow("waits for notices")
def test_a_challenge_names_its_game_and_its_challenger(site, service):
    ada, bob = site.player("Ada"), site.player("Bob")
    his = service.subscribe(bob)
    challenge(site, ada, bob)
    assert (titles(his, 1), his.received[0]["body"]) == (["You are challenged to a game of Sternschach"], "Ada")


@pytest.mark.slow("waits for notices")
def test_whoever_has_left_is_told_of_a_rematch(site, service):
    ada, bob, table = seated(site)
    ada.move(table, "resign")
    his = service.subscribe(bob, language="de")
    again = ada.ok("POST", f"tables/{table['id']}/rematch", {})
    eventually(lambda: ("Revanche?", again["id"]) in [(it["title"], it["table"]) for it in his.received])
