"""How good a position is for the seat that the engine plays, in hundredths of a pawn."""

from zugwerk.games.kernels import inline, kernel
from zugwerk.games.star.engine import terms
from zugwerk.games.star.engine.cell_sets import CellSet, empty
from zugwerk.games.star.engine.core import Core
from zugwerk.games.star.engine.geometry import open_lines, within
from zugwerk.games.star.engine.layout import (
    BY_LESSER,
    BY_MATE,
    BY_MATERIAL,
    BY_PAWNS,
    BY_QUEENS,
    COVER,
    FRONT,
    KING,
    KING_LINES,
    NO_ESTIMATE,
    OFFICERS,
    PAWNS,
    PIECES,
    QUEENS,
    RUNNING,
    TWICE,
    WIN,
)
from zugwerk.games.star.engine.sights import armies, army, occupied, survey
from zugwerk.games.star.engine.turns import count_bits

MATERIAL_WIN = 12_000
"""Less than a mate, so that the engine mates when it can."""
LARGEST_ESTIMATE = 10_000
RIVAL_WINS = 2500
"""The cost of one opponent mating another. It is finite because the search only fears that they will see it."""
_HELPED_MATE = 300
"""What a mate is worth that needs a selfish rival's help, who gives it only by mistake."""


@inline
def _worth(core: Core, seat: int, moving: int, attacked: CellSet, by_pawns: CellSet, by_lesser: CellSet) -> int:
    """What the army of `seat` is worth, given the cells that its foes attack."""
    weights = core.weights[moving:]
    cover, pawns, officers = army(core, seat, COVER), army(core, seat, PAWNS), army(core, seat, OFFICERS)
    hanging, under_pawns = (officers & attacked) - cover, officers & by_pawns
    under_lesser = army(core, seat, QUEENS) & by_lesser
    worth = core.army_worth[core.army_at[core.ply, seat], seat] + weights[terms.TEMPO]
    worth += weights[terms.SPACE] * (len(cover) - 8 * core.army_size[seat])
    worth += weights[terms.FEW_PIECES] * max(5 - core.army_size[seat], 0)
    worth += weights[terms.LOOSE_PAWNS] * len(pawns - cover)
    worth += weights[terms.LOOSE_OFFICERS] * len(officers - cover)
    worth += weights[terms.HANGING_PAWNS] * len((pawns & attacked) - cover)
    if officers & attacked:
        worth += weights[terms.ATTACKED_OFFICERS] * len(officers & attacked)
        worth += weights[terms.HANGING_OFFICERS] * len(hanging)
        worth += weights[terms.OFFICERS_UNDER_PAWNS] * len(under_pawns)
        worth += weights[terms.QUEENS_UNDER_LESSER] * len(under_lesser)
        worth += weights[terms.DOUBLE_THREAT] * (len(hanging | under_pawns | under_lesser) > 1)
    for front in range(terms.FRONTS):
        open_front = army(core, seat, FRONT + front) - occupied(core)
        worth += weights[terms.FREE_FRONT + 2 * front] * len(open_front - attacked)
        worth += weights[terms.BACKED_FRONT + 2 * front] * len(open_front & attacked & cover)
    return int(worth)


@inline
def _pressure(core: Core, seat: int, victim: int, moving: int, by_two: CellSet, by_three: CellSet) -> int:
    """How hard `seat` bears on the king of `victim`. `by_two` and `by_three` are covered by so many armies."""
    king, queens, officers = core.square[core.first[victim]], army(core, seat, QUEENS), army(core, seat, OFFICERS)
    queen_count, walls = len(queens), core.walls[king]
    weights = core.weights[1 + moving if queen_count else 0 :]
    zone, close, near = open_lines(core, KING, king), within(core, king, 2), within(core, king, 3)
    defenders, lines = army(core, victim, PIECES), army(core, victim, KING_LINES)
    # The king covers its whole zone, so a cell there is guarded only if its army covers it twice.
    covered, unguarded = zone & army(core, seat, COVER), zone - army(core, victim, TWICE)
    pressure = weights[terms.WALLS + 3 * walls] - weights[terms.KING_OFF_CENTRE] * core.centrality[king]
    pressure += weights[terms.ZONE_UNGUARDED] * len(unguarded)
    pressure += weights[terms.FEW_FLIGHTS] * max(5 - len(zone - defenders - by_two), 0)
    pressure += weights[terms.OPEN_LINES] * len(lines - zone)
    pressure += weights[terms.SHIELD] * len(zone & defenders)
    pressure += weights[terms.NEAR_DEFENDERS] * len(close & army(core, victim, OFFICERS))
    if queen_count:
        checks = (lines & army(core, seat, BY_QUEENS)) - army(core, victim, COVER) - army(core, seat, PIECES)
        pressure += weights[terms.DISTANT_CHECKS] * min(len(checks), 6)
        pressure += weights[terms.SPARE_QUEENS] * min(queen_count - 1, 2)
        pressure += weights[terms.QUEEN_SURPLUS] * (queen_count > len(army(core, victim, QUEENS)))
    if near & officers:
        pressure += weights[terms.NEAR_ATTACKERS] * len(near & officers)
        pressure += weights[terms.NEAR_QUEENS] * len(near & queens)
        pressure += weights[terms.CLOSE_ATTACKERS] * len(close & officers)
        pressure += weights[terms.CLOSE_QUEENS] * len(close & queens)
    if covered:
        # Nearly every mate in a cube is a queen next to a king at a wall, with any army's piece behind her.
        backed = covered & (army(core, seat, TWICE) | by_three)
        contacts = (backed & army(core, seat, BY_QUEENS)) - army(core, seat, PIECES)
        safe_contacts = min(len(contacts & unguarded), 2)
        pressure += weights[terms.ZONE_COVERED] * len(covered) + weights[terms.ZONE_COVERED_TWICE] * len(backed)
        pressure += weights[terms.ZONE_BREACHED] * len(covered & unguarded)
        pressure += weights[terms.GUARDED_CONTACTS] * min(len(contacts - unguarded), 3)
        pressure += (weights[terms.CONTACT_CHECKS] + weights[terms.CONTACT_AT_WALL] * (walls > 0)) * safe_contacts
    return int(pressure)


