"""Plays random rides on every extract, and holds each step against the file as pyosmium reads it.

    python -m benchmarks.gravel.rides FOLDER [--rides 10000] [--preset explore]

Exits with status 1 if a ride loops for ever, uses a closed way, or fails to get home.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil
from pathlib import Path
from random import Random

import osmium

from zugwerk.games.gravel import Pack, Settings
from zugwerk.games.gravel.maps import access, import_map
from zugwerk.games.gravel.pack.network import BACKWARD, FERRY, FORWARD, ROUGH
from zugwerk.games.gravel.routing.course import Course, Step
from zugwerk.games.gravel.rules.on_map import MapRules, position_of
from zugwerk.games.gravel.rules.state import State
from zugwerk.games.gravel.settings import PRESETS, PresetName

RIDES_A_START = 20
MOST_STEPS = 100_000
"""A ride of more steps than this is taken to loop."""


def ride_on(rules: MapRules, dice: Random) -> tuple[State, list[tuple[State, Step]]]:
    """The end of a ride on random dice, and each step with the state before it."""
    state, steps = rules.start(), list[tuple[State, Step]]()
    while state.phase != "done" and len(steps) < MOST_STEPS:
        if due := rules.due(state):
            state = rules.throw(state, dice.randint(1, due.sides))
        else:
            steps.append((state, position_of(state).ahead[0]))
            state = rules.ride_step(state)
    return state, steps


class Inspector:
    """Knows from which node to which a bicycle may go, without the importer's help."""

    def __init__(self, path: Path) -> None:
        self._open: set[tuple[int, int]] = set()
        self._blocking: set[int] = set()
        for thing in osmium.FileProcessor(path).with_filter(osmium.filter.EmptyTagFilter()):
            tags = {tag.k: tag.v for tag in thing.tags}
            if isinstance(thing, osmium.osm.Node) and access.node_flags(tags):
                self._blocking.add(thing.id)
            elif isinstance(thing, osmium.osm.Way):
                flags, nodes = access.way_flags(tags), [node.ref for node in thing.nodes]
                is_federal = access.is_road(tags) and access.FEDERAL_REF.search(tags.get("ref", ""))
                if not (flags & (ROUGH | FERRY) or is_federal):
                    self._open.update(pairwise(nodes if flags & FORWARD else []))
                    self._open.update(pairwise(nodes[::-1] if flags & BACKWARD else []))

    def fault(self, course: Course, end: State, steps: list[tuple[State, Step]]) -> str | None:
        if end.phase != "done":
            return "loops"
        start = here = course.network.vertex_node[course.start]
        for before, step in steps:
            nodes = [here, *course.nodes(step)]
            # Only on its way back from a dead end may the group walk against a one-way.
            may_walk = position_of(before).errand == "back-out"
            turn = len(nodes) - 1 - len(course.nodes(step._replace(inside=()))) // 2 if step.dead_end else len(nodes)
            for index, (one, other) in enumerate(pairwise(nodes)):
                is_walked = (may_walk or index >= turn) and (other, one) in self._open
                if not ((one, other) in self._open or is_walked) or (one in self._blocking and index != turn):
                    return "closed way"
            here = nodes[-1]
        return None if here == start else "not home"


def outcomes(path: Path, pack: Pack, rides: int, presets: Sequence[PresetName] = ("book", "flow")) -> Counter[str]:
    """How so many rides end, from random starts, under these presets and all three budgets."""
    inspector, network, random, found = Inspector(path), pack.network, Random(path.name), Counter[str]()
    for number in range(rides):
        if number % RIDES_A_START == 0:
            forks = (random.randrange(len(network.vertex_lat)) for _ in range(1000))
            start = network.position(next(each for each in forks if pack.bounds.holds(network.position(each))))
            course = Course(network, Settings(start=start, prefer_gravel=random.random() < 0.25))
        settings = random.choice(
            [Settings(moves=random.randint(1, 40)), Settings(km=random.uniform(1, 50)), Settings(total_km=60)]
        )
        settings = replace(settings, preset=random.choice(presets))
        end, steps = ride_on(MapRules(settings, course.under(settings.preset)), random)
        found[inspector.fault(course, end, steps) or str(end.cutoff)] += 1
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rides", type=int, default=10_000)
    parser.add_argument("--preset", choices=PRESETS, action="append")
    arguments = parser.parse_args()
    paths, total = sorted(arguments.folder.iterdir()), Counter[str]()
    for path in paths:
        began = time.process_time()
        found = outcomes(path, import_map(path), ceil(arguments.rides / len(paths)), arguments.preset or tuple(PRESETS))
        print(f"{path.name}: {dict(found.most_common())} in {time.process_time() - began:.0f} s", flush=True)
        total += found
    faults = {fault: total[fault] for fault in ("loops", "closed way", "not home")}
    print(f"{total.total()} rides: {faults}")
    sys.exit(any(faults.values()))


if __name__ == "__main__":
    main()
