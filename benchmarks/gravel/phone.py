"""Rides by GPS in Chromium, on a pack for 60 km at a city's density, and times each step up to the new screen.

    python -m benchmarks.gravel.phone FOLDER

Chromium cannot slow a worker. So a step's time is four times the processor time that the page and the rules'
worker take for it, by Chromium's trace. The map is drawn afterwards, and is not counted.
Exits with status 1 if more than one in twenty of any kind of step takes 100 ms.
"""

import argparse
import json
import shutil
import subprocess
import sys
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Page, sync_playwright

from benchmarks.gravel.larger_maps import mirror
from benchmarks.gravel.planning import HEIDELBERG, WISH_KM, with_hills
from zugwerk.games.gravel import Pack, Ride, describe, geo, write_pack
from zugwerk.games.gravel.maps import cut_pack, import_map

SLOWED = 4
TARGET_MILLISECONDS = 100
MOVES = 6
FIXES_A_LEG = 25
METRES_A_FIX = 25
START = (49.39, 8.735)

_LISTEN = """
    window.nextStep = () => new Promise((resolve) => new PerformanceObserver((list, observer) => {
        const step = list.getEntriesByName("gravel-step")[0];
        if (step) { observer.disconnect(); resolve(step.detail); }
    }).observe({ type: "measure" }));
"""
_STORED = """async (store) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    return done((await done(indexedDB.open("zugwerk-gravel"))).transaction(store).objectStore(store).getAll());
}"""


class _Step(NamedTuple):
    """Milliseconds of processor time."""

    page: float
    rules: float


class _QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


