import io
import json
import zipfile
from contextlib import suppress
from random import Random

import pytest

from tests.support import FIXTURES, FUZZ
from tests.support.osm import ORIGIN
from tests.support.routes import read_fit, read_gpx
from zugwerk.errors import InputError
from zugwerk.games.gravel import describe, play, read_pack, ride_fit, ride_gpx, search_places, story, write_pack
from zugwerk.games.gravel.maps import MapLibrary, cut_pack
from zugwerk.games.gravel.pack.scenery import KINDS

SAMPLE = FIXTURES / "formats" / "gravel-pack-1.gravelpack"


def rewritten(change):
    """The sample, with each member passed through `change`, and with checksums that hold."""
    file = io.BytesIO()
    with zipfile.ZipFile(SAMPLE) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return file.getvalue()


def with_head(**fields):
    return rewritten(lambda name, content: json.dumps(json.loads(content) | fields) if name == "pack.json" else content)


def test_a_pack_round_trips_to_the_same_bytes_and_names_the_licence(bayreuth):
    content = write_pack(bayreuth)
    assert write_pack(read_pack(content)) == content
    assert read_pack(content).network.vertex_node == bayreuth.network.vertex_node
    assert b"ODbL" in zipfile.ZipFile(io.BytesIO(content)).read("pack.json")


def test_a_pack_of_the_first_format_still_opens():
    pack = read_pack(SAMPLE.read_bytes())
    assert round(sum(pack.network.edge_metres)) == 33_600
    assert search_places(pack, "au")[0]["name"] == "Au"


def test_a_pack_of_the_first_release_takes_todays_rules_with_no_heights_and_no_amenities():
    pack = read_pack((FIXTURES / "releases" / "0.1.0" / "saves" / "gravel.gravelpack").read_bytes())
    ride = play(pack, {"start": ORIGIN, "total_km": 8, "preset": "explore", "prefer_gravel": True}).ride
    assert (ride.state.cutoff, story(ride.record())["figures"]["climb_m"], pack.amenities) == ("total", None, [])


def test_a_ride_of_the_first_release_leaves_as_fit_and_as_gpx():
    record = json.loads((FIXTURES / "formats" / "gravel-ride-1.json").read_bytes())
    assert len(read_fit(ride_fit(record))["record"]) == read_gpx(ride_gpx(record)).get_track_points_no() > 2


def test_a_map_stored_in_the_first_format_still_opens():
    library = MapLibrary(FIXTURES / "formats" / "gravel-data-1")
    assert [(about["name"], about["junctions"]) for about in library.list()] == [("Au", 45)]
    assert play(library.open("Au"), {"start": ORIGIN, "moves": 1}, [3, 2]).nodes == [34, 38, 39]


@pytest.mark.parametrize("seed", range(5))
def test_a_ride_on_a_pack_cut_for_it_is_the_ride_on_the_whole_map(bayreuth, seed):
    settings = {"start": (50.0, 11.55), "total_km": 6}
    cut = read_pack(write_pack(cut_pack(bayreuth, settings["start"], 6)))
    assert len(cut.network.arms) < 0.8 * len(bayreuth.network.arms)
    whole, on_cut = (story(play(pack, settings, seed=seed).ride.record())["track"] for pack in (bayreuth, cut))
    assert on_cut == whole


def test_a_cut_pack_keeps_the_scenery_in_reach_and_knows_where_it_ends(sketch):
    sketch.grid(31).area(100, 100, 300, 300, landuse="forest")
    sketch.area(5000, 5000, 5300, 5300, natural="water")
    cut = cut_pack(sketch.pack(), ORIGIN, 5)
    assert [KINDS[kind] for kind in cut.scenery.kind] == ["forest", "outline"]
    ride = play(cut, {"start": ORIGIN, "moves": 2}, [2, 6, 3, 6, *[1] * 20]).ride
    assert "map-edge" in {effect.get("dead_end") for entry in ride.entries for effect in entry["effects"]}


def test_a_pack_far_from_the_map_is_refused(sketch):
    with pytest.raises(InputError, match="no ways near"):
        cut_pack(sketch.grid().pack(), (9, 50), 60)


@pytest.mark.parametrize("content", [b"", b"PK", b"<osm/>", SAMPLE.read_bytes()[:-50]], ids=range(4))
def test_a_file_that_is_no_pack_is_refused(content):
    with pytest.raises(InputError, match=r"ride\.gravelpack: this is no ride pack"):
        read_pack(content, "ride.gravelpack")


@pytest.mark.parametrize(
    "fields",
    [
        {"format": "other"},
        {"way_texts": []},
        {"way_texts": [1, 2]},
        {"bounds": [0, 0, "north", 0]},
        {"places": [["Au", "metropolis", 50, 9]]},
        {"places": [[None, "town", 50, 9]]},
    ],
    ids=str,
)
def test_a_pack_whose_description_does_not_fit_is_refused(fields):
    with pytest.raises(InputError, match="damaged"):
        read_pack(with_head(**fields))


def test_a_pack_from_a_later_release_asks_for_an_update():
    with pytest.raises(InputError, match="a newer Zugwerk"):
        read_pack(with_head(version=2))


@pytest.mark.parametrize("head", [{"bounds": [float("nan"), 9, 50, 10]}, {"places": [["X", "town", 50, float("inf")]]}])
def test_a_pack_with_a_position_that_is_no_number_is_refused(head):
    with pytest.raises(InputError, match="damaged"):
        read_pack(with_head(**head))


def test_a_pack_that_is_a_bomb_is_refused_without_being_unpacked():
    with pytest.raises(InputError, match="unpacks to"):
        read_pack(rewritten(lambda name, content: bytes(33 << 20) if name == "network/arms" else content))


@pytest.mark.slow("reads hundreds of packs")
def test_a_pack_with_bytes_changed_at_random_is_refused_or_can_be_ridden():
    random, names, ridden = Random(2 * FUZZ), zipfile.ZipFile(SAMPLE).namelist(), 0

    def spoil(content):
        at = random.randrange(len(content) + 1)
        return content[:at] + random.randbytes(random.choice([0, 1, 1, 1, 4])) + content[at + 1 :]

    for _ in range(400 * FUZZ):
        victim = random.choice([None, *names])
        content = rewritten(lambda name, content, victim=victim: spoil(content) if name == victim else content)
        with suppress(InputError):
            pack = read_pack(content if victim else spoil(content))
            describe(play(pack, {"start": ORIGIN, "moves": 6}).ride)
            assert all(pack.scenery.rings(shape) for shape in range(len(pack.scenery.kind)))
            ridden += 1
    assert 20 < ridden / FUZZ < 300
