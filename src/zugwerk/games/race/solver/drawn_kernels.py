"""Driving moves on a drawn track. The tests are those of `region` and `course.drawn`, in 64-bit integers."""

from zugwerk.games.kernels import inline, kernel
from zugwerk.games.race.geometry import FINE
from zugwerk.games.race.region import BUCKET
from zugwerk.games.race.solver import layout, wave
from zugwerk.games.race.solver.layout import (
    DENOMINATOR,
    DOUBTFUL,
    EDGE_SIZE,
    HIGHEST,
    LINE_SIZE,
    LINES,
    LOWEST,
    NUMERATOR,
    PLAIN,
    ROWS,
    SHORTCUTS,
    SIGN,
)
from zugwerk.games.race.solver.sheet import Segment, length, next_cell, side, tile_at
from zugwerk.games.race.solver.tiles import Block, Tile, Words, load, store, words


@inline
def _leaves_over(memory: Words, edge: int, move: Segment) -> bool:
    """Whether a move, in thousandths, leaves the track over an edge."""
    (x, y, dx, dy), touch = move, memory[layout.TOUCH] != 0
    ax, ay = memory[edge + 2] - x, memory[edge + 3] - y
    ex, ey = memory[edge + 4] - memory[edge + 2], memory[edge + 5] - memory[edge + 3]
    side_of_a, inwards = dx * ay - dy * ax, ex * dy - ey * dx
    if side_of_a != 0:
        side_of_b = side_of_a - inwards
        if side_of_b == 0 or (side_of_a > 0) == (side_of_b > 0):
            return False
        before = ey * ax - ex * ay
        return before >= 0 > before + inwards if touch else before > 0 >= before + inwards
    along, whole = ax * dx + ay * dy, dx * dx + dy * dy
    px, py = memory[edge + 2] - memory[edge], memory[edge + 3] - memory[edge + 1]
    inwards_before, convex = px * dy - py * dx, px * ey - py * ex >= 0
    reached = 0 <= along < whole if touch else 0 < along <= whole
    return reached and (min(inwards, inwards_before) if convex == touch else max(inwards, inwards_before)) < 0


