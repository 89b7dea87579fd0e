"""The solver beside a plain compiled search, and the time that par takes in the editor.

    python -m benchmarks.race.solver FOLDER

FOLDER holds the planning benchmarks' tracks. Exits with status 1 if a target is missed.
"""

import argparse
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import NamedTuple

from zugwerk.games.race import CellMap, built_in_track, generate_track, parse_track, read_track, track_to_text
from zugwerk.games.race.solver import inspect, solve

CASES = (("barto-big", 10, 60), ("hansen-bigger", 6, 95), ("ring-6", 3, 42), ("momba-maze", 10, 66))
LEAST_RATIO, MOST_MEGABYTES, MOST_EDITOR_SECONDS = 5, 500, 0.2
RUNS = 3
_TINY = CellMap("", ("SG",))


class Run(NamedTuple):
    moves: int | None
    seconds: float
    megabytes: float


def run_solver(track: CellMap) -> Run:
    solve(_TINY)
    began = time.process_time()
    return Run(solve(track).moves, time.process_time() - began, _peak_megabytes())


def run_baseline(track: CellMap) -> Run:
    from benchmarks.race.baseline import cells_of, fewest_moves

    fewest_moves(cells_of(_TINY))
    cells, began = cells_of(track), time.process_time()
    return Run(fewest_moves(cells), time.process_time() - began, _peak_megabytes())


def _peak_megabytes() -> float:
    if sys.platform == "win32":
        import psutil

        return psutil.Process().memory_info().peak_wset / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def in_fresh_process(search: Callable[[CellMap], Run], track: CellMap) -> Run:
    """So that nothing is left over from another search, and the peak of memory is this one's."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(search, track).result()


def compare(folder: Path) -> bool:
    print(f"Processor seconds, the median of {RUNS} runs, and the whole process's peak memory")
    print(f"{'track':<20}{'moves':>6}{'baseline':>10}{'solver':>8}{'ratio':>7}{'MB':>6}")
    met = True
    for name, scale, optimum in CASES:
        track = read_track(folder / f"{name}.track")
        assert isinstance(track, CellMap)
        searches = (run_baseline, run_solver) * RUNS
        runs = [in_fresh_process(search, track.scaled(scale)) for search in searches]
        if {run.moves for run in runs} != {optimum}:
            raise SystemExit(f"{name}: expected {optimum} moves, got {[run.moves for run in runs]}")
        theirs, ours = (median(run.seconds for run in runs[first::2]) for first in (0, 1))
        megabytes = max(run.megabytes for run in runs[1::2])
        print(f"{f'{name} x{scale}':<20}{optimum:>6}{theirs:>10.3f}{ours:>8.3f}{theirs / ours:>7.1f}{megabytes:>6.0f}")
        met &= theirs / ours >= LEAST_RATIO and megabytes < MOST_MEGABYTES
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
    sys.exit(0 if compare(parser.parse_args().folder) & follow_the_editor() else 1)
