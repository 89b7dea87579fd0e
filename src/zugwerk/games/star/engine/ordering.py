"""Which moves to try first. With some 200 moves a position, this also decides which are tried at all."""

from zugwerk.games.kernels import kernel
from zugwerk.games.star.engine.attacks import attacker, cheapest_among, reaches, slider_behind
from zugwerk.games.star.engine.core import KING, KING_STEP, PAWN, QUEEN, QUEEN_SLIDES, SAME_SQUARE, Core
from zugwerk.games.star.engine.turns import count_bits

# Merits fall into bands, best first. A quiet move's merit lies around 0.
REMEMBERED = 1 << 24
GAINING = 1 << 20
KILLER = 1 << 18
LOSING = -(1 << 20)

CONTACT_CHECK = 1500
_CHECK = 250
_APPROACH = 12
_HISTORY_LIMIT = 800


@kernel
def rivals_of(core: Core, seat: int) -> int:
    """Whom `seat` plays against in the search, as bits: the engine against all, and all against the engine."""
    return int(core.living[core.ply] & ~(1 << seat)) if seat == core.me else 1 << core.me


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
    count = 0
    while slot and count < len(gains) - 1:
        lifted[count, 0], lifted[count, 1] = slot, core.powers[slot]
        core.board[core.square[slot]] = core.powers[slot] = 0
        count += 1
        if count & 1:
            slot = attacker(core, target, seat)
        else:
            slot = cheapest_among(core, target, core.first[seat], core.first[seat + 1])
        gains[count] = at_stake - gains[count - 1]
        at_stake = core.value[core.kind[slot]]
    for index in range(count - 1, -1, -1):
        slot = lifted[index, 0]
        core.board[core.square[slot]], core.powers[slot] = slot, lifted[index, 1]
        if index:
            gains[index - 1] = min(gains[index - 1], -gains[index])
    return int(gains[0])


@kernel
def _check_merit(core: Core, slot: int, target: int, victim: int) -> int:
    king, powers = core.square[core.first[victim]], core.powers[slot]
    if not reaches(core, powers, target, king):
        return 0
    touches = core.reach[king - target + SAME_SQUARE] & KING_STEP
    return CONTACT_CHECK if touches and powers & QUEEN_SLIDES == QUEEN_SLIDES else _CHECK


@kernel
def gives_check(core: Core, move: int) -> bool:
    """Whether `move` attacks another king, itself or by uncovering a straight line. It may err, as it only guides."""
    origin = move & 0x7FF
    slot = core.board[origin]
    for seat in range(core.players):
        if seat != core.owner[slot] and core.living[core.ply] >> seat & 1:
            behind = slider_behind(core, core.square[core.first[seat]], origin)
            if (behind and core.owner[behind] != seat) or _check_merit(core, slot, move >> 11, seat):
                return True
    return False


@kernel
def _risk(core: Core, slot: int) -> int:
    """Roughly what the piece in `slot` stands to lose by staying where it is."""
    seat, square, kind = core.owner[slot], core.square[slot], core.kind[slot]
    hunter = attacker(core, square, seat) if kind != KING else 0
    if not hunter:
        return 0
    if cheapest_among(core, square, core.first[seat], core.first[seat + 1]):
        return int(max(core.value[kind] - core.value[core.kind[hunter]], 0))
    return int(core.value[kind])


@kernel
def gaining_merit(core: Core, move: int, won: int) -> int:
    """The richest prey first, and for the same prey the cheapest hunter."""
    return int(GAINING + 16 * won - min(core.value[core.kind[core.board[move & 0x7FF]]], 1500))


@kernel
def rate_moves(core: Core, start: int, end: int, remembered: int, learned: bool) -> None:
    """Give each move a merit. Unless `learned`, it depends on the position alone and not on the search so far."""
    ply = core.ply
    seat, risk, last_slot = core.turn[ply], 0, 0
    rivals = rivals_of(core, seat)
    for at in range(start, end):
        move = core.moves[at]
        origin, target = move & 0x7FF, move >> 11
        slot = core.board[origin]
        kind = core.kind[slot]
        won = gain(core, move) if core.board[target] or kind == PAWN else 0
        if slot != last_slot:
            risk, last_slot = _risk(core, slot), slot
        if move == remembered:
            merit = REMEMBERED
        elif won:
            merit = gaining_merit(core, move, won)
        elif learned and (move == core.killers[ply, 0] or move == core.killers[ply, 1]):
            merit = KILLER + (move == core.killers[ply, 0])
        else:
            merit = risk + 2 * (core.activity[kind, target] - core.activity[kind, origin])
            merit += core.history[seat, kind, target] if learned else 0
            if kind == PAWN:
                merit += 3 * (core.advance[seat, target] - core.advance[seat, origin])
            others = rivals if kind != KING else 0
            while others:
                rival = count_bits((others & -others) - 1)
                others &= others - 1
                king = core.square[core.first[rival]] + SAME_SQUARE
                merit += _APPROACH * (core.distance[king - origin] - core.distance[king - target])
                if core.reach[king - target] & core.powers[slot]:
                    merit += _check_merit(core, slot, target, rival)
        core.merits[at] = merit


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
        if LOSING // 2 < merit < REMEMBERED:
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
