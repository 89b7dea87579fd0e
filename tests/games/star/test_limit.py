import random
from dataclasses import replace

import pytest

from zugwerk.errors import InputError
from zugwerk.games.star import Kind, Piece, parse_cell
from zugwerk.games.star.game import GAME
from zugwerk.games.star.limit import EXTRA_ROUNDS

# Each rook can take one pawn after another.
FEAST = (
    "blue=KS1.000,RS2.030,PS7.003,PS7.103,PS7.203,PS7.303,PS2.303 "
    "green=KS5.000,RS2.003,PS2.130,PS2.230,PS2.330,PS7.330,PS7.230,NS5.003"
)
SPARE_PAWN = {parse_cell("S1.332"): Piece(Kind.PAWN, 0)}
BLUE_MATES = "blue=KS1.000,QS8.111,RS2.110 green=KS5.000,PS3.000,PS4.001"


def start(armies, rounds, turn="blue", rules="-"):
    return GAME.start({"position": f"players=2 rules={rules} turn={turn} quiet=- {armies}", "rounds": rounds}, 2)


def play(state, *actions):
    for action in actions:
        state = GAME.apply(state, action).state
        state = GAME.load(GAME.options(state), GAME.dump(state))
    return state


def quiet_move(state):
    steps = ((action, GAME.apply(state, action).effects) for action in GAME.legal(state))
    return next(action for action, (move, *notes) in steps if not (move["captured"] or move["promoted"] or notes))


@pytest.mark.parametrize("players", [2, 3, 5, 8])
def test_material_decides_once_every_army_has_had_its_rounds(players):
    state = GAME.start({"rounds": 2}, players)
    state = replace(state, position=replace(state.position, board=state.position.board | SPARE_PAWN))
    for left in range(2 * players, 0, -1):
        view = GAME.view(state)
        assert (view["turns_until_material"], view["countdown"], GAME.result(state)) == (left, "limit", None)
        state = play(state, quiet_move(state))
    assert (GAME.result(state).reason, GAME.result(state).winners, GAME.legal(state)) == ("material", (0,), [])


@pytest.mark.parametrize(("rules", "winners"), [([], (0, 1)), (["inventor"], (0,))])
def test_a_tie_for_the_lead_is_played_on_for_the_extra_rounds_and_then_stands(rules, winners):
    state = GAME.start({"rounds": 1, "rules": rules}, 2)
    for _ in range(2 * (1 + EXTRA_ROUNDS)):
        state = play(state, quiet_move(state))
    assert GAME.result(state).winners == winners


def test_the_rounds_begin_with_whoever_moves_first():
    state = play(start(FEAST, 1, turn="green"), "S5.000-S5.100")
    assert GAME.result(state) is None
    assert GAME.result(play(state, "S1.000-S1.100")).reason == "material"


def test_a_capture_in_the_last_round_can_be_answered():
    state = play(start(FEAST, 1), "S1.000-S1.100", "S2.003-S2.303")
    assert (GAME.result(state), GAME.view(state)["turns_until_material"]) == (None, 2)
    assert GAME.result(play(state, "S1.100-S1.000", "S5.000-S5.100")).winners == (1,)


def test_a_promotion_in_the_last_round_adds_one_too():
    assert GAME.view(play(GAME.start({"rounds": 1}, 2), "S1.300-S8.200"))["turns_until_material"] == 3


def test_an_earlier_capture_adds_nothing():
    assert GAME.view(play(start(FEAST, 2), "S1.000-S1.100", "S2.003-S2.303"))["turns_until_material"] == 2


def test_three_rounds_are_added_at_most():
    state = play(start(FEAST, 1), "S2.030-S2.130", "S2.003-S2.303", "S2.130-S2.230", "S2.303-S7.303", "S2.230-S2.330")
    assert GAME.view(state)["countdown"] == "final-limit"
    state = play(state, "S7.303-S7.203", "S2.330-S7.330", "S5.000-S5.100")
    assert (GAME.result(state).reason, GAME.result(state).winners) == ("material", (1,))


def test_a_mate_with_the_last_move_comes_first():
    assert GAME.result(play(start(BLUE_MATES, 1, turn="green"), "S3.000-S3.100", "S8.111-S5.111")).reason == "mate"


def test_the_count_of_quiet_rounds_still_holds_under_a_later_limit():
    state = GAME.start({"position": f"players=2 rules=- turn=blue quiet=58 {FEAST}", "rounds": 9}, 2)
    view = GAME.view(state)
    assert (view["turns_until_material"], view["countdown"]) == (2, None)


def test_a_lapse_uses_up_a_turn_and_a_resignation_out_of_turn_only_its_own():
    state = GAME.lapse(GAME.start({"rounds": 2}, 3)).state
    assert GAME.view(state)["turns_until_material"] == 5
    assert GAME.view(GAME.leave(state, 2).state)["turns_until_material"] == 3


@pytest.mark.parametrize("players", [2, 4, 7])
def test_no_army_moves_more_often_than_the_limit_allows(players):
    dice, state, movers = random.Random(players), GAME.start({"rounds": 3, "rules": ["elimination"]}, players), []
    while not GAME.result(state):
        movers.append(GAME.to_move(state))
        state = play(state, dice.choice(GAME.legal(state)))
    (turns,) = {movers.count(seat) for seat in GAME.playing(state)}
    assert 3 <= turns <= 3 + EXTRA_ROUNDS


def test_a_game_without_a_limit_is_stored_as_it_always_was():
    state = GAME.start({"rounds": None}, 2)
    assert not {"rounds", "limit"} & {*GAME.options(state), *GAME.dump(state)}


@pytest.mark.parametrize("rounds", [0, 301, 2.5, "ten", True])
def test_a_bad_number_of_rounds_is_refused(rounds):
    with pytest.raises(InputError, match="rounds"):
        GAME.start({"rounds": rounds}, 2)
