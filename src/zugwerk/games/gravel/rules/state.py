"""Where a ride stands. Every value here is immutable, so undo and looking ahead cost nothing."""

from typing import Literal, NamedTuple

from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.routing.course import Spot, Step
from zugwerk.games.gravel.rules.group import Group
from zugwerk.games.gravel.settings import Budget

Phase = Literal["options", "direction", "distance", "riding", "detour", "break", "home", "meeting", "done"]
Cutoff = Literal["moves", "km", "total", "climb", "stuck", "guide"]
ThrowKind = Literal["draw", "direction", "distance"]
Errand = Literal["back-out", "escape", "fresh"]

DICE_LEG = ("options", "direction", "distance", "riding")


class Block(NamedTuple):
    """The guide's "blocked here": so many metres along the link that begins with `arm`."""

    arm: int
    metres: float


class Visit(NamedTuple):
    """A junction that the group could back out to, and the one before it."""

    closed: tuple[int, ...]
    """The arm that it came by, and then the arms found dead."""
    before: "Visit | None"


class Position(NamedTuple):
    """The junction that the group reached last, and what the rules remember of its way there."""

    vertex: int
    back: int | None
    """The arm behind the group; None before it has ridden."""
    visit: Visit
    last_counted: int
    ahead: tuple[Step, ...] = ()
    """The steps that are decided: the next one, or a whole way out or home."""
    errand: Errand | None = None
    returned: bool = False
    """Whether it came here from a dead end."""
    aim: float = 0
    """The bearing of the arm that the latest roll chose."""
    since_counted: float = 0
    ridden: frozenset[int] = frozenset()
    """The links ridden since a junction last counted."""
    town_metres: float = 0
    blocks: tuple[Block, ...] = ()
    blocked_edges: frozenset[int] = frozenset()
    at_meeting: bool = False
    """Whether it has come to the meeting point, which may lie short of the junction."""
    used: frozenset[int] = frozenset()
    """The stretches of the whole ride so far, where its rules ask for them."""
    only_scraps: bool = False
    """Whether a search of the whole map has found no fresh ground. That spares every later one."""


class Throw(NamedTuple):
    """A throw that a wildcard could still override."""

    kind: ThrowKind
    by: str | None
    before: "State"


class ExtraMove(NamedTuple):
    """The move with this `number` is thrown and ridden whatever the budget. Then the `cutoff` holds again."""

    number: int
    cutoff: Cutoff


class Goal(NamedTuple):
    """A place that the group is led to, for a break or a breakdown."""

    name: str
    kind: str
    position: Point
    spot: Spot
    left: Phase
    """The phase that the group left for it."""
    last: Step | None = None
    """The step that ended there. The group's position is the junction where that began."""


class State(NamedTuple):
    phase: Phase
    group: Group
    budget: Budget
    position: Position | None = None
    """None in pocket mode."""
    moves: int = 0
    """How many moves have begun."""
    to_go: int = 0
    """The counting junctions left of this move. A direction that is due while some are left is a free roll."""
    option_count: int = 0
    choice: int | None = None
    """The option that the latest direction throw chose, counted from the left."""
    metres: float = 0
    unpaved: float = 0
    dice_metres: float | None = None
    """The length of the dice leg, once it has ended."""
    cutoff: Cutoff | None = None
    paused: bool = False
    town_word: bool | None = None
    """The guide's "in town" or "out of town". It holds until the map agrees."""
    last_throw: Throw | None = None
    vetoed: ThrowKind | None = None
    """The kind of throw that a wildcard has overridden in this move."""
    overruler: str | None = None
    """The rider who has played a wildcard and now throws in the roller's place."""
    home_metres: float | None = None
    """In pocket mode: the way home as last reported, and the first and the last position."""
    first_seen_at: Point | None = None
    seen_at: Point | None = None
    extra: ExtraMove | None = None
    goal: Goal | None = None
    climb: float = 0
    level: float = 0
    """The height above which a rise counts as climb."""


class Due(NamedTuple):
    """The throw that the ride waits for."""

    kind: ThrowKind
    sides: int
    by: str | None
