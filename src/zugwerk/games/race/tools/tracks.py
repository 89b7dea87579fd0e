"""Tracks for the library and the editor."""

import re
from base64 import b64decode

from zugwerk.games.game import JsonObject
from zugwerk.games.race.catalogue import BUILT_IN_TRACKS, DEFAULT_TRACK, built_in_track
from zugwerk.games.race.formats import parse_track, track_from_json, track_to_json, track_to_text
from zugwerk.games.race.formats.drawn import drawn_region
from zugwerk.games.race.game import track_and_options
from zugwerk.games.race.generate import generate_track
from zugwerk.games.race.options import PRESETS, Options
from zugwerk.games.race.region import BORDER, INSIDE
from zugwerk.games.race.schema import Catalogue, Generated, Inspection, Points, Recipe, TrackFile
from zugwerk.games.race.tools.requests import REQUEST, bad_request

_MAX_FILE_NAME = 255


def catalogue(request: JsonObject) -> Catalogue:
    def rules(preset: str) -> JsonObject:
        options = Options.from_json({"preset": preset}).to_json()
        return {name: value for name, value in options.items() if value is not None}

    return {
        "tracks": [{"id": name, "track": track_to_json(built_in_track(name))} for name in BUILT_IN_TRACKS],
        "default": DEFAULT_TRACK,
        "presets": {preset: rules(preset) for preset in PRESETS},
    }


def read(request: JsonObject) -> TrackFile:
    """A checked `track` and the `text` of a file for it, from a `track` or from a `file` in base64 and its `name`."""
    if "file" in request:
        track = parse_track(_file_content(request), REQUEST.field(request, "name", str)[:_MAX_FILE_NAME])
    else:
        track = track_from_json(REQUEST.field(request, "track", JsonObject))
    return {"track": track_to_json(track), "text": track_to_text(track)}


def generate(request: JsonObject) -> Generated:
    return {"track": track_to_json(generate_track(**REQUEST.read(request, Recipe)))}


def points(request: JsonObject) -> Points:
    """The grid points between an `outline` and its `holes`."""
    road = re.compile(b"[%s]+" % bytes([INSIDE, BORDER] if REQUEST.field(request, "touch", bool) else [INSIDE]))
    region = drawn_region(request.get("outline"), request.get("holes"))
    (left, bottom), top = region.low, region.high[1]
    runs = ((y, run) for y in range(bottom, top + 1) for run in road.finditer(region.row(y)))
    return {"runs": [[y, left + run.start(), left + run.end() - 1] for y, run in runs]}


def inspect(request: JsonObject) -> Inspection:
    """For the track in `options`: `par` and a `path` for it, the start points, and what to warn of."""
    from zugwerk.games.race import solver

    found = solver.inspect(*track_and_options(REQUEST.field(request, "options", JsonObject)))
    narrow = [(place.x, place.y) for place in found.narrow]
    return {
        "par": found.par,
        "path": found.path,
        "narrow": narrow,
        "starts": found.start_points,
        "finish_near_start": found.finish_near_start,
    }


def _file_content(request: JsonObject) -> bytes:
    text = REQUEST.field(request, "file", str)
    try:
        return b64decode(text, validate=True)
    except ValueError:
        raise bad_request("file", "must be base64") from None
