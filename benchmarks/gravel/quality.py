"""How good the rides are, from random starts out of town: the share ridden twice, laps, and the length.

    python -m benchmarks.gravel.quality FOLDER [--starts 40] [--seed 1]

`flow` is the baseline. Exits with status 1 if `explore` misses a target.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from benchmarks.gravel.rides import ride_on
from zugwerk.games.gravel import Pack, Settings
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.maps import import_map
from zugwerk.games.gravel.routing.course import Course, Step
from zugwerk.games.gravel.rules.on_map import MapRules
from zugwerk.games.gravel.settings import PresetName

MAPS = ("liechtenstein-latest.osm.pbf", "north-bayreuth.osm.gz", "heidelberg.test.pbf")
DICE_KM = 25
WISHES_KM = (20, 30, 40, 50, 60)
RIDES_A_START = len(WISHES_KM)


class Sample(NamedTuple):
    """One dice leg of 25 km, and one whole ride with the app's budget."""

    repeated: float
    most_passes: int
    busy: float
    share_of_wish: float
    home_repeated: float
    home_busy: float


def starts_out_of_town(pack: Pack, random: Random) -> Iterator[Course]:
    network = pack.network
    while True:
        start: Point = network.position(random.randrange(len(network.vertex_lat)))
        if pack.bounds.holds(start):
            course = Course(network, Settings(start=start))
            if not course.ways.junction(course.start).town:
                yield course


def passes(course: Course, steps: list[Step], counts: Counter[int]) -> tuple[float, float]:
    """Count each edge that `steps` pass, also inside junctions. Returns the shares ridden before and on busy roads."""
    network, total, again, busy = course.network, 0.0, 0.0, 0.0
    for step in steps:
        for arm in (*step.inside, *step.link.arms * (2 if step.dead_end else 1)):
            metres = network.edge_metres[arm >> 1]
            total, again = total + metres, again + metres * (counts[arm >> 1] > 0)
            busy += metres * network.is_busy(arm >> 1)
            counts[arm >> 1] += 1
    return again / (total or 1), busy / (total or 1)


def sample(course: Course, preset: PresetName, wish: float, dice: Random) -> Sample:
    course, counts = course.under(preset), Counter[int]()
    _, steps = ride_on(MapRules(Settings(km=DICE_KM), course), dice)
    repeated, busy = passes(course, [step for before, step in steps if not before.cutoff], counts)
    most_passes = max(counts.values(), default=0)

    end, steps = ride_on(MapRules(Settings(total_km=wish), course), dice)
    counts.clear()
    passes(course, [step for before, step in steps if not before.cutoff], counts)
    home = passes(course, [step for before, step in steps if before.cutoff], counts)
    return Sample(repeated, most_passes, busy, end.metres / 1000 / wish, *home)


def report(name: str, samples: list[Sample]) -> bool:
    repeated = median(each.repeated for each in samples)
    laps = fmean(each.most_passes >= 5 for each in samples)
    right = fmean(abs(each.share_of_wish - 1) <= 0.1 for each in samples)
    busy, home_repeated, home_busy = (
        fmean(getattr(each, field) for each in samples) for field in ("busy", "home_repeated", "home_busy")
    )
    print(
        f"{name:<40}{repeated:9.1%}{laps:9.1%}{right:9.1%}{busy:9.1%}{home_repeated:12.1%}{home_busy:11.1%}", flush=True
    )
    return repeated <= 0.1 and laps <= 0.05 and right >= 0.95


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--starts", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print(f"{'':<40}{'twice':>9}{'5 times':>9}{'length':>9}{'busy':>9}{'home twice':>12}{'home busy':>11}")
    everywhere: dict[PresetName, list[Sample]] = {"flow": [], "explore": []}
    for name in MAPS:
        random = Random(f"{name} {arguments.seed}")
        starts = starts_out_of_town(import_map(arguments.folder / name), random)
        for course in (next(starts) for _ in range(arguments.starts)):
            for preset, samples in everywhere.items():
                samples += [sample(course, preset, wish, random) for wish in WISHES_KM]
        for preset, samples in everywhere.items():
            report(f"{name}, {preset}", samples[-arguments.starts * RIDES_A_START :])
    report("all, flow", everywhere["flow"])
    sys.exit(not report("all, explore", everywhere["explore"]))


if __name__ == "__main__":
    main()
