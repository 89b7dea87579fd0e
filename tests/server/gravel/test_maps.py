import gzip
import json

import pytest

from tests.support.geofabrik import GeofabrikStandIn
from tests.support.osm import ORIGIN, Sketch
from tests.support.server import Server
from tests.support.site import problem
from tests.support.terrain import tile
from zugwerk.games.gravel import Ride, read_pack

NAME = "Wald & Wiese?"
MAP = "gravel/maps/Wald%20%26%20Wiese%3F"


@pytest.fixture(scope="module")
def sketch(tmp_path_factory):
    sketch = Sketch(tmp_path_factory.mktemp("sketch")).grid(9)
    sketch.area(700, 700, 1300, 1300, landuse="residential")
    sketch.node((1000, 1000), {"place": "village", "name": "Kiesdorf"})
    return sketch


@pytest.fixture(scope="module")
def geofabrik(sketch):
    with GeofabrikStandIn() as stand_in:
        stand_in.offer("Hessen", (49, 8, 51, 10), sketch.xml().encode())
        yield stand_in


@pytest.fixture(scope="module")
def operator(tmp_path_factory, geofabrik, sketch):
    with Server(tmp_path_factory.mktemp("maps") / "data", geofabrik_url=geofabrik.url) as server:
        operator = server.operator()
        operator.ok("POST", "gravel/maps", content=sketch.xml(), params={"file": "grid.osm", "name": NAME})
        yield operator


def names(player):
    return [about["name"] for about in player.ok("GET", "gravel/maps")]


def lines(response):
    *progress, last = map(json.loads, response.text.splitlines())
    shares = [line["progress"] for line in progress]
    assert shares == sorted(shares)
    return last


def test_a_map_is_added_from_a_file_updated_and_removed_and_a_pack_cut_before_rides_on(operator, sketch, tmp_path):
    packed = gzip.compress(sketch.xml().encode())
    added = operator.call("POST", "gravel/maps?file=club.osm.gz&progress=true", content=packed)
    assert lines(added)["result"]["source"] == {"file": "club.osm.gz"}
    settings = {"start": ORIGIN, "moves": 2}
    pack = read_pack(operator.call("POST", "gravel/maps/club/pack", {"settings": settings}).content)

    updated = operator.ok("PUT", "gravel/maps/club?file=new.osm", content=Sketch(tmp_path).grid(3).xml())
    assert updated["km"] < lines(added)["result"]["km"]
    assert operator.ok("GET", "gravel/maps/club")["id"] == updated["id"]
    operator.ok("DELETE", "gravel/maps/club")
    assert "club" not in names(operator)
    assert operator.call("GET", "gravel/maps/club").json()["code"] == "gravel-unknown-map"
    assert Ride(settings, pack).state.phase == "direction"


@pytest.mark.parametrize("content", [b"", b"<gpx></gpx>", b'<osm version="0.6"><node id="1" la', bytes(range(256))])
def test_a_file_that_is_no_map_is_refused_by_its_name_and_changes_nothing(operator, content):
    before = operator.ok("GET", "gravel/maps")
    for method, path in (("POST", "gravel/maps"), ("PUT", MAP)):
        response = operator.call(method, f"{path}?file=mine.osm", content=content)
        assert response.status_code == 422
        assert response.json()["detail"].startswith("mine.osm")
    assert operator.ok("GET", "gravel/maps") == before
    assert list((operator.server.data / "tmp").glob("upload-*")) == []


def test_guests_change_maps_only_while_the_operator_lets_them(operator, sketch):
    guest = operator.server.player()
    place = {"centre": ORIGIN, "radius_km": 5}
    deeds = [("POST", "gravel/maps"), ("PUT", MAP), ("DELETE", MAP), ("GET", "gravel/regions")]
    assert {guest.call(*deed).status_code for deed in [*deeds, ("POST", "gravel/downloads", place)]} == {403}
    operator.ok("PATCH", "server", {"guests_add_maps": True})
    assert guest.call("POST", "gravel/maps?name=theirs", content=sketch.xml()).status_code == 201
    operator.ok("PATCH", "server", {"guests_add_maps": False})


def test_a_guest_changes_only_the_maps_that_they_added_and_the_operator_any(operator, sketch):
    ada, eve, path = operator.server.player("Ada"), operator.server.player("Eve"), "gravel/maps/adas"
    operator.ok("PATCH", "server", {"guests_add_maps": True})
    ada.ok("POST", "gravel/maps?name=adas", content=sketch.xml())
    for deed in (("DELETE", path), ("PUT", f"{path}?file=new.osm"), ("DELETE", MAP)):
        assert problem(eve.call(*deed, content=sketch.xml())) == (403, "gravel-not-your-map")
    assert "owner" not in operator.ok("PUT", f"{path}?file=new.osm", content=sketch.xml())
    own = [[about["name"] for about in guest.ok("GET", "gravel/maps") if about["yours"]] for guest in (ada, eve)]
    assert own == [["adas"], []]
    ada.ok("DELETE", path)
    operator.ok("PATCH", "server", {"guests_add_maps": False})


