import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.star import cases
from zugwerk.errors import InputError
from zugwerk.games import star

LINE = "players=3 rules=help-duty,wormhole turn=red quiet=4 blue=QS1.333,KS2.000 red=KS3.000,PS3.111"
STUCK = "players=2 rules=- turn=green quiet=- blue=KS2.000,QS5.211,RS5.301,RS5.310 green=KS5.000,PS1.000"


def test_every_published_position_is_written_as_it_was_read():
    for case in cases("perft"):
        assert star.format_position(star.parse_position(case["position"])) == case["position"]


def test_a_colour_that_is_left_away_is_out():
    position = star.parse_position(LINE)
    assert (position.turn, position.quiet, position.out) == (1, 4, (2,))


@pytest.mark.parametrize(
    "line",
    [
        LINE.upper(),
        LINE.lower(),
        LINE.replace(".", "·"),
        LINE.replace(" ", " \t\u00a0"),
        LINE.replace(",", ", "),
        LINE.replace(",", "  ,  "),
        " ".join(reversed(LINE.split())),
        f"\ufeff {LINE}\r\n",
    ],
)
def test_a_position_as_people_type_it_reads_like_the_clean_one(line):
    assert star.format_position(star.parse_position(line)) == LINE


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("", "lacks players="),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "not of the form name=value"),
        (LINE.replace("quiet=4 ", ""), "lacks quiet="),
        (LINE + " turn=blue", "turn= is given twice"),
        (LINE.replace("players=3", "players=9"), "2 to 8 players"),
        (LINE.replace("players=3", "players=three"), "whole number"),
        (LINE.replace("wormhole", "castling"), "no rule 'castling'"),
        (LINE.replace("blue", "green"), "'green' has no seat among 3"),
        (LINE.replace("PS3", "XS3"), "not a piece"),
        (LINE + ",", "not a piece"),
        (LINE[:-1], "not a cell"),
        (LINE.replace("PS3.111", "PS1.333"), "S1.333 is used twice"),
        (LINE.replace("KS3", "QS3"), "red has 0 kings"),
        (LINE.replace("PS3", "KS3"), "red has 2 kings"),
        (LINE.replace(",PS3.111", ""), "nothing but a king"),
        (LINE.replace("turn=red", "turn=purple"), "purple has no army"),
        (LINE.replace("blue=QS1.333,KS2.000 ", ""), "Only red has an army"),
        (LINE.replace("quiet=4", "quiet=60"), "below 60"),
        (LINE.replace("quiet=4", "quiet=-1"), "whole number"),
        (STUCK, "green cannot move"),
        (LINE + " " * 8000, "at most 8000 characters"),
    ],
    ids=lambda value: value[-24:].strip(),
)
def test_a_bad_position_is_refused_with_the_reason(line, reason):
    with pytest.raises(InputError, match=reason):
        star.parse_position(line)


@given(st.integers(0, len(LINE)), st.integers(0, 5), st.text(max_size=4))
def test_a_damaged_position_is_either_refused_or_playable(at, lost, noise):
    try:
        position = star.parse_position(LINE[:at] + noise + LINE[at + lost :])
    except InputError:
        return
    assert star.legal_moves(position)


def test_a_move_is_two_cells():
    assert str(star.parse_move(" s1·111-S1.211 ")) == "S1.111-S1.211"


@pytest.mark.parametrize("text", ["", "e2e4", "S1.111", "S1.111-", "S1.111-S1.211-S1.311"])
def test_anything_else_is_no_move(text):
    with pytest.raises(InputError, match=r"is not a (move|cell)"):
        star.parse_move(text)
