"""Three things that decide games for three or more, and that a search against a coalition cannot see.

A *gift* is a move after which one opponent can mate another before the engine moves again, and that one has no move
in between, or none that helps. A *trap* is a move after which one opponent cannot escape mate unless the others come
to help. It is as bad as a gift if one of them can finish it first. A *helpmate* is a check by one rival that
the next player could turn into mate: a gift waiting to be made, and the way in which most of these games end.
"""

from zugwerk.games.kernels import inline, kernel
from zugwerk.games.star.engine.candidates import (
    answers,
    checking_moves,
    gaining_moves,
    is_safe,
    mating_check,
    mating_move,
)
from zugwerk.games.star.engine.core import Core, is_out_of_room, must_stop
from zugwerk.games.star.engine.evaluation import RIVAL_WINS
from zugwerk.games.star.engine.generation import legal_moves
from zugwerk.games.star.engine.layout import RUNNING
from zugwerk.games.star.engine.ordering import exchange, pick, rate_gains
from zugwerk.games.star.engine.sights import survey
from zugwerk.games.star.engine.turns import count_bits, first_after, make, make_pass, unmake

_TRAP = 1400
"""What a trap is worth if the next move mates. Each further move takes off a quarter."""
_LONGEST_TRAP = 2
"""In moves."""
_THREAT = 200
"""What a threat of mate is worth that can be parried. In a crowd the victim often has other worries."""
_SURE_GIFT = 3 * RIVAL_WINS
"""The cost of a gift to the next player, which is above that of any mate that may yet be stopped."""
_OWN_HELPMATE, _HELPMATE = 300, 100
"""What a helpmate costs if its victim is the engine. Any other costs less, or is worth that if the engine finishes."""
_MOST_WATCHED = 4
"""Among more armies it takes too long to look for the helpmates in which the engine has no part."""

_ESCAPED, _TRAPPED, _STOLEN = range(3)


@kernel
def _can_mate(core: Core, hunters: int, victim: int) -> bool:
    """Whether one of `hunters`, which are bits, could mate `victim` if it were their turn."""
    for seat in range(core.players):  # noqa: SIM110 (a kernel has no generators)
        if hunters >> seat & 1 and mating_move(core, seat, victim):
            return True
    return False


@inline
def _rivals_after(core: Core, seat: int) -> int:
    """Those who move after `seat` and before the engine, as bits."""
    seats = 0
    for later in range(1, (core.me - seat) % core.players):
        seats |= 1 << (seat + later) % core.players
    return int(seats & core.living[core.ply])


@inline
def _replies(core: Core) -> int:
    return answers(core) if core.checked[core.ply] >> core.turn[core.ply] & 1 else legal_moves(core)


@inline
def _reply(core: Core, start: int, end: int, nth: int) -> int:
    """The king's moves are the likeliest way out. They come first in check, and otherwise last."""
    return int(core.moves[start + nth if core.checked[core.ply] >> core.turn[core.ply] & 1 else end - 1 - nth])


@kernel
def _is_lost(core: Core, victim: int) -> bool:
    """Whether, if the others keep still, each move of `victim` lets a rival mate it before the engine's turn."""
    ply, hunters = core.ply, _rivals_after(core, victim)
    survey(core)
    while core.turn[core.ply] != victim:
        make_pass(core)
        survey(core)
    start, end = core.top[core.ply], _replies(core)
    is_lost = end > start
    for nth in range(end - start):
        move = _reply(core, start, end, nth)
        if is_lost and is_safe(core, move):
            is_lost = not must_stop(core)
            if is_lost:
                make(core, move)
                goes_on = core.ending[core.ply] == RUNNING and core.living[core.ply] == core.living[ply]
                is_lost = goes_on and _can_mate(core, hunters, victim)
                unmake(core)
    while core.ply > ply:
        unmake(core)
    return bool(is_lost)


@kernel
def find_defenceless(core: Core) -> None:
    """Note the rivals who are threatened with mate and cannot parry it themselves."""
    core.defenceless, moves = 0, core.top[1]
    survey(core)
    make_pass(core)
    core.top[1] = moves  # The root's moves stay on the stack.
    for victim in range(core.players):
        is_rival = victim != core.me and core.living[0] >> victim & 1
        if is_rival and _can_mate(core, _rivals_after(core, victim), victim) and _is_lost(core, victim):
            core.defenceless |= 1 << victim
    unmake(core)


@kernel
def is_gift(core: Core) -> bool:
    """Whether the move just made lets one opponent win by mating another."""
    ply = core.ply
    if core.ending[ply] != RUNNING or core.elimination or core.help_duty or not core.living[ply] >> core.me & 1:
        return False
    rivals = core.living[ply] & ~(1 << core.me)
    for victim in range(core.players):
        if rivals >> victim & 1:
            later, is_checked = _rivals_after(core, victim), core.checked[ply] >> victim & 1
            hunters = rivals if core.defenceless >> victim & 1 and not is_checked else rivals & ~later
            if _can_mate(core, hunters & ~(1 << victim), victim):
                return True
            if is_checked and later and _is_lost(core, victim):
                return True
    return False


@kernel
def gift_cost(core: Core) -> int:
    """What the move just made costs as a gift, or 0."""
    if not is_gift(core):
        return 0
    mover = core.turn[core.ply]
    for victim in range(core.players if core.selfish_rivals else 0):
        if victim not in (mover, core.me) and core.living[core.ply] >> victim & 1 and mating_move(core, mover, victim):
            return _SURE_GIFT
    return RIVAL_WINS


