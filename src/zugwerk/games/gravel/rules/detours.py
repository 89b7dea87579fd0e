"""Leading the group to a place, for a break or a breakdown, and back into the ride from there."""

from collections.abc import Iterable, Sequence

from zugwerk.errors import IllegalActionError
from zugwerk.games.gravel import geo, hills
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.routing.course import Step
from zugwerk.games.gravel.routing.junctions import Link
from zugwerk.games.gravel.rules import travel
from zugwerk.games.gravel.rules.actions import Action, fields_of
from zugwerk.games.gravel.rules.base import Outcome
from zugwerk.games.gravel.rules.effects import Effect
from zugwerk.games.gravel.rules.on_map import MapRules, position_of
from zugwerk.games.gravel.rules.state import Goal, Phase, State


class DetourRules(MapRules):
    """The rules on a map, with two more phases: the `detour` to a place, and the `break` there, which is a pause."""

    def where(self, state: State) -> Point:
        return self.course.point_of(state.goal.spot) if state.goal and state.goal.last else super().where(state)

    def ride_step(self, state: State) -> State:
        after, goal = super().ride_step(state), state.goal
        if goal and after.phase == "break":
            return after._replace(goal=goal._replace(last=position_of(state).ahead[0]))
        return after

    def _mode_actions(self, state: State) -> list[str]:
        return [*super()._mode_actions(state), "detour", *["home"] * bool(state.goal and not state.cutoff)]

    def _way_on(self, state: State, first: Step | None) -> tuple[Step, ...]:
        if not state.goal:
            return super()._way_on(state, first)
        position = position_of(state)
        vertex, back = (first.end, first.back) if first else (position.vertex, position.back)
        steps = self.course.steps_to(state.goal.spot, vertex, back, position.blocked_edges)
        if not steps:
            raise _no_way()
        *passed, last = steps
        tail = last.link.tail
        return (*passed, last._replace(end=tail, back=last.link.arm, town=self.course.ways.junction(tail).town))

    def _arrived(self, state: State) -> State:
        return state._replace(phase="break", paused=True) if state.goal else super()._arrived(state)

    def _on_detour(self, state: State, action: Action) -> Outcome:
        fields = fields_of(action)
        point, name, kind = fields["position"], fields.get("name", ""), fields.get("kind", "")
        spot = self.course.spot_near(point)
        if spot is None:
            raise _no_way()
        goal = Goal(name, kind, point, spot, state.goal.left if state.goal else state.phase)
        firsts: Sequence[Step | None] = self._ways_from_here(state, action) or (None,)
        state = self._corrected(state)._replace(to_go=0, choice=None)
        after, effects = _shortest(
            "detour",
            (
                (self._head_home(there._replace(phase="detour", goal=goal), first), ridden)
                for there, ridden in self._ways_off(state)
                for first in firsts
            ),
        )
        return after, [*effects, {"type": "detour", "name": name, "kind": kind, "to": geo.rounded(point)}]

    def _on_resume(self, state: State, action: Action) -> Outcome:
        """After the break, or in place of it, the dice go on from the last junction, or the way home does."""
        goal = state.goal
        if not goal or (state.paused and not goal.last):
            return super()._on_resume(state, action)
        ways_off = self._ways_off(state)
        if state.cutoff:
            phase: Phase = "meeting" if goal.left == "meeting" else "home"
            after, effects = _shortest(
                phase, ((self._head_home(there._replace(phase=phase)), ridden) for there, ridden in ways_off)
            )
        else:
            there, effects = ways_off[0]
            after = self._back_to_the_dice(there)
        return after, [{"type": "resume"}, *effects]

    def _on_home(self, state: State, action: Action) -> Outcome:
        go_home = super()._on_home
        return _shortest("home", ((go_home(there, action)[0], ridden) for there, ridden in self._ways_off(state)))

    def _ways_off(self, state: State) -> list[Outcome]:
        """The group without its goal: at its last junction, or from a place also at the next, if it may ride there.

        As after a block, the log has it at the junction at once.
        """
        last, state = state.goal and state.goal.last, state._replace(goal=None, paused=False)
        if not last:
            return [(state, [])]
        course, position, link = self.course, position_of(state), last.link
        ways_off = [self._ridden_off(state, link, last.reach)]
        is_open = link.rideable and link.arm >> 1 not in position.blocked_edges
        if is_open and course.ways.is_fork(link.head) and course.routes.leads_home(link.head):
            position = travel.after(course, position, course.step(None, (), link, link.metres), False, False)
            rest = course.ways.link(link.back), link.metres - last.reach
            ways_off.append(self._ridden_off(state._replace(position=position), *rest, onward=True))
        return ways_off

    def _ridden_off(self, state: State, link: Link, reach: float, onward: bool = False) -> Outcome:
        """The group has come from a place, so many metres along `link`, to the junction where that begins."""
        way = self.course.step(None, (), link, reach)
        rode = self._rode(state._replace(phase="detour"), way, state)
        rode["points"] = rode["points"][::-1]
        if self.has_heights:
            rode["heights"] = rode["heights"][::-1]
        if onward:
            rode["onward"] = True
        climb, level = hills.climbed(state.level, rode.get("heights", ()))
        metres, unpaved = state.metres + way.metres, state.unpaved + way.unpaved
        effects: list[Effect] = [rode]
        return state._replace(metres=metres, unpaved=unpaved, climb=state.climb + climb, level=level), effects

    def _back_to_the_dice(self, state: State) -> State:
        """A new move begins at the first junction where one may: out of town, and out of the zones."""
        course, position = self.course, travel.counted(position_of(state))._replace(ahead=(), returned=False)
        state = state._replace(position=position, phase="riding", vetoed=None)
        if reason := self._spent(state):
            return self._cut_off(state, reason)
        if way_out := course.steps_along(position.back, course.routes.out_of_zones(position.vertex)):
            return self._heading(state._replace(to_go=1), position._replace(ahead=way_out, errand="escape"))
        return self._ride_on(state._replace(to_go=1)) if state.moves and self.in_town(state) else self._stop(state)


def _shortest(phase: Phase, outcomes: Iterable[Outcome]) -> Outcome:
    """The one that ends `phase` after the fewest metres."""

    def metres(outcome: Outcome) -> float:
        state = outcome[0]
        return state.metres + sum(step.metres for step in position_of(state).ahead if state.phase == phase)

    return min(outcomes, key=metres)


def _no_way() -> IllegalActionError:
    return IllegalActionError("No way for bicycles on this map leads within 1 km of that place.", "gravel-no-way-to")
