import json

import gpxpy
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.phone import ENTRIES, RECORD, Phone
from tests.support.site import problem
from zugwerk.host.gravel import rides


def heard(socket):
    return next(message for message in map(json.loads, socket) if message["type"] == "ride")


@pytest.fixture
def phone(shared_server):
    return Phone(shared_server.player())


def test_batches_that_repeat_overlap_or_skip_ahead_store_each_entry_once(phone):
    assert phone.send(0, 2).json() == {"count": None}
    phone.begin(2)
    counts = [phone.send(*batch).json()["count"] for batch in ((0, 2), (1, 4), (6, 8), (4, len(ENTRIES)), (0, 3))]
    assert counts == [2, 4, 4, len(ENTRIES), len(ENTRIES)]
    assert phone.read().json()["record"] == RECORD


def test_those_with_the_code_get_the_story_and_the_gpx_and_nobody_else_does(phone):
    phone.begin(len(ENTRIES))
    assert phone.read("story").json()["figures"]["moves"] == ENTRIES[-1]["status"]["moves"]
    assert gpxpy.parse(phone.read("gpx").text).length_2d() > 0
    waypoints = [len(gpxpy.parse(phone.read(part).text).waypoints) for part in ("gpx", "gpx?throws=true")]
    assert waypoints[0] == 0 < waypoints[1]
    assert {phone.read(part, "wrong").status_code for part in ("record", "story", "gpx")} == {404}
    with phone.follow("wrong") as socket, pytest.raises(ConnectionClosed, match="4404"):
        socket.recv()


def test_the_code_lets_nobody_write_but_the_secret_lets_another_phone_go_on(shared_server, phone):
    phone.begin(1)
    secret, phone.player, phone.secret = phone.secret, shared_server.player("Rider"), phone.code
    assert phone.send(1, 2).status_code == 404
    assert phone.player.call("DELETE", f"gravel/rides/{phone.id}", {"secret": phone.code}).status_code == 404
    phone.secret = secret
    assert phone.send(1, 2).json() == {"count": 2}


def test_a_log_that_differs_from_the_stored_one_is_refused(phone):
    phone.begin(2)
    other = ENTRIES[1] | {"action": {"type": "pause"}}
    response = phone.send(1, entries=[other, ENTRIES[2]])
    assert (response.status_code, response.json()["code"]) == (409, "gravel-other-leader")
    assert phone.read().json()["record"]["entries"] == ENTRIES[:2]


def test_a_ride_can_be_planned_anew_until_its_first_entry(phone):
    phone.begin()
    assert phone.send(0, 1, opening=phone.opening | {"meets": 1.8e9}).json() == {"count": 1}
    assert phone.send(opening=phone.opening).status_code == 409
    assert phone.read().json()["meets"] == 1.8e9


def test_the_wildcard_draw_does_not_lock_the_plan_and_a_follower_gets_the_new_one(phone):
    draw = ENTRIES[0]
    phone.begin(1)
    with phone.follow() as socket:
        assert heard(socket)["entries"] == [draw]
        assert phone.send(opening=phone.opening | {"meets": 1.8e9}, anew=True).json() == {"count": 0}
        news = heard(socket)
        assert (news["meets"], news["entries"]) == (1.8e9, [])
    phone.send(0, len(ENTRIES))
    assert phone.send(opening=phone.opening, anew=True).status_code == 409


def test_a_deleted_ride_is_told_apart_from_one_that_has_yet_to_be_uploaded(phone):
    assert "deleted" not in phone.read().json()["params"]
    phone.begin().player.ok("DELETE", f"gravel/rides/{phone.id}")
    assert phone.read().json()["params"] == {"deleted": 1}


@pytest.mark.parametrize(
    "wrong", [{}, ENTRIES[0], ENTRIES[2] | {"effects": [{"type": "rode"}]}, ENTRIES[2] | {"status": 1}]
)
def test_a_batch_with_a_broken_entry_is_refused_whole(phone, wrong):
    phone.begin(1)
    response = phone.send(1, entries=[ENTRIES[1], wrong])
    assert response.status_code == 422
    assert "Entry 3" in response.json()["detail"]
    assert phone.read().json()["record"]["entries"] == ENTRIES[:1]


def test_a_follower_gets_the_ride_so_far_then_each_step_and_is_sent_away_when_it_is_deleted(phone):
    phone.begin(2)
    with phone.follow() as socket:
        first = heard(socket)
        assert (first["head"], first["entries"]) == (phone.opening["head"], ENTRIES[:2])
        phone.send(2, 3, live={"position": [50, 11]})
        news = heard(socket)
        assert (news["entries"], news["live"]["position"]) == (ENTRIES[2:3], [50, 11])
        phone.player.ok("DELETE", f"gravel/rides/{phone.id}")
        with pytest.raises(ConnectionClosed, match="4404"):
            heard(socket)


def test_a_phone_that_still_has_a_deleted_ride_does_not_bring_it_back(phone):
    phone.begin(2).player.ok("DELETE", f"gravel/rides/{phone.id}")
    assert phone.send(0, 2, opening=phone.opening).status_code == 404
    assert phone.player.ok("GET", "gravel/rides") == []


def test_rides_are_in_their_players_export_and_go_with_the_player(phone):
    phone.begin(len(ENTRIES))
    assert [ride["id"] for ride in phone.player.ok("GET", "gravel/rides")] == [phone.id]
    assert phone.player.ok("GET", "players/me/export")["rides"] == {phone.id: RECORD}
    phone.player.ok("DELETE", "players/me")
    assert phone.read().status_code == 404


def test_a_player_keeps_only_so_many_rides(site, monkeypatch):
    monkeypatch.setattr(rides, "MOST_RIDES_A_GUIDE", 1)
    first = Phone(site.player()).begin()
    second = Phone(first.player)
    assert problem(second.send(opening=second.opening)) == (422, "gravel-many-rides")
    first.player.ok("DELETE", f"gravel/rides/{first.id}")
    second.begin()


@pytest.mark.parametrize("part", ["entries", "live", "opening"])
def test_rides_that_were_opened_empty_cannot_grow_past_a_players_share(site, monkeypatch, part):
    monkeypatch.setattr(rides, "MOST_BYTES_A_GUIDE", 100_000)
    ada, padding = site.player(), {"padding": "x" * 60_000}
    first, second = Phone(ada).begin(), Phone(ada).begin()
    growth = {
        "entries": [ENTRIES[0] | padding],
        "live": {"ahead": [[50.5, 9.5]] * 5500},
        "opening": first.opening | {"head": first.opening["head"] | padding},
    }
    assert [first.send(**{part: growth[part]}).status_code for _ in range(2)] == [200, 200]
    assert problem(second.send(**{part: growth[part]})) == (422, "gravel-many-rides")
    assert second.read().json()["record"] == second.opening["head"]
