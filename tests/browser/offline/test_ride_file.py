import json
import zipfile

from playwright.sync_api import expect

from tests.support import FIXTURES
from tests.support.browser import SLOW, assert_accessible
from tests.support.guide import Guide
from tests.support.server import Server
from tests.support.web_space import WebSpace, wait_until_saved
from zugwerk.games.gravel.maps import MapLibrary

SAMPLE = FIXTURES / "formats" / "zugwerk-ride-1.gravelride"


def saved(guide, name, path):
    with guide.page.expect_download(timeout=SLOW) as saving:
        guide.tap(name)
    saving.value.save_as(path)
    return path


def test_a_ride_planned_on_a_laptop_is_ridden_from_its_file_on_a_static_site_that_is_gone(shared_data, visit, tmp_path):
    MapLibrary(tmp_path / "data").add(shared_data / "maps" / "north-bayreuth.osm.gz")
    with Server(tmp_path / "data") as server:
        laptop = Guide(visit(server, "/gravel/plan"))
        laptop.fill("Place or coordinates", "50.0105, 11.5415", timeout=SLOW)
        laptop.page.keyboard.press("Enter")
        laptop.sees("away,", timeout=SLOW)
        laptop.fill("Moves", 2)
        laptop.create()
        laptop.tap("Menu")
        laptop.tap("Ride file")
        ride = saved(laptop, "Save the ride file", tmp_path / "Sunday.gravelride")
        site = saved(laptop, "Download the site as a ZIP", tmp_path / "site.zip")
        laptop.page.close()

    with WebSpace(tmp_path / "www", "club/dice") as space:
        zipfile.ZipFile(site).extractall(space.folder)
        space.unknown_types = (".mjs", ".wasm")
        page = visit(space, phone=True, service_workers="allow", permissions=["geolocation"])
        wait_until_saved(page)
    guide = Guide(page)
    page.reload()
    page.get_by_role("link", name="Rides").click()
    page.get_by_role("link", name="Ready for Sunday").click()
    guide.sees("4 things are still to do.")
    page.get_by_label("Open a ride file").set_input_files(ride)
    expect(page.get_by_role("link", name="Ride on north-bayreuth")).to_be_visible(timeout=SLOW)
    page.context.set_geolocation({"latitude": 50.0105, "longitude": 11.5415, "accuracy": 900})
    guide.tap("Test the GPS")
    guide.sees("So far only to within 900 m.")
    page.context.set_geolocation({"latitude": 50.0105, "longitude": 11.5415, "accuracy": 8})
    guide.tap("Test the voice")
    guide.tap("Yes")
    guide.tap("Test the screen")
    guide.sees("Ready for Sunday, with 1 limitation.")
    expect(page.get_by_role("listitem", name="Installed").get_by_role("img", name="Limited")).to_be_visible()
    assert page.evaluate("[spoken, wakeLocks]") == [["Turn left in 100 metres."], 1]
    assert_accessible(page)

    page.get_by_role("link", name="Ride on north-bayreuth").click()
    guide.waits_for("Menu")
    guide.tap_to_the_end()
    assert guide.mirror().state.phase == "done"
    assert guide.record["settings"] == json.loads(ride.read_bytes())["record"]["settings"]

    # The site has the ride's map too, for next Sunday.
    page.goto(f"{space.url}/#/gravel/plan")
    guide.fill("Place or coordinates", "Ramsenthal", timeout=SLOW)
    guide.waits_for("Ramsenthal village")


def test_a_ride_file_never_overwrites_a_ride_and_a_bad_one_is_refused_with_the_cause(web_space, visit):
    page = visit(web_space, "/gravel/file", phone=True)
    guide, sample = Guide(page), json.loads(SAMPLE.read_bytes())

    def choose(content):
        page.goto(f"{web_space.url}/#/gravel/file")
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        page.get_by_label("Choose the file").set_input_files({"name": "a", "mimeType": "text/plain", "buffer": content})

    for content, cause in [
        (SAMPLE.read_bytes()[:-9], "a is damaged, cut off or was edited."),
        (sample | {"format": "zugwerk-ride/2"}, "a is from a newer Zugwerk"),
        (sample | {"id": "../players/me"}, "a is damaged"),
        (sample | {"pack": "?"}, "a is damaged"),
        (sample | {"record": json.loads("[" * 99 + "]" * 99)}, "a is damaged"),
        (b"\x89PNG", "This is not the save file"),
        (sample | {"pack": sample["pack"][:400]}, "no ride pack, or it is damaged"),
    ]:
        choose(content)
        page.get_by_role("button", name=cause).click(timeout=SLOW)

    first = sample | {"record": sample["record"] | {"entries": sample["record"]["entries"][:1]}}
    replanned = first | {"record": first["record"] | {"settings": first["record"]["settings"] | {"name": "Other"}}}
    opened = []
    for content in (first, SAMPLE.read_text(encoding="utf-8").encode("utf-16"), first, replanned, replanned):
        choose(content)
        guide.waits_for("Menu")
        opened.append((guide.stored["id"], guide.stored["count"]))
    whole, copy = (sample["id"], len(sample["record"]["entries"])), (opened[-1][0], 1)
    assert opened == [(sample["id"], 1), whole, whole, copy, copy]
    assert copy[0] != sample["id"]
