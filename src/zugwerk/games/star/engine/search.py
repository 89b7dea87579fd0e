"""One search for any number of players.

The engine's seat maximises its score and all others minimise it, so alpha-beta applies. Between two of its turns only
one of the others chooses among their moves, as in Best-Reply Search Plus (Esser et al. 2014), and tries only the most
promising, as in Opponent-Pruning Paranoid Search (Baier and Kaisers 2020). The rest play the move that the static
ordering puts first only if a check binds them, and otherwise keep still: among 200 moves that first one is mostly
noise. A round of the opponents counts as one ply of depth, so with a single opponent this is the alpha-beta of any
chess program.

That model errs both ways, which `selfish_rivals` corrects: each rival takes what hangs, whoever else has moved; one who
keeps still is taken to have saved a piece; and a mate that needs a rival's help is far from certain.

Scores are passed as the engine's seat sees them, and a window's two bounds in either order. Each node turns them to
the view of its mover by `sign`.
"""

from zugwerk.games.kernels import kernel
from zugwerk.games.star.engine import table
from zugwerk.games.star.engine.candidates import (
    add_if_quiet,
    answers,
    checking_moves,
    contact_checks,
    gaining_moves,
    is_safe,
    mating_move,
    other_moves,
    rivals_of,
)
from zugwerk.games.star.engine.core import Core, is_out_of_room, must_stop
from zugwerk.games.star.engine.evaluation import MATERIAL_WIN, evaluate, is_decided, verdict
from zugwerk.games.star.engine.layout import FORCED, REMEMBERED, WIN
from zugwerk.games.star.engine.ordering import (
    KILLER,
    LOSING,
    exchange,
    gain,
    gives_check,
    learn,
    pick,
    rate_gains,
    rate_moves,
)
from zugwerk.games.star.engine.sights import survey
from zugwerk.games.star.engine.turns import count_bits, first_after, make, make_pass, unmake

_FUTILITY_MARGIN = 150
"""What a quiet move may gain for each ply of depth."""
_STANDING_MARGIN = 200
"""What a good position may lose for each ply of depth."""
_DELTA_MARGIN = 150
"""What a capture may gain beside its prey."""
_FREE_CAPTURES = 4
"""How many moves the quiescence search makes before it only recaptures."""
_FEW_ANSWERS = 3
"""A check with no more answers than this costs no depth."""


@kernel
def _is_bound(core: Core) -> bool:
    """Whether a check narrows the mover's choice."""
    checked = core.checked[core.ply]
    return bool(checked if core.help_duty else checked >> core.turn[core.ply] & 1)


@kernel
def _forcing_moves(core: Core, with_checks: bool) -> int:
    """Begin this ply's moves with captures and promotions, and `with_checks` with a mate or a queen's close checks."""
    ply = core.ply
    seat, start = core.turn[ply], core.top[ply]
    rivals, mate = rivals_of(core, seat), 0
    is_duel = count_bits(core.living[ply]) == 2
    if with_checks and is_duel:
        mate = mating_move(core, seat, first_after(core, seat, rivals))
    end = gaining_moves(core, rivals | 1 << seat == core.living[ply])
    if with_checks:
        end = contact_checks(core, end)
    if mate:
        core.moves[end] = mate
        core.top[ply + 1] = end = end + 1
    rate_gains(core, start, end, mate)
    return end


