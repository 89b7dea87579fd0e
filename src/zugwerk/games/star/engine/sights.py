"""What each piece sees, and what follows for each army. Evaluation and move ordering read only this survey.

A survey starts from that of the ply before, and redoes only the pieces whose lines the move has touched. An army that
it has not touched is not even copied: `army_at` names the ply that has its sets. So taking a move back costs nothing.
"""

from zugwerk.games.kernels import inline, kernel
from zugwerk.games.star.engine import terms
from zugwerk.games.star.engine.attacks import sees_centre
from zugwerk.games.star.engine.cell_sets import CellSet, empty, read, write
from zugwerk.games.star.engine.core import Core
from zugwerk.games.star.engine.geometry import cell_number, everywhere, only, open_lines, pawn_lines, ray, within
from zugwerk.games.star.engine.layout import (
    BY_LESSER,
    BY_PAWNS,
    BY_QUEENS,
    BY_TWO_PAWNS,
    COVER,
    FRONT,
    KING,
    KING_LINES,
    NO_ESTIMATE,
    OFF_BOARD,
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
    WATCHED,
)


@inline
def army(core: Core, seat: int, which: int) -> CellSet:
    """One of the sets of the army of `seat`, such as its `COVER`."""
    return read(core.armies[core.army_at[core.ply, seat], seat, which])


@inline
def armies(core: Core, seats: int, which: int) -> CellSet:
    """The union of that set over the living ones of `seats`, which are bits."""
    cells = empty()
    seats &= core.living[core.ply]
    for seat in range(core.players):
        if seats >> seat & 1:
            cells |= army(core, seat, which)
    return cells


@inline
def sight(core: Core, slot: int) -> CellSet:
    """The cells that an officer or a king attacks or guards."""
    return read(core.sights[core.army_at[core.ply, core.owner[slot]], slot])


@inline
def occupied(core: Core) -> CellSet:
    return read(core.occupied[core.ply])


@inline
def _look(core: Core, kind: int, origin: int) -> CellSet:
    powers = core.kind_powers[kind]
    seen = open_lines(core, kind, origin)
    if powers & SLIDES:
        for blocker in seen & occupied(core):
            if core.reach[blocker - origin + SAME_SQUARE] & powers & SLIDES:
                seen -= ray(core, origin, blocker)
    if core.inward[origin] and powers & UNICORN_SLIDE and sees_centre(core, origin):
        for way in range(8):
            target = core.centre[way]
            step = -core.inward[target]
            while step != -core.inward[origin] and not target & OFF_BOARD:
                seen |= only(core, target)
                if core.board[target]:
                    break
                target += step
    return seen & within(core, origin, core.horizon)


@inline
def _look_again(core: Core, kind: int, origin: int, seen: CellSet) -> CellSet:
    """What a piece that has `seen` these cells sees now. Unless it has moved, only the changed lines are redone."""
    changed, slides = read(core.changed), core.kind_powers[kind] & SLIDES
    if origin in changed or core.inward[origin]:
        return _look(core, kind, origin)
    for square in changed & seen:
        if core.reach[square - origin + SAME_SQUARE] & slides and square in seen:
            beyond = ray(core, origin, square)
            if core.board[square]:
                seen -= beyond
            else:
                seen |= beyond
                for blocker in beyond & occupied(core):
                    seen -= ray(core, origin, blocker)
    return seen & within(core, origin, core.horizon)


@inline
def _piece_worth(core: Core, kind: int, square: int, mobility: int) -> int:
    worth = core.weights[terms.MATERIAL + kind] + core.weights[terms.CENTRALITY + kind] * core.centrality[square]
    return int(worth + core.weights[terms.MOBILITY + kind] * (mobility - core.usual_mobility[kind]))


@kernel
def _survey_pawns(core: Core, seat: int) -> None:
    sets, worth = core.armies[core.ply, seat], 0
    pawns = once = twice = empty()
    for front in range(terms.FRONTS):
        write(sets[FRONT + front], empty())
    for slot in range(core.first[seat] + 1, core.first[seat + 1]):
        if core.kind[slot] == PAWN and core.powers[slot]:
            square = core.square[slot]
            seen, moves_left = pawn_lines(core, seat, square), core.moves_left[seat, square]
            pawns |= only(core, square)
            twice |= once & seen
            once |= seen
            worth += _piece_worth(core, PAWN, square, 0) + core.weights[terms.MOVES_TO_PROMOTE + moves_left]
            if moves_left <= terms.FRONTS:
                cell = cell_number(core.onward[seat, square])
                sets[FRONT + moves_left - 1, cell >> 6] |= 1 << (cell & 63)
    write(sets[PAWNS], pawns)
    write(sets[BY_PAWNS], once)
    write(sets[BY_TWO_PAWNS], twice)
    core.pawn_worth[core.ply, seat] = worth


