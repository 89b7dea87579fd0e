"""Two things that decide games for three or more, and that a search against a coalition cannot see.

A *gift* is a move after which one opponent can mate another before that one moves again. A *trap* is a move after
which one opponent cannot escape mate unless the others come to help, which they seldom do.
"""

from zugwerk.games.star.engine.attacks import reaches, slider_behind
from zugwerk.games.star.engine.core import PAWN, QUEEN_SLIDES, RUNNING, Core, is_out_of_room, kernel, must_stop
from zugwerk.games.star.engine.generation import legal_moves, mates, safe_moves
from zugwerk.games.star.engine.turns import make, make_pass, unmake

_TRAP = 1400
"""What a trap is worth if the next move mates. Each further move halves it."""
_LONGEST_TRAP = 2


@kernel
def _may_check(core: Core, move: int, victim: int) -> bool:
    origin, target = move & 0x7FF, move >> 11
    slot, king = core.board[origin], core.square[core.first[victim]]
    promotes = core.kind[slot] == PAWN and core.promotes[core.owner[slot], target]
    if reaches(core, QUEEN_SLIDES if promotes else core.powers[slot], target, king):
        return True
    return bool(core.checked[core.ply] >> victim & 1 or slider_behind(core, king, origin))


@kernel
def _mateable(core: Core, seat: int, victims: int) -> int:
    """Those of `victims` whom `seat` could mate if it were its turn, as bits."""
    start, found = core.top[core.ply], 0
    end = safe_moves(core, seat, core.checked[core.ply] >> seat & 1 != 0, start, False)
    for victim in range(core.players):
        for at in range(start, end if victims >> victim & 1 else start):
            if _may_check(core, core.moves[at], victim) and mates(core, core.moves[at], victim, end):
                found |= 1 << victim
                break
    return found


@kernel
def is_gift(core: Core) -> bool:
    """Whether the move just made lets one opponent win by mating another."""
    if core.ending[core.ply] != RUNNING or core.elimination or core.help_duty:
        return False
    later = 0
    for earlier in range(1, core.players):
        seat = (core.me + core.players - earlier) % core.players
        if core.living[core.ply] >> seat & 1:
            if later and _mateable(core, seat, later):
                return True
            later |= 1 << seat
    return False


@kernel
def _is_trapped(core: Core, victim: int, moves: int) -> bool:
    """Whether the engine mates `victim` by checks within so many `moves`, if all others keep still."""
    ply = core.ply
    mover, start = core.turn[ply], core.top[ply]
    if core.ending[ply] != RUNNING or core.living[ply] != core.living[1] or is_out_of_room(core):
        return False
    mine = mover == core.me
    if not mine and mover != victim:
        make_pass(core)
        trapped = _is_trapped(core, victim, moves)
        unmake(core)
        return trapped
    if mine and _mateable(core, mover, 1 << victim):
        return True
    if mine and moves == 1:
        return False
    end = legal_moves(core)
    for at in range(start, end):
        # The king's moves are the likeliest way out. They come first in check, and otherwise last.
        move = core.moves[at if core.checked[ply] >> mover & 1 else start + end - 1 - at]
        if must_stop(core):
            return False
        if not mine or _may_check(core, move, victim):
            make(core, move)
            trapped = _is_trapped(core, victim, moves - mine)
            unmake(core)
            if trapped == mine:
                return trapped
    return not mine and end > start


@kernel
def _trap_worth(core: Core) -> int:
    rivals = core.living[core.ply] & ~(1 << core.me)
    threatened = _mateable(core, core.me, rivals) | core.checked[core.ply] & rivals
    worth = 0
    for victim in range(core.players):
        for moves in range(1, _LONGEST_TRAP + 1 if threatened >> victim & 1 else 1):
            if _is_trapped(core, victim, moves):
                # A trap for an opponent whom the engine likes is worth less to it.
                full = _TRAP * min(core.hostility[victim], core.wariness) // core.wariness
                worth = max(worth, full >> moves - 1)
                break
    return worth


@kernel
def favour_traps(core: Core) -> bool:
    """Add to the bias of each of the root's moves that sets a trap. Returns whether there is one."""
    found = False
    for at in range(core.top[1]):
        if must_stop(core):
            break
        make(core, core.moves[at])
        worth = _trap_worth(core) if core.ending[1] == RUNNING and core.living[1] >> core.me & 1 else 0
        unmake(core)
        core.biases[at] += worth
        found |= worth > 0
    return found
