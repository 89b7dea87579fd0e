from contextlib import suppress
from random import Random

import pytest

from tests.support.osm import random_action
from tests.support.schemas import assert_has_type
from zugwerk.errors import IllegalActionError
from zugwerk.games.gravel import Ride, describe, plan_ride, schema, search_places, story, suggest_starts
from zugwerk.games.gravel.maps import practice_landscape
from zugwerk.games.gravel.maps.serving import overview
from zugwerk.games.gravel.phone import Phone

NOW = 1_700_000_000
SETTINGS = {
    "start": [50, -30],
    "meeting": [50.005, -30],
    "moves": 6,
    "riders": list("ABCDEF"),
    "rollers": list("ABCD"),
    "wildcards": True,
    "home_by": NOW + 3600,
    "zones": [{"centre": [1, 2], "radius": 5}, {"rings": [[[1, 2], [2, 3], [3, 1]]]}],
}


@pytest.mark.parametrize("pocket", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_a_rides_views_entries_and_story_have_the_types_that_the_client_is_given(pocket, seed):
    ride, random = Ride(SETTINGS, None if pocket else practice_landscape()), Random(seed)
    assert_has_type({key: ride.record()[key] for key in ("map", "settings", "beginning")}, schema.Head)
    while ride.state.phase != "done" and len(ride.entries) < 80:
        # The client leaves out what it has no value for.
        action = {key: value for key, value in random_action(ride, random).items() if value is not None}
        with suppress(IllegalActionError):
            assert_has_type(ride.apply(action | {"at": NOW + len(ride.entries)}), schema.Entry)
        assert_has_type(describe(ride, NOW), schema.View)
    told = story(ride.record())
    assert_has_type(told["track"], list[schema.TrackPoint])
    assert_has_type(told["figures"], schema.Figures)


def test_what_a_tap_and_a_fix_did_has_the_type_that_the_client_is_given():
    phone = Phone()
    phone.begin({"moves": 1})
    assert_has_type(phone.act({"type": "options", "count": 3, "at": NOW}), schema.Outcome)
    assert_has_type(phone.fix((50, -30), 10, NOW), schema.Outcome)


def test_the_planners_answers_have_the_types_that_the_client_is_given():
    pack = practice_landscape()
    assert_has_type(overview(pack), schema.Overview)
    assert_has_type(search_places(pack, pack.places[0].name)[0], schema.Place)
    assert_has_type(suggest_starts(pack, (50, -30))[0], schema.Start)
    assert_has_type(plan_ride(pack, {"start": [50, -30]}, km=5, heat_map=True), schema.Plan)
