"""The search's moves, a few at a time: read off the survey, and tested by `is_safe` only when they are tried."""

from zugwerk.games.kernels import inline, kernel
from zugwerk.games.star.engine.attacks import attacker, slider_behind
from zugwerk.games.star.engine.cell_sets import CellSet, empty, read
from zugwerk.games.star.engine.core import Core
from zugwerk.games.star.engine.generation import exposes_king, legal_moves, mates, may_be_pinned, pawn_moves
from zugwerk.games.star.engine.geometry import cell_number, everywhere, only, open_lines, up_to
from zugwerk.games.star.engine.layout import (
    BY_LESSER,
    BY_PAWNS,
    BY_QUEENS,
    COVER,
    KING,
    KING_LINES,
    NIGHTRIDER,
    OFFICERS,
    PAWN,
    PAWNS,
    PIECES,
    QUEEN,
    QUEEN_RANK,
    QUEENS,
    SAME_SQUARE,
    SLIDES,
    TWICE,
    UNICORN_SLIDE,
)
from zugwerk.games.star.engine.sights import armies, army, occupied, sight, survey


@inline
def rivals_of(core: Core, seat: int) -> int:
    """Whom `seat` plays against in the search, as bits: the engine against all, and all against the engine."""
    return int(core.living[core.ply] & ~(1 << seat)) if seat == core.me else 1 << core.me


@inline
def _prey(core: Core, seats: int) -> CellSet:
    return armies(core, seats, PAWNS) | armies(core, seats, OFFICERS)


@inline
def _moves_onto(core: Core, slot: int, cells: CellSet, end: int) -> int:
    """Put the piece's moves to `cells`, which hold no king and none of its army, on the stack. Returns their end."""
    origin = core.square[slot]
    if core.kind[slot] != PAWN:
        for target in sight(core, slot) & cells:
            core.moves[end] = origin | target << 11
            end += 1
    elif read(core.strides[core.owner[slot], cell_number(origin)]) & cells:
        for at in range(end, pawn_moves(core, slot, end)):
            core.moves[end] = core.moves[at]
            end += core.moves[at] >> 11 in cells
    return end


@inline
def _army_moves(core: Core, cells: CellSet, pawn_cells: CellSet, king_cells: CellSet, end: int) -> int:
    ply = core.ply
    seat = core.turn[ply]
    for slot in range(core.first[seat], core.first[seat + 1] if cells | pawn_cells | king_cells else 0):
        if core.powers[slot]:
            kind = core.kind[slot]
            end = _moves_onto(core, slot, pawn_cells if kind == PAWN else king_cells if kind == KING else cells, end)
    core.helpless[ply], core.top[ply + 1] = 0, end
    return end


@kernel
def is_safe(core: Core, move: int) -> bool:
    """Whether a move leaves its king out of check."""
    slot = core.board[move & 0x7FF]
    seat = core.owner[slot]
    in_doubt = core.kind[slot] == KING or core.checked[core.ply] >> seat & 1 or may_be_pinned(core, seat, move & 0x7FF)
    return not (in_doubt and exposes_king(core, slot, move >> 11))


@inline
def _most_endangered(core: Core, seat: int) -> CellSet:
    """The cell of the piece that `seat` would most hate to leave to the engine, if there is one."""
    me, officers, queens = core.me, army(core, seat, OFFICERS), army(core, seat, QUEENS)
    loose = army(core, me, COVER) - army(core, seat, COVER)
    cells = queens & (loose | army(core, me, BY_LESSER))
    if not cells:
        cells = officers & (loose | army(core, me, BY_PAWNS))
    if not cells:
        cells = army(core, seat, PAWNS) & loose
    for square in cells:
        return only(core, square)
    return empty()


@inline
def _rescued(core: Core) -> CellSet:
    """At the engine's turn, a piece of each rival who has just kept still, and could have saved it instead."""
    cells, ply = empty(), core.ply - 1
    while ply > 0 and core.turn[ply] != core.me:
        if not core.played[ply + 1] and core.living[core.ply] >> core.turn[ply] & 1:
            cells |= _most_endangered(core, core.turn[ply])
        ply -= 1
    return cells


@kernel
def gaining_moves(core: Core, with_promotions: bool) -> int:
    """Begin this ply's moves with the captures of the mover's rivals, and return their end.

    Only one rival a round chooses a move, so a fork of two armies would seem to win a piece, were none `_rescued`.
    """
    seat = core.turn[core.ply]
    prey = _prey(core, rivals_of(core, seat)) & army(core, seat, COVER)
    if core.selfish_rivals and seat == core.me:
        prey -= _rescued(core)
    promotions = read(core.promotion_cells[seat]) - occupied(core) if with_promotions else empty()
    return _army_moves(core, prey, prey | promotions, prey, core.top[core.ply])


@kernel
def add_if_quiet(core: Core, move: int, end: int) -> int:
    """Add a move from another position, if the mover can make it here and it gains nothing. Returns the end."""
    origin, target, seat = move & 0x7FF, move >> 11, core.turn[core.ply]
    slot = core.board[origin]
    gains = core.board[target] != 0 or (core.kind[slot] == PAWN and core.promotes[seat, target] != 0)
    if move and slot and core.owner[slot] == seat and not gains:
        core.top[core.ply + 1] = end = _moves_onto(core, slot, only(core, target), end)
    return end


