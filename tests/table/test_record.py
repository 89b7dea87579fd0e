from dataclasses import replace

import pytest

from tests.support import refused
from tests.support.tables import TableDriver, at
from zugwerk.errors import IllegalActionError
from zugwerk.games.game import Result
from zugwerk.table import votes
from zugwerk.table.clock import Clock
from zugwerk.table.record import move_list, record_of, restore


@pytest.fixture(scope="module")
def saved():
    """Two moves, a takeback, a lapse, a move and a resignation."""
    driver = TableDriver("ada", "bot", "ada", clock=Clock("move", 30))
    driver.move(), driver.move()
    driver.do(votes.propose, driver.history, "ada", "takeback", None)
    driver.wait(31)
    driver.move()
    driver.resign("ada", 0)
    return record_of(driver.table, driver.history)


def with_entry(record, number, **changes):
    entries = list(record.entries)
    entries[number - 1] = replace(entries[number - 1], **changes)
    return replace(record, entries=tuple(entries))


def test_a_loaded_game_with_a_clock_is_paused_and_its_peoples_seats_are_the_loaders(saved):
    table, history = restore(saved, "copy", "eve", at(0))
    assert (table.status, [seat.player for seat in table.seats]) == ("paused", ["eve", None, "eve"])
    assert record_of(table, history) == saved


@pytest.mark.parametrize(
    ("number", "changes"),
    [
        (1, {"action": "S1.000-S5.000"}),
        (2, {"seat": 0}),
        (2, {"seq": 7}),
        (2, {"effects": []}),
        (2, {"spent": -1}),
        (3, {"back_to": 1}),
        (3, {"back_to": 5}),
        (4, {"note": "<script>"}),
        (5, {"changes": [[["nowhere", 3], 1]]}),
        (6, {"seat": 8}),
    ],
)
def test_a_tampered_file_is_refused_with_the_first_bad_action_named(saved, number, changes):
    with refused("save-bad-action") as caught:
        restore(with_entry(with_entry(saved, 6, effects=[]), number, **changes), "copy", "eve", at(0))
    assert caught.value.params["number"] == number


@pytest.mark.parametrize(
    "tamper",
    [
        lambda saved: replace(saved, result=Result("mate", (0,), (1, 2, 2))),
        lambda saved: replace(saved, start={}),
        lambda saved: replace(saved, clock=replace(saved.clock, left=(1,))),
        lambda saved: replace(saved, clock=replace(saved.clock, left=(1, 1, 1e300))),
    ],
)
def test_a_result_a_start_or_a_clock_that_does_not_fit_is_refused(saved, tamper):
    with refused("save-damaged"):
        restore(tamper(saved), "copy", "eve", at(0))


def test_a_game_from_later_rules_is_refused(saved):
    with refused("save-revision"):
        restore(replace(saved, revision=saved.revision + 1), "copy", "eve", at(0))


def test_a_game_from_before_a_rule_was_corrected_is_shown_and_not_judged_again(saved, monkeypatch):
    expected, _ = restore(saved, "copy", "eve", at(0))

    def forbid(*_):
        raise IllegalActionError("No move is allowed now.")

    monkeypatch.setattr(type(expected.rules), "revision", saved.revision + 1)
    monkeypatch.setattr(type(expected.rules), "apply", forbid)
    table, history = restore(saved, "copy", "eve", at(0))
    assert (table.position, table.revision, history.entries) == (expected.position, saved.revision, saved.entries)
    with refused("save-bad-action"):
        restore(with_entry(saved, 2, seq=1), "copy", "eve", at(0))


def test_the_move_list_leaves_out_what_was_taken_back(saved):
    first, second, _ = (seat.colour for seat in saved.seats)
    moves = [line for line in move_list(saved).splitlines() if not line.startswith("#")]
    assert moves == [f"1. {first} (lapse)", f"2. {second} {saved.entries[4].action}", f"3. {first} (resignation)"]
