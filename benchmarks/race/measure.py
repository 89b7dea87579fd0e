"""Solves one track in a process of its own, with whichever Zugwerk is first on the path, and prints what it took.

python benchmarks/race/measure.py FILE SCALE
"""

import json
import sys
import time
from pathlib import Path

import zugwerk
from zugwerk.games.race import CellMap, built_in_track, read_track
from zugwerk.games.race.solver import SearchTooLargeError, solve


def peak_megabytes() -> float:
    if sys.platform == "win32":
        import psutil

        return float(psutil.Process().memory_info().peak_wset / 1e6)
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


if __name__ == "__main__":
    track = read_track(sys.argv[1])
    if isinstance(track, CellMap):
        track = track.scaled(int(sys.argv[2]))
    # This loads the kernels.
    solve(CellMap("", ("SG",)) if isinstance(track, CellMap) else built_in_track("sprint"))
    began = time.process_time()
    try:
        moves = solve(track).moves
    except SearchTooLargeError:
        moves = None
    seconds, source = time.process_time() - began, Path(zugwerk.__file__).parents[1]
    print(json.dumps({"moves": moves, "seconds": seconds, "megabytes": peak_megabytes(), "source": str(source)}))
