import gzip
import struct
import zipfile
import zlib

import numpy as np
import pytest

from tests.support.osm import ORIGIN, act
from tests.support.terrain import TerrainTilesStandIn, slope, tile, write_tiles
from zugwerk.errors import InputError
from zugwerk.games.gravel import Ride, describe, hills, plan_ride, play, read_pack, story, write_pack
from zugwerk.games.gravel.maps import MapLibrary, cut_pack, import_map
from zugwerk.games.gravel.maps.elevation import with_elevation
from zugwerk.games.gravel.maps.hgt import VOID, read_tiles
from zugwerk.games.gravel.output.relief import draw_relief
from zugwerk.games.gravel.pack.relief import FLAT, pixel_box


@pytest.fixture(scope="module")
def tiles(tmp_path_factory):
    return write_tiles(tmp_path_factory.mktemp("tiles"))


@pytest.fixture
def hillside(sketch, tiles):
    return import_map(sketch.grid(11).file(), elevation=tiles)


def north(sketch, pack, junctions, **settings):
    ride = Ride({"start": ORIGIN, "moves": 5, **settings}, pack)
    sketch.head_for(ride, (0, 400), junctions)
    return ride


@pytest.mark.parametrize(
    ("heights", "climb"), [([0, 30, 0], 30), ([0, 8, 0, 8, 0, 8], 8), ([0, 20, 12, 40], 40), ([50, 0, 50], 40), ([], 0)]
)
def test_a_dip_within_the_hysteresis_is_not_climbed_again(heights, climb):
    assert hills.climb_of(heights) == climb


def test_a_ride_knows_its_climb_ahead_and_afterwards_also_from_a_pack(sketch, hillside):
    ride = north(sketch, read_pack(write_pack(cut_pack(hillside, ORIGIN, 5))), 3)
    assert describe(ride)["climb"] == pytest.approx({"done": 0, "leg": 60, "home": 0}, abs=1)
    sketch.advance(ride)
    act(ride, "home")
    sketch.advance(ride)
    told = story(ride.record())
    assert told["heights"] == pytest.approx([500, 520, 540, 560, 540, 520, 500], abs=0.6)
    assert told["figures"]["climb_m"] == round(ride.state.climb)


def test_the_time_to_be_home_counts_the_climb(sketch, hillside):
    ride = Ride({"start": ORIGIN, "moves": 5, "home_by": 10_000, "pace_kmh": 18}, hillside)
    sketch.head_for(ride, (0, -400), 4)
    sketch.advance(ride)
    assert describe(ride, 0)["turn_back"]["arrival"] == pytest.approx(1600 / 5 + 80 * 4.5, abs=5)


def test_a_limit_to_the_climb_holds_with_the_way_home(hillside):
    settings = {"start": ORIGIN, "total_km": 40, "climb_m": 90, "preset": "explore"}
    rides = [play(hillside, settings, seed=seed).ride.state for seed in range(8)]
    assert {state.cutoff for state in rides} == {"climb"}
    assert 55 < min(state.climb for state in rides) <= max(state.climb for state in rides) <= 90
    plan = plan_ride(hillside, settings, 20, until_length=True)
    assert ("climb" in plan["warnings"], 50 < plan["climb_m"]["p50"] <= 90) == (True, True)


def test_a_map_without_heights_has_no_climb_and_takes_no_limit(sketch):
    assert describe(sketch.grid().ride())["climb"] is None
    with pytest.raises(InputError, match="needs a map with heights"):
        sketch.ride(climb_m=500)


def test_a_forked_tunnel_runs_evenly_under_its_hill_and_a_void_is_filled(sketch, tmp_path):
    def ground(east, north):
        hill = 200 * (np.hypot(east, north - 1400) < 350)
        return np.where(np.hypot(east - 400, north + 400) < 150, VOID, slope(east, north) + hill)

    sketch.grid().way((0, 800), (0, 1200), (0, 1400), (0, 2000), tunnel="yes")
    sketch.way((0, 1400), (900, 1400), tunnel="yes")
    network = import_map(sketch.file(), elevation=write_tiles(tmp_path, ground)).network
    for arm in range(len(network.arms)):
        expected = [slope(*sketch.spot(point)) for point in network.line([arm])]
        assert network.heights([arm]) == pytest.approx(expected, abs=3)


