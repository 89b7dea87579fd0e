"""One search for any number of players.

The engine's seat maximises its score and all others minimise it, so alpha-beta applies. Between two of its turns only
`free_opponents` of the others choose among their moves, while the rest play the move that the static ordering puts
first. That is Best-Reply Search Plus (Esser et al. 2014). The free opponents try only their most promising moves, which
makes it Opponent-Pruning Paranoid Search (Baier and Kaisers 2020). A round of the opponents counts as one ply of depth,
so with a single opponent this is the alpha-beta of any chess program.

Scores are passed as the engine's seat sees them, and a window's two bounds in either order. Each node turns them to
the view of its mover by `sign`.
"""

from zugwerk.games.star.engine.core import MAX_PLY, MOST_MOVES, STACK_SIZE, Core, kernel
from zugwerk.games.star.engine.evaluation import FORCED, MATERIAL_WIN, WIN, evaluate, is_decided, verdict
from zugwerk.games.star.engine.forcing import forcing_moves
from zugwerk.games.star.engine.generation import exposes_king, legal_moves
from zugwerk.games.star.engine.ordering import (
    KILLER,
    LOSING,
    REMEMBERED,
    gain,
    gives_check,
    learn,
    pick,
    rate_moves,
)
from zugwerk.games.star.engine.table import (
    AT_LEAST,
    AT_MOST,
    EXACT,
    entry_move,
    entry_score,
    node_key,
    probe,
    settles,
    store,
)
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
def must_stop(core: Core) -> bool:
    """Whether the search has been stopped or has made all its moves. What it returns from then on means nothing."""
    return bool(core.stop[0] or core.nodes >= core.node_limit)


@kernel
def _is_out_of_room(core: Core) -> bool:
    return bool(core.ply >= MAX_PLY - 2 or core.top[core.ply] > STACK_SIZE - 2 * MOST_MOVES)


