"""Whether a car can still come to rest on the track."""

from zugwerk.games.race.course import Course
from zugwerk.games.race.geometry import REST, Point, Vector, plus


def resting_place(course: Course, point: Point, velocity: Vector, stage: int, effort: int) -> tuple[Point, int] | None:
    """A point where a car can stop or finish, with its stage there, trying the hardest braking first.

    None if there is no such point, or if none is found within `effort` positions.
    """
    stack = [(point, velocity, stage)]
    seen: set[tuple[Point, Vector, int]] = set()
    while stack and len(seen) < effort:
        point, velocity, stage = position = stack.pop()
        if velocity == REST:
            return point, stage
        if position in seen:
            continue
        seen.add(position)
        for changed in sorted(course.velocities(point, velocity), key=course.paper.squared_distance, reverse=True):
            trace = course.trace(point, changed, stage)
            if trace.finishes is not None:
                return point, stage
            if trace.leaves is None:
                stack.append((plus(point, changed), changed, trace.stage))
    return None
