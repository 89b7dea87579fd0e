"""Checks that borders neither cross nor touch, by one sweep from left to right (Shamos and Hoey)."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple, NoReturn

from zugwerk.errors import InputError
from zugwerk.games.race.geometry import Corner, Place, Ring, between, in_squares, side, spelled


class _Piece(NamedTuple):
    left: Corner
    right: Corner
    track_above: bool


def check_borders(rings: Sequence[Ring]) -> None:
    """Refuse borders that meet, and holes that are not in the track. The track is on the left of each ring."""
    neighbours: dict[Corner, tuple[Corner, Corner]] = {}
    for ring in rings:
        for k, following in enumerate(ring):
            if ring[k - 1] in neighbours:
                _refuse_crossing(ring[k - 1])
            neighbours[ring[k - 1]] = ring[k - 2], following
    hole_tips = {min(hole) for hole in rings[1:]}
    stray_holes = []
    swept: list[_Piece] = []
    for corner in sorted(neighbours):
        first = _advance(swept, corner, *neighbours[corner])
        if corner in hole_tips and not (first and swept[first - 1].track_above):
            stray_holes.append(corner)
    # A hole that crosses the outline is better reported where it does so, which the sweep finds later.
    if stray_holes:
        advice = "draw it inside the outline and outside other holes"
        message = f"the hole at {spelled(stray_holes[0])} is not in the track; {advice}."
        raise error_at(stray_holes[0], message, "track-hole-outside")


def error_at(place: Place, message: str, code: str, **params: str) -> InputError:
    """An error that tells the editor where to point."""
    x, y = in_squares(place)
    return InputError(message, code, x=x, y=y, **params)


def _advance(swept: list[_Piece], corner: Corner, before: Corner, after: Corner) -> int:
    """Replace the pieces that end at `corner` by those that begin there. Returns how many pieces lie below it."""
    first = last = bisect_left(swept, True, key=lambda piece: side(piece.left, piece.right, corner) <= 0)
    while last < len(swept) and side(swept[last].left, swept[last].right, corner) == 0:
        if swept[last].right != corner:
            _refuse_crossing(corner)
        last += 1
    new = [_Piece(corner, end, end is after) for end in (before, after) if end > corner]
    if len(new) == 2 and side(corner, before, after) < 0:
        new.reverse()
    swept[first:last] = new
    for lower, upper in pairwise(swept[max(first - 1, 0) : first + len(new) + 1]):
        _check_apart(lower, upper)
    return first


def _check_apart(one: _Piece, other: _Piece) -> None:
    left, right = side(one.left, one.right, other.left), side(one.left, one.right, other.right)
    if left * right < 0 and side(other.left, other.right, one.left) * side(other.left, other.right, one.right) < 0:
        _refuse_crossing(between(other.left, other.right, Fraction(left, left - right)))


def _refuse_crossing(place: Place) -> NoReturn:
    message = f"the border crosses or touches itself at {spelled(place)}; redraw it there."
    raise error_at(place, message, "track-border-crosses")