@kernel
def _quiesce(core: Core, bound: int, other_bound: int, made: int, unanswered: bool) -> int:
    """The score once the captures have been played out. `unanswered`: an opponent has moved since the engine did."""
    if is_decided(core):
        return verdict(core)
    if _is_out_of_room(core) or not core.sees_replies:
        return evaluate(core)
    ply = core.ply
    mover, start = core.turn[ply], core.top[ply]
    mine = mover == core.me
    is_bound = core.checked[ply] if core.help_duty else core.checked[ply] >> mover & 1
    sign = 1 if mine else -1
    alpha, beta = min(sign * bound, sign * other_bound), max(sign * bound, sign * other_bound)

    # 1. Whoever is not bound by a check may keep still. For an opponent, that leaves the word to those who follow,
    # and once one of them has struck, the others must.
    best = standing = -WIN
    if not is_bound:
        core.top[ply + 1] = start
        make_pass(core)
        goes_on = not mine and (unanswered or core.turn[ply + 1] != core.me)
        standing = sign * (_quiesce(core, bound, other_bound, made, unanswered) if goes_on else evaluate(core))
        unmake(core)
        best = standing
        if best >= beta or (made and unanswered and not mine):
            return sign * best

    # 2. Try what forces matters, or the answers to the check.
    end = legal_moves(core) if is_bound else forcing_moves(core, made <= core.tune[0])
    if is_bound:
        rate_moves(core, start, end, 0, False)
    for at in range(start, end):
        move = pick(core, at, end)
        won = gain(core, move)
        if must_stop(core) or (best > -FORCED and (core.merits[at] < LOSING // 2 or (is_bound and not won))):
            break
        if not is_bound:
            hopeless = won and standing + won + _DELTA_MARGIN <= alpha and not gives_check(core, move)
            too_late = made >= _FREE_CAPTURES + core.tune[1] and move >> 11 != core.last_target[ply]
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
def _reduction(depth: int, tried: int) -> int:
    """How much shallower a late quiet move is searched: a ply for each fourfold of the moves before it."""
    return min((tried >= 3) + (tried >= 12) + (tried >= 48) + (tried >= 6 and depth >= 6), depth - 1)


@kernel
def _search(core: Core, depth: int, bound: int, other_bound: int, spare: int) -> int:
    """The score `depth` plies on. `spare` opponents may still choose freely before the engine's next turn."""
    if is_decided(core):
        return verdict(core)
    ply = core.ply
    mover, start = core.turn[ply], core.top[ply]
    mine, checked = mover == core.me, core.checked[ply] >> mover & 1
    follows_me = core.turn[ply - 1] == core.me
    if depth <= 0 or _is_out_of_room(core) or (depth == 1 and not mine and not spare):
        return _quiesce(core, bound, other_bound, 0, not follows_me)
    sign = 1 if mine else -1
    alpha, beta = min(sign * bound, sign * other_bound), max(sign * bound, sign * other_bound)
    duel = count_bits(core.living[ply]) == 2
    is_principal = beta - alpha > 1

    # 1. Nothing here can beat a quicker mate that is already known.
    if alpha >= WIN - ply - 1 or beta <= ply + 1 - WIN:
        return sign * (alpha if alpha > 0 else beta)

    # 2. The position may have been searched before.
    key = node_key(core, spare)
    entry = probe(core, key)
    if not is_principal and settles(core, entry, depth, alpha, beta):
        return sign * entry_score(core, entry)

    # 3. A position far better than needed is trusted, at once or if it survives a pass. Once a mate is in the
    # window nothing is trusted, pruned or reduced, so that the shortest one is found.
    selective = not checked and -MATERIAL_WIN < alpha < MATERIAL_WIN
    standing = sign * evaluate(core) if selective else 0
    if selective and not is_principal and standing >= beta and (mine or follows_me):
        if depth <= 2 and standing - (_STANDING_MARGIN + core.tune[4]) * depth >= beta and not core.checked[ply]:
            return sign * standing
        if depth >= 2 and (mine or duel) and core.played[ply] and core.army_size[mover] > 3:
            core.top[ply + 1] = start
            make_pass(core)
            score = sign * _search(core, depth - 3 - depth // 4, sign * (beta - 1), sign * beta, core.free_opponents)
            unmake(core)
            if score >= beta:
                return sign * min(score, MATERIAL_WIN)

    # 4. Among several opponents, the first move is the one that costs no free choice.
    end = legal_moves(core)
    if end == start:
        return evaluate(core)
    has_default = not mine and not duel
    rate_moves(core, start, end, 0 if has_default else entry_move(entry), not has_default)
    if has_default:
        pick(core, start, end)
        core.merits[start] = REMEMBERED + 1
        end = end if spare else start + 1
        rate_moves(core, start + 1, end, entry_move(entry), True)

    best, best_move, floor, quiets, checks = -WIN, 0, alpha, 0, 0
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
                if (
                    quiets > 2 + (2 + core.tune[2]) * depth * depth
                    or standing + (_FUTILITY_MARGIN + core.tune[3]) * depth <= alpha
                ):
                    if quiets > 6 + (3 + core.tune[2]) * depth * depth:
                        break
                    continue

        # 6. Search the first move in full. Prove the others worse, with less depth if they are late.
        make(core, move)
        left = core.free_opponents if mine or duel else spare - (at > start)
        onward = depth - (mine or core.turn[ply + 1] == core.me)
        if checked and duel and end - start <= 3 + core.tune[5]:
            onward += 1
        score = alpha + 1
        if at > start:
            reduction = _reduction(depth - 1, at - start) if is_late and selective and depth > 1 else 0
            score = sign * _search(core, onward - reduction, sign * alpha, sign * (alpha + 1), left)
            if score > alpha and reduction:
                score = sign * _search(core, onward, sign * alpha, sign * (alpha + 1), left)
        if at == start or alpha < score < beta:
            score = sign * _search(core, onward, sign * alpha, sign * beta, left)
        unmake(core)
        best = max(best, score)
        if score > alpha:
            alpha, best_move = score, move
        if score >= beta:
            if is_quiet:
                learn(core, start, at, depth)
            break

    kind = AT_LEAST if best >= beta else EXACT if best > floor else AT_MOST
    store(core, key, best_move or entry_move(entry), kind, depth, best)
    return sign * best


@kernel
def order_root(core: Core) -> int:
    """Put the legal moves at the bottom of the stack, the most promising first, and return how many there are."""
    end = legal_moves(core)
    rate_moves(core, 0, end, 0, False)
    for at in range(end):
        pick(core, at, end)
    return end


@kernel
def search_root(core: Core, depth: int, wanted: int) -> int:
    """Search the root's moves, keeping the `wanted` best at the front with their scores as merits.

    Returns how many moves it finished. If it is stopped early, the first of these is still the best choice.
    """
    end = core.top[1]
    for at in range(end):
        move, whim = core.moves[at], core.whims[at]
        if must_stop(core):
            return at
        to_beat = core.merits[wanted - 1] if at >= wanted else -WIN
        alpha = to_beat - (whim if abs(to_beat) < FORCED else 0)
        is_late = abs(to_beat) < FORCED and not gain(core, move) and not gives_check(core, move)
        make(core, move)
        score = alpha + 1
        if at >= wanted:
            reduction = _reduction(depth - 1, (at - wanted) // 2) if is_late and depth > 1 else 0
            score = _search(core, depth - 1 - reduction, alpha, alpha + 1, core.free_opponents)
            if score > alpha and reduction:
                score = _search(core, depth - 1, alpha, alpha + 1, core.free_opponents)
        if score > alpha:
            score = _search(core, depth - 1, alpha, WIN, core.free_opponents)
        unmake(core)
        if must_stop(core):
            return at
        if score > alpha or at < wanted:
            score += whim if abs(score) < FORCED else 0
            place = at
            while place and (place >= wanted or core.merits[place - 1] < score):
                core.moves[place], core.whims[place] = core.moves[place - 1], core.whims[place - 1]
                core.merits[place] = core.merits[place - 1]
                place -= 1
            core.moves[place], core.whims[place], core.merits[place] = move, whim, score
    return int(end)
