"""The save file of a ride, and the check of one that comes from outside."""

import json
from typing import Any, cast

from zugwerk.errors import InputError
from zugwerk.games.gravel.fields import Fields
from zugwerk.games.gravel.rules.base import read_action
from zugwerk.games.gravel.settings import LONGEST_NAME, MOST_RIDERS, Settings

FORMAT = "zugwerk-gravel-ride"
VERSION = 1
RULES_REVISION = 1
MOST_ENTRIES = 50_000
MOST_ITEMS = 100_000
MOST_METRES = 1e8

LEGS = ("dice", "home", "meeting")
PHASES = ("draw", "options", "direction", "distance", "riding", "home", "meeting", "done")
CUTOFFS = ("moves", "km", "total", "stuck", "guide")

Entry = dict[str, Any]


def check_record(record: object) -> dict[str, Any]:
    """`record`, if it is a ride that `story` can tell. Otherwise `InputError` says where it is not."""
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise InputError("This is not the record of a Game of Gravel ride.", "gravel-bad-record")
    fields = Fields(record, "The record").need("version", "rules", "settings", "beginning", "entries")
    if fields.integer("version", 1, MOST_ITEMS) != VERSION:
        raise InputError("A newer Zugwerk made this record; update this one.", "gravel-newer-format")
    fields.integer("rules", 1, MOST_ITEMS)
    _check_json({**record, "entries": None}, "The record")
    Settings.parse(record["settings"])
    if record.get("map") is not None:
        about = Fields(record["map"], "The record's map").need("id", "name", "credit")
        for key in ("id", "name", "credit"):
            about.text(key, 300)
    _check_status(record["beginning"], "The record's beginning")
    for number, entry in enumerate(fields.items("entries", MOST_ENTRIES), 1):
        check_entry(entry, number)
    return {"map": None, **record}


def check_entry(entry: object, number: int) -> Entry:
    """`entry`, if it is fit to be entry `number` of a record."""
    place = f"Entry {number}"
    fields = Fields(entry, place).need("n", "action", "effects", "status")
    checked = cast(Entry, entry)
    _check_json(entry, place)
    fields.integer("n", number, number)
    read_action(checked["action"])
    _check_status(checked["status"], place)
    for effect in fields.items("effects", MOST_ITEMS):
        _check_effect(Fields(effect, f"{place}, an effect").need("type"), number)
    return checked


def _check_json(value: object, place: str) -> None:
    """Fields that nothing here reads are passed on to those who follow the ride, so they too must be writable."""
    try:
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError(f"{place}: it holds a value that JSON has no place for.", "gravel-bad-record") from error


def _check_status(status: object, place: str) -> None:
    fields = Fields(status, f"{place}, the status").need("phase", "moves", "metres")
    fields.choice("phase", PHASES)
    fields.choice("cutoff", CUTOFFS)
    fields.point("position")
    fields.flag("paused")
    fields.text("thrower", LONGEST_NAME)
    for key in ("moves", "to_go"):
        fields.integer(key, 0, MOST_ITEMS)
    for key in ("metres", "home_metres"):
        fields.number(key, 0, MOST_METRES)
    for holder in fields.items("holders", MOST_RIDERS):
        fields.as_text("holders", holder, LONGEST_NAME)


def _check_effect(fields: Fields, number: int) -> None:
    kind = fields.text("type", 20)
    fields.point("position")
    if kind == "rode":
        fields.need("leg", "points", "metres").choice("leg", LEGS)
        fields.number("metres", -MOST_METRES, MOST_METRES)
        fields.number("unpaved", 0, MOST_METRES)
        for point in fields.items("points", MOST_ITEMS):
            fields.as_point("points", point)
    elif kind == "throw":
        fields.need("kind", "face").choice("kind", ("draw", "direction", "distance"))
        fields.integer("face", 1, 20)
        fields.text("by", LONGEST_NAME)
    elif kind == "undo":
        undone = fields.need("entries").items("entries", MOST_ENTRIES)
        if not all(type(n) is int and 0 < n < number for n in undone):
            raise fields.refuse("entries", "the numbers of earlier entries")
