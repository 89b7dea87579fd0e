"""What a newcomer can learn from the screen of a phone, in one sitting."""

from playwright.sync_api import expect

from tests.browser.star.board import move_by_thumb, piece
from tests.browser.star.coached import BLUNDER, card, coached_table, sit_down
from tests.browser.star.puzzles import solve_puzzle
from tests.support.browser import SLOW, assert_accessible
from tests.support.table_page import button, expect_seq, from_menu, outcome


def test_a_lost_piece_is_explained_and_taken_back_the_puzzle_solved_and_a_mistake_retried(visit, shared_server):
    ada = shared_server.player()
    table = coached_table(ada)
    page = sit_down(visit, shared_server, ada, table)

    move_by_thumb(page, BLUNDER)
    button(page, "Play anyway").tap(timeout=SLOW)
    why = "Green king has taken your queen. Your queen stepped onto an attacked cell. Nothing guarded it there."
    expect(card(page)).to_contain_text(why, timeout=SLOW)
    button(page, "Take it back").tap()
    expect_seq(3, page)
    expect(piece(page, "S5.311")).to_be_attached()
    assert ada.view(table)["state"]["position"] == table["state"]["position"]

    page.goto(f"{shared_server.url}/#/star/puzzles/daily")
    solve_puzzle(page)

    # A move that was taken back is not reviewed, so the queen has to go once more.
    ada.move(table, BLUNDER)
    page.goto(f"{shared_server.url}/#/table/{table['id']}")
    expect_seq(5, page, timeout=SLOW)
    from_menu(page, "Resign", confirm=True)
    outcome(page).get_by_role("link", name="Review").tap()
    panel = page.get_by_role("region", name="This move")
    expect(panel).to_contain_text("Green king can take your queen.", timeout=SLOW)
    for part in (page.locator(".stage"), page.get_by_role("slider")):
        expect(part).to_be_in_viewport(ratio=1)
    panel.get_by_role("radio", name="Try again").check()
    move_by_thumb(page, BLUNDER)
    expect(panel).to_contain_text("Not yet. Green king can take your queen.")
    button(page, "Try another move").tap()
    (told,) = ada.ok("GET", f"tables/{table['id']}/review")["story"]["mistakes"]
    move_by_thumb(page, told["mistake"]["better"])
    expect(panel).to_contain_text("Well found!", timeout=SLOW)
    assert_accessible(page)