@inline
def stays_on_track(memory: Words, move: Segment) -> bool:
    """For a move with both ends on the track."""
    x, y, dx, dy = exact = move[0] * FINE, move[1] * FINE, move[2] * FINE, move[3] * FINE
    first, last, shortcut = min(x, x + dx) // BUCKET, max(x, x + dx) // BUCKET, -1
    for band in range(min(y, y + dy) // BUCKET, max(y, y + dy) // BUCKET + 1):
        buckets = memory[layout.BUCKETS] + band * memory[layout.BUCKET_COLUMNS]
        for index in range(memory[buckets + first], memory[buckets + last + 1]):
            edge = memory[layout.EDGES] + index * EDGE_SIZE
            if _leaves_over(memory, edge, exact):
                # An edge may be listed in several buckets; its number tells.
                if not memory[SHORTCUTS] or (shortcut >= 0 and shortcut != memory[edge + 6]):
                    return False
                shortcut = memory[edge + 6]
    return True


@inline
def note_crossings(memory: Words, move: Segment) -> int:
    """Write into the lines how a move crosses each. Returns how many it does cross."""
    (x, y, dx, dy), crossed = move, 0
    for line in range(memory[LINES], memory[LINES] + length(memory, LINES), LINE_SIZE):
        before, after = side(memory, line, x, y), side(memory, line, x + dx, y + dy)
        memory[line + SIGN], change = 0, (after - before) // FINE
        side_of_a = dx * (memory[line + layout.AY] - y * FINE) - dy * (memory[line + layout.AX] - x * FINE)
        if (before >= 0) != (after >= 0) and min(0, change) <= side_of_a <= max(0, change):
            memory[line + SIGN] = 1 if change > 0 else -1
            memory[line + NUMERATOR], memory[line + DENOMINATOR] = abs(before), abs(change)
            crossed += 1
    return crossed


@inline
def _is_sooner(memory: Words, one: int, other: int) -> bool:
    # Whole parts first, since the plain cross products would overflow.
    whole, rest = divmod(memory[one + NUMERATOR], memory[one + DENOMINATOR])
    other_whole, other_rest = divmod(memory[other + NUMERATOR], memory[other + DENOMINATOR])
    if whole != other_whole:
        return whole < other_whole
    return rest * memory[other + DENOMINATOR] < other_rest * memory[one + DENOMINATOR]


@inline
def _counts(memory: Words, line: int, sign: int, last: int) -> bool:
    """Whether a line is crossed in the direction of `sign`, and no sooner than the `last` one."""
    return memory[line + SIGN] == sign and (last == 0 or not _is_sooner(memory, line, last))


@inline
def advance(memory: Words, stage: int) -> int:
    """The stage after the move whose crossings are noted in the lines. Each counts once, even where all lines meet."""
    lines, size, last, first = memory[LINES], length(memory, LINES), 0, stage
    while stage < memory[HIGHEST] and abs(stage - first) * LINE_SIZE < size:
        ahead, behind = lines + stage * LINE_SIZE % size, lines + (stage - 1) * LINE_SIZE % size
        forwards = _counts(memory, ahead, 1, last)
        backwards = _counts(memory, behind, -1, last) and not (stage == 0 and memory[LOWEST] == 0)
        if forwards and (not backwards or _is_sooner(memory, ahead, behind)):
            stage, last = stage + 1, ahead
        elif backwards:
            stage, last = stage - 1, behind
        else:
            break
    return stage


@inline
def _sweep(memory: Words, moves: Tile, move: Segment) -> tuple[Tile, Tile]:
    """The moves that pass only through plain cells, and the others that may still stay on the track."""
    x, y, vx, vy = move
    end, lead = (x + vx, y + vy), abs(vy) - abs(vx)
    moves = moves & tile_at(memory, layout.ROAD, x, y)
    plain = moves & tile_at(memory, PLAIN, x, y)
    while (x, y) != end and moves:
        dx, dy, lead = next_cell(lead, vx, vy)
        if dx and dy:
            plain = plain & tile_at(memory, PLAIN, x + dx, y) & tile_at(memory, PLAIN, x, y + dy)
        x, y = x + dx, y + dy
        plain = plain & tile_at(memory, PLAIN, x, y)
        if not memory[SHORTCUTS]:
            moves = moves & tile_at(memory, layout.PASSABLE, x, y)
    return plain, moves & ~plain


@inline
def _keeps_stage(memory: Words, stage: int, move: Segment) -> bool:
    """Whether one move stays on the track and crosses no line. If it crosses any, it is recorded here."""
    crossed = note_crossings(memory, move)
    if (crossed == 0 and stage == memory[HIGHEST]) or not stays_on_track(memory, move):
        return False
    if crossed:
        for before in range(max(stage - crossed, memory[LOWEST]), min(stage + crossed + 1, memory[HIGHEST])):
            if advance(memory, before) == stage:
                wave.record_move(memory, before, move)
    return crossed == 0


@kernel
def drive(block: Block, enough: int) -> None:
    """As for a cell map. Only the moves that come near a border or a line are looked at one by one."""
    memory = words(block)
    while memory[layout.BATCHES] < enough and wave.has_arrivals(block):
        arrivals, stage, move, _ = wave.take_arrivals(memory)
        plain, doubtful = _sweep(memory, arrivals, move)
        store(memory, DOUBTFUL, doubtful)
        for row in range(ROWS if doubtful else 0):
            for column in range(64 if memory[DOUBTFUL + row] else 0):
                if (memory[DOUBTFUL + row] >> column) & 1:
                    one = move[0] + column, move[1] + row, move[2], move[3]
                    memory[DOUBTFUL + row] ^= (not _keeps_stage(memory, stage, one)) << column
        # A car gets to the last stage only by crossing a line.
        if stage < memory[HIGHEST]:
            wave.record_moves(memory, stage, move, plain | load(memory, DOUBTFUL))