@kernel
def other_moves(core: Core, end: int) -> int:
    """Add the moves that are neither such captures nor promotions, and return their end."""
    seat = core.turn[core.ply]
    free, bystanders = everywhere(core) - occupied(core), _prey(core, ~(rivals_of(core, seat) | 1 << seat))
    pawn_cells = (free - read(core.promotion_cells[seat])) | bystanders
    return _army_moves(core, free | bystanders, pawn_cells, free | bystanders, end)


@kernel
def answers(core: Core) -> int:
    """Begin this ply's moves with all that may be legal while a check binds the mover, and return their end."""
    seat = core.turn[core.ply]
    king = core.square[core.first[seat]]
    if core.inward[king] or (core.help_duty and core.checked[core.ply] != 1 << seat):
        return legal_moves(core)
    checker = core.square[attacker(core, king, seat)]
    enterable = (everywhere(core) - occupied(core)) | _prey(core, ~(1 << seat))
    parries = up_to(core, king, checker) & enterable
    return _army_moves(core, parries, parries, enterable - armies(core, ~(1 << seat), COVER), core.top[core.ply])


@kernel
def contact_checks(core: Core, end: int) -> int:
    """Add the moves of a queen to an empty cell beside a rival's king on which she has support. Returns their end."""
    seat, zones = core.turn[core.ply], empty()
    rivals = rivals_of(core, seat)
    for rival in range(core.players):
        if rivals >> rival & 1:
            zones |= open_lines(core, KING, core.square[core.first[rival]]) - army(core, rival, TWICE)
    cells = (zones & army(core, seat, BY_QUEENS) & army(core, seat, TWICE)) - occupied(core)
    for slot in range(core.first[seat], core.first[seat + 1] if cells else 0):
        if core.rank[core.kind[slot]] == QUEEN_RANK and core.powers[slot]:
            end = _moves_onto(core, slot, cells, end)
    core.top[core.ply + 1] = end
    return end


@kernel
def _checks(core: Core, seat: int, victim: int, end: int, any_will_do: bool) -> int:
    king, lines = core.square[core.first[victim]], army(core, victim, KING_LINES)
    enterable = (everywhere(core) - occupied(core)) | _prey(core, ~(1 << seat))
    unblocked = enterable - (open_lines(core, QUEEN, king) - lines)
    promoting = read(core.promotion_cells[seat]) & (open_lines(core, QUEEN, king) | read(core.spokes))
    for slot in range(core.first[seat], core.first[seat + 1]):
        kind, origin = core.kind[slot], core.square[slot]
        if not core.powers[slot]:
            continue
        if any_will_do or may_be_pinned(core, victim, origin):
            cells = enterable
        elif kind == PAWN:
            cells = enterable & (promoting | open_lines(core, KING, king))
        else:
            cells = unblocked & open_lines(core, kind, king)
            if core.inward[king] and core.powers[slot] & UNICORN_SLIDE:
                cells |= enterable & lines & read(core.spokes)
        end = _moves_onto(core, slot, cells, end)
    return end


@kernel
def checking_moves(core: Core, seat: int, victim: int, end: int) -> int:
    """Put the moves of `seat` after which `victim` may be in check on the stack from `end` on, and return their end."""
    return _checks(core, seat, victim, end, core.checked[core.ply] >> victim & 1 != 0)


@kernel
def _mate_among(core: Core, victim: int, end: int) -> int:
    start, king, attacked = core.top[core.ply], core.square[core.first[victim]], armies(core, ~(1 << victim), COVER)
    zone, defenders = open_lines(core, KING, king), army(core, victim, PIECES)
    flights = (zone - (occupied(core) - _prey(core, ~(1 << victim)))) - attacked - read(core.spokes)
    # A piece that checks from a guarded cell is taken, unless the guard is pinned or there is a second check.
    guarded = (army(core, victim, COVER) - zone) | army(core, victim, TWICE)
    if core.checked[core.ply] >> victim & 1:
        guarded = empty()
        for flight in flights:
            if slider_behind(core, flight, king):
                flights -= only(core, flight)
    for shield in defenders & attacked:
        if slider_behind(core, king, shield):
            guarded = empty()
    for at in range(start, end):
        move = core.moves[at]
        origin, target = move & 0x7FF, move >> 11
        kind = core.kind[core.board[origin]]
        left = flights - open_lines(core, QUEEN if kind == PAWN else kind, target) - only(core, target)
        # By leaving its cell, the piece may open another's line to a flight or to the king.
        if origin in attacked:
            left -= open_lines(core, QUEEN, origin) | open_lines(core, NIGHTRIDER, origin)
        in_line = core.reach[origin - king + SAME_SQUARE] & SLIDES or core.inward[king]
        if left or (target in guarded and not in_line):
            continue
        if mates(core, move, victim, end) and is_safe(core, move):
            return int(move)
    return 0


@kernel
def mating_move(core: Core, seat: int, victim: int) -> int:
    """A move with which `seat` would mate `victim` if it were its turn, or 0. It overwrites this ply's moves."""
    survey(core)
    return _mate_among(core, victim, checking_moves(core, seat, victim, core.top[core.ply]))


@kernel
def mating_check(core: Core, seat: int, victim: int) -> int:
    """Likewise, but only by a check of its own. That is far quicker if `victim` is in check already."""
    survey(core)
    return _mate_among(core, victim, _checks(core, seat, victim, core.top[core.ply], False))
