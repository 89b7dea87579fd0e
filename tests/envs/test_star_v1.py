from collections import Counter
from copy import deepcopy
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test

from tests.support.star import cases, skirmish
from zugwerk.envs import star_v1
from zugwerk.envs.star_v1 import StarEnv, StarVectorEnv, cells
from zugwerk.errors import IllegalActionError, InputError
from zugwerk.games import star
from zugwerk.games.star.variant import RULES

pytestmark = pytest.mark.filterwarnings("error")

ID = "zugwerk.envs.star_v1:zugwerk/Star-v1"
AMBUSH = "turn=blue quiet=- blue=KS2.000,QS4.211,RS4.311 red=KS3.000,PS3.111 purple=PS1.333,KS4.000"
# The manual's columns.
KINDS = {"P": [0], "K": [1], "R": [2], "B": [3], "U": [4], "N": [5], "H": [6], "Q": [2, 3, 4], "D": [2, 4]}
KINDS |= {"G": [3, 4], "A": [3, 5], "C": [2, 5], "Z": [2, 3, 4, 5]}
CHOOSABLE, CHOSEN, CAPTURES, IN_CHECK, TIPS, QUIET, OWNER = range(7, 14)


def expected_board(position, turned, chosen=None):
    """The mover's observation by the manual, from the plain rules."""
    variant, seat = position.variant, position.turn
    board = np.zeros((512, OWNER + variant.players), np.float32)
    for cell, (kind, owner) in position.board.items():
        board[cell, [*KINDS[kind], OWNER + (owner - seat) % variant.players]] = 1
        board[cell, IN_CHECK] = kind == "K" and star.in_check(variant, position.board, owner)
    for place in range(variant.players):
        board[star.parse_cell(f"S{variant.tips[(seat + place) % variant.players]}.000"), TIPS] = (
            place + 1
        ) / variant.players
    if position.quiet is not None:
        board[:, QUIET] = (position.quiet + 1) / (30 * len(position.living))
    for origin, target in star.legal_moves(position):
        if chosen in (None, origin):
            board[origin if chosen is None else target, [CHOOSABLE, *[CAPTURES] * (target in position.board)]] = 1
    if chosen is not None:
        board[chosen, CHOSEN] = 1
    return board[list(turned)]


def expected_rewards(start, before, after, material):
    def lead(position, seat):
        rivals = sum(map(position.material, position.living)) - position.material(seat)
        return position.material(seat) - rivals / (count - 1)

    count, rewards = len(start.living), np.zeros(start.variant.players)
    winners = after.outcome.winners if after.outcome else ()
    for seat in before.living:
        rewards[seat] = material * (lead(after, seat) - lead(before, seat))
        if after.outcome or seat in after.out:
            rewards[seat] += (count * (seat in winners) / max(len(winners), 1) - 1) / (count - 1)
    return rewards


def sharp_move(position, chance):
    """Of a few moves, one that ends the game, beats an army or leaves the next player little choice."""

    def sharpness(move):
        after = star.play(position, move)
        return bool(after.outcome or after.events or after.waiting), move.target in position.board

    kings = [star.coordinates(cell) for cell, (kind, _) in position.board.items() if kind == "K"]
    moves = star.legal_moves(position)
    near = [it for it in moves if min(abs(np.subtract(kings, star.coordinates(it.target))).max(axis=1)) <= 1]
    takes = [move for move in moves if move.target in position.board]
    return max([chance.choice(some) for some in (moves, near, near, near, takes) if some], key=sharpness)


def walk(start, plies, chance, choose):
    """Play two games side by side in a vector environment and by the rules, until one ends. Returns what happened."""
    variant, seen = start.variant, Counter()
    envs = StarVectorEnv(2, players=variant.players, rules=variant.rules, opponent="self", material=0.25)
    turned = [cells(variant, seat) for seat in range(variant.players)]
    boards, info = envs.reset(options={"position": star.format_position(start)})
    positions = [start, start]
    for _ in range(plies):
        moves = [choose(position, chance) for position in positions]
        for half in range(2):
            for row, (now, move) in enumerate(zip(positions, moves, strict=True)):
                wanted = expected_board(now, turned[now.turn], move.origin if half else None)
                assert info["seat"][row] == now.turn
                assert np.array_equal(boards[row], wanted), star.format_position(now)
                assert np.array_equal(info["action_mask"][row], wanted[:, CHOOSABLE])
            actions = [turned[now.turn].index(move[half]) for now, move in zip(positions, moves, strict=True)]
            boards, rewards, terminated, truncated, info = envs.step(actions)
            assert half or not (rewards.any() or terminated.any())
        for row, (before, move) in enumerate(zip(positions, moves, strict=True)):
            positions[row] = after = star.play(before, move)
            wanted = expected_rewards(start, before, after, 0.25)
            assert np.allclose(info["rewards"][row], wanted)
            assert rewards[row] == info["rewards"][row, before.turn]
            assert (terminated[row], truncated[row]) == (bool(after.outcome), False)
            assert tuple(np.flatnonzero(info["winners"][row])) == (after.outcome.winners if after.outcome else ())
            seen.update(f"{type(event).__name__} {event.reason}" for event in after.events)
            seen.update(["helped"] * len(star.duty(after).helped) + list(after.outcome[:1] if after.outcome else ()))
        if terminated.any():
            break
    return seen


