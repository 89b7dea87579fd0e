"""A track as an SVG picture. Printed at full size, its grid points are 5 mm apart, as on school paper."""

from collections.abc import Iterable, Iterator, Sequence
from functools import singledispatch
from html import escape
from itertools import groupby
from math import ceil, floor

from zugwerk.games.race.course import course_of
from zugwerk.games.race.geometry import FINE, Line, Point, Ring
from zugwerk.games.race.options import Driving
from zugwerk.games.race.paper import Paper
from zugwerk.games.race.track import CHECKPOINTS, GOAL, ROAD, START, WALL, CellMap, DrawnTrack, Track

MILLIMETRES = 5
_MARGIN = 2
_INK, _PEN, _GRID, _VERGE, _START, _FINISH = "#1f2733", "#1d4ed8", "#b9cde5", "#e4e7ec", "#15803d", "#b91c1c"
_CELL_COLOURS = {WALL: _VERGE, START: "#bbf7d0", GOAL: "#fecaca"} | dict.fromkeys(CHECKPOINTS, "#fde68a")


def track_svg(track: Track, path: Sequence[Point] = (), options: Driving | None = None) -> str:
    """The track on its paper with its start points, and with a car's `path` if there is one."""
    paper, starts = track.paper, course_of(track, options or Driving()).start_points
    trail = [paper.on_sheet(point) for point in path]
    xs, ys = zip(*((it.real, -it.imag) for it in (*_on_sheet(track, track.outline), *trail)), strict=True)
    left, top = floor(min(xs)) - _MARGIN, floor(min(ys)) - _MARGIN
    width, height = ceil(max(xs)) + _MARGIN - left, ceil(max(ys)) + _MARGIN - top
    caption = escape(f"{track.name}: {len(path) - 1} moves" if path else track.name)
    ground = "#fff" if track.has_walls else _VERGE
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * MILLIMETRES}mm" height="{height * MILLIMETRES}mm" '
        f'viewBox="{left} {top} {width} {height}" fill="none" stroke-linejoin="round" font-family="sans-serif">',
        f"<title>{caption}</title>",
        f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{ground}"/>',
        *_shapes(track),
        *_ruling(paper, complex(left, -top - height), width, height),
        _dots(map(paper.on_sheet, starts), _START, 0.22),
        f'<polyline points="{" ".join(map(_written, trail))}" stroke="{_PEN}" stroke-width="0.12"/>',
        _dots(trail, _PEN, 0.4),
        f'<text x="{left + 0.5}" y="{top + 1.2}" font-size="0.9" fill="{_INK}">{caption}</text>',
        "</svg>\n",
    ]
    return "\n".join(parts)


def _written(place: complex) -> str:
    """On the sheet y runs upwards, and in SVG downwards."""
    return f"{round(place.real, 3) + 0:.10g},{0 - round(place.imag, 3):.10g}"


def _through(places: Iterable[complex]) -> str:
    return "M" + "L".join(map(_written, places))


def _dots(places: Iterable[complex], colour: str, size: float) -> str:
    data = "".join(f"M{_written(place)}h0" for place in places)
    return f'<path d="{data}" stroke="{colour}" stroke-width="{size}" stroke-linecap="round"/>'


def _ruling(paper: Paper, corner: complex, width: int, height: int) -> Iterator[str]:
    """One row of tiles, which is used for every row from the sheet's lower left `corner` up."""
    row = "".join(_through(x + it for it in paper.tile) for x in range(-1, width + 2))
    yield f'<defs><path id="row" d="{row}" stroke="{_GRID}" stroke-width="0.03"/></defs>'
    first, last = sorted(round(paper.from_sheet(corner + up * 1j)[1]) for up in (-1, height + 1))
    for y in range(first, last + 1):
        begins = paper.on_sheet((0, y))
        yield f'<use href="#row" transform="translate({_written(begins + floor(corner.real - begins.real))})"/>'


def _on_sheet(track: Track, corners: Ring | Line) -> list[complex]:
    return [track.paper.on_sheet(corner) / FINE for corner in corners]


@singledispatch
def _shapes(track: Track) -> Iterator[str]:
    raise TypeError(f"{track!r} is no track.")


@_shapes.register
def _(track: DrawnTrack) -> Iterator[str]:
    def through(corners: Ring | Line) -> str:
        return _through(_on_sheet(track, corners))

    borders = "".join(through(ring) + "Z" for ring in (track.outline, *track.holes))
    yield f'<path d="{borders}" fill="#fff" fill-rule="evenodd" stroke="{_INK}" stroke-width="0.12"/>'
    for slick in track.oil:
        yield f'<path d="{through(slick)}Z" fill="{_INK}" fill-opacity="0.25" fill-rule="evenodd"/>'
    for entrance in track.entrances:
        yield f'<path d="{through(entrance)}" stroke="{_START}" stroke-width="0.35" stroke-opacity="0.5"/>'
    for gate in track.gates:
        yield _line(_on_sheet(track, gate), "#b45309", 0.08)
    yield _line(_on_sheet(track, track.start), _START, 0.16)
    if track.finish:
        yield _line(_on_sheet(track, track.finish), _FINISH, 0.16)


def _line(ends: list[complex], colour: str, width: float) -> str:
    """A line, with an arrowhead that shows which way to cross it."""
    a, b = ends
    arrow = ((a + b) / 2 + (b - a) / abs(b - a) * tip for tip in (-0.5 + 0.5j, 1j, 0.5 + 0.5j))
    return f'<path d="{_through(ends)}{_through(arrow)}" stroke="{colour}" stroke-width="{width}"/>'


@_shapes.register
def _(track: CellMap) -> Iterator[str]:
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
