"""Which moves to try first. With some 200 moves a position, this also decides which are tried at all."""

from zugwerk.games.kernels import inline, kernel
from zugwerk.games.star.engine import terms
from zugwerk.games.star.engine.attacks import cheapest_among, reaches, slider_behind
from zugwerk.games.star.engine.candidates import rivals_of
from zugwerk.games.star.engine.cell_sets import empty, read, write
from zugwerk.games.star.engine.core import Core
from zugwerk.games.star.engine.geometry import cell_number, only, open_lines
from zugwerk.games.star.engine.layout import (
    BY_LESSER,
    BY_PAWNS,
    COVER,
    FRONT,
    KING,
    KING_RANK,
    OFFICERS,
    PAWN,
    PAWNS,
    QUEEN,
    QUEEN_RANK,
    QUEENS,
    REMEMBERED,
    SAME_SQUARE,
    TWICE,
)
from zugwerk.games.star.engine.sights import armies, army, occupied

# Merits fall into bands, best first, below `REMEMBERED`. A quiet move's merit lies around 0.
GAINING = 1 << 20
KILLER = 1 << 18
LOSING = -(1 << 20)

_HISTORY_LIMIT = 800


@kernel
def gain(core: Core, move: int) -> int:
    """The material that `move` wins by capture and promotion, before any reply."""
    origin, target = move & 0x7FF, move >> 11
    slot, prey = core.board[origin], core.board[target]
    won = core.value[core.kind[prey]] if prey else 0
    if core.kind[slot] == PAWN and core.promotes[core.owner[slot], target]:
        won += core.value[QUEEN] - core.value[PAWN]
    return int(won)


@kernel
def exchange(core: Core, move: int) -> int:
    """What `move` nets if the mover and all others go on capturing on its target for as long as it pays."""
    target, slot = move >> 11, int(core.board[move & 0x7FF])
    seat, prey = core.owner[slot], core.board[target]
    gains, lifted = core.exchange_gains, core.exchange_slots
    gains[0] = gain(core, move)
    at_stake = core.value[core.kind[slot]] + gains[0] - (core.value[core.kind[prey]] if prey else 0)
    cells, involved, count = only(core, target) | only(core, core.square[slot]), 1 << seat, 0
    for taker in range(core.players):
        if core.living[core.ply] >> taker & 1 and cells & army(core, taker, COVER):
            involved |= 1 << taker
    if involved == 1 << seat:
        return int(gains[0])
    # In a crowd many captures are a lone piece's against a guard. That leaves out only a line behind the guard.
    is_lone = core.selfish_rivals and prey != 0 and target not in army(core, seat, TWICE)
    if is_lone and target in armies(core, ~(1 << seat), COVER) and not slider_behind(core, target, core.square[slot]):
        return int(gains[0] - at_stake)
    while slot and count < len(gains) - 1:
        lifted[count, 0], lifted[count, 1] = slot, core.powers[slot]
        core.board[core.square[slot]] = core.powers[slot] = 0
        count += 1
        slot = 0
        for taker in range(core.players):
            if involved >> taker & 1 and (taker != seat) == count & 1:
                found = cheapest_among(core, target, core.first[taker], core.first[taker + 1])
                if found and (not slot or core.value[core.kind[found]] < core.value[core.kind[slot]]):
                    slot = found
        gains[count] = at_stake - gains[count - 1]
        at_stake = core.value[core.kind[slot]]
    for index in range(count - 1, -1, -1):
        slot = lifted[index, 0]
        core.board[core.square[slot]], core.powers[slot] = slot, lifted[index, 1]
        if index:
            gains[index - 1] = min(gains[index - 1], -gains[index])
    return int(gains[0])


@kernel
def gives_check(core: Core, move: int) -> bool:
    """Whether `move` attacks a rival's king, itself or by uncovering a straight line. It may err, as it only guides."""
    origin = move & 0x7FF
    slot = core.board[origin]
    rivals = rivals_of(core, core.owner[slot])
    for seat in range(core.players):
        if rivals >> seat & 1:
            king = core.square[core.first[seat]]
            behind = slider_behind(core, king, origin)
            if (behind and core.owner[behind] != seat) or reaches(core, core.powers[slot], move >> 11, king):
                return True
    return False


