"""A course as the numbers that the kernels read. See `layout`."""

from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import singledispatch
from itertools import accumulate, chain, islice, product

from zugwerk.games.race.course import CellCourse, Course, DrawnCourse
from zugwerk.games.race.geometry import FINE, Corner, Line, Point, between, fine, minus, plus
from zugwerk.games.race.region import BUCKET, squares_along
from zugwerk.games.race.solver import layout, native
from zugwerk.games.race.solver.layout import ROWS
from zugwerk.games.race.track import GOAL, WALL

# How far beyond its ends a line is drawn out, at the most, to cut the track in two.
_CUT_REACH = 12


@dataclass(frozen=True)
class Terrain:
    """`numbers`, `lists` and `planes` go by their field in the head. `marks` and `cut` are for the lower bounds."""

    drive: Callable[[native.Block, int], None]
    numbers: Mapping[int, int]
    planes: Mapping[int, Sequence[int]]
    marks: Sequence[int]
    lists: Mapping[int, Sequence[int]] = field(default_factory=dict)
    cut: Sequence[int] = ()


class Sheet:
    """The points from `course.low` to `course.high`, as bit planes with a margin for the fastest move all round."""

    def __init__(self, course: Course) -> None:
        self.width, self.height = plus(minus(course.high, course.low), (1, 1))
        self.columns, self.bands = -(-self.width // 64), -(-self.height // ROWS)
        top_x, top_y = course.top_speed
        self.pitch = ROWS * self.bands + 2 * top_y
        self.plane_size = (self.columns + 2 * (top_x // 64 + 1)) * self.pitch
        self.origin = (top_x // 64 + 1) * self.pitch + top_y

    def padded(self, rows: Iterable[bytes], blank: bytes = b"\0") -> bytearray:
        """A byte for each point of whole tiles, row after row."""
        return bytearray().join(row.ljust(64 * self.columns, blank) for row in rows)

    def index(self, point: Point) -> int | None:
        """Where a point is in such bytes, if it is on the sheet."""
        x, y = point
        return 64 * self.columns * y + x if 0 <= x < self.width and 0 <= y < self.height else None

    def plane(self, points: bytearray, holds: Callable[[int], object]) -> "array[int]":
        """The plane of the points for whose byte something `holds`."""
        digits = points.translate(bytes(b"01"[bool(holds(byte))] for byte in range(256)))
        by_rows = array("q", int(digits[::-1], 2).to_bytes(len(digits) // 8, "little"))
        plane = array("q", bytes(8 * self.plane_size))
        for column in range(self.columns):
            first = self.origin + column * self.pitch
            plane[first : first + self.height] = by_rows[column :: self.columns]
        return plane


@singledispatch
def terrain_of(course: Course, sheet: Sheet) -> Terrain:
    raise TypeError(f"{course!r} is of no kind that the solver knows.")


@terrain_of.register
def _(course: CellCourse, sheet: Sheet) -> Terrain:
    cells = sheet.padded((row.encode() for row in course.track.rows), WALL.encode())
    road = sheet.plane(cells, lambda cell: cell != ord(WALL))
    planes = {layout.ROAD: road, layout.PASSABLE: road, layout.GOALS: sheet.plane(cells, ord(GOAL).__eq__)}
    if course.checkpoints:
        kinds = "".join(course.checkpoints), *course.checkpoints
        planes[layout.CHECKPOINTS] = sum((sheet.plane(cells, it.encode().__contains__) for it in kinds), array("q"))
    marks = [number for cell in course.checkpoints for number in _box(course.track.points_of(cell))]
    return Terrain(native.drive_cells, {layout.LOWEST: 0, layout.SQUEEZE: course.track.squeeze}, planes, marks)


# What is known of a point of a drawn track, and of the cell around it.
_ROAD, _BORDER, _LINE, _FINISH = (1 << bit for bit in range(4))


@terrain_of.register
def _(course: DrawnCourse, sheet: Sheet) -> Terrain:
    track, corner = course.track, fine(course.low)
    edges = [[minus(it, corner) for it in edge[:3]] for edge in track.region.edges]
    lines = [Line(minus(a, corner), minus(b, corner)) for a, b in course.lines]
    cells = sheet.padded(course.road_rows())
    for flag, segments in ((_BORDER, [edge[1:] for edge in edges]), (_LINE, lines), (_FINISH, lines[-1:])):
        for index in map(sheet.index, set().union(*(_cells_met(*segment) for segment in segments))):
            if index is not None:
                cells[index] |= flag
    planes = {
        layout.ROAD: sheet.plane(cells, lambda cell: cell & _ROAD),
        layout.PASSABLE: sheet.plane(cells, lambda cell: cell & (_ROAD | _BORDER)),
        layout.PLAIN: sheet.plane(cells, lambda cell: cell == _ROAD),
        layout.GOALS: sheet.plane(cells, lambda cell: cell & _FINISH),
    }
    if track.oil:
        planes[layout.OIL] = sheet.plane(_oily_points(course, sheet), bool)
    columns = sheet.width * FINE // BUCKET + 2
    numbers = {
        # A whole lap backwards from behind the line is as far as a run-up can usefully go.
        layout.LOWEST: 0 if track.gates and not track.is_circuit else -1 - len(lines),
        layout.TOUCH: course.driving.touch,
        layout.SHORTCUTS: course.driving.shortcuts,
        layout.BUCKET_COLUMNS: columns,
        layout.IN_ORDER: True,
    }
    lists = {
        layout.LINES: [number for line in lines for number in (*chain(*line), *[0] * (layout.LINE_SIZE - layout.SIGN))]
    }
    lists[layout.EDGES], lists[layout.BUCKETS] = _by_bucket(edges, columns, sheet.height * FINE // BUCKET + 2)
    marks = [number for line in lines for number in _box([_cell_of(end) for end in line], margin=1)]
    return Terrain(native.drive_drawn, numbers, planes, marks, lists, _cut(course, sheet, cells))


def _cell_of(place: Corner) -> Point:
    return (place[0] + FINE // 2) // FINE, (place[1] + FINE // 2) // FINE


def _cells_met(a: Corner, b: Corner) -> set[Point]:
    """At least the points whose cells a segment meets."""
    half = FINE // 2, FINE // 2
    return squares_along(plus(a, half), plus(b, half), FINE)


def _box(points: Sequence[Point], margin: int = 0) -> tuple[int, ...]:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def _oily_points(course: DrawnCourse, sheet: Sheet) -> bytearray:
    (left, bottom), (right, top) = course.low, course.high
    rows = [0] * sheet.height
    for slick in course.track.slicks:
        first, last = max(slick.low[0], left), min(slick.high[0], right)
        for y in range(max(slick.low[1], bottom), min(slick.high[1], top) + 1) if first <= last else ():
            part = slick.row(y)[first - slick.low[0] : last - slick.low[0] + 1]
            rows[y - bottom] |= int.from_bytes(part, "little") << 8 * (first - left)
    return sheet.padded(row.to_bytes(sheet.width, "little") for row in rows)


def _by_bucket(edges: Sequence[Sequence[Corner]], columns: int, bands: int) -> tuple[list[int], list[int]]:
    """The edges, each with its number and once for each bucket that it meets, and where each bucket's begin."""
    met = ((number, squares_along(a, b, BUCKET)) for number, (_, a, b) in enumerate(edges))
    listed = sorted((y * columns + x, number) for number, buckets in met for x, y in buckets)
    counts = [0] * (columns * bands)
    for bucket, _ in listed:
        counts[bucket] += 1
    return [it for _, number in listed for it in (*chain(*edges[number]), number)], [0, *accumulate(counts)]


def _cut(course: DrawnCourse, sheet: Sheet, cells: bytearray) -> list[int]:
    """How far to draw out a circuit's only line, so that no way from cell to cell leads round its ends.

    Such a way then crosses it as often as the moves that it stands for. Empty if the line cannot be drawn out so.
    """
    if len(course.lines) > 1 or not course.track.is_circuit or course.driving.shortcuts:
        return []
    (a, b), corner = course.lines[0], fine(course.low)
    axis = int(abs(b[1] - a[1]) > abs(b[0] - a[0]))

    def is_passable(cell: Point) -> bool:
        return (index := sheet.index(cell)) is not None and bool(cells[index] & (_ROAD | _BORDER))

    def is_clear(end: Corner, position: int) -> bool:
        far = between(a, b, Fraction(position * FINE - a[axis], b[axis] - a[axis]))
        middle = _cell_of(minus([round(it) for it in far], corner))
        around = (plus(middle, (dx, dy)) for dx, dy in product((-1, 0, 1), repeat=2))
        changes = course.track.region.changes(end, far, touch=True)
        return not any(map(is_passable, around)) and all(it.leaving and it.at == 0 for it in changes)

    ends: list[int] = []
    for end, outwards in zip(sorted((a, b), key=lambda it: it[axis]), (-1, 1), strict=True):
        beyond = (end[axis] // FINE + outwards * further for further in range(1, _CUT_REACH))
        ends += islice((position - course.low[axis] for position in beyond if is_clear(end, position)), 1)
    return [axis, *ends] if len(ends) == 2 else []
