from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.deals import CAPTURE, deal, three_people, with_characters
from tests.support.table_page import button, expect_seq, seat, write


def test_people_make_a_pact_by_tapping_and_a_move_that_breaks_it_warns_first(visit, shared_server):
    ada, ben, cleo, table = three_people(shared_server)
    page = visit(shared_server, f"/table/{table['id']}", player=ada)
    seat(page, 2).get_by_role("button").click()
    button(page, "Offer a pact against Ben").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    deal(cleo, table, "decline", 0)
    expect(page.locator(".caption")).to_have_text("Cleo: declines the offer from Ada.")
    button(page, "Hide this line").click()
    expect(page.locator(".caption")).to_be_hidden()

    deal(ben, table, "offer", 0)
    button(page, "Accept").click()
    expect(seat(page, 1)).to_contain_text("truce with Ada")
    assert_accessible(page)
    button(page, "Position").click()
    for answer, seq in (("Cancel", 0), ("Move anyway", 1)):
        page.get_by_label("Or type the move").fill(CAPTURE)
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_contain_text("This move attacks Ben and breaks your pact.")
        button(page, answer).click()
        expect_seq(seq, page)
    expect(seat(page, 1)).not_to_contain_text("truce")


def test_a_character_asks_with_buttons_a_sentence_is_undone_and_a_mute_is_kept(visit, shared_server):
    ada = shared_server.player()
    table = with_characters(ada, "grumbo", "kraki")
    page = visit(shared_server, f"/table/{table['id']}", player=ada, phone=True)
    button(page, "Chat").click()
    write(page, "Kraki, truce?")
    expect(seat(page, 2)).to_contain_text("truce with Ada")
    button(page, "Undo").click()
    expect(seat(page, 2)).not_to_contain_text("truce")
    write(page, "Grumbo, lass uns zusammen angreifen")
    button(page, "Kraki").click()
    expect(seat(page, 1)).to_contain_text("with Ada against Kraki")

    seat(page, 1).get_by_role("button").click()
    page.get_by_role("switch", name="Mute").click()
    page.reload()
    seat(page, 1).get_by_role("button").click()
    expect(page.get_by_role("switch", name="Mute")).to_be_checked()
