import gc

import pytest
from hypothesis import HealthCheck, settings

from tests.support import FUZZ, SHARED_DATA, skip_or_fail
from tests.support.server import Server

pytest_plugins = ["tests.support.needs", "tests.support.fixtures"]

settings.register_profile(
    "seeded",
    derandomize=FUZZ == 1,
    deadline=None,
    database=None,
    max_examples=50 * FUZZ,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# The rules make many small objects, and at the default each few hundred start a search for garbage.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session")
def shared_data():
    """Real tracks and maps. Their licences keep them out of this repository."""
    if not SHARED_DATA.is_dir():
        skip_or_fail(f"the real tracks and maps are not in {SHARED_DATA}; set ZUGWERK_TEST_DATA to their folder")
    return SHARED_DATA


@pytest.fixture(autouse=True)
def _private_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ZUGWERK_DATA", str(tmp_path / "zugwerk-data"))


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """One server for all tests that neither stop it nor change its settings or its maps."""
    with Server(tmp_path_factory.mktemp("shared") / "data") as server:
        yield server


@pytest.fixture
def server(tmp_path):
    """A server of the test's own, which it may kill and restart. For other settings: `with Server(folder, …)`."""
    with Server(tmp_path / "data") as server:
        yield server
