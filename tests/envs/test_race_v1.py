from collections import Counter
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, seed_test

from tests.games.race.support import HAIRPIN, RING_KEYS, STRAIGHT_KEYS, box, cells, drawn, random_cells, random_drawn
from zugwerk.envs import race_v1
from zugwerk.envs.race_v1 import RaceEnv, RaceVectorEnv
from zugwerk.errors import IllegalActionError, InputError
from zugwerk.games.race import Options, built_in_track, distance_left, moves, new_race, play, track_to_text
from zugwerk.games.race.solver import solve

pytestmark = pytest.mark.filterwarnings("error")

ID = "zugwerk.envs.race_v1:zugwerk/Race-v1"
# The manual's actions and observation.
STEPS = {
    "square": [(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)],
    "hex": [(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1), (-1, 1), (1, -1)],
}
WALLS, OIL, WAY, MOVES, RIVALS = 2, 18, 34, 42, 78


def squares(shown):
    return 8 * shown / (1 - abs(shown))


def vectors(shown):
    return squares(shown[::2] + 1j * shown[1::2])


def action_for(race, move):
    change = np.subtract(move.velocity, race.cars[race.to_move].velocity).tolist()
    return STEPS[race.track.paper.name].index(race.track.paper.upright(change))


def assert_alike(race, observation, mask):
    car, course = race.cars[0], race.course
    legal = {action_for(race, move): move for move in moves(race) if move.legal}
    assert set(np.flatnonzero(mask)) == set(np.flatnonzero(observation[MOVES::4])) == legal.keys()
    assert vectors(observation[:WALLS])[0] == pytest.approx(course.paper.on_sheet(car.velocity), abs=1e-3)
    for action, move in legal.items():
        _, gain, _, oily = observation[MOVES + 4 * action :][:4]
        here, there = distance_left(race, 0), distance_left(play(race, move.action).state, 0)
        assert max(here, there) > 1e6 or squares(gain) == pytest.approx(here - there, abs=0.01)
        assert oily == course.is_oily(move.target)


def drive(track, options, dice, steps):
    """Drive two cars in a vector environment and by the rules, one of them for the finish. Returns how races ended."""
    envs, seen = RaceVectorEnv(2, track=track, progress=0.5, crash_cost=7, **options), Counter()
    grid = new_race(track, 1, Options(**options))
    start = dice.choice(grid.course.start_points)
    races = [play(grid, "{},{}".format(*start)).state] * 2
    observations, info = envs.reset(options={"start": start})
    for _ in range(steps):
        chosen = []
        for row, race in enumerate(races):
            assert_alike(race, observations[row], info["action_mask"][row])
            legal = [move for move in moves(race) if move.legal]
            calm = [move for move in legal if max(map(abs, move.velocity)) <= 2] or legal
            best = min(calm, key=lambda it, race=race: distance_left(play(race, it.action).state, 0))
            chosen.append(best if row == 0 else dice.choice(calm if dice.random() < 0.8 else legal))
        observations, rewards, terminated, truncated, info = envs.step(list(map(action_for, races, chosen)))
        for row, (before, move) in enumerate(zip(races, chosen, strict=True)):
            races[row] = after = play(before, move.action).state
            ending = "finish" if info["is_success"][row] else "all-out" if terminated[row] else None
            assert (ending or ("max-rounds" if truncated[row] else None)) == after.ending
            if max(distance_left(before, 0), distance_left(after, 0)) < 1e6:
                gain = distance_left(before, 0) - distance_left(after, 0)
                assert rewards[row] == pytest.approx(gain / 2 - 1 - 7 * (after.ending == "all-out"))
            if after.ending:
                seen[after.ending] += 1
                races[row] = play(grid, "{},{}".format(*start)).state
        if (ended := terminated | truncated).any():
            observations, info = envs.reset(options={"start": start, "reset_mask": ended})
    return seen


@pytest.mark.parametrize("kind", ["square", "hex", "cells"])
def test_cars_drive_as_by_the_plain_rules(kind):
    seen = Counter()
    for dice in map(Random, range(14)):
        track = random_cells(dice, 9, 7, dice.randrange(4)) if kind == "cells" else random_drawn(dice, paper=kind)
        options = {
            "neighbours": dice.choice((8, 4)),
            "oil": dice.choice(("hold", "four")),
            "touch": dice.random() < 0.5,
        }
        options |= {
            "shortcuts": kind != "cells" and dice.random() < 0.4,
            "laps": 1 + track.is_circuit * dice.randrange(2),
        }
        try:
            new_race(track, 1, Options(**options))
        except InputError:
            continue
        seen += drive(track, options, dice, 40)
    assert min(seen["finish"], seen["all-out"]) >= 3, seen