@inline
def _stand_by(core: Core) -> None:
    """The turn of a rival who is not hunted: it takes what the engine has left hanging, or else keeps still."""
    start, end = core.top[core.ply], gaining_moves(core, False)
    rate_gains(core, start, end, 0)
    move = pick(core, start, end) if end > start else 0
    if move and core.merits[start] > 0 and exchange(core, move) > 0 and is_safe(core, move):
        make(core, move)
    else:
        make_pass(core)


@kernel
def _hunt(core: Core, victim: int, moves: int) -> int:
    """How it ends if the engine has so many `moves` to mate `victim` by checks, and nobody comes to help."""
    ply = core.ply
    mover, start = core.turn[ply], core.top[ply]
    if core.ending[ply] != RUNNING or core.living[ply] != core.living[1] or is_out_of_room(core):
        return _ESCAPED
    if must_stop(core):
        return _ESCAPED
    survey(core)
    mine = mover == core.me
    if mover != victim and mating_move(core, mover, victim):
        return _TRAPPED if mine or core.elimination else _STOLEN
    if mover != victim and not mine:
        _stand_by(core)
        fate = _hunt(core, victim, moves)
        unmake(core)
        return fate
    if mine:
        end = start if moves == 1 else checking_moves(core, mover, victim, start)
        core.helpless[ply], core.top[ply + 1] = 0, end
    else:
        end = _replies(core)
    worst = _ESCAPED if mine or end == start else _TRAPPED
    for nth in range(end - start):
        move = _reply(core, start, end, nth)
        if must_stop(core):
            return _ESCAPED
        if is_safe(core, move):
            make(core, move)
            fate = _hunt(core, victim, moves - mine) if not mine or core.checked[ply + 1] >> victim & 1 else _ESCAPED
            unmake(core)
            if fate == (_TRAPPED if mine else _ESCAPED):
                return fate
            worst = _STOLEN if fate == _STOLEN and not mine else worst
    return worst


@inline
def _trap_worth(core: Core) -> int:
    # Selfish rivals mostly parry a threat, and given two rounds they spoil a trap.
    threat, longest = (_THREAT // 2, 1) if core.selfish_rivals else (_THREAT, _LONGEST_TRAP)
    best = 0
    for victim in range(core.players):
        if victim == core.me or not core.living[1] >> victim & 1:
            continue
        is_checked = core.checked[1] >> victim & 1
        if not is_checked and not mating_move(core, core.me, victim):
            continue
        worth, prize = 0 if is_checked else threat, _TRAP
        for moves in range(1, longest + 1):
            fate = _hunt(core, victim, moves)
            if fate == _STOLEN:
                return -RIVAL_WINS
            if fate == _TRAPPED:
                worth = max(worth, prize)
                break
            prize -= prize // 4
        # A trap for an opponent whom the engine likes is worth less to it.
        best = max(best, worth * core.ill_will[victim] >> 8)
    return int(best)


@kernel
def _has_helpmate(core: Core, victim: int, finisher: int) -> bool:
    """Whether the mover has a check after which `finisher` could mate `victim`."""
    ply, start = core.ply, core.top[core.ply]
    end = checking_moves(core, core.turn[ply], victim, start)
    core.helpless[ply], core.top[ply + 1] = 0, end
    for at in range(start, end):
        if is_safe(core, core.moves[at]) and not must_stop(core):
            make(core, core.moves[at])
            goes_on = core.ending[ply + 1] == RUNNING and core.living[ply + 1] == core.living[ply]
            mate = mating_check(core, finisher, victim) if goes_on and core.checked[ply + 1] >> victim & 1 else 0
            unmake(core)
            if mate:
                return True
    return False


@kernel
def _helpmates_worth(core: Core) -> int:
    """What the helpmates that the rivals could begin in this round are worth to the engine."""
    ply, me, living, worth = core.ply, core.me, core.living[core.ply], 0
    while core.turn[core.ply] != me:
        survey(core)
        helper = core.turn[core.ply]
        finisher = first_after(core, helper, living)
        victims = living & ~(core.checked[ply] | 1 << helper | 1 << finisher)
        if finisher != me and count_bits(living) > _MOST_WATCHED:
            victims &= 1 << me
        for victim in range(core.players):
            if victims >> victim & 1 and _has_helpmate(core, victim, finisher):
                worth += _HELPMATE if finisher == me else -_OWN_HELPMATE if victim == me else -_HELPMATE
        make_pass(core)
    while core.ply > ply:
        unmake(core)
    return worth


@inline
def _weigh_helpmates(core: Core) -> None:
    """Add to each root move's bias how it changes the helpmates, for as many moves as half the nodes allow."""
    moves = core.top[1]
    make_pass(core)
    core.top[1] = moves  # The root's moves stay on the stack.
    usual = _helpmates_worth(core)
    unmake(core)
    for at in range(moves):
        if core.stop or core.nodes > core.node_limit // 2:
            break
        make(core, core.moves[at])
        # A check puts a rival's helpmates off by only one round, and is not worth a piece for that.
        if core.ending[1] == RUNNING and core.living[1] == core.living[0] and not core.checked[1]:
            core.biases[at] += _helpmates_worth(core) - usual
        unmake(core)


@kernel
def weigh_traps(core: Core) -> bool:
    """Add the worth of its trap and its helpmates to each root move's bias. Returns whether the ranking may change."""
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
    if core.selfish_rivals:
        _weigh_helpmates(core)
    return bool(found or core.selfish_rivals)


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
