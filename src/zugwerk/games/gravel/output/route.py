"""A part of a ride as a bike computer wants it: a line, its turns, and the throws."""

from typing import Any, Literal, NamedTuple

from zugwerk.errors import InputError
from zugwerk.games.gravel import geo
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.log.ride import Ride
from zugwerk.games.gravel.output.directions import STRAIGHT_DEGREES, Turn, direction
from zugwerk.games.gravel.output.story import story
from zugwerk.games.gravel.routing.course import Step
from zugwerk.games.gravel.routing.junctions import DIRECTION_METRES
from zugwerk.games.gravel.rules.on_map import MapRules, position_of
from zugwerk.games.gravel.settings import Settings

UNNAMED = "Game of Gravel"
POINTS_OF_A_DIRECTION = 30


class Cue(NamedTuple):
    at: int
    """The index of its point."""
    kind: Turn | Literal["danger", "throw"]
    name: str = ""


class Waypoint(NamedTuple):
    position: Point
    name: str
    by: str | None = None


class Route(NamedTuple):
    """`heights` and `times` have one for each point, or none at all. `map` is as in a record."""

    name: str
    map: dict[str, Any] | None
    points: list[Point]
    heights: list[float]
    times: list[float]
    cues: list[Cue]
    throws: list[Waypoint]
    pace_kmh: float
    made: float | None


def ridden_route(record: Any) -> Route:
    """The route as it was ridden. A record has no map, so its turns are told by its line alone."""
    told = story(record)
    track, here, began = told["track"], told["status"].get("position"), told["figures"]["began"]
    if here and not track:
        track = [[*here, began]]
    if not track:
        raise InputError("This ride has no positions, so there is no route to write.", "gravel-no-track")
    points = [(lat, lon) for lat, lon, *_ in track]
    turned_back = [at for at in range(1, len(points) - 1) if points[at - 1] == points[at + 1]]
    corners = sorted({at for at in told["junctions"] if 0 < at < len(points) - 1}.difference(turned_back))
    cues = [Cue(at, "back") for at in turned_back]
    cues += [Cue(at, turn) for at in corners if (turn := _turn_at(points, at)) != "straight"]
    throws = [
        Waypoint(
            tuple(event["position"]), f"Move {event.get('move') or 0}: {event['kind']} {event['face']}", event.get("by")
        )
        for event in told["events"]
        if event["type"] == "throw" and event["kind"] != "draw" and event["position"]
    ]
    times = [point[2] for point in track if point[2] is not None]
    pace = Settings.parse(record["settings"]).pace_kmh
    return Route(
        told["name"] or UNNAMED, told["map"], points, told["heights"], times, sorted(cues), throws, pace, began
    )


def leg_route(ride: Ride) -> Route:
    """From the group's last junction to its next stop."""
    rules = _on_map(ride)
    leg = rules.leg(ride.state)
    if not leg:
        raise InputError("No leg is decided just now; throw first.", "gravel-no-leg")
    route = _route_along(ride, [step for _, step, _ in leg], f"{ride.state.moves}")
    if rules.due(leg[-1][2]):
        route.cues.append(Cue(len(route.points) - 1, "throw", "Throw"))
        route.throws.append(Waypoint(route.points[-1], "Next throw"))
    return route


def home_route(ride: Ride) -> Route:
    """From the group's last junction to the start, and on to the meeting point."""
    rules, state = _on_map(ride), ride.state
    course, position = rules.course, position_of(state)
    if state.phase in ("home", "meeting", "done"):
        steps = [step for _, step, _ in rules.leg(state)]
    else:
        steps = [*course.steps_along(position.back, rules.arms_home(state))]
        steps += course.steps_to_meeting(course.start, steps[-1].back if steps else None, position.blocked_edges)
    return _route_along(ride, steps, "home")


def _on_map(ride: Ride) -> MapRules:
    if not isinstance(ride.rules, MapRules):
        raise InputError("Pocket mode has no map, so it knows no way ahead.", "gravel-no-map")
    return ride.rules


def _route_along(ride: Ride, steps: list[Step], suffix: str) -> Route:
    rules, state = _on_map(ride), ride.state
    course, back = rules.course, position_of(state).back
    points = course.line(steps[0])[:1] if steps else [rules.where(state)]
    heights, cues = course.heights(steps[0])[:1] if steps else [], []
    for step in steps:
        call, line, first = direction(course, back, step), course.line(step), len(points) - 1
        if call["announce"] and back is not None:
            cues.append(Cue(first, call["turn"], call["name"] or call["surface"]))
        cues += [Cue(first + _index_at(line, metres), "danger", "Major road") for metres in call["federal_road_at"]]
        if call["turn_back_at"] is not None:
            cues.append(Cue(first + _index_at(line, call["turn_back_at"]), "back"))
        points += line[1:]
        heights += course.heights(step)[1:]
        back = step.back
    name, made = (
        f"{ride.settings.name or UNNAMED} {suffix}",
        ride.entries[-1]["action"].get("at") if ride.entries else None,
    )
    return Route(name, ride.record()["map"], points, heights, [], cues, [], ride.settings.pace_kmh, made)


def _index_at(line: list[Point], metres: float) -> int:
    return min(enumerate(geo.metres_along(line)), key=lambda point: abs(point[1] - metres))[0]


def _turn_at(points: list[Point], at: int) -> Turn:
    behind, ahead = points[max(0, at - POINTS_OF_A_DIRECTION) : at + 1][::-1], points[at : at + POINTS_OF_A_DIRECTION]
    came_from, goes_to = (geo.first_metres(line, DIRECTION_METRES)[-1] for line in (behind, ahead))
    degrees = geo.turn(geo.bearing(came_from, points[at]), geo.bearing(points[at], goes_to))
    return "straight" if abs(degrees) <= STRAIGHT_DEGREES else "left" if degrees < 0 else "right"