def test_a_map_is_fetched_around_a_place_once_geofabrik_answers(operator, geofabrik):
    (region,) = operator.ok("GET", "gravel/regions")
    assert (region["name"], region["middle"], len(region["rings"][0])) == ("Hessen", [50, 9], 4)
    place = {"centre": ORIGIN, "radius_km": 5}
    geofabrik.faults.append("busy")
    assert (
        lines(operator.call("POST", "gravel/downloads?progress=true", place))["error"]["code"]
        == "gravel-download-failed"
    )
    assert lines(operator.call("POST", "gravel/downloads?progress=true", place))["result"]["name"] == "Kiesdorf 5 km"
    assert operator.ok("PUT", "gravel/maps/Kiesdorf 5 km")["source"]["regions"] == ["Hessen"]


def test_a_guest_finds_a_place_a_start_a_zone_and_a_plan(operator):
    guest = operator.server.player()
    (town,) = guest.ok("GET", f"{MAP}/places?text=kies")
    nearest = guest.ok("GET", f"{MAP}/places?text=&lat={town['position'][0]}&lon={town['position'][1]}")[0]
    assert nearest == town | {"metres": 0}
    zone = guest.ok("POST", f"{MAP}/zone", {"town": town["name"]})
    start = guest.ok("POST", f"{MAP}/starts", {"meeting": guest.ok("GET", MAP)["start"]})[0]["position"]
    wish = {"settings": {"start": start, "zones": [zone]}, "km": 8}
    plan = guest.ok("POST", f"{MAP}/plan", wish)
    assert plan["total_km"]["p50"] == pytest.approx(8, rel=0.2)
    assert lines(guest.call("POST", f"{MAP}/plan?progress=true", wish))["result"] == plan
    inside = guest.call("POST", f"{MAP}/plan", wish | {"settings": {"start": town["position"], "zones": [zone]}})
    assert (inside.status_code, inside.json()["code"]) == (422, "gravel-start-in-zone")


def test_openapi_describes_the_lines_of_progress(operator):
    routes = [route for methods in operator.ok("GET", "openapi.json")["paths"].values() for route in methods.values()]
    slow = [route for route in routes if any(each["name"] == "progress" for each in route.get("parameters", ()))]
    assert ["application/x-ndjson" in route["responses"]["200"]["content"] for route in slow] == [True] * 5


def test_anyone_gets_the_tiles_so_that_followers_see_the_map(operator):
    tile = operator.server.player(None).call("GET", f"{MAP}/tiles/12/2150/1389")
    assert tile.headers["content-encoding"] == "gzip"
    assert b"gravel" in tile.content


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", "tiles/3/8/0", None),
        ("GET", "tiles/15/0/0", None),
        ("POST", "starts", {"meeting": [91, 0]}),
        ("POST", "starts", {"meeting": ORIGIN, "settings": {"preset": "fast"}}),
        ("POST", "zone", {"town": "Atlantis"}),
        ("POST", "plan", {"settings": {}, "km": 10}),
        ("POST", "plan", {"settings": {"start": [0, 0]}, "km": 10}),
        ("POST", "plan", {"settings": {"start": ORIGIN}, "km": 1e9}),
        ("POST", "pack", {"settings": {"start": [90, 180], "moves": 1}}),
    ],
)
def test_a_question_that_makes_no_sense_is_refused(operator, method, path, body):
    assert operator.call(method, f"{MAP}/{path}", body).status_code == 422


def test_a_map_has_heights_and_a_relief_once_no_tile_is_missing(operator, sketch):
    missing = operator.ok("POST", "gravel/maps?file=hills.osm", content=sketch.xml())["missing_tiles"]
    assert operator.call("GET", "gravel/maps/hills/relief/10/537/347").json()["code"] == "gravel-no-tile"
    refused = operator.call("PUT", "gravel/maps/hills/elevation?file=N42E001.hgt", content=tile(missing[0]))
    assert refused.json()["code"] == "gravel-other-tile"
    for done, name in enumerate(missing, 1):
        about = operator.ok("PUT", f"gravel/maps/hills/elevation?file={name}.hgt", content=tile(name))
        assert about["missing_tiles"] == missing[done:]
    assert (len(missing), operator.ok("GET", "gravel/maps/hills")["elevation"]) == (4, "files")
    assert operator.call("GET", "gravel/maps/hills/relief/10/537/347").content.startswith(b"\x89PNG")
    operator.ok("DELETE", "gravel/maps/hills")
