"""Driving moves on a drawn track. The tests are those of `region` and `course.drawn`, in 64-bit integers.

Coordinates are thousandths, counted from the corner of the sheet.
"""

from typing import TypeAlias

from zugwerk.games.race.geometry import FINE
from zugwerk.games.race.region import BUCKET
from zugwerk.games.race.solver.tiles import ROWS, Words, load, store
from zugwerk.games.race.solver.wave import (
    ARRIVALS,
    HIGHEST,
    LOWEST,
    TOP_X,
    TOP_Y,
    add,
    bits_of,
    inner,
    kernel,
    record_move,
    record_moves,
    steer,
    take_arrivals,
    tile_at,
)

# A move as the place where it starts, and its extent.
Segment: TypeAlias = tuple[int, int, int, int]
# A line's ends, then how the move in hand crosses it: the sign, and at what share of its length, as a fraction.
AX, AY, BX, BY, SIGN, NUMERATOR, DENOMINATOR, LINE_SIZE = range(8)


@inner
def _leaves_over(edge: Words, move: Segment, touch: bool) -> bool:
    """Whether a move leaves the track over an edge, given as the corner before it, its start and its end."""
    x, y, dx, dy = move
    ax, ay, ex, ey = edge[2] - x, edge[3] - y, edge[4] - edge[2], edge[5] - edge[3]
    side_of_a, inwards = dx * ay - dy * ax, ex * dy - ey * dx
    if side_of_a != 0:
        side_of_b = side_of_a - inwards
        if side_of_b == 0 or (side_of_a > 0) == (side_of_b > 0):
            return False
        before = ey * ax - ex * ay
        return bool(before >= 0 > before + inwards if touch else before > 0 >= before + inwards)
    along, length = ax * dx + ay * dy, dx * dx + dy * dy
    px, py = edge[2] - edge[0], edge[3] - edge[1]
    inwards_before, convex = px * dy - py * dx, px * ey - py * ex >= 0
    if touch:
        return bool(
            0 <= along < length and (min(inwards, inwards_before) if convex else max(inwards, inwards_before)) < 0
        )
    return bool(0 < along <= length and (max(inwards, inwards_before) if convex else min(inwards, inwards_before)) < 0)


@inner
def _stays_on_track(edges: Words, buckets: Words, move: Segment, touch: bool, shortcuts: bool) -> bool:
    """For a move with both ends on the track. The edges of bucket (x, y) begin at `buckets[y, x]`."""
    x, y, dx, dy = move
    first, last, shortcut = min(x, x + dx) // BUCKET, max(x, x + dx) // BUCKET, -1
    for band in range(min(y, y + dy) // BUCKET, max(y, y + dy) // BUCKET + 1):
        for index in range(buckets[band, first], buckets[band, last + 1]):
            if _leaves_over(edges[index], move, touch):
                # An edge may be listed in several buckets; its number tells.
                if not shortcuts or (shortcut >= 0 and shortcut != edges[index, 6]):
                    return False
                shortcut = edges[index, 6]
    return True


@inner
def _note_crossings(lines: Words, move: Segment) -> int:
    """Write into `lines` how a move crosses each. Returns how many it does cross."""
    x, y, dx, dy = move
    crossed = 0
    for k in range(len(lines)):
        ax, ay, ex, ey = lines[k, AX] - x, lines[k, AY] - y, lines[k, BX] - lines[k, AX], lines[k, BY] - lines[k, AY]
        before, change, side_of_a = ey * ax - ex * ay, ex * dy - ey * dx, dx * ay - dy * ax
        lines[k, SIGN] = 0
        if (before >= 0) != (before + change >= 0) and min(0, change) <= side_of_a <= max(0, change):
            lines[k, SIGN] = 1 if change > 0 else -1
            lines[k, NUMERATOR], lines[k, DENOMINATOR] = abs(before), abs(change) // FINE
            crossed += 1
    return crossed


@inner
def _is_sooner(one: Words, other: Words) -> bool:
    # Whole parts first, since the plain cross products would overflow.
    whole, other_whole = one[NUMERATOR] // one[DENOMINATOR], other[NUMERATOR] // other[DENOMINATOR]
    if whole != other_whole:
        return bool(whole < other_whole)
    rest, other_rest = one[NUMERATOR] % one[DENOMINATOR], other[NUMERATOR] % other[DENOMINATOR]
    return bool(rest * other[DENOMINATOR] < other_rest * one[DENOMINATOR])


@inner
def _advance(lines: Words, stage: int, lowest: int, highest: int) -> int:
    """The stage after the move whose crossings are noted in `lines`."""
    last = -1
    while stage < highest:
        ahead, behind = stage % len(lines), (stage - 1) % len(lines)
        forwards = lines[ahead, SIGN] > 0 and (last < 0 or not (ahead == last or _is_sooner(lines[ahead], lines[last])))
        backwards = lines[behind, SIGN] < 0 and not (stage == 0 and lowest == 0)
        backwards = backwards and (last < 0 or not (behind == last or _is_sooner(lines[behind], lines[last])))
        if forwards and (not backwards or _is_sooner(lines[ahead], lines[behind])):
            stage, last = stage + 1, ahead
        elif backwards:
            stage, last = stage - 1, behind
        else:
            break
    return stage


@kernel
def seed(memory: Words, road: Words, tiles: Words) -> None:
    """Let cars arrive at the last stage, with any velocity, on all the track in the tiles near the finish."""
    for index in range(len(tiles)):
        column, band = tiles[index, 0], tiles[index, 1]
        for vy in range(-memory[TOP_Y], memory[TOP_Y] + 1):
            for vx in range(-memory[TOP_X], memory[TOP_X] + 1):
                arrivals = bits_of(memory, ARRIVALS, memory[HIGHEST], vx, vy, column, band)
                add(memory, arrivals, tile_at(road, 64 * column, ROWS * band))


@kernel
def drive(
    memory: Words,
    road: Words,
    oil: Words,
    edges: Words,
    buckets: Words,
    lines: Words,
    touch: bool,
    shortcuts: bool,
    rows: Words,
) -> None:
    """Record the moves of the next layer."""
    lowest, highest = memory[LOWEST], memory[HIGHEST]
    while memory[ARRIVALS] or steer(memory, oil):
        arrivals, (stage, vx, vy, left, top) = take_arrivals(memory)
        store(rows, 0, arrivals & tile_at(road, left, top))
        for row in range(ROWS):
            candidates, rows[row] = rows[row], 0
            for column in range(64 if candidates else 0):
                if not (candidates >> column) & 1:
                    continue
                move = (left + column) * FINE, (top + row) * FINE, vx * FINE, vy * FINE
                crossed = _note_crossings(lines, move)
                if (stage == highest and not crossed) or not _stays_on_track(edges, buckets, move, touch, shortcuts):
                    continue
                if not crossed:
                    rows[row] |= 1 << column
                    continue
                for before in range(max(stage - crossed, lowest), min(stage + crossed + 1, highest)):
                    if _advance(lines, before, lowest, highest) == stage:
                        record_move(memory, before, vx, vy, left + column, top + row)
        record_moves(memory, stage, vx, vy, left, top, load(rows, 0))
