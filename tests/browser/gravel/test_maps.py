from playwright.sync_api import expect

from tests.support.browser import SLOW, assert_accessible
from tests.support.geofabrik import GeofabrikStandIn
from tests.support.guide import Guide
from tests.support.osm import Sketch
from tests.support.server import Server
from tests.support.terrain import TerrainTilesStandIn


def test_the_operator_adds_maps_from_a_file_and_around_a_place_and_draws_a_zone(visit, tmp_path):
    sketch = Sketch(tmp_path).grid(9)
    with (
        GeofabrikStandIn() as geofabrik,
        TerrainTilesStandIn() as bucket,
        Server(tmp_path / "data", geofabrik_url=geofabrik.url, elevation_url=bucket.url) as server,
    ):
        geofabrik.offer("Hessen", (49, 8, 51, 10), sketch.xml().encode())
        page = visit(server, "/gravel/maps", phone=True, player=server.operator())
        guide = Guide(page)
        (tmp_path / "tour.gpx").write_text("<gpx></gpx>")
        page.get_by_label("From a file").set_input_files(tmp_path / "tour.gpx")
        expect(page.get_by_role("alert")).to_contain_text("a GPX track, not a map", timeout=SLOW)
        page.get_by_label("From a file").set_input_files(sketch.file("club.osm"))
        expect(page.get_by_role("region", name="club")).to_contain_text("58 km of ways", timeout=SLOW)
        page.get_by_label("From a file").set_input_files(sketch.file("club.osm"))
        guide.fill("Another name", "second", timeout=SLOW)
        assert_accessible(page)
        guide.tap("Add a map")
        expect(page.get_by_role("region", name="second")).to_be_visible(timeout=SLOW)
        page.get_by_role("region", name="club").get_by_role("button", name="Remove the map").click()
        page.get_by_role("dialog").get_by_role("button", name="Remove the map").click()
        expect(page.get_by_role("region", name="club")).to_be_hidden()

        page.get_by_role("link", name="Around a place").click()
        guide.fill("Region or coordinates", "https://www.openstreetmap.org/#map=12/50.001/9.001")
        page.keyboard.press("Enter")
        geofabrik.faults.append("busy")
        guide.tap("Fetch the map")
        expect(page.get_by_role("alert")).to_contain_text("it answered 503", timeout=SLOW)
        guide.tap("Go on fetching")
        guide.sees("away,", timeout=SLOW)
        expect(page.get_by_role("link", name="Heights: Mapzen")).to_be_visible()
        # More than all its ways: the warning comes with no preview asked for.
        guide.fill("Length of the whole ride, in km", 150)
        guide.sees("100% of the rides run out of ways to choose", timeout=SLOW)
        guide.fill("Length of the whole ride, in km", 5)
        expect(page.get_by_text("of the rides run out")).to_be_hidden()

        page.get_by_role("heading", name="Exclusion zones").click()
        guide.tap("Draw")
        for x, y in ((40, 40), (120, 40), (40, 120)):
            page.locator("canvas").click(position={"x": x, "y": y})
        guide.tap("Close the zone")
        expect(page.get_by_role("img", name="Handle")).to_have_count(3)
        guide.tap("Done")
        guide.create()
        (zone,) = guide.record["settings"]["zones"]
        assert [sketch.spot(corner)[0] < 0 < sketch.spot(corner)[1] for corner in zone["rings"][0]] == [True] * 3
