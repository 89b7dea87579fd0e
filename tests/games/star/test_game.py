import json
from dataclasses import replace

import pytest

from tests.support.planting import scripted
from zugwerk.errors import InputError
from zugwerk.games.game import Result
from zugwerk.games.star.game import GAME
from zugwerk.table.clock import Moment
from zugwerk.table.record import restore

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


def checks_in(step):
    return [effect for effect in step.effects if effect["type"] == "check"]


def test_only_the_move_that_gives_check_has_that_effect():
    check = GAME.apply(GAME.start({}, 4), "S1.011-S4.011")
    quiet = GAME.apply(check.state, "S2.003-S5.002")
    assert (checks_in(check), checks_in(quiet)) == ([{"type": "check", "seat": 3}], [])
    assert quiet.state.notes == ({"type": "check", "seat": 3},)


def test_a_second_army_gives_check_again():
    armies = "blue=KS2.000,RS4.300 red=KS3.000,RS4.031 purple=KS4.000,PS1.333"
    state = GAME.start({"position": f"players=3 rules=- turn=red quiet=- {armies}"}, 3)
    assert checks_in(GAME.apply(state, "S4.031-S4.030")) == [{"type": "check", "seat": 2, "again": True}]
    assert checks_in(GAME.apply(state, "S4.031-S4.032")) == []


def test_a_save_file_in_which_a_check_is_repeated_loads_as_it_is_but_not_with_a_check_made_up():
    record = scripted("star", {}, 4, ["S1.011-S4.011", "S2.003-S5.002"])
    first, second, *_ = record.entries

    def loaded(seat):
        written = (first, replace(second, effects=[*second.effects, {"type": "check", "seat": seat}]))
        _, history = restore(replace(record, entries=written, result=None), "table", "ada", Moment(0, 0))
        return tuple(history.entries) == written

    assert loaded(3)
    with pytest.raises(InputError, match="recorded effects"):
        loaded(2)
