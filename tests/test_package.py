"""The wheel, installed as a user installs it: in a clean environment, away from the checkout."""

import json
import os
import re
import subprocess
import sys
import zipfile

import httpx
import pytest
from uv import find_uv_bin

from tests.support import ROOT
from tests.support.server import Server
from tests.support.waiting import SERVER_TIMEOUT


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def tracked(*paths):
    return run("git", "ls-files", *paths, cwd=ROOT).splitlines()


@pytest.mark.timeout(900)
def test_the_wheel_holds_everything_and_serves_the_app_from_a_clean_environment(web_app, tmp_path, monkeypatch):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    assert {name.removeprefix("src/") for name in tracked("src")} <= set(zipfile.ZipFile(wheel).namelist())

    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(find_uv_bin(), "venv", "--quiet", "--python", sys.executable, "env")
    versions = re.findall(r"^\S+==[^\\\n]+", (ROOT / "requirements/run.txt").read_text(), re.MULTILINE)
    (tmp_path / "versions.txt").write_text("\n".join(versions))
    run(find_uv_bin(), "pip", "install", "--quiet", "--python", "env", "--constraint", "versions.txt", wheel)

    counted = run(programs / "zugwerk", "star", "perft", "--players=2", "--depth=1", "--arbiter", "--json")
    assert json.loads(counted)["nodes"] > 0
    monkeypatch.setattr(sys, "executable", str(programs / "python"))
    with Server(tmp_path / "data") as server:
        script = re.search(r'src="\./(assets/[^"]+)"', httpx.get(server.url, timeout=SERVER_TIMEOUT).text)[1]
        assert "javascript" in httpx.get(f"{server.url}/{script}", timeout=SERVER_TIMEOUT).headers["content-type"]
        player = server.player()
        assert player.move(player.open("star", "local", "local"))["seq"] == 1


def test_no_lock_file_names_a_registry():
    for name in tracked("requirements", "web/package-lock.json"):
        assert not re.search(r'"resolved"|index-url', (ROOT / name).read_text(encoding="utf-8")), name
