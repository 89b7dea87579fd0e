import pytest

from tests.support.server import Server
from zugwerk.games.gravel.maps import MapLibrary


@pytest.fixture
def bayreuth_server(tmp_path, shared_data):
    """A server with the map north-bayreuth, which the test may stop."""
    MapLibrary(tmp_path / "data").add(shared_data / "maps" / "north-bayreuth.osm.gz")
    with Server(tmp_path / "data") as server:
        yield server
