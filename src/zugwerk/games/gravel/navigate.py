"""Following the GPS. The follower turns positions into the actions that the guide would otherwise tap.

It judges by distances and hardly by time, since fixes come at any rate and stop for minutes when the screen is off.
"""

from collections import deque
from statistics import fmean
from typing import Any, NamedTuple

from zugwerk.errors import InputError
from zugwerk.games.gravel import geo, matching
from zugwerk.games.gravel.course import Step
from zugwerk.games.gravel.directions import direction
from zugwerk.games.gravel.fields import Fields
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.on_map import MapRules, position_of
from zugwerk.games.gravel.record import Entry
from zugwerk.games.gravel.ride import Ride
from zugwerk.games.gravel.state import State

USUAL_ACCURACY_METRES = 15
WORST_ACCURACY_METRES = 75
LEAST_TOLERANCE_METRES = 45
"""A fix this near the leg is on it: three times the usual noise."""
NOISE_METRES = 40
"""A change of less than this may be noise, and is believed by half."""
ARRIVAL_METRES = 15
MILLING_METRES = 100
"""How far from a junction the group may stand while it throws."""
TURNED_BACK_METRES = 70
GAP_METRES = 150
FIXES_TO_BELIEVE = 3
FIXES_KEPT = 12

ODOMETER_METRES = 60
AVERAGED_SECONDS = 6


class _Stretch(NamedTuple):
    """A step of the leg, and the metres from the last junction to its beginning."""

    begin: float
    step: Step
    before: State