@kernel
def estimate(core: Core) -> int:
    """The own army's worth and pressure, less each opponent's in proportion to the hostility towards them."""
    survey(core)
    me, ply = core.me, core.ply
    moving, rivals = int(core.turn[ply] == me), core.living[ply] & ~(1 << me)
    by_one = by_two = by_three = empty()
    for seat in range(core.players):
        if core.living[ply] >> seat & 1:
            cover = army(core, seat, COVER)
            by_one, by_two, by_three = by_one | cover, by_two | (by_one & cover), by_three | (by_two & cover)
    attacked = by_two | (by_one - army(core, me, COVER))
    score = _worth(core, me, moving, attacked, armies(core, rivals, BY_PAWNS), armies(core, rivals, BY_LESSER)) << 8
    for seat in range(core.players):
        if rivals >> seat & 1:
            attacked = by_two | (by_one - army(core, seat, COVER))
            worth = _worth(core, seat, 1 - moving, attacked, army(core, me, BY_PAWNS), army(core, me, BY_LESSER))
            score += _pressure(core, me, seat, moving, by_two, by_three) * core.aggression[seat]
            score -= _pressure(core, seat, me, 1 - moving, by_two, by_three) * core.wariness[seat]
            score -= worth * core.hostility[seat]
    score = (score >> 8 + terms.FRACTION_BITS) + core.par
    # A lead wears off while nothing happens, so whoever has it pushes pawns and forces matters.
    score -= score * max(core.quiet[ply], 0) // (256 * core.players)
    return int(max(-LARGEST_ESTIMATE, min(score, LARGEST_ESTIMATE)))


@kernel
def evaluate(core: Core) -> int:
    """The `estimate`, worked out once however many opponents pass."""
    survey(core)
    known = core.moved_at[core.ply], int(core.turn[core.ply] == core.me)
    if core.estimates[known] == NO_ESTIMATE:
        core.estimates[known] = estimate(core)
    return int(core.estimates[known])


@kernel
def is_decided(core: Core) -> bool:
    """Whether the game is over, at least for the engine's seat."""
    return bool(core.ending[core.ply] != RUNNING or not core.living[core.ply] >> core.me & 1)


@inline
def _needs_help(core: Core) -> bool:
    """Whether the mate that ends the line counts on a rival who loses by it, and need not have let it happen."""
    winners, victims = core.winners[core.ply], core.checked[core.ply]
    for ply in range(1, core.ply):
        mover, has_moved = core.turn[ply], core.played[ply + 1] != 0
        if mover == core.me or winners >> mover & 1:
            continue
        if winners >> core.me & 1:
            has_helped = victims >> mover & 1 != 0 and not has_moved
        elif victims >> mover & 1 and not victims >> core.me & 1:
            has_helped = True  # The search has the victim play against the engine, and not for its own king.
        else:
            has_helped = has_moved and not core.checked[ply] >> mover & 1
        if has_helped:
            return True
    return False


@kernel
def verdict(core: Core) -> int:
    """The score of a position that `is_decided`."""
    ply, me = core.ply, core.me
    if not core.living[ply] >> me & 1:
        return ply - WIN
    won = core.winners[ply] >> me & 1
    if core.ending[ply] == BY_MATERIAL:
        winners, living = count_bits(core.winners[ply]), count_bits(core.living[ply])
        share = MATERIAL_WIN * (living - winners) // (winners * (living - 1)) if won else -MATERIAL_WIN
        return share + evaluate(core) // 8
    if core.selfish_rivals and core.ending[ply] == BY_MATE:
        if _needs_help(core):
            return evaluate(core) + (_HELPED_MATE if won else -_HELPED_MATE)
        # Others can still step in, so this must not look worse than a gift, which loses for sure.
        if not won and ply > 2:
            return evaluate(core) - RIVAL_WINS
    if won:
        return WIN - ply
    return ply - WIN if core.checked[ply] >> me & 1 else evaluate(core) - RIVAL_WINS
