import json
import math
from contextlib import suppress
from random import Random

import pytest
import shapely

from tests.games.race.support import RING_KEYS, box, drawn, plain_search
from tests.support import FIXTURES, FUZZ
from zugwerk.errors import InputError
from zugwerk.games.race import Options, new_race, parse_track, read_track, track_svg, track_to_text
from zugwerk.games.race.course import course_of
from zugwerk.games.race.formats import track_from_json, track_to_json
from zugwerk.games.race.solver import solve

DRAWN = (FIXTURES / "formats" / "zugwerk-track-1.json").read_text(encoding="utf-8")
EMBEDDED = (FIXTURES / "formats" / "zugwerk-cells-1.json").read_text(encoding="utf-8")
MDP_LIB = "6\n4\nS.oP  \n Xx   \n      \nXX  G \n"
MOMBA = "dim: 2 4\ns.ix\nx..g\n"
KAROPAPIER = "XYZPGL\nSO12OF\nNTVW..\n"
FILES = {"drawn": DRAWN, "embedded": EMBEDDED, "mdp-lib": MDP_LIB, "momba": MOMBA, "Karopapier": KAROPAPIER}
AS_SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "blank lines around": lambda text: "\n\n" + text + "\n\n",
    "blank lines between": lambda text: text.replace("\n", "\n\n"),
    "trailing spaces stripped": lambda text: "".join(line.rstrip() + "\n" for line in text.splitlines()),
    "stripped, with blank lines after": lambda text: (
        "".join(line.rstrip() + "\n" for line in text.splitlines()) + "\n\n"
    ),
    "trailing spaces added": lambda text: text.replace("\n", "  \n"),
    "no last newline": lambda text: text.rstrip("\n"),
}


def refusal(content):
    with pytest.raises(InputError) as caught:
        parse_track(content, "mine.track")
    assert str(caught.value).startswith("mine.track: ")
    return str(caught.value)


def ring(**changes):
    return json.dumps({"format": "zugwerk-track/1", **RING_KEYS, **changes})


@pytest.mark.parametrize(
    ("text", "rows", "squeeze"),
    [
        (MDP_LIB, ("S.....", ".##...", "......", "##..G."), False),
        (MOMBA, ("S..#", "#..G"), False),
        (KAROPAPIER, ("######", "S.12.G", "######"), True),
    ],
)
def test_cell_maps_are_told_apart_by_their_content(text, rows, squeeze):
    track = parse_track(text, "misleading.json")
    assert (track.name, track.rows, track.squeeze) == ("misleading", rows, squeeze)


@pytest.mark.parametrize(
    ("name", "par"), [("zugwerk-track-1.json", 14), ("zugwerk-track-2.json", 16), ("zugwerk-cells-1.json", 9)]
)
def test_the_stored_formats_still_open_and_are_written_as_they_were(name, par):
    path = FIXTURES / "formats" / name
    assert plain_search(course_of(read_track(path), Options())) == par
    assert track_to_text(read_track(path)) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize("saving", AS_SAVED)
def test_a_file_as_people_save_it_reads_like_the_clean_one(kind, saving):
    assert parse_track(AS_SAVED[saving](FILES[kind])) == parse_track(FILES[kind])


@pytest.mark.parametrize("kind", FILES)
def test_what_is_exported_or_embedded_reads_back_the_same(kind):
    track = parse_track(FILES[kind])
    assert parse_track(track_to_text(track)) == track == track_from_json(track_to_json(track))


def test_keys_of_other_programs_are_passed_over_and_a_null_name_is_the_files():
    assert parse_track(ring(author="A", comment=[], notes="", name=None), "a.json") == parse_track(ring(name="a"))


