"""Pocket mode: a ride with no map. The guide says what there is to see, and the rules keep the count."""

from zugwerk.games.gravel import geo
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.rules import dice
from zugwerk.games.gravel.rules.actions import Action, fields_of, number_in
from zugwerk.games.gravel.rules.base import MOST_TO_GO, Outcome, Rules
from zugwerk.games.gravel.rules.effects import Effect
from zugwerk.games.gravel.rules.group import initial_group
from zugwerk.games.gravel.rules.state import DICE_LEG, State

DETOUR_FACTOR = 1.3
HOME_PER_DICE_METRE = 40 / 60
"""The original's guess, for want of a position: the dice lead 60 % of a ride."""


class PocketRules(Rules):
    def start(self) -> State:
        return State("options", initial_group(self.settings), self.settings.budget)

    def where(self, state: State) -> Point | None:
        return state.seen_at

    def metres_home(self, state: State) -> float:
        if state.phase == "done":
            return 0
        if state.home_metres is not None:
            return state.home_metres
        out = state.metres if state.dice_metres is None else state.dice_metres
        return max(0, out * HOME_PER_DICE_METRE - (state.metres - out))

    def _mode_actions(self, state: State) -> list[str]:
        kinds = ["odometer"]
        if state.phase in DICE_LEG:
            kinds += ["town", "home"] + ["recount"] * (state.moves > 0)
            kinds += ["advance", "blocked"] if state.phase == "riding" else ["options"] * (state.phase != "distance")
        return kinds

    def _set_off(self, state: State) -> State:
        return state._replace(phase="riding")

    def _ride_on(self, state: State) -> State:
        return state._replace(phase="riding", choice=None)

    def _stop(self, state: State) -> State:
        return state._replace(phase="options", option_count=0)

    def _head_home(self, state: State) -> State:
        return self._corrected(state)

    def _on_options(self, state: State, action: Action) -> Outcome:
        """None can be left after a dead end. Then the group backs out, and is asked again at the junction before."""
        count = number_in(action, "count", 0 if state.to_go else 1, dice.W20)
        after = self._corrected(state)._replace(option_count=count, phase="direction")
        if count == 0:
            after = self._stop(after)
        elif count == 1 and state.moves == 0:
            after = after._replace(phase="distance", choice=0)
        elif count == 1:
            after = self._ride_on(after._replace(to_go=max(1, state.to_go)))
        return after, [{"type": "options", "count": count}]

    def _on_advance(self, state: State, action: Action) -> Outcome:
        """The group has reached so many junctions with a choice."""
        steps = state.to_go if action.get("steps") is None else number_in(action, "steps", 1, MOST_TO_GO)
        counted = 0 if state.town_word else min(state.to_go, steps)
        state = self._corrected(state)._replace(to_go=state.to_go - counted)
        if state.to_go == 0:
            state = self._move_done(state)
        elif self._km_are_spent(state):
            state = self._cut_off(state, "km")
        return state, [{"type": "counted", "junctions": counted}]

    def _on_blocked(self, state: State, action: Action) -> Outcome:
        """The group rides back to the last junction, and says how many options are left there."""
        state = self._corrected(state)._replace(choice=None)
        effect: Effect = {"type": "blocked", "position": state.seen_at and geo.rounded(state.seen_at)}
        return state if state.town_word else self._stop(state), [effect]

    def _on_home(self, state: State, action: Action) -> Outcome:
        return self._cut_off(state._replace(paused=False), "guide"), []

    def _on_odometer(self, state: State, action: Action) -> Outcome:
        """The whole distance so far, from the GPS or a bike computer. A lower figure corrects a higher one."""
        fields = fields_of(action)
        km, home_km, here = fields["km"], fields.get("home_km"), fields.get("position")
        origin = state.first_seen_at or self.settings.start or here
        home = None if home_km is None else home_km * 1000
        if home is None and here and origin:
            home = geo.distance(origin, here) * DETOUR_FACTOR
        effect: Effect = {
            "type": "rode",
            "leg": "dice" if state.phase in DICE_LEG else "home",
            "points": [geo.rounded(here)] if here else [],
            "metres": round(km * 1000 - state.metres, 2),
        }
        state = state._replace(metres=km * 1000, home_metres=home, seen_at=here or state.seen_at, first_seen_at=origin)
        if state.phase in DICE_LEG:
            if state.phase != "riding" and self._km_are_spent(state):
                state = self._cut_off(state, "km")
            elif self._total_is_spent(state):
                state = self._cut_off(state, "total")
        return state, [effect]