class _Trial:
    """The ride in the browser, and the same ride in this process: as the baseline, and to know the way."""

    def __init__(self, page: Page, pack: Pack) -> None:
        self.page, self.random = page, Random(0)
        self.ride = Ride(page.evaluate(_STORED, "rides")[0]["head"]["settings"], pack)
        self.kinds: list[str] = []
        self.native: list[float] = []

    def play(self) -> None:
        while not self.ride.state.cutoff:
            if self.ride.state.moves == MOVES:
                self.tap("Home now")
            elif due := self.ride.rules.due(self.ride.state):
                self.tap(str(self.random.randint(1, due.sides)))
            else:
                self.follow_leg()
                if self.ride.state.phase == "riding":
                    self.tap("Blocked" if self.random.random() < 0.2 else "We are there")
        self.follow_leg()

    def follow_leg(self) -> None:
        line = [(lat, lon) for step in describe(self.ride)["leg"] for lat, lon in step["points"]]
        for number in range(min(FIXES_A_LEG, int(geo.length(line) / METRES_A_FIX))):
            here = geo.first_metres(line, (number + 1) * METRES_A_FIX)[-1]
            lat, lon = geo.shifted(here, self.random.gauss(0, 12), self.random.gauss(0, 12))
            self.step(partial(self.page.context.set_geolocation, {"latitude": lat, "longitude": lon, "accuracy": 15}))

    def tap(self, name: str) -> None:
        # Playwright's own click runs its checks in the page, where they would be counted.
        button = self.page.get_by_role("button", name=name, exact=True)
        self.page.locator("[aria-disabled=false]").wait_for()
        if not button.count():
            self.page.get_by_role("button", name="Correct").click()
        box = button.bounding_box()
        assert box
        self.step(partial(self.page.mouse.click, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

    def step(self, deed: Any) -> None:
        # On a bicycle there is a second or more between steps, in which the map is drawn.
        self.page.locator(".map[aria-busy=false]").wait_for()
        self.page.evaluate("() => { window.step = nextStep(); }")
        deed()
        step = self.page.evaluate("step")
        kind = "tap" if step["method"] == "act" else "fix at a junction" if step.get("action") else "fix"
        self.kinds.append(kind)
        for entry in self.page.evaluate(_STORED, "entries")[len(self.ride.entries) :] if step.get("action") else ():
            began = time.process_time()
            self.ride.apply(entry["action"])
            json.dumps(describe(self.ride))
            self.native += [1000 * (time.process_time() - began)] * (kind == "tap")


def measure(url: str, pack: Pack) -> tuple[_Trial, list[_Step]]:
    plan = {"map": "city", "wish": WISH_KM, "settings": {"start": START}}
    stored = [
        {"name": f"zugwerk.gravel.{key}", "value": json.dumps(value)} for key, value in (("plan", plan), ("gps", True))
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
            args=["--enable-unsafe-swiftshader"],
        )
        state: Any = {"origins": [{"origin": url, "localStorage": stored}]}
        page = browser.new_page(
            viewport={"width": 390, "height": 844}, permissions=["geolocation"], storage_state=state, locale="en"
        )
        page.set_default_timeout(300_000)
        page.add_init_script(_LISTEN)
        page.goto(url)
        page.get_by_role("button", name="Play Game of Gravel").click()
        page.get_by_role("button", name="Menu").wait_for()
        trial = _Trial(page, pack)
        browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline", "blink.user_timing"])
        trial.play()
        return trial, _steps_in(json.loads(browser.stop_tracing())["traceEvents"])


def _steps_in(trace: list[dict[str, Any]]) -> list[_Step]:
    threads = {(event["pid"], event["tid"]): event["args"]["name"] for event in trace if event["name"] == "thread_name"}
    tasks = [event for event in trace if event["name"] == "RunTask" and "tdur" in event]
    ends = (sorted(e["ts"] for e in trace if e["name"] == "gravel-step" and e["ph"] == phase) for phase in "be")

    spans = list(zip(*ends, strict=True))

    def spent(thread: tuple[int, int]) -> list[float]:
        own = [task for task in tasks if (task["pid"], task["tid"]) == thread]
        return [
            sum(t["tdur"] for t in own if t["ts"] < end and t["ts"] + t["dur"] > begin) / 1000 for begin, end in spans
        ]

    def busy_in_most_steps(name: str) -> list[float]:
        return max(
            (spent(thread) for thread in threads if threads[thread] == name), key=lambda times: sum(map(bool, times))
        )

    # The other workers draw the map, beside the step and without holding it up.
    return list(map(_Step, busy_in_most_steps("CrRendererMain"), busy_in_most_steps("DedicatedWorker thread")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    with TemporaryDirectory() as name:
        scratch = Path(name)
        city = import_map(mirror(folder / "heidelberg.test.pbf", HEIDELBERG, 3, scratch / "larger.osm.pbf"))
        pack = cut_pack(with_hills(city, folder), START, WISH_KM)
        size = (scratch / "city.gravelpack").write_bytes(write_pack(pack))
        print(f"A pack of {size / 1e6:.1f} MB, with {sum(pack.network.edge_metres) / 1000:,.0f} km of ways")
        command = [sys.executable, "-m", "zugwerk", "gravel", "site", "site", "city.gravelpack"]
        subprocess.run(command, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietFiles, directory=str(scratch / "site"))) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            trial, steps = measure(f"http://127.0.0.1:{server.server_port}", pack)
            server.shutdown()

    timed = list(zip(trial.kinds, steps, strict=True))
    met = True
    for kind in (*sorted(set(trial.kinds)), "all"):
        slowed = [SLOWED * sum(step) for its_kind, step in timed if kind in (its_kind, "all")]
        usual, high = median(slowed), quantiles(slowed, n=20, method="inclusive")[-1]
        print(
            f"  {kind:<18}{len(slowed):4} steps: median {usual:.0f}, 95 % under {high:.0f}, worst {max(slowed):.0f} ms"
        )
        met &= high < TARGET_MILLISECONDS
    ratio = sum(step.rules for kind, step in timed if kind == "tap") / sum(trial.native)
    print(f"For the taps, the rules take {ratio:.1f} times as long in the browser as in this Python")
    sys.exit(not met)


if __name__ == "__main__":
    main()
