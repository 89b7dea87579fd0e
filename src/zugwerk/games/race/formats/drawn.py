"""A drawn track as JSON: `zugwerk-track/1` on squares, and `zugwerk-track/2`, which names its paper."""

from collections.abc import Mapping
from typing import Annotated, Any, Final, Literal, NotRequired, TypeAlias, TypedDict

from zugwerk.errors import InputError
from zugwerk.games.game import JsonObject
from zugwerk.games.race.formats.borders import check_borders, error_at
from zugwerk.games.race.geometry import FINE, Corner, Line, Ring, in_squares, spelled
from zugwerk.games.race.paper import PAPERS, SQUARES, PaperName
from zugwerk.games.race.region import BORDER, INSIDE, OUTSIDE, Region
from zugwerk.games.race.track import MAX_SIDE, DrawnTrack, with_track_on_the_left
from zugwerk.games.validation import Check, Length, Mismatch, Validator

FORMAT: Final = "zugwerk-track/1"
FORMAT_WITH_PAPER: Final = "zugwerk-track/2"
MAX_CORNERS = 20_000
MAX_COORDINATE = 10_000
MAX_BORDER_LENGTH = 200_000
MAX_RINGS = {"holes": MAX_CORNERS // 3, "oil": 100}
ENTRANCE_REACH = FINE

_IN_REACH = Check(
    lambda point: all(abs(it) <= MAX_COORDINATE for it in point),
    f"a point of two numbers from -{MAX_COORDINATE} to {MAX_COORDINATE}, such as [10, 4.5]",
)
# Programs write 0.1 + 0.2 as 0.30000000000000004, and mean 0.3.
_THREE_DECIMALS = Check(lambda point: all(abs(it * FINE - round(it * FINE)) <= 1e-6 for it in point), "rounded")
_ON_THE_GRID = Check(lambda point: not any(it % FINE for it in _corner(point)), "a grid point, in whole numbers")
_ENCLOSING = Check(lambda points: len(_ring(points)) >= 3, "a list of at least three different points")
_APART = Check(lambda ends: len(set(_line(ends))) == 2, "a line of two different points, such as [[10, 5], [10, 0]]")

PointJson: TypeAlias = Annotated[list[float], Length(2, exact=True), _IN_REACH, _THREE_DECIMALS]
RingJson: TypeAlias = Annotated[list[PointJson], _ENCLOSING]
LineJson: TypeAlias = Annotated[list[PointJson], Length(2, exact=True), _APART]


class DrawnJson(TypedDict):
    """A drawn track, with y up. It is in squares, or in axial coordinates on hexagonal paper."""

    format: Literal["zugwerk-track/1", "zugwerk-track/2"]
    name: str
    paper: NotRequired[PaperName]
    outline: RingJson
    holes: NotRequired[Annotated[list[RingJson], Length(MAX_RINGS["holes"])]]
    start: LineJson
    finish: NotRequired[LineJson]
    grid: NotRequired[Annotated[list[Annotated[PointJson, _ON_THE_GRID]], Length(2000)]]
    oil: NotRequired[Annotated[list[RingJson], Length(MAX_RINGS["oil"])]]
    gates: NotRequired[Annotated[list[LineJson], Length(32)]]
    entrances: NotRequired[Annotated[list[LineJson], Length(100)]]


_KEYS = tuple(DrawnJson.__annotations__)
KEYS = {FORMAT: tuple(key for key in _KEYS if key != "paper"), FORMAT_WITH_PAPER: _KEYS}


def drawn_track(data: Mapping[str, Any], name: str) -> DrawnTrack:
    """The track that a JSON object describes, once it has passed every check."""
    if data.get("format") == FORMAT:
        # To version 1 the key is another program's, unless passing it over would misread every coordinate.
        if data.get("paper") == "hex":
            raise InputError(f'hexagonal paper needs "format": "{FORMAT_WITH_PAPER}".', "track-paper-needs-format")
        data = {**data, "paper": None}
    elif data.get("paper") is None:
        message = f'"paper" is missing; {FORMAT_WITH_PAPER} needs one of {", ".join(PAPERS)}.'
        raise InputError(message, "track-paper-missing")
    track = _with_sound_borders(data, name)
    _check_markings(track)
    return track


def drawn_region(outline: Any, holes: Any) -> Region:
    """What lies between borders that have no start line yet. They are checked as a track's are."""
    return _with_sound_borders({"outline": outline, "holes": holes, "start": [[0, 0], [0, 1]]}, "").region


def _with_sound_borders(data: Mapping[str, Any], name: str) -> DrawnTrack:
    _check_corner_count(data)
    given = Validator(_malformed, null_is_missing=True).read({**data, "format": FORMAT, "name": name}, DrawnJson)
    track = DrawnTrack(
        name=name,
        outline=_ring(given["outline"]),
        holes=tuple(map(_ring, given.get("holes", ()))),
        start=_line(given["start"]),
        finish=_line(given["finish"]) if "finish" in given else None,
        grid=tuple(dict.fromkeys((round(x), round(y)) for x, y in given.get("grid", ()))),
        oil=tuple(map(_ring, given.get("oil", ()))),
        gates=tuple(map(_line, given.get("gates", ()))),
        entrances=tuple(map(_line, given.get("entrances", ()))),
        paper=PAPERS[given.get("paper", SQUARES.name)],
    )
    _check_size(track)
    check_borders(with_track_on_the_left(track.outline, track.holes))
    return track


def drawn_json(track: DrawnTrack) -> JsonObject:
    """The inverse of `drawn_track`. Empty keys are left out, and squares are written as every release reads them."""

    def points(shape: Ring | Line) -> list[list[float]]:
        return [in_squares(corner) for corner in shape]

    data: DrawnJson = {
        "format": FORMAT_WITH_PAPER,
        "name": track.name,
        "paper": track.paper.name,
        "outline": points(track.outline),
        "holes": [points(hole) for hole in track.holes],
        "start": points(track.start),
        "finish": points(track.finish or ()),
        "grid": [list(point) for point in track.grid],
        "oil": [points(slick) for slick in track.oil],
        "gates": [points(gate) for gate in track.gates],
        "entrances": [points(entrance) for entrance in track.entrances],
    }
    if track.paper == SQUARES:
        data["format"] = FORMAT
    return {key: value for key, value in data.items() if value != [] and key in KEYS[data["format"]]}


def _malformed(mismatch: Mismatch) -> InputError:
    key, where, limit = mismatch.key, mismatch.place, mismatch.limit
    if mismatch.cause == "missing":
        return InputError(f'"{key}" is missing; every track needs one.', "track-key-missing", key=key)
    if isinstance(limit, Length) and not limit.exact:
        message = f'"{key}" has {len(mismatch.value):,} entries; the most is {limit.most:,}.'
        return InputError(message, "track-too-many", key=key, limit=limit.most)
    if limit is _THREE_DECIMALS:
        return InputError(f"{where} is {mismatch.value}; round it to three decimals.", "track-decimals", where=where)
    return InputError(f"{where} {mismatch.complaint}.", "track-malformed", where=where)


def _corner(point: list[float]) -> Corner:
    return round(point[0] * FINE), round(point[1] * FINE)


def _ring(points: list[list[float]]) -> Ring:
    given = [_corner(point) for point in points]
    return tuple(corner for corner, after in zip(given, given[1:] + given[:1], strict=True) if corner != after)


def _line(ends: list[list[float]]) -> Line:
    return Line(*map(_corner, ends))


def _check_corner_count(data: Mapping[str, Any]) -> None:
    """This comes before validation, which would take seconds over the corners that fit into a file."""
    rings = [data.get("outline")]
    for key, most in MAX_RINGS.items():
        rings += data[key] if isinstance(data.get(key), list) and len(data[key]) <= most else []
    # A ring may repeat its first corner at its end.
    corners = sum(len(ring) - (ring[:1] == ring[-1:]) for ring in rings if isinstance(ring, list))
    if corners > MAX_CORNERS:
        message = f"it has {corners:,} corners; the most is {MAX_CORNERS:,}."
        raise InputError(message, "track-too-many", key="corners", limit=MAX_CORNERS)


def _check_size(track: DrawnTrack) -> None:
    width, height = ((max(values) - min(values)) / FINE for values in zip(*track.outline, strict=True))
    if max(width, height) > MAX_SIDE:
        message = f"it is {width:g} × {height:g} squares; the most is {MAX_SIDE} × {MAX_SIDE}."
        raise InputError(message, "track-too-large", limit=MAX_SIDE)
    rings = (track.outline, *track.holes, *track.oil)
    total = sum(track.paper.distance(ring[k - 1], ring[k]) for ring in rings for k in range(len(ring)))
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
                raise error_at(end, message, "track-entrance-astray")


def _check_span(track: DrawnTrack, line: Line, label: str, kind: str) -> None:
    advice = "draw it from border to border"
    for end in line:
        if track.region.locate(end) == INSIDE:
            message = f"{label} ends at {spelled(end)}, inside the track; {advice}."
            raise error_at(end, message, "track-line-short", line=kind)
    # A line may lie on the border, as where an open track begins or ends.
    on_border = track.region.locate(line.a) == BORDER and not track.region.changes(line.a, line.b, touch=True)
    if not (on_border or track.region.changes(line.a, line.b, touch=False)):
        message = f"{label} from {spelled(line.a)} to {spelled(line.b)} misses the track; {advice}."
        raise error_at(line.a, message, "track-line-misses", line=kind)
