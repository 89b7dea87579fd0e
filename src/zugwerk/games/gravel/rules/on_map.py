"""The rules of a ride on a map."""

from collections.abc import Iterable, Sequence
from itertools import chain
from math import inf
from typing import cast

from zugwerk.errors import IllegalActionError
from zugwerk.games.gravel import geo, hills
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.inputs import bad_value
from zugwerk.games.gravel.routing.course import Course, Step
from zugwerk.games.gravel.rules import travel
from zugwerk.games.gravel.rules.actions import MOST_STEPS, Action, fields_of, number_in
from zugwerk.games.gravel.rules.base import Outcome, Rules
from zugwerk.games.gravel.rules.effects import Effect, Leg, Rode
from zugwerk.games.gravel.rules.group import initial_group
from zugwerk.games.gravel.rules.state import DICE_LEG, Position, State
from zugwerk.games.gravel.settings import Settings

RIDING = ("riding", "home", "meeting", "detour")
PAST_THE_START = ("meeting", "done")
LONGEST_GAP_METRES = 60_000
QUIET_DETOUR, QUIET_DETOUR_METRES = 1.2, 300
"""The quiet way home is at most this many times as long as the shortest, and this much more."""
QUIET_CLIMB_METRES = 30
"""It climbs at most as many times as much, and this much more."""
QUIET_RESERVE = 1.1
"""The total keeps this many times the shortest way home free for the quiet one."""


def position_of(state: State) -> Position:
    return cast(Position, state.position)


def leg_of(state: State) -> Leg:
    return "dice" if state.phase in DICE_LEG else cast(Leg, state.phase)


