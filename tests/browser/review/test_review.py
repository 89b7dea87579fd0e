from playwright.sync_api import expect

from tests.support.browser import SLOW, assert_accessible
from tests.support.waiting import UI_TIMEOUT, eventually

TRACK = "XXXXXXXXX\nXSOOOOOOX\nXXXXXXXOX\nXFOOOOOOX\nXXXXXXXXX"


def test_a_blunder_opens_on_the_board_is_tried_again_and_the_report_prints(shared_server, visit):
    ada = shared_server.player("<i>Ada</i>")
    table = ada.open("race", "local", options={"track": TRACK})
    for action in ("1,1", "2,1", "4,1", "7,1"):
        ada.move(table, action)
    page = visit(shared_server, f"/review/{table['id']}", phone=True, player=ada)

    page.get_by_role("button", name="<i>Ada</i> made a crash unavoidable with move 4.").click(timeout=SLOW)
    board, panel = (page.get_by_role("region", name=name, exact=True) for name in ("Board", "This move"))
    expect(board.locator("[data-moves]")).to_have_attribute("data-moves", "4", timeout=SLOW)
    for part in (board, page.get_by_role("slider"), panel):
        expect(part).to_be_in_viewport(ratio=1)
    expect(board.get_by_role("region", name="Steering")).to_be_hidden()
    panel.get_by_role("radio", name="Better").check()
    expect(panel).to_contain_text("Better: (2, 0)")
    panel.get_by_role("radio", name="Try again").check()
    expect(board.locator("[data-moves]")).to_have_attribute("data-moves", "3")
    expect(board.get_by_role("region", name="Steering")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("slider").fill("3")
    expect(panel.get_by_role("link", name="Open at the table")).to_have_attribute("href", f"#/table/{table['id']}?at=3")
    expect(page.get_by_role("article")).to_contain_text("with no language model")
    assert_accessible(page)

    page = visit(shared_server, f"/review/{table['id']}", player=ada, language="de")
    expect(page.get_by_role("article")).to_contain_text("machte mit Zug 4 (3, 0) einen Unfall unvermeidlich")
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.get_by_role("heading", name="Bericht")).to_be_visible()
    assert page.evaluate(
        "document.querySelector('article').getBoundingClientRect().bottom <= document.body.scrollHeight"
    )


def test_a_player_sees_and_erases_what_a_character_remembers(shared_server, visit):
    ada = shared_server.player()
    seats = [{"kind": "local"}, {"kind": "bot", "character": "kraki"}]
    ada.move(ada.ok("POST", "tables", {"game": "star", "seats": seats}), "resign")
    eventually(lambda: ada.ok("GET", "players/me/memory"), UI_TIMEOUT)
    page = visit(shared_server, "/settings", player=ada)

    expect(page.get_by_role("heading", name="Kraki knows you")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Erase: Kraki").click()
    page.get_by_role("dialog").get_by_role("button", name="Erase").click()
    expect(page.get_by_text("Nothing yet.")).to_be_visible()
    assert ada.ok("GET", "players/me/memory") == []
