"""Steps as a guide would call them out."""

from typing import Any
from weakref import WeakKeyDictionary

from zugwerk.games.gravel import geo
from zugwerk.games.gravel.pack.network import AFLOAT, FEDERAL_ROAD, SURFACES
from zugwerk.games.gravel.routing.course import Course, Step
from zugwerk.games.gravel.rules.on_map import MapRules, has_counted, position_of
from zugwerk.games.gravel.rules.state import State

STRAIGHT_DEGREES = 25
FORK_DEGREES = 40
"""Another arm this close to the one taken could be mistaken for it."""
TURNS = ((60, "slight"), (125, ""), (180, "sharp"))

_CACHE: WeakKeyDictionary[Course, dict[tuple[int | None, Step], dict[str, Any]]] = WeakKeyDictionary()


def leg_directions(rules: MapRules, state: State) -> list[dict[str, Any]]:
    """The steps up to the next throw, or after the cutoff up to the end of the ride."""
    return [
        direction(rules.course, position_of(before).back, step)
        | {
            "leg": "dice" if before.phase == "riding" else before.phase,
            "errand": position_of(before).errand,
            "counts": has_counted(before, after),
            "then": after.phase,
        }
        for before, step, after in rules.leg(state)
    ]


def direction(course: Course, back: int | None, step: Step) -> dict[str, Any]:
    """What to do at the junction where `step` begins, and what lies on the way to the next."""
    known = _CACHE.setdefault(course, {})
    if (back, step) not in known:
        known[back, step] = _direction(course, back, step)
    return known[back, step]


def _direction(course: Course, back: int | None, step: Step) -> dict[str, Any]:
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
        "dead_end": step.dead_end,
        "turn_back_at": round(_outward(course, step), 1) if step.dead_end else None,
        "federal_road_at": crossings,
        "ferry": any(network.edge_surface[arm >> 1] == AFLOAT for arm in link.arms),
        "walk": not (link.legal > 0 if step.dead_end else link.rideable),
    }


def turn_name(course: Course, back: int | None, step: Step) -> str:
    """`straight`, `back`, or `left` or `right`, which may have `keep-`, `slight-` or `sharp-` before them."""
    if step.link.arm == back:
        return "back"
    side = "left" if step.turn < 0 else "right"
    if abs(step.turn) > STRAIGHT_DEGREES:
        kind = next(kind for limit, kind in TURNS if abs(step.turn) <= limit)
        return f"{kind}-{side}" if kind else side
    ways, heading = course.ways, course.heading(back)
    others = [link.arm for link in ways.junction(step.link.tail).arms if link.arm not in (back, step.link.arm)]
    rival = min((geo.turn(heading, ways.bearing(arm)) for arm in others), key=abs, default=180)
    if abs(rival) < FORK_DEGREES and abs(rival) < abs(step.turn) + STRAIGHT_DEGREES:
        return "keep-left" if step.turn < rival else "keep-right"
    return "straight"


def _outward(course: Course, step: Step) -> float:
    return course.ways.metres(step.inside) + step.reach
