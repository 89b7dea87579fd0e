"""The engine and the race solver in Chromium, beside their native builds.

    python -m benchmarks.web.kernels [FOLDER]

With FOLDER, which holds the planning benchmarks' tracks, it also shows which tracks a device can solve.
Times are processor times: of this process, and of all the threads of Chromium's page.
Exits with status 1 if the engine misses its target.
"""

import argparse
import json
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.race import open_ground
from benchmarks.web import kernel_work
from tests.support import pyodide
from tests.support.browser import launch
from tests.support.needs import find_program
from tests.support.web_space import WebSpace
from zugwerk.games import star
from zugwerk.games.race import built_in_track, generate_track, track_to_text
from zugwerk.games.star.computer import engine

TARGET = 0.6
TURNS, NODES = 5, 150_000
MAPS = ("barto-big", 10), ("hansen-bigger", 6), ("momba-maze", 10), ("ring-6", 3)


class Chromium:
    """A page with Pyodide and the kernels."""

    def __init__(self, browser: Browser, address: str) -> None:
        page = browser.new_page()
        page.goto(address)
        self._run_python, self._session = pyodide.in_chromium(page), browser.new_browser_cdp_session()

    def timed(self, function: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
        began = self._seconds()
        return pyodide.call(self._run_python, function, *arguments), self._seconds() - began

    def _seconds(self) -> float:
        processes = self._session.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(it["cpuTime"] for it in processes if it["type"] == "renderer"))


def natively(function: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    began = time.process_time()
    return json.loads(json.dumps(function(*arguments))), time.process_time() - began


def positions(players: int) -> list[str]:
    """The start, and after four and eight rounds of the engine's own play."""
    line, dice = [star.start_position(players)], Random(players)
    while len(line) <= 8 * players and not line[-1].outcome:
        line.append(
            star.play(line[-1], engine().search(line[-1], "strong", nodes=20_000, seed=dice.randrange(99)).move)
        )
    return [star.format_position(it) for it in line[:: 4 * players] if not it.outcome]


def compare_engines(chromium: Chromium) -> bool:
    print(f"Nodes a second, the median of {TURNS} turns\n{'armies':<8}{'native':>10}{'Chromium':>10}{'ratio':>7}")
    met = True
    for players in (2, 4, 8):
        work = kernel_work.search, positions(players), NODES
        # The first turn has Chromium optimise the code.
        _, *turns = [(*natively(*work), *chromium.timed(*work)) for _ in range(1 + TURNS)]
        expected, native_seconds, found, seconds = zip(*turns, strict=True)
        assert found == expected, "The two builds disagree."
        nodes = sum(count for _, count in found[0])
        ratio = median(theirs / ours for theirs, ours in zip(native_seconds, seconds, strict=True))
        print(f"{players:<8}{nodes / median(native_seconds):>10,.0f}{nodes / median(seconds):>10,.0f}{ratio:>7.2f}")
        met &= ratio >= TARGET
    late, _ = chromium.timed(kernel_work.overrun, positions(2) + positions(8), 0.2)
    print(f"The longest overrun of a time limit in Chromium: {1000 * late:.0f} ms")
    return met


def tracks(folder: Path) -> Iterator[tuple[str, str, int]]:
    yield "grand-prix", track_to_text(built_in_track("grand-prix")), 1
    yield "generated, large", track_to_text(generate_track(1, "large", "easy")), 1
    for name, scale in MAPS:
        yield f"{name} x{scale}", (folder / f"{name}.track").read_text(encoding="utf-8"), scale
    for name, keys in open_ground.TRACKS.items():
        yield name, json.dumps(keys), 1


def compare_solvers(chromium: Chromium, folder: Path) -> None:
    print(f"\n{'track':<24}{'par':>8}{'native':>8}{'Chromium':>10}{'all hints':>11}{'seconds':>9}")
    for run in (natively, chromium.timed):
        run(kernel_work.par, track_to_text(built_in_track("oval")), 1)
        run(kernel_work.par, "SOF", 1)
    for name, *track in tracks(folder):
        (expected, native_seconds), (par, seconds) = (
            run(kernel_work.par, *track) for run in (natively, chromium.timed)
        )
        assert par in (expected, None), "The two builds disagree."
        complete, table_seconds = chromium.timed(kernel_work.has_all_hints, *track)
        hints = f"{'yes' if complete else 'no':>11}{table_seconds:>9.2f}"
        print(f"{name:<24}{par or 'gave up':>8}{native_seconds:>8.2f}{seconds:>10.2f}{hints}", flush=True)
    print(f"Pyodide's memory after all that: {chromium.timed(kernel_work.heap_megabytes)[0]} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, nargs="?")
    folder = parser.parse_args().folder
    with TemporaryDirectory() as root, WebSpace(Path(root)) as space, sync_playwright() as playwright:
        pyodide.write_page(space.folder)
        chromium = Chromium(launch(playwright, find_program("Chromium")), f"{space.url}/")
        met = compare_engines(chromium)
        if folder:
            compare_solvers(chromium, folder)
    sys.exit(not met)


if __name__ == "__main__":
    main()
