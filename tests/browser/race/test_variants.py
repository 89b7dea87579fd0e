from playwright.sync_api import expect

from tests.support.race_page import act, dock, drive_to, point, steer, tap
from tests.support.table_page import button, outcome
from zugwerk.games.race.options import CHOICES, Rules

SELECTS = {
    "neighbours": "Neighbours",
    "oil": "On oil",
    "collisions": "Other cars",
    "off_track": "Leaving the track",
    "off_track_pace": "Off the track",
    "winner": "Winner",
    "grid_order": "Start points",
    "order": "Order",
    "metres": "A square is",
}
SWITCHES = {"touch": "Touching", "shortcuts": "Shortcuts", "forfeit": "No win after", "practice": "Practice mode"}
NUMBERS = {"laps": "Laps", "max_damage": "Damage limit", "defer": "Moves to put off"}


def select(page, option):
    return page.get_by_role("combobox", name=SELECTS[option], exact=True)


def test_the_set_up_offers_every_option_of_the_rules_and_the_table_gets_them(shared_server, visit):
    host = shared_server.player()
    page = visit(shared_server, "/new/race?alone=1", player=host)
    page.get_by_text("All the rules").click()
    assert {*SELECTS, *SWITCHES, *NUMBERS} == set(vars(Rules()))
    for option in SELECTS:
        offered = select(page, option).locator("option").evaluate_all("all => all.map(it => it.value)")
        assert offered == [str(value) for value in CHOICES[option]]

    chosen = {"neighbours": 4, "oil": "four", "collisions": "swap", "off_track": "skid", "off_track_pace": "walk"}
    chosen |= {"winner": "round", "grid_order": "same", "metres": 10}
    for option, value in chosen.items():
        select(page, option).select_option(str(value))
    for label in SWITCHES.values():
        page.get_by_role("switch", name=label).check()
    for label in NUMBERS.values():
        page.get_by_label(label).fill("2")
    button(page, "Start the game").click()
    expect(dock(page)).to_be_visible()
    options = host.view({"id": page.url.rpartition("/")[2]})["options"]
    assert options.items() >= (chosen | dict.fromkeys(SWITCHES, True) | dict.fromkeys(NUMBERS, 2)).items()


def test_options_that_cannot_hold_together_cannot_be_chosen_and_say_why(shared_server, visit):
    page = visit(shared_server, "/new/race?track=sprint")
    page.get_by_text("All the rules").click()
    expect(page.get_by_label("Laps")).to_be_disabled()
    page.get_by_label("Moves to put off").fill("3")
    page.keyboard.press("Tab")
    select(page, "order").select_option("snake")
    expect(page.get_by_label("Moves to put off")).to_have_value("0")
    expect(page.get_by_text("needs a fixed order")).to_be_visible()


def test_a_car_that_leaves_the_track_misses_a_turn(race):
    page, _ = race("local", "local", off_track="stop", neighbours=4)
    drive_to(page, "2,1", "2,4")
    expect(page.locator(".choice")).to_have_count(5)
    steer(page, 2, 6)
    expect(dock(page)).to_contain_text("Red to move")
    expect(dock(page)).to_contain_text("Ada missed a turn.")


def test_a_car_comes_back_only_through_the_entrance(race):
    page, _ = race("local", off_track="entrances", off_track_pace="walk")
    drive_to(page, "2,1", "3,1", "5,1", "6,0")
    expect(dock(page)).to_contain_text("through the green entrance")
    tap(page, "6,1")
    expect(dock(page)).to_contain_text("Comes back on at the wrong place. Not allowed.")
    expect(button(page, "Drive")).to_be_disabled()
    drive_to(page, "5,-1", "4,-1", "3,-1", "2,0", "2,1")
    expect(button(page, "Hint")).to_be_enabled()


def test_a_skid_leaves_one_move_and_does_damage(race):
    page, _ = race("local", off_track="skid")
    drive_to(page, "2,4", "2,3", "2,1", "2,-2")
    expect(dock(page)).to_contain_text("You are skidding")
    expect(page.locator(".choice")).to_have_count(1)
    expect(page.get_by_role("list", name="Players")).to_contain_text("damage 2.0/10")


def test_a_shunted_car_must_take_the_others_velocity(race):
    page, _ = race("local", "local", collisions="shunt")
    drive_to(page, "2,1", "2,2")
    expect(point(page, "2,2")).to_contain_class("hit")
    steer(page, 8)
    expect(dock(page)).to_contain_text("Ada hit Red.")
    expect(page.get_by_role("button", name="Main point, (0, 1)")).to_be_visible()


def test_a_move_that_was_put_off_is_caught_up_later(race):
    page, _ = race("local", "local", defer=1)
    drive_to(page, "2,1", "2,3")
    act(page, button(page, "Put off (1)").click)
    steer(page, 6, 6)
    expect(dock(page)).to_contain_text("You may catch up a move now.")
    steer(page, 6)
    expect(dock(page)).to_contain_text("Red to move")


def test_in_the_rematch_the_loser_moves_first_and_keeps_their_colour_and_mark(race):
    page, _ = race("local", "local")
    drive_to(page, "2,1", "2,3")
    steer(page, *[6, 5] * 4, 6)
    expect(outcome(page)).to_contain_text("Ada")
    button(page, "Rematch").click()
    expect(dock(page)).to_contain_text("oRed to move")


def test_up_is_up_on_a_cell_map_and_its_checkpoints_are_needed(race):
    page, _ = race("local", track="XXXF\nXXX1\nXXXS\n")
    drive_to(page, "3,2")
    page.keyboard.press("Numpad8")
    expect(dock(page)).to_contain_text("(0, 1) Stays on the track.")
    act(page, lambda: page.keyboard.press("Enter"))
    steer(page, 5)
    expect(outcome(page)).to_be_visible()
