"""Sternschach: chess for two to eight armies on a cube of 512 cells that is folded into a star.

These are the plain rules. They use the standard library alone; the computer player is `zugwerk.games.star.engine`.
"""

from zugwerk.games.star.board import cell_at, cell_name, coordinates, parse_cell
from zugwerk.games.star.geometry import cell_centre, cell_corners, fold
from zugwerk.games.star.moves import in_check, is_mated, path
from zugwerk.games.star.notation import format_position, parse_move, parse_position
from zugwerk.games.star.pieces import Kind, Piece
from zugwerk.games.star.position import Exit, Mate, Move, Outcome, Position, Skip, start_position
from zugwerk.games.star.rules import duty, lapse, leave, legal_moves, perft, places, play
from zugwerk.games.star.variant import Variant

__all__ = [
    "Exit",
    "Kind",
    "Mate",
    "Move",
    "Outcome",
    "Piece",
    "Position",
    "Skip",
    "Variant",
    "cell_at",
    "cell_centre",
    "cell_corners",
    "cell_name",
    "coordinates",
    "duty",
    "fold",
    "format_position",
    "in_check",
    "is_mated",
    "lapse",
    "leave",
    "legal_moves",
    "parse_cell",
    "parse_move",
    "parse_position",
    "path",
    "perft",
    "places",
    "play",
    "start_position",
]
