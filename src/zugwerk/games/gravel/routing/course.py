"""A map under one ride's settings: the options at each junction, and which of them is straight on."""

from collections.abc import Sequence
from copy import copy
from itertools import takewhile
from typing import Literal, NamedTuple

from zugwerk.games.gravel import geo
from zugwerk.games.gravel.geo import Bounds, Point
from zugwerk.games.gravel.pack.network import BARRIER, FERRY, MAP_EDGE, WATER, Network
from zugwerk.games.gravel.routing.junctions import Junction, Link, Ways
from zugwerk.games.gravel.routing.routes import Routes
from zugwerk.games.gravel.routing.starts import snap_start
from zugwerk.games.gravel.routing.zones import Zones
from zugwerk.games.gravel.settings import PRESETS, PresetName, Settings

SHORTEST_DEAD_END_METRES = 50
TIE_DEGREES = 15
AT_THE_START_METRES = 30
"""A meeting point this close to the start is the start."""
NEAREST_WAY_METRES = (150, 1000)
"""How far around a place a way is looked for, first and at most."""

DeadEnd = Literal["end", "one-way", "barrier", "water", "zone", "map-edge", "blocked", "turned"]
DEAD_ENDS: tuple[tuple[int, DeadEnd], ...] = ((WATER, "water"), (BARRIER, "barrier"), (MAP_EDGE, "map-edge"))


class Step(NamedTuple):
    """From where the group enters one junction to where it enters the next; at a dead end, that is the same one."""

    inside: tuple[int, ...]
    """The arms that lead across the junction to `link`."""
    link: Link
    reach: float
    """How many metres of `link` are ridden."""
    dead_end: DeadEnd | None
    """What makes the group turn there and come back."""
    turn: float
    metres: float
    unpaved: float
    built_up: float
    """How many of its metres lie in a town."""
    town: int
    """The town that it ends in; 0 in open country."""
    end: int
    back: int
    """The arm that is behind the group at the end."""


class Spot(NamedTuple):
    """A place on the ways, which may lie between two junctions."""

    link: Link
    along: float


