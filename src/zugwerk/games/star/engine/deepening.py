"""Which moves a player considers, and the iterative deepening that ranks them."""

from heapq import nlargest
from random import Random

from zugwerk.games.star.engine import native
from zugwerk.games.star.engine.layout import FORCED, REMEMBERED, WHOLE_BOARD, WIN, Core
from zugwerk.games.star.engine.loading import encode, length
from zugwerk.games.star.engine.settings import Strength, Style
from zugwerk.games.star.position import Position

_OWN_REACH = 2
"""By how many cells a player's own moves may pass its horizon: one looks along one's own lines more carefully."""


def first_moves(core: Core, strength: Strength, style: Style, count: int, chance: Random) -> dict[int, int]:
    """The moves that the player considers, the most promising first, each with what whim and favour add to it."""
    end = native.order_root(core)
    moves: list[int] = core.moves[:end]
    favours = dict.fromkeys(moves, 0.0) | {encode(move): 100 * favour for move, favour in style.favours.items()}
    most, reach = max(count, round(strength.candidates)), core.horizon + _OWN_REACH
    if most < end or reach < WHOLE_BOARD:
        # With one king to watch nobody misses its mate. Among several, a long line to one of them is as hard as any.
        mates = core.merits[:end].count(REMEMBERED) if core.living[0].bit_count() == 2 else 0
        near = moves[:mates] + [move for move in moves[mates:] if length(move) <= reach]
        noticed = (near if len(near) >= max(count, 1) else moves)[:most]
        # What a player has a taste for catches its eye, however far away.
        least = min(favours[move] for move in noticed)
        liked = nlargest(most // 2, (move for move in moves if favours[move] > least), key=favours.__getitem__)
        moves = list(dict.fromkeys(noticed + liked))
    return {move: round(chance.gauss(0, strength.whim) + favours[move]) for move in moves}


def deepen(core: Core, position: Position, wanted: int, deepest: int, ahead: int) -> tuple[list[tuple[int, int]], int]:
    """Search ever deeper, and `ahead` plies more. Returns the best moves with scores, and the last finished depth."""
    moves, rivals = core.top[1], position.living_after(position.turn)[:-1]
    ranking, depth, traps_to_find = [(core.moves[0], native.evaluate(core))], 0, core.avoids_gifts
    if core.avoids_gifts:
        native.find_defenceless(core)
    while depth < deepest and not core.stop and core.nodes < core.node_limit:
        known = ranking[-1][1]
        finished = native.search_root(core, depth + 1 + ahead, wanted)
        if finished >= wanted or (finished and not depth):
            ranking = [(core.moves[at], core.merits[at]) for at in range(min(finished, wanted))]
        if finished < moves:
            break
        # Traps are looked for once there is a sound move to fall back on. Finding one changes the ranking.
        if traps_to_find and ranking[-1][1] < WIN - 3:
            traps_to_find = False
            if len(rivals) > 1 and native.weigh_traps(core):
                continue
            if len(rivals) == wanted == 1 and (key := native.mate_in_two(core, rivals[0])):
                return [(key, WIN - 3)], 3
        depth += 1
        # An iteration that starts from a mate prunes nothing, so it would have found a shorter one.
        plies = WIN - abs(ranking[-1][1])
        proven = abs(known) > FORCED and depth >= plies and len(rivals) == 1
        if moves == 1 or proven or ranking[-1][1] == WIN - 1:
            break
    return ranking, depth
