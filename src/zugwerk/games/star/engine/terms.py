"""The terms of the evaluation and of the move ordering. Each constant is the place of a term's first weight.

Both are sums of weights times counts, which is all that `python -m benchmarks.star.tuning` needs to know. It writes
the weights to `weights.toml`, in hundredths of a pawn. Every `@kernel` is compiled anew when this file changes.
"""

import tomllib
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

Part: TypeAlias = Literal["material", "activity", "advance", "king", "order", "value"]

WEIGHTS_FILE = Path(__file__).with_name("weights.toml")
FRACTION_BITS = 4
"""The kernels hold weights in sixteenths."""

KINDS = 13
RANKS = 4
"""Pawns, lesser officers, pieces with all of a queen's slides, and kings."""
FAR = 10
"""A pawn that needs more moves to promote counts as needing so many."""
FRONTS = 3
"""The cells onto which pawns step that need one, two and three moves to promote."""
AIMS = 8


class Term(NamedTuple):
    """A run of weights, and the part of a `Style` that scales it."""

    part: Part
    places: range


TERMS: dict[str, Term] = {}


def _term(name: str, part: Part, size: int) -> int:
    start = sum(len(term.places) for term in TERMS.values())
    TERMS[name] = Term(part, range(start, start + size))
    return start


# A piece by itself. These are kept up to date from move to move.
MATERIAL = _term("material", "material", KINDS)
CENTRALITY = _term("centrality", "activity", KINDS)
MOBILITY = _term("mobility", "activity", KINDS)
MOVES_TO_PROMOTE = _term("moves_to_promote", "advance", FAR + 1)

# An army among its foes: one weight while it waits, and one when it is to move.
TEMPO = _term("tempo", "activity", 2)
SPACE = _term("space", "activity", 2)
FEW_PIECES = _term("few_pieces", "material", 2)
LOOSE_PAWNS = _term("loose_pawns", "activity", 2)
LOOSE_OFFICERS = _term("loose_officers", "activity", 2)
HANGING_PAWNS = _term("hanging_pawns", "material", 2)
HANGING_OFFICERS = _term("hanging_officers", "material", 2)
ATTACKED_OFFICERS = _term("attacked_officers", "material", 2)
OFFICERS_UNDER_PAWNS = _term("officers_under_pawns", "material", 2)
QUEENS_UNDER_LESSER = _term("queens_under_lesser", "material", 2)
DOUBLE_THREAT = _term("double_threat", "material", 2)
FREE_FRONT = _term("free_front", "advance", 2 * FRONTS)
BACKED_FRONT = _term("backed_front", "advance", 2 * FRONTS)

# An army against a king: one weight without a queen, one with a queen, and one with a queen and the move.
ZONE_COVERED = _term("zone_covered", "king", 3)
ZONE_COVERED_TWICE = _term("zone_covered_twice", "king", 3)
ZONE_UNGUARDED = _term("zone_unguarded", "king", 3)
ZONE_BREACHED = _term("zone_breached", "king", 3)
CONTACT_CHECKS = _term("contact_checks", "king", 3)
CONTACT_AT_WALL = _term("contact_at_wall", "king", 3)
GUARDED_CONTACTS = _term("guarded_contacts", "king", 3)
DISTANT_CHECKS = _term("distant_checks", "king", 3)
FEW_FLIGHTS = _term("few_flights", "king", 3)
OPEN_LINES = _term("open_lines", "king", 3)
SHIELD = _term("shield", "king", 3)
NEAR_DEFENDERS = _term("near_defenders", "king", 3)
NEAR_ATTACKERS = _term("near_attackers", "king", 3)
CLOSE_ATTACKERS = _term("close_attackers", "king", 3)
NEAR_QUEENS = _term("near_queens", "king", 3)
CLOSE_QUEENS = _term("close_queens", "king", 3)
SPARE_QUEENS = _term("spare_queens", "king", 3)
QUEEN_SURPLUS = _term("queen_surplus", "king", 3)
KING_OFF_CENTRE = _term("king_off_centre", "king", 3)
WALLS = _term("walls", "king", 3 * 4)

# A quiet move. Those by rank have a second run of weights for the square that the piece leaves.
ORDER_KIND = _term("order_kind", "order", KINDS)
ORDER_CENTRALITY = _term("order_centrality", "order", KINDS)
ORDER_ADVANCE = _term("order_advance", "order", FAR + 1)
ORDER_DISTANCE = _term("order_distance", "order", 8 * RANKS)
ORDER_CHECK = _term("order_check", "order", RANKS)
ORDER_CONTACT = _term("order_contact", "order", RANKS)
ORDER_ESCAPE = _term("order_escape", "order", RANKS)
ORDER_ATTACKED = _term("order_attacked", "order", 2 * RANKS)
ORDER_GUARDED = _term("order_guarded", "order", 2 * RANKS)
ORDER_ZONE = _term("order_zone", "order", 2 * RANKS)
ORDER_AIM = _term("order_aim", "order", AIMS * 2 * RANKS)

# What a kind of piece is worth on average, with all that the terms above give it. Exchanges are reckoned by this.
VALUE = _term("value", "value", KINDS)

WEIGHT_COUNT = sum(len(term.places) for term in TERMS.values())


def read_weights(file: Path = WEIGHTS_FILE) -> list[float]:
    """All weights in a row."""
    table = tomllib.loads(file.read_text(encoding="utf-8"))
    return [weight for name, term in TERMS.items() for _, weight in zip(term.places, table[name], strict=True)]
