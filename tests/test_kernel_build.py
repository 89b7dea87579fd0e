"""No build can hold kernels that are older than their sources."""

import json
import shutil
import subprocess
import sys

import pytest

from scripts import kernel_build
from tests.support import ROOT

GAMES = ROOT / "src/zugwerk/games"


@pytest.mark.parametrize("game", ["race", "star"])
def test_a_modules_sources_are_all_of_its_games_kernels_but_not_the_python_that_calls_them(game):
    files = {file: file.read_text(encoding="utf-8") for file in (GAMES / game).rglob("*.py")}
    kernels = {file for file, text in files.items() if "\n@kernel" in text or "\n@inline" in text}
    assert kernels
    assert kernels | {GAMES / "kernels.py"} <= kernel_build.sources(game)
    assert GAMES / game / "computer.py" not in kernel_build.sources(game)


def test_a_constant_from_the_rules_is_a_source_too():
    assert GAMES / "race/geometry.py" in kernel_build.sources("race")


def test_vite_refuses_kernels_whose_source_has_changed(web_app, tmp_path):
    subprocess.run([sys.executable, kernel_build.__file__], check=True)
    for path in ["web/wasm/sources.json", "web/plugins/kernels.ts", *json.loads(kernel_build.DIGESTS.read_bytes())]:
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / path, tmp_path / path)
    (tmp_path / "web/index.html").touch()
    config = 'import { currentKernels } from "./plugins/kernels.ts"; export default { plugins: [currentKernels()] };'
    (tmp_path / "web/vite.config.mjs").write_text(config)

    def build():
        command = ["node", ROOT / "web/node_modules/vite/bin/vite.js", "build"]
        return subprocess.run(command, cwd=tmp_path / "web", capture_output=True, text=True, check=False)

    assert build().returncode == 0
    with (tmp_path / "src/zugwerk/games/race/solver/layout.py").open("a") as file:
        file.write("ROWS = 8\n")
    assert "out of date" in build().stderr
