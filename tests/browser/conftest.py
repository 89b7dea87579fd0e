import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import zugwerk
from tests.support.browser import DESKTOP, MEDIA_FLAGS, PHONE, SLOW, launch
from tests.support.waiting import UI_TIMEOUT
from tests.support.web_space import WebSpace

expect.set_options(timeout=UI_TIMEOUT * 1000)


@pytest.fixture(scope="module")
def shared_server(shared_server):
    """With the workers for the games' tools started, so that the first page to use one does not wait longer."""
    player = shared_server.player()
    player.open("race", "local")
    player.ok("POST", "games/star/replay", {"players": 2})
    return shared_server


@pytest.fixture(scope="session")
def site_files(web_app, tmp_path_factory):
    """What `zugwerk site` writes."""
    folder = tmp_path_factory.mktemp("site-files")
    zugwerk("site", folder).check_returncode()
    return folder


@pytest.fixture
def web_space(site_files, tmp_path):
    """A file server with the static site under /club/. Visit it with `service_workers="allow"`, and `stop()` it."""
    with WebSpace(tmp_path / "www") as space:
        shutil.copytree(site_files, space.folder)
        yield space


@pytest.fixture(scope="module")
def browser(require):
    with sync_playwright() as playwright:
        browser = launch(playwright, require("Chromium"), *MEDIA_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """`visit(server, "/path")` opens the app on a new device, as `player` if one is given, and returns the page.

    Further keywords go to Playwright's context; the service worker is off unless `service_workers="allow"`.
    An uncaught error or a breach of the content security policy on any page fails the test.
    """
    contexts, errors = [], []

    def open_page(server, path="/", *, phone=False, language="en", player=None, **options):
        options = {"service_workers": "block", "locale": language, **(PHONE if phone else DESKTOP), **options}
        if player:
            stored = {"zugwerk.token": player.token, "zugwerk.name": player.ok("GET", "players/me")["name"]}
            items = [{"name": name, "value": json.dumps(value)} for name, value in stored.items()]
            options["storage_state"] = {"origins": [{"origin": server.url, "localStorage": items}]}
        context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(UI_TIMEOUT * 1000)
        context.set_default_navigation_timeout(SLOW)
        context.on("weberror", lambda error: errors.append(error.error.stack or str(error.error)))
        context.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        page = context.new_page()
        page.goto(f"{server.url}/#{path}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
