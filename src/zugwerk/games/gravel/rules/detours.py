"""Leading the group to a place, for a break or a breakdown, and back into the ride from there."""

from collections.abc import Sequence

from zugwerk.errors import IllegalActionError
from zugwerk.games.gravel import geo, hills
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.routing.course import Step
from zugwerk.games.gravel.rules import travel
from zugwerk.games.gravel.rules.actions import Action, fields_of
from zugwerk.games.gravel.rules.base import Outcome
from zugwerk.games.gravel.rules.effects import Effect
from zugwerk.games.gravel.rules.on_map import MapRules, position_of
from zugwerk.games.gravel.rules.state import Goal, State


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
        state, effects = self._back_at_junction(state)
        state = self._corrected(state)._replace(phase="detour", goal=goal, paused=False, to_go=0, choice=None)
        after = min((self._head_home(state, first) for first in firsts), key=_metres_ahead)
        return after, [*effects, {"type": "detour", "name": name, "kind": kind, "to": geo.rounded(point)}]

    def _on_resume(self, state: State, action: Action) -> Outcome:
        """After the break, or in place of it, the ride goes on from the last junction."""
        goal = state.goal
        if not goal or (state.paused and not goal.last):
            return super()._on_resume(state, action)
        state, effects = self._back_at_junction(state)
        if state.cutoff:
            after = self._head_home(state._replace(phase="meeting" if goal.left == "meeting" else "home"))
        else:
            after = self._back_to_the_dice(state)
        return after, [{"type": "resume"}, *effects]

    def _on_home(self, state: State, action: Action) -> Outcome:
        state, effects = self._back_at_junction(state) if state.phase == "break" else (state._replace(goal=None), [])
        return super()._on_home(state, action)[0], effects

    def _back_at_junction(self, state: State) -> Outcome:
        """The group without its goal. As after a block, the log has it back from there at once."""
        last, after = state.goal and state.goal.last, state._replace(goal=None, paused=False)
        if not last:
            return after, []
        way = self.course.step(None, (), last.link, last.reach)
        rode = self._rode(state._replace(phase="detour"), way, after)
        rode["points"] = rode["points"][::-1]
        if self.has_heights:
            rode["heights"] = rode["heights"][::-1]
        climb, level = hills.climbed(state.level, rode.get("heights", ()))
        metres, unpaved = state.metres + way.metres, state.unpaved + way.unpaved
        effects: list[Effect] = [rode]
        return after._replace(metres=metres, unpaved=unpaved, climb=state.climb + climb, level=level), effects

    def _back_to_the_dice(self, state: State) -> State:
        """A new move begins at the first junction where one may: out of town, and out of the zones."""
        course, position = self.course, travel.counted(position_of(state))._replace(ahead=(), returned=False)
        state = state._replace(position=position, phase="riding", vetoed=None)
        if reason := self._spent(state):
            return self._cut_off(state, reason)
        if way_out := course.steps_along(position.back, course.routes.out_of_zones(position.vertex)):
            return self._heading(state._replace(to_go=1), position._replace(ahead=way_out, errand="escape"))
        return self._ride_on(state._replace(to_go=1)) if state.moves and self.in_town(state) else self._stop(state)


def _metres_ahead(state: State) -> float:
    return sum(step.metres for step in position_of(state).ahead)


def _no_way() -> IllegalActionError:
    return IllegalActionError("No way for bicycles on this map leads within 1 km of that place.", "gravel-no-way-to")