@pytest.mark.parametrize("name", ["figure-eight", "oil-spill", "honeycomb"])
def test_the_solvers_line_finishes_in_par_and_earns_the_whole_way(name):
    track = built_in_track(name)
    (start, *path), env = (
        solve(track).path,
        RaceEnv(track=["oval" if track.paper.name == "square" else "clover", name], progress=1),
    )
    race = play(new_race(track, 1), "{},{}".format(*start)).state
    whole, total = env.reset(options={"track": 1, "start": start})[1]["distance_left"], 0
    for point in path:
        move = next(move for move in moves(race) if move.target == point)
        _, reward, terminated, _, info = env.step(action_for(race, move))
        race, total = play(race, move.action).state, total + reward
    assert (terminated, info["is_success"], info["track"], total) == (True, True, 1, pytest.approx(whole - len(path)))


def test_laps_backwards_add_to_the_distance():
    track = drawn(RING_KEYS)
    env, race = RaceEnv(track=track, max_rounds=999), play(new_race(track, 1, Options(max_rounds=999)), "10,2").state
    env.reset(options={"start": (10, 2)})
    while race.cars[0].stage > -5:
        slow = (move for move in moves(race) if move.legal and max(map(abs, move.velocity)) == 1)
        # Clockwise round the middle of the ring, on a circle through the road.
        here = complex(*race.cars[0].at) - (10 + 7j)
        move = max(
            slow,
            key=lambda it: -((complex(*it.velocity)) / here).imag - abs(abs(complex(*it.target) - 10 - 7j) - 6) / 9,
        )
        *_, info = env.step(action_for(race, move))
        race = play(race, move.action).state
        assert info["distance_left"] == pytest.approx(distance_left(race, 0))


def test_a_car_sees_the_walls_the_oil_and_the_way_ahead():
    observation, _ = RaceEnv(track=drawn(STRAIGHT_KEYS, oil=[box(10, 2, 12, 4)])).reset(options={"start": (2, 3)})
    assert observation[OIL:WAY].tolist() == [0.5] + [0] * 15
    assert squares(observation[WALLS:OIL:4]).round().tolist() == [37, 4, 1, 2]
    assert vectors(observation[WAY:MOVES]).round().tolist() == [3, 6, 12, 24]
    assert squares(observation[MOVES + 4 * 2 + 2]).round() == 3


def test_a_car_does_not_see_through_a_divider_that_has_no_point_in_it():
    start = new_race(HAIRPIN, 1).course.start_points[0]
    observation, _ = RaceEnv(track=HAIRPIN).reset(options={"start": start})
    reach = next(k for k in range(99) if new_race(HAIRPIN, 1).course.trace(start, (0, k + 1), 0).leaves is not None)
    assert new_race(HAIRPIN, 1).course.is_on_track((start[0], start[1] + reach + 1))
    assert squares(observation[WALLS + 4]).round() == reach


def test_up_is_up_on_a_cell_map_too():
    env = RaceEnv(track=cells("G/././S"))
    observation, info = env.reset()
    assert (np.flatnonzero(info["action_mask"]).tolist(), vectors(observation[WAY:MOVES]).round()[0]) == ([0, 2], 3j)


def test_a_move_that_leaves_the_track_ends_the_episode_at_the_crash_cost():
    env = RaceEnv(track=cells("S..G"), progress=1)
    env.reset()
    assert env.action_masks().tolist() == [True, True] + [False] * 7
    _, reward, terminated, _, info = env.step(2)
    assert (reward, terminated, info["is_success"]) == (-101, True, False)


def test_an_episode_is_cut_off_after_max_rounds():
    env = gymnasium.make(ID, max_rounds=2)
    env.reset()
    assert [env.step(0)[1:4] for _ in range(2)] == [(-1, False, False), (-1, False, True)]


@pytest.mark.parametrize("terms", [{}, {"track": "honeycomb", "neighbours": 4}, {"track": ["sprint", cells("S.1G")]}])
def test_it_passes_gymnasiums_check(terms):
    check_env(gymnasium.make(ID, **terms).unwrapped)


def test_a_seed_decides_the_tracks_and_start_points_also_of_later_episodes(tmp_path):
    (file := tmp_path / "own.json").write_text(track_to_text(drawn(RING_KEYS)))
    envs = gymnasium.make_vec(ID, 8, track=["oval", file])

    def run(seed):
        return [envs.reset(seed=seed), *(envs.step(np.full(8, 2)) for _ in range(12))]

    assert data_equivalence(run(1), run(1), exact=True)
    assert not data_equivalence(run(1), run(2))
    assert all(envs.observation_space.contains(answer[0]) for answer in run(1))
    assert set(np.concatenate([answer[-1]["track"] for answer in run(1)])) == {0, 1}


