import json
from base64 import b64decode

import pytest

from tests.support.routes import read_fit
from zugwerk.games.gravel import geo, write_pack
from zugwerk.games.gravel.phone import Phone

NOW = 1_700_000_000


def answer(phone, method, **params):
    return json.loads(phone.handle(json.dumps({"method": method, "params": params})))


def ask(phone, method, **params):
    return answer(phone, method, **params)["result"]


def tap(phone, kind, **fields):
    return ask(phone, "act", action={"type": kind, "at": NOW, **fields})


@pytest.fixture
def pack(sketch):
    return write_pack(sketch.grid().pack())


@pytest.fixture
def phone(sketch, pack):
    phone = Phone(pack)
    phone.head = ask(phone, "begin", settings={"start": sketch.at((0, 0)), "moves": 3})
    return phone


def test_another_phone_goes_on_from_the_stored_entries(phone, pack):
    outcomes = [tap(phone, "throw", face=2), tap(phone, "throw", face=1), tap(phone, "advance")]
    record = phone.head | {"entries": [entry for outcome in outcomes for entry in outcome["entries"]]}
    assert ask(Phone(pack), "open", record=record, now=NOW) == outcomes[-1]["view"]


def test_opening_a_shorter_record_takes_back_a_step_that_could_not_be_stored(phone):
    tap(phone, "throw", face=2)
    assert ask(phone, "open", record=phone.head, now=NOW)["phase"] == "direction"


def test_a_refusal_comes_as_an_error_with_its_code_and_changes_nothing(phone):
    assert answer(phone, "act", action={"type": "advance", "at": NOW})["error"]["code"] == "gravel-not-now"
    assert ask(phone, "look", now=NOW)["n"] == 0


def test_a_damaged_pack_is_an_error_and_not_a_crash(pack):
    assert answer(Phone(pack[:-50]), "places", text="a")["error"]["code"] == "gravel-bad-pack"


def test_a_fix_that_changes_nothing_sends_no_view(sketch, phone):
    outcome = ask(phone, "fix", position=sketch.at((5, 5)), accuracy=10, at=NOW)
    assert (outcome["view"], outcome["entries"], outcome["status"]) == (None, [], "at-junction")


def test_pointing_at_another_way_goes_on_from_there_away_from_the_last_junction(sketch, phone):
    tap(phone, "throw", face=2)
    tap(phone, "throw", face=1)
    leg = ask(phone, "relocate", position=sketch.at((-600, -20)), at=NOW)["view"]["leg"]
    assert [sketch.spot(point) for point in leg[0]["points"]] == [(-400, 0), (-800, 0)]
    assert answer(phone, "relocate", position=sketch.at((200, 200)), at=NOW)["error"]["code"] == "gravel-no-way-there"


def test_the_approach_leads_from_the_meeting_point_to_the_start(sketch, pack):
    phone = Phone(pack)
    ask(phone, "begin", settings={"start": sketch.at((0, 0)), "meeting": sketch.at((400, 100)), "moves": 3})
    way = ask(phone, "approach")
    assert [sketch.spot(point) for point in way] == [(400, 100), (400, 0), (0, 0)]
    assert geo.length(way) == pytest.approx(500, abs=1)


def test_warming_up_ends_and_changes_nothing(phone):
    before = ask(phone, "look", now=NOW)
    assert sum(iter(phone.warm_up, False)) >= 4 * 6
    assert ask(phone, "look", now=NOW) == before


def test_the_phone_previews_and_exports_the_leg(phone):
    tap(phone, "throw", face=2)
    tap(phone, "throw", face=2)
    assert ask(phone, "preview", part="leg") == {"metres": 800, "climb": None, "profile": []}
    assert len(read_fit(b64decode(ask(phone, "export", part="leg", format="fit")))["record"]) == 3


def test_the_planner_reports_its_progress(sketch, pack):
    shares = []
    assert ask(Phone(pack, shares.append), "plan", settings={"start": sketch.at((0, 0))}, km=3)["moves"] > 0
    assert shares == sorted(shares)
    assert shares[-1] == pytest.approx(1)


def test_pocket_mode_rides_and_says_that_it_has_no_map():
    phone = Phone()
    ask(phone, "begin", settings={"moves": 3})
    assert tap(phone, "options", count=3)["view"]["faces"] == [[1, 2], [3, 4], [5, 6]]
    assert answer(phone, "tile", zoom=0, x=0, y=0)["error"]["code"] == "gravel-no-map"
