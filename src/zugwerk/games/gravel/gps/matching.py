"""Which way a group has taken, judged by its latest positions."""

from collections.abc import Sequence
from statistics import fmean

from zugwerk.games.gravel import geo
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.routing.course import Course, Step
from zugwerk.games.gravel.rules.on_map import LONGEST_GAP_METRES

MOST_CANDIDATES = 5
LAST_ARMS = 12
"""The positions are recent, so only the end of a long way is compared with them."""
METRES_BESIDE_A_METRE_RIDDEN = 0.03
"""Of two ways that fit alike, the shorter is likelier."""
WRONG_DIRECTION_METRES = 80
LEAST_MOVEMENT_METRES = 40
"""Movement of less than this does not tell a direction."""


def way_taken(course: Course, source: int, points: Sequence[Point], tolerance: float) -> list[int] | None:
    """The likeliest arms from the vertex `source` to the end of the link that `points` end on, if they are on any."""
    ways, network = course.ways, course.network
    # How the group came to `source` says nothing about its way from there.
    apart, nearest = min((geo.distance(network.position(source), point), i) for i, point in enumerate(points))
    points = points[nearest:] if apart <= tolerance else points
    found = []
    for foot, either in course.links_near(points[-1], tolerance)[:MOST_CANDIDATES]:
        for link, along in ((either, foot.along), (ways.link(either.back), either.metres - foot.along)):
            if link in ways.junction(link.tail).inner or not ways.is_fork(link.tail):
                continue
            longest = min(
                LONGEST_GAP_METRES, 3 * geo.distance(network.position(source), points[-1]) + 2000 + link.metres
            )
            gap = course.routes.any_way(source, link.tail, longest)
            if gap is None:
                continue
            line = network.line([*gap[-LAST_ARMS:], *link.arms])
            feet = [min(geo.feet(line, point)) for point in points]
            cost = fmean(min(each.beside, 2 * tolerance) for each in feet) + foot.beside / 2
            cost += METRES_BESIDE_A_METRE_RIDDEN * min(ways.metres(gap) + along, 1000 + (ways.metres(gap) + along) / 10)
            on_link = [
                each.along
                for point in points
                if (each := min(geo.feet(network.line(link.arms), point))).beside <= tolerance
            ]
            cost += WRONG_DIRECTION_METRES * (on_link[0] - on_link[-1] > LEAST_MOVEMENT_METRES)
            found.append((cost, [*gap, *link.arms]))
    return min(found)[1] if found else None


def steps_shared(steps: Sequence[Step], arms: Sequence[int]) -> int:
    """How many of `steps` the run of `arms` begins with, short of its last link."""
    done = 0
    for number, step in enumerate(steps):
        planned = [*step.inside, *step.link.arms]
        if step.dead_end or list(arms[done : done + len(planned)]) != planned or done + len(planned) >= len(arms):
            return number
        done += len(planned)
    return len(steps)