def any_move(position, chance):
    return chance.choice(star.legal_moves(position))


@pytest.mark.parametrize("players", range(2, 9))
@settings(max_examples=2)
@given(rules=st.sets(st.sampled_from(RULES)), seed=st.integers(0, 1 << 30))
def test_games_from_the_start_go_as_by_the_plain_rules(players, rules, seed):
    walk(star.start_position(players, rules), 24, Random(seed), any_move)


@pytest.mark.slow("has the plain rules play whole games")
def test_skirmishes_end_as_by_the_plain_rules():
    starts = [*map(skirmish, range(40))]
    starts += [star.parse_position(case["position"]) for case in cases("perft") if case["kind"] == "help-duty"]
    starts += [star.parse_position(f"players=3 rules={it} {AMBUSH}") for it in ("-", "elimination,help-duty")] * 4
    seen = sum((walk(start, 10, Random(seed), sharp_move) for seed, start in enumerate(starts)), Counter())
    assert seen.keys() >= {"mate", "bare-king", "material", "Exit mate", "Exit bare-king", "helped"}, seen


@pytest.mark.parametrize("rules", [[], ["inventor"]])
@pytest.mark.parametrize("players", range(2, 9))
def test_every_seat_sees_its_own_army_on_the_same_cells(players, rules):
    start, first = star.start_position(players, rules), star.start_position(2, rules)
    home = {cell: kind for cell, (kind, seat) in first.board.items() if seat == 0}
    for seat in range(players):
        pieces = {row: start.board.get(cell) for row, cell in enumerate(cells(start.variant, seat))}
        assert {row: piece.kind for row, piece in pieces.items() if piece and piece.seat == seat} == home


@pytest.mark.parametrize("terms", [{}, {"players": 3, "opponent": "easy"}, {"players": 8, "opponent": "self"}])
def test_it_passes_gymnasiums_check(terms):
    check_env(gymnasium.make(ID, **terms).unwrapped)


@pytest.mark.parametrize("terms", [{}, {"players": 3, "rules": RULES, "material": 1}, {"players": 8, "max_rounds": 2}])
def test_it_passes_pettingzoos_checks(terms):
    api_test(star_v1.env(**terms), num_cycles=30)
    seed_test(lambda: star_v1.env(**terms), num_cycles=5)


def greedy(boards, info):
    return (info["action_mask"] + boards[..., CAPTURES] + np.random.default_rng(0).random(512) / 2).argmax(axis=-1)


def steps(envs, seed, count):
    boards, info = envs.reset(seed=seed)
    for _ in range(count):
        boards, *_, info = answer = envs.step(greedy(boards, info))
        yield answer


@pytest.mark.parametrize("opponent", ["random", "easy", 1.5])
def test_a_seed_decides_the_seats_and_the_opponents_moves(opponent):
    envs = gymnasium.make_vec(ID, 4, players=3, opponent=opponent)
    first, again, other = (list(steps(envs, seed, 6)) for seed in (1, 1, 2))
    assert data_equivalence(first, again, exact=True)
    assert not data_equivalence(first, other)


@pytest.mark.parametrize("opponent", ["random", "easy"])
def test_the_opponents_answer_is_a_legal_move(opponent):
    env = StarEnv(opponent=opponent, seat=0, rules=["wormhole"], render_mode="ansi")
    _, info = env.reset(seed=0)
    position, turned = star.parse_position(env.render()), cells(star.Variant(2), 0)
    for seed in range(8):
        move = any_move(position, Random(seed))
        for cell in move:
            *_, info = env.step(turned.index(cell))
        between, position = star.play(position, move), star.parse_position(env.render())
        assert any(star.play(between, it).board == position.board for it in star.legal_moves(between))
        assert (info["seat"], position.turn, info["illegal"]) == (0, 0, False)


def test_the_random_opponent_makes_every_move_about_as_often():
    envs = StarVectorEnv(1230, seat=1)
    counts = Counter(board.tobytes() for board in envs.reset(seed=0)[0])
    assert len(counts) == len(star.legal_moves(star.start_position(2)))
    assert max(counts.values()) < 25


def test_a_level_takes_the_mate_that_the_agent_allows():
    env = StarEnv(opponent="medium")
    env.reset(
        options={"position": "players=2 rules=- turn=green quiet=0 blue=KS1.000,QS5.211,RS5.311 green=KS5.000,PS2.333"}
    )
    turned = cells(star.Variant(2), 1)
    *_, info = env.step(turned.index(star.parse_cell("S2.333")))
    _, reward, terminated, _, info = env.step(info["action_mask"].argmax())
    assert (reward, terminated, info["winners"].tolist(), info["is_success"]) == (-1, True, [True, False], False)


