"""A track as an SVG picture. Printed at full size, its squares are 5 mm, like those of school paper."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from math import hypot

from zugwerk.games.race.course import course_of
from zugwerk.games.race.geometry import FINE, Line, Point, Ring
from zugwerk.games.race.options import Driving
from zugwerk.games.race.track import CHECKPOINTS, GOAL, ROAD, START, WALL, CellMap, DrawnTrack, Track

MILLIMETRES = 5
_MARGIN = 2
_INK, _PEN, _GRID, _VERGE, _START, _FINISH = "#1f2733", "#1d4ed8", "#b9cde5", "#e4e7ec", "#15803d", "#b91c1c"
_CELL_COLOURS = {WALL: _VERGE, START: "#bbf7d0", GOAL: "#fecaca"} | dict.fromkeys(CHECKPOINTS, "#fde68a")


def track_svg(track: Track, path: Sequence[Point] = (), options: Driving | None = None) -> str:
    """The track on squared paper with its start points, and with a car's `path` if there is one."""
    course = course_of(track, options or Driving())
    # On a drawn track y runs upwards, and in SVG downwards.
    flip = -1 if isinstance(track, DrawnTrack) else 1
    xs, ys = zip(*((x, y * flip) for x, y in (course.low, course.high, *path)), strict=True)
    left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
    width, height = max(xs) + _MARGIN - left, max(ys) + _MARGIN - top
    grid = [f"M{x} {top}v{height}" for x in range(left, left + width + 1)]
    grid += [f"M{left} {y}h{width}" for y in range(top, top + height + 1)]
    caption = escape(f"{track.name}: {len(path) - 1} moves" if path else track.name)
    trail = [(x, y * flip) for x, y in path]
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * MILLIMETRES}mm" height="{height * MILLIMETRES}mm" '
        f'viewBox="{left} {top} {width} {height}" fill="none" stroke-linejoin="round" font-family="sans-serif">',
        f"<title>{caption}</title>",
        f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{"#fff" if flip > 0 else _VERGE}"/>',
        *(_drawn(track) if isinstance(track, DrawnTrack) else _cells(track)),
        f'<path d="{"".join(grid)}" stroke="{_GRID}" stroke-width="0.03"/>',
        _dots(((x, y * flip) for x, y in course.start_points), _START, 0.22),
        f'<polyline points="{" ".join(f"{x},{y}" for x, y in trail)}" stroke="{_PEN}" stroke-width="0.12"/>',
        _dots(trail, _PEN, 0.4),
        f'<text x="{left + 0.5}" y="{top + 1.2}" font-size="0.9" fill="{_INK}">{caption}</text>',
        "</svg>\n",
    ]
    return "\n".join(parts)


def _dots(points: Iterable[Point], colour: str, size: float) -> str:
    data = "".join(f"M{x} {y}h0" for x, y in points)
    return f'<path d="{data}" stroke="{colour}" stroke-width="{size}" stroke-linecap="round"/>'


def _through(corners: Ring | Line) -> str:
    return "M" + "L".join(f"{x / FINE} {-y / FINE}" for x, y in corners)


def _drawn(track: DrawnTrack) -> Iterator[str]:
    borders = "".join(_through(ring) + "Z" for ring in (track.outline, *track.holes))
    yield f'<path d="{borders}" fill="#fff" fill-rule="evenodd" stroke="{_INK}" stroke-width="0.12"/>'
    for slick in track.oil:
        yield f'<path d="{_through(slick)}Z" fill="{_INK}" fill-opacity="0.25" fill-rule="evenodd"/>'
    for entrance in track.entrances:
        yield f'<path d="{_through(entrance)}" stroke="{_START}" stroke-width="0.35" stroke-opacity="0.5"/>'
    for gate in track.gates:
        yield _line(gate, "#b45309", 0.08)
    yield _line(track.start, _START, 0.16)
    if track.finish:
        yield _line(track.finish, _FINISH, 0.16)


def _line(line: Line, colour: str, width: float) -> str:
    """A line, with an arrowhead that shows which way to cross it."""
    (ax, ay), (bx, by) = line
    scale = FINE / 2 / hypot(bx - ax, by - ay)
    x, y, dx, dy = (ax + bx) // 2, (ay + by) // 2, round((bx - ax) * scale), round((by - ay) * scale)
    arrow = (x - dx - dy, y - dy + dx), (x - 2 * dy, y + 2 * dx), (x + dx - dy, y + dy + dx)
    return f'<path d="{_through(line)}{_through(arrow)}" stroke="{colour}" stroke-width="{width}"/>'


def _cells(track: CellMap) -> Iterator[str]:
    runs: dict[str, list[str]] = {}
    labels = []
    for y, row in enumerate(track.rows):
        x = 0
        for cell, run in groupby(row):
            length = len(list(run))
            if cell != ROAD:
                runs.setdefault(cell, []).append(f"M{x - 0.5} {y - 0.5}h{length}v1h{-length}z")
            if cell in CHECKPOINTS:
                labels.append(f'<text x="{x - 0.2}" y="{y + 0.25}" font-size="0.7" fill="{_INK}">{cell}</text>')
            x += length
    for cell, data in runs.items():
        yield f'<path d="{"".join(data)}" fill="{_CELL_COLOURS[cell]}"/>'
    yield f'<path d="M-0.5 -0.5h{track.width}v{track.height}h{-track.width}z" stroke="{_INK}" stroke-width="0.08"/>'
    yield from labels
