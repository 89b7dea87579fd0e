"""What the evaluation thinks things are worth, in hundredths of a pawn."""

from zugwerk.games.star.pieces import Kind

# Near the values of the material rule, since that may decide the game. In a cube, though, a bishop has twice a
# rook's directions, and a unicorn reaches only a quarter of the cells.
PIECE_VALUES = {
    Kind.PAWN: 100,
    Kind.KNIGHT: 320,
    Kind.BISHOP: 340,
    Kind.UNICORN: 260,
    Kind.ROOK: 450,
    Kind.QUEEN: 1000,
    Kind.KING: 10_000,
    Kind.DUCHESS: 700,
    Kind.GOVERNOR: 620,
    Kind.ARCHBISHOP: 720,
    Kind.CHANCELLOR: 800,
    Kind.AMAZON: 1350,
    Kind.NIGHTRIDER: 520,
}

ACTIVITY = dict.fromkeys(Kind, 3) | {Kind.PAWN: 0, Kind.KING: 0, Kind.ROOK: 1, Kind.KNIGHT: 6, Kind.BISHOP: 4}
"""For each step from the faces of the cube towards its centre."""

PROMOTION_BONUS = (0, 300, 160, 90, 55, 35, 22, 14, 8, 4, 0)
"""By the number of moves that a pawn needs to promote. The last entry holds from there on."""

TAKEN_TIP_DETOUR = 3
"""Promoting where an army started counts as so many moves more, since the army is in the way."""
