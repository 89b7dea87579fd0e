"""A ride's route, events and figures, from its record's effects alone: with no map, and by no rule."""

from collections.abc import Iterator
from typing import Any, TypedDict, get_args

from zugwerk.games.gravel import geo, hills
from zugwerk.games.gravel.log.record import Entry, check_record, is_riding, undone_by
from zugwerk.games.gravel.rules.effects import Leg
from zugwerk.games.gravel.rules.state import Cutoff
from zugwerk.games.gravel.settings import Settings


class Figures(TypedDict):
    km: float
    dice_km: float
    home_km: float
    meeting_km: float
    detour_km: float
    unpaved_share: float | None
    climb_m: int | None
    moves: int
    throws: int
    vetoes: int
    blocked: int
    strays: int
    breakdowns: int
    cutoff: Cutoff | None
    began: float | None
    ended: float | None
    seconds: float | None
    paused_seconds: float
    pace_kmh: float | None


def story(record: object) -> dict[str, Any]:
    """The route with each throw, and the figures. What was undone is left out.

    `track` holds `[lat, lon, time, metres, leg]` for each point; times between two actions are spread by distance,
    and are None in a ride without any. `events` holds every other effect with its `position`, `at` and `metres`.
    `heights` has one for each point, or none at all, and `junctions` the indexes of the points that are one.
    """
    checked = check_record(record)
    entries = checked["entries"]
    status = entries[-1]["status"] if entries else checked["beginning"]
    track: list[list[Any]] = []
    heights: list[float] = []
    junctions: list[int] = []
    events: list[dict[str, Any]] = []
    legs, unpaved = dict.fromkeys(get_args(Leg), 0.0), 0.0
    here = checked["beginning"].get("position")
    began = ended = paused_at = None
    paused = 0.0
    for entry, since, at in _timed(entries):
        if began is None and is_riding(entry):
            began, since, paused, paused_at = at, at, 0, None
        ended = at
        before = sum(legs.values())
        ridden = sum(effect["metres"] for effect in entry["effects"] if effect["type"] == "rode")
        for effect in entry["effects"]:
            metres = sum(legs.values())
            if effect["type"] != "rode":
                events.append({"position": here, **effect, "n": entry["n"], "at": at, "metres": round(metres, 1)})
                continue
            junctions += [len(track) - 1] if track and checked["map"] else []
            for index, (point, along) in enumerate(_spread(effect)):
                share = min(1, max(0, (metres + along - before) / ridden)) if ridden > 0 else 1
                time = None if at is None or since is None else round(since + (at - since) * share, 1)
                if not track or track[-1][:2] != list(point):
                    track.append([*point, time, round(metres + along, 1), effect["leg"]])
                    heights += (effect.get("heights") or [])[index : index + 1]
                here = list(point)
            legs[effect["leg"]] += effect["metres"]
            unpaved += effect.get("unpaved") or 0
        if at is not None:
            paused += 0 if paused_at is None else at - paused_at
            paused_at = at if entry["status"].get("paused") else None

    total = sum(legs.values())
    heights = heights if len(heights) == len(track) else []
    seconds = None if began is None or ended is None else ended - began
    kinds = [event["type"] for event in events]
    figures: Figures = {
        "km": round(total / 1000, 3),
        "dice_km": round(legs["dice"] / 1000, 3),
        "home_km": round(legs["home"] / 1000, 3),
        "meeting_km": round(legs["meeting"] / 1000, 3),
        "detour_km": round(legs["detour"] / 1000, 3),
        "unpaved_share": round(unpaved / total, 3) if total > 0 and checked["map"] else None,
        "climb_m": round(hills.climb_of(heights)) if heights else None,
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
    route = {"track": track, "heights": heights, "junctions": junctions}
    return {"name": name, "map": checked["map"], "status": status, **route, "events": events, "figures": figures}


def _timed(entries: list[Entry]) -> Iterator[tuple[Entry, float | None, float | None]]:
    """The entries that stand, each with the time before it and its own. Time never runs backwards here."""
    undone = {n for entry in entries for n in undone_by(entry)}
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
    along = geo.metres_along(points)
    for point, metres in zip(points, along, strict=False):
        yield point, rode["metres"] * (metres / along[-1] if along[-1] else 1)
