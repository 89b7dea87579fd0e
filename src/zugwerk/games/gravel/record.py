"""The save file of a ride, and the story that it tells by its effects alone: with no map, and by no rule."""

import json
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import Any, cast

from zugwerk.errors import InputError
from zugwerk.games.gravel import geo
from zugwerk.games.gravel.fields import Fields
from zugwerk.games.gravel.rules import read_action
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


def story(record: object) -> dict[str, Any]:
    """The route with each throw, and the figures. What was undone is left out.

    `track` holds `[lat, lon, time, metres, leg]` for each point; times between two actions are spread by distance,
    and are None in a ride without any. `events` holds every other effect with its `position`, `at` and `metres`.
    """
    checked = check_record(record)
    entries = checked["entries"]
    status = entries[-1]["status"] if entries else checked["beginning"]
    track: list[list[Any]] = []
    events: list[dict[str, Any]] = []
    legs, unpaved = dict.fromkeys(LEGS, 0.0), 0.0
    here = checked["beginning"].get("position")
    began = ended = paused_at = None
    paused = 0.0
    for entry, since, at in _timed(entries):
        # Riders may be named, and wildcards drawn, days before the ride.
        if began is None and any(map(_is_riding, entry["effects"])):
            began, since, paused, paused_at = at, at, 0, None
        ended = at
        before = sum(legs.values())
        ridden = sum(effect["metres"] for effect in entry["effects"] if effect["type"] == "rode")
        for effect in entry["effects"]:
            metres = sum(legs.values())
            if effect["type"] != "rode":
                events.append({"position": here, **effect, "n": entry["n"], "at": at, "metres": round(metres, 1)})
                continue
            for point, along in _spread(effect):
                share = min(1, max(0, (metres + along - before) / ridden)) if ridden > 0 else 1
                time = None if at is None or since is None else round(since + (at - since) * share, 1)
                if not track or track[-1][:2] != list(point):
                    track.append([*point, time, round(metres + along, 1), effect["leg"]])
                here = list(point)
            legs[effect["leg"]] += effect["metres"]
            unpaved += effect.get("unpaved") or 0
        if at is not None:
            paused += 0 if paused_at is None else at - paused_at
            paused_at = at if entry["status"].get("paused") else None

    total = sum(legs.values())
    seconds = None if began is None or ended is None else ended - began
    kinds = [event["type"] for event in events]
    figures = {
        "km": round(total / 1000, 3),
        **{f"{leg}_km": round(metres / 1000, 3) for leg, metres in legs.items()},
        "unpaved_share": round(unpaved / total, 3) if total > 0 and checked["map"] else None,
        "moves": status["moves"],
        "throws": sum(event["type"] == "throw" and event["kind"] != "draw" for event in events),
        "vetoes": kinds.count("veto"),
        "blocked": kinds.count("blocked"),
        "strays": kinds.count("stray"),
        "breakdowns": kinds.count("pause"),
        "cutoff": status.get("cutoff"),
        "began": began,
        "ended": ended,
        "seconds": seconds,
        "paused_seconds": paused,
        "pace_kmh": round(total / (seconds - paused) * 3.6, 1) if seconds and seconds - paused >= 1 else None,
    }
    name = Settings.parse(checked["settings"]).name
    return {"name": name, "map": checked["map"], "status": status, "track": track, "events": events, "figures": figures}


def _is_riding(effect: dict[str, Any]) -> bool:
    return effect["type"] in ("options", "rode") or (effect["type"] == "throw" and effect["kind"] != "draw")


def _timed(entries: list[Entry]) -> Iterator[tuple[Entry, float | None, float | None]]:
    """The entries that stand, each with the time before it and its own. Time never runs backwards here."""
    undone = {
        n for entry in entries for effect in entry["effects"] if effect["type"] == "undo" for n in effect["entries"]
    }
    standing = [entry for entry in entries if entry["n"] not in undone and entry["action"]["type"] != "undo"]
    now = next((entry["action"]["at"] for entry in standing if entry["action"].get("at") is not None), None)
    for entry in standing:
        since = now
        if now is not None:
            now = max(now, entry["action"].get("at") or now)
        yield entry, since, now


def _spread(rode: dict[str, Any]) -> Iterator[tuple[geo.Point, float]]:
    """Each point of a stretch with the metres up to it. A lone point is the stretch's end."""
    points = rode["points"]
    along = list(accumulate((geo.distance(a, b) for a, b in pairwise(points)), initial=0.0))
    for point, metres in zip(points, along, strict=False):
        yield point, rode["metres"] * (metres / along[-1] if along[-1] else 1)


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
