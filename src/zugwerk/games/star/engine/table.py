"""The transposition table. An entry is a key, and a word that packs a move, a bound, a depth and a score.

Threads share it without a lock. The key is stored XORed with the word, so an entry that two wrote at once fits no key.
"""

from zugwerk.games.kernels import kernel
from zugwerk.games.star.engine.core import Core, table_at
from zugwerk.games.star.engine.layout import FORCED
from zugwerk.games.star.engine.turns import turns_until_material

AT_LEAST, AT_MOST = 1, 2
EXACT = AT_LEAST | AT_MOST

_MATERIAL_HORIZON = 24


@kernel
def node_key(core: Core, spare: int) -> int:
    """The key of the pieces and the turn, of the opponents' free choices, and of the material rule once it is near."""
    context = (min(turns_until_material(core), _MATERIAL_HORIZON) * 8 + core.turn[core.ply]) * 8 + spare
    return int(core.key[core.ply] ^ core.square_key[context] ^ core.table_salt)


@kernel
def probe(core: Core, key: int) -> int:
    """The entry for `key`, or 0."""
    place = table_at(core, core.table_offset).entries[key >> 1 & core.table_mask]
    entry = place[1]
    return int(entry) if place[0] ^ entry == key else 0


@kernel
def store(core: Core, key: int, move: int, bound: int, depth: int, score: int) -> None:
    """Remember a result. A forced end is stored by its distance from here, since other lines may lead here too."""
    if abs(score) > FORCED:
        score = score + core.ply if score > 0 else score - core.ply
    place = table_at(core, core.table_offset).entries[key >> 1 & core.table_mask]
    entry = move | bound << 22 | depth << 24 | score << 32
    place[0], place[1] = key ^ entry, entry


@kernel
def entry_move(entry: int) -> int:
    """The best move that was found, or 0."""
    return entry & 0x3FFFFF


@kernel
def entry_score(core: Core, entry: int) -> int:
    """The stored score, as seen from the root."""
    score = entry >> 32
    if abs(score) > FORCED:
        score = score - core.ply if score > 0 else score + core.ply
    return score


@kernel
def settles(core: Core, entry: int, depth: int, alpha: int, beta: int) -> bool:
    """Whether `entry` comes from a search at least this deep, and puts the score outside the window."""
    score, bound = entry_score(core, entry), entry >> 22 & EXACT
    outside = (bound & AT_LEAST and score >= beta) or (bound & AT_MOST and score <= alpha)
    return bool(outside and entry >> 24 & 0xFF >= depth)
