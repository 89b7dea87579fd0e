"""A guide with a phone: taps on the riding screen, a noisy GPS, and a look at what the phone has stored."""

import base64
from itertools import pairwise
from random import Random

from playwright.sync_api import expect

from tests.support.browser import SLOW
from tests.support.waiting import UI_TIMEOUT
from zugwerk.games.gravel import Ride, describe, geo, read_pack

NOISE_METRES = 15
METRES_A_FIX = 30
MOST_STEPS = 500
"""Far more than any ride of the tests takes."""

# Headless Chromium has no voices and no screen, so what the page asks of them is noted.
_LISTENERS = """
    window.spoken = [];
    window.steps = [];
    window.wakeLocks = 0;
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => ["en-GB", "de-DE"].map((lang) => ({ lang, localService: true }));
    speechSynthesis.speak = (utterance) => spoken.push(utterance.text);
    navigator.wakeLock.request = async () => { wakeLocks++; return { release() {} }; };
    new PerformanceObserver((list) => {
        for (const { name, detail } of list.getEntries()) {
            if (name === "gravel-step") steps.push(detail);
        }
    }).observe({ type: "measure" });
"""
# The content security policy forbids the `eval` that Playwright's `wait_for_function` needs.
_COUNT_STEPS = """async ([method, least, seconds]) => {
    const count = () => steps.filter((step) => step.method === method).length;
    const deadline = performance.now() + 1000 * seconds;
    while (count() < least && performance.now() < deadline) await new Promise((later) => setTimeout(later, 10));
    return count();
}"""
_READ = """async ([store, id]) => {
    const done = (request) => new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    const site = location.pathname === "/" ? "" : `(${location.pathname})`;
    const database = await done(indexedDB.open(`zugwerk${site}-gravel`));
    const key = store === "entries" ? IDBKeyRange.bound([id, 0], [id, Infinity]) : id;
    const found = await done(database.transaction(store).objectStore(store).getAll(key));
    database.close();
    return store === "kits" ? btoa(Array.from(found[0].pack, (byte) => String.fromCharCode(byte)).join("")) : found;
}"""


class Guide:
    def __init__(self, page):
        self.page, self.random, self.position, self._pack = page, Random(1), None, None
        page.context.add_init_script(_LISTENERS)
        page.evaluate(f"() => {{ {_LISTENERS} }}")

    def button(self, name, **options):
        return self.page.get_by_role("button", name=name, **options)

    def tap(self, name, **options):
        self.button(name, **options).click()

    def act(self, name, **options):
        """Tap what is a step of the ride, and wait until the screen shows it."""
        self._stepping("act", lambda: self.tap(name, **options))

    def unfold(self):
        """Show the corrections, which a phone folds away while the group rides."""
        fold = self.page.locator(".fold[aria-expanded=false]")
        if fold.count():
            fold.click()

    def correct(self, name):
        self.unfold()
        self.act(name)

    def download(self, button):
        with self.page.expect_download() as download:
            self.tap(button)
        return download.value.path()

    def throw(self, *faces):
        for face in faces:
            self.act(str(face), exact=True)

    def sees(self, text, timeout=None):
        expect(self.page.get_by_text(text).first).to_be_visible(timeout=timeout)

    def waits_for(self, name):
        """A button that shows only once Pyodide has started, or a map has been searched."""
        expect(self.button(name).first).to_be_visible(timeout=SLOW)

    def gauge(self, label):
        return self.page.locator("dt", has_text=label).first.locator("+ dd")

    def fill(self, label, value, timeout=None):
        self.page.get_by_label(label, exact=True).fill(str(value), timeout=timeout)

    def name_riders(self, names, not_rolling):
        """In the plan. With one rider outside the pool, that one gets the wildcard."""
        self.page.get_by_role("heading", name="Group").click()
        self.fill("Names, apart by commas", names)
        self.tap("Add", exact=True)
        self.tap(f"Rolls: {not_rolling}")
        self.page.get_by_role("switch", name="Wildcards").check()

    def create(self):
        self.tap("Create the ride")
        self.waits_for("Menu")

    def link(self, door, label, menu="Menu", close="Close"):
        """The link that the menu gives behind `door`, as a path."""
        self.tap(menu)
        self.page.get_by_role("dialog").get_by_role("button", name=door).click()
        link = self.page.get_by_label(label).input_value()
        self.tap(close)
        return link.partition("#")[2]

    def tap_to_the_end(self):
        """Throw and ride by the big button alone."""
        ahead = self.page.locator(".glove.main")
        story = self.page.get_by_role("heading", name="Throw by throw")
        for _ in range(MOST_STEPS):
            expect(ahead.or_(story)).to_be_visible()
            if story.is_visible():
                return
            self._stepping("act", ahead.click)
        raise AssertionError(f"The ride has not ended after {MOST_STEPS} taps.")

    @property
    def stored(self):
        return self._read("rides")[0]

    @property
    def record(self):
        return self.stored["head"] | {"entries": self._read("entries")}

    def mirror(self, record=None):
        """The ride as this machine's Python rebuilds it from the phone's log and pack."""
        self._pack = self._pack or read_pack(base64.b64decode(self._read("kits")))
        return Ride.restore(record or self.record, self._pack)

    def stand(self, point):
        """One noisy fix, judged by the phone."""
        self.position = point
        lat, lon = geo.shifted(point, *(self.random.gauss(0, NOISE_METRES / 1.25) for _ in "xy"))
        fix = {"latitude": lat, "longitude": lon, "accuracy": NOISE_METRES}
        self._stepping("fix", lambda: self.page.context.set_geolocation(fix))

    def way_ahead(self, ride=None):
        """Points along the leg that the phone shows, from where the group is."""
        leg = describe(ride or self.mirror())["leg"]
        points = _spaced([point for step in leg for point in step["points"]])
        first_step = range(min(len(points), int(leg[0]["metres"] / METRES_A_FIX) + 1))
        # A way into a dead end passes every place twice, and the group is on the way in.
        here = min(first_step, key=lambda index: geo.distance(points[index], self.position) + index)
        return points[here:]

    def ride(self, points):
        for point in points:
            # The GPS stops with the riding screen, a while before the ride's story shows.
            if not self.page.locator(".riding").count():
                return
            self.stand(point)

    def _stepping(self, method, deed):
        before = self.page.evaluate(_COUNT_STEPS, [method, 0, 0])
        deed()
        assert self.page.evaluate(_COUNT_STEPS, [method, before + 1, UI_TIMEOUT]) > before, (
            f"Waited {UI_TIMEOUT:g} s for the ride to take a step {method!r}. "
            f"The page: {self.page.locator('body').inner_text()!r}"
        )

    def _read(self, store):
        return self.page.evaluate(_READ, [store, self.page.url.rpartition("/")[2]])


def _spaced(line):
    points, ahead = [], METRES_A_FIX
    for one, other in pairwise(line):
        piece = geo.distance(one, other)
        while ahead <= piece:
            points.append(geo.between(one, other, ahead / piece))
            ahead += METRES_A_FIX
        ahead -= piece
    return [*points, tuple(line[-1]), tuple(line[-1])]
