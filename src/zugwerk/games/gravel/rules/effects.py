"""What an action did, as the log keeps it. A ride is shown from these alone."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from zugwerk.games.gravel.hills import HIGHEST_METRES, LOWEST_METRES
from zugwerk.games.gravel.inputs import JsonPoint
from zugwerk.games.gravel.routing.course import DeadEnd
from zugwerk.games.gravel.rules.actions import MOST_STEPS, Face
from zugwerk.games.gravel.rules.state import Cutoff, ThrowKind
from zugwerk.games.gravel.settings import Name
from zugwerk.games.validation import Length, Range

MOST_METRES = 1e8

Leg = Literal["dice", "home", "meeting", "detour"]
Metres = Annotated[float, Range(0, MOST_METRES)]
Height = Annotated[float, Range(LOWEST_METRES, HIGHEST_METRES)]


class Thrown(TypedDict):
    """A throw for the wildcards has no `move`. `option` is null for a face left over."""

    type: Literal["throw"]
    kind: ThrowKind
    sides: int
    by: Name | None
    face: Face
    move: NotRequired[int]
    free: NotRequired[bool]
    veto: NotRequired[bool]
    options: NotRequired[int]
    option: NotRequired[int | None]


class Rode(TypedDict):
    """In pocket mode, `metres` are negative where the guide corrects the odometer.

    With `onward`, the group has left a place for the next junction, and not for the one that it came from.
    """

    type: Literal["rode"]
    leg: Leg
    points: Annotated[Sequence[JsonPoint], Length(MOST_STEPS)]
    metres: Annotated[float, Range(-MOST_METRES, MOST_METRES)]
    unpaved: NotRequired[Metres]
    heights: NotRequired[Annotated[Sequence[Height], Length(MOST_STEPS)]]
    counted: NotRequired[bool]
    dead_end: NotRequired[DeadEnd | None]
    onward: NotRequired[bool]


class Undone(TypedDict):
    type: Literal["undo"]
    entries: list[int]


class Vetoed(TypedDict):
    type: Literal["veto"]
    by: str
    kind: ThrowKind


class GroupChanged(TypedDict):
    type: Literal["join", "leave"]
    rider: str
    roller: NotRequired[bool]


class WildcardsChanged(TypedDict):
    type: Literal["wildcards"]
    holders: list[str]


class CutOff(TypedDict):
    type: Literal["cutoff"]
    reason: Cutoff


class TownSaid(TypedDict):
    type: Literal["town"]
    inside: bool | None


class Recounted(TypedDict):
    type: Literal["recount"]
    to_go: int


class BudgetChanged(TypedDict):
    type: Literal["budget"]
    moves: int | None
    km: float | None
    total_km: float | None
    climb_m: float | None


class Led(TypedDict):
    """The group sets off for a place."""

    type: Literal["detour"]
    name: str
    kind: str
    to: JsonPoint


class Noted(TypedDict):
    """`blocked` has a `position`, and pocket mode's `options` and `counted` have `count` and `junctions`."""

    type: Literal["blocked", "stray", "pause", "resume", "finish", "more", "options", "counted"]
    position: NotRequired[JsonPoint | None]
    count: NotRequired[int]
    junctions: NotRequired[int]


Effect = (
    Thrown
    | Rode
    | Undone
    | Vetoed
    | GroupChanged
    | WildcardsChanged
    | CutOff
    | TownSaid
    | Recounted
    | BudgetChanged
    | Led
    | Noted
)
