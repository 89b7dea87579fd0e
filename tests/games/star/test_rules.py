from dataclasses import replace

import pytest

from tests.support.star import after, cases, position
from zugwerk.errors import IllegalActionError
from zugwerk.games import star
from zugwerk.games.star import Exit, Mate, Outcome, Skip

BLUE, RED, PURPLE = range(3)
GREEN = 1

# Blue's queen, with the rook behind her, mates purple by stepping next to the king.
MATE = "S4.211-S4.111"
AMBUSH = {"blue": "KS2.000 QS4.211 RS4.311", "red": "KS3.000 PS3.111", "purple": "KS4.000 PS1.333"}
RESCUE = AMBUSH | {"red": "KS3.000 PS3.111 RS4.131"}
QUIET = {"blue": "KS1.000 RS1.100 PS1.111", "green": "KS5.000 NS5.110 PS5.111 PS1.130"}


def legal(now):
    return set(map(str, star.legal_moves(now)))


@pytest.mark.slow("counts with the plain rules")
def test_the_arbiter_gives_every_published_count_to_depth_two():
    for case in cases("perft"):
        start = star.parse_position(case["position"])
        assert [str(star.perft(start, depth)) for depth in (1, 2)] == [case["perft_1"], case["perft_2"]]


@pytest.mark.slow("counts with the plain rules")
def test_the_arbiter_gives_the_published_counts_to_depth_three_on_the_smaller_positions():
    small = [case for case in cases("perft") if int(case["perft_2"]) < 400]
    assert len(small) >= 20
    for case in small:
        assert str(star.perft(star.parse_position(case["position"]), 3)) == case["perft_3"], case["position"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("S3.111-S3.211", "blue has no piece on S3.111"),
        ("S2.333-S2.332", "blue has no piece on S2.333"),
        ("S2.100-S2.211", "the rook cannot get there"),
        ("S2.100-S2.110", "the king would be in check"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, reason):
    start = position(3, blue="KS2.000 RS2.100", red="KS3.000 PS3.111 RS2.300")
    with pytest.raises(IllegalActionError, match=reason):
        after(start, move)


def test_the_first_mate_ends_the_game_and_its_maker_wins():
    end = after(position(3, **AMBUSH), MATE)
    assert end.outcome == Outcome("mate", (BLUE,), PURPLE)
    assert star.places(end) == (1, 2, 3)
    assert not star.legal_moves(end)
    with pytest.raises(IllegalActionError, match="game is over"):
        after(end, "S3.111-S3.211")


def test_a_mate_is_the_movers_whichever_army_gives_the_check():
    start = position(3, blue="KS2.000 RS4.313", red="KS3.000 QS4.111", purple="KS4.000 PS1.333")
    assert after(start, "S4.313-S4.311").outcome == Outcome("mate", (BLUE,), PURPLE)


def test_with_elimination_the_mated_army_leaves_and_play_goes_on():
    now = after(position(3, "elimination", quiet=7, **AMBUSH), MATE)
    assert (now.outcome, now.living, now.turn, now.quiet) == (None, (BLUE, RED), RED, 0)
    assert now.events == (Exit(PURPLE, "mate", BLUE),)
    assert {piece.seat for piece in now.board.values()} == {BLUE, RED}


@pytest.mark.parametrize("rules", ["-", "elimination"])
def test_a_bare_king_leaves_and_the_last_army_wins(rules):
    start = position(3, rules, blue="KS2.000 RS1.300", red="KS3.000 PS1.100", purple="KS4.000 PS1.130")
    now = after(start, "S1.300-S1.100")
    assert (now.events, now.turn) == ((Exit(RED, "bare-king", BLUE),), PURPLE)
    end = after(now, "S4.000-S4.001", "S1.100-S1.130")
    assert end.outcome == Outcome("bare-king", (BLUE,))
    assert star.places(end) == (1, 3, 2)


def test_a_bare_king_is_taken_before_its_mate():
    start = position(3, **AMBUSH | {"purple": "KS4.000 PS4.111"})
    now = after(start, MATE)
    assert (now.outcome, now.events) == (None, (Exit(PURPLE, "bare-king", BLUE),))


def test_an_army_that_leaves_can_uncover_a_mate():
    start = position(
        3, blue="KS2.000 QS4.211 RS4.301 RS4.310 RS4.003 RS1.300", red="KS4.002 PS1.100", purple="KS4.000 PS1.333"
    )
    assert after(start, "S1.300-S1.100").outcome == Outcome("mate", (BLUE,), PURPLE)


def test_an_army_that_leaves_can_lift_a_mate():
    start = position(3, blue="KS2.000 QS4.111 RS1.300", red="KS4.222 PS1.100", purple="KS4.000 PS1.333")
    assert star.is_mated(start.variant, start.board, PURPLE)
    now = after(start, "S1.300-S1.100")
    assert (now.outcome, legal(now)) == (None, {"S4.000-S4.111"})


def test_a_player_with_no_move_who_is_not_in_check_is_skipped():
    start = position(quiet=3, blue="KS2.000 QS5.211 RS5.301 RS5.320", green="KS5.000 PS1.000")
    now = after(start, "S5.320-S5.310")
    assert (now.turn, now.events, now.quiet, now.outcome) == (BLUE, (Skip(GREEN, "no-move"),), 5, None)


def test_the_quiet_count_starts_with_the_first_capture():
    assert after(position(**QUIET), "S1.100-S1.200", "S5.111-S5.211").quiet is None
    assert after(position(**QUIET), "S1.100-S1.120", "S5.111-S5.211", "S1.120-S1.130").quiet == 0


def test_a_pawn_move_resets_the_quiet_count_and_any_other_adds_one():
    assert after(position(quiet=9, **QUIET), "S1.111-S1.211").quiet == 0
    assert after(position(quiet=9, **QUIET), "S1.100-S1.200").quiet == 10


def test_after_thirty_quiet_rounds_material_decides():
    assert after(position(quiet=58, **QUIET), "S1.100-S1.200").outcome is None
    assert after(position(quiet=59, **QUIET), "S1.100-S1.200").outcome == Outcome("material", (BLUE,))


def test_equal_leaders_draw():
    start = position(3, quiet=89, blue="KS2.000 NS2.110", red="KS3.000 US3.110", purple="KS4.000 PS4.111")
    end = after(start, "S2.000-S2.001")
    assert (end.outcome, star.places(end)) == (Outcome("material", (BLUE, RED)), (1, 1, 3))


def test_a_mate_on_the_last_quiet_move_comes_first():
    assert after(position(3, quiet=89, **AMBUSH), MATE).outcome.reason == "mate"


def test_three_hundred_rounds_without_any_capture_go_to_material():
    now, turns = position(**QUIET), 0
    shuffle = ["S1.000-S1.001", "S5.000-S5.001", "S1.001-S1.000", "S5.001-S5.000"]
    while not now.outcome:
        now, turns = after(now, shuffle[turns % 4]), turns + 1
    assert (turns, now.outcome.reason) == (600, "material")


def test_under_the_help_duty_a_mate_waits_and_the_next_player_must_lift_it():
    now = after(position(3, "help-duty", **RESCUE), MATE)
    assert (now.outcome, now.waiting, legal(now)) == (None, (Mate(PURPLE, BLUE),), {"S4.131-S4.111"})
    assert star.duty(now).helped == (PURPLE,)
    with pytest.raises(IllegalActionError, match="help duty"):
        after(now, "S3.111-S3.211")
    assert after(now, "S4.131-S4.111").waiting == ()


def test_the_help_duty_forbids_mating_a_player_who_is_in_check():
    armies = {"blue": "KS2.000 RS4.313", "red": "KS3.000 QS4.111", "purple": "KS4.000 PS1.333"}
    assert legal(position(3, **armies)) - legal(position(3, "help-duty", **armies)) == {
        "S4.313-S4.311",
        "S4.313-S4.113",
    }


def test_a_waiting_mate_is_final_when_the_player_to_move_cannot_help():
    assert after(position(3, "help-duty", **AMBUSH), MATE).outcome == Outcome("mate", (BLUE,), PURPLE)


def test_a_waiting_mate_is_final_when_its_victims_turn_comes():
    start = position(3, "help-duty", "red", blue=RESCUE["red"], red=RESCUE["blue"], purple=RESCUE["purple"])
    assert after(start, MATE).outcome == Outcome("mate", (RED,), PURPLE)


def test_a_mate_that_the_mover_could_not_help_is_final_at_once():
    armies = {"blue": "KS2.000 PS2.111", "red": "KS3.000 QS4.111 RS4.311", "purple": "KS4.000 PS1.333"}
    start = position(3, "help-duty", **armies)
    assert star.duty(start).helpless == (PURPLE,)
    assert after(start, "S2.111-S2.211").outcome == Outcome("mate", (BLUE,), PURPLE)


def test_a_lapse_skips_the_turn_even_in_check():
    now = star.lapse(position(quiet=4, blue="KS1.000 PS1.111", green="KS5.000 RS1.300"))
    assert (now.turn, now.quiet, now.events, now.outcome) == (GREEN, 5, (Skip(BLUE, "lapse"),), None)
    assert "S1.300-S1.000" not in legal(now)


def test_a_lapse_makes_a_waiting_mate_final():
    assert star.lapse(after(position(3, "help-duty", **RESCUE), MATE)).outcome == Outcome("mate", (BLUE,), PURPLE)


def test_three_lapses_in_a_row_resign_and_a_move_starts_the_count_again():
    now = position(**QUIET)
    for _ in range(4):
        now = star.lapse(now)
    assert star.lapse(now).outcome == Outcome("resignation", (GREEN,))
    assert star.lapse(after(now, "S1.100-S1.200", "S5.111-S5.211")).outcome is None


def test_a_game_ends_when_all_eight_seats_let_their_time_run_out():
    now, lapses = star.start_position(8), 0
    while not now.outcome:
        now, lapses = star.lapse(now), lapses + 1
    assert (lapses, now.outcome) == (23, Outcome("resignation", (7,)))


@pytest.mark.parametrize(("seat", "turn"), [(BLUE, RED), (RED, BLUE), (PURPLE, BLUE)])
def test_any_seat_may_resign_at_any_time_and_play_goes_on(seat, turn):
    now = star.leave(position(3, **AMBUSH | {"red": "KS3.000 RS2.300"}), seat)
    assert (now.out, now.turn, now.outcome) == ((seat,), turn, None)
    with pytest.raises(IllegalActionError, match="already left"):
        star.leave(now, seat)


def test_a_mate_that_a_resignation_uncovers_removes_its_victim_and_crowns_nobody():
    armies = {"blue": "KS1.000 QS4.211 RS4.301 RS4.310 RS4.003", "red": "KS2.000 PS4.002", "yellow": "KS4.000 PS1.333"}
    now = star.leave(position(4, green="KS3.000 PS3.111", **armies), RED)
    assert (now.outcome, now.events) == (None, (Exit(RED, "resignation", None), Exit(3, "mate", None)))


def test_positions_are_values():
    start = star.start_position(2)
    now = after(start, "S1.111-S1.211")
    assert start == star.start_position(2) != now
    assert len({start, now, replace(now)}) == 2
