"""Starting the system's Chromium, and checking a page with axe-core."""

from tests.support import ROOT
from tests.support.waiting import SERVER_TIMEOUT

SLOW = SERVER_TIMEOUT * 1000
"""Playwright's `timeout` for what waits for a computer's move, another long job or the start of Pyodide."""
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# A camera and a microphone that need no permission, and calls on loopback.
MEDIA_FLAGS = [
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    "--allow-loopback-in-peer-connection",
]
_FLAGS = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]


def launch(playwright, program, *flags):
    return playwright.chromium.launch(executable_path=program, args=[*_FLAGS, "--enable-unsafe-swiftshader", *flags])


def assert_accessible(page):
    """Fail on any serious or critical finding of axe-core."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    violations = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    findings = [
        (violation["id"], node["html"], node["failureSummary"])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert findings == [], findings
