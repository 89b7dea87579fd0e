"""Random play, on maps and in pocket mode; and the record of a ride."""

import json
import subprocess
import sys
from contextlib import suppress
from random import Random

import pytest

from tests.support import CASES, FIXTURES, FUZZ
from tests.support.osm import ORIGIN, act, random_action, throw
from zugwerk.errors import InputError
from zugwerk.games.gravel import Ride, calibrated_pace, describe, play, read_pack, ride_gpx, story
from zugwerk.games.gravel.maps import import_map
from zugwerk.games.gravel.rules.actions import ACTIONS

FORMATS = FIXTURES / "formats"
GROUP = {"riders": list("ABCDEF"), "rollers": list("ABCD"), "wildcards": True, "wildcard_share": 75}
JUNK = [None, True, -1, 0, 21, 10**30, 0.5, float("nan"), float("inf"), "", "x", "\ud800", [], [[]], {}, [-1, 1e9]]


def sample_record():
    return json.loads((FORMATS / "gravel-ride-1.json").read_text(encoding="utf-8"))


def random_settings(pack, random):
    settings = {
        "moves": random.randint(2, 6),
        "km": random.choice([None, 6]),
        "total_km": random.choice([None, 10]),
        "preset": random.choice(["book", "flow", "explore"]),
        "prefer_gravel": random.random() < 0.3,
        "veto": random.choice(["choose", "reroll"]),
    }
    if pack:
        lat, lon = settings["start"] = pack.network.position(random.randrange(len(pack.network.vertex_lat)))
        settings["meeting"] = random.choice([None, (lat + 0.003, lon + 0.002)])
        settings["zones"] = random.choice([[], [{"centre": (lat - 0.012, lon), "radius": 500}]])
    return settings | GROUP


def try_something_illegal(ride, random):
    """An action that is not offered must be refused. One with a junk value may pass, but must not crash."""
    before = ride.state, len(ride.entries)
    kind = random.choice([kind for kind in ACTIONS if kind not in ride.allowed()])
    with pytest.raises(InputError):
        ride.apply({"type": kind})
    action = random_action(ride, random)
    action[random.choice([*action, *ACTIONS[action["type"]], "colour"])] = random.choice(JUNK)
    try:
        ride.apply(action)
    except InputError:
        assert ride.state is before[0]
        assert len(ride.entries) == before[1]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("ground", ["pocket", "lattice-1.osm", "north-bayreuth.osm.gz", "dreieich.pbf"])
def test_legal_steps_apply_illegal_ones_change_nothing_and_the_saved_log_replays(request, ground, seed):
    if ground == "pocket":
        pack = None
    elif ground.startswith("lattice"):
        pack = import_map(CASES / "gravel" / ground)
    else:
        pack = request.getfixturevalue("real_map")(ground)
    random = Random(seed)
    ride = Ride(random_settings(pack, random), pack)
    while ride.state.phase not in (["done"] if pack else ["home"]):
        assert len(ride.entries) < 2000
        if random.random() < 0.3:
            try_something_illegal(ride, random)
        else:
            ride.apply(random_action(ride, random))
    saved = json.loads(json.dumps(ride.record(), allow_nan=False))
    again = Ride.restore(saved, pack)
    assert (again.state, describe(again), json.loads(json.dumps(again.record()))) == (ride.state, describe(ride), saved)
    assert story(saved)["figures"]["km"] == pytest.approx(ride.state.metres / 1000, abs=0.005)


def test_the_rules_need_only_the_standard_library():
    code = "import sys; before = set(sys.modules); import zugwerk.games.gravel; print(*set(sys.modules) - before)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {name.partition(".")[0] for name in loaded} - set(sys.stdlib_module_names) == {"zugwerk"}


def test_a_ride_saved_in_the_first_format_is_told_and_replayed():
    record = sample_record()
    figures = story(record)["figures"]
    assert (figures["moves"], figures["vetoes"], figures["blocked"], figures["cutoff"]) == (2, 1, 1, "moves")
    assert Ride.restore(record, read_pack((FORMATS / "gravel-pack-1.gravelpack").read_bytes())).state.phase == "done"


