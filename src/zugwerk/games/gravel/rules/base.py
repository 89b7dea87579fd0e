"""The rules that hold with a map and without: the throws, the wildcards, the riders and the breakdowns."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from math import inf
from typing import cast

from zugwerk.errors import IllegalActionError
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.inputs import bad_value
from zugwerk.games.gravel.rules import dice
from zugwerk.games.gravel.rules.actions import Action, fields_of, number_in
from zugwerk.games.gravel.rules.effects import Effect, Thrown
from zugwerk.games.gravel.rules.state import DICE_LEG, Cutoff, Due, ExtraMove, State, Throw
from zugwerk.games.gravel.settings import Budget, Settings

Outcome = tuple[State, list[Effect]]

DURING_A_BREAKDOWN = frozenset({"odometer", "home", "budget", "detour"})
LIMITS: dict[Cutoff | None, str] = {"moves": "moves", "km": "km", "total": "total_km", "climb": "climb_m"}
"""The part of the budget behind each cutoff."""
MOST_TO_GO = 99


class Rules(ABC):
    """A state and an action give the next state. There is no clock here, and no die: times and faces are passed in."""

    def __init__(self, settings: Settings, has_heights: bool = False) -> None:
        settings.budget.checked(has_heights)
        self.has_heights = has_heights
        self.settings = settings

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def where(self, state: State) -> Point | None:
        """The junction that the group reached last, if that is known."""

    @abstractmethod
    def metres_home(self, state: State) -> float:
        """The length of the way back to the start."""

    def climb_home(self, state: State) -> float:
        return 0

    def apply(self, state: State, action: Action) -> Outcome:
        """The state after `action`, and what happened. Raises `InputError` if it is malformed or not allowed now."""
        kind = action["type"]
        if kind not in self.allowed(state):
            phase = "paused" if state.paused else "draw" if state.group.draw else state.phase
            message = f"The action {kind} is not possible now ({phase}); possible are {', '.join(self.allowed(state))}."
            raise IllegalActionError(message, "gravel-not-now", action=kind, phase=phase)
        handler: Callable[[State, Action], Outcome] = getattr(self, f"_on_{kind}")
        after, effects = handler(state, action)
        if after.group.holders != state.group.holders:
            effects.append({"type": "wildcards", "holders": list(after.group.holders)})
        if after.cutoff and (not state.cutoff or kind == "more"):
            effects.append({"type": "cutoff", "reason": after.cutoff})
        return after, effects

    def allowed(self, state: State) -> list[str]:
        """The types of action that are possible now."""
        if state.phase == "done":
            return []
        play = [] if state.group.draw else self._mode_actions(state)
        play += ["throw"] * bool(self.due(state)) + ["veto"] * bool(self.may_veto(state))
        play += ["budget"] * (state.phase in (*DICE_LEG, "home"))
        play += ["more"] * (state.phase == "home" and state.cutoff != "stuck")
        if state.paused:
            play = [kind for kind in play if kind in DURING_A_BREAKDOWN]
        return [
            *play,
            *["pause"] * (not state.paused),
            *["resume"] * bool(state.paused or state.goal),
            "join",
            "leave",
            "finish",
        ]

    def due(self, state: State) -> Due | None:
        if state.phase == "done":
            return None
        if draw := state.group.draw:
            return Due("draw", dice.W20, draw.candidates[len(draw.faces)])
        thrower = state.overruler or state.group.roller
        if state.phase == "direction":
            return Due("direction", dice.direction_die(state.option_count), thrower)
        return Due("distance", dice.W6, thrower) if state.phase == "distance" else None

    def may_veto(self, state: State) -> list[str]:
        """Who could override the last throw: not its thrower, and nobody if the move's other throw was overridden."""
        throw = state.last_throw
        if throw is None or state.paused or state.vetoed not in (None, throw.kind):
            return []
        return [holder for holder in state.group.holders if holder != throw.by]

    def throw(self, state: State, face: int) -> State:
        """The state after the direction or the distance that is due has been thrown."""
        if state.phase == "direction":
            choice = dice.option_for(face, state.option_count)
            if choice is None:
                return state
            if state.to_go:
                return self._set_off(self._thrown(state)._replace(choice=choice))
            return self._thrown(state)._replace(choice=choice, phase="distance")
        return self._set_off(self._thrown(state)._replace(moves=state.moves + 1, to_go=face))

    @abstractmethod
    def _mode_actions(self, state: State) -> list[str]:
        """The possible actions that depend on whether there is a map."""

    @abstractmethod
    def _set_off(self, state: State) -> State:
        """The group about to ride the option that it has chosen."""

    @abstractmethod
    def _ride_on(self, state: State) -> State:
        """The group about to pass the junction where it stands."""

    @abstractmethod
    def _stop(self, state: State) -> State:
        """The group about to begin a move at the junction where it stands."""

    @abstractmethod
    def _head_home(self, state: State) -> State: ...

    def _thrown(self, state: State) -> State:
        if state.overruler:
            return state._replace(overruler=None, last_throw=None)
        if not state.group.riders:
            return state
        throw = Throw("direction" if state.phase == "direction" else "distance", state.group.roller, state)
        return state._replace(group=state.group.after_throw(), last_throw=throw)

    def _move_done(self, state: State) -> State:
        if reason := self._spent(state):
            return self._cut_off(state, reason)
        return self._stop(state._replace(choice=None, vetoed=None))

    def _spent(self, state: State) -> Cutoff | None:
        """Why no further move may begin."""
        if state.extra:
            return state.extra.cutoff if state.moves >= state.extra.number else None
        if state.budget.moves and state.moves >= state.budget.moves:
            return "moves"
        return "km" if self._km_are_spent(state) else None

    def _km_are_spent(self, state: State) -> bool:
        return state.budget.km is not None and not state.extra and state.metres >= state.budget.km * 1000

    def _total_is_spent(self, state: State) -> bool:
        total = state.budget.total_km
        return total is not None and not state.extra and state.metres + self.metres_home(state) >= total * 1000

    def _reopened(self, state: State) -> State:
        """The group, which was bound for home, about to begin another move."""
        return self._stop(state._replace(cutoff=None, dice_metres=None, choice=None, vetoed=None, paused=False))

    def _cut_off(self, state: State, reason: Cutoff) -> State:
        return self._head_home(state._replace(phase="home", cutoff=reason, dice_metres=state.metres, to_go=0))

    def _corrected(self, state: State) -> State:
        """The guide's word ends whatever was being thrown or overridden."""
        return state._replace(last_throw=None, overruler=None)

    def _on_throw(self, state: State, action: Action) -> Outcome:
        due = self.due(state)
        assert due
        face = number_in(action, "face", 1, due.sides)
        effect: Thrown = {"type": "throw", "kind": due.kind, "sides": due.sides, "by": due.by, "face": face}
        if due.kind == "draw":
            return state._replace(group=state.group.after_drawing(face)), [effect]
        effect |= {"move": state.moves + (not state.to_go), "free": state.to_go > 0, "veto": bool(state.overruler)}
        if due.kind == "direction":
            effect |= {"options": state.option_count, "option": dice.option_for(face, state.option_count)}
        return self.throw(state, face), [effect]

    def _on_veto(self, state: State, action: Action) -> Outcome:
        rider, throw = fields_of(action)["rider"], state.last_throw
        assert throw
        if rider not in self.may_veto(state):
            reason = "made this throw" if rider in state.group.holders else "holds no wildcard"
            raise IllegalActionError(f"{rider} {reason}, and cannot override it.", "gravel-no-veto", rider=rider)
        effects: list[Effect] = [{"type": "veto", "by": rider, "kind": throw.kind}]
        before = throw.before._replace(
            group=state.group.after_veto(rider), overruler=rider, vetoed=throw.kind, last_throw=None
        )
        # In pocket mode the GPS may have reported since the throw.
        before = before._replace(metres=state.metres, home_metres=state.home_metres, seen_at=state.seen_at)
        if self.settings.veto == "reroll":
            if action.get("face") is not None:
                raise bad_value("The action veto", "face", "left out: in this ride the holder throws again")
            return before, effects
        after, thrown = self._on_throw(before, action)
        if after.overruler:
            raise bad_value("The action veto", "face", "one that chooses an option")
        return after, effects + thrown

    def _on_recount(self, state: State, action: Action) -> Outcome:
        change = fields_of(action)["to_go"]
        if not 0 <= state.to_go + change <= MOST_TO_GO:
            raise IllegalActionError(f"From 0 to {MOST_TO_GO} junctions can be left to go.", "gravel-recount")
        after = self._corrected(state)._replace(to_go=state.to_go + change)
        if after.to_go == 0:
            after = self._move_done(after)
        elif state.to_go == 0:
            after = self._ride_on(after)
        return after, [{"type": "recount", "to_go": change}]

    def _on_town(self, state: State, action: Action) -> Outcome:
        inside = fields_of(action).get("inside")
        after = self._corrected(state)._replace(town_word=inside)
        if inside and state.phase != "riding" and state.moves > 0:
            after = self._ride_on(after._replace(to_go=max(1, state.to_go)))
        return after, [{"type": "town", "inside": inside}]

    def _on_more(self, state: State, action: Action) -> Outcome:
        assert state.cutoff
        after = self._corrected(state)._replace(extra=ExtraMove(state.moves + 1, state.cutoff))
        return self._reopened(after), [{"type": "more"}]

    def _on_budget(self, state: State, action: Action) -> Outcome:
        """It holds from the next junction on. If it lifts the limit that ended the dice leg, that goes on."""
        fields = fields_of(action)
        budget = Budget(*map(fields.get, Budget._fields)).checked(self.has_heights)
        after = self._corrected(state)._replace(budget=budget, extra=None)
        reason = self._spent(after) or ("total" if self._total_is_spent(after) else None)
        if not reason and budget.climb_m and state.climb + self.climb_home(state) >= budget.climb_m:
            reason = "climb"
        if limit := LIMITS.get(state.cutoff):
            is_lifted = (getattr(budget, limit) or inf) > (getattr(state.budget, limit) or inf)
            after = self._reopened(after) if is_lifted and not reason else after
        elif reason and state.phase in DICE_LEG and not state.to_go:
            after = self._cut_off(after, reason)
        return after, [cast(Effect, {"type": "budget", **budget._asdict()})]

    def _on_join(self, state: State, action: Action) -> Outcome:
        fields = fields_of(action)
        rider, roller = fields["rider"], fields.get("roller") or not state.group.rollers
        effect: Effect = {"type": "join", "rider": rider, "roller": roller}
        return state._replace(group=state.group.joined_by(rider, roller)), [effect]

    def _on_leave(self, state: State, action: Action) -> Outcome:
        rider = fields_of(action)["rider"]
        overruler = None if state.overruler == rider else state.overruler
        after = state._replace(group=state.group.left_by(rider), overruler=overruler)
        return after, [{"type": "leave", "rider": rider}]

    def _on_pause(self, state: State, action: Action) -> Outcome:
        return state._replace(paused=True), [{"type": "pause"}]

    def _on_resume(self, state: State, action: Action) -> Outcome:
        return state._replace(paused=False), [{"type": "resume"}]

    def _on_finish(self, state: State, action: Action) -> Outcome:
        if not state.cutoff:
            state = state._replace(cutoff="guide", dice_metres=state.metres, to_go=0)
        return self._corrected(state)._replace(phase="done", paused=False), [{"type": "finish"}]
