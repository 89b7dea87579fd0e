"""Following the GPS. The follower turns positions into the actions that the guide would otherwise tap.

It judges by distances and hardly by time, since fixes come at any rate and stop for minutes when the screen is off.
"""

from collections import deque
from typing import Annotated, Any

from zugwerk.games.gravel import geo
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.gps import matching
from zugwerk.games.gravel.gps.odometer import Odometer
from zugwerk.games.gravel.gps.tracking import Guess, Stretch, Tracker
from zugwerk.games.gravel.inputs import CheckedPoint, Time, validator
from zugwerk.games.gravel.log.record import Entry
from zugwerk.games.gravel.log.ride import Ride
from zugwerk.games.gravel.output.directions import direction
from zugwerk.games.gravel.routing.course import Step
from zugwerk.games.gravel.rules.on_map import MapRules, position_of
from zugwerk.games.gravel.rules.state import State
from zugwerk.games.validation import Range

USUAL_ACCURACY_METRES = 15
WORST_ACCURACY_METRES = 75
LEAST_TOLERANCE_METRES = 55
"""A fix this near the leg may be on it."""
ARRIVAL_METRES = 25
PASSED_METRES = 15
"""A junction on the way is counted this far past it, so that its turn is shown until it is taken."""
STANDING_METRES = 100
"""How far from a junction the group may stand while it throws."""
TURNED_BACK_METRES = 70
TURNED_OFF_METRES = 20
FIXES_TO_CONFIRM = 3
"""So many in a row must be off the leg, and the group on the move or far away, before the ride follows it."""
TRAIL_METRES, TRAIL_POINTS = 20, 16

_FIX = validator("The fix")
_Accuracy = Annotated[float, Range(0, 1e9)] | None


