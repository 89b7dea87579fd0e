from playwright.sync_api import expect

from tests.support import zugwerk
from tests.support.browser import SLOW
from tests.support.guide import Guide


def test_a_static_site_plans_on_its_packs_and_rides_when_the_web_space_is_gone(web_space, shared_data, visit, tmp_path):
    pack, source = tmp_path / "Sunday.gravelpack", shared_data / "maps" / "north-bayreuth.osm.gz"
    assert zugwerk("gravel", "pack", source, "--start", "50.01,11.54", "--km", 20, "--out", pack).returncode == 0
    assert zugwerk("gravel", "site", web_space.folder, pack).returncode == 0

    page = visit(web_space, phone=True, service_workers="allow")
    guide, asked = Guide(page), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.get_by_role("link", name="Plan a ride").click()
    guide.fill("Length of the whole ride, in km", 6, timeout=SLOW)
    page.get_by_role("heading", name="Exclusion zones").click()
    guide.fill("Keep out of a town", "Ramsenthal")
    guide.waits_for("Ramsenthal village")
    guide.tap("Ramsenthal village")
    expect(guide.button("Edit Ramsenthal")).to_be_visible()
    guide.tap("Preview the ride")
    guide.sees("Stops to throw", timeout=SLOW)
    guide.create()
    guide.tap("Save offline")
    guide.sees("Ready to ride with no signal", timeout=SLOW)
    web_space.stop()

    page.reload()
    guide.sees("Ride on Sunday", timeout=SLOW)
    guide.tap_to_the_end()
    guide.sees("Stored on this device only.")
    page.goto(f"{web_space.url}/#/gravel/pocket")
    guide.create()
    guide.act("3", exact=True)
    expect(guide.button("Throw the direction")).to_be_visible()
    assert not [url for url in asked if "/api/" in url]
