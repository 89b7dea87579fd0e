"""The end of a game, for those who won, lost or watched it."""

from playwright.sync_api import expect

from tests.browser.star.board import MATE_IN_ONE, STILL
from tests.support.browser import assert_accessible
from tests.support.race_page import dock
from tests.support.table_page import STRAIGHT, button, expect_seq, forward, from_menu, outcome, seated, table_of
from tests.support.waiting import eventually

MATE = "S8.111-S5.111"
# Red's rook takes purple's last flight cell, while yellow's queen gives the check.
CHECK_BY_ANOTHER = (
    "players=5 rules=inventor turn=red quiet=0 blue=KS4.000,NS4.210,QS5.202,QS7.332 red=RS5.111,KS6.000,RS8.121 "
    "purple=QS3.023,US3.032,KS8.000 green=NS1.132,NS1.333,KS3.000,QS6.322 yellow=KS2.000,RS4.102,QS8.100"
)
LAST_PAWN = "players=3 rules=inventor turn=blue quiet=0 blue=KS4.000,RS1.300 red=KS3.000,PS1.200 purple=KS2.000,PS2.111"


def quiet_move(view):
    state = view["state"]
    steps = (action.split("-") for action in view["legal"])
    return next(f"{origin}-{to}" for origin, to in steps if to[:2] == origin[:2] and to not in state["board"])


def drive(player, table):
    """Straight ahead, until the race is over."""

    def own_turn_or_end():
        view = player.view(table)
        return view["to_move"] in (0, None) and view

    while not (view := eventually(own_turn_or_end))["result"]:
        player.move(table, forward(view))


def test_a_second_win_is_counted_once_leaves_the_board_its_room_and_leads_a_level_up(visit, shared_server):
    ada = shared_server.player()
    first, second = (ada.open("star", "local", "easy", options={"position": MATE_IN_ONE}) for _ in range(2))
    ada.move(first, MATE)
    ada.move(second, MATE)
    page = visit(shared_server, f"/table/{second['id']}", player=ada, phone=True, **STILL)
    rival = second["seats"][1]["name"]
    expect(outcome(page)).to_contain_text(f"You mate {rival} with move 1: your queen moves to S5·111.")
    page.reload()
    expect(outcome(page)).to_contain_text("2 wins in a row!")
    expect(outcome(page)).to_contain_text("Against Easy: 2 won")
    expect(page.get_by_role("list", name="Places").get_by_role("listitem").last).to_contain_text(f"{rival} mated")
    expect(button(page, "Next level: Medium")).to_be_in_viewport(ratio=1)
    assert_accessible(page)

    board = page.locator(".table > .board")
    small = board.bounding_box()["height"]
    board.tap(position={"x": 8, "y": small / 2})
    expect(button(page, "Show the whole result")).to_be_visible()
    assert board.bounding_box()["height"] > small + 150
    button(page, "Next level: Medium").tap()
    expect_seq(0, page)
    assert [(seat["name"], seat["level"]) for seat in ada.view(table_of(page))["seats"]] == [
        ("Ada", None),
        (rival, "medium"),
    ]


def test_an_adaptive_computer_tells_its_strength_after_a_game_and_plays_the_rematch_at_it(visit, shared_server):
    ada = shared_server.player()
    table = ada.open("star", "local", "adaptive")
    for action in (None, None, None, "resign"):
        eventually(lambda: ada.view(table)["to_move"] == 0)
        ada.move(table, action)
    page = visit(shared_server, f"/table/{table['id']}", player=ada, phone=True, **STILL)
    expect(outcome(page)).to_contain_text("The computer eases off: from 1.5 to 1.0 (Easy).")
    button(page, "Rematch").tap()
    eventually(lambda: table_of(page)["id"] != table["id"])
    page.get_by_role("button", name=table["seats"][1]["name"]).first.tap()
    expect(page.get_by_role("dialog")).to_contain_text("In this game it plays at strength 1.0 (Easy).")


def test_a_spectator_is_told_how_the_inventors_rules_decided(visit, shared_server):
    ada = shared_server.player()
    table = ada.open("star", *["local"] * 5, options={"position": CHECK_BY_ANOTHER}, watchable=True)
    ada.move(table, "S8.121-S8.101")
    page = visit(shared_server, f"/table/{table['id']}", **STILL)
    expect(outcome(page).get_by_role("status")).to_have_text(
        "Yellow wins Checkmate. Red mates Purple with move 1: red rook moves to S8·101. Yellow queen gives the check. "
        "By the inventor's rules, the army that gives check wins. The winning army is 7 points behind in material."
    )
    expect(outcome(page).locator(".primary")).to_have_text("Review")

    table = ada.open("star", *["local"] * 3, options={"position": LAST_PAWN}, watchable=True)
    ada.move(table, "S1.300-S1.200")
    page.goto(f"{shared_server.url}/#/table/{table['id']}")
    expect(outcome(page)).to_contain_text("Move 1 leaves Red with only the king: blue rook takes red pawn.")


