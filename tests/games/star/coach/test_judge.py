from random import Random

import pytest

from tests.support.schemas import assert_has_type
from tests.support.star import after, skirmish
from zugwerk.errors import InputError
from zugwerk.games import star
from zugwerk.games.star.coach import verdict
from zugwerk.games.star.computer import ranking
from zugwerk.games.star.schema import Advice, Verdict
from zugwerk.games.star.tools import TOOLBOX

QUEEN = "players=2 rules=- turn=blue quiet=- blue=KS1.000,QS1.310,PS1.111 green=KS5.000,RS4.323,PS5.111"
HANG, TAKE = "S1.310-S7.320", "S4.323-S7.320"
MATE_IN_ONE = "players=2 rules=- turn=blue quiet=- blue=KS1.000,QS5.311,RS5.131 green=KS5.000,PS2.333"


def judge(position, action, **more):
    answer = TOOLBOX.tools["judge"].run({"position": position, "action": action, **more})
    assert_has_type(answer, Verdict)
    return answer


def actions(line):
    return [step["action"] for step in line]


def test_a_hung_queen_is_a_blunder_whose_line_takes_her():
    found = judge(QUEEN, HANG)
    assert (found["grade"], actions(found["line"])) == ("blunder", [HANG, TAKE])
    assert (found["reason"]["kind"], found["reason"]["net"]) == ("loss", -9)
    assert found["reason"]["cause"] == {"tactic": "walked-in", "other": None, "weakness": "unguarded"}
    assert found["better"][0]["action"] == found["best"] != HANG


def test_among_four_armies_the_line_waits_for_the_turn_of_the_one_that_can_take():
    others = "red=KS2.000,PS2.111 green=KS3.000,PS3.111 yellow=KS4.000,PS4.111,RS4.323"
    found = judge(f"players=4 rules=- turn=blue quiet=- blue=KS1.000,QS1.310,PS1.111 {others}", HANG)
    assert (actions(found["line"])[3], found["reason"]["step"], found["reason"]["net"]) == (TAKE, 3, -9)


def test_a_mate_that_is_missed_or_allowed_is_proved():
    missed = judge(MATE_IN_ONE, "S1.000-S1.001")
    assert (missed["grade"], missed["reason"]["kind"], missed["reason"]["forced"]) == (
        "missed-win",
        "missed-mate",
        True,
    )
    allowed = judge(MATE_IN_ONE.replace("turn=blue", "turn=green"), "S2.333-S7.333", then=["S5.311-S5.111"])
    assert (allowed["reason"]["kind"], allowed["reason"]["moves"], allowed["reason"]["forced"]) == ("mate", 1, True)


def test_a_good_move_is_answered_without_lines_if_asked_so():
    found = judge(MATE_IN_ONE, "S5.311-S5.111", least=2)
    assert (found["loss"], found["reason"], found["line"]) == (0, None, [])


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ({"action": "S1.000-S5.000"}, "star-out-of-reach"),
        ({"action": 3}, "star-bad-request"),
        ({"then": [HANG]}, "star-not-your-piece"),
        ({"then": [TAKE] * 25}, "star-bad-request"),
        ({"least": "much"}, "star-bad-request"),
    ],
)
def test_a_bad_request_is_refused(more, code):
    with pytest.raises(InputError) as refusal:
        judge(QUEEN, **{"action": HANG} | more)
    assert refusal.value.code == code


@pytest.mark.slow("asks the engine for a second")
def test_each_best_move_can_come_with_a_legal_line():
    advice = TOOLBOX.tools["best"].run({"players": 3, "lines": True})
    assert_has_type(advice, Advice)
    for move in advice["moves"]:
        line = actions(move["line"])
        assert line[0] == move["action"]
        assert after(star.start_position(3), *line).outcome or len(line) == 6


@pytest.mark.slow("judges a hundred moves")
def test_whatever_is_claimed_the_line_shows_under_any_rules():
    kinds = set()
    for seed in range(100):
        start = skirmish(seed)
        found = verdict.judge(ranking, start, [Random(seed).choice(star.legal_moves(start))], 0.004)
        if not (reason := found["reason"]):
            continue
        kinds.add(reason["kind"])
        line = found["better" if reason["kind"].startswith("missed") else "line"]
        end, seat, values = after(start, *actions(line)), start.turn, start.variant.values
        assert reason["move"] == line[reason["step"]]["effects"][0]
        moves = [step["effects"][0] for step in line]
        won = sum(values[it["captured"]["piece"]] for it in moves if it["captured"] and it["seat"] == seat)
        lost = sum(values[it["captured"]["piece"]] for it in moves if it["captured"] and it["captured"]["seat"] == seat)
        if not any(move["promoted"] for move in moves):
            assert reason["net"] == won - lost
        if reason["kind"] == "loss":
            assert (reason["move"]["captured"]["seat"], reason["net"] < 0) == (seat, True)
        if reason["kind"] in ("mate", "bare-king", "defeat"):
            assert seat in end.out or seat not in end.outcome.winners
        if reason["kind"] == "missed-mate":
            assert len(end.out) > len(start.out) or end.outcome.winners == (seat,)
    assert kinds >= {"loss", "bare-king", "missed-gain", "missed-mate"}