class Follower:
    """Follows `ride` by the GPS. The guide may tap actions in between; a new follower picks up wherever the ride is."""

    def __init__(self, ride: Ride) -> None:
        self.ride = ride
        self.along = 0.0
        """The metres since the last junction: pass them as `metres` with `blocked` and `home`."""
        self._farthest = 0.0
        self._state: State | None = None
        self._leg: list[_Stretch] = []
        self._lines: dict[Step, list[Point]] = {}
        self._recent: deque[tuple[Point, float]] = deque(maxlen=FIXES_KEPT)
        self._astray: list[Point] = []
        self._matched: Point | None = None
        self._tapped_past: list[list[Point]] = []
        self._counted_from: Point | None = None

    def fix(self, lat: float, lon: float, at: float, accuracy: float | None = None) -> dict[str, Any]:
        """Apply what follows from a position. Returns the `status`, the new `entries` and what is `next`."""
        fields = Fields({"position": [lat, lon], "at": at, "accuracy": accuracy}, "The fix").need("at")
        point = fields.as_point("position", [lat, lon])
        fields.time("at")
        accuracy = fields.number("accuracy", 0, 1e9) or USUAL_ACCURACY_METRES
        ride, known = self.ride, len(self.ride.entries)
        if ride.state.phase == "done" or ride.state.paused:
            status = "paused" if ride.state.paused else "done"
        elif accuracy > WORST_ACCURACY_METRES:
            status = "weak-signal"
        else:
            self._recent.append((point, at))
            if isinstance(ride.rules, MapRules):
                status = self._follow(ride.rules, point, max(LEAST_TOLERANCE_METRES, 2 * accuracy))
            else:
                status = self._count_metres()
        return {"status": status, "entries": ride.entries[known:], **self._outlook(point)}

    def _apply(self, kind: str, **fields: Any) -> Entry:
        return self.ride.apply({"type": kind, "at": self._recent[-1][1], "gps": True, **fields})

    def _count_metres(self) -> str:
        """Pocket mode has no ways to match, so it adds up the distance between averaged positions."""
        now = self._recent[-1][1]
        latest = [point for point, at in self._recent if abs(now - at) <= AVERAGED_SECONDS]
        here = fmean(lat for lat, _ in latest), fmean(lon for _, lon in latest)
        state = self.ride.state
        if self._state is not None and self._state.metres != state.metres:
            # The guide has typed the distance, which covers the way up to here.
            self._counted_from = here
        self._counted_from = self._counted_from or state.seen_at
        metres = geo.distance(self._counted_from, here) if self._counted_from else 0
        if "odometer" in self.ride.allowed() and (metres >= ODOMETER_METRES or self._counted_from is None):
            self._counted_from = here
            try:
                self._apply("odometer", km=round((state.metres + metres) / 1000, 4), position=geo.rounded(here))
            except InputError:
                return "weak-signal"
        self._state = self.ride.state
        return "on-route"

    def _follow(self, rules: MapRules, point: Point, tolerance: float) -> str:
        self._catch_up(rules)
        state = self.ride.state
        if not self._leg:
            near = geo.distance(point, rules.where(state)) <= MILLING_METRES
            if near or state.moves == 0:
                self._astray, self._tapped_past = [], []
                return "at-junction" if near else "to-start"
        elif (along := self._match(rules, point, tolerance)) is not None:
            self._astray, self._tapped_past, self._matched = [], [], point
            return self._progress(rules, along)
        if any(min(geo.feet(line, point)).beside <= tolerance for line in self._tapped_past):
            return "behind"
        self._astray.append(point)
        if len(self._astray) < FIXES_TO_BELIEVE:
            return "unsure"
        return self._reroute(rules, tolerance)

    def _catch_up(self, rules: MapRules) -> None:
        """Look ahead again if the ride has changed. After a tap that moved it, the group may be anywhere on the leg."""
        state, old = self.ride.state, self._state
        if state is old:
            return
        self._state, self._leg, begin = state, [], 0.0
        for before, step, _ in rules.leg(state):
            self._leg.append(_Stretch(begin, step, before))
            begin += step.metres
        if old is None or old.metres != state.metres or not self._leg:
            self.along = self._farthest = 0
            self._matched = None
            tapped = (entry for entry in self.ride.entries[-FIXES_KEPT:] if not entry["action"].get("gps"))
            rode = [effect for entry in tapped for effect in entry["effects"] if effect["type"] == "rode"]
            self._tapped_past = [effect["points"] for effect in rode]

    def _line(self, rules: MapRules, step: Step) -> list[Point]:
        if step not in self._lines:
            self._lines[step] = rules.course.line(step)
        return self._lines[step]

    def _match(self, rules: MapRules, point: Point, tolerance: float) -> float | None:
        """How far along the leg `point` is. Where the leg passes a place twice, the pass that the group is due on."""
        moved = geo.distance(self._matched, point) if self._matched else None
        has_jumped = moved is None or (moved > GAP_METRES and (len(self._astray) < FIXES_TO_BELIEVE))
        reach = float("inf") if moved is None or has_jumped else self.along + 2 * moved + TURNED_BACK_METRES
        due = self.along + (moved or 0) * (1 if has_jumped else 0.5)
        best: tuple[float, float] | None = None
        for begin, step, _ in self._leg:
            if begin > reach:
                break
            for beside, along in geo.feet(self._line(rules, step), point):
                if beside <= tolerance and begin + along <= reach:
                    cost = beside + min(abs(begin + along - due) / 2, tolerance + abs(begin + along - due) / 100)
                    best = min(best or (cost, begin + along), (cost, begin + along))
        return best and best[1]

    def _progress(self, rules: MapRules, along: float) -> str:
        self.along = along if abs(along - self.along) > NOISE_METRES else (along + self.along) / 2
        self._farthest = max(self._farthest, self.along)
        first = self._leg[0].step
        if self._farthest - self.along > TURNED_BACK_METRES:
            if not first.dead_end or self.along > first.metres - first.reach:
                return "wrong-way"
            # They have seen the dead end and turned early, so this is the way back.
            self.along = self._farthest = 2 * (first.metres - first.reach) - self.along
        reached = sum(begin + step.metres <= self.along for begin, step, _ in self._leg)
        if self._leg[-1].begin + self._leg[-1].step.metres - max(along, self.along) <= ARRIVAL_METRES:
            reached = len(self._leg)
        self._pass(rules, reached)
        return "on-route" if self._leg else "done" if self.ride.state.phase == "done" else "at-junction"

    def _pass(self, rules: MapRules, steps: int) -> None:
        if not steps:
            return
        left, matched = self.along - sum(stretch.step.metres for stretch in self._leg[:steps]), self._matched
        while steps:
            steps -= sum(effect["type"] == "rode" for effect in self._apply("advance", steps=steps)["effects"])
        self._catch_up(rules)
        self._matched, self._tapped_past = matched, []
        self.along = self._farthest = max(0, left) if self._leg else 0

    def _reroute(self, rules: MapRules, tolerance: float) -> str:
        """Find the way that the group is on, count the junctions that it passed as planned, and go on from there."""
        position = position_of(self.ride.state)
        points = [point for point, _ in self._recent][-len(self._astray) - FIXES_TO_BELIEVE :]
        arms = matching.way_taken(rules.course, position.vertex, points, tolerance)
        if arms is None:
            del self._astray[:-FIXES_KEPT]
            return "off-map"
        has_turned = self._farthest - self.along > TURNED_BACK_METRES
        turned = {"metres": round(self._farthest, 1)} if has_turned else {}
        if not has_turned:
            self._pass(rules, matching.steps_shared([stretch.step for stretch in self._leg], arms))
        if "stray" not in self.ride.allowed():
            return "done"
        self._apply("stray", arms=arms[-1:], **turned)
        self._catch_up(rules)
        self._astray, self._matched, self._tapped_past = [], points[-1], []
        if self._leg:
            self.along = self._farthest = min(geo.feet(self._line(rules, self._leg[0].step), points[-1])).along
        return "rerouted"

    def _outlook(self, point: Point) -> dict[str, Any]:
        """Where the group is on its way, the next thing to call out, and the metres to the end of the leg."""
        rules = self.ride.rules
        outlook = {"position": geo.rounded(point), "along": 0.0, "next": None, "leg_metres": None}
        if not isinstance(rules, MapRules):
            return outlook
        self._catch_up(rules)
        if not self._leg:
            return outlook
        if self._matched == point:
            outlook["position"] = geo.rounded(geo.first_metres(self._line(rules, self._leg[0].step), self.along)[-1])
        end = self._leg[-1].begin + self._leg[-1].step.metres
        upcoming = self._next_call(rules) or {"turn": "stop", "name": "", "at": end}
        upcoming |= {
            "metres": round(max(0, upcoming["at"] - self.along)),
            "at": round(self.ride.state.metres + upcoming["at"]),
        }
        return outlook | {
            "along": round(self.along, 1),
            "next": upcoming,
            "leg_metres": round(max(0, end - self.along)),
        }

    def _next_call(self, rules: MapRules) -> dict[str, Any] | None:
        for begin, step, before in self._leg:
            call = direction(rules.course, position_of(before).back, step)
            if call["announce"] and begin > 0:
                return {"turn": call["turn"], "name": call["name"], "at": begin}
            if call["dead_end"] and begin + call["turn_back_at"] > self.along:
                return {"turn": "back", "name": "", "dead_end": call["dead_end"], "at": begin + call["turn_back_at"]}
        return None
