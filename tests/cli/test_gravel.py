import json
import sys

import gpxpy
import pytest

from tests.support import CASES, zugwerk
from tests.support.geofabrik import GeofabrikStandIn
from tests.support.osm import Sketch
from tests.support.routes import read_fit, read_gpx
from tests.support.terrain import write_tiles
from zugwerk.cli import main
from zugwerk.games.gravel import story

LATTICE = CASES / "gravel" / "lattice-1.osm"
CASE = json.loads((CASES / "gravel" / "rides.jsonl").read_text(encoding="utf-8").splitlines()[0])
RIDE = ("ride", LATTICE, "--start", CASE["start"])


@pytest.fixture
def sketch(tmp_path):
    return Sketch(tmp_path)


@pytest.fixture
def gravel(monkeypatch, capsys):
    """Runs `zugwerk gravel` in this process, which spares each test the start of Python. Gives what it printed."""

    def run(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["zugwerk", "gravel", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        printed = capsys.readouterr()
        assert (ended.value.code, printed.out if status else printed.err) == (status, "")
        if "--json" in arguments and not status:
            return [json.loads(line) for line in printed.out.splitlines()]
        return printed.err if status else printed.out

    return run


def test_a_ride_on_given_dice_prints_one_json_line_and_ignores_dice_left_over():
    ended = zugwerk("gravel", *RIDE, "--moves", 6, "--dice", ",".join(map(str, [*CASE["dice"], 1, 9])), "--json")
    assert (ended.returncode, ended.stderr) == (0, "")
    ride = json.loads(ended.stdout)
    assert (ride["nodes"], ride["moves"], ride["cutoff"]) == (CASE["nodes"], 6, "moves")
    assert (ride["home_nodes"][0], ride["home_nodes"][-1]) == (CASE["nodes"][-1], CASE["nodes"][0])
    assert (ride["dice_km"], ride["home_km"]) == pytest.approx((CASE["dice_km"], CASE["home_km"]), rel=0.005)


def test_a_map_with_heights_gives_the_climb_a_gpx_with_heights_and_a_fit_course(gravel, sketch, tmp_path):
    tiles = [word for tile in write_tiles(tmp_path) for word in ("--elevation", tile)]
    data, gpx, fit = ("--data", tmp_path / "data"), tmp_path / "ride.gpx", tmp_path / "ride.fit"
    assert "N49E008" in gravel("map", "add", sketch.grid(9).file(), *tiles[2:], *data, status=2)
    assert "with heights" in gravel("map", "add", sketch.file(), *tiles, *data)
    place = ("sketch", "--start", "50,9", "--preset", "explore", *data)
    (ride,) = gravel("ride", *place, "--km", 8, "--gpx", gpx, "--fit", fit, "--json")
    assert ride["climb_m"] == read_fit(fit.read_bytes())["lap"][0]["total_ascent"] > 0
    assert all(point.elevation for point in read_gpx(gpx.read_text(encoding="utf-8")).walk(only_points=True))
    assert "Climb: about" in gravel("plan", *place, "--km", 4, "--until-length")


def test_a_seed_gives_one_ride_whose_dice_give_it_again(gravel):
    (ride,) = gravel(*RIDE, "--km", 8, "--seed", 5, "--json")
    assert (ride["cutoff"], ride["dice_km"] >= 8) == ("km", True)
    assert gravel(*RIDE, "--km", 8, "--dice", ",".join(map(str, ride["dice"])), "--json") == [ride]
    assert gravel(*RIDE, "--km", 8, "--seed", 6, "--json") != [ride]


def test_a_ride_is_told_in_words_and_written_as_gpx_and_as_a_save_file(gravel, tmp_path):
    gpx, record = tmp_path / "ride.gpx", tmp_path / "ride.json"
    text = gravel(*RIDE, "--total-km", 9, "--preset", "flow", "--name", "A & <B>", "--gpx", gpx, "--record", record)
    assert "The safety net ended it" in text
    parsed, figures = gpxpy.parse(gpx.read_text(encoding="utf-8")), story(json.loads(record.read_bytes()))["figures"]
    assert (parsed.name, parsed.length_2d() / 1000) == ("A & <B>", pytest.approx(figures["km"], rel=0.005))
    assert figures["km"] <= 9


def test_ferries_and_zones_change_the_options(gravel, sketch):
    sketch.grid().way((0, 0), (-400, -400), tags={"route": "ferry"})
    sketch.area(-500, -100, -200, 100, landuse="residential")
    sketch.node((-300, 50), {"place": "village", "name": "Au"})
    ride = ("ride", sketch.file(), "--start", "50, 9", "--moves", 1, "--dice", "1,1,1,1", "--json")
    assert gravel(*ride)[0]["nodes"][1] == sketch.ids[-400, 0]
    assert gravel(*ride, "--ferries")[0]["nodes"][1] == sketch.ids[-400, -400]
    for zone in ("Au", "50,8.9944,150"):
        assert sketch.ids[-400, 0] not in gravel(*ride, "--zone", zone)[0]["nodes"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((*RIDE, "--moves", 6, "--dice", "5,6"), "too few"),
        ((*RIDE, "--moves", 6, "--dice", "5,7"), "number 2 is 7"),
        ((*RIDE, "--moves", 6, "--dice", "5,x"), "number 2 is 'x'"),
        ((*RIDE, "--moves", 6, "--dice", "5", "--seed", 1), "not both"),
        (RIDE, "needs a budget"),
        ((*RIDE, "--moves", 0), "moves must be"),
        ((*RIDE, "--km", "nan"), "km must be"),
        ((*RIDE, "--moves", 1, "--preset", "wild"), "one of book, flow"),
        ((*RIDE, "--moves", 1, "--zone", "Atlantis"), "no place called 'Atlantis'"),
        ((*RIDE, "--moves", 1, "--gpx", CASES / "nowhere" / "ride.gpx"), "ride.gpx"),
        (("ride", LATTICE, "--start", "50,0,9,0", "--moves", 1), "--start"),
        (("ride", LATTICE, "--start", "9,50", "--moves", 1), "latitude first"),
        (("ride", "gone.osm.pbf", "--start", "50,9", "--moves", 1), "gone.osm.pbf"),
        (("ride", "Rhön", "--start", "50,9", "--moves", 1), "no map called 'Rhön'"),
        (("plan", LATTICE, "--start", "50,9", "--km", 0), "--km"),
        (("starts", LATTICE, "--meeting", "9,50"), "the map covers"),
        (("plan", LATTICE, "--start", "9,50", "--km", 20), "latitude first"),
        (("starts", LATTICE, "--meeting", "51,9"), "no junction to start from"),
        (("map", "add", CASES / "gravel" / "rides.jsonl"), "rides.jsonl: this is no OpenStreetMap extract"),
        (("map", "remove", "Rhön"), "none yet"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_ends_with_status_2_and_one_line_that_names_the_cause(gravel, tmp_path, arguments, cause):
    (message,) = gravel(*arguments, status=2).splitlines()
    assert cause in message
    assert not (tmp_path / "zugwerk-data" / "maps").exists()


def test_a_plan_gives_the_moves_the_range_of_lengths_and_the_originals_estimate(gravel):
    (plan,) = gravel("plan", LATTICE, "--start", CASE["start"], "--km", 20, "--json")
    assert plan["total_km"]["p10"] < 20 < plan["total_km"]["p90"]
    assert plan["book_moves"] == 3
    text = gravel("plan", LATTICE, "--start", CASE["start"], "--km", 20)
    assert f"Moves: {plan['moves']} (the original estimates 3)" in text
    assert "reach the map's edge" in text


def test_a_map_is_added_listed_ridden_by_its_name_updated_and_removed(gravel, sketch, tmp_path):
    data = ("--data", tmp_path / "other")
    (added,) = gravel("map", "add", sketch.grid().file(), "--name", "Au", *data, "--json")
    assert (added["name"], round(added["km"]), added["junctions"]) == ("Au", 16, 21)
    assert gravel("map", "list", *data, "--json") == [added]
    assert "No map is added yet" in gravel("map", "list")
    assert gravel("ride", "au", "--start", "50,9", "--moves", 1, "--dice", "1,1", *data, "--json")[0]["dice_km"] == 0.4
    assert "22 junctions" in gravel("map", "update", "Au", sketch.star((0, -900), centre=(800, 800)).file(), *data)
    assert gravel("map", "list", *data, "--json")[0]["junctions"] == 22
    gravel("map", "remove", "Au", *data)
    assert gravel("map", "list", *data, "--json") == []


def test_a_map_is_fetched_and_searched(gravel, sketch):
    sketch.grid().node((0, 0), {"place": "town", "name": "Aue"})
    with GeofabrikStandIn() as site:
        site.offer("Hessen", (49, 8, 51, 10), sketch.pbf())
        text = gravel("map", "fetch", "--at", "50,9", "--radius", 5, "--geofabrik-url", site.url)
    assert text == "Added Aue 5 km: 16.0 km of ways, 21 junctions, from Hessen.\n"
    assert gravel("map", "search", "Aue 5 km", "aue") == "50.00000,9.00000  Aue (town)\n"


def test_a_pack_is_cut_for_a_suggested_start_and_can_be_ridden(gravel, tmp_path):
    start = ",".join(map(str, gravel("starts", LATTICE, "--meeting", "50.01,9.01", "--json")[0]["position"]))
    pack = tmp_path / "sunday.gravelpack"
    gravel("pack", LATTICE, "--start", start, "--km", 20, "--out", pack)
    on_map, on_pack = (gravel("ride", each, "--start", start, "--moves", 3) for each in (LATTICE, pack))
    assert on_pack == on_map
