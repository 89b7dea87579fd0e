import json
import subprocess
import sys
from base64 import b64encode
from typing import get_type_hints

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import FUZZ
from tests.support.schemas import assert_has_type
from zugwerk.errors import InputError
from zugwerk.games.race import BUILT_IN_TRACKS, PRESETS, Options, parse_track
from zugwerk.games.race.course import course_of
from zugwerk.games.race.formats import track_from_json
from zugwerk.games.race.tools import TOOLBOX

RING = {
    "format": "zugwerk-track/1",
    "name": "Ring",
    "outline": [[0, 0], [20, 0], [20, 14], [0, 14]],
    "holes": [[[5, 5], [15, 5], [15, 9], [5, 9]]],
    "start": [[10, 5], [10, 0]],
}
ON_RING = {"track": RING}


def call(tool, /, **request):
    run = TOOLBOX.tools[tool].run
    assert_has_type(answer := run(request), get_type_hints(run)["return"])
    return json.loads(json.dumps(answer))


def car(point, velocity=(0, 0), moves=0):
    return {"point": list(point), "velocity": list(velocity), "stage": 0, "moves": moves}


def actions(points):
    return [f"{x},{y}" for x, y in points]


def coach(played, **options):
    log = [{"kind": "action", "seat": 0, "action": action} for action in played]
    return call("coach", options={**ON_RING, **options}, players=1, seat=0, moves=log)


def test_the_server_process_gets_the_tools_without_loading_the_solver():
    check = "import sys, zugwerk.games.race.tools; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_a_new_table_gets_its_par_and_ten_times_as_many_rounds():
    options = TOOLBOX.prepare(ON_RING, 2)
    assert options["max_rounds"] == 10 * options["par"] == 10 * call("inspect", options=ON_RING)["par"]


def test_the_catalogue_has_every_track_and_spells_out_every_preset():
    catalogue = call("catalogue")
    assert [it["id"] for it in catalogue["tracks"]] == list(BUILT_IN_TRACKS)
    assert catalogue["default"] in BUILT_IN_TRACKS
    for preset in PRESETS:
        assert Options.from_json(catalogue["presets"][preset]) == Options.from_json({"preset": preset})


