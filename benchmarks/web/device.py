"""Plays each board game on a static site in Chromium, and times the start of a game and each move.

    python -m benchmarks.web.device

Chromium cannot slow a worker. So a time is four times the processor time of the page and of the workers that it waits
for, by Chromium's trace, as if they all shared one core. A move ends with the frame that shows it, and waits for no
kernel. The graphics process is not counted. `benchmarks/gravel/phone.py` stops before the frame, when the page has
changed, so that time is given too.
Exits with status 1 if a start from the home page takes 5 s, or more than one move in twenty 100 ms.
"""

import json
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Locator, Page, sync_playwright

SLOWED = 4
START_SECONDS, MOVE_MILLISECONDS = 5, 100
MOVES = 12
TITLES = {"star": "Sternschach", "race": "Racetrack"}
# What is there once the person can move.
_MY_TURN = ".line.mine"
_BOARD = {"star": ".views button", "race": ".choice"}

# `shown` is when the page has a new position, and `drawn` the end of the frame after that.
_MARKS = """
    addEventListener("pointerup", () => performance.mark("tap"), true);
    window.whenShown = (selector) => new Promise((resolve) => new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        performance.mark("shown");
        requestAnimationFrame(() => setTimeout(() => resolve(performance.mark("drawn") && null)));
    }).observe(document, { subtree: true, childList: true, attributes: true }));
"""
_IS_SAVED = "async () => !!navigator.serviceWorker.controller && !!(await caches.match('saved-whole'))"


class _Spent(NamedTuple):
    """Milliseconds of processor time. `frame` is the part of the `page`'s that follows its change."""

    page: float
    frame: float
    rules: float
    kernels: float


class _QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def static_site() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "zugwerk", "site", f"{folder}/site"], check=True, capture_output=True)
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietFiles, directory=folder)) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield f"http://127.0.0.1:{server.server_port}/site/"
            server.shutdown()


def tap(page: Page, target: Locator, until: str | None = None) -> None:
    # Playwright's own click runs its checks in the page, where they would be counted.
    box = target.bounding_box()
    assert box
    if until:
        page.evaluate("(selector) => { window.shown = whenShown(selector) }", until)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    if until:
        page.evaluate("shown")


def aim(page: Page, game: str, dice: Random) -> tuple[Locator, str]:
    """Choose a move as a person would. Gives the button that makes it, and what is there once the board shows it."""
    if game == "race":
        hint, start = (page.get_by_role("button", name=name, exact=True) for name in ("Hint", "Next start point"))
        (start if start.is_visible() else hint).click()
        shown = f'[data-moves]:not([data-moves="{page.locator("[data-moves]").get_attribute("data-moves")}"])'
        return page.get_by_role("region", name="Steering").locator(".primary:enabled"), shown
    pieces, targets = page.locator(".views [aria-label^='Blue ']"), page.locator(".views [aria-label^='To ']")
    while not targets.count():
        pieces.nth(dice.randrange(pieces.count())).dispatch_event("click")
    target = targets.nth(dice.randrange(targets.count()))
    (cell,) = re.findall(r"S\d·\d{3}", target.get_attribute("aria-label") or "")
    target.dispatch_event("click")
    return page.get_by_role("button", name="Move", exact=True), f".views [aria-label^='Blue '][aria-label$='{cell}']"


def settle(page: Page) -> None:
    """Until the workers that have started are ready, as they are after a person's look at the page."""
    for worker in page.workers:
        while not worker.evaluate("performance.getEntriesByName('python-ready').length"):
            time.sleep(0.2)


def play(browser: Browser, page: Page, url: str, game: str) -> tuple[_Spent, _Spent, list[_Spent]]:
    """The start with the workers' own, the start after a look at the home page, and the moves."""
    page.goto("about:blank")
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline", "blink.user_timing"])
    page.goto(url)
    button = page.get_by_role("button", name=f"Play {TITLES[game]}")
    button.wait_for()
    while len(page.workers) < 2:
        page.wait_for_timeout(100)
    settle(page)
    tap(page, button, f".table:has({_MY_TURN}) {_BOARD[game]}")
    dice = Random(0)
    for _ in range(MOVES):
        seq = int(page.locator(".table").get_attribute("data-seq") or 0)
        confirm, shown = aim(page, game, dice)
        confirm.wait_for()
        # A person looks before they confirm, and a second tap at once would count as a double one.
        page.wait_for_timeout(700)
        tap(page, confirm, shown)
        my_turn = page.locator(f'.table:not([data-seq="{seq}"]) {_MY_TURN}')
        in_spite = page.get_by_role("button", name="anyway")
        my_turn.or_(in_spite).first.wait_for(state="attached")
        if in_spite.count():
            in_spite.press("Enter")
            my_turn.wait_for(state="attached")
    cold, warm, *moves = _spans_in(json.loads(browser.stop_tracing())["traceEvents"])
    return cold, warm, moves


def _spans_in(trace: list[dict[str, Any]]) -> Iterator[_Spent]:
    tasks = [event for event in trace if event["name"] == "RunTask" and "tdur" in event]
    taps, shown, drawn = (sorted(e["ts"] for e in trace if e["name"] == name) for name in ("tap", "shown", "drawn"))
    page = next(event for event in trace if event["name"] == "tap")
    rules, kernels = (
        next(event for event in trace if event["name"] == "python-ready" and name in json.dumps(event["args"]))
        for name in ("Device", "Thinker")
    )

    def spent(thread: dict[str, Any], begin: float, end: float) -> float:
        own = (task for task in tasks if (task["pid"], task["tid"]) == (thread["pid"], thread["tid"]))
        return float(sum(task["tdur"] for task in own if task["ts"] < end and task["ts"] + task["dur"] > begin)) / 1000

    for index, (answered, end) in enumerate(zip(shown, drawn, strict=True)):
        tapped = max(tap for tap in taps if tap < answered)
        for begin in (0, tapped) if index == 0 else (tapped,):
            whole = spent(page, tapped, end)
            frame = whole - spent(page, tapped, answered)
            yield _Spent(whole, frame, spent(rules, begin, answered), spent(kernels, begin, answered))


def main() -> None:
    met = True
    with static_site() as url, sync_playwright() as playwright:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=["--enable-unsafe-swiftshader"])
        phone: Any = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
        page = browser.new_page(locale="en", reduced_motion="reduce", **phone)
        page.set_default_timeout(180_000)
        page.add_init_script(_MARKS)
        page.goto(url)
        while not page.evaluate(_IS_SAVED):
            time.sleep(0.5)
        for game, title in TITLES.items():
            cold, warm, moves = play(browser, page, url, game)
            start = SLOWED * (warm.page + warm.rules + warm.kernels) / 1000
            at_once = SLOWED * (cold.page + max(cold.rules, cold.kernels)) / 1000
            slowed = [SLOWED * (move.page + move.rules) for move in moves]
            high = quantiles(slowed, n=20, method="inclusive")[-1]
            print(
                f"{title}\n  Play: {start:.1f} s, or {at_once:.1f} s if Python has yet to start, with a core a worker"
            )
            print(
                f"  {len(moves)} moves: median {median(slowed):.0f}, 95 % under {high:.0f}, worst {max(slowed):.0f} ms"
            )
            changed = median(move.page - move.frame + move.rules for move in moves)
            print(f"  Until the page has changed: {SLOWED * changed:.0f} ms")
            print(f"  The page's share of a move: {SLOWED * median(move.page for move in moves):.0f} ms", flush=True)
            met &= start < START_SECONDS and high < MOVE_MILLISECONDS
    sys.exit(not met)


if __name__ == "__main__":
    main()
