"""Between the throws: how the group gets from one junction to the next, out of dead ends, and out of towns."""

from heapq import heappop, heappush

from zugwerk.games.gravel.routing.course import SHORTEST_DEAD_END_METRES, Course, DeadEnd, Step
from zugwerk.games.gravel.routing.junctions import Link
from zugwerk.games.gravel.rules.state import Block, Position, Visit

LONGEST_IN_TOWN_METRES = 3000
NO_ARM = -1


def at_start(course: Course) -> Position:
    return Position(course.start, None, Visit((NO_ARM,), None), last_counted=course.start)


def options(course: Course, position: Position) -> tuple[Step, ...]:
    """The options where the group stands, left to right."""
    steps = _apply_blocks(course, position, position.back, course.options(position.vertex, position.back))
    if position.returned:
        return tuple(step for step in steps if step.link.arm not in position.visit.closed)
    return steps


def after(course: Course, position: Position, step: Step, said_in_town: bool = False) -> Position:
    """The group's position once it has ridden `step`."""
    visit = position.visit
    backing_out = position.errand == "back-out" and not step.dead_end
    if backing_out:
        visit = visit.before or visit
    returned = backing_out or step.dead_end is not None
    visit = Visit((*visit.closed, step.back), visit.before) if returned else Visit((step.back,), visit)

    if said_in_town:
        town_metres = position.town_metres + step.metres
    elif step.town:
        same_town = step.town == course.ways.junction(position.vertex).town
        town_metres = position.town_metres * same_town + step.built_up
    else:
        town_metres = 0
    return position._replace(
        vertex=step.end,
        back=step.back,
        visit=visit,
        ahead=position.ahead[1:],
        errand=None if backing_out else position.errand,
        returned=returned,
        since_counted=position.since_counted + step.metres,
        ridden=position.ridden | {step.link.arm},
        town_metres=town_metres,
    )


def counted(position: Position) -> Position:
    return position._replace(
        last_counted=position.vertex, errand=None, since_counted=0, ridden=frozenset(), town_metres=0
    )


def heading_for(course: Course, position: Position, step: Step | None) -> Position | None:
    """The group about to ride `step`, or to back out if there is none. None if it is stuck for good."""
    backing_out = step is None
    step = step or _way_back(course, position)
    if step is None or step.link.arm in position.ridden or position.town_metres >= LONGEST_IN_TOWN_METRES:
        return escaping(course, position)
    return position._replace(ahead=(step,), errand="back-out" if backing_out else None)


def escaping(course: Course, position: Position) -> Position | None:
    """The group set on the shortest way to a counting junction outside any town, other than the last one counted."""
    ways = course.ways
    last = ways.junction(position.last_counted)
    across = ways.ways_across(position.vertex)
    # It may begin by turning back, so every arm is open at first.
    first = [
        course.step(position.back, across[step.link.tail], step.link, step.reach, step.dead_end)
        for step in course.exits(position.vertex, None)
    ]
    queue: list[tuple[float, int, tuple[Step, ...]]] = []

    def offer(metres: float, path: tuple[Step, ...], steps: list[Step] | tuple[Step, ...]) -> None:
        for step in steps:
            if not step.dead_end and step.link.arm >> 1 not in position.blocked_edges:
                heappush(queue, (metres + step.metres, step.back, (*path, step)))

    offer(0, (), first)
    reached = set()
    while queue:
        metres, back, path = heappop(queue)
        if back not in reached:
            reached.add(back)
            vertex = path[-1].end
            junction = ways.junction(vertex)
            in_play = not junction.town and junction is not last
            if in_play and len(_apply_blocks(course, position, back, course.options(vertex, back))) > 1:
                return position._replace(ahead=path, errand="escape")
            offer(metres, path, course.exits(vertex, back))
    return None


def with_block(position: Position, link: Link, metres: float) -> Position:
    """`position`, remembering that `link` is blocked so many metres along."""
    return position._replace(
        blocks=(*position.blocks, Block(link.arm, metres), Block(link.back, link.metres - metres)),
        blocked_edges=position.blocked_edges | {arm >> 1 for arm in link.arms},
    )


def cut_short(course: Course, position: Position, metres: float, reason: DeadEnd) -> Step:
    """The next step, if the group turns back `metres` into it."""
    step = position.ahead[0]
    reach = min(step.reach, max(0.0, metres - course.ways.metres(step.inside)))
    return course.step(position.back, step.inside, step.link, reach, reason)


def _apply_blocks(course: Course, position: Position, back: int | None, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """A blocked way is a dead end like any other from then on."""
    if not position.blocks:
        return steps
    kept = []
    for step in steps:
        reach = min((block.metres for block in position.blocks if block.arm == step.link.arm), default=None)
        if reach is None or reach > step.reach + 1:
            kept.append(step)
        elif course.preset.dead_ends and reach >= SHORTEST_DEAD_END_METRES:
            kept.append(course.step(back, step.inside, step.link, reach, "blocked"))
    return tuple(kept)


def _way_back(course: Course, position: Position) -> Step | None:
    came_by = position.visit.closed[0]
    if came_by == NO_ARM or came_by >> 1 in position.blocked_edges:
        return None
    return course.step_into(position.vertex, position.back, course.ways.link(came_by))