class MapRules(Rules):
    """The rules on a map, which knows the options at each junction, the towns and the way home."""

    def __init__(self, settings: Settings, course: Course) -> None:
        super().__init__(settings, has_heights=bool(course.network.vertex_height))
        self.course = course
        self._goes_home_quietly = (settings.way_home or course.preset.way_home) == "quiet"
        self._keeps_track = course.preset.fresh or self._goes_home_quietly
        self._leg_cache: dict[int, tuple[State, Step, State]] = {}
        """The leg that was last looked at, by the identity of each state: every step along it shows the rest again."""

    def start(self) -> State:
        group, position = initial_group(self.settings), travel.at_start(self.course)
        level = self.course.network.height(self.course.start)
        return self._stop(State("direction", group, self.settings.budget, position, level=level))

    def where(self, state: State) -> Point:
        if self.course.meeting and position_of(state).at_meeting:
            return self.course.point_of(self.course.meeting)
        return self.course.network.position(position_of(state).vertex)

    def metres_home(self, state: State) -> float:
        position = position_of(state)
        if state.phase == "home":
            return sum(step.metres for step in position.ahead)
        return (
            self.course.routes.metres_home(position.vertex, position.blocked_edges)
            if state.phase not in PAST_THE_START
            else 0
        )

    def climb_home(self, state: State) -> float:
        if not self.has_heights or state.phase in PAST_THE_START:
            return 0
        position = position_of(state)
        if state.phase == "home":
            return self.climb_along(state, position.ahead)
        return self.course.routes.climb_home(position.vertex)

    def climb_along(self, state: State, steps: Iterable[Step]) -> float:
        return hills.climbed(state.level, chain.from_iterable(map(self.course.heights, steps)))[0]

    def arms_home(self, state: State, first: Step | None = None) -> list[int]:
        """The way to the start from the last junction, or from the end of `first`."""
        course, position = self.course, position_of(state)
        vertex = first.end if first else position.vertex
        arms = course.routes.home(vertex, position.blocked_edges)
        if not self._goes_home_quietly:
            return arms
        shortest = course.ways.metres(arms)
        longest = shortest * QUIET_DETOUR + QUIET_DETOUR_METRES
        left = (state.budget.total_km or 0) * 1000 - state.metres - (first.metres if first else 0)
        # A ride that is over its total anyway may as well end pleasantly.
        longest = min(longest, left) if left >= shortest else longest
        used = {arm >> 1 for stretch in position.used for arm in course.ways.link(stretch).arms}
        quiet = course.routes.quiet_home(vertex, used, longest, position.blocked_edges)
        least, climb = (hills.climbed(state.level, course.network.heights(way))[0] for way in (arms, quiet))
        most = min(least * QUIET_DETOUR + QUIET_CLIMB_METRES, (state.budget.climb_m or inf) - state.climb)
        return quiet if climb <= max(least, most) else arms

    def in_town(self, state: State) -> bool:
        if state.town_word is not None:
            return state.town_word
        return self.course.ways.junction(position_of(state).vertex).town > 0

    def leg(self, state: State) -> list[tuple[State, Step, State]]:
        """Each step up to the next throw or the cutoff, or else to the end of the ride, between its two states."""
        phases = (state.phase,) if state.phase in ("riding", "detour") else ("home", "meeting")
        leg = []
        while state.phase in phases:
            before, state = state, self.ride_step(state)
            leg.append((before, position_of(before).ahead[0], state))
        self._leg_cache = {id(each[0]): each for each in leg}
        return leg

    def ride_step(self, state: State) -> State:
        """The state at the next junction."""
        if id(state) in self._leg_cache:
            return self._leg_cache[id(state)][2]
        state = self._moved(state, position_of(state).ahead[0])
        position = position_of(state)
        if state.phase != "riding":
            return state if position.ahead else self._arrived(state)
        if self._counts(state):
            state = state._replace(position=travel.counted(position), to_go=state.to_go - 1)
            if state.to_go == 0:
                return self._move_done(state)
        return self._cut_off(state, "km") if self._km_are_spent(state) else self._ride_on(state)

    def _counts(self, state: State) -> bool:
        position = position_of(state)
        if position.errand == "escape":
            return not position.ahead
        if position.errand == "fresh" and position.ahead:
            return False
        if position.returned or position.since_counted < self.course.preset.spacing or self.in_town(state):
            return False
        return len(travel.options(self.course, position)) > 1

    def _moved(self, state: State, step: Step) -> State:
        word = state.town_word
        position = travel.after(self.course, position_of(state), step, bool(word), self._keeps_track)
        if word is not None and (position.errand or word == (step.town > 0)):
            word = None
        climb, level = hills.climbed(state.level, self.course.heights(step)) if self.has_heights else (0, 0)
        return state._replace(
            position=position,
            climb=state.climb + climb,
            level=level,
            metres=state.metres + step.metres,
            unpaved=state.unpaved + step.unpaved,
            town_word=word,
            last_throw=None,
        )

    def _stop(self, state: State) -> State:
        count = len(travel.options(self.course, position_of(state)))
        state = state._replace(position=position_of(state)._replace(ahead=(), errand=None), option_count=count)
        if count > 1:
            return state._replace(phase="direction")
        if count == 1 and state.moves == 0:
            return state._replace(phase="distance", choice=0)
        return self._ride_on(state._replace(to_go=1))

    def _set_off(self, state: State) -> State:
        position = position_of(state)
        step = travel.options(self.course, position)[state.choice or 0]
        aimed = position._replace(aim=self.course.ways.bearing(step.link.arm))
        return self._heading(state, travel.heading_for(self.course, aimed, step))

    def _ride_on(self, state: State) -> State:
        course, position = self.course, position_of(state)
        if position.errand == "escape":
            return self._heading(state, position if position.ahead else travel.escaping(course, position))
        if position.errand == "fresh" and position.ahead:
            return self._heading(state, position)
        options = travel.options(course, position)
        if len(options) > 1 and position.returned and not self.in_town(state):
            return state._replace(phase="direction", option_count=len(options), choice=None)
        step = course.straight_on(options, position.back, position.aim) if options else None
        return self._heading(state, travel.heading_for(course, position, step))

    def _heading(self, state: State, position: Position | None) -> State:
        """The group under way to the next step of `position`, if the way home from there still fits."""
        if position is None:
            return self._cut_off(state, "stuck")
        if state.budget.total_km and not state.extra:
            step = position.ahead[0]
            left = state.budget.total_km * 1000 - state.metres - step.metres
            left /= QUIET_RESERVE if self._goes_home_quietly else 1
            if not self.course.routes.is_home_within(left, step.end, position.blocked_edges):
                return self._cut_off(state, "total")
        if state.budget.climb_m and not state.extra:
            step = position.ahead[0]
            to_come = self.climb_along(state, [step]) + self.course.routes.climb_home(step.end)
            if state.climb + to_come + hills.HYSTERESIS_METRES > state.budget.climb_m:
                return self._cut_off(state, "climb")
        return state._replace(phase="riding", position=position)

    def _head_home(self, state: State, first: Step | None = None) -> State:
        """The group bound for the start, or from there for the meeting point. It is on `first` already, if given."""
        position = position_of(state)
        steps = self._way_on(state, first)
        ahead = (first, *steps) if first else steps
        state = state._replace(position=position._replace(ahead=ahead, errand=None))
        return state if ahead else self._arrived(state)

    def _way_on(self, state: State, first: Step | None) -> tuple[Step, ...]:
        course, position = self.course, position_of(state)
        vertex, back = (first.end, first.back) if first else (position.vertex, position.back)
        if state.phase == "meeting":
            return course.steps_to_meeting(vertex, back, position.blocked_edges)
        return course.steps_along(back, self.arms_home(state, first))

    def _reopened(self, state: State) -> State:
        return super()._reopened(state._replace(position=travel.counted(position_of(state))))

    def _arrived(self, state: State) -> State:
        if state.phase == "home" and self.course.meeting:
            return self._head_home(state._replace(phase="meeting"))
        return state._replace(phase="done", position=position_of(state)._replace(at_meeting=True))

    def _mode_actions(self, state: State) -> list[str]:
        kinds = ["blocked", "stray"] + ["advance"] * (state.phase in RIDING)
        if state.phase in DICE_LEG:
            kinds += ["town", "home"] + ["recount"] * (state.moves > 0)
        return kinds

    def _rode(self, before: State, step: Step, after: State) -> Rode:
        rode: Rode = {
            "type": "rode",
            "leg": leg_of(before),
            "points": [geo.rounded(point) for point in self.course.line(step)],
            "metres": round(step.metres, 2),
            "unpaved": round(step.unpaved, 2),
            "counted": has_counted(before, after),
            "dead_end": step.dead_end,
        }
        if self.has_heights:
            rode["heights"] = list(self.course.heights(step))
        return rode

    def _on_advance(self, state: State, action: Action) -> Outcome:
        steps, effects, phase = fields_of(action).get("steps", MOST_STEPS), list[Effect](), state.phase
        while state.phase == phase and len(effects) < steps:
            before, state = state, self.ride_step(state)
            effects.append(self._rode(before, position_of(before).ahead[0], state))
        return state, effects

    def _on_blocked(self, state: State, action: Action) -> Outcome:
        """With `steps`, the group has passed so many junctions untapped, and the block lies behind the last of them."""
        steps = fields_of(action).get("steps")
        if not steps:
            return self._block(state, action)
        there, ridden = self._on_advance(state, action) if state.phase in RIDING else (state, [])
        if len(ridden) < steps or there.phase not in RIDING:
            raise bad_value("The action blocked", "steps", "fewer than the leg ahead has")
        after, effects = self._block(there, action)
        return after, ridden + effects

    def _block(self, state: State, action: Action) -> Outcome:
        course, position = self.course, position_of(state)
        metres = fields_of(action).get("metres") or 0
        arm = None if action.get("arm") is None else number_in(action, "arm", 0, len(course.ways.legal_arms) - 1)
        state = self._corrected(state)
        if state.phase not in RIDING:
            return self._strike_option(state, arm)
        step = travel.cut_short(course, position, metres, "blocked")
        position = travel.with_block(position, step.link, step.reach)._replace(ahead=(step,))
        before = state._replace(position=position)
        after = self._moved(before, step)
        if state.phase != "riding":
            after = self._head_home(after)
        else:
            after = self._cut_off(after, "km") if self._km_are_spent(after) else self._ride_on(after)
        place = geo.first_metres(course.network.line(step.link.arms), step.reach)[-1]
        return after, [{"type": "blocked", "position": geo.rounded(place)}, self._rode(before, step, after)]

    def _strike_option(self, state: State, arm: int | None) -> Outcome:
        """An arm that is seen to be blocked from the junction is no option."""
        position = position_of(state)
        links = [step.link for step in travel.options(self.course, position)]
        if arm is None and state.phase == "distance":
            arm = links[state.choice or 0].arm
        link = next((link for link in links if link.arm == arm), None)
        if link is None:
            raise IllegalActionError("Say which of this junction's options is blocked.", "gravel-which-arm")
        state = state._replace(position=travel.with_block(position, link, 0), choice=None)
        after = self._ride_on(state) if state.to_go else self._stop(state)
        return after, [{"type": "blocked", "position": geo.rounded(self.course.network.position(link.tail))}]

    def _on_home(self, state: State, action: Action) -> Outcome:
        routes, blocked = self.course.routes, position_of(state).blocked_edges
        ways_on = self._ways_from_here(state, action)
        first = min(ways_on, key=lambda step: step.metres + routes.metres_home(step.end, blocked), default=None)
        state = self._corrected(state)._replace(
            phase="home", cutoff="guide", dice_metres=state.metres, to_go=0, paused=False
        )
        return self._head_home(state, first), []

    def _ways_from_here(self, state: State, action: Action) -> list[Step]:
        """For a group that is some `metres` past its last junction: riding on to the next, or turning back."""
        metres, position = fields_of(action).get("metres"), position_of(state)
        if not (metres and state.phase in RIDING):
            return []
        step = position.ahead[0]
        may_turn = self.course.ways.link(step.link.back).rideable and metres < step.reach
        turning = [travel.cut_short(self.course, position, metres, "turned")] if may_turn else []
        # A step that breaks off at a place leads to no junction.
        breaks_off = step.reach < step.link.metres and not step.dead_end
        return turning if breaks_off else [step, *turning]

    def _on_stray(self, state: State, action: Action) -> Outcome:
        """The group went another way. Its junctions did not count; the move goes on from the link that it is on now."""
        course, position, fields = self.course, position_of(state), fields_of(action)
        turned_at = fields.get("metres")
        steps = [travel.cut_short(course, position, turned_at, "turned")] if turned_at and position.ahead else []
        vertex, back = (steps[0].end, steps[0].back) if steps else (position.vertex, position.back)
        steps += course.steps_along(back, self._arms_strayed(vertex, fields["arms"]))
        *passed, last = steps
        state = self._corrected(state)._replace(position=position._replace(errand=None))
        effects: list[Effect] = [{"type": "stray"}]
        for step in passed:
            before, state = state, self._moved(state, step)
            effects.append(self._rode(before, step, state))
        position = position_of(state)
        last = course.step_into(position.vertex, position.back, last.link)
        if state.phase not in DICE_LEG:
            return self._head_home(state, last), effects
        position = position._replace(ahead=(last,), ridden=frozenset())
        return state._replace(phase="riding", position=position, to_go=max(1, state.to_go), choice=None), effects

    def _arms_strayed(self, vertex: int, named: Sequence[int]) -> list[int]:
        """The whole run from `vertex` through the links of the `named` arms, with the gaps between them filled."""
        ways, arms = self.course.ways, list[int]()
        for arm in named:
            if not 0 <= arm < len(ways.legal_arms) or not ways.open_edges[arm >> 1]:
                raise bad_value("The action stray", "arms", "a list of arms of this map")
            link = ways.link_along(arm)
            gap = self.course.routes.any_way(vertex, link.tail, LONGEST_GAP_METRES)
            if gap is None:
                raise IllegalActionError("No way on the map leads there from the last junction.", "gravel-no-way")
            arms += [*gap, *link.arms]
            vertex = link.head
        return arms


def has_counted(before: State, after: State) -> bool:
    """Whether the junction counted that the group reached between the two states."""
    return before.phase == "riding" and not position_of(after).ridden
