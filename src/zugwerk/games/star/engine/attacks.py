"""Who attacks what. Each test runs over the pieces and looks their line up, since most of the board is empty."""

from numpy import int64
from numpy import uint64 as index

from zugwerk.games.kernels import kernel
from zugwerk.games.star.engine.core import Core
from zugwerk.games.star.engine.layout import OFF_BOARD, SAME_SQUARE, SLIDES, UNICORN_SLIDE


@kernel
def is_clear(core: Core, origin: int, target: int) -> bool:
    """Whether nothing stands between two squares on one line."""
    step = core.step[target - origin + SAME_SQUARE]
    square = origin + step
    while square != target and not core.board[index(square)]:
        square += step
    return bool(square == target)


@kernel
def sees_centre(core: Core, square: int) -> bool:
    """Whether the wormhole is open, and `square` lies on a spoke that is empty from there inward."""
    step = core.inward[square]
    if not step:
        return False
    square += step
    while core.inward[square] == step:
        if core.board[square]:
            return False
        square += step
    return True


@kernel
def reaches(core: Core, powers: int, origin: int, target: int) -> bool:
    """Whether a piece with these `powers` attacks `target` from `origin`."""
    if core.reach[target - origin + SAME_SQUARE] & powers and is_clear(core, origin, target):
        return True
    if not core.inward[target] or not powers & UNICORN_SLIDE or core.inward[origin] == core.inward[target]:
        return False
    return sees_centre(core, origin) and sees_centre(core, target)


@kernel
def cheapest_among(core: Core, target: int, start: int, end: int) -> int:
    """The least valuable piece in a run of slots that attacks `target`, or 0."""
    found = int64(0)
    bent = UNICORN_SLIDE if core.inward[target] else 0
    # An unsigned index spares this, the hottest loop, Numba's test for counting from the end.
    for slot in range(index(start), index(end)):
        origin, powers = core.square[slot], core.powers[slot]
        if (core.reach[index(target - origin + SAME_SQUARE)] | bent) & powers:
            cheaper = not found or core.value[core.kind[slot]] < core.value[core.kind[found]]
            if cheaper and reaches(core, powers, origin, target):
                found = int64(slot)
    return int(found)


@kernel
def attacker(core: Core, target: int, seat: int) -> int:
    """The least valuable piece of another army than `seat` that attacks `target`, or 0."""
    before = cheapest_among(core, target, 1, core.first[seat])
    after = cheapest_among(core, target, core.first[seat + 1], core.first[core.players])
    if not before or (after and core.value[core.kind[after]] < core.value[core.kind[before]]):
        return after
    return before


@kernel
def slider_behind(core: Core, king: int, shield: int) -> int:
    """The piece that would attack the square `king` in a straight line if the piece on `shield` left, or 0."""
    line = core.reach[shield - king + SAME_SQUARE] & SLIDES
    if not line or not is_clear(core, king, shield):
        return 0
    step = core.step[shield - king + SAME_SQUARE]
    square = shield + step
    while not square & OFF_BOARD:
        slot = core.board[square]
        if slot:
            return int(slot) if core.powers[slot] & line else 0
        square += step
    return 0


@kernel
def checked_seats(core: Core, suspects: int) -> int:
    """Those living seats among `suspects` that are in check, as bits."""
    checked = 0
    for seat in range(core.players):
        if (suspects & core.living[core.ply]) >> seat & 1 and attacker(core, core.square[core.first[seat]], seat):
            checked |= 1 << seat
    return checked


@kernel
def endangered_by(core: Core, origin: int, target: int) -> int:
    """The seats that the move just made from `origin` to `target` may have put in check, as bits."""
    seats, powers = 0, core.powers[core.board[target]]
    for seat in range(core.players):
        king = core.square[core.first[seat]]
        by_wormhole = core.inward[king] and core.inward[origin]
        if by_wormhole or reaches(core, powers, target, king) or slider_behind(core, king, origin):
            seats |= 1 << seat
    return seats
