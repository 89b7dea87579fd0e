"""The JSON that Game of Gravel and its client exchange. `scripts/game_types.py` writes it out as TypeScript.

Lengths are metres, and times seconds since 1970.
"""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict, Union, get_args, get_type_hints

from zugwerk.games.gravel import geo, hills, inputs, settings
from zugwerk.games.gravel.log import record
from zugwerk.games.gravel.output import directions, story, view
from zugwerk.games.gravel.pack import model, network, relief
from zugwerk.games.gravel.planning import pace, planner
from zugwerk.games.gravel.routing import course
from zugwerk.games.gravel.rules import actions, effects

DEFAULTS = settings.Settings().dump()
# The planner shows the newest preset first.
PRESETS, VETOES = get_args(settings.PresetName)[::-1], get_args(settings.VetoMode)
LONGEST_NAME, MOST_ZONES, MEETING_METRES = settings.LONGEST_NAME, settings.MOST_ZONES, settings.MEETING_METRES
MOST_MOVES, MOST_KM, LONGEST_WISH_KM = settings.MOST_MOVES, settings.MOST_KM, planner.LONGEST_WISH_KM
BOOK_DICE_SHARE, BOOK_KM_A_MOVE = planner.BOOK_DICE_SHARE, planner.BOOK_KM_A_MOVE
PRACTICE, RIDES_REMEMBERED = model.PRACTICE, pace.RIDES_REMEMBERED
MOST_CLIMB_METRES, SECONDS_A_METRE_UP = settings.MOST_CLIMB_METRES, hills.SECONDS_A_METRE_UP
AMENITIES, LONGEST_NOTE = model.AMENITIES, settings.LONGEST_NOTE
RELIEF_ZOOM = relief.RELIEF_ZOOM

Point: TypeAlias = geo.Point
Bounds: TypeAlias = tuple[float, float, float, float]
Amenity, Elevation, Surface = model.Amenity, model.Elevation, network.Surface
Leg, Turn, DeadEnd, Effect, View = effects.Leg, directions.Turn, course.DeadEnd, effects.Effect, view.View
Action: Any = Union[*actions.SHAPES.values()]


class Circle(TypedDict):
    name: str
    centre: Point
    radius: float


class Polygon(TypedDict):
    name: str
    rings: list[list[Point]]


Zone: TypeAlias = Circle | Polygon
Settings: Any = inputs.typed_dict("Settings", get_type_hints(settings.Settings) | {"zones": list[Zone]})


class Entry(TypedDict):
    n: int
    action: Action
    effects: list[effects.Effect]
    status: record.Status


class Head(TypedDict):
    """What the client reads of a record, but for its entries."""

    map: record.MapInfo | None
    settings: Settings
    beginning: record.Status


class Outcome(TypedDict):
    """What a tap or a fix did. `view` is null if nothing has changed, and `status` after a tap.

    `along` is how far past the last junction the GPS sees the group, and `status` what the rules make of the fix.
    `behind` is how far before that junction it sees the group, after a block or a tap that came early.
    """

    entries: list[Entry]
    view: view.View | None
    along: float
    status: str | None
    behind: NotRequired[float | None]


TrackPoint: TypeAlias = tuple[float, float, float | None, float, effects.Leg]
Figures = story.Figures


class Preview(TypedDict):
    """A part of the ride before it is exported. `profile` has the metres along it and the height of each point."""

    metres: float
    climb: int | None
    profile: list[tuple[float, float]]


class Overview(TypedDict):
    """`bounds` are south, west, north and east. `start` is a junction near the middle."""

    name: str
    id: str
    practice: bool
    elevation: model.Elevation | None
    bounds: Bounds
    start: Point


class Place(TypedDict):
    name: str
    kind: str
    position: Point
    metres: NotRequired[int]


class Start(TypedDict):
    position: Point
    metres: int
    arms: int
    in_town: bool
    name: str


class MapEdge(TypedDict):
    share: float
    points: list[Point]


class HeatMap(TypedDict):
    """Each cell is a latitude, a longitude and the share of the rides that lead through it."""

    cell_metres: int
    cells: list[tuple[float, float, float]]


class Plan(TypedDict):
    moves: int
    total_km: dict[Literal["p10", "p50", "p90"], float]
    climb_m: dict[Literal["p10", "p50", "p90"], float] | None
    book_moves: int
    safety_net_km: int
    dice_km: float
    unpaved_share: float
    presets: dict[settings.PresetName, planner.PresetPlan]
    preset: settings.PresetName
    start: Point
    rides: int
    stuck_share: float
    repeated_share: float
    busy_share: float
    climb_share: float
    edge: MapEdge
    warnings: list[Literal["map-edge", "stuck", "laps", "climb"]]
    heat_map: HeatMap | None
