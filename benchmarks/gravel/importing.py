"""Imports a map beside Routino's planetsplitter, and then larger maps tiled from it.

    python -m benchmarks.gravel.importing FOLDER [--region]

Each figure is of a whole command, the best of three turns. --region adds a map of 300 MB, which takes some minutes.
Exits with status 1 if a target is missed.
"""

import argparse
import os
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.gravel.larger_maps import tile

TAGGING = "/usr/share/routino/tagging.xml"
TURNS = 3
REGION_BYTES = 300e6


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.cpu:6.2f} s CPU {self.wall:6.2f} s wall {self.megabytes:5.0f} MB"


def measure(command: list[str], scratch: Path) -> Cost:
    # Python keeps its compiled modules between runs, as it does for a user.
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(scratch / "compiled"), "PYTHONDONTWRITEBYTECODE": ""}
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed.")
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - began, usage.ru_maxrss / 1024)


def best_of(turns: int, scratch: Path, *commands: list[str]) -> list[Cost]:
    """The commands take turns, so that a busy machine slows them alike."""
    costs = [[measure(command, scratch) for command in commands] for _ in range(turns)]
    return [Cost(*map(min, zip(*each, strict=True))) for each in zip(*costs, strict=True)]


def tiled(source: Path, copies: int, target: Path) -> Path:
    """Tile in another process: a command starts out with its parent's memory."""
    with ProcessPoolExecutor(1) as other:
        return other.submit(tile, source, copies, target).result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--region", action="store_true")
    arguments = parser.parse_args()
    source = arguments.folder / "rnv.osm.pbf"
    with TemporaryDirectory() as folder:
        scratch = Path(folder)

        def ours(file: Path) -> list[str]:
            return [sys.executable, "-m", "zugwerk", "gravel", "map", "add", str(file), "--data", folder]

        routino = ["planetsplitter", f"--dir={folder}", f"--tagging={TAGGING}", "--loggable", str(source)]
        measure(ours(source), scratch)
        peer, once = best_of(TURNS, scratch, routino, ours(source))
        print(f"planetsplitter {peer}\nzugwerk        {once}")
        print(f"  {once.cpu / peer.cpu:.2f} × its CPU time, {once.wall / peer.wall:.2f} × its wall time (at most 1.5)")

        larger = tiled(source, 10, scratch / "larger.osm.pbf")
        (tenfold,) = best_of(1, scratch, ours(larger))
        slower, bigger = tenfold.cpu / once.cpu, tenfold.megabytes / once.megabytes
        print(
            f"10 × the map   {tenfold}\n  {slower:.1f} × the time, {bigger:.1f} × the memory (at most 12)", flush=True
        )
        met = once.cpu <= 1.5 * peer.cpu and max(slower, bigger) <= 12

        if arguments.region:
            # Unlike rnv, this extract has all that a region has: houses, fields, forest and borders.
            whole = arguments.folder / "north-bayreuth.osm.gz"
            copies = ceil(10 * REGION_BYTES / tiled(whole, 10, larger).stat().st_size)
            (region,) = best_of(1, scratch, ours(tiled(whole, copies, larger)))
            print(f"a region       {region}\n  {copies} × {whole.name}, {larger.stat().st_size / 1e6:.0f} MB (in 4 GB)")
            met &= region.megabytes <= 4000
    sys.exit(not met)


if __name__ == "__main__":
    main()
