"""Each lesson's task has the answers that it accepts and no others, and what its text claims is so."""

import pytest

from tests.support.star import after
from zugwerk.games import star
from zugwerk.games.star import Kind, Move, parse_cell
from zugwerk.games.star.board import octant
from zugwerk.games.star.explain.control import covering, exchange_value, guards, spoils, takers
from zugwerk.games.star.moves import attackers, bends, king_cell, moved, targets
from zugwerk.games.star.pieces import lines
from zugwerk.games.star.puzzles.lessons import LESSONS
from zugwerk.games.star.puzzles.line import safe_gain
from zugwerk.games.star.puzzles.proof import only_mate
from zugwerk.games.star.puzzles.tasks import judge
from zugwerk.games.star.puzzles.themes import is_pinned, targets_of, themes_of
from zugwerk.games.star.schema import CHAPTERS

BLUE, RED, PURPLE = range(3)
GREEN = 1


def start(name):
    return star.parse_position(LESSONS[name].position)


def end(name):
    return LESSONS[name].line[-1].after


def moves_that(name, holds):
    position = start(name)
    return [str(move) for move in star.legal_moves(position) if holds(move, star.play(position, move))]


def first(name):
    return list(LESSONS[name].solution[:1])


def promotes(position, move):
    return spoils(position.variant, position.board, move) >= 8 and position.board[move.origin].kind is Kind.PAWN


def around_king(position, seat):
    return {cell for (cell,) in lines(Kind.KING, king_cell(position.board, seat), False)}


def can_win_at_once(position):
    return any(star.play(position, move).outcome for move in star.legal_moves(position))


def wins_material(position, move):
    """Whatever is replied, an exchange then leaves the mover two pawns up."""

    def balance(reached, reply):
        later = star.play(reached, reply)
        gains = [
            exchange_value(later.variant, later.board, it) for it in star.legal_moves(later) if it.target in later.board
        ]
        return max([0, *gains]) - spoils(reached.variant, reached.board, reply)

    reached, won = star.play(position, move), spoils(position.variant, position.board, move)
    return all(won + balance(reached, reply) >= 2 for reply in star.legal_moves(reached))


def test_the_chapters_have_each_lesson_once():
    assert sorted(name for names in CHAPTERS.values() for name in names) == sorted(LESSONS)


@pytest.mark.parametrize("name", [name for name, task in LESSONS.items() if task.solution])
def test_a_lessons_solution_solves_it_and_every_other_move_gets_an_answer_that_the_rules_allow(name):
    task, position = LESSONS[name], start(name)
    solved = judge(task, [ply.move for ply in task.line])
    assert (solved.miss, solved.next) == (None, None)
    assert position.turn == BLUE
    for move in star.legal_moves(position):
        judged = judge(task, [move])
        reached = judged.line[0].after
        assert not (judged.miss and reached.outcome), f"{move} ends the game, and is called wrong"
        if reply := judged.miss and judged.miss["reply"]:
            assert parse_cell(reply["to"]) in targets(reached.variant, reached.board, parse_cell(reply["from"]))


@pytest.mark.parametrize("name", ["rook", "bishop", "unicorn", "queen", "knight", "pawn", "wormhole"])
def test_each_piece_has_one_capture_which_takes_a_knight(name):
    position, (_, move, _) = start(name), LESSONS[name].line[0]
    assert moves_that(name, lambda move, _: move.target in position.board) == first(name)
    assert position.board[move.target].kind is Kind.KNIGHT
    assert position.board[move.origin].kind.name.lower() == name.replace("wormhole", "unicorn")
    assert bends(star.path(position.variant, position.board, move)) == (name == "wormhole")


def test_the_pieces_have_as_many_directions_as_their_lessons_say():
    counts = {kind.name: len(lines(kind, star.cell_at(3, 3, 3), False)) for kind in map(Kind, "RBUQN")}
    assert counts == {"ROOK": 6, "BISHOP": 12, "UNICORN": 8, "QUEEN": 26, "KNIGHT": 24}


def test_the_king_of_its_lesson_is_in_check():
    assert star.in_check(start("king").variant, start("king").board, BLUE)


