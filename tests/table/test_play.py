import pytest

from tests.support import refused
from tests.support.tables import MATE, MATE_IN_ONE, Sitting
from zugwerk.table import play
from zugwerk.table.clock import LAG_SECONDS, Clock


def test_a_move_adds_one_entry_and_passes_the_turn():
    sitting = Sitting()
    action = sitting.table.legal[3]
    entry = sitting.move(action, after=4)
    assert (entry.seq, entry.kind, entry.seat, entry.action, entry.spent) == (1, "action", 0, action, 4)
    assert (sitting.table.seq, sitting.table.waits_for) == (1, "bob")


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
    sitting = Sitting()
    with refused(code):
        sitting.do(play.act, player, seq, sitting.table.legal[0], seat)


def test_nobody_moves_for_a_computer():
    sitting = Sitting("bot", "ada")
    with refused("not-your-turn"):
        sitting.do(play.act, "ada", 0, sitting.table.legal[0], None)


def test_one_may_open_before_the_guests_have_come_but_not_in_the_lobby():
    assert Sitting("ada", "vacant").move().seq == 1
    with refused("not-started"):
        Sitting("ada", "vacant", listed=True).move(Sitting().table.legal[0])


def test_after_the_result_nothing_is_legal():
    sitting = Sitting(options={"position": MATE_IN_ONE}, clock=Clock("game", 60))
    sitting.move(MATE)
    table = sitting.table
    assert (table.status, table.result.winners, table.legal, table.deadline) == ("over", (0,), (), None)
    with refused("game-over"):
        sitting.resign("bob")


def test_a_seat_resigns_out_of_turn_and_only_once():
    sitting = Sitting("ada", "bob", "cy")
    assert sitting.resign("cy").note == "resignation"
    assert sitting.table.to_move == 0
    with refused("already-out"):
        sitting.resign("cy")


def test_a_seat_in_check_may_resign():
    sitting = Sitting(options={"position": MATE_IN_ONE})
    rules, state = sitting.table.rules, sitting.table.state
    checks = (move for move in sitting.table.legal if {"type": "check", "seat": 1} in rules.apply(state, move).effects)
    sitting.move(next(checks))
    sitting.resign("bob")
    assert sitting.table.result.winners == (0,)


def test_at_one_device_the_seat_to_move_resigns_unless_another_is_named():
    sitting = Sitting("ada", "ada", "ada", "ada")
    sitting.move()
    assert [sitting.resign("ada").seat, sitting.resign("ada", 0).seat] == [1, 0]


def test_without_a_clock_there_is_no_deadline():
    assert Sitting().wait(10**9) is None
    assert Sitting(clock=Clock("correspondence")).wait(10**9) is None


@pytest.mark.parametrize("kind", ["move", "correspondence"])
def test_a_late_move_lapses_once_the_allowance_for_lag_is_spent_too(kind):
    sitting = Sitting(clock=Clock(kind, 30))
    assert sitting.wait(30 + LAG_SECONDS - 0.125) is None
    assert sitting.wait(0.125).kind == "lapse"
    assert (sitting.table.to_move, sitting.table.deadline) == (1, sitting.now + 30 + LAG_SECONDS)


def test_a_car_whose_move_lapses_keeps_its_velocity():
    sitting = Sitting("ada", game="race", options={"track": "S" + "O" * 30 + "F"}, clock=Clock("move", 5))
    for action in ("0,0", "1,0", "3,0"):
        sitting.move(action)
    sitting.wait(6)
    assert sitting.table.position["cars"][0]["point"] == [5, 0]


def test_game_time_is_charged_less_the_lag_and_gains_the_increment():
    sitting = Sitting(clock=Clock("game", 60, 2))
    sitting.move(after=10)
    sitting.move(after=0.25)
    assert sitting.table.clock.left == (60 - 10 + LAG_SECONDS + 2, 62)


def test_whoever_has_spent_their_game_time_is_out():
    sitting = Sitting("ada", "bob", "cy", clock=Clock("game", 60))
    entry = sitting.wait(61)
    assert (entry.kind, entry.seat, entry.note) == ("leave", 0, "time")
    assert sitting.table.clock.left[1:] == (60, 60)


@pytest.mark.parametrize("kind", ["move", "game"])
def test_another_seat_resigning_does_not_move_the_deadline(kind):
    sitting = Sitting("ada", "bob", "cy", clock=Clock(kind, 60))
    deadline = sitting.table.deadline
    sitting.wait(20)
    sitting.resign("cy")
    assert sitting.table.deadline == deadline


def test_no_clock_runs_for_a_computer_or_before_the_start():
    assert Sitting("bot", "ada", clock=Clock("game", 5)).wait(100) is None
    assert Sitting("ada", "vacant", clock=Clock("game", 5)).wait(100) is None


def test_a_pause_stops_the_clock_and_the_moves():
    sitting = Sitting(clock=Clock("move", 30))
    action = sitting.table.legal[0]
    sitting.wait(10)
    sitting.do(play.pause, "ada", True)
    assert sitting.wait(1000) is None
    with refused("paused"):
        sitting.move(action)
    sitting.do(play.pause, "ada", False)
    assert sitting.table.deadline == sitting.now + 20 + LAG_SECONDS


def test_only_the_host_of_a_private_table_pauses_it():
    with refused("not-host"):
        Sitting().do(play.pause, "bob", True)
    with refused("public-pause"):
        Sitting(listed=True).do(play.pause, "ada", True)
