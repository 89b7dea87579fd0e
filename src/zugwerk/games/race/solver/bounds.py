"""Lower bounds on the moves that bring a car to a point with a velocity: the optimum of a race along one axis alone.

Seen along the axis u = a·x + b·y, a car is somewhere in a *run*: the passable cells at one u that hang together. It
steers its speed along the axis by the rules, and moves within a run for nothing. Runs that follow one another with no
fork are a *chain*, and the chains are linked where the track forks. That is a race small enough to search whole, and
it still has to brake for every bend that turns it back along the axis. Each real race is one of its races too.
"""

from zugwerk.games.kernels import inline, kernel
from zugwerk.games.race.solver import layout
from zugwerk.games.race.solver.layout import (
    AXES,
    BOX_SIZE,
    BUDGET,
    CAR_SIZE,
    CARS,
    COLUMNS,
    CUT,
    FLOOR,
    MARKS,
    MAX_BOUND,
    ROWS,
    STAGES,
    VISIT,
)
from zugwerk.games.race.solver.sheet import ALIGNMENT, NEXT, allocate, has, length, push, reserve, side
from zugwerk.games.race.solver.tiles import Block, Words, load, repeat, shorts, store, words

# An axis has its factors, its top speed, its chains and how many runs they have. `TABLE` has a short for each stage,
# run and speed: one more than its bound, or 0. `PIECES` has a list for each tile, and `MASKS` a tile for each speed.
A, B, TOP, CHAINS, RUNS, TABLE, PIECES, MASKS, AXIS_SIZE = range(NEXT + 1, 10)
# A chain has its first and last u, the number that a run at u = 0 would have, a bit for each mark that it meets, its
# links either way, and for each stage the last move that reached it.
FIRST, LAST, BASE, MET, BACKWARDS, FORWARDS, REACHED = range(NEXT + 1, 8)
# A link leads to a chain, with a change of stage. A piece is the part of a run in one tile and on one side of the cut.
CHAIN, SHIFT, LINK_SIZE = range(NEXT + 1, 4)
U, CELLS = range(LINK_SIZE, LINK_SIZE + 2)
# While the track is scanned, a run has its chain, its ends, and how many runs of the neighbouring u it touches.
LOW, HIGH, TOUCHES, RUN_SIZE = range(CHAIN + 1, CHAIN + 5)
MASK_SIZE = ROWS + ALIGNMENT


@inline
def _point(memory: Words, axis: int, u: int, w: int) -> tuple[int, int]:
    """The point at `w` across the axis."""
    return (u - memory[axis + B] * w, w) if memory[axis + A] else (w, u)


@inline
def along(memory: Words, axis: int, x: int, y: int) -> int:
    return memory[axis + A] * x + memory[axis + B] * y


@inline
def _span(memory: Words, axis: int, left: int, top: int, right: int, bottom: int) -> tuple[int, int, int, int]:
    """The first and last u of a box, and its first and last w."""
    upper, lower = (top, bottom) if memory[axis + B] >= 0 else (bottom, top)
    low, high = (top, bottom) if memory[axis + A] else (left, right)
    return along(memory, axis, left, upper), along(memory, axis, right, lower), low, high


@inline
def _is_open(memory: Words, axis: int, u: int, w: int, walls: bool) -> bool:
    (x, y), plane, b = _point(memory, axis, u, w), memory[layout.PASSABLE], memory[axis + A] * memory[axis + B]
    if not (0 <= x < memory[layout.WIDTH] and 0 <= y < memory[layout.HEIGHT]):
        return False
    if not walls or has(memory, plane, x, y):
        return True
    # A move that squeezes between two walls gets past their diagonal, with no cell of it.
    return b != 0 and memory[layout.SQUEEZE] != 0 and has(memory, plane, x - 1, y) and has(memory, plane, x, y + b)


