"""The yardsticks for two players: a plain three-ply material search with quiescence, and a model of a beginner.

The search shares the engine's move generator, so that it is quick enough for a match, and nothing else. It has no
limit on its nodes, prunes by alpha-beta alone, sees mates, and chooses among equal moves by chance. Its quiescence
search tries every capture and promotion that could raise the score, and after four of them only recaptures: with
several queens on the board it would otherwise take minutes a move.
"""

from random import Random

from zugwerk.games.kernels import kernel
from zugwerk.games.star import Move, Position, legal_moves
from zugwerk.games.star.engine.core import Core
from zugwerk.games.star.engine.generation import legal_moves as generate
from zugwerk.games.star.engine.layout import BY_MATERIAL, MAX_PLY, PAWN, QUEEN, RUNNING
from zugwerk.games.star.engine.loading import encode, load_position, load_variant, new_core
from zugwerk.games.star.engine.turns import make, unmake
from zugwerk.games.star.moves import attackers, moved
from zugwerk.games.star.pieces import VALUES

PLIES = 3
_FREE_CAPTURES = 4
_WON = 10_000


@kernel
def _balance(core: Core, seat: int) -> int:
    balance = 0
    for slot in range(1, core.first[core.players]):
        if core.powers[slot]:
            balance += core.rule_value[core.kind[slot]] * (1 if core.owner[slot] == seat else -1)
    return balance


@kernel
def _urgency(core: Core, move: int) -> int:
    """Above 0 for captures and promotions: the richest prey first, then the cheapest hunter."""
    slot, prey = core.board[move & 0x7FF], core.board[move >> 11]
    won = core.rule_value[core.kind[prey]] if prey else 0
    if core.kind[slot] == PAWN and core.promotes[core.owner[slot], move >> 11]:
        won += core.rule_value[QUEEN] - 1
    return int(16 * won + 15 - core.rule_value[core.kind[slot]]) if won else 0


@kernel
def _negamax(core: Core, seat: int, depth: int, alpha: int, beta: int) -> int:
    """The score for `seat`, who is to move unless the game is over or they are skipped."""
    ply = core.ply
    if core.ending[ply] != RUNNING:
        drawn = core.ending[ply] == BY_MATERIAL and core.winners[ply] == core.living[ply]
        return 0 if drawn else _WON - ply if core.winners[ply] >> seat & 1 else ply - _WON
    if core.turn[ply] != seat:
        return -_negamax(core, 1 - seat, depth, -beta, -alpha)
    balance = _balance(core, seat)
    if depth <= 0:
        alpha = max(alpha, balance)
        if alpha >= beta or ply >= MAX_PLY - 2:
            return alpha
    start, end = core.top[ply], generate(core)
    for at in range(start, end):
        core.merits[at] = _urgency(core, core.moves[at])
    urgent = True
    for at in range(start, end):
        best = at
        for other in range(at + 1, end if urgent else 0):
            best = other if core.merits[other] > core.merits[best] else best
        move, urgent = core.moves[best], core.merits[best] > 0
        if depth <= 0 and (not urgent or balance + core.merits[best] // 16 <= alpha):
            break
        core.moves[best], core.merits[best] = core.moves[at], core.merits[at]
        if depth <= -_FREE_CAPTURES and move >> 11 != core.last_target[ply]:
            continue
        make(core, move)
        alpha = max(alpha, -_negamax(core, 1 - seat, depth - 1, -beta, -alpha))
        unmake(core)
        if alpha >= beta:
            break
    return alpha


class ThreePly:
    """The plain search. `nodes` and `searches` add up what it has done."""

    def __init__(self) -> None:
        self._core = new_core()
        self.nodes = self.searches = 0

    def choose(self, position: Position, seed: int) -> Move:
        core = self._core
        load_variant(core, position.variant)
        load_position(core, position)
        generate(core)
        moves = list(legal_moves(position))
        Random(seed).shuffle(moves)
        moves.sort(key=lambda move: -_urgency(core, encode(move)))
        best, alpha = moves[0], -_WON
        for move in moves:
            make(core, encode(move))
            score = -_negamax(core, 1 - position.turn, PLIES - 1, -_WON, -alpha)
            unmake(core)
            if score > alpha:
                best, alpha = move, score
        self.nodes, self.searches = self.nodes + core.nodes, self.searches + 1
        return best


def beginner(position: Position, seed: int) -> Move:
    """Takes what is free, promotes, and tries not to put a piece where it is attacked. It looks no move ahead."""
    variant, board, seat = position.variant, position.board, position.turn

    def appeal(move: Move) -> int:
        after = moved(variant, board, move)
        value = VALUES[after[move.target].kind]
        won = value - VALUES[board[move.origin].kind] + (VALUES[board[move.target].kind] if move.target in board else 0)
        return won - value * bool(attackers(variant, after, move.target, seat))

    moves = list(legal_moves(position))
    Random(seed).shuffle(moves)
    return max(moves, key=appeal)
