"""WebKit and Firefox at the size of a phone. Selenium drives them, since Playwright can drive only its own builds."""

import os
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.support.waiting import SERVER_TIMEOUT, UI_TIMEOUT, eventually

WIDTH, HEIGHT = 390, 844
# WebKit's window cannot be narrower than 447 pixels, so its pixels are made smaller.
_WEBKIT_SCALE = 1.25
# Both browsers ask for reduced motion: drawn in software, a character's breathing takes a whole core.
_GTK_SETTINGS = "[Settings]\ngtk-enable-animations=0\n"
_FIREFOX_PREFERENCES = {
    "webgl.force-enabled": True,
    "ui.prefersReducedMotion": 1,
    # Nothing is asked of any other host: no updates, telemetry or connectivity checks.
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "toolkit.telemetry.enabled": False,
}
# WebKit's driver cannot read the console.
_RECORD_ERRORS = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(`${event.violatedDirective} was violated`));
    console.error = (...parts) => errors.push(parts.join(" "));
"""
# The element's box, once it lies still and takes input. Until then, what is in the way.
_FIND = """
    const [selector, name, done] = arguments;
    const nameOf = (element) =>
        element.ariaLabel || element.textContent.trim() || element.firstElementChild?.ariaLabel || "";
    const all = [...document.querySelectorAll(selector)].filter((element) => element.getClientRects().length);
    const named = all.filter((element) => new RegExp(name).test(nameOf(element)));
    const element = named.find((element) => !element.disabled);
    if (!element) return done(named.length ? "it is disabled" : `it is not among ${JSON.stringify(all.map(nameOf))}`);
    element.scrollIntoView({ block: "nearest" });
    const box = () => element.getBoundingClientRect().toJSON();
    const before = JSON.stringify(box());
    const compare = () => done(JSON.stringify(box()) === before ? box() : "it moves");
    requestAnimationFrame(() => requestAnimationFrame(compare));
"""


@contextmanager
def virtual_screen(xvfb):
    """The environment in which a browser has a screen and WebGL."""
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x1280x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            number = int(process.stdout.readline())
            yield os.environ | {"DISPLAY": f":{number}", "GDK_BACKEND": "x11", "LIBGL_ALWAYS_SOFTWARE": "1"}
        finally:
            process.terminate()


@contextmanager
def webkit(require, environment):
    environment = environment | {"GDK_DPI_SCALE": str(_WEBKIT_SCALE), "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
    with TemporaryDirectory() as config:
        settings = Path(config, "gtk-3.0", "settings.ini")
        settings.parent.mkdir()
        settings.write_text(_GTK_SETTINGS)
        environment |= {"XDG_CONFIG_HOME": config}
        service = webdriver.WebKitGTKService(require("WebKit"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(round(WIDTH * _WEBKIT_SCALE), round(HEIGHT * _WEBKIT_SCALE))
            yield Page(driver, _WEBKIT_SCALE)


@contextmanager
def firefox(require, environment):
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = require("Firefox"), True
    options.preferences.update(_FIREFOX_PREFERENCES, **{"intl.accept_languages": "en"})
    with webdriver.Firefox(options, webdriver.FirefoxService(require("geckodriver"), env=environment)) as driver:
        viewport = {"width": WIDTH, "height": HEIGHT}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=viewport)
        yield Page(driver)


class Page:
    """The app in one of these browsers. A name is a regular expression for an element's label or text."""

    def __init__(self, driver, pointer_scale=1):
        self.driver, self._pointer_scale = driver, pointer_scale
        driver.set_script_timeout(SERVER_TIMEOUT)

    def open(self, server):
        self.driver.get("about:blank")
        self.driver.get(server.url)
        self.driver.execute_script(_RECORD_ERRORS)
        self.wait_for("article", timeout=SERVER_TIMEOUT)

    def reload(self):
        """As a person does. The driver's own way passes the service worker by."""
        self.driver.execute_script("window.isOld = true; setTimeout(() => location.reload())")
        eventually(self._is_new)
        self.driver.execute_script(_RECORD_ERRORS)

    def _is_new(self):
        with suppress(WebDriverException):
            return self.evaluate("!window.isOld && document.readyState === 'complete'")

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def wait_for(self, selector, name="", timeout=UI_TIMEOUT):
        """The box of the first element of `selector` with that name, once it is there and lies still."""
        __tracebackhide__ = True
        found = None

        def is_found():
            nonlocal found
            found = self.driver.execute_async_script(_FIND, selector, name)
            return isinstance(found, dict)

        with suppress(AssertionError):
            eventually(is_found, timeout)
            return found
        wanted = f"`{selector}` named {name!r}" if name else f"`{selector}`"
        errors, text = self.evaluate("[errors, document.body.innerText]")
        raise AssertionError(f"Waited {timeout:g} s for {wanted}, but {found}.\nErrors: {errors}\nThe page: {text!r}")

    def click(self, name, selector="button, a", timeout=UI_TIMEOUT):
        __tracebackhide__ = True
        box = self.wait_for(selector, name, timeout)
        self.click_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def click_at(self, x, y):
        """With the pointer, so that whatever lies on top there gets the click."""
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(x * self._pointer_scale), round(y * self._pointer_scale)).click()
        actions.perform()
