"""Sorts the tests by what they need, for `pytest --quick`.

A test is `external` if it, or any fixture of it, asks for the fixture `require` or `web_app`. It is quick if it is
neither that nor marked `slow`. A quick test that reaches for a program or a model fails, also in the whole check.
"""

import pytest

from scripts.programs import PROGRAMS
from tests.support import ROOT, skip_or_fail
from zugwerk.server.pages import STATIC

_running = None


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only tests that need no browser, service, model or web app")


def pytest_configure(config):
    config.addinivalue_line("markers", "external: needs a browser, a service, a model or the built web app")
    config.addinivalue_line("markers", "slow(reason): needs none of these, but takes too long for --quick")


def pytest_ignore_collect(collection_path, config):
    # They import Playwright and Selenium, which the quick check does not install.
    return (config.option.quick and collection_path == ROOT / "tests" / "browser") or None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if {"require", "web_app"} & set(item.fixturenames):
            item.add_marker("external")
    if config.option.quick:
        config.hook.pytest_deselected(items=[item for item in items if not _is_quick(item)])
        items[:] = filter(_is_quick, items)


def _is_quick(item):
    return not (item.get_closest_marker("external") or item.get_closest_marker("slow"))


def pytest_runtest_protocol(item):
    global _running
    _running = item


def assert_declared(need):
    """Fail if the running test has not declared that it needs something external. Benchmarks are not tests."""
    if _running and not _running.get_closest_marker("external"):
        pytest.fail(
            f"This test reaches for {need}, which `./check --quick` does not install. "
            "Ask for a fixture that provides it or for `require`, or mark the test `external`."
        )


def find_program(name):
    """The path of a program that `scripts/programs.py` lists, or None."""
    assert_declared(name)
    return PROGRAMS[name].find()


@pytest.fixture(scope="session")
def require():
    """`require("Caddy")` gives the path of a program. Without it the test is skipped, and in CI it fails."""

    def path_of(name):
        return find_program(name) or skip_or_fail(f"{name} is not installed; docs/developing.md says how to get it")

    return path_of


@pytest.fixture(scope="session")
def web_app():
    """For a test that needs the built web app, without a browser."""
    if not (STATIC / "index.html").is_file():
        skip_or_fail("the web app is not built; run `python scripts/web_build.py`")
