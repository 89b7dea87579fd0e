"""The engine of an earlier commit, taken from git and imported beside today's under another name."""

import importlib
import io
import re
import subprocess
import sys
import tarfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from zugwerk.games import star

ROOT = Path(__file__).parents[2]
RUNS = ROOT / "benchmarks" / "runs" / "star"


class EarlierEngine:
    """The first use of a commit compiles its kernels."""

    def __init__(self, commit: str) -> None:
        self.commit = _git("rev-parse", "--short=7", f"{commit}^{{commit}}").decode().strip()
        package = f"zugwerk_{self.commit}"
        if not (RUNS / package).exists():
            _export(self.commit, package)
        sys.path.append(str(RUNS))
        self._star = importlib.import_module(f"{package}.games.star")
        self._engine = importlib.import_module(f"{package}.games.star.engine").Engine()

    def posed(self, position: star.Position) -> tuple[Any, Any]:
        """That commit's `Engine`, and the position as its rules hold it."""
        asked = self._star.parse_position(star.format_position(position))
        return self._engine, replace(asked, peace=position.peace)


def _git(*arguments: str) -> bytes:
    done = subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True)
    if done.returncode:
        sys.exit(f"git {' '.join(arguments)} failed: {done.stderr.decode().strip()}")
    return done.stdout


def _export(commit: str, package: str) -> None:
    with tarfile.open(fileobj=io.BytesIO(_git("archive", f"{commit}:src/zugwerk"))) as tar:
        tar.extractall(RUNS / package, filter="data")
    for file in (RUNS / package).rglob("*.py"):
        source = re.sub(r"\b(from|import) zugwerk\b", rf"\1 {package}", file.read_text(encoding="utf-8"))
        file.write_text(source, encoding="utf-8")