@kernel
def _survey_army(core: Core, seat: int, old: int) -> None:
    """Update what the ply `old` knew of the army, now that the cells in `changed` hold something else."""
    ply, changed = core.ply, read(core.changed)
    sets, old_sets = core.armies[ply, seat], core.armies[old, seat]
    if old == ply or changed & read(old_sets[PAWNS]):
        _survey_pawns(core, seat)
    else:
        for which in range(FRONT + terms.FRONTS):
            write(sets[which], read(old_sets[which]))
        core.pawn_worth[ply, seat] = core.pawn_worth[old, seat]
    worth, cover, twice = core.pawn_worth[ply, seat], read(sets[BY_PAWNS]), read(sets[BY_TWO_PAWNS])
    officers = queens = by_queens = empty()
    by_lesser = cover
    for slot in range(core.first[seat], core.first[seat + 1]):
        kind, square = core.kind[slot], core.square[slot]
        if kind == PAWN or not core.powers[slot]:
            continue
        seen, place, piece_worth = read(core.sights[old, slot]), only(core, square), core.piece_worth[old, slot]
        if changed & (seen | place):
            seen = _look_again(core, kind, square, seen)
            piece_worth = _piece_worth(core, kind, square, len(seen - occupied(core)))
        write(core.sights[ply, slot], seen)
        core.piece_worth[ply, slot] = piece_worth
        worth += piece_worth
        twice |= cover & seen
        cover |= seen
        if core.rank[kind] == QUEEN_RANK:
            queens |= place
            by_queens |= seen
        elif kind != KING:
            officers |= place
            by_lesser |= seen
    king = core.square[core.first[seat]]
    king_lines = read(old_sets[KING_LINES])
    if changed & (king_lines | only(core, king)):
        king_lines = _look_again(core, QUEEN, king, king_lines)
    pieces = officers | queens | read(sets[PAWNS]) | only(core, king)
    write(sets[PIECES], pieces)
    write(sets[OFFICERS], officers | queens)
    write(sets[QUEENS], queens)
    write(sets[COVER], cover)
    write(sets[TWICE], twice)
    write(sets[BY_LESSER], by_lesser)
    write(sets[BY_QUEENS], by_queens)
    write(sets[KING_LINES], king_lines)
    write(sets[WATCHED], pieces | cover | king_lines)
    core.army_at[ply, seat], core.army_worth[ply, seat] = ply, worth


@kernel
def survey(core: Core) -> None:
    """Bring the sets of this ply up to date, if they are not."""
    ply = core.ply
    if core.surveyed[ply]:
        return
    core.surveyed[ply], core.moved_at[ply] = True, ply
    core.estimates[ply, 0] = core.estimates[ply, 1] = NO_ESTIMATE
    if ply and core.surveyed[ply - 1] and core.living[ply] == core.living[ply - 1]:
        move, changed, taken = core.played[ply], empty(), read(core.occupied[ply - 1])
        if move:
            origin, target = only(core, move & 0x7FF), only(core, move >> 11)
            changed, taken = origin | target, (taken - origin) | target
        else:
            core.moved_at[ply] = core.moved_at[ply - 1]
        write(core.occupied[ply], taken)
        write(core.changed, changed)
        for seat in range(len(core.army_size)):
            core.army_at[ply, seat] = core.army_at[ply - 1, seat]
        for seat in range(core.players if move else 0):
            if core.living[ply] >> seat & 1 and changed & army(core, seat, WATCHED):
                _survey_army(core, seat, core.army_at[ply, seat])
        return
    taken = empty()
    for slot in range(1, core.first[core.players]):
        if core.powers[slot]:
            taken |= only(core, core.square[slot])
    write(core.occupied[ply], taken)
    write(core.changed, everywhere(core))
    for seat in range(core.players):
        if core.living[ply] >> seat & 1:
            _survey_army(core, seat, ply)
