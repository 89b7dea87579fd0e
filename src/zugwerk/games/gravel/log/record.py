"""The save file of a ride, and the check of one that comes from outside."""

import json
from collections.abc import Sequence
from typing import Annotated, Any, Literal, NotRequired, TypedDict, cast

from zugwerk.errors import InputError
from zugwerk.games.gravel.inputs import JsonPoint, Line, bad_value, subset, validator
from zugwerk.games.gravel.pack.model import Elevation
from zugwerk.games.gravel.rules.actions import check_action
from zugwerk.games.gravel.rules.effects import Metres, Rode, Thrown
from zugwerk.games.gravel.rules.state import Cutoff, Phase
from zugwerk.games.gravel.settings import MOST_RIDERS, Name, Settings
from zugwerk.games.validation import Length, Range

FORMAT = "zugwerk-gravel-ride"
VERSION = 1
RULES_REVISION = 1
MOST_ENTRIES = 50_000
MOST_ITEMS = 100_000

Entry = dict[str, Any]
_Count = Annotated[int, Range(0, MOST_ITEMS)]
_Revision = Annotated[int, Range(1, MOST_ITEMS)]
_Label = Annotated[Line, Length(300)]


class Summary(TypedDict):
    """Where a ride stands, for the guide's screen and for the log alike."""

    phase: Literal["draw", Phase]
    position: JsonPoint | None
    moves: _Count
    to_go: _Count
    metres: Metres
    home_metres: Metres
    cutoff: Cutoff | None
    paused: bool
    holders: Annotated[Sequence[Name], Length(MOST_RIDERS)]


class Status(Summary):
    """What someone who follows the ride needs to know, without its map or its rules."""

    thrower: Name | None


class MapInfo(TypedDict):
    id: _Label
    name: _Label
    practice: bool
    credit: _Label
    elevation: NotRequired[Elevation]


class _Record(TypedDict):
    rules: _Revision
    settings: Any
    beginning: Any
    entries: Annotated[Sequence[Any], Length(MOST_ENTRIES)]


class _Entry(TypedDict):
    n: int
    action: Any
    effects: Annotated[Sequence[Any], Length(MOST_ITEMS)]
    status: Any


class _Effect(TypedDict):
    type: Annotated[Line, Length(20)]
    position: NotRequired[JsonPoint]


# A record from outside need hold only what its story is told from.
_MAP = subset(MapInfo, ["id", "name", "credit"])
_STATUS = subset(Status, ["phase", "moves", "metres"], optional=list(Status.__annotations__))
_EFFECTS = {
    "rode": subset(Rode, ["leg", "points", "metres"], optional=["unpaved", "heights"]),
    "throw": subset(Thrown, ["kind", "face"], optional=["by", "move"]),
}


def check_record(record: object) -> dict[str, Any]:
    """`record`, if it is a ride that `story` can tell. Otherwise `InputError` says where it is not."""
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise InputError("This is not the record of a Game of Gravel ride.", "gravel-bad-record")
    reader = validator("The record")
    if reader.field(record, "version", _Revision) != VERSION:
        raise InputError("A newer Zugwerk made this record; update this one.", "gravel-newer-format")
    reader.read(record, _Record)
    _check_json({**record, "entries": None}, "The record")
    Settings.parse(record["settings"])
    if record.get("map") is not None:
        validator("The record's map").read(record["map"], _MAP)
    validator("The record's beginning, the status").read(record["beginning"], _STATUS)
    for number, entry in enumerate(record["entries"], 1):
        check_entry(entry, number)
    return {"map": None, **record}


def check_entry(entry: object, number: int) -> Entry:
    """`entry`, if it is fit to be entry `number` of a record."""
    place = f"Entry {number}"
    _check_json(entry, place)
    fields = validator(place).read(entry, _Entry)
    if fields["n"] != number:
        raise bad_value(place, "n", str(number))
    check_action(fields["action"])
    validator(f"{place}, the status").read(fields["status"], _STATUS)
    reader = validator(f"{place}, an effect")
    for effect in fields["effects"]:
        kind = reader.read(effect, _Effect)["type"]
        if kind in _EFFECTS:
            known = reader.read(effect, _EFFECTS[kind])
            if "heights" in known and len(known["heights"]) != len(known["points"]):
                raise bad_value(place, "heights", "one for each point")
        elif kind == "undo":
            undone = reader.field(effect, "entries", Annotated[Sequence[int], Length(MOST_ENTRIES)])
            if not all(0 < n < number for n in undone):
                raise bad_value(place, "entries", "the numbers of earlier entries")
    return cast(Entry, entry)


def undone_by(entry: Entry) -> list[int]:
    """The numbers of the entries that `entry` took back."""
    return [n for effect in entry["effects"] if effect["type"] == "undo" for n in effect["entries"]]


def is_riding(entry: Entry) -> bool:
    """Whether `entry` belongs to the ride itself. Riders may be named, and wildcards drawn, days before."""
    return any(
        effect["type"] in ("options", "rode") or (effect["type"] == "throw" and effect["kind"] != "draw")
        for effect in entry["effects"]
    )


def _check_json(value: object, place: str) -> None:
    """Fields that nothing here reads are passed on to those who follow the ride, so they too must be writable."""
    try:
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError(f"{place}: it holds a value that JSON has no place for.", "gravel-bad-record") from error