def test_a_slope_that_faces_north_west_is_lit_and_the_relief_is_a_png(sketch, tmp_path):
    ridge = write_tiles(tmp_path, lambda east, north: np.clip(900 - 0.2 * abs(east), 0, None) + 0 * north)
    pack = import_map(sketch.grid(11).file(), elevation=ridge)
    left, top, right, bottom = pixel_box(pack.bounds)
    x, y = (left + right) // 2, (top + bottom) // 2
    png = draw_relief(pack, 10, x // 256, y // 256)
    (size,) = struct.unpack_from(">I", png, png.index(b"IDAT") - 4)
    pixels = np.frombuffer(zlib.decompress(png.partition(b"IDAT")[2][:size]), np.uint8).reshape(256, 257)[:, 1:]
    assert pixels[y % 256, x % 256 - 8] > FLAT > pixels[y % 256, x % 256 + 8]
    assert pixels[y % 256, x % 256 - 60] == FLAT


def test_a_tile_reads_alike_plain_gzipped_zipped_and_renamed(tmp_path):
    content = tile("N50E009")
    (tmp_path / "n50e009 (1).hgt").write_bytes(content)
    (tmp_path / "N50E009.hgt.gz").write_bytes(gzip.compress(content, 1))
    with zipfile.ZipFile(tmp_path / "download.zip", "w") as archive:
        archive.writestr("K32/N50E009.hgt", content)
        archive.writestr("__MACOSX/K32/._N50E009.hgt", b"")
    assert len(set(read_tiles(sorted(tmp_path.iterdir())))) == 1


def test_a_folder_and_a_zip_of_many_tiles_give_a_map_those_that_it_lies_on(sketch, tiles, tmp_path):
    with zipfile.ZipFile(tmp_path / "M32.zip", "w") as archive:
        for path in tiles:
            archive.write(path, f"M32\\{path.name.upper()}")
        archive.writestr("M32/N48E008.hgt", b"left packed")
    library = MapLibrary(tmp_path / "data")
    library.add(sketch.grid().file(), "Au")
    from_zip = library.add_tile("Au", tmp_path / "M32.zip", "M32.zip")
    from_folder = library.add(sketch.file(), "Bach", elevation=[tiles[0].parent])
    assert (from_zip["elevation"], from_zip["id"]) == ("files", from_folder["id"])
    with pytest.raises(InputError, match=r"M32.zip/M32/N48E008.hgt: this is no whole"):
        read_tiles([tmp_path / "M32.zip"])
    with pytest.raises(InputError, match=r"data: it holds no \.hgt file"):
        read_tiles([tmp_path / "data"])


@pytest.mark.parametrize(
    ("name", "spoil", "cause"),
    [
        ("N50E009.hgt", lambda whole: whole[:-2], "no whole .hgt tile"),
        ("N50E009.hgt.gz", lambda whole: gzip.compress(whole, 1)[:-99], "damaged or cut short"),
        ("N50E009.hgt.gz", lambda whole: gzip.compress(bytes(30 << 20), 1), "no whole .hgt tile"),
        ("N50E009.hgt", lambda whole: whole[1:] + b"0", "big-endian"),
        ("N50E009.SRTMGL1.hgt.zip", lambda whole: b"\n<!DOCTYPE html><title>Login</title>", "a web page"),
        ("N50E009.tif", lambda whole: b"II*\0" + whole, "a GeoTIFF"),
        ("heights.hgt", lambda whole: whole, "its name must say where"),
    ],
)
def test_a_bad_tile_is_refused_with_its_name_and_the_cause(tmp_path, name, spoil, cause):
    (tmp_path / name).write_bytes(spoil(tile("N50E009")))
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read_tiles([tmp_path / name])


def test_tiles_that_leave_a_part_of_the_map_out_are_refused_by_those_that_are_missing(sketch, tiles, tmp_path):
    library = MapLibrary(tmp_path / "data")
    with pytest.raises(InputError, match="also needs the tiles N49E008, N49E009"):
        library.add(sketch.grid().file(), elevation=tiles[2:])
    assert library.list() == []


def test_heights_are_fetched_for_a_map_and_stay_through_its_update(sketch, tmp_path):
    library = MapLibrary(tmp_path / "data")
    flat = library.add(sketch.grid().file(), "Au")
    with TerrainTilesStandIn() as bucket:
        last = bucket.files.pop("/skadi/N50/N50E009.hgt.gz")
        with pytest.raises(InputError, match=r"heights N50E009 .*it answered 404"):
            library.fetch_elevation("Au", url=bucket.url)
        assert library.about("Au") == flat
        bucket.files["/skadi/N50/N50E009.hgt.gz"] = last[:-20]
        with pytest.raises(InputError, match="heights N50E009"):
            library.fetch_elevation("Au", url=bucket.url)
        # The real tiles have a sample for each second of arc.
        bucket.files["/skadi/N50/N50E009.hgt.gz"] = gzip.compress(tile("N50E009", side=3601), 1)
        assert library.fetch_elevation("Au", url=bucket.url)["id"] != flat["id"]
    updated = library.update("Au", sketch.grid(7).file())
    assert (updated["elevation"], max(library.open("Au").network.vertex_height)) == (
        "terrain-tiles",
        pytest.approx(5600, abs=6),
    )


def test_the_real_tiles_give_a_ride_near_bayreuth_a_likely_climb(shared_data, bayreuth):
    pack = with_elevation(bayreuth, read_tiles((shared_data / "elevation").glob("N*E011.hgt.zip")))
    assert 2900 < min(pack.network.vertex_height) < max(pack.network.vertex_height) < 6000
    ride = play(pack, {"start": (50.01, 11.54), "total_km": 30, "preset": "explore"}).ride
    assert 200 < ride.state.climb < 700
