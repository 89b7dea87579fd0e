"""Where the first mate wins, the master takes each rival to look after itself."""

from dataclasses import replace

import pytest

from tests.support.star import after, position
from zugwerk.games import star
from zugwerk.games.star.computer import engine
from zugwerk.games.star.engine import Style
from zugwerk.games.star.engine.settings import STRENGTHS

# Red could check blue for green to finish, which tempts blue to take on S4.011 and let red mate yellow.
BESIEGED = {
    "blue": "KS1.000 RS1.001 US1.002 PS1.003 RS1.010 BS1.011 PS1.012 US1.020 PS1.021 QS1.100 PS1.102 NS1.110 PS1.111 "
    "PS1.310 PS8.301 QS8.333",
    "red": "QS1.120 KS2.000 RS2.001 US2.002 RS2.010 BS2.011 PS2.012 US2.020 PS2.021 QS2.100 NS2.101 PS2.102 NS2.110 "
    "PS2.111 PS2.120 PS2.201 PS2.210 QS4.202 QS5.132 BS7.302",
    "green": "US1.101 KS3.000 RS3.001 US3.002 RS3.010 BS3.011 PS3.021 QS3.100 NS3.101 PS3.102 NS3.110 PS3.111 PS3.112 "
    "BS3.200 PS3.201 PS3.210 QS5.020 PS5.120 QS6.200 QS8.002",
    "yellow": "KS4.000 RS4.010 BS4.011 PS4.012 US4.020 PS4.021 QS4.023 NS4.101 PS4.111 PS4.120 QS4.200 PS4.201 PS4.210 "
    "NS4.212 PS4.300 RS7.002 PS7.103 US7.223",
}


def following(now):
    return (star.play(now, move) for move in star.legal_moves(now))


def can_win(now):
    return any(later.outcome for later in following(now))


def score(start, move):
    move = star.parse_move(move)
    return dict(engine().search(start, nodes=20_000, style=Style(favours={move: 100})).ranking)[move] - 100


def test_the_master_would_rather_risk_a_helpmate_than_let_the_next_player_mate():
    start = position(4, quiet=0, **BESIEGED)
    assert can_win(after(start, "S1.011-S4.011"))
    assert not can_win(star.play(start, engine().search(start, nodes=20_000).move))


def test_the_master_parries_a_helpmate_that_begins_with_a_sacrifice():
    def is_open(now):
        checks = (later for later in following(now) if star.in_check(later.variant, later.board, 3))
        return any(map(can_win, checks))

    start = after(star.start_position(4), "S1.300-S1.302", "S2.210-S2.230", "S3.021-S3.022")
    assert is_open(after(start, "S4.003-S4.203"))
    assert not is_open(star.play(start, engine().search(start, nodes=20_000).move))


@pytest.mark.parametrize(("red", "purple", "wins"), [("RS4.321 RS5.232", "", True), ("RS4.321", "RS5.232", False)])
def test_a_fork_wins_a_piece_only_if_both_are_of_one_army(monkeypatch, red, purple, wins):
    monkeypatch.setitem(STRENGTHS, "master", replace(STRENGTHS["master"], depth=2))
    start = position(3, blue="KS2.000 NS1.332", red=f"KS3.000 NS3.100 {red}", purple=f"KS4.000 NS4.100 {purple}")
    assert (score(start, "S1.332-S4.333") - score(start, "S2.000-S2.010") > 1) == wins