@pytest.mark.parametrize("text", [json.dumps(RING), "3\n1\nS G\n", "dim: 1 3\ns.g\n", "SO1F\n"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_of_any_format_is_imported_and_exported_as_the_same_track(text, encoding):
    file = b64encode(text.replace("\n", "\r\n").encode(encoding)).decode()
    read = call("read", file=file, name="Ring.txt")
    assert track_from_json(read["track"]) == parse_track(text, "Ring") == parse_track(read["text"], "Ring")


def test_a_bad_file_is_refused_with_its_name_and_the_place():
    with pytest.raises(InputError, match=r"mine\.track: line 1: the header says 2 rows"):
        call("read", file=b64encode(b"dim: 2 3\ns.g\n").decode(), name="mine.track")


def test_one_recipe_gives_one_track():
    first, again, other = (call("generate", seed=seed, size="small", difficulty="easy") for seed in (7, 7, 8))
    assert first == again != other


@pytest.mark.parametrize("touch", [False, True])
def test_the_points_shown_are_exactly_those_that_the_rules_have_on_the_track(touch):
    runs = call("points", outline=RING["outline"], holes=RING["holes"], touch=touch)["runs"]
    course = course_of(track_from_json(RING), Options(touch=touch))
    expected = {(x, y) for x in range(-1, 22) for y in range(-1, 16) if course.is_on_track((x, y))}
    assert {(x, y) for y, first, last in runs for x in range(first, last + 1)} == expected


def test_a_border_that_crosses_itself_is_refused_with_the_place_before_there_is_a_start_line():
    with pytest.raises(InputError) as refusal:
        call("points", outline=[[0, 0], [4, 4], [4, 0], [0, 4]], holes=[], touch=False)
    assert (refusal.value.code, refusal.value.params) == ("track-border-crosses", {"x": 2, "y": 2})


def test_the_editor_is_told_of_narrow_places_and_of_a_track_that_cannot_be_finished():
    pinched = {**RING, "holes": [[[5, 5], [15, 5], [15, 9], [10, 13.9], [5, 9]]]}
    found = call("inspect", options={"track": pinched})
    assert [(round(x), round(y)) for x, y in found["narrow"]] == [(10, 14)]
    closed = call("inspect", options={"track": "SOXXF\n"})
    assert (closed["par"], closed["path"], closed["starts"]) == (None, [], [[0, 0]])


def test_driving_the_inspected_line_finishes_in_par():
    found = call("inspect", options=ON_RING)
    drive = call("drive", options=ON_RING, cars=[], actions=actions(found["path"]))
    assert (drive["result"]["winners"], drive["legal"]) == ([0], [])
    assert drive["state"]["cars"][0]["moves"] == found["par"]


def test_a_hint_goes_round_a_car_that_is_in_the_way():
    alone = call("hint", options=ON_RING, cars=[car((10, 2))])["line"]
    in_traffic = call("hint", options=ON_RING, cars=[car((10, 2)), car(alone[1])])["line"]
    assert alone[0] == in_traffic[0] == [10, 2]
    assert in_traffic[1] != alone[1]


def test_a_hint_on_the_grid_names_a_start_point_that_is_free():
    best = call("hint", options=ON_RING, cars=[{"point": None}])["line"][0]
    assert call("hint", options=ON_RING, cars=[{"point": None}, car(best)])["line"][0] != best


def test_points_too_fast_to_stop_from_are_doomed_and_then_there_is_no_hint():
    doomed = call("doomed", options=ON_RING, cars=[car((10, 2), (3, 0))])["points"]
    assert {x for x, _ in doomed} == {14}
    assert call("hint", options=ON_RING, cars=[car((14, 2), (4, 0))])["line"] is None


def test_the_coach_finds_nothing_in_a_drive_at_par():
    found = call("inspect", options=ON_RING)
    assert coach(actions(found["path"])) == {"par": found["par"], "mistakes": []}


def test_a_retry_along_the_coachs_line_wins_back_the_lost_move():
    start, *rest = call("inspect", options=ON_RING)["path"]
    review = coach(actions([start, start, *rest]))
    (mistake,) = review["mistakes"]
    assert (mistake["move"], mistake["lost"], mistake["cause"], mistake["played"]) == (1, 1, "line", start)
    retry = call("drive", options=ON_RING, cars=[mistake["car"]], actions=actions(mistake["better"][1:]))
    assert [(it["status"], it["moves"]) for it in retry["state"]["cars"]] == [("finished", review["par"])]


def test_the_coach_names_the_point_that_was_chosen_and_not_where_the_wreck_was_put_back():
    mistake = coach(["10,1", "11,0"], off_track="stop")["mistakes"][-1]
    assert (mistake["cause"], mistake["played"]) == ("crash", [11, 0])


def test_the_coach_names_a_hit_to_the_car_that_caused_it():
    options = {"track": "SSOOOOOOOOF", "collisions": "stop", "grid_order": "same"}
    log = [{"kind": "action", "action": action} for action in ["0,0", "1,0", "1,0"]]
    mistake = call("coach", options=options, players=2, moves=log, seat=0)["mistakes"][-1]
    assert (mistake["hit"]["seat"], mistake["hit"]["other"]) == (0, 1)


def test_the_coach_follows_a_race_with_a_lapse_and_a_resignation():
    log = [{"kind": kind, "seat": seat} for kind, seat in (("lapse", 1), ("lapse", 0), ("lapse", 0), ("leave", 1))]
    review = call("coach", options=ON_RING, players=2, seat=0, moves=log)
    assert (review["mistakes"][-1]["move"], review["mistakes"][-1]["lost"]) == (1, 1)


def test_a_retry_leaves_the_other_seats_of_its_race_behind():
    options = TOOLBOX.prepare({**ON_RING, "defer": 2}, 3)
    drive = call("drive", options=options, cars=[car((12, 2), (1, 0), moves=4)], actions=["14,2"])
    assert [it["moves"] for it in drive["state"]["cars"]] == [5]
    assert "defer" not in drive["legal"]


GOOD_REQUESTS = [
    ("read", {"file": "U09GCg==", "name": "a"}),
    ("read", {"track": RING}),
    ("generate", {"seed": 1, "size": "small", "difficulty": "easy"}),
    ("points", {"outline": RING["outline"], "holes": [], "touch": False}),
    ("inspect", {"options": ON_RING}),
    ("hint", {"options": ON_RING, "cars": [car((10, 2))]}),
    ("doomed", {"options": {"track": "SO1F\n"}, "cars": [car((0, 0))]}),
    ("drive", {"options": ON_RING, "cars": [car((10, 2))], "actions": ["11,2"]}),
    ("coach", {"options": ON_RING, "players": 2, "seat": 0, "moves": [{"kind": "leave", "seat": 1}]}),
]
JUNK = st.sampled_from([None, True, -1, 0, 9, -199, 900, 10**30, 0.5, "", "ü", "1,1", [], [[]], [3, 3], {}, {"a": 1}])


def spoiled(value, data):
    """`value` with one part, at any depth, replaced by junk."""
    keys = list(value) if isinstance(value, dict) else list(range(len(value))) if isinstance(value, list) else []
    if not keys or data.draw(st.integers(0, 3)) == 3:
        return data.draw(JUNK)
    key, copy = data.draw(st.sampled_from(keys)), value.copy()
    copy[key] = spoiled(value[key], data)
    return copy


@pytest.mark.slow("sends hundreds of requests")
@pytest.mark.parametrize(("tool", "good"), GOOD_REQUESTS)
@settings(max_examples=100 * FUZZ)
@given(st.data())
def test_a_spoiled_request_is_answered_or_refused_with_a_reason(tool, good, data):
    key = data.draw(st.sampled_from(list(good)))
    try:
        outcome = call(tool, **{**good, key: spoiled(good[key], data)})
    except InputError as refusal:
        outcome = str(refusal)
    assert outcome
