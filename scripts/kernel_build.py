"""Puts each game's kernels, as WebAssembly, into `web/wasm/` for the web build.

A module is compiled once for its sources, and kept in the user's cache for every checkout that has the same.
"""

import ast
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
SOURCES = ROOT / "src"
OUTPUT = ROOT / "web" / "wasm"
DIGESTS = OUTPUT / "sources.json"
COMPILER = ROOT / "scripts" / "kernel_compiler.py"
SEAMS = {file.parents[1].name: file for file in sorted(SOURCES.glob("zugwerk/games/*/*/native.py"))}


def requirements() -> list[str]:
    """What `build` needs. The compiler reaches into Numba, so it gets the release that it is tested with."""
    lock = (ROOT / "requirements" / "run.txt").read_text(encoding="utf-8")
    return re.findall(r"^((?:numba|llvmlite|platformdirs|typing-extensions)==.*?) \\$", lock, re.MULTILINE)


def sources(game: str) -> set[Path]:
    """Every file that can change a game's module: its seam, all that this imports, and the data that those name."""
    found: set[Path] = set()
    waiting = [SEAMS[game]]
    while waiting:
        file = waiting.pop()
        if file not in found:
            found.add(file)
            waiting += _needs(file) if file.suffix == ".py" else []
    return found | {COMPILER}


def all_sources() -> set[Path]:
    """The sources of every game's module."""
    return {file for game in SEAMS for file in sources(game)}


def build() -> None:
    """Bring the modules up to date. Beside them goes a digest of each source, by which Vite refuses stale ones."""
    OUTPUT.mkdir(exist_ok=True)
    DIGESTS.unlink(missing_ok=True)
    with ThreadPoolExecutor() as pool:
        digests = {path: digest for part in pool.map(_build, SEAMS) for path, digest in part.items()}
    DIGESTS.write_text(json.dumps(digests), encoding="utf-8")


def _build(game: str) -> dict[str, str]:
    from platformdirs import user_cache_path

    digests = {file.relative_to(ROOT).as_posix(): _digest(file.read_bytes()) for file in sorted(sources(game))}
    cache = user_cache_path("zugwerk", appauthor=False) / "wasm"
    kept = cache / f"{game}-{_digest(json.dumps(digests).encode())[:16]}.wasm"
    if not kept.exists():
        cache.mkdir(parents=True, exist_ok=True)
        seam = ".".join(SEAMS[game].relative_to(SOURCES).with_suffix("").parts)
        # Another build may be reading the cache, and must not find half a file.
        with TemporaryDirectory(dir=cache) as folder:
            made, path = Path(folder, kept.name), os.pathsep.join([str(SOURCES), *sys.path])
            subprocess.run([sys.executable, COMPILER, seam, made], env=os.environ | {"PYTHONPATH": path}, check=True)
            made.replace(kept)
    shutil.copyfile(kept, OUTPUT / f"{game}.wasm")
    return digests


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _needs(file: Path) -> list[Path]:
    text, modules = file.read_text(encoding="utf-8"), []
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            modules += [_file_of(alias.name) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            modules += [_file_of(f"{node.module}.{alias.name}") or _file_of(f"{node.module}") for alias in node.names]
    data = [it for it in file.parent.glob("*.*") if it.suffix != ".py" and f'"{it.name}"' in text]
    return [*filter(None, modules), *data]


def _file_of(module: str) -> Path | None:
    path = SOURCES.joinpath(*module.split("."))
    return next(filter(Path.is_file, [path.with_suffix(".py"), path / "__init__.py"]), None)


if __name__ == "__main__":
    build()