@inline
def _gaining_merit(core: Core, move: int, won: int) -> int:
    """The richest prey first, and for the same prey the cheapest hunter."""
    return int(GAINING + 16 * won - min(core.value[core.kind[core.board[move & 0x7FF]]], 1500))


@kernel
def rate_gains(core: Core, start: int, end: int, remembered: int) -> None:
    """Give each move a merit by what it captures or promotes."""
    for at in range(start, end):
        move = core.moves[at]
        won = gain(core, move)
        core.merits[at] = REMEMBERED if move == remembered else _gaining_merit(core, move, won) if won else 0


@kernel
def _find_aims(core: Core) -> int:
    """List the sets of cells that the mover likes to attack or guard, without the empty ones. Returns how many."""
    seat = core.turn[core.ply]
    rivals = rivals_of(core, seat)
    attacked, cover, theirs = armies(core, ~(1 << seat), COVER), army(core, seat, COVER), armies(core, rivals, COVER)
    their_officers, their_queens = armies(core, rivals, OFFICERS), armies(core, rivals, QUEENS)
    zone = open_lines(core, KING, core.square[core.first[seat]])
    aims = (
        their_queens,
        their_officers - theirs,
        (their_officers & theirs) - their_queens,
        armies(core, rivals, PAWNS) - theirs,
        (armies(core, rivals, FRONT) | armies(core, rivals, FRONT + 1)) - occupied(core) - cover,
        ((army(core, seat, PAWNS) | army(core, seat, OFFICERS)) & attacked) - cover,
        ((army(core, seat, FRONT) | army(core, seat, FRONT + 1)) & attacked) - occupied(core) - cover,
        (zone & attacked) - army(core, seat, TWICE),
    )
    count = 0
    for aim in range(terms.AIMS):
        write(core.aims[count], aims[aim])
        core.aim_weights[count] = terms.ORDER_AIM + 2 * terms.RANKS * aim
        count += bool(aims[aim])
    return count


@inline
def _appeal(core: Core, slot: int, square: int, aims: int, zone_owner: int, leaving: int) -> int:
    """What speaks for the piece in `slot` standing on `square`."""
    kind, seat, king = core.kind[slot], core.owner[slot], core.square[core.first[zone_owner]]
    rank = core.rank[kind]
    weights = core.weights[rank + terms.RANKS * leaving :]
    lines = read(core.lines[terms.KINDS + seat if kind == PAWN else kind, cell_number(square)])
    appeal = core.weights[terms.ORDER_CENTRALITY + kind] * core.centrality[square]
    appeal += core.weights[terms.ORDER_DISTANCE + 8 * rank + core.distance[king - square + SAME_SQUARE]]
    appeal += weights[terms.ORDER_ZONE] * len(lines & open_lines(core, KING, king))
    if kind == PAWN:
        appeal += core.weights[terms.ORDER_ADVANCE + core.moves_left[seat, square]]
    for aim in range(aims):
        appeal += weights[core.aim_weights[aim]] * bool(lines & read(core.aims[aim]))
    return int(appeal)


