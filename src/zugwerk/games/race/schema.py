"""The JSON that Racetrack and its client exchange. `scripts/game_types.py` writes it out as TypeScript."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NotRequired, TypeAlias, TypedDict, get_args

from zugwerk.games.daily import Medal
from zugwerk.games.game import JsonObject, Result
from zugwerk.games.race import generate, move, options, paper, state
from zugwerk.games.race.formats import cells, drawn
from zugwerk.games.race.geometry import Point, Vector
from zugwerk.games.validation import ClientType, Length, Range

CHOICES, RANGES, COLOURS, MARKS = options.CHOICES, options.RANGES, options.COLOURS, options.MARKS
PRESETS, SIZES, DIFFICULTIES = tuple(options.PRESETS), tuple(generate.SIZES), tuple(generate.DIFFICULTIES)
PAPERS, STEPS = tuple(paper.PAPERS), {name: it.steps for name, it in paper.PAPERS.items()}
REASONS = (*get_args(state.Ending), "distance")

Rules, Options, DrawnTrack, CellMap = options.Rules, options.Options, drawn.DrawnJson, cells.CellsJson
Track: TypeAlias = Annotated[JsonObject, ClientType(DrawnTrack | CellMap)]
Preset: TypeAlias = Annotated[str, ClientType(Literal[PRESETS])]
Pair: TypeAlias = Annotated[list[int], Length(2, exact=True)]
Place: TypeAlias = Annotated[list[float], Length(2, exact=True)]
OutCause: TypeAlias = Literal["no-move", "damage", "too-long-outside", "no-entrance", "resigned"]
MistakeCause: TypeAlias = Literal["start", "line", "crash", "traffic"]


class WayBack(TypedDict):
    """`reach` is how near to `left_at` the car must come back on, if that is the rule."""

    left_at: Place
    reach: int | None
    entrance: int | None
    sliding: bool
    rounds_left: int


class Motion(TypedDict):
    """All that decides how a car on the track can go on. One without a `point` is to choose its start point."""

    point: Point | None
    velocity: Vector
    stage: int
    moves: Annotated[int, Range(0, options.MAX_ROUNDS)]


class Car(TypedDict):
    """`due` numbers the gates or checkpoints that the car has yet to pass in its `lap`."""

    point: Pair | None
    velocity: Pair
    stage: int
    status: state.Status
    moves: int
    waiting: bool
    on_oil: bool
    outside: WayBack | None
    damage: float
    forfeited: bool
    deferrals_left: int
    owed: int
    lap: int
    due: list[int]


class Choice(TypedDict):
    action: str
    to: Pair
    outcome: move.Outcome
    legal: bool


class View(TypedDict):
    """The cars, and for the seat to move its `choices`: the main point first, then its neighbours."""

    round: int
    catching_up: bool
    cars: list[Car]
    choices: list[Choice]


class PlainEffect(TypedDict):
    type: Literal["wait", "return", "halt", "defer", "pass", "catch-up"]
    seat: int


class PlaceEffect(TypedDict):
    type: Literal["start", "recover"]
    seat: int
    to: Pair


MoveEffect = TypedDict(
    "MoveEffect", {"type": Literal["move"], "seat": int, "from": Pair, "to": Pair, "acceleration": Pair}
)


class HitEffect(TypedDict):
    type: Literal["hit"]
    seat: int
    other: int
    at: Pair
    velocities: list[Pair]


class OffEffect(TypedDict):
    type: Literal["off"]
    seat: int
    at: Place


class DamageEffect(TypedDict):
    type: Literal["damage"]
    seat: int
    damage: float


class FinishEffect(TypedDict):
    type: Literal["finish"]
    seat: int
    moves: int
    beyond: float


class OutEffect(TypedDict):
    type: Literal["out"]
    seat: int
    cause: OutCause


Effect: TypeAlias = (
    PlainEffect | PlaceEffect | MoveEffect | HitEffect | OffEffect | DamageEffect | FinishEffect | OutEffect
)


class BuiltInTrack(TypedDict):
    id: str
    track: Track


class Catalogue(TypedDict):
    """Each paper's `tracks` from easy to hard, the id of the `default` one, and the `presets` spelled out."""

    tracks: list[BuiltInTrack]
    default: str
    presets: dict[Preset, Annotated[JsonObject, ClientType(Rules)]]


class Recipe(TypedDict):
    """A `seed` is as large as JavaScript's whole numbers go."""

    seed: Annotated[int, Range(0, 2**53 - 1)]
    size: Annotated[str, ClientType(Literal[SIZES])]
    difficulty: Annotated[str, ClientType(Literal[DIFFICULTIES])]
    paper: NotRequired[paper.PaperName]


class Generated(TypedDict):
    track: Annotated[JsonObject, ClientType(DrawnTrack)]


class TrackFile(TypedDict):
    track: Track
    text: str


class Points(TypedDict):
    """Each of the `runs` is a row, a first and a last column."""

    runs: list[Annotated[list[int], Length(3, exact=True)]]


class Hint(TypedDict):
    line: list[Point] | None


class Doomed(TypedDict):
    points: list[Point]


class Inspection(TypedDict):
    par: int | None
    path: tuple[Point, ...]
    narrow: list[tuple[float, float]]
    starts: tuple[Point, ...]
    finish_near_start: bool


class Mistake(TypedDict):
    """The car's `move`, from 1, with the `car` as it was before it, so that it can be driven again from there.

    `lost` is None if the finish could not be reached after it. `better` is empty if the car had no choice. `hit` is the
    one in which the car hit another, or was hit.
    """

    move: int
    car: Motion | None
    cause: MistakeCause
    played: Point
    lost: int | None
    better: tuple[Point, ...]
    hit: HitEffect | None


class Review(TypedDict):
    par: int
    mistakes: list[Mistake]


class DriveEntry(TypedDict):
    seq: int
    kind: Literal["action"]
    seat: int
    action: str
    effects: Annotated[Sequence[Mapping[str, Any]], ClientType(list[Effect])]


class Drive(TypedDict):
    """A lone car's drive, with the view and the log that a table would have."""

    state: View
    legal: Sequence[str]
    moves: list[DriveEntry]
    result: Annotated[JsonObject, ClientType(Result)] | None


class Target(TypedDict):
    medal: Medal
    moves: int


class DailyTrack(TypedDict):
    """The best of the `medals` comes first."""

    options: JsonObject
    medals: list[Target]
