"""The kernels as WebAssembly give the very answers of the native ones, in each browser."""

import json
from functools import cache

import pytest

from tests.browser.kernels import race_cases
from tests.support import pyodide, webdriver
from tests.support.web_space import WebSpace

# Selenium's own class for WebKit calls what Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


@pytest.fixture(scope="module")
def address(tmp_path_factory, web_app):
    with WebSpace(tmp_path_factory.mktemp("www")) as space:
        pyodide.write_page(space.folder)
        yield f"{space.url}/"


@pytest.fixture(scope="module")
def chromium(browser, address):
    page = browser.new_page()
    page.goto(address)
    return pyodide.in_chromium(page)


@cache
def native(case):
    return json.loads(json.dumps(case()))


@pytest.mark.parametrize("case", race_cases.CASES)
def test_chromium_gives_the_native_answers(chromium, case):
    assert pyodide.call(chromium, case) == native(case)


@pytest.mark.parametrize("launch", [webdriver.webkit, webdriver.firefox])
def test_so_do_webkit_and_firefox(launch, address, require):
    with webdriver.virtual_screen(require("Xvfb")) as environment, launch(require, environment) as page:
        page.driver.get(address)
        for case in (race_cases.optima_of_cell_maps,):
            assert pyodide.call(pyodide.in_driver(page.driver), case) == native(case)
