import json

import pytest

from zugwerk.errors import InputError
from zugwerk.games.game import Result
from zugwerk.games.star.game import GAME

ARMIES = "blue=KS2.000,QS4.211,RS4.311 red=KS3.000,PS3.111,RS4.131 purple=PS1.333,KS4.000"
MATE = "S4.211-S4.111"


def ambush(rules):
    return GAME.start({"position": f"players=3 rules={rules} turn=blue quiet=- {ARMIES}"}, 3)


def test_every_option_has_a_default():
    assert GAME.options(GAME.start({}, 4)) == {"rules": [], "position": None, "hints": False}


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"colour": "red"}, "'colour' is unknown"),
        ({"rules": 5}, "list of names"),
        ({"rules": ["castling"]}, "no rule 'castling'"),
        ({"hints": "yes"}, "true or false"),
        ({"position": 7}, "on one line"),
        ({"position": f"players=4 rules=- turn=blue quiet=- {ARMIES.replace('purple', 'green')}"}, "has 3 seats"),
        ({"position": f"players=3 rules=- turn=blue quiet=- {ARMIES}", "rules": ["wormhole"]}, "other rules"),
    ],
)
def test_a_bad_option_is_refused_with_the_reason(options, reason):
    with pytest.raises(InputError, match=reason):
        GAME.start(options, 3)


def test_a_move_reports_its_path_and_its_promotion():
    assert GAME.apply(GAME.start({}, 2), "S1.300-S8.200").effects == (
        {
            "type": "move",
            "seat": 0,
            "piece": "P",
            "from": "S1.300",
            "to": "S8.200",
            "path": ["S1.300", "S8.300", "S8.200"],
            "captured": None,
            "promoted": True,
        },
    )


@pytest.mark.parametrize(
    ("rules", "effect"),
    [
        ("-", {"type": "mate", "seat": 2, "by": 0, "final": True}),
        ("help-duty", {"type": "mate", "seat": 2, "by": 0, "final": False}),
        ("elimination", {"type": "out", "seat": 2, "reason": "mate", "by": 0}),
    ],
)
def test_a_mate_is_reported_as_the_rules_treat_it(rules, effect):
    assert GAME.apply(ambush(rules), MATE).effects[1:] == (effect,)
    assert GAME.victims(ambush(rules), MATE) == [2]


def test_the_result_places_the_mated_army_last():
    end = GAME.apply(ambush("-"), MATE).state
    assert (GAME.to_move(end), GAME.result(end)) == (None, Result("mate", (0,), (1, 2, 3)))


def test_a_game_that_is_stopped_goes_by_material():
    assert GAME.standing(ambush("-")) == [14, 6, 1]
    assert GAME.adjudicate(ambush("-")) == Result("material", (0,), (1, 2, 3))


def test_a_waiting_mate_keeps_its_maker_through_storage():
    state = GAME.apply(ambush("help-duty"), MATE).state
    stored = GAME.load(*json.loads(json.dumps([GAME.options(state), GAME.dump(state)])))
    assert stored == state
    assert GAME.result(GAME.lapse(stored).state).winners == (0,)
