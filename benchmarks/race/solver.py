"""The solver beside that of release 0.1.0, on open ground, and the time that par takes in the editor.

    python -m benchmarks.race.solver FOLDER

FOLDER holds the planning benchmarks' tracks. The release is taken from git's history, and kept in `.release_cache/`.
Exits with status 1 if a target is missed.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

from benchmarks.race import open_ground
from zugwerk.games.race import CellMap, built_in_track, generate_track, parse_track, track_to_text
from zugwerk.games.race.solver import inspect

ROOT, RELEASE = Path(__file__).resolve().parents[2], "ce78456"
TARGETS = (("barto-big", 10), ("hansen-bigger", 6), ("ring-6", 3), ("momba-maze", 10))
# These have no target. They show whether the gain holds on maps that the search was not tuned on.
OTHERS = (("ring-5", 6), ("square-5-potholes", 6), ("huge", 4), ("hansen-bigger", 13), ("momba-maze", 25))
LEAST_RATIO, MOST_MEGABYTES, MOST_EDITOR_SECONDS = 3, 500, 0.2
RUNS = 3


class Run(NamedTuple):
    """`moves` is None if the search gave up."""

    moves: int | None
    seconds: float
    megabytes: float


def released_source() -> Path:
    folder = ROOT / ".release_cache" / RELEASE
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE, "src"], cwd=ROOT)
        ZipFile(BytesIO(archive)).extractall(folder)
    return folder / "src"


def measure(source: Path, track: Path, scale: int = 1) -> Run:
    """In a fresh process, so that nothing is left over from another search, and the peak of memory is this one's."""
    command = [sys.executable, str(Path(__file__).with_name("measure.py")), str(track), str(scale)]
    answer = json.loads(subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(source)}))
    assert Path(answer.pop("source")) == source
    return Run(**answer)


def compare(folder: Path) -> bool:
    print(f"Processor seconds, the median of {RUNS} runs, and the whole process's peak memory")
    print(f"{'track':<24}{'moves':>6}{'0.1.0':>8}{'now':>8}{'ratio':>7}{'MB':>6}")
    met = True
    for name, scale in (*TARGETS, *OTHERS):
        runs = [measure(source, folder / f"{name}.track", scale) for source in (released_source(), ROOT / "src") * RUNS]
        if len({run.moves for run in runs}) > 1:
            raise SystemExit(f"{name}: the two disagree on the moves: {[run.moves for run in runs]}")
        theirs, ours = (median(run.seconds for run in runs[first::2]) for first in (0, 1))
        figures = f"{theirs:>8.3f}{ours:>8.3f}{theirs / ours:>7.1f}{max(run.megabytes for run in runs[1::2]):>6.0f}"
        print(f"{f'{name} x{scale}':<24}{runs[0].moves:>6}{figures}", flush=True)
        met &= theirs / ours >= LEAST_RATIO or (name, scale) in OTHERS
    return met


def cross_open_ground() -> bool:
    print(f"\nDrawn tracks of 1,000 x 1,000\n{'track':<24}{'moves':>8}{'seconds':>9}{'MB':>6}")
    met = True
    with TemporaryDirectory() as folder:
        for name, keys in open_ground.TRACKS.items():
            (file := Path(folder, "track.json")).write_text(json.dumps(keys), encoding="utf-8")
            run = measure(ROOT / "src", file)
            print(f"{name:<24}{run.moves or 'gave up':>8}{run.seconds:>9.2f}{run.megabytes:>6.0f}", flush=True)
            met &= run.moves is not None and run.megabytes < MOST_MEGABYTES
    return met


def follow_the_editor() -> bool:
    print("\nFrom a drawn track's text to its par and its narrow places")
    print(f"{'track':<20}{'squares':>9}{'par':>5}{'seconds':>9}")
    inspect(built_in_track("sprint"))
    tracks = {f"large, {level}": generate_track(1, "large", level) for level in ("easy", "medium", "hard")}
    met = True
    for name, track in {"grand-prix": built_in_track("grand-prix"), **tracks}.items():
        text, began = track_to_text(track), time.process_time()
        # Under another name, nothing that was worked out for the track before is used again.
        par = inspect(drawn := parse_track(text.replace(track.name, "Edited"))).par
        seconds = time.process_time() - began
        assert not isinstance(drawn, CellMap)
        size = " x ".join(str(high - low) for low, high in zip(drawn.region.low, drawn.region.high, strict=True))
        print(f"{name:<20}{size:>9}{par:>5}{seconds:>9.3f}")
        met &= seconds <= MOST_EDITOR_SECONDS
    return met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    sys.exit(0 if compare(parser.parse_args().folder) & cross_open_ground() & follow_the_editor() else 1)
