"""The move generator. Perft, the search and the test for mate all use this one, and it makes legal moves only."""

from numpy import uint64 as index

from zugwerk.games.kernels import kernel
from zugwerk.games.star.engine.attacks import attacker, is_clear, sees_centre, slider_behind
from zugwerk.games.star.engine.core import Core
from zugwerk.games.star.engine.layout import KING, OFF_BOARD, PAWN, QUEEN_SLIDES, SAME_SQUARE, SLIDES, UNICORN_SLIDE


@kernel
def is_prey(core: Core, slot: int, seat: int) -> bool:
    return bool(slot and core.owner[slot] != seat and core.kind[slot] != KING)


@kernel
def pawn_moves(core: Core, slot: int, end: int) -> int:
    """Put the pawn's moves on the stack from `end` on, safe or not, and return their end."""
    origin, seat = core.square[slot], core.owner[slot]
    for axis in range(3):
        step = core.forward[seat, axis]
        target = origin + step
        if target & OFF_BOARD:
            continue
        if not core.board[target]:
            core.moves[end] = origin | target << 11
            end += 1
            if core.home[seat, origin] and not core.board[target + step]:
                core.moves[end] = origin | (target + step) << 11
                end += 1
        target += core.forward[seat, (axis + 1) % 3]
        if not target & OFF_BOARD and is_prey(core, core.board[target], seat):
            core.moves[end] = origin | target << 11
            end += 1
    return end


@kernel
def _officer_moves(core: Core, slot: int, end: int) -> int:
    origin, seat, kind, powers = core.square[slot], core.owner[slot], core.kind[slot], core.powers[slot]
    for way in range(core.step_count[kind]):
        step = core.steps[kind, way]
        slides = core.reach[step + SAME_SQUARE] & powers & SLIDES
        target = origin + step
        while not target & OFF_BOARD:
            found = core.board[index(target)]
            if not found or is_prey(core, found, seat):
                core.moves[index(end)] = origin | target << 11
                end += 1
            if found or not slides:
                break
            target += step
    if powers & UNICORN_SLIDE and sees_centre(core, origin):
        for way in range(8):
            target = core.centre[way]
            step = -core.inward[target]
            while step != -core.inward[origin] and not target & OFF_BOARD:
                found = core.board[target]
                # A queen can reach some squares both straight and by the wormhole.
                straight = core.reach[target - origin + SAME_SQUARE] & powers and is_clear(core, origin, target)
                if not straight and (not found or is_prey(core, found, seat)):
                    core.moves[end] = origin | target << 11
                    end += 1
                if found:
                    break
                target += step
    return end


@kernel
def may_be_pinned(core: Core, seat: int, square: int) -> bool:
    """Whether the king of `seat` might come under attack if the piece on `square` left."""
    king = core.square[core.first[seat]]
    behind = slider_behind(core, king, square)
    return bool((behind and core.owner[behind] != seat) or (core.inward[king] and core.inward[square]))


@kernel
def exposes_king(core: Core, slot: int, target: int) -> bool:
    """Whether moving the piece in `slot` to `target` leaves its king in check."""
    origin, prey, seat = core.square[slot], core.board[target], core.owner[slot]
    prey_powers = core.powers[prey]
    core.board[origin], core.board[target], core.square[slot], core.powers[prey] = 0, slot, target, 0
    exposed = attacker(core, core.square[core.first[seat]], seat) != 0
    core.board[origin], core.board[target], core.square[slot], core.powers[prey] = slot, prey, origin, prey_powers
    return exposed


@kernel
def safe_moves(core: Core, seat: int, checked: bool, end: int, any_will_do: bool) -> int:
    """Put the moves of `seat` that leave its king safe on the stack from `end` on, and return their end."""
    start, king_slot = end, core.first[seat]
    king = core.square[king_slot]
    checker = core.square[attacker(core, king, seat)] if checked else king
    check_step = core.step[checker - king + SAME_SQUARE]
    size = core.first[seat + 1] - king_slot
    for nth in range(size):
        # In check the king is the likeliest to have a move; otherwise a pawn has one that is cheap to find.
        slot = king_slot + (nth if checked else size - 1 - nth)
        if not core.powers[slot]:
            continue
        origin, unproven = core.square[slot], end
        end = pawn_moves(core, slot, end) if core.kind[slot] == PAWN else _officer_moves(core, slot, end)
        if checked or slot == king_slot or may_be_pinned(core, seat, origin):
            last, end = end, unproven
            for at in range(unproven, last):
                target = core.moves[at] >> 11
                may_parry = core.step[target - king + SAME_SQUARE] == check_step or core.inward[target]
                if (slot == king_slot or not checked or may_parry) and not exposes_king(core, slot, target):
                    core.moves[end] = core.moves[at]
                    end += 1
                    if any_will_do:
                        break
        if any_will_do and end > start:
            break
    return end


@kernel
def mates(core: Core, move: int, victim: int, free: int) -> bool:
    """Whether `victim` is mated after `move`. The stack is unused from `free` on."""
    origin, target = move & 0x7FF, move >> 11
    slot, prey = core.board[origin], core.board[target]
    powers, prey_powers = core.powers[slot], core.powers[prey]
    core.board[origin], core.board[target], core.square[slot], core.powers[prey] = 0, slot, target, 0
    if core.kind[slot] == PAWN and core.promotes[core.owner[slot], target]:
        core.powers[slot] = QUEEN_SLIDES
    checked = attacker(core, core.square[core.first[victim]], victim) != 0
    mated = checked and safe_moves(core, victim, True, free, True) == free
    core.board[origin], core.board[target], core.square[slot] = slot, prey, origin
    core.powers[slot], core.powers[prey] = powers, prey_powers
    return mated


@kernel
def legal_moves(core: Core) -> int:
    """Put the mover's legal moves on this ply's part of the stack, note who cannot be helped, and return the end."""
    ply = core.ply
    mover, start = core.turn[ply], core.top[ply]
    end = safe_moves(core, mover, core.checked[ply] >> mover & 1 != 0, start, False)
    core.helpless[ply] = 0
    for later in range(1, core.players if core.help_duty else 0):
        seat = (mover + later) % core.players
        if core.checked[ply] >> seat & 1:
            kept = start
            for at in range(start, end):
                if not mates(core, core.moves[at], seat, end):
                    core.moves[kept] = core.moves[at]
                    kept += 1
            if kept > start:
                end = kept
            else:
                core.helpless[ply] |= 1 << seat
    core.top[ply + 1] = end
    return end
