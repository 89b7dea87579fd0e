"""The pool of rollers, and the wildcards."""

import pytest

from tests.support.osm import act, throw
from zugwerk.errors import IllegalActionError, InputError
from zugwerk.games.gravel import Ride, describe

WEST, EAST = (-400, 0), (400, 0)


def pocket(riders, rollers, **settings):
    """Riders are named by letters."""
    return Ride({"moves": 9, "riders": list(riders), "rollers": list(rollers), **settings})


def throwers(ride, *faces):
    return "".join(throw(ride, face)["effects"][0]["by"] for face in faces)


@pytest.fixture
def with_wildcards(sketch):
    """A ride on a grid on which A and B roll, and X and Y hold the wildcards."""
    group = {"riders": list("ABXY"), "rollers": list("AB"), "wildcards": True, "wildcard_share": 100}
    return lambda **settings: sketch.grid(9).ride(**group | settings)


def test_one_roller_throws_the_direction_another_the_distance_and_the_pool_takes_turns(sketch):
    ride = sketch.grid(9).ride(riders=list("ABCX"), rollers=list("ABC"))
    assert throwers(ride, 6, 1, 1) == "AAB"
    sketch.advance(ride)
    assert throwers(ride, 1, 1) == "CA"


def test_riders_can_join_and_leave_and_the_pool_is_never_left_empty():
    ride = pocket("AX", "A")
    act(ride, "join", rider="B", roller=True)
    act(ride, "join", rider="Y")
    act(ride, "leave", rider="A")
    assert (describe(ride)["riders"], describe(ride)["rollers"]) == (["X", "B", "Y"], ["B"])
    act(ride, "leave", rider="B")
    assert describe(ride)["rollers"] == ["X"]
    with pytest.raises(IllegalActionError, match="riding already"):
        act(ride, "join", rider="X")
    with pytest.raises(IllegalActionError, match="not in the group"):
        act(ride, "leave", rider="A")


@pytest.mark.parametrize(("rollers", "holders"), [("A", "Y"), ("ABCD", "Y"), ("ABCDE", "YZ")])
def test_a_quarter_of_the_pools_size_rounded_up_is_drawn_by_the_highest_w20_throws_outside_it(rollers, holders):
    ride = pocket(rollers + "XYZ", rollers, wildcards=True)
    assert describe(ride)["due"]["sides"] == 20
    assert throwers(ride, 3, 20, 11) == "XYZ"
    assert describe(ride)["holders"] == list(holders)


def test_ties_in_the_draw_are_thrown_again_by_those_tied():
    ride = pocket("ABCDEWXYZ", "ABCDE", wildcards=True)
    assert throwers(ride, 9, 15, 9, 2, 4, 4, 1, 2) == "WXYZWYWY"
    assert (describe(ride)["holders"], ride.state.phase) == (["X", "Y"], "options")


def test_rollers_get_wildcards_only_if_the_others_are_too_few():
    ride = pocket("ABCDEX", "ABCDE", wildcards=True)
    assert throwers(ride, 1, 2, 19, 4, 5) == "ABCDE"
    assert describe(ride)["holders"] == ["X", "C"]


def test_the_draw_goes_on_without_a_rider_who_leaves():
    ride = pocket("AXYZ", "A", wildcards=True)
    throw(ride, 20, 5)
    act(ride, "leave", rider="X")
    throw(ride, 4)
    assert describe(ride)["holders"] == ["Y"]


def test_a_wildcard_overrides_a_direction_and_is_then_spent(sketch, with_wildcards):
    ride = with_wildcards()
    sketch.head_for(ride, WEST)
    assert describe(ride)["veto"] == {
        "riders": ["X", "Y"],
        "kind": "direction",
        "mode": "choose",
        "faces": [[1], [2], [3], [4]],
    }
    act(ride, "veto", rider="X", face=3)
    assert throwers(ride, 1) == "B"
    assert sketch.advance(ride) == [EAST]
    throw(ride, 1)
    with pytest.raises(IllegalActionError, match="X holds no wildcard"):
        act(ride, "veto", rider="X", face=3)


def test_a_wildcard_overrides_a_distance(sketch, with_wildcards):
    ride = with_wildcards()
    sketch.head_for(ride, WEST, 1)
    act(ride, "veto", rider="Y", face=3)
    assert (sketch.advance(ride)[-1], ride.state.moves) == ((-1200, 0), 1)


def test_wildcards_never_override_both_throws_of_one_move(sketch, with_wildcards):
    ride = with_wildcards()
    throw(ride, 1)
    act(ride, "veto", rider="X", face=3)
    throw(ride, 1)
    assert describe(ride)["veto"] is None
    sketch.advance(ride)
    throw(ride, 1, 1)
    assert describe(ride)["veto"]["riders"] == ["Y"]


def test_a_wildcard_overrides_only_somebody_elses_throw(with_wildcards):
    ride = with_wildcards(riders=list("AB"))
    throw(ride, 1)
    assert describe(ride)["veto"]["riders"] == ["B"]
    with pytest.raises(IllegalActionError, match="A made this throw"):
        act(ride, "veto", rider="A", face=2)


def test_a_wildcard_comes_too_late_once_the_group_has_ridden_off(sketch, with_wildcards):
    ride = with_wildcards()
    throw(ride, 1, 3)
    sketch.advance(ride, steps=1)
    with pytest.raises(IllegalActionError, match="not possible now"):
        act(ride, "veto", rider="X", face=1)


def test_the_holder_must_name_a_face_that_chooses_an_option(with_wildcards):
    ride = with_wildcards()
    throw(ride, 1)
    with pytest.raises(InputError, match="one that chooses an option"):
        act(ride, "veto", rider="X", face=6)
    assert describe(ride)["holders"] == ["X", "Y"]


def test_with_reroll_the_holder_throws_again_and_the_pool_keeps_its_turn(sketch, with_wildcards):
    ride = with_wildcards(veto="reroll")
    throw(ride, 1)
    act(ride, "veto", rider="Y")
    assert throwers(ride, 5, 3, 1) == "YYB"
    assert sketch.advance(ride) == [EAST]
