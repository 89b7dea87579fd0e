"""Cell maps: the files of mdp-lib, momba and Karopapier, and `zugwerk-cells/1`, in which a race embeds them."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Final, Literal, NamedTuple, TypedDict

from zugwerk.errors import InputError
from zugwerk.games.race.track import CHECKPOINTS, GOAL, MAX_SIDE, ROAD, START, WALL, CellMap
from zugwerk.games.validation import Check, Validator

FORMAT: Final = "zugwerk-cells/1"


class CellsJson(TypedDict):
    """Rows of `#` wall, `.` road, `S` start, `G` goal and `1`–`9` checkpoints, with y down."""

    format: Literal["zugwerk-cells/1"]
    name: str
    rows: Annotated[list[str], Check(bool, "a list of strings")]
    squeeze: bool


KEYS = tuple(CellsJson.__annotations__)
JSON = Validator(lambda it: InputError(f"{it.key} {it.complaint}.", "track-malformed", where=it.key))


def _legend(wall: str, road: str, start: str, goal: str, checkpoints: str = "") -> dict[str, str]:
    """What each character of a format means. The first of a kind is the one to write."""
    meanings = zip((wall, road, start, goal, *checkpoints), (WALL, ROAD, START, GOAL, *checkpoints), strict=True)
    return {character: cell for characters, cell in meanings for character in characters}


LEGENDS = {
    "mdp-lib": _legend("Xx", " .oP", "S", "G"),
    "momba": _legend("x", ".i", "s", "g"),
    "Karopapier": _legend("XYZPGLNTVW.", "O", "S", "F", CHECKPOINTS),
    FORMAT: _legend(WALL, ROAD, START, GOAL, CHECKPOINTS),
}


class _Row(NamedTuple):
    line: int
    text: str


def cell_map(text: str, name: str) -> CellMap:
    """The map in a file of mdp-lib, momba or Karopapier, told apart by the first line."""
    lines = [_Row(*it) for it in enumerate(re.split(r"\r*\n|\r", text.removesuffix("\n")), 1)]
    filled = [_Row(row.line, row.text.strip()) for row in lines if row.text.strip()]
    first = filled[0].text
    if first.startswith("dim"):
        height, width = _header(filled[0], r"dim\s*:\s*([0-9]{1,9})\s+([0-9]{1,9})", "dim: HEIGHT WIDTH")
        _check_height(filled[0].line, height, len(filled) - 1)
        return _build(name, "momba", filled[1:], width)
    if re.fullmatch(r"[+-]?[0-9]+", first):
        second = filled[1] if len(filled) > 1 else _Row(filled[0].line + 1, "")
        (width,), (height,) = _header(filled[0], "([0-9]{1,9})", "WIDTH"), _header(second, "([0-9]{1,9})", "HEIGHT")
        rows = _without_blank_lines(lines[second.line :], height, second.line)
        return _build(name, "mdp-lib", [_Row(line, row.rstrip().ljust(width)) for line, row in rows], width)
    if sum(character in LEGENDS["Karopapier"] for character in first) * 2 <= len(first):
        message = f"line {filled[0].line}: this is no track: expected JSON, or a map of mdp-lib, momba or Karopapier."
        raise InputError(message, "track-unknown-format")
    return _build(name, "Karopapier", filled, len(first))


def embedded_map(data: Mapping[str, Any], name: str) -> CellMap:
    """The inverse of `cells_json`."""
    given = JSON.read({"squeeze": False, **data, "name": name}, CellsJson)
    rows, squeeze = given["rows"], given["squeeze"]
    return CellMap(name, _build(name, FORMAT, [_Row(*it) for it in enumerate(rows, 1)], len(rows[0])).rows, squeeze)


def cells_json(track: CellMap) -> CellsJson:
    return {"format": FORMAT, "name": track.name, "rows": list(track.rows), "squeeze": track.squeeze}


def cells_text(track: CellMap) -> str | None:
    """The map as a file of Karopapier or momba, whichever has its rules; None if neither does."""
    if not track.squeeze and any(checkpoint in row for row in track.rows for checkpoint in CHECKPOINTS):
        return None
    legend = LEGENDS["Karopapier" if track.squeeze else "momba"]
    table = {ord(cell): character for character, cell in reversed(legend.items())}
    header = "" if track.squeeze else f"dim: {track.height} {track.width}\n"
    return header + "".join(row.translate(table) + "\n" for row in track.rows)


def _header(row: _Row, pattern: str, expected: str) -> list[int]:
    match = re.fullmatch(pattern, row.text)
    if not match:
        raise InputError(f"line {row.line}: expected the header {expected}.", "track-header", line=row.line)
    sizes = [int(size) for size in match.groups()]
    _check_side(row.line, max(sizes))
    return sizes


def _check_side(line: int, cells: int) -> None:
    if cells > MAX_SIDE:
        message = f"line {line}: the map has a side of {cells} cells; the most is {MAX_SIDE}."
        raise InputError(message, "track-too-large", limit=MAX_SIDE)


def _check_height(line: int, height: int, found: int) -> None:
    if found != height:
        message = f"line {line}: the header says {height} rows, but there are {found}."
        raise InputError(message, "track-height", line=line, expected=height, found=found)


def _without_blank_lines(lines: list[_Row], height: int, header_line: int) -> list[_Row]:
    """The rows of an mdp-lib map. A blank line is a row of road only as far as the header's height asks for it."""
    filled = [k for k, row in enumerate(lines) if row.text.strip()]
    readings = [[lines[k] for k in filled], [row for row in lines if row.text]]
    if filled:
        first, beyond = filled[0], filled[-1] + 1
        readings += [lines[first:beyond], lines[: max(beyond, height)]]
    rows = next((reading for reading in readings if len(reading) == height), readings[0])
    _check_height(header_line, height, len(rows))
    return rows


def _build(name: str, dialect: str, rows: Sequence[_Row], width: int) -> CellMap:
    legend = LEGENDS[dialect]
    for count, (line, text) in enumerate(rows, 1):
        _check_side(line, max(count, width))
        if strange := set(text) - legend.keys():
            column = min(map(text.index, strange)) + 1
            message = f"line {line}, column {column}: {text[column - 1]!r} is not a cell of a {dialect} map."
            raise InputError(message, "track-cell", line=line, column=column, cell=ascii(text[column - 1]))
        if len(text) != width:
            message = f"line {line}: the row has {len(text)} cells, but the map is {width} wide."
            raise InputError(message, "track-width", line=line, expected=width, found=len(text))
    table = str.maketrans(legend)
    track = CellMap(name, tuple(row.text.translate(table) for row in rows), squeeze=dialect == "Karopapier")
    for cell, kind in ((START, "start"), (GOAL, "goal")):
        if not any(cell in row for row in track.rows):
            character = next(character for character, meaning in legend.items() if meaning == cell)
            raise InputError(f"the {dialect} map has no {kind} cell; mark one with {character!r}.", f"track-no-{kind}")
    return track
