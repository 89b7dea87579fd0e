"""What the group agrees on before the ride."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from zugwerk.errors import InputError
from zugwerk.games.gravel.fields import Fields
from zugwerk.games.gravel.geo import Point, distance

MEETING_METRES = 3000
"""How far the start may be from the meeting point."""
MOST_MOVES = 2000
MOST_KM = 2000
MOST_RIDERS = 500
LONGEST_NAME = 60
MOST_ZONES = 50
MOST_ZONE_POINTS = 20_000


class Preset(NamedTuple):
    spacing: float
    """A junction counts only this many metres or more after the last one counted."""
    dead_ends: bool
    """Whether a known dead end is an option."""


PRESETS = {"book": Preset(spacing=0, dead_ends=True), "flow": Preset(spacing=500, dead_ends=False)}


@dataclass(frozen=True)
class Zone:
    """An exclusion zone: a circle, or rings. A ring inside another is a hole. Pocket mode needs only a name."""

    name: str = ""
    centre: Point | None = None
    radius: float = 0
    rings: tuple[tuple[Point, ...], ...] = ()

    @classmethod
    def parse(cls, data: object, place: str) -> "Zone":
        fields = Fields(data, place, ("name", "centre", "radius", "rings"))
        name, centre, radius = (
            fields.text("name", 200) or "",
            fields.point("centre"),
            fields.number("radius", 1, 100_000),
        )
        rings = [fields.as_items("rings", ring, MOST_ZONE_POINTS) for ring in fields.items("rings", 1000)]
        if centre and radius and not rings:
            return cls(name, centre, radius)
        if name and not (centre or radius or rings):
            return cls(name)
        if centre or radius or not rings or min(map(len, rings)) < 3 or sum(map(len, rings)) > MOST_ZONE_POINTS:
            message = f"{place}: give a centre and a radius, or rings of 3 points or more, {MOST_ZONE_POINTS} in all."
            raise InputError(message, "gravel-bad-zone")
        return cls(name, rings=tuple(tuple(fields.as_point("rings", point) for point in ring) for ring in rings))

    def dump(self) -> dict[str, Any]:
        if self.centre:
            return {"name": self.name, "centre": list(self.centre), "radius": self.radius}
        return {"name": self.name, "rings": [[list(point) for point in ring] for ring in self.rings]}


@dataclass(frozen=True)
class Settings:
    name: str = ""
    start: Point | None = None
    meeting: Point | None = None
    moves: int | None = None
    km: float | None = None
    total_km: float | None = None
    preset: str = "book"
    ferries: bool = False
    rough: bool = False
    paths: bool = True
    zones: tuple[Zone, ...] = ()
    riders: tuple[str, ...] = ()
    rollers: tuple[str, ...] = ()
    wildcards: bool = False
    wildcard_share: int = 25
    veto: str = "choose"
    home_by: float | None = None
    pace_kmh: float = 16

    @classmethod
    def parse(cls, data: object) -> "Settings":
        """Settings from JSON. Every key is optional; without `rollers`, every rider rolls."""
        if isinstance(data, cls):
            data = data.dump()
        fields = Fields(data, "The settings", cls.__dataclass_fields__)
        riders, rollers = _names(fields, "riders"), _names(fields, "rollers")
        zones = fields.items("zones", MOST_ZONES)
        given: dict[str, Any] = {
            "name": fields.text("name", 200),
            "start": fields.point("start"),
            "meeting": fields.point("meeting"),
            "moves": fields.integer("moves", 1, MOST_MOVES),
            "km": fields.number("km", 0.001, MOST_KM),
            "total_km": fields.number("total_km", 0.001, MOST_KM),
            "preset": fields.choice("preset", PRESETS),
            "zones": tuple(Zone.parse(zone, f"Zone {number}") for number, zone in enumerate(zones, 1)),
            "riders": tuple(dict.fromkeys(riders + rollers)),
            "rollers": rollers or riders,
            "wildcard_share": fields.integer("wildcard_share", 1, 100),
            "veto": fields.choice("veto", ("choose", "reroll")),
            "home_by": fields.time("home_by"),
            "pace_kmh": fields.number("pace_kmh", 3, 50),
            **{key: fields.flag(key) for key in ("ferries", "rough", "paths", "wildcards")},
        }
        settings = cls(**{key: value for key, value in given.items() if value is not None})
        if settings.start and settings.meeting and distance(settings.start, settings.meeting) > MEETING_METRES:
            raise InputError(
                "The start is more than 3 km from the meeting point; choose a nearer one.", "gravel-start-far"
            )
        return settings

    def dump(self) -> dict[str, Any]:
        data = {key: list(value) if isinstance(value, tuple) else value for key, value in vars(self).items()}
        return data | {"zones": [zone.dump() for zone in self.zones]}


def _names(fields: Fields, key: str) -> tuple[str, ...]:
    names = tuple(fields.as_text(key, name, LONGEST_NAME) for name in fields.items(key, MOST_RIDERS))
    if "" in names or len(set(names)) < len(names):
        raise fields.refuse(key, "names that differ and are not empty")
    return names
