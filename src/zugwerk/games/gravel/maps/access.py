"""Where a bicycle may go: the access table, as data, and the few functions that read it. Values split at semicolons."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Literal

from zugwerk.games.gravel.maps import conditions
from zugwerk.games.gravel.pack import network

Tags = Mapping[str, str]

BUSY = {"secondary", "secondary_link", "tertiary", "tertiary_link"}
ROADS = BUSY | {"unclassified", "residential", "living_street"}
OPEN = ROADS | {"road", "track", "cycleway", "path", "service"}
OPEN_IF_SIGNED = {"footway", "pedestrian", "bridleway"}
SIGNED = {"yes", "designated", "permissive"}
NOT_ROADS = OPEN_IF_SIGNED | {"cycleway", "path"}
"""These stay open beside a federal road, even if they carry its number."""
FEDERAL = {"trunk", "trunk_link", "primary", "primary_link"}
MAJOR = FEDERAL | {"motorway", "motorway_link"}
FEDERAL_REF = re.compile(r"(?<![A-Za-z])B[ -]?\d")

NEVER = {
    "highway": {*MAJOR, "steps", "construction", "proposed"},
    "motorroad": {"yes"},
    "area": {"yes"},
    "service": {"driveway", "parking_aisle", "drive-through"},
    "sac_scale": {
        "mountain_hiking",
        "demanding_mountain_hiking",
        "alpine_hiking",
        "demanding_alpine_hiking",
        "difficult_alpine_hiking",
    },
    "mtb:scale": {f"{grade}{sign}" for grade in range(2, 7) for sign in ("", "+", "-")},
}
ROUGH = {"tracktype": {"grade5"}, "surface": {"mud", "sand"}, "smoothness": {"horrible", "very_horrible", "impassable"}}

CLOSED = {"no", "private", "permit", "customers", "delivery", "emergency", "military", "dismount", "use_sidepath"}
CLOSED_TO_VEHICLES = CLOSED | {"agricultural", "forestry"}
ACCESS = (("bicycle", CLOSED_TO_VEHICLES), ("vehicle", CLOSED_TO_VEHICLES), ("access", CLOSED))
"""The most specific key decides."""
ACCESS_KEYS = tuple(f"{key}{form}" for key, _ in ACCESS for form in ("", ":conditional"))
SIDES = {":forward": network.FORWARD, ":backward": network.BACKWARD}

ROUNDABOUTS = {"roundabout", "circular"}
BOTH = network.FORWARD | network.BACKWARD
ONE_WAY = {
    **dict.fromkeys(("yes", "true", "1"), network.FORWARD),
    **dict.fromkeys(("-1", "−1", "reverse"), network.BACKWARD),
    **dict.fromkeys(("no", "false", "0"), BOTH),
}
LANES = {"lane", "track", "shared_lane", "share_busway"}
SOLID_BARRIERS = {"fence", "wall", "stile", "kissing_gate", "turnstile", "full-height_turnstile"}
WAY_KEYS = (
    *NEVER,
    *ROUGH,
    *("route", "bridge", "ford", "via_ferrata_scale", "junction", "oneway", "oneway:bicycle", "cycleway[^=]*"),
    *(f"{key}(?::forward|:backward)?(?::conditional)?" for key, _ in ACCESS),
)
"""Patterns for all keys that decide about a way, but for its `ref`."""
NODE_KEYS = ("barrier", "locked", "ford", "highway", *ACCESS_KEYS)
"""A node with none of these is open."""

PAVING = {
    *("paved", "asphalt", "chipseal", "concrete", "concrete:lanes", "concrete:plates", "paving_stones", "sett"),
    *("cobblestone", "cobblestone:flattened", "unhewn_cobblestone", "bricks", "metal", "wood"),
}
GRAVELLING = {"compacted", "fine_gravel", "gravel", "pebblestone"}

BUILT_UP = {"residential", "commercial", "retail", "industrial"}

GERMANY_AND_AUSTRIA = (
    *((55.1, 8.2), (54.9, 9.9), (54.5, 11.4), (54.8, 13.6), (53.9, 14.3), (52.6, 14.7), (51.0, 15.1), (50.8, 14.8)),
    *((50.2, 12.5), (49.4, 13.0), (48.7, 14.0), (49.1, 15.0), (48.8, 17.0), (48.0, 17.2), (46.9, 16.4), (46.3, 14.6)),
    *((46.6, 12.4), (46.7, 11.0), (46.8, 10.1), (47.0, 9.5), (47.6, 9.2), (47.5, 7.5), (48.6, 7.7), (49.0, 8.1)),
    *((49.1, 6.7), (49.45, 6.33), (49.8, 6.45), (50.1, 6.08), (50.6, 6.1), (50.75, 5.98), (51.05, 5.82), (51.9, 5.9)),
    *((52.6, 6.6), (53.3, 7.0), (53.6, 6.5)),
)
"""A rough outline, since extracts do not say which country they show. Britain and Belgium have B roads too."""


def values(tags: Tags, key: str) -> set[str]:
    value = tags.get(key)
    return set() if value is None else {part.strip() for part in value.split(";")}


def way_flags(tags: Tags, day: date | None = None) -> int:
    """The flags of an open way's edges on `day`, or 0 for a closed way. A B number is judged later, by its place."""
    highway = values(tags, "highway")
    is_ferry = "ferry" in values(tags, "route")
    if _matches(tags, NEVER) or "via_ferrata_scale" in tags or _is_ford(tags):
        return 0
    flags, signed = 0, False
    for side, direction in SIDES.items():
        has_sign = bool((values(tags, f"bicycle{side}") or values(tags, "bicycle")) & SIGNED)
        is_open = is_ferry or highway & OPEN or (has_sign and highway & OPEN_IF_SIGNED)
        if is_open and direction & _directions(tags) and (said := _access(tags, day or date.today(), side)) != "closed":
            flags |= direction | network.CLOSED_AT_TIMES * (said == "at times")
            signed |= has_sign
    if not flags:
        return 0
    return (
        flags
        | network.FERRY * is_ferry
        | network.ROUGH * _matches(tags, ROUGH)
        | network.UNSIGNED_PATH * ("path" in highway and not signed)
        | network.ROUNDABOUT * bool(values(tags, "junction") & ROUNDABOUTS)
    )


