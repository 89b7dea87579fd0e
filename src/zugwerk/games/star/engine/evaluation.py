"""How good a position is for the seat that the engine plays, in hundredths of a pawn."""

from zugwerk.games.kernels import kernel
from zugwerk.games.star.engine.attacks import is_clear
from zugwerk.games.star.engine.core import BY_MATERIAL, PAWN, QUEEN_SLIDES, RUNNING, SAME_SQUARE, Core
from zugwerk.games.star.engine.turns import count_bits

WIN = 30_000
"""The score of winning at once. Each ply until then takes 1 off."""
FORCED = WIN - 1000
"""Scores beyond this are mates or bare kings."""
MATERIAL_WIN = 12_000
"""Less than a mate, so that the engine mates when it can."""
LARGEST_ESTIMATE = 10_000
RIVAL_WINS = 2500
"""The cost of one opponent mating another. It is finite because the search only fears that they will see it."""

# Pressure on a king.
_NEARNESS = 5
_ZONE_HIT = 6
_QUEEN_HIT = 4
_DOUBLE_HIT = 10
_SUPPORTED_QUEEN = 25
_TEAMWORK = 10


@kernel
def army_worth(core: Core, seat: int) -> int:
    """The material of `seat`, its activity and its pawns' advance, by the weights in force."""
    material = activity = advance = 0
    for slot in range(core.first[seat] + 1, core.first[seat + 1]):
        if core.powers[slot]:
            kind, square = core.kind[slot], core.square[slot]
            material += core.value[kind]
            activity += core.activity[kind, square]
            advance += core.advance[seat, square] if kind == PAWN else 0
    return (material * core.material_weight + activity * core.activity_weight + advance * core.advance_weight) >> 8


@kernel
def _pressure(core: Core, seat: int, victim: int) -> int:
    """How hard the officers of `seat` bear on the king of `victim` and the squares around it."""
    king = core.square[core.first[victim]]
    pressure = attackers = once = twice = by_queen = 0
    for slot in range(core.first[seat] + 1, core.first[seat + 1]):
        kind, origin = core.kind[slot], core.square[slot]
        if kind == PAWN or not core.powers[slot]:
            continue
        is_queen = core.powers[slot] & QUEEN_SLIDES == QUEEN_SLIDES
        pressure += (7 - core.distance[king - origin + SAME_SQUARE]) * (_NEARNESS if is_queen else _NEARNESS // 2)
        aims, hits = core.aims[kind, king - origin + SAME_SQUARE] & core.on_board[king], 0
        while aims:
            bit = aims & -aims
            aims ^= bit
            if is_clear(core, origin, king + core.around[count_bits(bit - 1)]):
                hits |= bit
        attackers += hits != 0
        twice |= once & hits
        once |= hits
        by_queen |= hits if is_queen else 0
    # The same number of squares is a larger share of a cornered king's room.
    covered = count_bits(once) * _ZONE_HIT + count_bits(by_queen) * _QUEEN_HIT + count_bits(twice) * _DOUBLE_HIT
    pressure += covered * 16 // (8 + count_bits(core.on_board[king]))
    # Nearly every mate in a cube is a queen next to the king, with a second piece behind her.
    pressure += min(count_bits(twice & by_queen), 3) * _SUPPORTED_QUEEN
    return int(pressure + (attackers * attackers * _TEAMWORK if by_queen else 0) // 2)


@kernel
def evaluate(core: Core) -> int:
    """The own army's worth and safety, less each opponent's in proportion to the hostility towards them."""
    me, ply = core.me, core.ply
    score = army_worth(core, me) << 8
    for seat in range(core.players):
        if seat != me and core.living[ply] >> seat & 1:
            attack = _pressure(core, me, seat) * core.attack_weight >> 8
            score += (attack - army_worth(core, seat)) * core.hostility[seat]
            score -= _pressure(core, seat, me) * core.safety_weight * core.wariness >> 8
    score = (score >> 8) + core.par
    # A lead wears off while nothing happens, so whoever has it pushes pawns and forces matters.
    score -= score * max(core.quiet[ply], 0) // (256 * core.players)
    return int(max(-LARGEST_ESTIMATE, min(score, LARGEST_ESTIMATE)))


@kernel
def is_decided(core: Core) -> bool:
    """Whether the game is over, at least for the engine's seat."""
    return bool(core.ending[core.ply] != RUNNING or not core.living[core.ply] >> core.me & 1)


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
    if won:
        return -LARGEST_ESTIMATE if core.overlooks_mates and ply == 1 else WIN - ply
    return ply - WIN if core.checked[ply] >> me & 1 else evaluate(core) - RIVAL_WINS