def test_a_short_game_is_offered_in_the_lobby_counted_down_and_decided_by_material(visit, shared_server):
    ada, ben = shared_server.player(), shared_server.player("Ben")
    page = visit(shared_server, "/new/star?listed=1", player=ada, **STILL)
    expect(page.get_by_text("by Guido Suchsland")).to_contain_text("Zugwerk is independent of him.")
    page.get_by_text("Short game").click()
    button(page, "One more player").click()
    expect(page.get_by_label("Rounds")).to_have_value("20")
    button(page, "One player fewer").click()
    page.get_by_label("Rounds").select_option("5")
    expect(page.get_by_text("Up to 10 minutes")).to_be_visible()
    button(page, "Open the table").click()
    table = table_of(page)
    assert ada.view(table)["options"] == {"rules": ["inventor"], "position": None, "hints": False, "rounds": 5}
    page.goto(f"{shared_server.url}/#/lobby")
    expect(page.get_by_text("Short game: material decides after 5 rounds")).to_be_visible()

    ben.ok("POST", f"tables/{table['id']}/join", {})
    ada.move(table, "S1.300-S8.200")
    for turn in range(1, 9):
        mover = (ada, ben)[turn % 2]
        mover.move(table, quiet_move(mover.view(table)))
    page.go_back()
    expect(page.get_by_text("Last round: then material decides.")).to_be_visible()
    ben.move(table, quiet_move(ben.view(table)))
    expect(outcome(page)).to_contain_text("All 5 rounds are played. The lead is 8 points: 55 to 47.")
    expect(page.locator(".confetti")).to_have_count(0)
    saved = ada.ok("GET", f"tables/{table['id']}/record")
    assert ada.ok("POST", "records", saved)["result"] == saved["result"]


def test_a_race_that_is_won_before_ones_eyes_is_celebrated_once(visit, shared_server):
    ada = shared_server.player()
    table = ada.open("race", "local", options=STRAIGHT)
    page = visit(shared_server, f"/table/{table['id']}", player=ada)
    ada.move(table, forward(ada.view(table)))
    expect_seq(1, page)
    drive(ada, table)
    expect(page.locator(".confetti")).to_be_attached()
    expect(outcome(page)).to_contain_text("You took 3 moves, exactly par.")
    expect(outcome(page)).to_contain_text("Your time to beat here: 3 moves")
    button(page, "One move back").click()
    button(page, "Back to the game").click()
    expect(outcome(page)).to_be_visible()
    assert page.locator(".confetti").count() == 0


def test_a_race_at_the_next_level_keeps_the_track_the_rules_and_the_clock(visit, shared_server):
    ada = shared_server.player()
    table = ada.open("race", "local", "easy", options=STRAIGHT, clock={"kind": "game", "seconds": 600, "increment": 5})
    drive(ada, table)
    page = visit(shared_server, f"/table/{table['id']}", player=ada, **STILL)
    expect(outcome(page)).to_contain_text("Your first win!")
    button(page, "Next level: Medium").click()
    expect_seq(0, page)
    again = ada.view(table_of(page))
    assert (again["options"], again["clock"]["increment"], again["seats"][1]["level"]) == (
        table["options"],
        5,
        "medium",
    )


def test_the_host_of_a_rematch_may_open_and_is_told_who_declined(visit, shared_server):
    table, (ada, bo) = seated(shared_server, "Ada", "Bo")
    ada.move(table, "resign")
    page = visit(shared_server, f"/table/{table['id']}", player=ada, phone=True, **STILL)
    expect(outcome(page).locator(".primary")).to_have_text("Ask the coach")
    button(page, "Rematch").tap()
    expect(dock(page)).to_contain_text("Waiting for players. You may already make your move")
    bo.ok("PUT", f"tables/{table_of(page)['id']}/seats/1", {"kind": "invite"})
    expect(page.get_by_text("Bo is not joining the rematch.")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Bo is not joining the rematch.")).to_be_visible()


def test_an_error_leaves_the_clocks_of_a_phone_in_view(visit, shared_server):
    table, (ada, _) = seated(shared_server, "Ada", "Bo", clock={"kind": "game", "seconds": 600})
    page = visit(shared_server, f"/table/{table['id']}", player=ada, phone=True, **STILL)
    from_menu(page, "Take back my move")
    toast, seats = page.locator("[popover] .error").bounding_box(), page.locator(".seats").bounding_box()
    assert toast["y"] >= seats["y"] + seats["height"]
