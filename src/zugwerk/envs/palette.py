"""The colours of the pictures that environments render."""

from collections.abc import Mapping

PAPER, RULING, INK = (255, 255, 255), (200, 205, 214), (24, 28, 38)
PLAYERS: Mapping[str, tuple[int, int, int]] = {
    "blue": (29, 78, 216),
    "red": (210, 38, 38),
    "green": (21, 128, 61),
    "yellow": (190, 140, 0),
    "purple": (126, 34, 206),
    "turquoise": (13, 148, 160),
    "orange": (234, 98, 12),
    "pink": (225, 70, 160),
}