def test_a_game_is_cut_off_after_its_rounds_and_begins_anew_with_the_next_step():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec(ID, 2, seat=0, max_rounds=3))
    start = envs.reset(seed=0)[0]
    *before, last, fresh = steps(envs, 0, 7)
    assert not any(truncated.any() for *_, truncated, _ in before)
    assert (last[1].tolist(), last[2].tolist(), last[3].tolist()) == ([0, 0], [False] * 2, [True] * 2)
    assert last[4]["episode"]["l"].tolist() == [6, 6]
    assert np.array_equal(fresh[0], start)
    assert not np.any(fresh[1:4])


def test_a_reset_mask_leaves_the_other_games_as_they_are():
    envs = StarVectorEnv(2, seat=0)
    start = envs.reset(seed=0)[0]
    *_, (played, *_) = steps(envs, 0, 3)
    boards, _ = envs.reset(options={"reset_mask": np.array([False, True])})
    assert np.array_equal(boards, [played[0], start[1]])


def test_an_action_that_the_mask_forbids_loses_the_game():
    env = gymnasium.make(ID, players=3, seat=0)
    env.reset(seed=0)
    assert not env.get_wrapper_attr("action_masks")()[511]
    _, reward, terminated, _, info = env.step(np.array(511))
    assert (reward, terminated, info["illegal"], info["action_mask"].all()) == (-0.5, True, True, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_a_copy_plays_on_by_itself():
    env = StarEnv()
    action = greedy(*env.reset(seed=0))
    copy = deepcopy(env)
    assert data_equivalence(env.step(action), copy.step(action), exact=True)


@pytest.mark.parametrize(
    ("rules", "leavers"),
    [("-", {"player_0": 1, "player_1": -0.5, "player_2": -0.5}), ("elimination", {"player_2": -0.5})],
)
def test_in_pettingzoo_those_whose_game_a_mate_ends_get_their_result(rules, leavers):
    line = f"players=3 rules={rules} {AMBUSH}"
    variant = star.parse_position(line).variant
    env, rewards = star_v1.env(players=3, rules=variant.rules), {}
    env.reset(options={"position": line})
    with pytest.raises(IllegalActionError, match="action_mask"):
        env.step(511)
    assert not env.observe("player_1")["action_mask"].any()
    for cell in star.parse_move("S4.211-S4.111"):
        assert env.agent_selection == "player_0"
        env.step(cells(variant, 0).index(cell))
    while env.agents and env.last()[2]:
        rewards[env.agent_selection] = env.last()[1]
        env.step(None)
    assert rewards == leavers


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"players": 9}, "players is a whole number from 2 to 8"),
        ({"rules": "wormhole"}, "a list of names"),
        ({"rules": None}, "a list of names"),
        ({"rules": [1]}, "a list of names"),
        ({"rules": ["castling"]}, "no rule 'castling'"),
        ({"opponent": "grandmaster"}, "no opponent 'grandmaster'"),
        ({"opponent": 4}, "no opponent 4"),
        ({"seat": 2}, "seat is a whole number from 0 to 1"),
        ({"seat": 0, "opponent": "self"}, "every seat"),
        ({"material": float("nan")}, "material is a number"),
        ({"max_rounds": 0}, "max_rounds is a whole number"),
        ({"num_envs": 0}, "num_envs is a whole number"),
        ({"render_mode": "human"}, "no render mode 'human'"),
    ],
)
def test_bad_terms_are_refused_with_the_cause(terms, cause):
    with pytest.raises(InputError, match=cause):
        StarVectorEnv(**terms)


def test_a_strength_may_be_a_number_of_numpy():
    numpys, pythons = (StarEnv(opponent=it, seat=1, nodes=500).reset(seed=0) for it in (np.int64(1), 1))
    assert data_equivalence(numpys, pythons)


@pytest.mark.parametrize("actions", [[0], [0, 512], [-1, 0], [0.0, 1.0], None])
def test_malformed_actions_are_refused(actions):
    envs = StarVectorEnv(2)
    envs.reset()
    with pytest.raises(InputError, match="2 whole numbers, each from 0 to 511"):
        envs.step(actions)


@pytest.mark.parametrize(("terms", "cause"), [({"rules": ["wormhole"]}, "other players"), ({"seat": 1}, "has seat 1")])
def test_a_position_that_does_not_fit_is_refused(terms, cause):
    with pytest.raises(InputError, match=cause):
        StarEnv(players=3, **terms).reset(options={"position": f"players=3 rules=- {AMBUSH}"})


def test_an_army_of_more_than_thirty_pieces_is_refused():
    amazons = ",".join(f"Z{star.cell_name(cell)}" for cell in range(200, 230))
    with pytest.raises(InputError, match="at most 30 pieces"):
        StarEnv().reset(
            options={"position": f"players=2 rules=- turn=blue quiet=- blue=KS1.000,{amazons} green=KS5.000,PS5.111"}
        )
