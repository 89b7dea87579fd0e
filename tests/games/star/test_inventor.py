import pytest

from tests.support.star import after, cases, position
from zugwerk.games import star
from zugwerk.games.star.rules import by_material, standing_mate

# Blue's queen, with the rook behind her, mates purple by stepping next to the king.
AMBUSH = {"blue": "KS2.000 QS4.211 RS4.311", "red": "KS3.000 PS3.111", "purple": "KS4.000 PS1.333"}


@pytest.mark.parametrize("case", cases("inventor-starts"), ids=lambda case: case["position"][:9])
def test_the_armies_start_as_in_the_inventors_program(case):
    published = star.parse_position(case["position"])
    start = star.start_position(published.variant.players, ["inventor"])
    assert start == published
    assert [str(star.perft(start, depth)) for depth in (1, 2)] == [case["perft_1"], case["perft_2"]]


@pytest.mark.parametrize("case", cases("inventor-endings"), ids=lambda case: case["kind"])
def test_games_end_as_in_the_inventors_program(case):
    end = after(star.parse_position(case["position"]), case["move"])
    winner = end.variant.colours.index(case["winner"])
    assert (end.outcome.reason, end.outcome.winners) == (case["kind"], (winner,))
    assert [seat for seat, place in enumerate(star.places(end)) if place == 1] == [winner]


def test_a_line_that_shows_a_mate_names_the_same_winner():
    for case in (case for case in cases("inventor-endings") if case["kind"] == "mate"):
        end = after(star.parse_position(case["position"]), case["move"])
        assert standing_mate(star.Position(end.variant, end.board, end.turn, end.quiet)) == end.outcome


def test_a_maker_whose_own_piece_gives_the_check_wins():
    assert after(position(3, "inventor", **AMBUSH), "S4.211-S4.111").outcome.winners == (0,)


def test_under_elimination_a_bare_king_only_leaves():
    armies = {"blue": "KS2.000 RS1.033", "red": "KS3.000 PS1.333", "purple": "KS4.000 PS4.111"}
    assert after(position(3, "inventor", **armies), "S1.033-S1.333").outcome == star.Outcome("bare-king", (0,))
    going_on = after(position(3, "elimination,inventor", **armies), "S1.033-S1.333")
    assert (going_on.outcome, going_on.out) == (None, (1,))


def test_equal_leaders_draw_only_without_the_rule():
    assert by_material(star.start_position(4)).winners == (0, 1, 2, 3)
    assert by_material(star.start_position(4, ["inventor"])).winners == (0,)


def test_unicorns_become_bishops_on_the_inventors_cells_too():
    board = star.start_position(2, ["inventor", "no-unicorns"]).board
    bishops = {star.cell_name(cell) for cell, piece in board.items() if piece == (star.Kind.BISHOP, 0)}
    assert bishops == {"S1.200", "S1.110", "S1.011", "S1.002"}