@kernel
def _quiesce(core: Core, bound: int, other_bound: int, made: int, unanswered: bool) -> int:
    """The score once the captures have been played out. `unanswered`: an opponent has moved since the engine did."""
    if is_decided(core):
        return verdict(core)
    if is_out_of_room(core):
        return evaluate(core)
    survey(core)
    ply = core.ply
    mover, start, is_bound = core.turn[ply], core.top[ply], _is_bound(core)
    mine = mover == core.me
    sign = 1 if mine else -1
    alpha, beta = min(sign * bound, sign * other_bound), max(sign * bound, sign * other_bound)

    # 1. Whoever is not bound by a check may keep still. For an opponent, that leaves the word to those who follow,
    # and once one of them has struck, the others must, unless they are selfish and something hangs.
    best = standing = -WIN
    is_spent = made > 0 and unanswered and not mine and not is_bound
    if not is_bound:
        if not mine and (unanswered or first_after(core, mover, core.living[ply]) != core.me):
            make_pass(core)
            standing = sign * _quiesce(core, bound, other_bound, made, unanswered)
            unmake(core)
        else:
            standing = sign * evaluate(core)
        best = standing
        if best >= beta or (is_spent and not core.selfish_rivals):
            return sign * best

    # 2. Try what forces matters, or the answers to the check.
    end = answers(core) if is_bound else _forcing_moves(core, not made)
    if is_bound:
        rate_moves(core, start, end, 0, False)
    for at in range(start, end):
        move = pick(core, at, end)
        won = gain(core, move)
        if must_stop(core) or (best > -FORCED and (core.merits[at] < LOSING // 2 or (is_bound and not won))):
            break
        if not is_bound and won and not gives_check(core, move) and standing + won + _DELTA_MARGIN <= alpha:
            continue
        if (not is_bound and made >= _FREE_CAPTURES and move >> 11 != core.last_target[ply]) or not is_safe(core, move):
            continue
        if is_spent and exchange(core, move) <= 0:
            continue
        make(core, move)
        score = sign * _quiesce(core, sign * max(alpha, best), sign * beta, made + 1, not mine)
        unmake(core)
        best = max(best, score)
        if best >= beta:
            break
    return sign * best if best > -WIN else evaluate(core)


@kernel
def reduction_for(depth: int, tried: int) -> int:
    """How much shallower a late quiet move is searched: a ply for each fourfold of the moves before it."""
    return min((tried >= 3) + (tried >= 12) + (tried >= 48) + (tried >= 6 and depth >= 6), depth - 1)


@kernel
def _add_quiet_moves(core: Core, end: int, remembered: int, checks_only: bool) -> int:
    """Add the moves that `gaining_moves` left out, or only the checks among them, with merits. Returns their end."""
    ply, start = core.ply, end
    seat = core.turn[ply]
    if checks_only:
        for at in range(start, checking_moves(core, seat, core.quarry if seat == core.me else core.me, start)):
            core.moves[end] = core.moves[at]
            end += not gain(core, core.moves[at])
        core.top[ply + 1] = end
    else:
        end = other_moves(core, start)
    if end > start:
        rate_moves(core, start, end, remembered, True)
    return end


@kernel
def _add_refutations(core: Core, end: int, remembered: int) -> int:
    """Add the quiet moves that have been best here or nearby, without listing any other. Returns their end."""
    killers = core.killers[core.ply]
    for nth in range(3):
        move, start = killers[nth - 1] if nth else remembered, end
        if not nth or move != remembered:
            end = add_if_quiet(core, move, end)
        if end > start:
            core.merits[start] = KILLER + 2 - nth if nth else REMEMBERED
    return end


@kernel
def search(core: Core, depth: int, bound: int, other_bound: int, spare: int) -> int:
    """The score `depth` plies on. `spare` opponents may still choose freely before the engine's next turn."""
    if is_decided(core):
        return verdict(core)
    ply = core.ply
    mover, start = core.turn[ply], core.top[ply]
    mine, checked = mover == core.me, core.checked[ply] >> mover & 1
    follows_me = core.turn[ply - 1] == core.me
    if depth <= 0 or is_out_of_room(core) or (depth == 1 and not mine and not spare):
        return _quiesce(core, bound, other_bound, 0, not follows_me)
    sign = 1 if mine else -1
    alpha, beta = min(sign * bound, sign * other_bound), max(sign * bound, sign * other_bound)
    duel = count_bits(core.living[ply]) == 2
    is_principal = beta - alpha > 1

    # 1. Nothing here can beat a quicker mate that is already known.
    if alpha >= WIN - ply - 1 or beta <= ply + 1 - WIN:
        return sign * (alpha if alpha > 0 else beta)

    # 2. The position may have been searched before.
    key = table.node_key(core, spare)
    entry = table.probe(core, key)
    if not is_principal and table.settles(core, entry, depth, alpha, beta):
        return sign * table.entry_score(core, entry)

    # 3. A position far better than needed is trusted, at once or if it survives a pass. Once a mate is in the
    # window nothing is trusted, pruned or reduced, so that the shortest one is found.
    survey(core)
    selective = not checked and -MATERIAL_WIN < alpha < MATERIAL_WIN
    standing = sign * evaluate(core) if selective else 0
    if selective and not is_principal and standing >= beta and (mine or follows_me):
        if depth <= 2 and standing - _STANDING_MARGIN * depth >= beta and not core.checked[ply]:
            return sign * standing
        if depth >= 2 and (mine or duel) and core.played[ply] and core.army_size[mover] > 3:
            make_pass(core)
            score = sign * search(core, depth - 3 - depth // 4, sign * (beta - 1), sign * beta, core.free_opponents)
            unmake(core)
            if score >= beta:
                return sign * min(score, MATERIAL_WIN)

    # 4. Among several opponents, keeping still does not use up their free choice. Nor does the first answer to a check.
    in_crowd, is_bound = not mine and not duel, _is_bound(core)
    has_default, has_passed, best, floor = in_crowd and is_bound, in_crowd and not is_bound, -WIN, alpha
    strikes_first = has_passed and core.selfish_rivals
    if has_passed and not strikes_first:
        make_pass(core)
        best = sign * search(core, depth - (core.turn[ply + 1] == core.me), sign * alpha, sign * beta, spare)
        unmake(core)
        if best >= beta or not spare:
            return sign * best
        alpha = max(alpha, best)

    # 5. Quiet moves are listed only once the captures have failed, and only the checks if no other could catch up.
    # A selfish rival tries its likeliest blows before it keeps still, or the next would try all its moves first.
    remembered = 0 if has_default else table.entry_move(entry)
    hope = standing + _FUTILITY_MARGIN * depth
    is_futile, is_listed = selective and not is_bound and hope <= alpha, is_bound
    if is_bound:
        end = answers(core)
        rate_moves(core, start, end, remembered, not has_default)
    else:
        end = gaining_moves(core, spare > 0 or not in_crowd)
        rate_gains(core, start, end, remembered)
    if strikes_first and spare:
        end = _add_refutations(core, end, remembered)
    if is_futile and (spare or not in_crowd):
        best = max(best, hope)
    at, best_move, tried, quiets, checks = start - 1, 0, 0, 0, 0
    while not (has_default and tried and not spare):
        at += 1
        move = pick(core, at, end) if at < end else 0
        is_skipped = at == start and remembered not in (0, move) and not strikes_first
        if not is_listed and (not move or core.merits[at] < KILLER or is_skipped):
            if strikes_first:
                make_pass(core)
                core.top[ply + 1] = end  # This ply's moves stay on the stack.
                onward = depth - (core.turn[ply + 1] == core.me)
                score = sign * search(core, onward, sign * alpha, sign * beta, spare)
                unmake(core)
                best = max(best, score)
                if score > alpha:
                    alpha, best_move = score, 0
                if score >= beta or not spare:
                    break
            is_listed, end = True, _add_quiet_moves(core, end, remembered, is_futile)
            move = pick(core, at, end) if at < end else 0
        if not move or must_stop(core):
            break
        merit, is_quiet = core.merits[at], not gain(core, move)
        is_repeat = is_listed and is_quiet and merit >= KILLER
        if strikes_first and (is_repeat or (not spare and exchange(core, move) <= 0)):
            continue
        is_late = selective and merit < KILLER and best > -FORCED

        # 6. Near the leaves, leave out what gives material away, and quiet moves that come late.
        if is_late:
            if merit < LOSING // 2 and (depth <= 3 or has_default):
                break
            limit = 2 + 2 * depth * depth
            if gives_check(core, move):
                checks += 1
                if checks > limit:
                    continue
            else:
                quiets += 1
                if quiets > 3 + limit * 3 // 2:
                    break
                if quiets > limit:
                    continue
        if not is_safe(core, move):
            continue

        # 7. Search the first move in full. Prove the others worse, with less depth if they are late.
        make(core, move)
        is_first = not tried and not has_passed
        left = max(spare - (not is_first), 0) if in_crowd else core.free_opponents
        onward = depth - (mine or core.turn[ply + 1] == core.me)
        if checked and duel and end - start <= _FEW_ANSWERS:
            onward += 1
        score = alpha + 1
        if not is_first:
            reduction = reduction_for(depth - 1, tried) if is_late and depth > 1 else 0
            score = sign * search(core, onward - reduction, sign * alpha, sign * (alpha + 1), left)
            if score > alpha and reduction:
                score = sign * search(core, onward, sign * alpha, sign * (alpha + 1), left)
        if is_first or alpha < score < beta:
            score = sign * search(core, onward, sign * alpha, sign * beta, left)
        unmake(core)
        best, tried = max(best, score), tried + 1
        if score > alpha:
            alpha, best_move = score, move
        if score >= beta:
            if is_quiet:
                learn(core, start, at, depth)
            break

    if best == -WIN or must_stop(core):
        return evaluate(core)
    kind = table.AT_LEAST if best >= beta else table.EXACT if best > floor else table.AT_MOST
    table.store(core, key, best_move or table.entry_move(entry), kind, depth, best)
    return sign * best