def test_a_ride_played_under_other_rules_is_shown_from_its_effects_and_not_judged_again():
    record = sample_record() | {"rules": 99}
    assert story(record) == story(sample_record())
    with pytest.raises(InputError, match="shown, but not continued"):
        Ride.restore(record)


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"version": 2}, "newer Zugwerk"), ({"format": "x"}, "not the record"), ({"entries": [{}]}, "Entry 1")],
)
def test_a_record_that_cannot_be_read_says_why(change, cause):
    with pytest.raises(InputError, match=cause):
        story(sample_record() | change)


@pytest.mark.slow("reads hundreds of records")
def test_a_record_with_a_value_changed_at_random_is_refused_or_told():
    random, pack, refused = Random(3 * FUZZ), read_pack((FORMATS / "gravel-pack-1.gravelpack").read_bytes()), 0
    for _ in range(600 * FUZZ):
        record = holder = sample_record()
        key = random.choice(["entries"] * 20 + list(record))
        while isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.9:
            holder = holder[key]
            key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if random.random() < 0.2:
            del holder[key]
        else:
            holder[key] = random.choice(JUNK)
        try:
            told = story(record)
        except InputError:
            refused += 1
            continue
        json.dumps(told, allow_nan=False, ensure_ascii=False).encode()
        calibrated_pace([record])
        with suppress(InputError):
            ride_gpx(record).encode()
            Ride.restore(record, pack)
    assert 200 < refused / FUZZ < 590


def test_the_story_has_the_route_with_each_throw_and_the_figures(sketch):
    ride = sketch.grid(9).ride(moves=1)
    act(ride, "join", rider="A", at=0)
    for at, face in ((5, 2), (10, 2)):
        act(ride, "throw", face=face, at=at)
    for at, kind in ((210, "advance"), (220, "pause"), (820, "resume"), (1000, "advance")):
        act(ride, kind, at=at)
    told = story(ride.record())
    assert [(sketch.spot(point[:2])[1], point[2], point[4]) for point in told["track"]] == [
        *((0, 10, "dice"), (400, 110, "dice"), (800, 210, "dice")),
        *((400, 910, "home"), (0, 1000, "home")),
    ]
    assert [event["face"] for event in told["events"] if event["type"] == "throw"] == [2, 2]
    wanted = {
        "km": 1.6,
        "home_km": 0.8,
        "unpaved_share": 1,
        "breakdowns": 1,
        "began": 5,
        "paused_seconds": 600,
        "pace_kmh": 14.6,
    }
    assert told["figures"] == told["figures"] | wanted


def test_the_pace_is_calibrated_by_past_rides_but_not_by_those_tapped_through_at_a_desk(sketch):
    pack = sketch.grid(9).pack()

    def ridden(kmh):
        return play(pack, {"start": ORIGIN, "km": 5, "pace_kmh": kmh}, departure=0).ride.record()

    assert calibrated_pace([]) == 16
    assert calibrated_pace([ridden(10), ridden(15), ridden(50)]) == 12


@pytest.mark.parametrize(
    "settings",
    [
        *({"moves": moves} for moves in (0, 2001, 1.5, True, "3")),
        *({"km": km} for km in (0, -1, float("nan"), float("inf"))),
        *({"start": start} for start in ([91, 0], [50], "50,9")),
        {"preset": "wild"},
        {"riders": ["A", "A"]},
        {"riders": ["A\x00"]},
        {"colour": "red"},
    ],
    ids=repr,
)
def test_settings_that_make_no_sense_name_their_field(settings):
    with pytest.raises(InputError, match=next(iter(settings))):
        Ride({"moves": 1} | settings)


def test_changing_an_action_afterwards_does_not_change_the_log():
    ride, action = Ride({"moves": 1}), {"type": "options", "count": 2}
    ride.apply(action)
    action["count"] = 5
    throw(ride, 6)
    assert Ride.restore(ride.record()).state == ride.state