@kernel
def rate_moves(core: Core, start: int, end: int, remembered: int, learned: bool) -> None:
    """Give each move a merit. Unless `learned`, it depends on the position alone and not on the search so far."""
    ply = core.ply
    seat, aims = core.turn[ply], _find_aims(core)
    victim = core.quarry if seat == core.me else core.me
    king, foes = core.square[core.first[victim]], ~(1 << seat)
    attacked, cover = armies(core, foes, COVER), army(core, seat, COVER)
    by_pawns, by_lesser = armies(core, foes, BY_PAWNS), armies(core, foes, BY_LESSER)
    guarded = unsafe = empty()
    last_slot = base = 0
    for at in range(start, end):
        move = core.moves[at]
        origin, target = move & 0x7FF, move >> 11
        slot = core.board[origin]
        kind = core.kind[slot]
        rank = core.rank[kind]
        weights = core.weights[rank:]
        if slot != last_slot:
            # An officer covers its own targets, so these need a second guard.
            guarded = cover if kind == PAWN else army(core, seat, TWICE)
            by_cheaper = attacked if rank == KING_RANK else by_lesser if rank == QUEEN_RANK else by_pawns
            by_cheaper = empty() if kind == PAWN else by_cheaper
            last_slot, unsafe = slot, (attacked - guarded) | by_cheaper
            base = core.weights[terms.ORDER_KIND + kind] - _appeal(core, slot, origin, aims, victim, 1)
            base += weights[terms.ORDER_ESCAPE] * (origin in (attacked - cover) | by_cheaper)
            base -= weights[terms.ORDER_ATTACKED + terms.RANKS] * (origin in attacked)
            base -= weights[terms.ORDER_GUARDED + terms.RANKS] * (origin in cover)
        won = gain(core, move) if core.board[target] or kind == PAWN else 0
        checks = core.reach[king - target + SAME_SQUARE] & core.powers[slot] != 0
        if move == remembered:
            merit = REMEMBERED
        elif won:
            merit = _gaining_merit(core, move, won)
        elif learned and (move == core.killers[ply, 0] or move == core.killers[ply, 1]):
            merit = KILLER + (move == core.killers[ply, 0])
        elif not checks and target in unsafe:
            merit = LOSING - core.value[kind]
        else:
            merit = base + _appeal(core, slot, target, aims, victim, 0)
            merit += weights[terms.ORDER_ATTACKED] * (target in attacked)
            merit += weights[terms.ORDER_GUARDED] * (target in guarded)
            if checks and reaches(core, core.powers[slot], target, king):
                touches = core.distance[king - target + SAME_SQUARE] == 1
                merit += weights[terms.ORDER_CHECK] + weights[terms.ORDER_CONTACT] * touches
            merit >>= terms.FRACTION_BITS
            merit += core.history[seat, kind, target] if learned else 0
        core.merits[at] = merit


@inline
def _may_lose(core: Core, move: int) -> bool:
    slot, prey = core.board[move & 0x7FF], core.board[move >> 11]
    return not prey or core.value[core.kind[prey]] < core.value[core.kind[slot]]


@kernel
def pick(core: Core, at: int, end: int) -> int:
    """Bring the best of the remaining moves to `at` and return it. One that loses material is put off till last."""
    while True:
        # Two plain loops, since the first then compiles to vector instructions.
        remaining, merit, best = core.merits[at:end], core.merits[at], at
        for index in range(len(remaining)):
            merit = max(merit, remaining[index])
        while core.merits[best] != merit:
            best += 1
        move = core.moves[best]
        if LOSING // 2 < merit < REMEMBERED and _may_lose(core, move):
            net = exchange(core, move)
            if net < 0:
                core.merits[best] = LOSING + net
                continue
        core.moves[best], core.merits[best] = core.moves[at], core.merits[at]
        core.moves[at], core.merits[at] = move, merit
        return int(move)


@kernel
def learn(core: Core, start: int, at: int, depth: int) -> None:
    """The quiet move at `at` was a refutation, and those tried before it were not."""
    ply, move = core.ply, core.moves[at]
    if core.killers[ply, 0] != move:
        core.killers[ply, 1], core.killers[ply, 0] = core.killers[ply, 0], move
    lesson = min(24 * depth * depth, _HISTORY_LIMIT // 2)
    for tried in range(start, at + 1):
        move = core.moves[tried]
        entry = core.turn[ply], core.kind[core.board[move & 0x7FF]], move >> 11
        fading = core.history[entry] * lesson // _HISTORY_LIMIT
        core.history[entry] += (lesson if tried == at else -lesson // 2) - fading
