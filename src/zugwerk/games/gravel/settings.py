"""What the group agrees on before the ride."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, NamedTuple

from zugwerk.errors import InputError
from zugwerk.games.gravel.geo import Point, distance
from zugwerk.games.gravel.inputs import CheckedPoint, Line, Lines, Time, validator
from zugwerk.games.validation import Check, Length, Range

MEETING_METRES = 3000
"""How far the start may be from the meeting point."""
MOST_MOVES = 2000
MOST_KM = 2000
MOST_CLIMB_METRES = 20_000
MOST_RIDERS = 500
LONGEST_NAME = 60
LONGEST_NOTE = 500
MOST_ZONES = 50
MOST_ZONE_POINTS = 20_000

PresetName = Literal["book", "flow", "explore"]
VetoMode = Literal["choose", "reroll"]
WayHome = Literal["shortest", "quiet"]
Name = Annotated[Line, Length(LONGEST_NAME)]
Rider = Annotated[Name, Check(bool, "a name")]
_DIFFERENT = Check(lambda names: len(set(names)) == len(names), "a list of different names")
_Riders = Annotated[tuple[Rider, ...], _DIFFERENT, Length(MOST_RIDERS)]
Title = Annotated[Line, Length(200)]
_UncheckedRings = Annotated[tuple[Annotated[tuple[Any, ...], Length(MOST_ZONE_POINTS)], ...], Length(1000)]
Moves = Annotated[int, Range(1, MOST_MOVES)]
Climb = Annotated[float, Range(1, MOST_CLIMB_METRES)]
Kilometres = Annotated[float, Range(0.001, MOST_KM)]


class Preset(NamedTuple):
    spacing: float
    """A junction counts only this many metres or more after the last one counted."""
    dead_ends: bool
    """Whether a known dead end is an option."""
    fresh: bool = False
    """Whether only ways that the ride has not used are options."""
    way_home: WayHome = "shortest"


PRESETS: dict[PresetName, Preset] = {
    "book": Preset(spacing=0, dead_ends=True),
    "flow": Preset(spacing=500, dead_ends=False),
    "explore": Preset(spacing=500, dead_ends=False, fresh=True, way_home="quiet"),
}


class Budget(NamedTuple):
    """The limits of the dice leg. The first that is reached ends it."""

    moves: int | None = None
    km: float | None = None
    total_km: float | None = None
    climb_m: float | None = None

    def checked(self, has_heights: bool) -> "Budget":
        if not (self.moves or self.km or self.total_km):
            raise InputError("A ride needs a budget: moves, km or a total of km.", "gravel-no-budget")
        if self.climb_m and not has_heights:
            raise InputError("A limit to the climb needs a map with heights.", "gravel-no-heights")
        return self


@dataclass(frozen=True)
class Zone:
    """An exclusion zone: a circle, or rings. A ring inside another is a hole. Pocket mode needs only a name."""

    name: Title = ""
    centre: CheckedPoint | None = None
    radius: Annotated[float, Range(1, 100_000)] = 0
    rings: tuple[tuple[CheckedPoint, ...], ...] = ()

    @classmethod
    def parse(cls, data: object, place: str) -> "Zone":
        reader = validator(place, closed=True)
        given = reader.read(data, dict[str, Any])
        # The corners are counted before any is read.
        zone = reader.read(given | {"rings": None}, cls)
        corners = [len(ring) for ring in reader.field(given, "rings", _UncheckedRings | None) or ()]
        if zone.centre or zone.radius:
            is_valid = bool(zone.centre and zone.radius and not corners)
        else:
            is_valid = min(corners) >= 3 and sum(corners) <= MOST_ZONE_POINTS if corners else bool(zone.name)
        if not is_valid:
            message = f"{place}: give a centre and a radius, or rings of 3 points or more, {MOST_ZONE_POINTS} in all."
            raise InputError(message, "gravel-bad-zone")
        return reader.read(given, cls)

    def dump(self) -> dict[str, Any]:
        if self.centre:
            return {"name": self.name, "centre": list(self.centre), "radius": self.radius}
        return {"name": self.name, "rings": [[list(point) for point in ring] for ring in self.rings]}


@dataclass(frozen=True)
class Settings:
    """The budgets, the ways that are open, and the group. docs/gravel/library.md explains each."""

    name: Title = ""
    start: CheckedPoint | None = None
    meeting: CheckedPoint | None = None
    moves: Moves | None = None
    km: Kilometres | None = None
    total_km: Kilometres | None = None
    preset: PresetName = "book"
    ferries: bool = False
    rough: bool = False
    paths: bool = True
    zones: tuple[Zone, ...] = ()
    riders: _Riders = ()
    rollers: _Riders = ()
    wildcards: bool = False
    wildcard_share: Annotated[int, Range(1, 100)] = 25
    veto: VetoMode = "choose"
    home_by: Time | None = None
    pace_kmh: Annotated[float, Range(3, 50)] = 16
    prefer_gravel: bool = False
    way_home: WayHome | None = None
    climb_m: Climb | None = None
    meeting_name: Title = ""
    note: Annotated[Lines, Length(LONGEST_NOTE)] = ""

    @classmethod
    def parse(cls, data: object) -> "Settings":
        """Settings from JSON. Every key is optional; without `rollers`, every rider rolls."""
        reader = validator("The settings", closed=True)
        given = reader.read(data.dump() if isinstance(data, cls) else data, dict[str, Any])
        settings = reader.read(given | {"zones": None}, cls)
        # Each zone is read by itself, so that an error can give its number.
        zones = reader.field(given, "zones", Annotated[tuple[Any, ...], Length(MOST_ZONES)] | None) or ()
        settings = replace(
            settings,
            zones=tuple(Zone.parse(zone, f"Zone {number}") for number, zone in enumerate(zones, 1)),
            riders=tuple(dict.fromkeys(settings.riders + settings.rollers)),
            rollers=settings.rollers or settings.riders,
        )
        if settings.start and settings.meeting and distance(settings.start, settings.meeting) > MEETING_METRES:
            raise InputError(
                "The start is more than 3 km from the meeting point; choose a nearer one.", "gravel-start-far"
            )
        return settings

    @property
    def budget(self) -> Budget:
        return Budget(self.moves, self.km, self.total_km, self.climb_m)

    def require_start(self) -> Point:
        """Where a ride on a map is wished to start."""
        if start := self.start or self.meeting:
            return start
        raise InputError("The settings: a ride on a map needs a start.", "gravel-no-start")

    def dump(self) -> dict[str, Any]:
        data = {key: list(value) if isinstance(value, tuple) else value for key, value in vars(self).items()}
        return data | {"zones": [zone.dump() for zone in self.zones]}
