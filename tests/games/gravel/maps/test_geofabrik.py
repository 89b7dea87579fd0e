import gzip
import json

import pytest

from tests.support.geofabrik import GeofabrikStandIn
from tests.support.osm import ORIGIN
from zugwerk.errors import InputError
from zugwerk.games.gravel.maps import MapLibrary
from zugwerk.games.gravel.maps.geofabrik import Geofabrik

WEST, MIDDLE, EAST = (49, 8, 51, 8.99), (49, 8.99, 51, 9.01), (49, 9.01, 51, 10)


@pytest.fixture
def site(sketch):
    """Three states that share one grid of 3.2 km around the origin, and regions that nobody should fetch."""
    sketch.grid(9).node((100, 100), {"place": "village", "name": "Dreiländereck"})
    sketch.area(-1000, 300, 1000, 500, landuse="residential")
    with GeofabrikStandIn() as site:
        site.offer("Land", (49, 8, 53, 10))
        site.offer("West", WEST, sketch.pbf(east=-700), parent="Land")
        site.offer("Mitte", MIDDLE, sketch.pbf(-700, 700), parent="Land")
        site.offer("Ost", EAST, sketch.pbf(west=700), parent="Land")
        site.offer("Nord", (51, 8, 53, 10), parent="Land")
        site.offer("Bergland", (48, 7, 51.5, 11))
        yield site


@pytest.fixture
def library(site, tmp_path):
    return MapLibrary(tmp_path / "data", site.url)


@pytest.mark.parametrize(
    ("centre", "km", "names"),
    [((50, 8.5), 10, {"West"}), (ORIGIN, 10, {"West", "Mitte", "Ost"}), ((50.95, 9.5), 20, {"Ost", "Nord"})],
)
def test_the_smallest_regions_that_cover_the_circle_are_chosen(site, centre, km, names):
    assert {region.name for region in Geofabrik(site.url).regions_around(centre, km * 1000)} == names


def test_the_outlines_are_those_of_the_regions_that_are_not_split(site):
    outlines = dict(Geofabrik(site.url).outlines())
    assert "Land" not in outlines
    assert outlines["West"].bounds == (8, 49, 8.99, 51)


def test_three_regions_join_into_the_map_that_one_file_gives(sketch, library, tmp_path):
    shares = []
    about = library.fetch(ORIGIN, 10, progress=shares.append)
    assert (about["name"], about["id"]) == ("Dreiländereck 10 km", sketch.pack().id)
    assert (shares == sorted(shares), shares[-1]) == (True, 1)
    assert not list((tmp_path / "data" / "maps" / "downloads").iterdir())


def test_only_what_lies_around_the_place_is_kept(sketch, site, library):
    sketch.star((30_000, 300), (30_300, 0), (30_000, -300), centre=(30_000, 0))
    site.offer("Ost", EAST, sketch.pbf(west=700))
    assert library.fetch(ORIGIN, 10)["junctions"] == library.fetch(ORIGIN, 40)["junctions"] - 1


def test_a_download_that_breaks_off_goes_on_where_it_was(site, library):
    site.faults += ["cut", "cut"]
    library.fetch(ORIGIN, 10)
    (path, first), (_, second), (_, third), *_ = site.downloads()
    assert (first, second) == (None, f"bytes={len(site.files[path]) // 2 - 1}-")
    assert int(third[6:-1]) > int(second[6:-1])


def test_after_a_failure_the_next_try_keeps_what_had_arrived(site, library):
    site.faults += [None, "cut", "busy"]
    with pytest.raises(InputError, match=r"it answered 503.*what has arrived is kept"):
        library.fetch(ORIGIN, 10)
    assert library.list() == []
    site.requests.clear()
    library.fetch(ORIGIN, 10)
    assert [bool(wanted) for _, wanted in site.downloads()] == [True, True, False]


def test_a_file_that_changed_between_two_tries_is_fetched_whole(sketch, site, library):
    site.faults += ["cut", "busy"]
    with pytest.raises(InputError):
        library.fetch(ORIGIN, 10)
    site.offer("Mitte", MIDDLE, sketch.star((200, 200)).pbf(-700, 700))
    assert library.fetch(ORIGIN, 10)["id"] == sketch.pack().id


def test_a_download_that_arrives_damaged_is_thrown_away(site, library):
    site.faults.append("garbled")
    with pytest.raises(InputError, match="arrived damaged"):
        library.fetch(ORIGIN, 10)
    assert library.fetch(ORIGIN, 10)["junctions"] == 77


def test_an_update_fetches_the_same_circle_again(sketch, site, library):
    before = library.fetch(ORIGIN, 10, "Heimat")
    site.offer("Mitte", MIDDLE, sketch.star((0, 1000), centre=(400, 400)).pbf(-700, 700))
    assert library.update("heimat")["km"] == pytest.approx(before["km"] + 0.721, abs=0.002)


def test_a_mirror_whose_list_names_another_server_is_still_the_only_one_asked(site, tmp_path):
    with GeofabrikStandIn() as mirror:
        mirror.features, mirror.files = site.features, site.files
        MapLibrary(tmp_path, mirror.url).fetch(ORIGIN, 10)
    assert (len(mirror.downloads()), site.requests) == (3, [])


@pytest.mark.parametrize(
    ("centre", "km", "cause"), [((9, 50), 10, "no region at"), (ORIGIN, 0, "radius"), (ORIGIN, 151, "radius")]
)
def test_a_place_or_a_radius_that_cannot_be_fetched_is_refused(library, centre, km, cause):
    with pytest.raises(InputError, match=cause):
        library.fetch(centre, km)


def test_a_server_that_is_not_geofabrik_is_named(site, library):
    site.files["/index-v1.json"] = b"<html>Welcome</html>"
    with pytest.raises(InputError, match="did not answer with Geofabrik's list"):
        library.fetch(ORIGIN, 10)


@pytest.fixture
def real_index(shared_data):
    with GeofabrikStandIn() as site:
        site.features = json.loads(gzip.decompress((shared_data / "geofabrik-index.json.gz").read_bytes()))["features"]
        yield Geofabrik(site.url)


@pytest.mark.slow("reads the whole world's outlines")
@pytest.mark.parametrize(
    ("centre", "km", "ids"),
    [
        ((51.507, -0.128), 5, {"greater-london"}),
        ((51.507, -0.128), 20, {"greater-london", "hertfordshire", "surrey", "essex"}),
        ((43.7, 7.26), 75, {"provence-alpes-cote-d-azur", "nord-ovest"}),
        ((52.5, 13.4), 40, {"brandenburg"}),
        ((40.7, -74), 40, {"us/new-york", "us/new-jersey"}),
    ],
)
def test_the_real_index_gives_the_regions_that_a_person_would_pick(real_index, centre, km, ids):
    assert {region.id for region in real_index.regions_around(centre, km * 1000)} == ids


@pytest.mark.slow("reads the whole world's outlines")
def test_the_real_index_has_plain_names(real_index):
    names = {name for name, _ in real_index.outlines()}
    assert {"Greater London", "District of Columbia", "Østlandet (Eastern Norway)"} <= names
    assert not [name for name in names if "<" in name or name[0].islower()]
