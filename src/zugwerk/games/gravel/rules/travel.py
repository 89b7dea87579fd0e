"""Between the throws: how the group gets from one junction to the next, out of dead ends, and out of towns."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush

from zugwerk.games.gravel.routing.course import SHORTEST_DEAD_END_METRES, Course, DeadEnd, Step
from zugwerk.games.gravel.routing.junctions import Link
from zugwerk.games.gravel.rules.state import Block, Position, Visit

LONGEST_IN_TOWN_METRES = 3000
NO_ARM = -1
USED_COST = 3
"""What a metre on a used way costs a group that is to ride fresh ones, on its way out of a town."""
FRESH_GROUND_METRES = 1500
"""A fresh way is worth riding to if it leads to this much of fresh ways in all."""


def at_start(course: Course) -> Position:
    return Position(course.start, None, Visit((NO_ARM,), None), last_counted=course.start)


def options(course: Course, position: Position) -> tuple[Step, ...]:
    """The options where the group stands, left to right."""
    return _options_at(course, position, position.vertex, position.back, position.returned)


def after(course: Course, position: Position, step: Step, said_in_town: bool, keeps_track: bool) -> Position:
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
    # Built whole, since `_replace` takes several times as long, and this runs for every step.
    return Position(
        vertex=step.end,
        back=step.back,
        visit=visit,
        last_counted=position.last_counted,
        ahead=position.ahead[1:],
        errand=None if backing_out else position.errand,
        returned=returned,
        aim=position.aim,
        since_counted=position.since_counted + step.metres,
        ridden=position.ridden | {step.link.arm},
        town_metres=town_metres,
        blocks=position.blocks,
        blocked_edges=position.blocked_edges,
        at_meeting=False,
        used=position.used | {step.link.stretch} if keeps_track else position.used,
        only_scraps=position.only_scraps,
    )


def counted(position: Position) -> Position:
    return position._replace(
        last_counted=position.vertex, errand=None, since_counted=0, ridden=frozenset(), town_metres=0
    )


def heading_for(course: Course, position: Position, step: Step | None) -> Position | None:
    """The group about to ride `step`. Without one it backs out, or makes for a fresh way. None if stuck for good."""
    if position.town_metres >= LONGEST_IN_TOWN_METRES:
        return escaping(course, position)
    if step is None and course.preset.fresh:
        return _seeking_fresh(course, position)
    backing_out = step is None
    step = step or _way_back(course, position)
    if step is None or step.link.arm in position.ridden:
        return escaping(course, position)
    return position._replace(ahead=(step,), errand="back-out" if backing_out else None)


def escaping(course: Course, position: Position) -> Position | None:
    """The group set on the shortest way to a counting junction outside any town, other than the last one counted."""
    last = course.ways.junction(position.last_counted)

    def counts(vertex: int, back: int) -> bool:
        junction = course.ways.junction(vertex)
        return not junction.town and junction is not last and len(_options_at(course, position, vertex, back)) > 1

    path = _shortest_way(course, position, counts, USED_COST if course.preset.fresh else 1)
    return position._replace(ahead=path, errand="escape") if path else None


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


def _options_at(
    course: Course, position: Position, vertex: int, back: int | None, returned: bool = False
) -> tuple[Step, ...]:
    steps = course.options(vertex, back)
    if position.blocks:
        steps = _apply_blocks(course, position, back, steps)
    if returned:
        steps = tuple(step for step in steps if step.link.arm not in position.visit.closed)
    if course.preset.fresh:
        steps = tuple([step for step in steps if step.link.stretch not in position.used])
    return course.without_busy_roads(steps) if course.prefers_gravel else steps


def _seeking_fresh(course: Course, position: Position) -> Position | None:
    """The group set on the shortest way to fresh ground. The scraps between its tracks come last: they make laps."""

    def opens_fresh_ground(vertex: int, back: int) -> bool:
        metres, seen, waiting = 0.0, set(), list(_options_at(course, position, vertex, back))
        while waiting and metres < FRESH_GROUND_METRES:
            step = waiting.pop()
            if step.link.stretch not in seen:
                seen.add(step.link.stretch)
                metres += step.metres
                waiting += _options_at(course, position, step.end, step.back)
        return metres >= FRESH_GROUND_METRES

    path = None if position.only_scraps else _shortest_way(course, position, opens_fresh_ground)
    position = position._replace(only_scraps=path is None)
    path = path or _shortest_way(
        course, position, lambda vertex, back: bool(_options_at(course, position, vertex, back))
    )
    return position._replace(ahead=path, errand="fresh") if path else None


def _shortest_way(
    course: Course, position: Position, is_goal: Callable[[int, int], bool], used_cost: float = 1
) -> tuple[Step, ...] | None:
    """The steps to the nearest junction that `is_goal`, which is asked with a vertex and the arm behind the group."""
    queue: list[tuple[float, int, tuple[Step, ...]]] = []

    def offer(cost: float, path: tuple[Step, ...], steps: Iterable[Step]) -> None:
        for step in steps:
            if not step.dead_end and step.link.arm >> 1 not in position.blocked_edges:
                rate = used_cost if step.link.stretch in position.used else 1
                heappush(queue, (cost + step.metres * rate, step.back, (*path, step)))

    # It may begin by turning back, so every arm is open at first.
    exits = course.exits(position.vertex, None)
    offer(0, (), (course.step(position.back, step.inside, step.link, step.reach, step.dead_end) for step in exits))
    reached = set()
    while queue:
        cost, back, path = heappop(queue)
        if back not in reached:
            reached.add(back)
            if is_goal(path[-1].end, back):
                return path
            offer(cost, path, course.exits(path[-1].end, back))
    return None


def _apply_blocks(course: Course, position: Position, back: int | None, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """A blocked way is a dead end like any other from then on."""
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
