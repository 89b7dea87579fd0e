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
