"""The engine has its own rules, for speed. These tests hold them to the arbiter's."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.star import cases, position, skirmish
from zugwerk.games import star
from zugwerk.games.star.computer import engine
from zugwerk.games.star.engine import Style, candidates, evaluation, generation, ordering, sights, turns
from zugwerk.games.star.engine.layout import BY_BARE_KING, BY_MATE, BY_MATERIAL, RUNNING
from zugwerk.games.star.engine.loading import clear, decode, encode, load_position, load_variant, new_core
from zugwerk.games.star.engine.stance import load_stance
from zugwerk.games.star.variant import RULES

REASONS = {BY_MATE: "mate", BY_BARE_KING: "bare-king", BY_MATERIAL: "material"}
KINDS = list(star.Kind)


@pytest.fixture(scope="module")
def core():
    return new_core()


def load(core, start):
    load_variant(core, start.variant)
    load_position(core, start)
    load_stance(core, start, start.turn, Style())


def seats(bits):
    return tuple(seat for seat in range(8) if bits >> seat & 1)


def board_of(core):
    return {
        decode(square).origin: (KINDS[core.kind[slot]], core.owner[slot])
        for square, slot in enumerate(core.board[:])
        if slot
    }


def moves_of(core):
    end = generation.legal_moves(core)
    return tuple(sorted(map(decode, core.moves[core.top[core.ply] : end])))


def searched_moves(core):
    """The moves that the search gets, stage by stage."""
    sights.survey(core)
    checked, mover = core.checked[core.ply], core.turn[core.ply]
    is_bound = checked if core.help_duty else checked >> mover & 1
    end = candidates.answers(core) if is_bound else candidates.other_moves(core, candidates.gaining_moves(core, True))
    return tuple(
        sorted(decode(move) for move in core.moves[core.top[core.ply] : end] if candidates.is_safe(core, move))
    )


def assert_alike(core, expected):
    ply = core.ply
    assert board_of(core) == expected.board
    assert seats(core.living[ply]) == expected.living
    if expected.outcome:
        assert (REASONS.get(core.ending[ply]), seats(core.winners[ply])) == expected.outcome[:2]
        return
    assert (core.ending[ply], core.turn[ply]) == (RUNNING, expected.turn)
    assert core.quiet[ply] == (-1 if expected.quiet is None else expected.quiet)
    checked = tuple(seat for seat in expected.living if star.in_check(expected.variant, expected.board, seat))
    assert seats(core.checked[ply]) == checked
    assert searched_moves(core) == moves_of(core) == star.legal_moves(expected)
    updated = evaluation.evaluate(core)
    clear(core.surveyed)
    assert evaluation.evaluate(core) == updated


def touch(cell, other):
    return all(abs(a - b) <= 1 for a, b in zip(star.coordinates(cell), star.coordinates(other), strict=True))


def sharp_move(core, now, chance):
    """Mostly a move that ends the game, beats an army or gives check, since those are where the rules are hard."""
    sharpness, moves = {}, star.legal_moves(now)
    kings = [star.moves.king_cell(now.board, seat) for seat in now.living if seat != now.turn]
    near = [move for move in moves if move.target in now.board or any(touch(move.target, king) for king in kings)]
    for move in [*chance.sample(near, min(len(near), 12)), *chance.choices(moves, k=4)]:
        turns.make(core, encode(move))
        ply = core.ply
        beats = core.ending[ply] != RUNNING or core.living[ply] != core.living[ply - 1]
        narrows = not beats and generation.legal_moves(core) - core.top[ply] < 8
        sharpness[move] = 1 + 10 * bool(core.checked[ply]) + 60 * beats + 200 * narrows
        turns.unmake(core)
    return chance.choices(list(sharpness), list(sharpness.values()))[0]


def walk(core, now, plies, chance):
    """Play on both sides, compare after every move, and take it all back. Returns what happened on the way."""
    load(core, now)
    start, seen = now, Counter()
    assert_alike(core, now)
    while not now.outcome and core.ply < plies:
        move = sharp_move(core, now, chance)
        turns.make(core, encode(move))
        now = star.play(now, move)
        assert_alike(core, now)
        seen.update(f"{type(event).__name__} {event.reason}" for event in now.events)
        seen.update(["waiting"] * len(now.waiting) + ["helped"] * len(star.duty(now).helped))
    while core.ply:
        turns.unmake(core)
    assert_alike(core, start)
    return seen + Counter(now.outcome[:1] if now.outcome else ())


def test_the_engine_gives_every_published_count():
    for case in cases("perft"):
        start = star.parse_position(case["position"])
        counts = [str(engine().perft(start, depth)) for depth in (1, 2, 3)]
        assert counts == [case["perft_1"], case["perft_2"], case["perft_3"]], case["position"]


def test_the_engine_ends_the_inventors_games_as_the_arbiter_does(core):
    for case in cases("inventor-endings"):
        start, move = star.parse_position(case["position"]), star.parse_move(case["move"])
        load(core, start)
        moves_of(core)
        turns.make(core, encode(move))
        assert_alike(core, star.play(start, move))


def test_the_engine_counts_the_start_to_depth_four():
    assert engine().perft(star.start_position(2), 4) == 247_544_141


@pytest.mark.slow("has the plain rules play whole games")
def test_engine_and_arbiter_agree_on_moves_and_results_in_skirmishes(core):
    mates = [star.parse_position(case["position"]) for case in cases("perft") if case["kind"] in ("help-duty", "mate")]
    starts = [*map(skirmish, range(200)), *mates * 3]
    armies = {"blue": "KS2.000 QS4.211 RS4.311", "red": "KS3.000 RS4.131 PS3.111", "purple": "KS4.000 PS1.333"}
    starts += [position(3, rules, **armies) for rules in ("help-duty", "elimination,help-duty")] * 6
    seen = sum((walk(core, start, 12, Random(seed)) for seed, start in enumerate(starts)), Counter())
    wanted = {"mate", "bare-king", "material", "Exit mate", "Exit bare-king", "waiting", "helped"}
    assert all(seen[event] >= 3 for event in wanted), seen


@settings(max_examples=8)
@given(st.integers(2, 8), st.sets(st.sampled_from(RULES)), st.integers(0, 1 << 30))
def test_engine_and_arbiter_agree_in_games_from_the_start(core, players, rules, seed):
    walk(core, star.start_position(players, rules), 40, Random(seed))


def test_the_engine_skips_a_player_who_cannot_move(core):
    start = position(blue="KS2.000 QS5.211 RS5.301 RS5.320", green="KS5.000 PS1.000")
    load(core, start)
    skips = 0
    for move in star.legal_moves(start):
        moves_of(core)
        turns.make(core, encode(move))
        expected = star.play(start, move)
        assert_alike(core, expected)
        skips += star.Skip(1, "no-move") in expected.events
        turns.unmake(core)
    assert skips


def test_the_engine_ends_a_game_without_captures_when_the_arbiter_does(core):
    start = position(4, "elimination", blue="KS1.000 RS1.100", green="KS3.000 NS3.210", yellow="KS4.000 NS4.210")
    for left in range(1, 8):
        assert walk(core, replace(start, peace=1200 - left), 8, Random(left))["material"]


def test_the_quiescence_search_sees_every_capture_of_a_rival(core):
    for seed in range(150):
        start = skirmish(seed)
        load(core, start)
        end = candidates.gaining_moves(core, True)
        found = {decode(move) for move in core.moves[:end] if ordering.gain(core, move)}
        assert len(found) == end
        assert found >= {move for move in star.legal_moves(start) if move.target in start.board}
        assert all(move.target in star.moves.targets(start.variant, start.board, move.origin) for move in found)


@pytest.mark.slow("tries every move for a mate")
def test_the_quick_look_for_a_mate_finds_one_exactly_if_some_move_mates(core):
    mates = 0
    for seed in range(600):
        start = skirmish(seed)
        load(core, start)
        end = generation.safe_moves(core, start.turn, bool(core.checked[0] >> start.turn & 1), 0, False)
        moves = core.moves[:end]
        for victim in start.living_after(start.turn)[:-1]:
            mating = [move for move in moves if generation.mates(core, move, victim, end)]
            assert candidates.mating_move(core, start.turn, victim) in (mating or [0]), star.format_position(start)
            mates += bool(mating)
    assert mates > 30