class Follower:
    """Follows `ride` by the GPS. The guide may tap actions in between; a new follower picks up wherever the ride is."""

    def __init__(self, ride: Ride) -> None:
        self.ride = ride
        self.along = 0.0
        """The metres since the last junction: pass them as `metres` with `blocked` and `home`."""
        self._farthest = 0.0
        self._now = 0.0
        self._state: State | None = None
        self._leg: list[tuple[State, Step]] = []
        self._tracker = Tracker([], 0)
        self._behind = 0.0
        """How many metres before its last junction the group may still be, because the guide has tapped ahead."""
        self._short_by: float | None = None
        """How many metres before that junction the latest fix puts the group, if the fix tells."""
        self._trail: deque[Point] = deque(maxlen=TRAIL_POINTS)
        self._astray_since: Point | None = None
        self._fixes_astray = 0
        self._odometer = Odometer()

    def fix(self, lat: float, lon: float, at: float, accuracy: float | None = None) -> dict[str, Any]:
        """Apply what follows from a position. Returns the `status`, the new `entries` and what is `next`."""
        point, self._now = _FIX.read([lat, lon], CheckedPoint, "position"), _FIX.read(at, Time, "at")
        accuracy = _FIX.read(accuracy, _Accuracy, "accuracy") or USUAL_ACCURACY_METRES
        ride, rules, known = self.ride, self.ride.rules, len(self.ride.entries)
        self._short_by = None
        if isinstance(rules, MapRules):
            self._sync_with_ride(rules)
        if ride.state.phase == "done" or ride.state.paused:
            status = "paused" if ride.state.paused else "done"
        elif accuracy > WORST_ACCURACY_METRES:
            status = "weak-signal"
        elif isinstance(rules, MapRules):
            status = self._follow(rules, point, max(LEAST_TOLERANCE_METRES, 2 * accuracy))
        else:
            status = "on-route"
            if "odometer" in ride.allowed() and (reading := self._odometer.reading(ride.state, point, at)):
                self._apply("odometer", **reading)
        behind = 0.0 if status in ("on-route", "at-junction", "rerouted") else self._short_by
        return {"status": status, "entries": ride.entries[known:], "behind": behind, **self._guidance(point, status)}

    def _apply(self, kind: str, **fields: Any) -> Entry:
        return self.ride.apply({"type": kind, "at": self._now, "gps": True, **fields})

    def _follow(self, rules: MapRules, point: Point, tolerance: float) -> str:
        state = self.ride.state
        if not self._trail or geo.distance(self._trail[-1], point) >= TRAIL_METRES:
            self._trail.append(point)
        if not self._leg:
            is_near = geo.distance(point, rules.where(state)) <= STANDING_METRES
            if is_near or (state.moves == 0 and not state.cutoff):
                self._fixes_astray = 0
                return "at-junction" if is_near else "to-start"
        guess = self._tracker.locate(point, self._now, tolerance, state.metres - self._behind - ARRIVAL_METRES)
        if guess:
            self._fixes_astray = 0
            return self._progress(rules, guess) if guess.seen else "unsure"
        self._fixes_astray += 1
        if self._fixes_astray == 1:
            self._astray_since = point
        return self._reroute(rules, point, tolerance) if self._has_strayed(rules, point, tolerance) else "unsure"

    def _has_strayed(self, rules: MapRules, point: Point, tolerance: float) -> bool:
        if self._fixes_astray < FIXES_TO_CONFIRM or self._astray_since is None:
            return False
        moved = geo.distance(self._astray_since, point)
        if not self._leg:
            # A guide who has undone a throw far from its junction wants to enter it again.
            return moved >= STANDING_METRES
        lines = (rules.course.line(step) for _, step in self._leg)
        return moved >= tolerance or all(min(geo.feet(line, point)).beside > 2 * tolerance for line in lines)

    def _sync_with_ride(self, rules: MapRules) -> None:
        """Look ahead again if the ride has changed. The tracker counts in the metres of the whole ride."""
        state, old, first = self.ride.state, self._state, self._leg[0][1] if self._leg else None
        if state is old:
            return
        self._state, self._leg = state, [(before, step) for before, step, _ in rules.leg(state)]
        stretches = [Stretch(at.metres, at.metres + step.metres, rules.course.line(step)) for at, step in self._leg]
        tapped = self._tapped_ahead()
        self._behind = state.metres - tapped[0].begin if tapped else 0
        if not (old and old.metres == state.metres and first and self._leg and self._leg[0][1].link == first.link):
            self.along = self._farthest = 0
        self._tracker = Tracker(tapped + stretches, state.metres + self.along)

    def _tapped_ahead(self) -> list[Stretch]:
        """What the guide's latest tap has ridden, unless the GPS has counted a junction since."""
        for entry in reversed(self.ride.entries):
            rode = [effect for effect in entry["effects"] if effect["type"] == "rode"]
            if entry["action"].get("gps") or entry["action"]["type"] == "undo":
                break
            if rode:
                stretches, end = [], self.ride.state.metres
                for effect in reversed(rode):
                    stretches.append(Stretch(end - effect["metres"], end, effect["points"]))
                    end -= effect["metres"]
                return stretches[::-1]
        return []

    def _progress(self, rules: MapRules, guess: Guess) -> str:
        begin = self.ride.state.metres
        if not self._leg or guess.along < begin - ARRIVAL_METRES:
            self.along = self._farthest = 0
            self._short_by = round(max(0, begin - guess.along), 1)
            return "behind"
        self.along, self._farthest = max(0, guess.along - begin), max(0, guess.farthest - begin)
        if self._farthest - self.along > TURNED_BACK_METRES:
            first = self._leg[0][1]
            turn = first.metres - first.reach
            if not first.dead_end or self._farthest > turn:
                return "wrong-way"
            # They have seen the dead end and turned early, so this is the way back.
            self.along = self._farthest = min(first.metres, 2 * turn - self.along)
            self._tracker.place(begin + self.along)
        ends = self._ends()
        has_arrived = ends[-1] - self.along <= ARRIVAL_METRES
        self._pass(rules, len(ends) if has_arrived else sum(end + PASSED_METRES <= self.along for end in ends))
        return "on-route" if self._leg else "done" if self.ride.state.phase == "done" else "at-junction"

    def _ends(self) -> list[float]:
        """The metres from the last junction to each of the next ones."""
        return [before.metres + step.metres - self.ride.state.metres for before, step in self._leg]

    def _pass(self, rules: MapRules, steps: int) -> None:
        """Count the next junctions of the leg."""
        if not steps:
            return
        before, left = self.ride.state.metres, steps
        # The ride's last step gets an entry of its own, so that to undo the end takes back no more.
        ends_ride = steps == len(self._leg) and self.ride.state.phase in ("home", "meeting")
        while left:
            entry = self._apply("advance", steps=max(1, left - ends_ride))
            left -= sum(effect["type"] == "rode" for effect in entry["effects"])
        if steps == len(self._leg):
            self._sync_with_ride(rules)
        else:
            passed = self.ride.state.metres - before
            self._state, self._leg, self._behind = self.ride.state, self._leg[steps:], 0
            self.along, self._farthest = max(0, self.along - passed), max(0, self._farthest - passed)

    def _reroute(self, rules: MapRules, point: Point, tolerance: float) -> str:
        """Find the way that the group is on, count the junctions that it passed as planned, and go on from there."""
        has_turned = self._farthest - self.along > TURNED_BACK_METRES
        if self.along and not has_turned:
            # They were seen up to the junction where they turned off, though a shorter way may lead there.
            self._pass(rules, sum(end <= self.along + TURNED_OFF_METRES for end in self._ends()[:-1]))
        course, source = rules.course, position_of(self.ride.state).vertex
        arms = matching.way_taken(course, source, [*self._trail, point], tolerance)
        if arms is None:
            return "off-map"
        turned = {"metres": round(self._farthest, 1)} if has_turned else {}
        if not has_turned:
            self._pass(rules, matching.steps_shared([step for _, step in self._leg], arms))
        if "stray" not in self.ride.allowed():
            return "done"
        self._apply("stray", arms=arms[-1:], **turned)
        self._sync_with_ride(rules)
        self._fixes_astray = 0
        if self._leg:
            self.along = self._farthest = min(geo.feet(course.line(self._leg[0][1]), point)).along
            self._tracker.place(self.ride.state.metres + self.along)
        return "rerouted"

    def _guidance(self, point: Point, status: str) -> dict[str, Any]:
        """Where the group is on its way, the next thing to call out, and the metres to the end of the leg."""
        rules = self.ride.rules
        if not (self._leg and isinstance(rules, MapRules)):
            return {"position": geo.rounded(point), "along": 0.0, "next": None, "leg_metres": None}
        if status in ("on-route", "rerouted"):
            point = geo.first_metres(rules.course.line(self._leg[0][1]), self.along)[-1]
        here, (before, last) = self.ride.state.metres + self.along - (self._short_by or 0), self._leg[-1]
        end = before.metres + last.metres
        call = self._next_call(rules, here) or {"turn": "stop", "name": "", "at": end}
        return {
            "position": geo.rounded(point),
            "along": round(self.along, 1),
            "next": call | {"metres": round(max(0, call["at"] - here)), "at": round(call["at"])},
            "leg_metres": round(max(0, end - here)),
        }

    def _next_call(self, rules: MapRules, here: float) -> dict[str, Any] | None:
        for number, (before, step) in enumerate(self._leg):
            call = direction(rules.course, position_of(before).back, step)
            if call["announce"] and (number or self._short_by):
                return {"turn": call["turn"], "name": call["name"], "at": before.metres}
            if call["turn_back_at"] is not None and (at := before.metres + call["turn_back_at"]) > here:
                return {"turn": "back", "name": "", "dead_end": call["dead_end"], "at": at}
        return None