class Course:
    """Everything about a ride that does not change on the way. Answers are remembered, so share one between rides."""

    def __init__(self, network: Network, settings: Settings) -> None:
        self.network, self.preset = network, PRESETS[settings.preset]
        self.prefers_gravel = settings.prefer_gravel
        self.ways = Ways(network, settings)
        self.start = snap_start(self.ways, settings)
        self._zones = Zones(self.ways, settings.zones)
        self.routes = Routes(self.ways, self.start, self._zones.barred_edges())
        self.meeting = self._snap_meeting(settings.meeting) if settings.meeting else None
        """None if the meeting point is at the start."""
        self._exits: dict[tuple[int, int | None], tuple[Step, ...]] = {}
        self._options: dict[tuple[int, int | None], tuple[Step, ...]] = {}
        self._lines: dict[Step, list[Point]] = {}
        self._heights: dict[Step, list[float]] = {}
        self._reaches: dict[int, tuple[float, DeadEnd | None]] = {}
        self._offered: dict[int, bool] = {}
        self._leading_on: dict[int, bool] = {}

    def under(self, preset: PresetName) -> "Course":
        """The same course with another preset. The two share what they have worked out."""
        other = copy(self)
        other.preset = PRESETS[preset]
        return other

    def options(self, vertex: int, back: int | None) -> tuple[Step, ...]:
        """The options, left to right, for a group that enters at `vertex` with the arm `back` behind it."""
        if self.preset.dead_ends:
            return self.exits(vertex, back)
        if (vertex, back) not in self._options:
            self._options[vertex, back] = tuple(filter(self._leads_on, self.exits(vertex, back)))
        return self._options[vertex, back]

    def exits(self, vertex: int, back: int | None) -> tuple[Step, ...]:
        """The options as the preset `book` has them, dead ends included."""
        if (vertex, back) not in self._exits:
            junction, across = self.ways.junction(vertex), self.ways.ways_across(vertex)
            steps = [
                self.step(back, across[link.tail], link, *self._reach(link))
                for link in junction.arms
                if link.arm != back and link.tail in across and self._is_offered(link, junction)
            ]
            self._exits[vertex, back] = tuple(sorted(steps, key=lambda step: step.turn))
        return self._exits[vertex, back]

    def without_busy_roads(self, options: tuple[Step, ...]) -> tuple[Step, ...]:
        """`options` without those that are mostly a busy road, if another one is no dead end."""
        quiet = tuple(step for step in options if 2 * step.link.busy <= step.link.metres)
        return quiet if len(quiet) < len(options) and any(map(self._leads_on, quiet)) else options

    def straight_on(self, options: Sequence[Step], back: int | None, aim: float) -> Step:
        """The smallest turn. A tie goes to the same road, then towards the bearing `aim`, then to the right."""
        if len(options) == 1:
            return options[0]
        tied = _least(options, [abs(step.turn) for step in options])
        if len(tied) > 1 and back is not None:
            tied = [step for step in tied if self.network.same_road(back, step.link.arm)] or tied
        if len(tied) > 1:
            tied = _least(tied, [abs(geo.turn(aim, self.ways.bearing(step.link.arm))) for step in tied])
        return tied[-1]

    def heading(self, back: int | None) -> float:
        """Where the group faces with the arm `back` behind it: north, if it has not ridden yet."""
        return 0 if back is None else (self.ways.bearing(back) + 180) % 360

    def step(
        self, back: int | None, inside: tuple[int, ...], link: Link, reach: float, dead_end: DeadEnd | None = None
    ) -> Step:
        ways, times = self.ways, 2 if dead_end else 1
        turn = geo.turn(self.heading(back), ways.bearing(link.arm))
        across, unpaved, built_up = ways.measure(inside) if inside else (0.0, 0.0, 0.0)
        out = (reach, link.unpaved, link.built_up) if reach == link.metres else ways.measure(link.arms, reach)
        unpaved, built_up = unpaved + times * out[1], built_up + times * out[2]
        end, behind = (link.tail, link.arm) if dead_end else (link.head, link.back)
        town = ways.junction(end).town
        return Step(inside, link, reach, dead_end, turn, across + times * reach, unpaved, built_up, town, end, behind)

    def step_into(self, vertex: int, back: int | None, link: Link) -> Step:
        """The step along any arm of the junction at `vertex`, allowed or not."""
        inside = self.ways.ways_across(vertex).get(link.tail)
        if inside is None:
            inside = self.ways.ways_across(vertex, walking=True)[link.tail]
        return self.step(back, inside, link, link.metres, None if self.ways.is_fork(link.head) else self._ending(link))

    def steps_along(self, back: int | None, arms: Sequence[int]) -> tuple[Step, ...]:
        """A run of whole links as steps, one for each junction on the way."""
        steps: list[Step] = []
        begun = done = 0
        while done < len(arms):
            link = self.ways.link(arms[done])
            inside, done = tuple(arms[begun:done]), done + len(link.arms)
            if done >= len(arms) or link not in self.ways.junction(link.tail).inner:
                steps.append(self.step(steps[-1].back if steps else back, inside, link, link.metres))
                begun = done
        return tuple(steps)

    def steps_to_meeting(self, vertex: int, back: int | None, blocked: frozenset[int]) -> tuple[Step, ...]:
        return self.steps_to(self.meeting, vertex, back, blocked) if self.meeting else ()

    def steps_to(self, spot: Spot, vertex: int, back: int | None, blocked: frozenset[int]) -> tuple[Step, ...]:
        """The shortest way to `spot`, where its last step breaks off."""
        link, along = spot
        found = []
        for last, reach in ((link, along), (self.ways.link(link.back), link.metres - along)):
            arms = self.routes.between(vertex, last.tail, blocked)
            if arms is not None:
                *steps, whole = self.steps_along(back, [*arms, *last.arms])
                steps.append(self.step(steps[-1].back if steps else back, whole.inside, last, reach))
                found.append((not last.rideable, sum(step.metres for step in steps), tuple(steps)))
        return min(found)[-1] if found else ()

    def line(self, step: Step) -> list[Point]:
        """The shape of `step`, both ends included."""
        if step not in self._lines:
            out = self.network.line(step.link.arms)
            if step.reach < step.link.metres:
                out = geo.first_metres(out, step.reach)
            across = self.network.line(step.inside)[:-1] if step.inside else []
            self._lines[step] = across + out + (out[-2::-1] if step.dead_end else [])
        return self._lines[step]

    def heights(self, step: Step) -> list[float]:
        """The height of each point of `line(step)`. Empty on a map without heights."""
        heights = self._heights.get(step)
        if heights is None:
            out = self.network.heights(step.link.arms)
            if out and step.reach < step.link.metres:
                out = _heights_up_to(step.reach, self.network.line(step.link.arms), out)
            across = self.network.heights(step.inside)[:-1]
            heights = self._heights[step] = across + out + (out[-2::-1] if step.dead_end else [])
        return heights

    def nodes(self, step: Step) -> list[int]:
        """OpenStreetMap's ids of the nodes that `step` passes after its first."""
        out = self.network.nodes(step.link.arms)
        if step.reach < step.link.metres:
            # Lengths are stored rounded, so a node at the very turn is looked for a little beyond it.
            out = out[: len(geo.first_metres(self.network.line(step.link.arms), step.reach + 0.05)) - 1]
        across = self.network.nodes(step.inside)[1:] if step.inside else []
        return across + out[1:] + (out[-2::-1] if step.dead_end else [])

    def links_near(self, point: Point, metres: float) -> list[tuple[geo.Foot, Link]]:
        """The links within `metres` of `point`, nearest first, each in one of its directions."""
        links: dict[int, Link] = {}
        for edge in self.network.edges_near(Bounds.around(point, metres)):
            if self.ways.open_edges[edge] and min(geo.feet(self.network.line([2 * edge]), point)).beside <= metres:
                link = self.ways.link_along(2 * edge)
                links[link.stretch] = link
        return sorted((min(geo.feet(self.network.line(link.arms), point)), link) for link in links.values())

    def spot_near(self, point: Point) -> Spot | None:
        """The nearest place on land from which the start can be reached."""
        for metres in NEAREST_WAY_METRES:
            for foot, link in self.links_near(point, metres):
                if self.routes.leads_home(link.tail) and not self.network.edge_flags[link.arm >> 1] & FERRY:
                    return Spot(link, min(foot.along, link.metres))
        return None

    def point_of(self, spot: Spot) -> Point:
        return geo.first_metres(self.network.line(spot.link.arms), spot.along)[-1]

    def _snap_meeting(self, meeting: Point) -> Spot | None:
        is_at_start = geo.distance(meeting, self.network.position(self.start)) <= AT_THE_START_METRES
        return None if is_at_start else self.spot_near(meeting)

    def _reach(self, link: Link) -> tuple[float, DeadEnd | None]:
        """How far `link` may be ridden with the start still in reach, and what ends it there if that is no junction."""
        if link.arm not in self._reaches:
            self._reaches[link.arm] = self._find_reach(link)
        return self._reaches[link.arm]

    def _find_reach(self, link: Link) -> tuple[float, DeadEnd | None]:
        reach = link.metres
        dead_end: DeadEnd | None = None
        if not (link.rideable and self.routes.leads_home(link.head)):
            open_arms = takewhile(lambda arm: self.routes.leads_home(self.network.head(arm)), link.arms[: link.legal])
            reach, dead_end = self.ways.metres(open_arms), "one-way"
        elif not self.ways.is_fork(link.head):
            dead_end = self._ending(link)
        zone_edge = self._zones.edge_along(link)
        return (zone_edge, "zone") if zone_edge is not None and zone_edge < reach else (reach, dead_end)

    def _ending(self, link: Link) -> DeadEnd:
        network = self.network
        is_landing = any(network.edge_flags[arm >> 1] & FERRY for arm in network.arms_at(link.head))
        flags = network.vertex_flags[link.head] | WATER * is_landing
        return next((reason for flag, reason in DEAD_ENDS if flags & flag), "end")

    def _is_offered(self, link: Link, junction: Junction) -> bool:
        if link.arm not in self._offered:
            is_long = self._reach(link)[0] >= SHORTEST_DEAD_END_METRES
            self._offered[link.arm] = is_long or not self._is_stub(link, junction)
        return self._offered[link.arm]

    def _is_stub(self, link: Link, junction: Junction) -> bool:
        """Whether `link` leads to under 50 m of ways in all: to none, if it may not be ridden."""
        metres, taken, waiting = 0.0, set(), [link]
        while waiting:
            link = waiting.pop()
            if link.arm not in taken:
                reach, dead_end = self._reach(link)
                metres += reach
                if metres >= SHORTEST_DEAD_END_METRES or (not dead_end and link.head in junction.vertices):
                    return False
                taken.add(link.arm)
                if not dead_end:
                    taken.add(link.back)
                    waiting += self.ways.links_at(link.head)
        return True

    def _leads_on(self, first: Step) -> bool:
        """Whether a group could ride on for ever after `first` without turning back, which takes a loop."""
        known = self._leading_on
        path: dict[int, Step] = {}
        step: Step | None = first
        while True:
            if step is None or step.dead_end or known.get(step.link.arm) is False:
                if not path:
                    return False
            elif step.link.arm in path or known.get(step.link.arm):
                known.update(dict.fromkeys(path, True))
                return True
            else:
                path[step.link.arm] = step
            last = next(reversed(path.values()))
            exits = self.exits(last.end, last.back)
            onward = [each for each in exits if not each.dead_end and known.get(each.link.arm) is not False]
            # Short of a way that is known to lead on, always keeping left closes a loop around the nearest field.
            step = next((each for each in onward if each.link.arm in known), onward[0] if onward else None)
            if step is None:
                known[path.popitem()[0]] = False


def _heights_up_to(metres: float, line: list[Point], heights: list[float]) -> list[float]:
    *passed, end = geo.first_metres(line, metres)
    if not passed:
        return heights[:1]
    last = len(passed) - 1
    share = geo.distance(line[last], end) / (geo.distance(line[last], line[last + 1]) or 1)
    return [*heights[: last + 1], round(heights[last] + (heights[last + 1] - heights[last]) * share, 1)]


def _least(steps: Sequence[Step], angles: Sequence[float]) -> list[Step]:
    limit = min(angles) + TIE_DEGREES
    return [step for step, angle in zip(steps, angles, strict=True) if angle <= limit]
