from functools import cache

import pytest

from tests.support.osm import Sketch
from zugwerk.games.gravel.maps import import_map

_imported = cache(import_map)


@pytest.fixture
def sketch(tmp_path):
    return Sketch(tmp_path)


@pytest.fixture
def real_map(shared_data):
    return lambda name: _imported(shared_data / "maps" / name)


@pytest.fixture
def bayreuth(real_map):
    return real_map("north-bayreuth.osm.gz")
