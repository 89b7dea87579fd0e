import json

from zugwerk.games.race.game import GAME

RING = {
    "format": "zugwerk-track/1",
    "outline": [[0, 0], [20, 0], [20, 14], [0, 14]],
    "holes": [[[5, 5], [15, 5], [15, 9], [5, 9]]],
    "start": [[10, 5], [10, 0]],
}


def view_after(*actions, cars=1, **options):
    race = GAME.start({"track": RING, "grid_order": "same", **options}, cars)
    for action in actions:
        race = GAME.apply(race, action).state
    view = GAME.view(race)
    assert json.loads(json.dumps(view)) == view
    return view


def test_there_is_no_main_point_before_the_start_points_are_chosen():
    view = view_after("10,2", cars=2)
    assert (view["round"], view["choices"]) == (0, [])
    assert [car["point"] for car in view["cars"]] == [[10, 2], None]


def test_the_main_point_comes_first_and_repeats_the_last_move():
    choices = view_after("10,2", "11,3")["choices"]
    assert choices[0] == {"action": "12,4", "to": [12, 4], "outcome": "safe", "legal": True}
    assert len(choices) == 9


def test_points_show_as_safe_blocked_or_off_the_track():
    choices = {it["action"]: (it["outcome"], it["legal"]) for it in view_after("10,1", "10,2", cars=2)["choices"]}
    assert [choices[it] for it in ("11,1", "10,2", "11,0")] == [("safe", True), ("blocked", False), ("off", False)]


def test_a_wall_point_of_a_cell_map_is_never_shown_as_safe():
    view = view_after("0,0", "1,0", track="SOOXF\nXXXOO\n")
    assert {it["action"] for it in view["choices"] if it["outcome"] == "safe"} == {"1,0", "2,0"}


def test_a_car_off_the_track_is_told_where_it_may_come_back_and_for_how_long():
    (car,) = view_after("10,1", "11,0", off_track="rejoin")["cars"]
    assert car["outside"] == {"left_at": [11, 0], "reach": 3, "entrance": None, "sliding": False, "rounds_left": 20}


def test_gates_and_checkpoints_are_due_until_they_are_passed():
    gated = {**RING, "gates": [[[12, 5], [12, 0]], [[10, 9], [10, 14]]]}
    assert view_after("10,2", track=gated)["cars"][0]["due"] == [1, 2]
    assert view_after("10,2", "11,2", "13,2", track=gated)["cars"][0]["due"] == [2]
    assert view_after("0,0", "1,0", track="S2O1F\n")["cars"][0]["due"] == [1]


def test_a_car_on_oil_has_only_the_main_point():
    view = view_after("10,2", "11,2", track={**RING, "oil": [[[11, 1], [13, 1], [13, 3], [11, 3]]]})
    assert view["cars"][0]["on_oil"]
    assert [it["action"] for it in view["choices"]] == ["12,2"]
