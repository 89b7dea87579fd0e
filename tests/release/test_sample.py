"""Today's code on what earlier releases stored. Downtime counts for no clock and no expiry, so a sample never ages."""

import asyncio
import json
import re
import shutil

import pytest
from pydantic_core import to_jsonable_python

from tests.release.sample import RELEASES, Sample, signed_in
from tests.release.sample.answers import answer_to, losses
from tests.release.sample.rows import gaps, read_rows, sqlite_url
from tests.support.server import Server
from tests.support.waiting import eventually
from zugwerk.games import gravel
from zugwerk.host.keys import open_database
from zugwerk.host.ops.backup import restore
from zugwerk.host.settings import Settings
from zugwerk.store import characters, snapshot, subscriptions
from zugwerk.store import tables as stored_tables

WAYS = (
    "data folder",
    pytest.param("backup on sqlite", marks=pytest.mark.slow("repeats what the data folder shows")),
    pytest.param("backup on postgresql", marks=pytest.mark.external),
)


@pytest.fixture(params=sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def sample(request):
    return Sample(request.param)


@pytest.fixture(params=WAYS)
def settings(request, sample, tmp_path):
    """The settings of a site that has the sample's data, by each way of getting them there."""
    data = tmp_path / "data"
    if request.param == "data folder":
        return Settings(data=sample.unpack(data))
    on_postgresql = request.param == "backup on postgresql"
    url = request.getfixturevalue("postgres").new_database() if on_postgresql else None
    settings = Settings(data=data, database_url=url)
    restore(settings, sample.backup, replace=False)
    return settings


@pytest.fixture
def server(settings):
    with Server(settings.data, database_url=settings.database) as server:
        yield server


@pytest.fixture
def rows(sample, tmp_path):
    """What the release wrote, untouched by today's code."""
    return read_rows(sqlite_url(sample.unpack(tmp_path / "original")))


def test_the_sample_has_a_row_in_every_table_and_every_field_off_its_default(rows):
    assert gaps(rows) == []


def test_the_backup_has_the_rows_and_the_maps_of_the_data_folder(sample, rows, tmp_path):
    backup, data = tmp_path / "backup", tmp_path / "original"
    shutil.unpack_archive(sample.backup, backup)
    # Who has a page open is not worth a backup.
    assert read_rows(sqlite_url(backup)) == rows | {"visits": {}}
    maps = [{file.name: file.read_bytes() for file in (folder / "maps").iterdir()} for folder in (backup, data)]
    assert maps[0] == maps[1] != {}


def test_every_request_gets_the_answer_that_the_release_gave(sample, server):
    players, lost = sample.players(server), []
    for exchange in sample.exchanges():
        request = exchange["request"]
        place, clocks_ran = " ".join(request[:3]) + ": ", sample.folder.name != "0.1.0"
        lost += losses(exchange["answer"], answer_to(players, request), place, clocks_ran)
    assert not lost, "\n".join(lost)


def test_what_no_answer_shows_is_read_whole_too(rows, settings):
    database, _ = open_database(settings)
    with database.engine.connect() as connection:
        for table_id, row in rows["tables"].items():
            table = stored_tables.load(connection, table_id)
            assert [*losses(row["snapshot"], json.loads(snapshot.write(table)), table_id)] == []
            assert [*losses(row["snapshot"]["position"], as_json(table.board.rules.dump(table.board.state)))] == []
        for table_id, row in rows["circles"].items():
            assert [*losses(row["body"], as_json(characters.load(connection, table_id).state), table_id)] == []
        memories = characters.memories_of(connection, rows["players"])
        for row in rows["memories"].values():
            assert [*losses(row["body"], as_json(memories[row["player_id"], row["character"]]))] == []
        devices = subscriptions.of_players(connection, list(rows["players"]))
        assert [*losses(list(rows["subscriptions"].values()), as_json(devices))] == []
    asyncio.run(database.close())


def as_json(value):
    return to_jsonable_python(value, by_alias=True)


@pytest.mark.slow("a computer moves in each game")
def test_every_game_goes_on(sample, server):
    players, tables = sample.players(server), {name: {"id": id_} for name, id_ in sample.notes["tables"].items()}
    ada, bob, eve = players["Ada"], players["Bob"], players["Eve"]

    assert bob.act(bob.view(tables["paused"]), "S5.000-S5.001").status_code == 409
    ada.ok("PUT", f"tables/{tables['paused']['id']}/pause", {"paused": False})
    for kind, voter in (("draw", ada), ("adjudication", ada), ("takeback", bob), ("correspondence", ada)):
        after = voter.ok("POST", f"tables/{tables[f'{kind} proposed']['id']}/vote", {"agree": True})
        assert outcome(after) == outcome(voter.view(tables[f"{kind} agreed"])), kind
    for name in {"offered", "one-tap offer"} & set(tables):
        eve.ok("POST", f"tables/{tables[name]['id']}/join", {})
    for name in {"declined challenge"} & set(tables):
        ada.ok("DELETE", f"tables/{tables[name]['id']}")
    eve.join(tables["invited"] | {"invites": [sample.notes["invitations"]["valid"]]})
    assert bob.ok("POST", f"tables/{tables['resigned']['id']}/rematch", {})["id"] == tables["rematch"]["id"]

    owing = sample.notes["computer_to_move"]
    players["Hal"] = signed_in(server, owing["token"])
    eventually(lambda: players["Hal"].view(owing)["seq"])
    going_on = {
        table["id"] for player in players.values() for table in player.ok("GET", "tables") if not table["result"]
    }
    assert len(going_on) > len(tables) / 2
    for table_id in going_on:
        player, view = eventually(lambda table_id=table_id: whoever_is_to_move(players.values(), table_id))
        answer = player.act(view)
        assert answer.status_code == 200, answer.text
        assert answer.json()["seq"] > view["seq"]


def outcome(view):
    return view["proposal"], view["result"], view["clock"]["kind"], view["state"]


def whoever_is_to_move(players, table_id):
    for player in players:
        if (answer := player.call("GET", f"tables/{table_id}")).is_success:
            view = answer.json()
            if view["legal"] and view["seats"][view["to_move"]]["mine"]:
                return player, view
    return None


def test_keys_codes_and_secrets_still_hold(sample, server):
    notes, players = sample.notes, sample.players(server)
    ada, eve = players["Ada"], players["Eve"]
    assert server.operator_key == notes["operator_key"]
    assert signed_in(server, notes["second_token"]).ok("GET", "players/me")["name"] == "Bob"

    invitation = f"tables/{notes['tables']['invited']}/invitation"
    assert eve.call("POST", invitation, {"invite": notes["invitations"]["valid"]}).is_success
    assert eve.call("POST", invitation, {"invite": notes["invitations"]["void"]}).is_client_error

    paused = ada.view({"id": notes["tables"]["paused"]})
    (entry,) = ada.ok("GET", f"tables/{paused['id']}/entries")
    again = ada.act(paused | {"seq": 0}, entry["action"], key="retry-me")
    assert (again.status_code, again.json()["seq"]) == (200, 1)

    # Only its expiry tells a transfer code from a token.
    assert signed_in(server, notes["transfer_code"]).call("GET", "players/me").status_code == 401


@pytest.mark.slow("starts a server, and a worker to cut the pack")
def test_a_ride_goes_on_from_its_save_file_and_the_server_takes_the_rest(sample, server):
    ada, rides = sample.players(server)["Ada"], sample.notes["rides"]
    saved, keys = json.loads(sample.save_file("gravel.json")), rides["under way"]
    finished = ada.ok("POST", f"gravel/rides/{rides['finished']['id']}/record", {"code": rides["finished"]["code"]})
    count, entries = len(saved["entries"]), finished["record"]["entries"]

    ride = gravel.Ride.restore(saved, gravel.read_pack(sample.save_file("gravel.gravelpack")))
    for entry in entries[count:]:
        ride.apply(entry["action"])
    assert [*losses(finished["record"], as_json(ride.record()))] == []

    rest = {"secret": keys["secret"], "after": count, "entries": ride.record()["entries"][count:]}
    assert ada.ok("PUT", f"gravel/rides/{keys['id']}", rest)["count"] == len(entries) > count
    cut = ada.call("POST", "gravel/maps/Küste/pack", {"settings": saved["settings"]})
    assert gravel.Ride.restore(saved, gravel.read_pack(cut.content)).record()["entries"] == saved["entries"]


@pytest.mark.parametrize("game", ["star", "race"])
def test_a_save_file_loads_and_its_game_goes_on(sample, shared_server, game):
    ada, content = shared_server.player(), sample.save_file(f"{game}.json")
    view = ada.ok("POST", "records", content=content)
    assert [*losses(json.loads(content)["entries"], ada.ok("GET", f"tables/{view['id']}/record")["entries"])] == []
    # A game with a clock is loaded paused.
    assert (view["status"] == "paused") == (view["clock"]["kind"] != "none")
    ada.ok("PUT", f"tables/{view['id']}/pause", {"paused": False})
    assert ada.move(view)["seq"] == view["seq"] + 1


@pytest.mark.slow("replays some fifty games")
def test_the_record_of_every_table_replays_as_the_release_played_it(sample, shared_server):
    ada = shared_server.player()
    records = [it["answer"][1] for it in sample.exchanges() if re.fullmatch("tables/.*/record", it["request"][2])]
    assert len(records) >= len(sample.notes["tables"])
    for record in records:
        view = ada.ok("POST", "records", record)
        assert view["seq"] >= len(record["entries"])
        assert [*losses(record["result"], view["result"])] == []
