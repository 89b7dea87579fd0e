import json
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.support import FIXTURES
from tests.support.browser import SLOW, assert_accessible
from tests.support.guide import Guide
from tests.support.table_page import button, seated

SAMPLE = FIXTURES / "formats" / "zugwerk-device-1.json"
FILL_VALUES = """() => {
    for (let size = 1 << 22, n = 0; size; n++) {
        try { localStorage.setItem(`filler ${n}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def back_up(page):
    with page.expect_download() as saving:
        button(page, "Back up to a file").click()
    return json.loads(saving.value.path().read_bytes())


def restore(page, content, answer):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    page.get_by_label("Import a backup").set_input_files({"name": "a", "mimeType": "text/plain", "buffer": content})
    expect(page.get_by_text(answer)).to_be_visible()


def test_a_backup_brings_everything_to_a_new_address_and_keeps_the_player_who_was_there(visit, shared_server):
    _, (ada, bo) = seated(shared_server, "Ada", "Bo")
    old = visit(shared_server, "/settings", player=ada)
    restore(old, SAMPLE.read_bytes(), "Imported: 2 games, tracks and rides")
    expect(old.get_by_text("not known to this server")).to_be_visible()
    backup = back_up(old)

    # The same server, as after a restart of its tunnel.
    moved = SimpleNamespace(url=shared_server.url.replace("127.0.0.1", "localhost"))
    page = visit(moved, "/settings", player=bo, phone=True, color_scheme="dark")
    restore(page, backup, "Imported: 2 games")
    expect(page.get_by_label("Your name")).to_have_value("Ada")
    assert_accessible(page)
    restore(page, backup, "no game, track or ride that was not here")
    again = back_up(page)
    assert again["values"] == backup["values"] | {"people": [{"token": bo.token, "name": "Bo"}]}
    assert [again["databases"], again["bytes"]] == [backup["databases"], backup["bytes"]]

    page.get_by_role("link", name="Zugwerk").click()
    expect(page.get_by_role("region", name="My games")).to_contain_text("Ada and Bo")
    page.get_by_role("link", name="Sunday").click()
    guide = Guide(page)
    guide.waits_for("Menu")
    guide.tap_to_the_end()
    page.goto(f"{moved.url}/#/race/tracks")
    expect(page.get_by_text("Ring").first).to_be_visible(timeout=SLOW)


def test_a_bad_backup_and_a_full_storage_are_refused_and_nothing_is_lost(web_space, visit):
    page, sample = visit(web_space, "/settings"), json.loads(SAMPLE.read_bytes())
    button(page, "DE").click()
    button(page, "EN").click()
    before = back_up(page)
    restore(page, SAMPLE.read_bytes()[:-9], "a is damaged, cut off or was edited.")
    restore(page, sample | {"format": "zugwerk-device/2"}, "a is from a newer Zugwerk")
    restore(page, (FIXTURES / "formats" / "star-game-1.json").read_bytes(), "a is no backup of a device.")
    restore(page, sample | {"values": {"language": "xx"}}, "a is damaged")

    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": web_space.origin, "quotaSize": 1})
    restore(page, sample, "storage is full")
    page.get_by_role("button", name="storage is full").click()
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": web_space.origin})
    assert back_up(page)["checksum"] == before["checksum"]
    restore(page, sample, "Imported: 2 games")

    page.evaluate(FILL_VALUES)
    page.get_by_text("Dark").click()
    expect(page.get_by_text("storage is full")).to_be_visible()
    button(page, "Delete everything here").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete everything here").click()
    expect(page.get_by_text("Everything is deleted.")).to_be_visible()
    emptied = back_up(page)
    assert (emptied["values"], [it["rows"] for it in emptied["databases"].values() if it["rows"]]) == ({}, [])


def test_a_game_on_the_device_moves_to_another_site_and_opens_there(web_space, visit):
    page = visit(web_space)
    page.get_by_label("Load a saved game").set_input_files(FIXTURES / "formats" / "race-game-1.json")
    expect(page.locator(".table")).to_be_visible(timeout=SLOW)
    path, seq = page.url.partition("#")[2], page.locator(".table").get_attribute("data-seq")
    page.goto(f"{web_space.url}/#/settings")
    backup = back_up(page)
    restore(page, backup, "no game, track or ride that was not here")
    page.close()

    page = visit(web_space, "/settings")
    restore(page, backup, "Imported: 1 game")
    page.goto(f"{web_space.url}/#{path}")
    expect(page.locator(".table")).to_have_attribute("data-seq", seq, timeout=SLOW)


def test_a_site_under_a_path_has_what_an_earlier_release_stored_there(web_space, visit):
    page = visit(SimpleNamespace(url=web_space.origin))
    page.evaluate(
        """({ ride, kit, entries }) => new Promise((done) => {
            localStorage.setItem("zugwerk.language", '"de"');
            const open = indexedDB.open("zugwerk-gravel", 1);
            open.onupgradeneeded = ({ target: { result } }) => {
                result.createObjectStore("rides", { keyPath: "id" }).put(ride);
                result.createObjectStore("kits").put(kit, ride.id);
                const log = result.createObjectStore("entries");
                for (const entry of entries) log.put(entry, [ride.id, entry.n]);
                result.createObjectStore("deletions", { keyPath: "id" });
            };
            open.onsuccess = () => done(open.result.close());
        })""",
        phone := json.loads((FIXTURES / "formats" / "gravel-phone-1.json").read_bytes()),
    )
    page.goto(f"{web_space.url}/#/gravel/rides")
    expect(page.get_by_role("heading", name="Ausfahrten")).to_be_visible()
    page.locator(f"a[href$='{phone['ride']['id']}']").click()
    assert Guide(page).record["entries"] == phone["entries"]


def test_deleting_my_data_deletes_what_i_had_begun_to_write(visit, shared_server):
    table, (ada, _) = seated(shared_server, "Ada", "Bo")
    page = visit(shared_server, f"/table/{table['id']}", player=ada, phone=True)
    button(page, "Chat").click()
    page.get_by_role("textbox").fill("A secret")
    page.goto(f"{shared_server.url}/#/settings")
    assert "A secret" in page.evaluate("JSON.stringify(localStorage)")
    button(page, "Delete my data").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete my data").click()
    expect(page.get_by_text("Your data is deleted.")).to_be_visible()
    assert "A secret" not in page.evaluate("JSON.stringify(localStorage)")
