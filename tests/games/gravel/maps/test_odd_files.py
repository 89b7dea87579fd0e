"""Files that are more than a plain extract: from editors, from Overpass, with history, or in an awkward place."""

import tempfile

import osmium
import pytest

from zugwerk.errors import InputError
from zugwerk.games.gravel.maps import MapLibrary, import_map

TRACK = '<tag k="highway" v="track"/>'
NODES = "".join(f'<node id="{n}" version="1" lat="50.00{n}" lon="10.00{n % 2}"/>' for n in (1, 2, 3))


def way(number, nodes, attributes="", tags=""):
    points = "".join(f'<nd ref="{node}"/>' for node in nodes)
    return f'<way id="{number}" {attributes}>{points}{TRACK}{tags}</way>'


@pytest.fixture
def file(tmp_path):
    def write(*parts, encoding="utf-8"):
        path = tmp_path / "map.osm"
        path.write_text(f'<osm version="0.6">{"".join(parts)}</osm>', encoding=encoding)
        return path

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "gone",
    [
        way(11, (2, 3), "action='delete'"),
        way(11, (2, 3), 'visible="false"'),
        way(11, (2, 3), 'version="1"') + '<way id="11" version="2" visible="false"/>',
        way(11, (2, 3), 'version="1"') + way(11, (2, 3), 'version="2"', '<tag k="access" v="private"/>'),
    ],
)
def test_what_is_deleted_or_outdated_is_not_there(file, gone, encoding):
    assert set(import_map(file(NODES, way(10, (1, 2)), gone, encoding=encoding)).network.vertex_node) == {1, 2}


def test_a_history_in_pbf_is_refused(file, tmp_path):
    with osmium.SimpleWriter(str(tmp_path / "all.osh.pbf")) as writer:
        osmium.apply(str(file(NODES, way(10, (1, 2)))), writer)
    with pytest.raises(InputError, match="history file"):
        import_map(tmp_path / "all.osh.pbf")


@pytest.mark.parametrize("ref", ['ref="{}"', ""])
def test_overpass_may_give_the_positions_in_the_ways(file, ref):
    points = [f'<nd {ref.format(n)} lat="50.00{n}" lon="10"/>' for n in (1, 2, 3)]
    ways = [f'<way id="{n + 1}">{points[n]}{points[n + 1]}{TRACK}</way>' for n in (0, 1)]
    relation = f'<relation id="1"><member type="way" ref="1" role="">{points[0]}</member></relation>'
    network = import_map(file("<note>ODbL</note>", *ways, relation)).network
    assert (len(network.vertex_lat), len(network.edge_flags)) == (3, 2)


def test_an_answer_that_overpass_broke_off_is_refused(file):
    with pytest.raises(InputError, match=r"Overpass broke off.*timed out"):
        import_map(file(NODES, way(10, (1, 2)), "<remark> runtime error: Query timed out </remark>"))


def test_a_map_across_the_180th_meridian_is_refused(file, tmp_path):
    nodes = (f'<node id="{n}" lat="-16.8" lon="{lon}"/>' for n, lon in enumerate((179.99, 180, -180, -179.99), 1))
    with pytest.raises(InputError, match="180th meridian"):
        MapLibrary(tmp_path).add(file(*nodes, way(1, (1, 2)), way(2, (3, 4))))


def test_libosmium_gets_only_ascii_paths_since_on_windows_it_opens_no_others(sketch, tmp_path, monkeypatch):
    home = tmp_path / "Jörg"
    home.mkdir()
    (home / "Küste.pbf").write_bytes(sketch.grid().pbf())
    expected, paths, opener = sketch.pack().id, [], osmium.io.File
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    monkeypatch.setattr("zugwerk.games.gravel.maps.osm_file.osmium.io", _Recording(opener, paths))
    assert import_map(home / "Küste.pbf").id == import_map(sketch.file("Jörg/Küste.osm")).id == expected
    assert paths
    assert all(path.isascii() for path in paths)


class _Recording:
    """`osmium.io`, noting the path of each file."""

    Reader = osmium.io.Reader

    def __init__(self, opener, paths):
        self.File = lambda path, kind: paths.append(path) or opener(path, kind)
