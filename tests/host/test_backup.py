import json
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from zipfile import ZIP_DEFLATED, ZipFile

import httpx
import pytest

from tests.support import FIXTURES, zugwerk
from tests.support.server import eventually
from tests.support.site import Site, seated
from zugwerk.errors import InputError
from zugwerk.host.ops.backup import Contents, back_up, restore
from zugwerk.host.settings import Settings

SAMPLE = FIXTURES / "formats" / "backup-1.zip"
SAMPLE_TOKEN = "sample-token"


def test_a_site_moves_from_sqlite_to_postgresql_and_back_with_its_games_keys_and_maps(postgres, tmp_path):
    (tmp_path / "0/maps").mkdir(parents=True)
    (tmp_path / "0/maps/home.gravelpack").write_bytes(b"a map")
    with Site(tmp_path / "0") as site:
        ada, _, table = seated(site, "invite", clock={"kind": "game", "seconds": 600})
        ada.move(table)
        ada.ok("POST", f"tables/{table['id']}/chat", {"text": "Grüße 🚲"})
        before = ada.ok("GET", "players/me/export"), ada.ok("GET", "server")["push_key"], site.node.operator_key
        assert back_up(site.node.settings, tmp_path / "0.zip") == Contents(players=2, tables=1, maps=1)
    for step, url in ((1, postgres.new_database()), (2, None)):
        settings = Settings(data=tmp_path / str(step), database_url=url)
        restore(settings, tmp_path / f"{step - 1}.zip", replace=False)
        back_up(settings, tmp_path / f"{step}.zip")
        with Site(settings.data, database_url=url) as site:
            again = ada.at(site)
            after = again.ok("GET", "players/me/export"), again.ok("GET", "server")["push_key"], site.node.operator_key
            assert after == before
            assert site.player("Cy").join(table, 1)["status"] == "playing"
        assert (settings.data / "maps/home.gravelpack").read_bytes() == b"a map"
    assert os.name == "nt" or (tmp_path / "0.zip").stat().st_mode & 0o077 == 0


def test_a_backup_taken_under_play_is_of_one_moment(database_url, tmp_path):
    with Site(tmp_path / "live", database_url=database_url) as site, ThreadPoolExecutor(1) as thread:
        ada = site.player()
        view = ada.move(ada.open("star", "local", "local"))
        backup = thread.submit(back_up, site.node.settings, tmp_path / "backup.zip")
        while not backup.done() and view["seq"] < 90:
            view = ada.act(view).json()
        backup.result()
    restore(Settings(data=tmp_path / "copy"), tmp_path / "backup.zip", replace=False)
    with Site(tmp_path / "copy") as site:
        ada = ada.at(site)
        seq = ada.view(view)["seq"]
        assert len(ada.ok("GET", f"tables/{view['id']}/entries")) == seq >= 1
        assert ada.move(view)["seq"] == seq + 1


@pytest.mark.slow("starts servers")
def test_a_running_server_follows_a_restore_which_overwrites_only_when_told_to(server, tmp_path):
    ada, bob, table = seated(server)
    ada.move(table)
    saved = zugwerk("backup", tmp_path / "backup.zip", "--data", server.data, "--json")
    assert json.loads(saved.stdout) == {"players": 2, "tables": 1, "maps": 0}
    bob.move(table)
    with pytest.raises(InputError, match="--replace"):
        restore(Settings(data=server.data), tmp_path / "backup.zip", replace=False)
    assert ada.view(table)["seq"] == 2
    with ada.socket(f"tables/{table['id']}/live") as socket:
        assert zugwerk("restore", tmp_path / "backup.zip", "--data", server.data, "--replace").returncode == 0
        socket.recv_events_thread.join()
        assert socket.close_code == 1012

    def seq():
        with suppress(httpx.TransportError):
            return ada.view(table)["seq"]

    assert eventually(seq) == 1
    assert bob.move(table)["seq"] == 2


def test_a_backup_of_an_earlier_schema_is_migrated_and_its_games_go_on(database_url, tmp_path):
    restore(Settings(data=tmp_path, database_url=database_url), SAMPLE, replace=False)
    with Site(tmp_path, database_url=database_url) as site:
        ada = site.player(None)
        ada.http.headers["Authorization"] = f"Bearer {SAMPLE_TOKEN}"
        games = ada.ok("GET", "tables")
        assert sorted(table["game"] for table in games) == ["race", "star"]
        for table in games:
            assert ada.ok("GET", f"tables/{table['id']}/chat")[0]["text"] == "Viel Glück"
            assert ada.ok("GET", f"tables/{table['id']}/states/{table['seq']}")["state"] == ada.view(table)["state"]
            assert ada.move(table)["seq"] == table["seq"] + 1


def repacked(path, **changes):
    with ZipFile(SAMPLE) as original, ZipFile(path, "w", ZIP_DEFLATED) as archive:
        members = {name: original.read(name) for name in original.namelist()}
        for name, content in (members | changes).items():
            archive.writestr(name, content)


DAMAGE = {
    "empty": lambda path: path.touch(),
    "cut off": lambda path: path.write_bytes(SAMPLE.read_bytes()[:-200]),
    "flipped": lambda path: path.write_bytes(SAMPLE.read_bytes()[:900] + bytes(20) + SAMPLE.read_bytes()[920:]),
    "another kind": lambda path: ZipFile(path, "w").close(),
    "later": lambda path: repacked(path, **{"manifest.json": '{"format": "zugwerk-backup/2"}'}),
    "no database": lambda path: repacked(path, **{"zugwerk.sqlite3": "text " * 100}),
    "empty database": lambda path: repacked(path, **{"zugwerk.sqlite3": ""}),
    "bomb": lambda path: repacked(path, **{"maps/zeros": bytes(20_000_000)}),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_backup_is_refused_by_name_and_changes_nothing(tmp_path, damage):
    DAMAGE[damage](tmp_path / "bad.zip")
    with pytest.raises(InputError, match=r"^\S*bad\.zip: "):
        restore(Settings(data=tmp_path / "data"), tmp_path / "bad.zip", replace=True)
    assert list(tmp_path.glob("data/*")) == []


def test_a_backup_puts_no_file_outside_the_maps_folder(tmp_path):
    repacked(tmp_path / "odd.zip", **{"maps/../../escaped": "x", "../escaped": "x", "maps/kept": "x"})
    restore(Settings(data=tmp_path / "deep/data"), tmp_path / "odd.zip", replace=False)
    assert [path.name for path in tmp_path.rglob("*") if path.name in ("escaped", "kept")] == ["kept"]


def test_no_backup_is_made_of_nothing_or_over_another(tmp_path):
    with pytest.raises(InputError, match="no database"):
        back_up(Settings(data=tmp_path / "typo"), tmp_path / "new.zip")
    with pytest.raises(InputError, match="exists already"):
        back_up(Settings(data=tmp_path), SAMPLE)
    assert list(tmp_path.iterdir()) == []
