"""Driving moves on a drawn track. The tests are those of `region` and `course.drawn`, in 64-bit integers.

Coordinates are thousandths, counted from the corner of the sheet.
"""

from typing import NamedTuple, TypeAlias

from zugwerk.games.kernels import inline, kernel
from zugwerk.games.race.geometry import FINE
from zugwerk.games.race.region import BUCKET
from zugwerk.games.race.solver import wave
from zugwerk.games.race.solver.tiles import ROWS, Tile, Words, load, store
from zugwerk.games.race.solver.wave import ARRIVALS, HIGHEST, LOWEST, TOP_X, TOP_Y, tile_at

# A move as the place where it starts, and its extent.
Segment: TypeAlias = tuple[int, int, int, int]
# A line's ends, then how the move in hand crosses it: the sign, and at what share of its length, as a fraction.
AX, AY, BX, BY, SIGN, NUMERATOR, DENOMINATOR, LINE_SIZE = range(8)


class Sheet(NamedTuple):
    """A drawn track. The first four are bit planes, and a point's *cell* is the square around it.

    A `plain` cell is all track, with no line through it; one that is not `passable` has no track in it at all. The
    `edges` of the bucket (x, y) begin at `buckets[y, x]`. `rows` is room for a tile.
    """

    road: Words
    oil: Words
    plain: Words
    passable: Words
    edges: Words
    buckets: Words
    lines: Words
    touch: bool
    shortcuts: bool
    rows: Words


@inline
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
    reached = 0 <= along < length if touch else 0 < along <= length
    return bool(reached and (min(inwards, inwards_before) if convex == touch else max(inwards, inwards_before)) < 0)


@inline
def _stays_on_track(sheet: Sheet, move: Segment) -> bool:
    """For a move with both ends on the track."""
    (x, y, dx, dy), edges, buckets = move, sheet.edges, sheet.buckets
    first, last, shortcut = min(x, x + dx) // BUCKET, max(x, x + dx) // BUCKET, -1
    for band in range(min(y, y + dy) // BUCKET, max(y, y + dy) // BUCKET + 1):
        for index in range(buckets[band, first], buckets[band, last + 1]):
            if _leaves_over(edges[index], move, sheet.touch):
                # An edge may be listed in several buckets; its number tells.
                if not sheet.shortcuts or (shortcut >= 0 and shortcut != edges[index, 6]):
                    return False
                shortcut = edges[index, 6]
    return True


@inline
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


@inline
def _is_sooner(one: Words, other: Words) -> bool:
    # Whole parts first, since the plain cross products would overflow.
    whole, other_whole = one[NUMERATOR] // one[DENOMINATOR], other[NUMERATOR] // other[DENOMINATOR]
    if whole != other_whole:
        return bool(whole < other_whole)
    rest, other_rest = one[NUMERATOR] % one[DENOMINATOR], other[NUMERATOR] % other[DENOMINATOR]
    return bool(rest * other[DENOMINATOR] < other_rest * one[DENOMINATOR])


@inline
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
                arrivals = wave.bits_of(memory, ARRIVALS, memory[HIGHEST], vx, vy, column, band)
                wave.add(memory, arrivals, tile_at(road, 64 * column, ROWS * band))


@inline
def _sweep(sheet: Sheet, moves: Tile, x: int, y: int, vx: int, vy: int) -> tuple[Tile, Tile]:
    """The moves that pass only through plain cells, and the others that may still stay on the track."""
    end, lead = (x + vx, y + vy), abs(vy) - abs(vx)
    moves = moves & tile_at(sheet.road, x, y)
    plain = moves & tile_at(sheet.plain, x, y)
    while (x, y) != end and moves:
        dx, dy, lead = wave.next_cell(lead, vx, vy)
        plain = plain & tile_at(sheet.plain, x + dx, y) & tile_at(sheet.plain, x, y + dy)
        x, y = x + dx, y + dy
        plain = plain & tile_at(sheet.plain, x, y)
        if not sheet.shortcuts:
            moves = moves & tile_at(sheet.passable, x, y)
    return plain, moves & ~plain


@kernel
def drive(memory: Words, sheet: Sheet) -> None:
    """Record the moves of the next layer. Only those that come near a border or a line are looked at one by one."""
    lowest, highest, rows = memory[LOWEST], memory[HIGHEST], sheet.rows
    while memory[ARRIVALS] or wave.steer(memory, sheet.oil):
        arrivals, (stage, vx, vy, left, top) = wave.take_arrivals(memory)
        plain, doubtful = _sweep(sheet, arrivals, left, top, vx, vy)
        store(rows, 0, doubtful)
        for row in range(ROWS if doubtful else 0):
            for column in range(64 if rows[row] else 0):
                if not (rows[row] >> column) & 1:
                    continue
                move = (left + column) * FINE, (top + row) * FINE, vx * FINE, vy * FINE
                crossed = _note_crossings(sheet.lines, move)
                stays = (crossed > 0 or stage < highest) and _stays_on_track(sheet, move)
                rows[row] ^= (crossed > 0 or not stays) << column
                if stays and crossed:
                    for before in range(max(stage - crossed, lowest), min(stage + crossed + 1, highest)):
                        if _advance(sheet.lines, before, lowest, highest) == stage:
                            wave.record_move(memory, before, vx, vy, left + column, top + row)
        # A car gets to the last stage only by crossing a line.
        if stage < highest:
            wave.record_moves(memory, stage, vx, vy, left, top, plain | load(rows, 0))
