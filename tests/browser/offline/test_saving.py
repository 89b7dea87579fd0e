import re
import shutil
from collections import Counter

from playwright.sync_api import expect

from tests.support.browser import SLOW
from tests.support.guide import Guide
from tests.support.server import eventually
from tests.support.table_page import button

SAVED = "Saved: works with no signal"
FETCH_ALL = """(paths) => Promise.all(paths.map(async (path) =>
    (await fetch(path).then((file) => file.blob()).catch(() => null))?.size))"""
UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) {
        await new Promise((changed) => installing.onstatechange = changed);
    }
    return installing?.state;
}"""


def publish(folder, version):
    """As a new release would: every script has another name, and the earlier ones are gone."""
    name = re.compile(r"(-[\w-]{8})(?:\.v\d)?\.js\b")
    scripts = {file.name for file in folder.glob("assets/*.js")}

    def renamed(text):
        return re.sub(
            r"[\w.-]+\.js\b", lambda it: name.sub(rf"\1.v{version}.js", it[0]) if it[0] in scripts else it[0], text
        )

    for file in [folder / "index.html", folder / "service-worker.js", *folder.glob("assets/*.js")]:
        text = renamed(file.read_text(encoding="utf-8"))
        file.unlink()
        file.with_name(renamed(file.name)).write_text(text, encoding="utf-8")


def script_of(page):
    return page.locator("script[type=module]").get_attribute("src")


def test_a_static_site_saves_all_its_files_and_goes_on_after_a_cut_network(web_space, visit):
    web_space.drops = lambda path: path.endswith("pyodide.asm.wasm")
    page = visit(web_space, phone=True, service_workers="allow")
    expect(page.get_by_text(re.compile(r"Saved to [1-6]\d %. It goes on"))).to_be_visible(timeout=SLOW)
    web_space.asked.clear()
    web_space.drops = lambda path: False
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_text(SAVED)).to_be_visible(timeout=SLOW)
    assert {path.rpartition("/")[2] for path in web_space.asked} <= {"pyodide.asm.wasm", "service-worker.js"}

    web_space.stop()
    page.reload()
    expect(page.get_by_text(SAVED)).to_be_visible()
    files = [file for file in web_space.folder.rglob("[!.]*") if file.is_file() and file.name != "service-worker.js"]
    paths = [file.relative_to(web_space.folder).as_posix() for file in files]
    sizes = page.evaluate(FETCH_ALL, paths)
    assert [path for path, file, size in zip(paths, files, sizes, strict=True) if size != file.stat().st_size] == []


def test_updates_replace_the_app_whole_and_leave_an_open_page_and_a_neighbouring_site_alone(web_space, visit):
    shutil.copytree(web_space.folder, web_space.root / "other")
    page = visit(web_space, service_workers="allow")
    expect(page.get_by_text(SAVED)).to_be_visible(timeout=SLOW)
    first = script_of(page)
    neighbour = page.context.new_page()
    neighbour.goto(f"{web_space.origin}/other/")
    expect(neighbour.get_by_text(SAVED)).to_be_visible(timeout=SLOW)
    button(neighbour, "DE").click()
    neighbour.close()

    publish(web_space.folder, 2)
    web_space.drops = lambda path: "/PocketPage" in path
    assert page.evaluate(UPDATE) == "redundant"
    page.reload()
    assert script_of(page) == first
    eventually(lambda: page.evaluate(UPDATE) == "redundant")
    web_space.drops = lambda path: False
    assert eventually(lambda: page.evaluate(UPDATE) == "activated")
    publish(web_space.folder, 3)
    assert page.evaluate(UPDATE) == "activated"
    expect(button(page, "Load the new version")).to_be_visible()
    assert Counter(web_space.asked)[next(path for path in web_space.asked if path.endswith("asm.wasm"))] == 1

    # Two versions later, the open page still finds its own parts.
    web_space.stop()
    guide = Guide(page)
    page.get_by_role("link", name="Pocket mode").click()
    guide.create()
    guide.act("3", exact=True)
    page.reload()
    guide.waits_for("Throw the direction")
    assert ".v3." in script_of(page)
    page.goto(f"{web_space.url}/")
    eventually(lambda: len(page.evaluate("caches.keys()")) == 2)

    page.goto(f"{web_space.origin}/other/#/gravel/rides")
    expect(page.get_by_text("Noch keine Ausfahrten.")).to_be_visible()
    assert script_of(page) == first


def test_a_servers_app_is_saved_only_after_a_tap_and_says_when_there_is_no_room(visit, small_site):
    page = visit(small_site, phone=True, service_workers="allow")
    eventually(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    stored = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url)"
    assert not [url for url in page.evaluate(stored) if "pyodide" in url or url.endswith(".wasm")]

    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": small_site.url, "quotaSize": 3_000_000})
    button(page, "Save for offline use").click()
    expect(page.get_by_text("storage is full")).to_be_visible(timeout=SLOW)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": small_site.url})
    page.reload()
    expect(page.get_by_text(SAVED)).to_be_visible(timeout=SLOW)

    installing = visit(small_site, service_workers="allow")
    expect(button(installing, "Save for offline use")).to_be_visible()
    installing.evaluate("dispatchEvent(new Event('appinstalled'))")
    expect(installing.get_by_role("progressbar").or_(installing.get_by_text(SAVED))).to_be_visible()
