"""The databases, and servers on them."""

import pytest

from tests.support.services import Postgres, Valkey
from tests.support.site import Site

DATABASES = ("sqlite", pytest.param("postgresql", marks=pytest.mark.external))


@pytest.fixture(scope="session")
def postgres(require):
    require("PostgreSQL")
    with Postgres(fsync="off") as server:
        yield server


@pytest.fixture
def valkey(require):
    require("Valkey")
    with Valkey() as server:
        yield server


def _new_database(request, folder):
    if request.param == "sqlite":
        return f"sqlite:///{folder / 'games.sqlite3'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(params=DATABASES)
def database_url(request, tmp_path):
    """An empty database of each kind in turn."""
    return _new_database(request, tmp_path)


@pytest.fixture(scope="module", params=DATABASES)
def site(request, tmp_path_factory):
    """A server on each kind of database in turn, which the tests of one module share."""
    folder = tmp_path_factory.mktemp("site")
    with Site(folder, database_url=_new_database(request, folder), **getattr(request.module, "SETTINGS", {})) as site:
        yield site


@pytest.fixture(scope="module")
def small_site(request, tmp_path_factory):
    """The same on SQLite alone, for what does not depend on the database."""
    with Site(tmp_path_factory.mktemp("site"), **getattr(request.module, "SETTINGS", {})) as site:
        yield site
