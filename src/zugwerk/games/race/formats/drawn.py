"""The format `zugwerk-track/1`: a drawn track as JSON."""

from collections.abc import Mapping
from typing import Any

from zugwerk.errors import InputError
from zugwerk.games.game import JsonObject
from zugwerk.games.race.formats.borders import check_borders
from zugwerk.games.race.geometry import FINE, Corner, Line, Point, Ring, in_squares, length, spelled
from zugwerk.games.race.region import BORDER, INSIDE, OUTSIDE, Region
from zugwerk.games.race.track import MAX_SIDE, DrawnTrack, with_track_on_the_left

FORMAT = "zugwerk-track/1"
KEYS = ("format", "name", "outline", "holes", "start", "finish", "grid", "oil", "gates", "entrances")
MAX_CORNERS = 20_000
MAX_COORDINATE = 10_000
MAX_BORDER_LENGTH = 200_000
MAX_COUNT = {"holes": MAX_CORNERS // 3, "grid": 2000, "oil": 100, "gates": 32, "entrances": 100}
ENTRANCE_REACH = FINE


def drawn_track(data: Mapping[str, Any], name: str) -> DrawnTrack:
    """The track that a JSON object describes, once it has passed every check."""
    track = _with_sound_borders(data, name)
    _check_markings(track)
    return track


def drawn_region(outline: Any, holes: Any) -> Region:
    """What lies between borders that have no start line yet. They are checked as a track's are."""
    return _with_sound_borders({"outline": outline, "holes": holes, "start": [[0, 0], [0, 1]]}, "").region


def _with_sound_borders(data: Mapping[str, Any], name: str) -> DrawnTrack:
    for key in ("outline", "start"):
        if data.get(key) is None:
            raise InputError(f'"{key}" is missing; every track needs one.', "track-key-missing", key=key)
    lists = {key: _items(data, key) for key in MAX_COUNT}
    shapes = [data["outline"], *(shape for _, shape in lists["holes"] + lists["oil"])]
    # A ring may repeat its first corner at its end.
    corners = sum(len(shape) - (shape[:1] == shape[-1:]) for shape in shapes if isinstance(shape, list))
    if corners > MAX_CORNERS:
        message = f"it has {corners:,} corners; the most is {MAX_CORNERS:,}."
        raise InputError(message, "track-too-many", key="corners", limit=MAX_CORNERS)
    track = DrawnTrack(
        name=name,
        outline=_ring("outline", data["outline"]),
        holes=tuple(_ring(*item) for item in lists["holes"]),
        start=_line("start", data["start"]),
        finish=None if data.get("finish") is None else _line("finish", data["finish"]),
        grid=tuple(dict.fromkeys(_grid_point(*item) for item in lists["grid"])),
        oil=tuple(_ring(*item) for item in lists["oil"]),
        gates=tuple(_line(*item) for item in lists["gates"]),
        entrances=tuple(_line(*item) for item in lists["entrances"]),
    )
    _check_size(track)
    check_borders(with_track_on_the_left(track.outline, track.holes))
    return track


def drawn_json(track: DrawnTrack) -> JsonObject:
    """The inverse of `drawn_track`. Optional keys that are empty are left out."""

    def points(shape: Ring | Line) -> list[list[float]]:
        return [in_squares(corner) for corner in shape]

    data = {
        "outline": points(track.outline),
        "holes": [points(hole) for hole in track.holes],
        "start": points(track.start),
        "finish": track.finish and points(track.finish),
        "grid": [list(point) for point in track.grid],
        "oil": [points(slick) for slick in track.oil],
        "gates": [points(gate) for gate in track.gates],
        "entrances": [points(entrance) for entrance in track.entrances],
    }
    return {"format": FORMAT, "name": track.name} | {key: value for key, value in data.items() if value}


def _malformed(where: str, expected: str) -> InputError:
    return InputError(f"{where} must be {expected}.", "track-malformed", where=where)


def _items(data: Mapping[str, Any], key: str) -> list[tuple[str, Any]]:
    items = data.get(key)
    if items is None:
        return []
    if not isinstance(items, list):
        raise _malformed(key, "a list")
    if len(items) > MAX_COUNT[key]:
        message = f'"{key}" has {len(items):,} entries; the most is {MAX_COUNT[key]:,}.'
        raise InputError(message, "track-too-many", key=key, limit=MAX_COUNT[key])
    return [(f"{key}[{index}]", item) for index, item in enumerate(items)]


def _corner(where: str, value: Any) -> Corner:
    if not (isinstance(value, list) and len(value) == 2 and all(type(it) in (int, float) for it in value)):
        raise _malformed(where, "a point of two numbers, such as [10, 4.5]")
    if not all(abs(it) <= MAX_COORDINATE for it in value):
        raise _malformed(where, f"a point with coordinates from -{MAX_COORDINATE} to {MAX_COORDINATE}")
    x, y = round(value[0] * FINE), round(value[1] * FINE)
    # Programs write 0.1 + 0.2 as 0.30000000000000004, and mean 0.3.
    if max(abs(value[0] * FINE - x), abs(value[1] * FINE - y)) > 1e-6:
        raise InputError(f"{where} is {value}; round it to three decimals.", "track-decimals", where=where)
    return x, y


def _grid_point(where: str, value: Any) -> Point:
    x, y = _corner(where, value)
    if x % FINE or y % FINE:
        raise _malformed(where, "a grid point, in whole numbers")
    return x // FINE, y // FINE


def _ring(where: str, value: Any) -> Ring:
    given = [_corner(f"{where}[{k}]", it) for k, it in enumerate(value)] if isinstance(value, list) else []
    ring = tuple(corner for corner, after in zip(given, given[1:] + given[:1], strict=True) if corner != after)
    if len(ring) < 3:
        raise _malformed(where, "a list of at least three different points")
    return ring


def _line(where: str, value: Any) -> Line:
    if isinstance(value, list) and len(value) == 2:
        line = Line(_corner(f"{where}[0]", value[0]), _corner(f"{where}[1]", value[1]))
        if line.a != line.b:
            return line
    raise _malformed(where, "a line of two different points, such as [[10, 5], [10, 0]]")


def _check_size(track: DrawnTrack) -> None:
    width, height = ((max(values) - min(values)) / FINE for values in zip(*track.outline, strict=True))
    if max(width, height) > MAX_SIDE:
        message = f"it is {width:g} × {height:g} squares; the most is {MAX_SIDE} × {MAX_SIDE}."
        raise InputError(message, "track-too-large", limit=MAX_SIDE)
    rings = (track.outline, *track.holes, *track.oil)
    total = sum(length(ring[k - 1], ring[k]) for ring in rings for k in range(len(ring)))
    if total > MAX_BORDER_LENGTH * FINE:
        message = f"its borders are {total // FINE:,} squares long; the most is {MAX_BORDER_LENGTH:,}."
        raise InputError(message, "track-too-many", key="length", limit=MAX_BORDER_LENGTH)


def _check_markings(track: DrawnTrack) -> None:
    _check_span(track, track.start, "the start line", "start")
    if track.finish:
        _check_span(track, track.finish, "the finish line", "finish")
    for number, gate in enumerate(track.gates, 1):
        _check_span(track, gate, f"gate {number}", "gate")
    for x, y in track.grid:
        if track.region.locate_point((x, y)) == OUTSIDE:
            raise InputError(f"the start point ({x}, {y}) is off the track.", "track-grid-outside", x=x, y=y)
    for number, entrance in enumerate(track.entrances, 1):
        for end in entrance:
            if track.region.snap(end, ENTRANCE_REACH) is None:
                message = f"entrance {number} ends at {spelled(end)}, away from the border; draw it along the border."
                raise _at(end, message, "track-entrance-astray")


def _check_span(track: DrawnTrack, line: Line, label: str, kind: str) -> None:
    for end in line:
        if track.region.locate(end) == INSIDE:
            message = f"{label} ends at {spelled(end)}, inside the track; draw it from border to border."
            raise _at(end, message, "track-line-short", line=kind)
    # A line may lie on the border, as where an open track begins or ends.
    on_border = track.region.locate(line.a) == BORDER and not track.region.changes(line.a, line.b, touch=True)
    if not (on_border or track.region.changes(line.a, line.b, touch=False)):
        message = (
            f"{label} from {spelled(line.a)} to {spelled(line.b)} misses the track; draw it from border to border."
        )
        raise _at(line.a, message, "track-line-misses", line=kind)


def _at(place: Corner, message: str, code: str, **params: str) -> InputError:
    x, y = in_squares(place)
    return InputError(message, code, x=x, y=y, **params)
