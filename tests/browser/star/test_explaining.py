import math
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.star.board import STILL, analysis, dock, frames, middle, piece, study, tap, target
from tests.support.browser import assert_accessible
from tests.support.table_page import button

CENTRAL_QUEEN = "players=2 rules=- turn=blue quiet=- blue=KS1.000,QS1.333,RS1.033 green=KS5.000,PS5.222,NS8.033,NS5.021"
NEAR_MATE = "turn=blue quiet=- blue=KS1.000,QS8.111,RS2.110,RS5.300 green=KS5.000,BS5.100,NS5.001"
SPOTS = "spots => spots.map(spot => [spot.ariaLabel, ...Object.values(spot.getBoundingClientRect().toJSON())])"


def spots(page):
    """Each piece's and target's name, with its middle."""
    frames(page)
    found = page.locator(".views button").evaluate_all(SPOTS)
    return {name: (x + width / 2, y + height / 2) for name, x, y, width, height, *_ in found}


def targets(page):
    return page.locator(".views").get_by_label(re.compile("^To "))


def test_a_capture_is_told_in_words_and_so_is_the_threat_that_follows(visit, shared_server):
    ada, ben = shared_server.player("Ada"), shared_server.player("Ben")
    line = "players=2 rules=- turn=blue quiet=- blue=KS1.000,QS1.320,NS1.020 green=KS5.000,RS8.320"
    table = ada.open("star", "local", "invite", options={"position": line})
    ben.join(table)
    ada.move(table, "S1.000-S1.001")
    ben.move(table, "S8.320-S1.320")
    page = visit(shared_server, f"/table/{table['id']}", player=ada, phone=True, language="de", **STILL)
    expect(dock(page)).to_contain_text("Grüner Turm schlägt deine Dame S8·320 → S1·320")
    button(page, "Gefahren").tap()
    expect(dock(page)).to_contain_text("Grüner Turm bedroht deinen Springer.")
    tap(page, piece(page, "S1.020"))
    expect(dock(page)).to_contain_text("Angegriffen von grünem Turm; ungedeckt. Schlagen bringt 3 Punkte.")


def test_targets_are_narrowed_to_captures_checks_and_safe_moves(visit, shared_server):
    page = study(visit, shared_server, analysis(CENTRAL_QUEEN), phone=True)
    tap(page, piece(page, "S1.333"))
    expect(dock(page)).to_contain_text("Not attacked; guarded by rook.")
    known = shared_server.player().ok("POST", "games/star/inspect", {"position": CENTRAL_QUEEN, "cell": "S1.333"})
    wanted = {
        "Captures": {"S5.222", "S8.033"},
        "Safe": {cell for cell, move in known["targets"].items() if move["balance"] >= 0},
        "Checks": {cell for cell, move in known["targets"].items() if move["check"]},
    }
    for name, cells in wanted.items():
        assert 0 < len(cells) < len(known["targets"])
        button(page, f"{len(cells)} {name}").tap()
        expect(targets(page)).to_have_count(len(cells))
        assert {name[3:9].replace("·", ".") for name in spots(page) if name.startswith("To ")} == cells
    assert_accessible(page)
    tap(page, target(page, "S5.222"))
    expect(dock(page)).to_contain_text("Blue queen takes green pawn → S5·222 Check.")


def test_the_board_is_played_on_while_the_explanations_cannot_be_fetched(visit, shared_server):
    page = study(visit, shared_server, analysis(CENTRAL_QUEEN), phone=True)
    page.route("**/api/games/star/inspect", lambda route: route.abort())
    tap(page, piece(page, "S1.333"))
    expect(button(page, "· Safe")).to_be_disabled()
    expect(dock(page)).not_to_contain_text("attacked")
    button(page, "2 Captures").tap()
    tap(page, target(page, "S8.033"))
    button(page, "Move").tap()
    expect(dock(page)).to_contain_text("Blue queen takes green knight")


def test_a_mate_is_explained_cell_by_cell(visit, shared_server):
    page = study(visit, shared_server, analysis(f"players=2 rules=- {NEAR_MATE}") + "&moves=S8.111-S5.111&at=1")
    page.locator(".views").get_by_label("Green king").dispatch_event("click")
    expect(dock(page)).to_contain_text("Mated. In check from blue queen.")
    button(page, "Why is this mate?").click()
    reasons = page.get_by_role("region", name="Why this is mate")
    expect(reasons.locator(".reasons button")).to_have_text(
        [
            "Blue queen gives check from S5·111.",
            "Blue rook guards blue queen on S5·111.",
            "Blue queen covers S5·110, S5·101, S5·011, and S5·010.",
            "Pieces are in the king's way on S5·100 and S5·001.",
            "Green bishop could help, but is pinned by blue rook.",
        ]
    )
    assert_accessible(page)
    button(page, "Layers").click()
    crosses = page.locator('.layers circle[fill="var(--star-threat)"]')
    expect(crosses).to_have_count(4)
    reasons.get_by_role("button", name="pinned").click()
    expect(crosses).to_have_count(0)
    page.keyboard.press("Escape")
    expect(button(page, "Why is this mate?")).to_be_visible()


def test_focus_draws_a_pieces_targets_apart_and_gives_the_whole_star_back(visit, shared_server):
    page = study(visit, shared_server, "/star/analysis", phone=True)

    def reach():
        return max(
            math.dist(*pair) for pair in combinations((at for name, at in spots(page).items() if "To " in name), 2)
        )

    whole = middle(page, piece(page, "S5.000"))
    tap(page, piece(page, "S1.111"))
    expect(dock(page)).to_contain_text("guarded by")
    before = reach()
    button(page, "Focus").tap()
    assert reach() > 1.3 * before
    page.get_by_role("application").press("Escape")
    assert middle(page, piece(page, "S5.000")) == whole


@pytest.mark.parametrize("players", [2, 8])
def test_on_a_phone_no_piece_hides_another_and_a_tap_picks_the_one_under_it(visit, shared_server, players):
    ada = shared_server.player()
    table = ada.open("star", *["local"] * players)
    page = visit(shared_server, f"/table/{table['id']}", player=ada, phone=True, **STILL)
    expect(page.locator(".views button")).to_have_count(20 * players)
    places = spots(page)
    pairs = sorted(combinations(places, 2), key=lambda pair: math.dist(*map(places.get, pair)))
    assert math.dist(*map(places.get, pairs[0])) > (19 if players == 2 else 13)
    for name, _ in pairs[:4]:
        page.touchscreen.tap(*places[name])
        expect(dock(page)).to_contain_text(name.replace(",", ""))
        page.get_by_role("application").press("Escape")
        # Or the next tap nearby would count as a double tap.
        page.wait_for_timeout(350)