def is_road(tags: Tags) -> bool:
    """Whether a B number would close this way, in Germany and Austria."""
    return "highway" in tags and not values(tags, "highway") & NOT_ROADS


def node_flags(tags: Tags, day: date | None = None) -> int:
    """Why a node blocks, or 0 if it does not."""
    if _is_ford(tags):
        return network.WATER
    # On a crossing, access tags are for those who cross the road.
    is_crossing = "crossing" in values(tags, "highway") and tags.get("barrier", "no") == "no"
    if not is_crossing and _access(tags, day or date.today()) == "closed":
        return network.BARRIER
    shut = values(tags, "barrier") & SOLID_BARRIERS or "yes" in values(tags, "locked")
    return network.BARRIER if shut and not values(tags, "bicycle") & SIGNED else 0


def surface(tags: Tags) -> int:
    """What an open way is drawn and counted as. Where its surface is not mapped, its kind suggests one."""
    if "ferry" in values(tags, "route"):
        return network.AFLOAT
    ground, highway = values(tags, "surface"), values(tags, "highway")
    narrow = highway & {"path", "bridleway"}
    if ground:
        return (
            network.PAVED
            if ground <= PAVING
            else network.TRAIL
            if narrow and not ground & GRAVELLING
            else network.GRAVEL
        )
    if "track" in highway:
        return network.PAVED if tags.get("tracktype") == "grade1" else network.GRAVEL
    return network.TRAIL if narrow and tags.get("bicycle") != "designated" else network.PAVED


def traits(tags: Tags) -> int:
    is_off_ground = "ferry" in values(tags, "route") or any(tags.get(key, "no") != "no" for key in ("bridge", "tunnel"))
    return network.BUSY * bool(values(tags, "highway") & BUSY) | network.OFF_GROUND * is_off_ground


def _matches(tags: Tags, table: Mapping[str, set[str]]) -> bool:
    return any(key in tags and values(tags, key) & listed for key, listed in table.items())


def _access(tags: Tags, day: date, side: str = "") -> Literal["open", "at times", "closed"]:
    """What the access tags say for one direction. A key's condition comes before its plain value."""
    at_times = False
    for mode, closed in ACCESS:
        for key in dict.fromkeys((mode + side, mode)):
            rules = tags.get(f"{key}:conditional")
            for value, condition in conditions.rules_in(rules) if rules else ():
                if value in closed and conditions.includes(condition, day):
                    return "closed"
                at_times |= value in closed
            if key in tags:
                return "closed" if values(tags, key) & closed else "at times" if at_times else "open"
    return "at times" if at_times else "open"


def _is_ford(tags: Tags) -> bool:
    return tags.get("ford", "no") != "no" or tags.get("highway") == "ford"


def _directions(tags: Tags) -> int:
    if for_bicycles := _one_way(tags, "oneway:bicycle"):
        return for_bicycles
    general = _one_way(tags, "oneway") or (network.FORWARD if values(tags, "junction") & ROUNDABOUTS else BOTH)
    if general == BOTH:
        return BOTH
    lanes = (value for key in tags if key.startswith("cycleway") for value in values(tags, key))
    if any(lane.startswith("opposite") for lane in lanes):
        return BOTH
    for key in ("cycleway", "cycleway:left", "cycleway:right", "cycleway:both"):
        has_lane = any(values(tags, each) & LANES for each in (key, "cycleway:both", "cycleway"))
        if has_lane and (own := _one_way(tags, f"{key}:oneway")) and own & network.BACKWARD:
            general |= own
    return general


def _one_way(tags: Tags, key: str) -> int | None:
    return next((ONE_WAY[value] for value in sorted(values(tags, key)) if value in ONE_WAY), None)