def test_a_ring_may_run_either_way_and_repeat_its_first_corner():
    track = drawn(RING_KEYS, outline=[*box(0, 0, 20, 14), [0, 0]][::-1], holes=[box(5, 5, 15, 9)[::-1]])
    assert solve(track).moves == solve(drawn(RING_KEYS)).moves


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "the file is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "this is no track"),
        ("<?xml version='1.0'?>\n<gpx/>", "this is no track"),
        (DRAWN[:120], "line 4, column"),
        ('{"type": "FeatureCollection"}', "this JSON is no track"),
        (ring(format="zugwerk-track/3"), "'zugwerk-track/3' is unknown"),
        (ring(hole=[]), "the key 'hole' is unknown; did you mean 'holes'?"),
        ("// mine\n" + DRAWN, "line 1, column 1: the JSON is broken"),
        (ring(start=None), '"start" is missing'),
        (ring(outline=[[0, 0], [20, 14], [20, 0], [0, 14]], holes=[]), "crosses or touches itself at (10, 7)"),
        (ring(holes=[box(5, 5, 25, 9)]), "crosses or touches itself at (20, "),
        (ring(holes=[box(5, 5, 15, 9), box(30, 5, 35, 9)]), "the hole at (30, 5) is not in the track"),
        (ring(holes=[box(5, 5, 15, 9), box(6, 6, 7, 7)]), "the hole at (6, 6) is not in the track"),
        (ring(start=[[10, 4], [10, 0]]), "the start line ends at (10, 4), inside the track"),
        (ring(finish=[[30, 4], [30, 0]]), "the finish line from (30, 4) to (30, 0) misses the track"),
        (ring(gates=[[[15, 7], [19.999, 7]]]), "gate 1 ends at (19.999, 7)"),
        (ring(grid=[[10, 7]]), "the start point (10, 7) is off the track"),
        (ring(grid=[[9.5, 2]]), "grid[0] must be a grid point"),
        (ring(entrances=[[[2, 2], [2, 4]]]), "entrance 1 ends at (2, 2), away from the border"),
        (ring(start=[[10.0001, 5], [10, 0]]), "start[0] is [10.0001, 5]; round it to three decimals"),
        (ring(start=[[math.nan, 5], [10, 0]]), "start[0] must be a point"),
        (ring(oil=[[[1, 1], [2, "2"], [3, 1]]]), "oil[0][1] must be a point"),
        ("3\n3\nS G\nXXX\n", "line 2: the header says 3 rows, but there are 2"),
        ("3\n1\nS  G\n", "line 3: the row has 4 cells, but the map is 3 wide"),
        ("3\nS G\n", "line 2: expected the header HEIGHT"),
        ("dim: 1 4\ns.g\n", "line 2: the row has 3 cells, but the map is 4 wide"),
        ("dim: 1 3\ns.g\n...\n", "line 1: the header says 1 rows, but there are 2"),
        ("dim: 1 3\ns?g\n", "line 2, column 2: '?' is not a cell of a momba map"),
        ("dim: 1 3\ns..\n", "no goal cell; mark one with 'g'"),
        ("XOF\nXOF\n", "no start cell; mark one with 'S'"),
    ],
    ids=lambda it: str(it)[-30:],
)
def test_a_broken_file_is_refused_with_the_place_and_the_cause(content, message):
    assert message in refusal(content)


def circle(corners, radius):
    turns = (2 * math.pi * k / corners for k in range(corners))
    return [[round(500 + radius * math.cos(it), 3), round(500 + radius * math.sin(it), 3)] for it in turns]


def test_a_track_may_have_1000_by_1000_squares_and_20000_corners():
    keys = {"outline": circle(10_000, 500), "holes": [circle(10_000, 490)], "start": [[500, 11], [500, 0]]}
    assert len(new_race(drawn(keys), 8).course.start_points) == 9
    assert parse_track("S" + "O" * 998 + "F\n" + ("X" * 1000 + "\n") * 999).height == 1000


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (ring(outline=box(0, 0, 1000.001, 14)), "the most is 1000 × 1000"),
        (ring(outline=circle(19_997, 500)), "20,001 corners; the most is 20,000"),
        (ring(gates=[RING_KEYS["start"]] * 33), "33 entries; the most is 32"),
        (ring(oil=[box(0, 0, 1000, 1000)] * 60), "the most is 200,000"),
        ("dim: 1001 5\n", "the most is 1000"),
        ("999999999\n999999999\n", "the most is 1000"),
        ("SF\n" * 1001, "line 1001: the map has a side of 1001 cells"),
        ("[" * 100_000, "nested too deeply"),
        (" " * 4_000_001, "over 4 MB"),
    ],
    ids=lambda it: it[-20:],
)
def test_past_a_limit_a_track_is_refused(content, message):
    assert message in refusal(content)


def test_borders_are_refused_exactly_when_shapely_finds_them_crossing():
    dice, verdicts = Random(1), set()
    for _ in range(600):
        corners = [[dice.randrange(6), dice.randrange(6)] for _ in range(dice.randint(3, 6))]
        try:
            crossing = not parse_track(ring(outline=corners, holes=[], start=[[2.5, -1], [2.5, 9]]))
        except InputError as error:
            crossing = error.code in ("track-border-crosses", "track-malformed")
        verdicts.add(crossing)
        assert crossing != shapely.Polygon(corners).is_valid, corners
    assert verdicts == {True, False}


def mangled(dice, text):
    data = bytearray(text.encode())
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(data) + 1)
        pieces = b"", dice.randbytes(1), b"\n", b"-", b"0", b"9", b"1e999", b"null", b"[]", b"{}", b'"\\ud800"', b"true"
        data[at : at + dice.choice((0, 1, 1, 8))] = dice.choice(pieces)
    return bytes(data)


@pytest.mark.parametrize("kind", FILES)
def test_a_mangled_file_is_either_refused_clearly_or_can_be_played(kind):
    dice, read = Random(kind * FUZZ), 0
    for _ in range(500 * FUZZ):
        with suppress(InputError):
            track = parse_track(mangled(dice, FILES[kind]))
            read += 1
            assert track_from_json(track_to_json(track)) == track
            assert (track_to_text(track) + track_svg(track)).encode()
            assert new_race(track, 1).to_move == 0
    assert 0 < read < 500 * FUZZ


@pytest.mark.parametrize("value", [None, True, 0, -1.5, "", "x", [], [[]], [None], [[[]]], [[[1, 2]]], {}, {"a": 1}])
def test_a_value_of_the_wrong_kind_under_any_key_is_refused_or_means_nothing(value):
    for text in (DRAWN, EMBEDDED):
        for key in json.loads(text):
            with suppress(InputError):
                track = track_from_json(json.loads(text) | {key: value})
                assert not value or track_to_json(track)[key] == value
