"""Looking at a screen on a small phone, a usual one and a desktop."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import SLOW

SIZES = ((320, 568), (390, 720), (1280, 800))
_FIND_FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_SETTLE = "async () => { await document.fonts.ready; for (const _ of '123') await new Promise(requestAnimationFrame); }"


class Walk:
    """Collects the faults of all screens, so that one run names them all."""

    def __init__(self):
        self.faults = []

    def look(self, page, screen, ready=None):
        """With `ZUGWERK_SCREENSHOTS` set to a folder, it also leaves a picture of each size there."""
        expect((ready or page.locator("h1")).first).to_be_attached(timeout=SLOW)
        expect(page.locator("div.nowrap.muted[role=status]")).to_have_count(0, timeout=SLOW)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(_SETTLE)
            if folder := os.environ.get("ZUGWERK_SCREENSHOTS"):
                page.screenshot(path=Path(folder, f"{screen} {width}.png"))
            self.faults += [f"{screen} at {width}: {fault}" for fault in page.evaluate(_FIND_FAULTS)]
        page.set_viewport_size({"width": 390, "height": 720})

    def go(self, page, path, screen, ready=None):
        page.goto(f"{page.url.partition('#')[0]}#{path}")
        page.evaluate(_SETTLE)
        self.look(page, screen, ready)
