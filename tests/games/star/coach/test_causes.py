"""Lines that are given in full, so that no engine has a say. Cells are the cube's coordinates, such as 350."""

import pytest

from tests.support.star import position
from zugwerk.games import star
from zugwerk.games.star.board import cell_at
from zugwerk.games.star.coach.lines import Line
from zugwerk.games.star.coach.proof import is_forced
from zugwerk.games.star.coach.reasons import harm_in, reason_for


def cell(digits):
    return cell_at(*map(int, digits))


def line(blue, green, moves):
    armies = {"blue": f"K000 P111 {blue}", "green": f"K777 P666 {green}"}
    named = {
        colour: " ".join(it[0] + star.cell_name(cell(it[1:])) for it in army.split()) for colour, army in armies.items()
    }
    return Line.of(position(**named), *(star.Move(*map(cell, move.split("-"))) for move in moves.split()))


@pytest.mark.parametrize(
    ("blue", "green", "moves", "tactic", "other", "weakness"),
    [
        ("R310", "R354", "310-350 354-350", "walked-in", None, "unguarded"),
        ("Q310 R300", "R354", "310-350 354-350 300-350", "walked-in", None, "cheaper"),
        ("P400", "R504", "400-500 504-500", "queened", "P", "unguarded"),
        ("N350", "R354", "111-112 354-350", "ignored", None, "unguarded"),
        ("N350 R310", "R354", "310-410 354-350", "guard-left", "R", "unguarded"),
        ("Q350 B352", "R354", "352-462 354-350", "line-opened", "B", "unguarded"),
        ("R420", "N330", "111-112 330-210 000-001 210-420", "fork", "K", "unguarded"),
        ("Q331 N311", "R561", "111-112 561-361 331-431 361-311", "skewer", "Q", "unguarded"),
        ("N331 Q311", "R561", "111-112 561-361 331-451 361-311", "line-opened", "N", "unguarded"),
        ("Q030", "R460", "111-112 460-060 112-113 060-030", "pin", None, "unguarded"),
        ("R330", "R060 B040", "111-112 040-150 000-100 150-330", "check", None, "unguarded"),
        ("U700 P611", "R540", "111-112 540-740 112-113 740-700", "trapped", None, "unguarded"),
        ("N100", "R500 R600", "111-112 500-100", "ignored", None, "no-recapture"),
        ("N350 R310", "R354 R650", "111-112 354-350", "ignored", None, "outnumbered"),
        ("R420", "R561", "111-112 561-560 112-113 560-520 113-114 520-420", None, None, "unguarded"),
    ],
)
def test_a_lost_piece_has_its_cause(blue, green, moves, tactic, other, weakness):
    cause = harm_in(None, line(blue, green, moves))["cause"]
    assert (cause["tactic"], cause["other"] and cause["other"]["piece"], cause["weakness"]) == (tactic, other, weakness)


def test_an_even_trade_is_no_loss():
    assert harm_in(None, line("R310 R300", "R354", "310-350 354-350 300-350")) is None


def test_beside_a_trade_of_queens_the_loss_is_the_knight():
    reason = harm_in(None, line("Q310 R300 N520", "Q354 R524", "310-350 354-350 300-350 524-520"))
    assert (reason["step"], reason["move"]["captured"]["piece"], reason["net"]) == (3, "N", -3)


def test_a_loss_that_the_better_move_suffers_too_is_not_blamed_on_the_move():
    played, better = (line("N350", "R354", f"{move} 354-350") for move in ("111-112", "111-121"))
    assert reason_for(None, played, better) is None


def test_a_capture_that_only_the_better_move_makes_was_missed():
    reason = reason_for(None, line("R350", "N354", "111-112"), line("R350", "N354", "350-354"))
    assert (reason["kind"], reason["move"]["captured"]["piece"], reason["net"]) == ("missed-gain", "N", 3)


def test_a_mate_that_the_victim_could_avoid_is_not_forced():
    def mate_if_possible(position, seconds):
        moves = star.legal_moves(position)
        return [(next((move for move in moves if star.play(position, move).outcome), moves[0]), 0)]

    armies = {"blue": "KS1.000 QS5.311 RS5.131", "green": "KS5.000 PS2.333"}
    assert is_forced(mate_if_possible, position(**armies), 0, 1, 1)
    assert not is_forced(mate_if_possible, position(turn="green", **armies), 0, 1, 1)
