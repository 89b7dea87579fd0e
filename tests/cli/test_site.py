import json
import shutil

import pytest

from tests.support import FIXTURES, zugwerk
from zugwerk.games.gravel import read_pack

PACK = FIXTURES / "formats" / "gravel-pack-1.gravelpack"


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_a_site_has_the_app_and_its_packs_and_is_left_alone_when_a_new_pack_is_damaged(web_app, tmp_path):
    site, pack = tmp_path / "my site", shutil.copy(PACK, tmp_path / "Grüne Runde.gravelpack")
    assert json.loads(zugwerk("site", site, pack, "--json").stdout)["packs"] == ["Grüne Runde", "practice"]
    assert 'name="zugwerk-static"' in (site / "index.html").read_text(encoding="utf-8")
    listed = json.loads((site / "packs" / "index.json").read_bytes())["packs"][0]
    assert read_pack((site / "packs" / listed["file"]).read_bytes()).id == read_pack(PACK.read_bytes()).id

    before = contents(site)
    pack.write_bytes(PACK.read_bytes()[:-100])
    result = zugwerk("gravel", "site", site, pack)
    assert (result.returncode, contents(site)) == (2, before)
    assert "Grüne Runde.gravelpack" in result.stderr


@pytest.mark.parametrize("target", [".", "notes.txt"])
def test_a_site_is_not_written_over_other_files(web_app, tmp_path, target):
    (tmp_path / "notes.txt").write_text("mine")
    result = zugwerk("gravel", "site", tmp_path / target)
    assert (result.returncode, list(contents(tmp_path).values())) == (2, [b"mine"])
    assert "holds something else" in result.stderr


def test_a_new_site_replaces_the_earlier_one_and_leaves_other_files(web_app, tmp_path):
    (tmp_path / ".git").mkdir()
    assert zugwerk("gravel", "site", tmp_path, PACK).returncode == 0
    with_pack = contents(tmp_path)
    (tmp_path / "CNAME").write_text("example.org")
    (tmp_path / "assets" / "earlier").mkdir()
    (tmp_path / "assets" / "earlier" / "part.js").write_text("")
    assert zugwerk("site", tmp_path).returncode == 0
    now = contents(tmp_path)
    assert now.keys() - with_pack.keys() == {tmp_path / "CNAME"}
    assert sorted(file.suffix for file in with_pack.keys() - now.keys()) == [".json", ".zip"]
    # By this a browser learns of the change.
    assert now[tmp_path / "service-worker.js"] != with_pack[tmp_path / "service-worker.js"]
