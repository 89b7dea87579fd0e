"""The built-in tracks, the generator, and the printed sheet."""

from itertools import product
from xml.etree import ElementTree

import pytest

from tests.games.race.support import RING_KEYS, STRAIGHT_KEYS, box, cells, drawn
from zugwerk.errors import InputError
from zugwerk.games.race import (
    BUILT_IN_TRACKS,
    Options,
    built_in_track,
    generate_track,
    new_race,
    parse_track,
    track_svg,
    track_to_text,
)
from zugwerk.games.race.game import GAME
from zugwerk.games.race.generate import DIFFICULTIES, SIZES
from zugwerk.games.race.paper import PAPERS
from zugwerk.games.race.solver import inspect, solve

SVG = "{http://www.w3.org/2000/svg}"


def assert_fit_for_any_race(track):
    found = inspect(track)
    assert found.par
    assert found.narrow == ()
    assert solve(track, Options(neighbours=4)).moves >= found.par
    assert len(new_race(track, 8, Options(off_track="entrances", par=found.par)).cars) == 8


@pytest.mark.parametrize("name", BUILT_IN_TRACKS)
def test_each_built_in_track_is_fit_for_eight_cars_and_any_rules(name):
    assert_fit_for_any_race(built_in_track(name))


@pytest.mark.parametrize(("size", "difficulty", "paper"), list(product(SIZES, DIFFICULTIES, PAPERS)))
def test_so_is_a_generated_one(size, difficulty, paper):
    track = generate_track(7, size, difficulty, paper)
    assert_fit_for_any_race(track)
    assert parse_track(track_to_text(track)) == track


def test_the_seed_alone_decides_the_track():
    assert generate_track(1, "small") == generate_track(1, "small") != generate_track(2, "small")


def test_larger_and_harder_tracks_take_more_moves():
    def par(size, difficulty):
        return sum(solve(generate_track(seed, size, difficulty)).moves for seed in range(3))

    assert par("small", "easy") < par("small", "hard") < par("large", "hard")


def test_an_unknown_size_is_refused():
    with pytest.raises(InputError, match="small, medium, large"):
        generate_track(1, "huge")


@pytest.mark.parametrize(
    ("top", "bottom", "warned"),
    [
        ("OOOOOOFSOOOOOO", "OOOOOOOOOOOOOO", True),
        ("OOOOFOOSOOOOOO", "OOOOOOOOOOOOOO", True),
        ("OOOOOOFSOOOOOO", "OOOOOO1OOOOOOO", False),
        ("OOOOOFXSOOOOOO", "OOOOOOOOOOOOOO", False),
    ],
)
def test_a_circuit_whose_finish_can_be_backed_into_gets_a_warning(top, bottom, warned):
    assert inspect(parse_track(f"{top}\nOXXXXXXXXXXXXO\n{bottom}\n")).finish_near_start == warned


def test_a_place_under_two_squares_wide_is_pointed_out():
    (narrows,) = inspect(drawn(STRAIGHT_KEYS, holes=[[[20, 1.5], [22, 5], [18, 5]]])).narrow
    assert (narrows.x, narrows.y, narrows.width) == pytest.approx((20, 0.75, 1.5), abs=0.1)
    assert inspect(drawn(STRAIGHT_KEYS, holes=[box(18, 2, 22, 6)])).narrow == ()


def test_an_old_race_replays_after_its_track_was_edited():
    mine = {"format": "zugwerk-track/1", **RING_KEYS}
    options = GAME.options(race := GAME.start({"track": mine}, 1))
    mine["start"] = [[7, 5], [7, 0]]
    assert GAME.legal(GAME.start({"track": mine}, 1)) != GAME.legal(race)
    assert GAME.start(options, 1) == GAME.load(options, GAME.dump(race)) == race


@pytest.mark.parametrize("track", [drawn(RING_KEYS), cells("S.1#/...G")], ids=["drawn", "cells"])
def test_the_sheet_prints_with_squares_of_five_millimetres(track):
    sheet = ElementTree.fromstring(track_svg(track, solve(track).path))
    _, _, width, height = map(int, sheet.get("viewBox").split())
    assert (sheet.get("width"), sheet.get("height")) == (f"{5 * width}mm", f"{5 * height}mm")
    assert len(sheet.find(f"{SVG}polyline").get("points").split()) == solve(track).moves + 1


def test_a_name_with_markup_stays_text():
    name = '</title><script>"A" & B'
    assert ElementTree.fromstring(track_svg(drawn(RING_KEYS, name=name))).find(f"{SVG}title").text == name
