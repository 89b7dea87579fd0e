"""One search for any number of players.

The engine's seat maximises its score and all others minimise it, so alpha-beta applies. Between two of its turns only
one of the others chooses among their moves, as in Best-Reply Search Plus (Esser et al. 2014), and tries only the most
promising, as in Opponent-Pruning Paranoid Search (Baier and Kaisers 2020). The rest play the move that the static
ordering puts first only if a check binds them, and otherwise keep still: among 200 moves that first one is mostly
noise. A round of the opponents counts as one ply of depth, so with a single opponent this is the alpha-beta of any
chess program.

Scores are passed as the engine's seat sees them, and a window's two bounds in either order. Each node turns them to
the view of its mover by `sign`.
"""

from zugwerk.games.kernels import kernel
from zugwerk.games.star.engine import table
from zugwerk.games.star.engine.core import Core, is_out_of_room, must_stop
from zugwerk.games.star.engine.evaluation import FORCED, MATERIAL_WIN, WIN, evaluate, is_decided, verdict
from zugwerk.games.star.engine.forcing import forcing_moves
from zugwerk.games.star.engine.generation import exposes_king, legal_moves
from zugwerk.games.star.engine.ordering import KILLER, LOSING, REMEMBERED, gain, gives_check, learn, pick, rate_moves
from zugwerk.games.star.engine.turns import count_bits, make, make_pass, unmake

_FUTILITY_MARGIN = 150
"""What a quiet move may gain for each ply of depth."""
_STANDING_MARGIN = 200
"""What a good position may lose for each ply of depth."""
_DELTA_MARGIN = 150
"""What a capture may gain beside its prey."""
_FREE_CAPTURES = 4
"""How many moves the quiescence search makes before it only recaptures."""


@kernel
def _is_bound(core: Core) -> bool:
    """Whether a check narrows the mover's choice."""
    checked = core.checked[core.ply]
    return bool(checked if core.help_duty else checked >> core.turn[core.ply] & 1)


@kernel
def _quiesce(core: Core, bound: int, other_bound: int, made: int, unanswered: bool) -> int:
    """The score once the captures have been played out. `unanswered`: an opponent has moved since the engine did."""
    if is_decided(core):
        return verdict(core)
    if is_out_of_room(core) or not core.sees_replies:
        return evaluate(core)
    ply = core.ply
    mine, start, is_bound = core.turn[ply] == core.me, core.top[ply], _is_bound(core)
    sign = 1 if mine else -1
    alpha, beta = min(sign * bound, sign * other_bound), max(sign * bound, sign * other_bound)

    # 1. Whoever is not bound by a check may keep still. For an opponent, that leaves the word to those who follow,
    # and once one of them has struck, the others must.
    best = standing = -WIN
    if not is_bound:
        make_pass(core)
        goes_on = not mine and (unanswered or core.turn[ply + 1] != core.me)
        standing = sign * (_quiesce(core, bound, other_bound, made, unanswered) if goes_on else evaluate(core))
        unmake(core)
        best = standing
        if best >= beta or (made and unanswered and not mine):
            return sign * best

    # 2. Try what forces matters, or the answers to the check.
    end = legal_moves(core) if is_bound else forcing_moves(core, made == 0)
    if is_bound:
        rate_moves(core, start, end, 0, False)
    for at in range(start, end):
        move = pick(core, at, end)
        won = gain(core, move)
        if must_stop(core) or (best > -FORCED and (core.merits[at] < LOSING // 2 or (is_bound and not won))):
            break
        if not is_bound:
            hopeless = won and standing + won + _DELTA_MARGIN <= alpha and not gives_check(core, move)
            too_late = made >= _FREE_CAPTURES and move >> 11 != core.last_target[ply]
            if hopeless or too_late or exposes_king(core, core.board[move & 0x7FF], move >> 11):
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
    in_crowd = not mine and not duel
    has_default, best, floor = in_crowd and _is_bound(core), -WIN, alpha
    has_passed = in_crowd and not has_default
    if has_passed:
        make_pass(core)
        best = sign * search(core, depth - (core.turn[ply + 1] == core.me), sign * alpha, sign * beta, spare)
        unmake(core)
        if best >= beta or not spare:
            return sign * best
        alpha = max(alpha, best)
    end = legal_moves(core)
    if end == start:
        return evaluate(core)
    rate_moves(core, start, end, 0 if has_default else table.entry_move(entry), not has_default)
    if has_default:
        pick(core, start, end)
        core.merits[start] = REMEMBERED + 1
        end = end if spare else start + 1
        rate_moves(core, start + 1, end, table.entry_move(entry), True)

    best_move = quiets = checks = 0
    for at in range(start, end):
        move = pick(core, at, end)
        if must_stop(core):
            return 0
        merit, is_quiet = core.merits[at], not gain(core, move)
        is_late = merit < KILLER and best > -FORCED

        # 5. Near the leaves, leave out what gives material away, and quiet moves that come late or cannot catch up.
        if is_late and selective:
            if merit < LOSING // 2 and (depth <= 3 or has_default):
                break
            if gives_check(core, move):
                checks += 1
                if checks > 2 + 2 * depth * depth:
                    continue
            else:
                quiets += 1
                if quiets > 6 + 3 * depth * depth:
                    break
                if quiets > 2 + 2 * depth * depth or standing + _FUTILITY_MARGIN * depth <= alpha:
                    continue

        # 6. Search the first move in full. Prove the others worse, with less depth if they are late.
        make(core, move)
        is_first = at == start and not has_passed
        left = spare - (not is_first) if in_crowd else core.free_opponents
        onward = depth - (mine or core.turn[ply + 1] == core.me)
        if checked and duel and end - start <= 3:
            onward += 1
        score = alpha + 1
        if not is_first:
            reduction = reduction_for(depth - 1, at - start) if is_late and selective and depth > 1 else 0
            score = sign * search(core, onward - reduction, sign * alpha, sign * (alpha + 1), left)
            if score > alpha and reduction:
                score = sign * search(core, onward, sign * alpha, sign * (alpha + 1), left)
        if is_first or alpha < score < beta:
            score = sign * search(core, onward, sign * alpha, sign * beta, left)
        unmake(core)
        best = max(best, score)
        if score > alpha:
            alpha, best_move = score, move
        if score >= beta:
            if is_quiet:
                learn(core, start, at, depth)
            break

    kind = table.AT_LEAST if best >= beta else table.EXACT if best > floor else table.AT_MOST
    table.store(core, key, best_move or table.entry_move(entry), kind, depth, best)
    return sign * best