@pytest.mark.parametrize(
    "terms",
    [
        {"track": ["oval", "sprint"], "progress": 0.1},
        {"track": "honeycomb", "cars": 8, "preset": "bumper-cars", "max_rounds": 9},
        {"track": cells("S...G/S...G/S...G"), "cars": 3, "preset": "beginner", "order": "snake"},
    ],
)
def test_it_passes_pettingzoos_checks(terms):
    api_test(race_v1.env(**terms), num_cycles=40)
    seed_test(lambda: race_v1.env(**terms), num_cycles=5)


def results(env, policy):
    totals = Counter()
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last()
        totals[agent] += reward
        env.step(None if terminated or truncated else policy[agent])
    return dict(totals)


@pytest.mark.parametrize(
    ("terms", "policy", "totals"),
    [
        ({}, (0, 1), (-1, 1)),
        ({"progress": 0.5}, (1, 0), (3, -1)),
        ({"winner": "round"}, (1, 1), (0, 0)),
        ({"max_rounds": 3}, (0, 0), (0, 0)),
    ],
)
def test_a_race_pays_for_its_result_and_for_progress(terms, policy, totals):
    env = race_v1.env(track=cells("S...G/S...G"), **terms)
    env.reset(seed=0)
    assert results(env, dict(zip(env.agents, policy, strict=True))) == dict(
        zip(env.possible_agents, totals, strict=True)
    )


def test_a_car_with_no_move_left_has_lost_and_the_other_drives_on():
    env = race_v1.env(track=cells("S...#/S...#/G####"))
    env.reset(seed=0)
    for action in (1, 0, 1, 0):
        env.step(action)
    assert (env.agent_selection, *env.last()[1:3]) == ("player_0", -1, True)
    env.step(None)
    assert (env.agents, env.last()[2]) == (["player_1"], False)


def test_a_car_sees_its_rival_and_may_not_drive_into_it():
    env = race_v1.env(track=cells("S...G/S...G"))
    env.reset(seed=0)
    seen = env.observe("player_0")
    rival = seen["observation"][RIVALS:]
    offset = vectors(rival[1:3]).round()[0]
    towards = {1j: 2, -1j: 4}[offset]
    assert (rival[0], seen["action_mask"][towards], seen["observation"][MOVES + 4 * towards]) == (1, 0, 0)
    with pytest.raises(IllegalActionError, match="action_mask"):
        env.step(towards)
    env.step(1)
    rival = env.observe("player_1")["observation"][RIVALS:]
    assert (*vectors(rival[1:5]).round(), squares(rival[5]).round()) == (1 - offset, 1, 1)


def test_options_may_be_numbers_of_numpy():
    assert RaceEnv(neighbours=np.int64(4)).action_space.n == 5
    assert race_v1.env(neighbours=np.int64(4)).action_space("player_0").n == 5


@pytest.mark.parametrize(
    ("make", "terms", "cause"),
    [
        (RaceEnv, {"track": ["oval", "honeycomb"]}, "on square paper and Honeycomb on hex paper"),
        (RaceEnv, {"track": []}, "empty"),
        (RaceEnv, {"track": "ovall"}, "ovall: No such file.* built-in tracks are sprint"),
        (RaceEnv, {"track": 3}, "A track is"),
        (RaceEnv, {"track": {"format": "zugwerk-track/1"}}, "A track is"),
        (RaceEnv, {"track": cells("S#G")}, "cannot be finished"),
        (RaceEnv, {"track": "sprint", "laps": 2}, "not a circuit"),
        (
            RaceEnv,
            {"track": drawn(RING_KEYS, outline=box(0, 0, 900, 900)), "laps": 99, "max_rounds": 9},
            "An environment takes 50,000,000",
        ),
        (RaceEnv, {"collisions": "stop"}, "no option 'collisions' for a lone car"),
        (RaceEnv, {"progress": -1}, "progress is a number of at least 0"),
        (race_v1.env, {"cars": 1}, "cars is a whole number from 2 to 8"),
        (race_v1.env, {"preset": "rally"}, "off_track=skid"),
        (race_v1.env, {"defer": 1}, "defer must be 0"),
    ],
)
def test_what_it_does_not_support_is_refused_with_the_cause(make, terms, cause):
    with pytest.raises(InputError, match=cause):
        make(**terms)
