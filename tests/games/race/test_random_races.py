"""What holds for any track, any options and any driving."""

import json
from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest

from tests.games.race.support import random_cells, random_drawn, random_options
from tests.support.schemas import assert_has_type
from zugwerk.errors import IllegalActionError, InputError
from zugwerk.games.race import distance_left, moves, new_race, schema
from zugwerk.games.race.course.walkways import FAR, SQUARE
from zugwerk.games.race.game import GAME

ROUNDS = 40


def random_start(dice, cars, drawn=False, **fixed):
    while True:
        on_cells = not drawn and dice.random() < 0.2
        track = random_cells(dice, 12, 8, dice.randrange(3)) if on_cells else random_drawn(dice, dice.choice((7, 10)))
        with suppress(InputError):
            return new_race(track, cars, random_options(dice, track, max_rounds=ROUNDS, **fixed))


def dist(race, one, other):
    return abs(race.track.paper.on_sheet(one) - race.track.paper.on_sheet(other))


def reckless_action(dice, race):
    """Mostly towards the finish, or towards where the car left, so that races see finishes and returns."""
    car = race.cars[race.to_move]
    legal = [move for move in moves(race) if move.legal] if race.round else []
    if not legal or dice.random() < 0.25:
        return dice.choice(GAME.legal(race))
    if car.excursion:
        place = [float(it) / 1000 for it in car.excursion.spot.place]
        return min(
            legal, key=lambda move: (move.outcome != "return", dist(race, move.target, place) + dice.random())
        ).action
    safe = [move for move in legal if move.outcome in ("safe", "hit") and race.course.is_on_track(move.target)]
    finishing = [move for move in legal if move.outcome == "finish"]
    nearest = min(safe, key=lambda move: race.course.distance_left(move.target, move.stage), default=legal[0])
    return (finishing[0] if finishing else nearest).action


def random_race(dice, race):
    """Each action with the step that it made."""
    while race.to_move is not None:
        action = reckless_action(dice, race)
        step = GAME.apply(race, action)
        yield race, action, step
        race = step.state


def through_json(data):
    return json.loads(json.dumps(data))


@pytest.mark.parametrize("seed", range(60))
def test_every_race_ends_and_its_log_replays(seed):
    dice = Random(seed)
    start = random_start(dice, 1 + seed % 8)
    options = through_json(GAME.options(start))
    replayed = GAME.start(options, len(start.cars))
    for turn, (before, action, step) in enumerate(random_race(dice, start)):
        assert turn < len(start.cars) * (2 * ROUNDS + 1)
        again = GAME.apply(replayed, action)
        assert (again.state, through_json(again.effects)) == (step.state, step.effects)
        replayed = GAME.load(options, through_json(GAME.dump(again.state)))
        assert replayed == step.state
        was, now = before.cars[before.to_move], replayed.cars[before.to_move]
        # Where the border comes first along a move it decides, and a car beyond it is not hit.
        if now.status == "racing" and now.point != was.point and now.point in before.obstacles(before.to_move):
            kinds = {effect["type"] for effect in step.effects}
            assert start.options.collisions == "share" or ("off" in kinds and "recover" not in kinds)
    assert min(GAME.result(replayed).places) == 1
    assert GAME.legal(replayed) == []


@pytest.mark.slow("checks every view of 24 races")
@pytest.mark.parametrize("seed", range(24))
def test_options_views_and_effects_have_the_types_that_the_client_is_given(seed):
    dice = Random(seed)
    start = random_start(dice, 1 + seed % 4)
    options = GAME.options(start)
    assert_has_type(options.pop("track"), schema.Track)
    assert_has_type(options, schema.Options)
    for before, _, step in random_race(dice, start):
        assert_has_type(GAME.view(step.state), schema.View)
        for effects in (step.effects, GAME.lapse(before).effects, GAME.leave(before, before.to_move).effects):
            assert_has_type(effects, list[schema.Effect])


@pytest.mark.parametrize("rule", ["stop", "restart", "rejoin", "entrances", "skid"])
def test_leaving_the_track_never_gains_ground(rule):
    """From before it leaves until it is back, a car gains no more than it drove on the track."""
    dice, returns = Random(rule), 0
    while returns < 40:
        start = random_start(dice, 1, drawn=rule != "stop", off_track=rule, shortcuts=False, max_damage=100)
        for before, _, step in random_race(dice, start):
            effects = {effect["type"]: effect for effect in step.effects}
            if "off" in effects:
                left, driven = distance_left(before, 0), dist(start, effects["move"]["from"], effects["off"]["at"])
            if "return" in effects:
                driven += dist(start, effects["move"]["from"], effects["move"]["to"])
            # From the tip of a spike that no walkway reaches, there is no distance to compare with.
            if ("return" in effects or "recover" in effects) and left < FAR / SQUARE:
                returns += 1
                # Distances are walked from grid points, in eight directions or six: up to 8 % or 15 % longer.
                detour = {"square": 1.09, "hex": 1.16}[start.track.paper.name]
                assert distance_left(step.state, 0) >= left - detour * driven - 1, (start.options, effects)


@pytest.mark.parametrize("seed", range(10))
def test_what_is_not_listed_as_legal_is_refused(seed):
    dice = Random(seed)
    for race, action, _ in random_race(dice, random_start(dice, 3)):
        x, y = race.cars[race.to_move].point or (0, 0)
        tries = {"halt", "defer", "pass", f"{x + dice.randint(-3, 3)},{y + dice.randint(-3, 3)}"}
        for illegal in tries - set(GAME.legal(race)):
            with pytest.raises(IllegalActionError):
                GAME.apply(race, illegal)
        mangled = action[: dice.randint(0, 4)] + chr(dice.randrange(0x250)) + action[dice.randint(0, 4) :]
        if mangled not in GAME.legal(race):
            with pytest.raises(InputError):
                GAME.apply(race, mangled)


@pytest.mark.parametrize("seed", range(10))
def test_a_race_ends_however_seats_lapse_and_resign(seed):
    dice = Random(seed)
    states = [race := random_start(dice, 4)]
    while race.to_move is not None:
        if dice.random() < 0.04:
            race = GAME.leave(race, dice.choice(GAME.playing(race))).state
        else:
            race = (GAME.lapse(race) if dice.random() < 0.3 else GAME.apply(race, reckless_action(dice, race))).state
        assert race.to_move is None or (race.to_move in GAME.playing(race) and GAME.legal(race))
        states.append(race)
    assert all(earlier.round <= later.round <= ROUNDS for earlier, later in pairwise(states))
