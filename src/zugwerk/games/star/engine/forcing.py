"""The few moves that the quiescence search looks at. Going through the prey is far quicker than walking every line."""

from numpy import uint64 as index

from zugwerk.games.kernels import kernel
from zugwerk.games.star.engine.attacks import is_clear, reaches
from zugwerk.games.star.engine.core import OFF_BOARD, PAWN, QUEEN_SLIDES, SAME_SQUARE, UNICORN_SLIDE, Core
from zugwerk.games.star.engine.ordering import CONTACT_CHECK, gain, gaining_merit, rivals_of
from zugwerk.games.star.engine.turns import count_bits


@kernel
def _add(core: Core, move: int, end: int) -> int:
    won = gain(core, move)
    core.moves[end], core.merits[end] = move, gaining_merit(core, move, won) if won else CONTACT_CHECK
    return end + 1


@kernel
def forcing_moves(core: Core, with_checks: bool) -> int:
    """Put captures, promotions and, `with_checks`, a queen's checks from next to a king on the stack, with merits.

    Only moves against the mover's rivals count. They may still expose the mover's king. Returns their end.
    """
    ply = core.ply
    seat, end = core.turn[ply], core.top[ply]
    rivals = rivals_of(core, seat)
    for slot in range(core.first[seat], core.first[seat + 1]):
        origin, powers = core.square[slot], core.powers[slot]
        if not powers:
            continue
        if core.kind[slot] == PAWN:
            for axis in range(3):
                step = core.forward[seat, axis]
                target = origin + step + core.forward[seat, (axis + 1) % 3]
                prey = 0 if target & OFF_BOARD else core.board[target]
                if prey and rivals >> core.owner[prey] & 1 and prey != core.first[core.owner[prey]]:
                    end = _add(core, origin | target << 11, end)
                target = origin + step
                if not target & OFF_BOARD and not core.board[target]:
                    target += step if core.home[seat, origin] else 0
                    against_all = rivals | 1 << seat == core.living[ply]
                    if against_all and core.promotes[seat, target] and not core.board[target]:
                        end = _add(core, origin | target << 11, end)
            continue
        bent = UNICORN_SLIDE if core.inward[origin] else 0
        for rival in range(core.players):
            if not rivals >> rival & 1:
                continue
            for other in range(index(core.first[rival] + 1), index(core.first[rival + 1])):
                target = core.square[other]
                in_line = (core.reach[index(target - origin + SAME_SQUARE)] | bent) & powers
                if in_line and core.powers[other] and reaches(core, powers, origin, target):
                    end = _add(core, origin | target << 11, end)
            if with_checks and powers & QUEEN_SLIDES == QUEEN_SLIDES:
                king = core.square[core.first[rival]]
                aims = core.aims[core.kind[slot], king - origin + SAME_SQUARE] & core.on_board[king]
                while aims:
                    target = king + core.around[count_bits((aims & -aims) - 1)]
                    aims &= aims - 1
                    if not core.board[target] and is_clear(core, origin, target):
                        end = _add(core, origin | target << 11, end)
    core.helpless[ply], core.top[ply + 1] = 0, end
    return int(end)
