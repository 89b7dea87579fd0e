"""Two things that decide games for three or more, and that a search against a coalition cannot see.

A *gift* is a move after which one opponent can mate another before that one moves again. A *trap* is a move after
which one opponent cannot escape mate unless the others come to help, which they seldom do. It is as bad as a
gift if one of them can finish it first.
"""

from zugwerk.games.kernels import kernel
from zugwerk.games.star.engine.attacks import reaches, slider_behind
from zugwerk.games.star.engine.core import PAWN, QUEEN_SLIDES, RUNNING, Core, is_out_of_room, must_stop
from zugwerk.games.star.engine.evaluation import RIVAL_WINS
from zugwerk.games.star.engine.generation import legal_moves, mates, safe_moves
from zugwerk.games.star.engine.turns import make, make_pass, unmake

_TRAP = 1400
"""What a trap is worth if the next move mates. Each further move halves it."""
_LONGEST_TRAP = 2
_THREAT = 200
"""What a threat of mate is worth that can be parried. In a crowd the victim often has other worries."""

_ESCAPED, _TRAPPED, _STOLEN = range(3)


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
def _hunt(core: Core, victim: int, moves: int) -> int:
    """How it ends if the engine has so many `moves` to mate `victim` by checks, and the others move only to mate."""
    ply = core.ply
    mover, start = core.turn[ply], core.top[ply]
    if core.ending[ply] != RUNNING or core.living[ply] != core.living[1] or is_out_of_room(core):
        return _ESCAPED
    mine = mover == core.me
    if mover != victim and _mateable(core, mover, 1 << victim):
        return _TRAPPED if mine or core.elimination else _STOLEN
    if mover != victim and not mine:
        make_pass(core)
        fate = _hunt(core, victim, moves)
        unmake(core)
        return fate
    end = start if mine and moves == 1 else legal_moves(core)
    worst = _ESCAPED if mine or end == start else _TRAPPED
    for at in range(start, end):
        # The king's moves are the likeliest way out. They come first in check, and otherwise last.
        move = core.moves[at if core.checked[ply] >> mover & 1 else start + end - 1 - at]
        if must_stop(core):
            return _ESCAPED
        if not mine or _may_check(core, move, victim):
            make(core, move)
            fate = _hunt(core, victim, moves - mine)
            unmake(core)
            if fate == (_TRAPPED if mine else _ESCAPED):
                return fate
            worst = _STOLEN if fate == _STOLEN and not mine else worst
    return worst


@kernel
def _trap_worth(core: Core) -> int:
    rivals = core.living[core.ply] & ~(1 << core.me)
    checked = core.checked[core.ply] & rivals
    threatened = _mateable(core, core.me, rivals & ~checked)
    best = 0
    for victim in range(core.players):
        worth = _THREAT if threatened >> victim & 1 else 0
        for moves in range(1, _LONGEST_TRAP + 1 if (threatened | checked) >> victim & 1 else 1):
            fate = _hunt(core, victim, moves)
            if fate == _STOLEN:
                return -RIVAL_WINS
            if fate == _TRAPPED:
                worth = _TRAP >> moves - 1
                break
        # A trap for an opponent whom the engine likes is worth less to it.
        best = max(best, worth * min(core.hostility[victim], core.wariness) // core.wariness)
    return int(best)


@kernel
def weigh_traps(core: Core) -> bool:
    """Add the worth of its trap to the bias of each of the root's moves. Returns whether any has one."""
    found = False
    for at in range(core.top[1]):
        if must_stop(core):
            break
        make(core, core.moves[at])
        is_open = core.ending[1] == RUNNING and core.living[1] >> core.me & 1
        worth = _trap_worth(core) if is_open else 0
        if worth and not is_gift(core):
            core.biases[at] += worth
            found = True
        unmake(core)
    return found


@kernel
def mate_in_two(core: Core, victim: int) -> int:
    """Between two armies a trap is a proof. Returns the root's first move that mates with the next one, or 0."""
    for at in range(core.top[1]):
        if must_stop(core):
            break
        make(core, core.moves[at])
        fate = _hunt(core, victim, 1)
        unmake(core)
        if fate == _TRAPPED:
            return int(core.moves[at])
    return 0