@inline
def _cuts(memory: Words, axis: int, u: int, w: int, to_u: int, to_w: int) -> int:
    """How the straight way between two points crosses the cut."""
    if memory[CUT] == 0:
        return 0
    (x, y), (to_x, to_y) = _point(memory, axis, u, w), _point(memory, axis, to_u, to_w)
    before, after = side(memory, memory[layout.LINES], x, y), side(memory, memory[layout.LINES], to_x, to_y)
    if (before >= 0) == (after >= 0):
        return 0
    cut, whole = memory[CUT], abs(before - after)
    start, end = (y, to_y) if memory[cut] else (x, to_x)
    is_on_cut = memory[cut + 1] * whole <= start * abs(after) + end * abs(before) <= memory[cut + 2] * whole
    return is_on_cut * (1 if after >= 0 else -1)


@inline
def _shift(memory: Words, axis: int, u: int, before: int, run: int) -> int:
    """The change of stage from the low end of a run at u − 1 to that of a run at u which it touches."""
    start, end = memory[before + LOW], memory[run + LOW]
    leaves, enters = min(max(start, end), memory[before + HIGH]), min(max(start, end), memory[run + HIGH])
    across = _cuts(memory, axis, u - 1, start, u - 1, leaves) + _cuts(memory, axis, u - 1, leaves, u, enters)
    return across + _cuts(memory, axis, u, enters, u, end)


