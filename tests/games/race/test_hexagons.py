"""What differs on hexagonal paper. The random races and the solver's tests run on both papers."""

import json
from math import dist, sqrt
from random import Random
from xml.etree import ElementTree

import pytest

from tests.games.race.support import HEX, RING_KEYS, STRAIGHT_KEYS, after, box, drawn, outcomes, under_way
from zugwerk.errors import InputError
from zugwerk.games.race import (
    PRESETS,
    Options,
    built_in_track,
    distance_left,
    generate_track,
    moves,
    parse_track,
    play,
    result,
    track_svg,
    track_to_text,
)
from zugwerk.games.race.drivers import drive_race
from zugwerk.games.race.solver import coach, inspect, set_up, solve

FIELD_KEYS = {**STRAIGHT_KEYS, "outline": box(0, 0, 40, 20), "start": [[2, 20], [2, 0]], "finish": [[34, 20], [34, 0]]}
FIELD, STRAIGHT = drawn(FIELD_KEYS, **HEX), drawn(STRAIGHT_KEYS, **HEX)
SVG = "{http://www.w3.org/2000/svg}"


def changes(race):
    vx, vy = race.cars[0].velocity
    return {(move.velocity[0] - vx, move.velocity[1] - vy) for move in moves(race)}


def test_a_move_goes_to_the_main_point_or_one_of_its_six_neighbours():
    race = under_way(FIELD, ((10, 10), (2, 1)))
    assert changes(race) == {(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)}
    with pytest.raises(InputError):
        play(race, "13,12")


def test_four_neighbours_change_one_axial_component_and_so_does_oil():
    four = {(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)}
    assert changes(under_way(FIELD, ((10, 10), (2, 1)), neighbours=4)) == four
    assert changes(under_way(drawn(FIELD_KEYS, **HEX, oil=[box(9, 9, 11, 11)]), ((10, 10), (2, 1)), oil="four")) == four


def test_speeds_are_compared_as_they_are_drawn():
    # On squares (2, −2) would be the faster, but here it is 2 long, and (2, 1) is √7.
    race = after(under_way(FIELD, ((10, 10), (2, -2)), ((12, 8), (2, 1)), collisions="stop"), "12,8")
    assert [car.velocity for car in race.cars] == [(2, -2), (0, 0)]


def test_how_far_a_car_gets_past_the_line_is_measured_square_to_it_as_drawn():
    finish = play(under_way(FIELD, ((33, 10), (3, 0))), "36,10").effects[-1]
    assert finish["beyond"] == round(sqrt(3), 3)


def test_each_of_the_six_steps_is_one_square_of_the_way():
    track = drawn({**FIELD_KEYS, "start": [[0, 2], [40, 2]], "finish": [[0, 15], [40, 15]]}, **HEX)
    assert distance_left(under_way(track, ((20, 5), (0, 0))), 0) == 10


@pytest.mark.parametrize(
    ("velocity", "slowed"), [((0, -3), {(0, -2)}), ((3, -3), {(2, -2)}), ((2, -4), {(2, -3), (1, -3)})]
)
def test_a_skid_brakes_by_the_step_that_slows_the_car_most(velocity, slowed):
    race = under_way(STRAIGHT, ((10, 1), velocity), off_track="skid", max_damage=100)
    race = after(race, moves(race)[0].action)
    assert {move.velocity for move in moves(race)} == slowed


def test_damage_is_the_length_slid_as_drawn():
    race = after(under_way(STRAIGHT, ((10, 1), (3, -3)), off_track="skid"), "13,-2")
    assert race.cars[0].damage == 2000


def test_walking_beside_the_track_has_six_directions():
    race = after(under_way(STRAIGHT, ((10, 1), (0, -4)), off_track="restart", off_track_pace="walk"), "10,-3")
    assert set(outcomes(race)) == {"10,-3", "11,-3", "9,-3", "10,-2", "10,-4", "11,-4", "9,-2"}


def test_a_narrow_place_is_measured_as_drawn_and_named_in_axial_coordinates():
    hole = box(18, 2.2, 22, 5)
    assert inspect(drawn(STRAIGHT_KEYS, holes=[hole])).narrow == ()
    narrows = inspect(drawn(STRAIGHT_KEYS, **HEX, holes=[hole])).narrow[0]
    assert (narrows.y, narrows.width) == pytest.approx((1.1, 2.2 * sqrt(3) / 2), abs=0.01)


def test_a_hexagonal_track_is_written_as_version_2_and_a_squared_one_as_ever():
    text = track_to_text(FIELD)
    assert json.loads(text).items() >= HEX.items()
    assert parse_track(text) == FIELD != drawn(FIELD_KEYS)
    squared = json.loads(track_to_text(drawn(RING_KEYS, format="zugwerk-track/2", paper="square")))
    assert (squared["format"], "paper" in squared) == ("zugwerk-track/1", False)


def test_version_1_passes_over_another_programs_paper():
    assert drawn(RING_KEYS, paper="A4", pager=1) == drawn(RING_KEYS)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"paper": "hex"}, 'needs "format": "zugwerk-track/2"'),
        ({"format": "zugwerk-track/2"}, '"paper" is missing'),
        ({**HEX, "paper": "triangles"}, "paper must be one of square, hex"),
        ({"format": "zugwerk-track/2", "Paper": "hex"}, "did you mean 'paper'"),
        ({**HEX, "format": "zugwerk-track/3"}, "is unknown"),
    ],
)
def test_a_paper_that_might_be_misread_is_refused(keys, message):
    with pytest.raises(InputError, match=message):
        drawn(RING_KEYS, **keys)


def test_a_seed_gives_the_same_road_on_either_paper():
    squared, hexagonal = (generate_track(3, "small", "easy", paper) for paper in ("square", "hex"))
    for corners in zip(squared.outline, hexagonal.outline, strict=True):
        assert abs(squared.paper.on_sheet(corners[0]) - hexagonal.paper.on_sheet(corners[1])) < 20


def test_the_sheet_shows_each_step_five_millimetres_long():
    steps = [(10, 10), (11, 10), (11, 11), (10, 12)]
    trail = ElementTree.fromstring(track_svg(FIELD, steps)).find(f"{SVG}polyline").get("points").split()
    places = [tuple(map(float, place.split(","))) for place in trail]
    assert list(map(dist, places, places[1:])) == pytest.approx([1, 1, 1], abs=0.002)


@pytest.mark.slow("drives a race under each preset")
@pytest.mark.parametrize("preset", PRESETS)
def test_every_driver_finishes_under_every_preset(preset):
    race = set_up(built_in_track("honeycomb"), 3, Options.from_json({"preset": preset, "winner": "all"}))
    race = drive_race(race, ["easy", "medium", "master"], Random(1))
    assert [car.status for car in race.cars] == ["finished"] * 3
    assert result(race).reason == "finish"


def test_the_master_drives_par_and_the_coach_finds_no_fault_with_it():
    track = built_in_track("three-planets")
    race, best = set_up(track, 1), solve(track)
    assert drive_race(race, ["master"], Random(1)).cars[0].moves == best.moves
    assert coach(race, [f"{q},{r}" for q, r in best.path], 0).mistakes == ()
