"""Reading and writing tracks. The format is told by the content, never by the file's name."""

import json
import os
from collections.abc import Mapping
from difflib import get_close_matches
from functools import singledispatch
from pathlib import Path
from typing import Annotated, Any

from zugwerk.errors import InputError
from zugwerk.games.attachment import Attachment
from zugwerk.games.caching import SizedCache
from zugwerk.games.game import JsonObject
from zugwerk.games.offloading import offload
from zugwerk.games.race.formats import cells, drawn
from zugwerk.games.race.track import CellMap, DrawnTrack, Track
from zugwerk.games.validation import Length, naming
from zugwerk.text import decode

MAX_BYTES = 4_000_000
MAX_NAME, MAX_KEYS = 80, 100
_MISSPELT = 0.75
_EMOJI_JOINER = "\u200d"
_QUICKLY_READ_CHARACTERS = 20_000
_RECENT: SizedCache[tuple[str, str], Track] = SizedCache(64_000_000)


def read_track(path: str | os.PathLike[str]) -> Track:
    """The track in a file of any of the four formats. Raises `InputError`, which names the file and the place."""
    with Path(path).open("rb") as file:
        return parse_track(file.read(MAX_BYTES + 1), os.fspath(path))


def parse_track(content: str | bytes, source: str = "track") -> Track:
    """The track in a file's content. `source` names it in messages, and names a track that has no name."""
    with naming(source):
        if len(content) > MAX_BYTES:
            raise InputError(f"the file is over {MAX_BYTES // 10**6} MB.", "track-file-too-large", limit=MAX_BYTES)
        text = (decode(content) if isinstance(content, bytes) else content).lstrip("\ufeff").rstrip("\x1a")
        if not text.strip():
            raise InputError("the file is empty.", "track-empty")
        if "\0" in text:
            raise InputError("this is no track: the file is not text.", "track-unknown-format")
        name = _printable(Path(source).stem)[:MAX_NAME]
        # No cell map has a quotation mark, so JSON behind a comment is reported as JSON.
        if text.lstrip()[0] in "{[" or '"format"' in text:
            return _from_json_text(text, name)
        return cells.cell_map(text.replace("\xa0", " "), name)


def track_from_json(data: Mapping[str, Any], source: str = "track") -> Track:
    """The inverse of `track_to_json`. It checks everything, and is quick for a track that it has just seen."""
    try:
        text = data.text if isinstance(data, Attachment) else json.dumps(data, separators=(",", ":"))
    except (TypeError, RecursionError):
        raise InputError(f"{source}: this is not a track.", "track-unknown-format") from None
    if (track := _RECENT.get((text, source))) is None:
        track = offload(parse_track, text, source, is_long=len(text) > _QUICKLY_READ_CHARACTERS)
        _RECENT.put((text, source), track, track.footprint + len(text))
    return track


@singledispatch
def track_to_json(track: Track) -> JsonObject:
    """The track as a race embeds it: `zugwerk-track/1` or `/2` for a drawn one, `zugwerk-cells/1` for a cell map."""
    raise TypeError(f"{track!r} is no track.")


track_to_json.register(DrawnTrack, drawn.drawn_json)
track_to_json.register(CellMap, lambda track: dict(cells.cells_json(track)))


def track_to_text(track: Track) -> str:
    """The content of a file for the track: JSON with one key a line, or a map of Karopapier or momba."""
    return _text(track)


@singledispatch
def _text(track: Track) -> str:
    lines = (f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in track_to_json(track).items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


_text.register(CellMap, lambda track: cells.cells_text(track) or _text.dispatch(object)(track))


def _printable(name: str) -> str:
    return "".join(it for it in " ".join(name.split()) if it.isprintable() or it == _EMOJI_JOINER)


def _from_json_text(text: str, default_name: str) -> Track:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        message = f"line {error.lineno}, column {error.colno}: the JSON is broken or cut short ({error.msg})."
        raise InputError(message, "track-json", line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        raise InputError("the JSON is nested too deeply or has an endless number.", "track-unknown-format") from None
    kind = data.get("format") if isinstance(data, dict) else None
    if kind not in (*drawn.KEYS, cells.FORMAT):
        found = f"the format {kind[:40]!r} is unknown" if isinstance(kind, str) else "this JSON is no track"
        raise InputError(
            f'{found}; expected "format": "{drawn.FORMAT}" or "{drawn.FORMAT_WITH_PAPER}".', "track-unknown-format"
        )
    keys, build = (cells.KEYS, cells.embedded_map) if kind == cells.FORMAT else (drawn.KEYS[kind], drawn.drawn_track)
    if len(data) > MAX_KEYS:
        raise InputError(f"it has over {MAX_KEYS} keys.", "track-too-many", key="keys", limit=MAX_KEYS)
    for key in data:
        # Other programs may add keys of their own, but a misspelt one would silently change the track.
        if key not in keys and (meant := get_close_matches(key[:40].lower(), keys, 1, _MISSPELT)):
            message = f"the key {key[:40]!r} is unknown; did you mean {meant[0]!r}?"
            raise InputError(message, "track-key-unknown", key=_printable(key[:40]))
    name = default_name if data.get("name") is None else data["name"]
    return build(data, _printable(cells.JSON.read(name, Annotated[str, Length(MAX_NAME)], "name")))
