"""The first ply of the search, where each move has a bias of its own and several may be ranked."""

from zugwerk.games.kernels import kernel
from zugwerk.games.star.engine.chances import gift_cost
from zugwerk.games.star.engine.core import Core, must_stop
from zugwerk.games.star.engine.evaluation import LARGEST_ESTIMATE
from zugwerk.games.star.engine.generation import legal_moves, mates
from zugwerk.games.star.engine.layout import FORCED, REMEMBERED, WIN
from zugwerk.games.star.engine.ordering import gain, gives_check, pick, rate_moves
from zugwerk.games.star.engine.search import reduction_for, search
from zugwerk.games.star.engine.sights import survey
from zugwerk.games.star.engine.turns import make, unmake


@kernel
def order_root(core: Core) -> int:
    """Put the legal moves at the bottom of the stack, the most promising first, and return how many there are."""
    survey(core)
    end = legal_moves(core)
    rate_moves(core, 0, end, 0, False)
    for at in range(end):
        for seat in range(core.players):
            if seat != core.me and core.living[0] >> seat & 1 and mates(core, core.moves[at], seat, end):
                core.merits[at] = REMEMBERED
    for at in range(end):
        pick(core, at, end)
    return end


@kernel
def _biased(score: int, bias: int) -> int:
    """No bias touches a forced end."""
    return score + bias if abs(score) < FORCED else score


@kernel
def _score(core: Core, depth: int, reduction: int, to_beat: int, bias: int) -> int:
    """The score of the move just made, with its bias. It is exact only if it is above `to_beat`."""
    cost = gift_cost(core) if core.avoids_gifts else 0
    alpha, spare = _biased(to_beat, cost - bias), core.free_opponents
    if to_beat > -WIN:
        if reduction and search(core, depth - reduction, alpha, alpha + 1, spare) <= alpha:
            return to_beat
        if search(core, depth, alpha, alpha + 1, spare) <= alpha:
            return to_beat
    score = search(core, depth, alpha, WIN, spare)
    return _biased(min(score, LARGEST_ESTIMATE) if cost else score, bias - cost)


@kernel
def search_root(core: Core, depth: int, wanted: int) -> int:
    """Search the root's moves, keeping the `wanted` best at the front with their scores as merits.

    Returns how many moves it finished. If it is stopped early, the first of these is still the best choice.
    """
    end = core.top[1]
    for at in range(end):
        move, bias = core.moves[at], core.biases[at]
        if must_stop(core):
            return at
        to_beat = core.merits[wanted - 1] if at >= wanted else -WIN
        is_late = abs(to_beat) < FORCED and not gain(core, move) and not gives_check(core, move)
        reduction = reduction_for(depth - 1, (at - wanted) // 2) if is_late and depth > 1 else 0
        make(core, move)
        score = _score(core, depth - 1, reduction, to_beat, bias)
        unmake(core)
        if must_stop(core):
            return at
        if score > to_beat or at < wanted:
            place = at
            while place and (place >= wanted or core.merits[place - 1] < score):
                core.moves[place], core.biases[place] = core.moves[place - 1], core.biases[place - 1]
                core.merits[place] = core.merits[place - 1]
                place -= 1
            core.moves[place], core.biases[place], core.merits[place] = move, bias, score
    return int(end)