@pytest.mark.parametrize("name", [name for name, task in LESSONS.items() if task.goal == "mate"])
def test_a_mating_lesson_has_just_one_mate_that_is_so_fast(name):
    solution = [ply.move for ply in LESSONS[name].line]
    assert only_mate(start(name), (len(solution) + 1) // 2)[::2] == solution[::2]
    assert (end(name).outcome.reason, end(name).outcome.winners) == ("mate", (BLUE,))


@pytest.mark.parametrize(("name", "cells"), [("mate", 7), ("face-mate", 17), ("king-and-queen", 11)])
def test_the_queen_covers_all_the_other_cells_around_the_king(name, cells):
    position, queen = end(name), LESSONS[name].line[0].move.target
    around = around_king(position, GREEN)
    assert len(around) == cells
    assert around - {queen} <= {cell for (cell,) in lines(Kind.KING, queen, False)}
    (guard,) = guards(position.variant, position.board, queen)
    assert (position.board[guard].kind is Kind.KING) == (name == "king-and-queen")


@pytest.mark.parametrize("position", [start("smothered"), star.start_position(2)])
def test_the_smothered_king_has_seven_pieces_around_him_as_at_the_start(position):
    assert [position.board[cell].seat for cell in around_king(position, GREEN)] == [GREEN] * 7


def test_in_the_mate_in_two_the_knight_guards_a_cell_that_the_queen_cannot_reach():
    position, cell = start("mate-in-two"), parse_cell("S5.111")
    assert [position.board[it].kind for it in attackers(position.variant, position.board, cell, GREEN)] == [Kind.KNIGHT]
    assert star.in_check(position.variant, LESSONS["mate-in-two"].line[0].after.board, GREEN)


@pytest.mark.parametrize("position", [start("race-start"), after(start("race-start"), "S1.111-S1.211")])
def test_three_pawns_of_each_army_can_queen_at_once(position):
    assert len({move.origin for move in star.legal_moves(position) if promotes(position, move)}) == 3


def test_the_rook_guards_two_of_three_promotion_cells():
    position = start("race-safe")
    queens = moves_that("race-safe", lambda move, _: promotes(position, move))
    safe = moves_that(
        "race-safe", lambda move, it: str(move) in queens and not takers(it.variant, it.board, move.target)
    )
    assert (len(queens), safe) == (3, first("race-safe"))


def test_one_move_guards_the_cell_on_which_green_would_queen():
    cell = parse_cell("S4.200")
    assert [str(it) for it in star.legal_moves(end("race-guard")) if promotes(end("race-guard"), it)] == [
        "S5.300-S4.200"
    ]
    assert moves_that("race-guard", lambda _, it: covering(it.variant, it.board, cell)) == first("race-guard")


def test_with_late_promotion_only_the_pawn_at_the_far_tip_queens():
    position = start("race-late")
    assert {octant(move.target) for move in star.legal_moves(position) if promotes(position, move)} == {2}
    assert judge(LESSONS["race-late"], [star.parse_move("S1.300-S8.200")]).miss["kind"] == "no-promotion"


@pytest.mark.parametrize(
    ("name", "theme"),
    [
        *[(name, "fork") for name in ("knight-fork", "unicorn-fork", "wormhole-fork")],
        ("pin", None),
        ("pinned-guard", "pin"),
        ("skewer", "skewer"),
        ("discovery", "discovered-attack"),
    ],
)
def test_a_tactic_wins_material_against_every_reply_and_no_other_move_does(name, theme):
    line = LESSONS[name].line
    assert moves_that(name, lambda move, _: wins_material(start(name), move)) == first(name)
    assert safe_gain(line) >= 2
    assert theme in (None, *themes_of(line))
    if theme == "fork":
        reached = line[0].after
        assert {reached.board[cell].kind for cell in targets_of(reached, line[0].move.target)} == {Kind.KING, Kind.ROOK}


def test_the_rook_pins_the_queen():
    pinning, reply, _ = LESSONS["pin"].line
    assert pinning.after.board[reply.move.origin].kind is Kind.QUEEN
    assert is_pinned(pinning.after, reply.move.origin)


def test_every_leap_of_the_knight_discovers_check():
    knight = LESSONS["discovery"].line[0].move.origin
    checks = moves_that("discovery", lambda _, it: star.in_check(it.variant, it.board, GREEN))
    assert checks == moves_that("discovery", lambda move, _: move.origin == knight)


def test_the_wormhole_lessons_turn_in_the_wormhole():
    assert all("wormhole" in themes_of(LESSONS[name].line) for name in ("wormhole-fork", "wormhole-mate"))
    position = start("wormhole-block")
    king = king_cell(position.board, BLUE)
    (unicorn,) = attackers(position.variant, position.board, king, BLUE)
    assert bends(star.path(position.variant, position.board, Move(unicorn, king)))
    assert moves_that("wormhole-block", lambda move, _: move.origin != king) == first("wormhole-block")


def test_a_unicorn_on_a_free_spoke_reaches_all_seven_other_tips():
    cell = LESSONS["wormhole-fork"].line[0].move.target
    tips = {star.cell_name(line[-1]) for line in lines(Kind.UNICORN, cell, True)}
    assert tips >= {f"S{tip}.000" for tip in range(1, 9)}


def test_only_purple_guards_the_mating_queen_and_only_purple_gives_the_check_that_blue_finishes():
    guarded, finished = end("foreign-guard"), end("finish")
    queen = LESSONS["foreign-guard"].line[0].move.target
    assert [guarded.board[it].seat for it in attackers(guarded.variant, guarded.board, queen, RED)] == [PURPLE]
    checking = attackers(finished.variant, finished.board, king_cell(finished.board, RED), RED)
    assert [finished.board[it].seat for it in checking] == [PURPLE]
    assert guarded.outcome.mated == finished.outcome.mated == RED


def test_one_move_keeps_red_from_mating_purple():
    assert moves_that("stop-mate", lambda _, reached: not can_win_at_once(reached)) == first("stop-mate")
    assert judge(LESSONS["stop-mate"], [star.parse_move("S2.010-S2.020")]).miss["reply"]["to"] == "S4.111"


def test_the_help_duty_leaves_the_one_move_that_saves_red():
    position = start("must-help")
    assert star.is_mated(position.variant, position.board, RED)
    assert moves_that("must-help", lambda *_: True) == first("must-help")


@pytest.mark.parametrize(
    ("name", "tempting", "victim"), [("next-in-turn", "S6.111-S4.111", RED), ("no-help", "S7.113-S4.111", PURPLE)]
)
def test_red_lifts_the_other_mate_with_the_rook(name, tempting, victim):
    position, move = start(name), star.parse_move(tempting)
    assert star.is_mated(position.variant, moved(position.variant, position.board, move), PURPLE)
    miss = judge(LESSONS[name], [move]).miss
    assert (miss["kind"], miss["reply"]["seat"], miss["reply"]["piece"]) == ("helped", RED, "R")
    assert end(name).outcome.mated == victim
