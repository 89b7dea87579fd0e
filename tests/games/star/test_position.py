from collections import Counter

import pytest

from tests.support.star import cases
from zugwerk.errors import InputError
from zugwerk.games import star
from zugwerk.games.star.board import layer


@pytest.mark.parametrize(
    ("players", "seats"),
    [
        (2, "blue S1, green S5"),
        (3, "blue S2, red S3, purple S4"),
        (4, "blue S1, red S2, green S3, yellow S4"),
        (5, "blue S1, red S2, green S3, yellow S4, purple S5"),
        (6, "blue S2, red S8, green S3, yellow S6, purple S4, turquoise S7"),
        (7, "blue S1, red S2, green S3, yellow S4, turquoise S6, orange S7, pink S8"),
        (8, "blue S1, red S2, green S3, yellow S4, purple S5, turquoise S6, orange S7, pink S8"),
    ],
)
def test_the_seats_follow_the_number_of_players(players, seats):
    variant = star.Variant(players)
    assert ", ".join(f"{colour} S{tip}" for colour, tip in zip(variant.colours, variant.tips, strict=True)) == seats


def test_an_army_fills_the_four_outer_layers_of_its_tip():
    board = star.start_position(2).board
    layers = [Counter(piece.kind for cell, piece in board.items() if layer(cell, 1) == depth) for depth in range(4)]
    assert layers == [{"K": 1}, {"Q": 1, "R": 2}, {"B": 2, "N": 2, "U": 2}, {"P": 10}]


def test_without_unicorns_there_are_four_bishops():
    kinds = Counter(piece.kind for piece in star.start_position(2, ["no-unicorns"]).board.values() if piece.seat == 0)
    assert (kinds["B"], kinds["U"]) == (4, 0)


def test_with_six_players_each_queen_stands_on_the_axis_in_which_her_corner_differs():
    queens = {star.cell_name(cell) for cell, piece in star.start_position(6).board.items() if piece.kind == "Q"}
    assert queens == {"S2.001", "S6.001", "S3.010", "S7.010", "S4.100", "S8.100"}


def test_the_start_positions_are_the_published_ones():
    for line in (case["position"] for case in cases("perft") if case["kind"] == "start"):
        variant = star.parse_position(line).variant
        assert star.format_position(star.start_position(variant.players, variant.rules)) == line


@pytest.mark.parametrize(
    ("players", "rules", "reason"), [(1, [], "2 to 8"), (9, [], "2 to 8"), (2, ["castling"], "no rule 'castling'")]
)
def test_an_unknown_variant_is_refused(players, rules, reason):
    with pytest.raises(InputError, match=reason):
        star.start_position(players, rules)