@inline
def _marks_met(memory: Words, axis: int, u: int, run: int) -> int:
    met = 0
    for mark in range(length(memory, MARKS) // BOX_SIZE):
        box = memory[MARKS] + mark * BOX_SIZE
        first, last, low, high = _span(memory, axis, memory[box], memory[box + 1], memory[box + 2], memory[box + 3])
        met |= (first <= u <= last and low <= memory[run + HIGH] and memory[run + LOW] <= high) << mark
    return met


@inline
def _link(memory: Words, links: int, chain: int, shift: int) -> None:
    link = reserve(memory, LINK_SIZE)
    memory[link + CHAIN], memory[link + SHIFT] = chain, shift
    push(memory, links, link)


@inline
def _join(memory: Words, axis: int, u: int, run: int, first: int, beyond: int) -> None:
    """Put a run in a chain. It touches the runs at u − 1 from `first` to before `beyond`."""
    met, alone = _marks_met(memory, axis, u, run), beyond - first == RUN_SIZE and memory[first + TOUCHES] == 1
    if alone and memory[memory[first + CHAIN] + MET] == met and _shift(memory, axis, u, first, run) == 0:
        chain = memory[first + CHAIN]
    else:
        chain = allocate(memory, REACHED + memory[STAGES])
        memory[chain + FIRST], memory[chain + MET] = u, met
        push(memory, axis + CHAINS, chain)
        for before in range(first, beyond, RUN_SIZE):
            shift = _shift(memory, axis, u, before, run)
            _link(memory, memory[before + CHAIN] + FORWARDS, chain, shift)
            _link(memory, chain + BACKWARDS, memory[before + CHAIN], -shift)
    memory[run + CHAIN], memory[chain + LAST] = chain, u


@inline
def _pieces(memory: Words, axis: int, x: int, y: int) -> int:
    return memory[axis + PIECES] + y // ROWS * memory[COLUMNS] + (x >> 6)


@inline
def _lay_pieces(memory: Words, axis: int, u: int, run: int) -> None:
    piece, (x, y), (next_x, next_y) = 0, _point(memory, axis, u, memory[run + LOW]), _point(memory, axis, 0, 1)
    tile, laid = (-1, -1), 0
    for w in range(memory[run + LOW], memory[run + HIGH] + 1):
        shift = _cuts(memory, axis, u, memory[run + LOW], u, w)
        if tile != (x >> 6, y // ROWS) or laid != shift:
            piece, tile, laid = allocate(memory, CELLS + ROWS), (x >> 6, y // ROWS), shift
            memory[piece + CHAIN], memory[piece + SHIFT], memory[piece + U] = memory[run + CHAIN], shift, u
            push(memory, _pieces(memory, axis, x, y), piece)
        memory[piece + CELLS + y % ROWS] |= 1 << (x & 63)
        x, y = x + next_x, y + next_y


@inline
def _scan(memory: Words, axis: int, walls: bool) -> None:
    """Find the runs, one u after another, and their chains and pieces."""
    first, last, _, across = _span(memory, axis, 0, 0, memory[layout.WIDTH] - 1, memory[layout.HEIGHT] - 1)
    runs, earlier = reserve(memory, (across + 2) * RUN_SIZE), reserve(memory, (across + 2) * RUN_SIZE)
    earlier_end = earlier
    for u in range(first, last + 1):
        end, w = runs, 0
        while w <= across:
            low = w
            while _is_open(memory, axis, u, w, walls):
                w += 1
            if w > low:
                memory[end + LOW], memory[end + HIGH], memory[end + TOUCHES], end = low, w - 1, 0, end + RUN_SIZE
            w += 1
        # Whether the track forks is known only once all are counted.
        for counted in range(2):
            touched = earlier
            for run in range(runs, end, RUN_SIZE):
                while touched < earlier_end and memory[touched + HIGH] + 1 < memory[run + LOW]:
                    touched += RUN_SIZE
                beyond = touched
                while beyond < earlier_end and memory[beyond + LOW] - 1 <= memory[run + HIGH]:
                    memory[beyond + TOUCHES] += 1 - counted
                    beyond += RUN_SIZE
                if counted:
                    _join(memory, axis, u, run, touched, beyond)
                    _lay_pieces(memory, axis, u, run)
        runs, earlier, earlier_end = earlier, runs, end
    chain = memory[axis + CHAINS]
    while chain:
        memory[chain + BASE] = memory[axis + RUNS] - memory[chain + FIRST]
        memory[axis + RUNS] += memory[chain + LAST] - memory[chain + FIRST] + 1
        chain = memory[chain + NEXT]


@inline
def _entry(memory: Words, axis: int, chain: int, u: int, speed: int, level: int) -> int:
    """A state's short in the table. Its `level` counts the stage at the run's low end from `FLOOR`."""
    top = memory[axis + TOP]
    return memory[axis + TABLE] + (level * memory[axis + RUNS] + memory[chain + BASE] + u) * (2 * top + 1) + speed + top


@inline
def _level(memory: Words, piece: int, stage: int) -> int:
    return min(max(stage - memory[piece + SHIFT] - memory[FLOOR], 0), memory[STAGES] - 1)


@inline
def _arrive(memory: Words, axis: int, chain: int, u: int, speed: int, level: int, moves: int) -> None:
    """Note a state's bound if it is new, and queue it. The queue is the memory that is handed out last."""
    entry = _entry(memory, axis, chain, u, speed, level)
    if shorts(memory)[entry] == 0:
        memory[layout.MOST_BOUND] = max(memory[layout.MOST_BOUND], moves)
        shorts(memory)[entry] = min(moves, MAX_BOUND) + 1
        state = reserve(memory, 2)
        memory[state], memory[state + 1] = chain, u << 32 | level << 16 | speed + memory[axis + TOP]


@inline
def _reach(memory: Words, stack: int, chain: int, level: int) -> int:
    """Put a chain on the stack of those that the move in hand gets to, and return the stack's new end."""
    if not 0 <= level < memory[STAGES] or memory[chain + REACHED + level] == memory[VISIT]:
        return stack
    memory[chain + REACHED + level], memory[stack], memory[stack + 1] = memory[VISIT], chain, level
    return stack + 2


@inline
def _drive(memory: Words, axis: int, stack: int, chain: int, target: int, speed: int, level: int, moves: int) -> None:
    """Arrive wherever a move from a chain can end."""
    memory[VISIT] += 1
    end = _reach(memory, stack, chain, level)
    while end > stack:
        end, memory[BUDGET] = end - 2, memory[BUDGET] - 1
        chain, level = memory[end], memory[end + 1]
        met = memory[chain + MET]
        if met and memory[layout.IN_ORDER]:
            end = _reach(memory, end, chain, level + (met >> level % (length(memory, MARKS) // BOX_SIZE) & 1))
        else:
            while met:
                end, met = _reach(memory, end, chain, level | met & -met), met & met - 1
        if memory[chain + FIRST] <= target <= memory[chain + LAST]:
            _arrive(memory, axis, chain, target, speed, level, moves)
        else:
            link = memory[chain + (FORWARDS if speed > 0 else BACKWARDS)]
            while link:
                end, link = _reach(memory, end, memory[link + CHAIN], level + memory[link + SHIFT]), memory[link + NEXT]


@inline
def _search(memory: Words, axis: int) -> None:
    """Fill the table, breadth first from the cars."""
    before = memory[layout.USED]
    stack = reserve(memory, 2 * memory[axis + RUNS] * memory[STAGES])
    state, top = memory[layout.USED], memory[axis + TOP]
    for car in range(memory[CARS], memory[CARS] + length(memory, CARS), CAR_SIZE):
        x, y = memory[car], memory[car + 1]
        piece = memory[_pieces(memory, axis, x, y)]
        while not memory[piece + CELLS + y % ROWS] >> (x & 63) & 1:
            piece = memory[piece + NEXT]
        speed, level = along(memory, axis, memory[car + 2], memory[car + 3]), _level(memory, piece, memory[car + 4])
        if abs(speed) <= top:
            _arrive(memory, axis, memory[piece + CHAIN], memory[piece + U], speed, level, 0)
    moves, layer_end = 0, state
    while state < memory[layout.USED]:
        if state == layer_end:
            moves, layer_end = moves + 1, memory[layout.USED]
        chain, packed = memory[state], memory[state + 1]
        u, level, speed = packed >> 32, packed >> 16 & 0xFFFF, (packed & 0xFFFF) - top
        for steered in range(max(speed - 1, -top), min(speed + 1, top) + 1):
            if memory[chain + FIRST] <= u + steered <= memory[chain + LAST] and not memory[chain + MET]:
                _arrive(memory, axis, chain, u + steered, steered, level, moves)
            else:
                _drive(memory, axis, stack, chain, u + steered, steered, level, moves)
        if memory[BUDGET] < 0:
            raise MemoryError
        state += 2
    memory[layout.USED] = before


@kernel
def add_axis(block: Block, a: int, b: int, top: int, walls: bool, budget: int) -> None:
    """Work out the bounds along an axis whose speed changes by 1 a move at the most. `a` is 1, or 0 with `b` 1.

    Raises `MemoryError` if that takes too much memory, or more steps than `budget`.
    """
    memory = words(block)
    axis = allocate(memory, AXIS_SIZE)
    memory[axis + A], memory[axis + B], memory[axis + TOP], memory[BUDGET] = a, b, top, budget
    memory[axis + PIECES] = allocate(memory, memory[COLUMNS] * memory[layout.BANDS])
    memory[axis + MASKS] = allocate(memory, (2 * top + 1) * MASK_SIZE)
    _scan(memory, axis, walls)
    memory[axis + TABLE] = 4 * allocate(memory, memory[STAGES] * (2 * top + 1) * memory[axis + RUNS] // 4 + 1)
    _search(memory, axis)
    push(memory, AXES, axis)


@inline
def within(memory: Words, axis: int, speed: int, place: tuple[int, int, int], moves: int) -> int:
    """The address of the points that a car may get to in `moves`, in the tile at a stage, column and band.

    The answer is kept until `VISIT` changes, which it must with the place and the moves.
    """
    top, (stage, column, band) = memory[axis + TOP], place
    if abs(speed) > top:
        return layout.SCRATCH
    mask = memory[axis + MASKS] + (speed + top) * MASK_SIZE
    if memory[mask + ROWS] != memory[VISIT]:
        points, piece = repeat(0), memory[_pieces(memory, axis, 64 * column, ROWS * band)]
        while piece:
            entry = _entry(memory, axis, memory[piece + CHAIN], memory[piece + U], speed, _level(memory, piece, stage))
            if 0 < shorts(memory)[entry] <= moves + 1:
                points = points | load(memory, piece + CELLS)
            piece = memory[piece + NEXT]
        store(memory, mask, points)
        memory[mask + ROWS] = memory[VISIT]
    return mask
