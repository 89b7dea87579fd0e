"""Steps as a guide would call them out."""

from typing import Literal, NotRequired, TypedDict, cast
from weakref import WeakKeyDictionary

from zugwerk.games.gravel import geo
from zugwerk.games.gravel.inputs import JsonPoint
from zugwerk.games.gravel.pack.network import AFLOAT, CLOSED_AT_TIMES, FEDERAL_ROAD, SURFACES, Surface
from zugwerk.games.gravel.routing.course import Course, DeadEnd, Step
from zugwerk.games.gravel.rules.effects import Leg
from zugwerk.games.gravel.rules.on_map import MapRules, has_counted, leg_of, position_of
from zugwerk.games.gravel.rules.state import Errand, Phase, State

STRAIGHT_DEGREES = 25
FORK_DEGREES = 40
"""Another arm this close to the one taken could be mistaken for it."""
TURNS = ((60, "slight"), (125, ""), (180, "sharp"))

_Left = Literal["left", "keep-left", "slight-left", "sharp-left"]
_Right = Literal["right", "keep-right", "slight-right", "sharp-right"]
Turn = Literal["straight", "back", _Left, _Right]


class Way(TypedDict):
    """A way out of a junction. `degrees` is the turn into it; negative is left."""

    turn: Turn
    degrees: float
    name: str
    surface: Surface
    points: list[JsonPoint]


class Direction(Way):
    """What to do at the junction where a step begins, and what lies on the way to the next."""

    announce: bool
    metres: float
    dead_end: DeadEnd | None
    turn_back_at: float | None
    federal_road_at: list[int]
    ferry: bool
    closed_at_times: bool
    walk: bool
    heights: NotRequired[list[float]]


class LegStep(Direction):
    leg: Leg
    errand: Errand | None
    counts: bool
    then: Phase


_CACHE: WeakKeyDictionary[Course, dict[tuple[int | None, Step], Direction]] = WeakKeyDictionary()


def leg_directions(rules: MapRules, state: State) -> list[LegStep]:
    """The steps up to the next throw, or after the cutoff up to the end of the ride."""
    return [
        {
            **direction(rules.course, position_of(before).back, step),
            "leg": leg_of(before),
            "errand": position_of(before).errand,
            "counts": has_counted(before, after),
            "then": after.phase,
        }
        for before, step, after in rules.leg(state)
    ]


def direction(course: Course, back: int | None, step: Step) -> Direction:
    known = _CACHE.setdefault(course, {})
    if (back, step) not in known:
        known[back, step] = _direction(course, back, step)
    return known[back, step]


def _direction(course: Course, back: int | None, step: Step) -> Direction:
    network, link = course.network, step.link
    turn = turn_name(course, back, step)
    crossings, metres = [], 0.0
    for arm in (*step.inside, *link.arms):
        metres += network.edge_metres[arm >> 1]
        if network.vertex_flags[network.head(arm)] & FEDERAL_ROAD and metres <= _outward(course, step) + 0.01:
            crossings.append(round(metres))
    return {
        "turn": turn,
        "degrees": round(step.turn),
        "announce": turn != "straight",
        "name": network.label(link.arm),
        "surface": SURFACES[network.edge_surface[link.arm >> 1]],
        "metres": round(step.metres, 1),
        "points": [geo.rounded(point) for point in course.line(step)],
        "heights": course.heights(step),
        "dead_end": step.dead_end,
        "turn_back_at": round(_outward(course, step), 1) if step.dead_end else None,
        "federal_road_at": crossings,
        "ferry": any(network.edge_surface[arm >> 1] == AFLOAT for arm in link.arms),
        "closed_at_times": any(network.edge_flags[arm >> 1] & CLOSED_AT_TIMES for arm in (*step.inside, *link.arms)),
        "walk": not (link.legal > 0 if step.dead_end else link.rideable),
    }


def turn_name(course: Course, back: int | None, step: Step) -> Turn:
    if step.link.arm == back:
        return "back"
    side = "left" if step.turn < 0 else "right"
    if abs(step.turn) > STRAIGHT_DEGREES:
        kind = next(kind for limit, kind in TURNS if abs(step.turn) <= limit)
        return cast(Turn, f"{kind}-{side}" if kind else side)
    ways, heading = course.ways, course.heading(back)
    others = [link.arm for link in ways.junction(step.link.tail).arms if link.arm not in (back, step.link.arm)]
    rival = min((geo.turn(heading, ways.bearing(arm)) for arm in others), key=abs, default=180)
    if abs(rival) < FORK_DEGREES and abs(rival) < abs(step.turn) + STRAIGHT_DEGREES:
        return "keep-left" if step.turn < rival else "keep-right"
    return "straight"


def _outward(course: Course, step: Step) -> float:
    return course.ways.metres(step.inside) + step.reach
