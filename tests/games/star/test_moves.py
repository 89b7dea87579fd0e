import pytest

from tests.support.star import after, position, skirmish, targets
from zugwerk.games import star
from zugwerk.games.star import moves
from zugwerk.games.star.board import CELLS

FAR_GREEN = "KS5.010 PS5.210"


def reach(letter, cell):
    return set(moves.targets(star.Variant(), {cell: star.Piece(star.Kind(letter), 0)}, cell))


def kind_on(now, name):
    return now.board[star.parse_cell(name)].kind


@pytest.mark.parametrize(
    ("letter", "total"), [("R", 10_752), ("B", 13_440), ("U", 6_272), ("N", 8_064), ("K", 10_136), ("Q", 30_464)]
)
def test_the_moves_on_an_empty_board_add_up_as_in_raumschach(letter, total):
    assert sum(len(reach(letter, cell)) for cell in CELLS) == total


@pytest.mark.parametrize(("letter", "parts"), [("D", "RU"), ("G", "BU"), ("A", "BN"), ("C", "RN"), ("Z", "QN")])
def test_a_fairy_piece_joins_the_moves_of_two_others(letter, parts):
    assert all(reach(letter, cell) == reach(parts[0], cell) | reach(parts[1], cell) for cell in CELLS[::7])


def test_a_nightrider_repeats_its_leap_until_something_is_in_the_way():
    line = {"S1.210", "S8.320", "S8.130"}
    assert line <= targets(position(blue="KS1.003 HS1.000", green=FAR_GREEN), "S1.000")
    assert line & targets(position(blue="KS1.003 HS1.000", green="KS5.000 PS8.320"), "S1.000") == line - {"S8.130"}


def test_a_slider_stops_before_its_own_piece_and_on_another():
    start = position(blue="KS1.001 RS1.000 PS1.020", green="KS5.000 PS1.200")
    assert targets(start, "S1.000") == {"S1.010", "S1.100", "S1.200"}


def test_a_pawn_steps_away_from_its_tip_and_from_its_home_also_two_cells():
    start = position(blue="KS1.000 PS1.111 PS1.022", green=FAR_GREEN)
    assert targets(start, "S1.111") == {"S1.211", "S1.311", "S1.121", "S1.131", "S1.112", "S1.113"}
    assert targets(start, "S1.022") == {"S1.122", "S1.032", "S1.023"}


def test_a_pawn_neither_jumps_nor_captures_straight_ahead():
    start = position(blue="KS1.000 PS1.111", green="KS5.000 PS1.211 PS1.131 PS1.112")
    assert targets(start, "S1.111") == {"S1.121"}


def test_a_pawn_captures_along_two_axes_both_away_from_its_tip():
    start = position(blue="KS2.000 PS1.222", green="KS5.000 PS1.332 PS1.233 PS1.333 PS1.132 PS1.112")
    assert targets(start, "S1.222") == {"S1.322", "S1.232", "S1.223", "S1.332", "S1.233"}


def test_a_pawn_becomes_a_queen_on_the_three_outer_layers_of_another_tip():
    assert kind_on(after(star.start_position(2), "S1.300-S8.200"), "S8.200") == "Q"
    assert kind_on(after(star.start_position(2), "S1.300-S8.300"), "S8.300") == "P"


@pytest.mark.parametrize(("players", "green", "kind"), [(2, "KS5.000 PS5.111", "P"), (8, "KS3.000 PS3.111", "Q")])
def test_with_late_promotion_a_tip_next_door_promotes_only_if_an_army_started_there(players, green, kind):
    start = position(players, "late-promotion", blue="KS1.000 PS1.300", green=green)
    assert kind_on(after(start, "S1.300-S8.200"), "S8.200") == kind


def test_with_late_promotion_a_farther_tip_still_promotes():
    start = position(2, "late-promotion", blue="KS1.000 PS2.210", green=FAR_GREEN)
    assert kind_on(after(start, "S2.210-S2.110"), "S2.110") == "Q"


@pytest.mark.parametrize("letter", "UQDGZ")
def test_the_wormhole_leads_a_unicorns_slide_into_every_other_spoke(letter):
    spokes = {f"S{tip}.{depth}{depth}{depth}" for tip in range(2, 9) for depth in range(4)}
    assert spokes <= targets(position(2, "wormhole", blue=f"KS1.010 {letter}S1.111", green=FAR_GREEN), "S1.111")


@pytest.mark.parametrize(
    ("rules", "blue"), [("-", "US1.111"), ("wormhole", "US1.111 PS1.333"), ("wormhole", "BS1.111")]
)
def test_the_wormhole_needs_its_rule_a_free_spoke_and_a_unicorns_slide(rules, blue):
    assert "S3.222" not in targets(position(2, rules, blue=f"KS1.010 {blue}", green=FAR_GREEN), "S1.111")


def test_a_move_counts_once_however_many_lines_lead_there():
    legal = star.legal_moves(position(2, "wormhole", blue="KS1.010 QS1.111", green=FAR_GREEN))
    assert legal.count(star.parse_move("S1.111-S8.111")) == 1


def test_the_wormhole_gives_check_and_pins():
    checked = position(2, "wormhole", blue="KS1.000 RS1.010", green="KS5.010 US3.111")
    assert star.in_check(checked.variant, checked.board, 0)
    assert not targets(position(2, "wormhole", blue="KS1.000 RS3.333", green="KS5.010 US3.111"), "S3.333")


def test_a_path_bends_in_the_wormhole_only_where_no_straight_line_is_free():
    def way(blue):
        start = position(2, "wormhole", blue=f"KS1.010 {blue}", green=FAR_GREEN)
        return " ".join(map(star.cell_name, star.path(start.variant, start.board, star.parse_move("S1.222-S8.222"))))

    assert way("QS1.222") == "S1.222 S1.322 S8.322 S8.222"
    assert way("QS1.222 PS1.322") == "S1.222 S1.333 S8.333 S8.222"


def test_a_pinned_piece_moves_only_along_the_pin():
    assert targets(position(blue="KS1.000 RS1.100", green="KS5.000 RS1.300"), "S1.100") == {"S1.200", "S1.300"}


def test_a_pinned_piece_still_attacks():
    start = position(blue="KS1.000 RS5.300", green="KS5.000 RS5.100")
    assert "S1.100" in targets(start, "S1.000")
    near = position(blue="KS5.231 RS5.300", green="KS5.000 RS5.100")
    assert "S5.130" not in targets(near, "S5.231")


def test_a_king_is_never_captured():
    assert "S5.000" not in targets(position(blue="KS1.000 RS5.300", green="KS5.000 PS5.111"), "S5.300")


def test_the_shortcuts_in_safe_moves_leave_out_nothing_and_let_nothing_in():
    for start in map(skirmish, range(40)):
        variant, board, seat = start.variant, start.board, start.turn
        own = [cell for cell, piece in board.items() if piece.seat == seat]
        tried = [star.Move(origin, target) for origin in own for target in moves.targets(variant, board, origin)]
        safe = [move for move in tried if not star.in_check(variant, moves.moved(variant, board, move), seat)]
        assert sorted(moves.safe_moves(variant, board, seat)) == sorted(safe)
