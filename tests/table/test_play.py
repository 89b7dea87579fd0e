import pytest

from tests.support import refused
from tests.support.tables import MATE, MATE_IN_ONE, TableDriver
from zugwerk.table import play
from zugwerk.table.clock import LAG_SECONDS, Clock


def test_a_move_adds_one_entry_and_passes_the_turn():
    driver = TableDriver()
    action = driver.table.legal[3]
    entry = driver.move(action, after=4)
    assert (entry.seq, entry.kind, entry.seat, entry.action, entry.spent) == (1, "action", 0, action, 4)
    assert (driver.table.seq, driver.table.waits_for) == (1, "bob")


@pytest.mark.parametrize(
    ("player", "seq", "seat", "code"),
    [
        ("eve", 0, None, "not-your-seat"),
        ("bob", 0, 0, "not-your-seat"),
        ("bob", 0, None, "not-your-turn"),
        ("ada", 1, None, "stale"),
        ("ada", -1, None, "stale"),
    ],
)
def test_only_the_seat_to_move_moves_and_only_in_the_present_view(player, seq, seat, code):
    driver = TableDriver()
    with refused(code):
        driver.do(play.act, player, seq, driver.table.legal[0], seat)


def test_nobody_moves_for_a_computer():
    driver = TableDriver("bot", "ada")
    with refused("not-your-turn"):
        driver.do(play.act, "ada", 0, driver.table.legal[0], None)


def test_one_may_open_before_the_guests_have_come_but_not_in_the_lobby():
    assert TableDriver("ada", "vacant").move().seq == 1
    with refused("not-started"):
        TableDriver("ada", "vacant", listed=True).move(TableDriver().table.legal[0])


def test_after_the_result_nothing_is_legal():
    driver = TableDriver(options={"position": MATE_IN_ONE}, clock=Clock("game", 60))
    driver.move(MATE)
    table = driver.table
    assert (table.status, table.result.winners, table.legal, table.deadline) == ("over", (0,), (), None)
    with refused("game-over"):
        driver.resign("bob")


def test_a_seat_resigns_out_of_turn_and_only_once():
    driver = TableDriver("ada", "bob", "cy")
    assert driver.resign("cy").note == "resignation"
    assert driver.table.to_move == 0
    with refused("already-out"):
        driver.resign("cy")


def test_a_seat_in_check_may_resign():
    driver = TableDriver(options={"position": MATE_IN_ONE})
    rules, state = driver.table.rules, driver.table.state
    checks = (move for move in driver.table.legal if {"type": "check", "seat": 1} in rules.apply(state, move).effects)
    driver.move(next(checks))
    driver.resign("bob")
    assert driver.table.result.winners == (0,)


def test_at_one_device_the_seat_to_move_resigns_unless_another_is_named():
    driver = TableDriver("ada", "ada", "ada", "ada")
    driver.move()
    assert [driver.resign("ada").seat, driver.resign("ada", 0).seat] == [1, 0]


def test_without_a_clock_there_is_no_deadline():
    assert TableDriver().wait(10**9) is None
    assert TableDriver(clock=Clock("correspondence")).wait(10**9) is None


@pytest.mark.parametrize("kind", ["move", "correspondence"])
def test_a_late_move_lapses_once_the_allowance_for_lag_is_spent_too(kind):
    driver = TableDriver(clock=Clock(kind, 30))
    assert driver.wait(30 + LAG_SECONDS - 0.125) is None
    assert driver.wait(0.125).kind == "lapse"
    assert (driver.table.to_move, driver.table.deadline) == (1, driver.now + 30 + LAG_SECONDS)


def test_a_car_whose_move_lapses_keeps_its_velocity():
    driver = TableDriver("ada", game="race", options={"track": "S" + "O" * 30 + "F"}, clock=Clock("move", 5))
    for action in ("0,0", "1,0", "3,0"):
        driver.move(action)
    driver.wait(6)
    assert driver.table.position["cars"][0]["point"] == [5, 0]


def test_game_time_is_charged_less_the_lag_and_gains_the_increment():
    driver = TableDriver(clock=Clock("game", 60, 2))
    driver.move(after=10)
    driver.move(after=0.25)
    assert driver.table.clock.left == (60 - 10 + LAG_SECONDS + 2, 62)


def test_whoever_has_spent_their_game_time_is_out():
    driver = TableDriver("ada", "bob", "cy", clock=Clock("game", 60))
    entry = driver.wait(61)
    assert (entry.kind, entry.seat, entry.note) == ("leave", 0, "time")
    assert driver.table.clock.left[1:] == (60, 60)


@pytest.mark.parametrize("kind", ["move", "game"])
def test_another_seat_resigning_does_not_move_the_deadline(kind):
    driver = TableDriver("ada", "bob", "cy", clock=Clock(kind, 60))
    deadline = driver.table.deadline
    driver.wait(20)
    driver.resign("cy")
    assert driver.table.deadline == deadline


def test_no_clock_runs_for_a_computer_or_before_the_start():
    assert TableDriver("bot", "ada", clock=Clock("game", 5)).wait(100) is None
    assert TableDriver("ada", "vacant", clock=Clock("game", 5)).wait(100) is None


def test_a_pause_stops_the_clock_and_the_moves():
    driver = TableDriver(clock=Clock("move", 30))
    action = driver.table.legal[0]
    driver.wait(10)
    driver.do(play.pause, "ada", True)
    assert driver.wait(1000) is None
    with refused("paused"):
        driver.move(action)
    driver.do(play.pause, "ada", False)
    assert driver.table.deadline == driver.now + 20 + LAG_SECONDS


def test_only_the_host_of_a_private_table_pauses_it():
    with refused("not-host"):
        TableDriver().do(play.pause, "bob", True)
    with refused("public-pause"):
        TableDriver(listed=True).do(play.pause, "ada", True)
