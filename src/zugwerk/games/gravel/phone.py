"""What the web app asks of the rules under Pyodide: one method for each question, with JSON in and out.

A saved ride keeps its own copy of this file, so the app must go on understanding the answers of earlier releases.
"""

import json
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from zugwerk.errors import InputError
from zugwerk.games.gravel import geo, hills
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.gps.follower import Follower
from zugwerk.games.gravel.log.record import Entry
from zugwerk.games.gravel.log.ride import Ride
from zugwerk.games.gravel.output.fit import write_fit
from zugwerk.games.gravel.output.gpx import write_gpx
from zugwerk.games.gravel.output.relief import draw_relief
from zugwerk.games.gravel.output.route import Route, home_route, leg_route, ridden_route
from zugwerk.games.gravel.output.story import story
from zugwerk.games.gravel.output.tiles import draw_tile
from zugwerk.games.gravel.output.view import View, describe
from zugwerk.games.gravel.output.warm_up import warm_up
from zugwerk.games.gravel.pack.file import read_pack
from zugwerk.games.gravel.pack.model import Pack
from zugwerk.games.gravel.pack.places import KINDS, search_places
from zugwerk.games.gravel.planning.pace import calibrated_pace
from zugwerk.games.gravel.planning.planner import plan_ride
from zugwerk.games.gravel.routing.starts import suggest_starts
from zugwerk.games.gravel.rules.on_map import RIDING, MapRules, position_of
from zugwerk.games.gravel.rules.state import State

TAP_METRES = 150
"""How far beside a way a tap on the map may land."""

Json = dict[str, Any]


class Phone:
    """One pack, or none for pocket mode, and the ride that was last begun or opened on it."""

    _ride: Ride
    _follower: Follower

    def __init__(self, pack: bytes | None = None, progress: Callable[[float], None] | None = None) -> None:
        self._content, self._progress = pack, progress
        self._unpacked: Pack | None = None
        self._warming: tuple[State, Iterator[bool]] | None = None

    def handle(self, request: str) -> str:
        """Answer `{"method", "params"}` with `{"result"}`, or with `{"error"}` as the server would word it."""
        asked = json.loads(request)
        try:
            answer = {"result": getattr(self, asked["method"])(**asked["params"])}
        except InputError as error:
            answer = {"error": {"detail": str(error), "code": error.code, "params": error.params}}
        return json.dumps(answer, separators=(",", ":"))

    def begin(self, settings: Json) -> Json:
        """A new ride's record."""
        self._use(Ride(settings, self._pack))
        return self._ride.record()

    def open(self, record: Json, now: float) -> View:
        """Go on with `record`, and give its view."""
        if not hasattr(self, "_ride") or record != self._ride.record():
            self._use(Ride.restore(record, self._pack))
        return self.look(now)

    def look(self, now: float) -> View:
        return describe(self._ride, now)

    def act(self, action: Json) -> Json:
        before = self._ride.state.metres
        entry = self._ride.apply(action)
        still_there = self._ride.state.metres == before and self._ride.state.phase in RIDING
        return self._outcome([entry], action["at"], self._follower.along if still_there else 0)

    def warm_up(self) -> bool:
        """Do a little of the next throw's work, for a phone that is idle. Returns whether there is more."""
        ride = self._ride
        if self._warming is None or self._warming[0] is not ride.state:
            self._warming = ride.state, warm_up(self._map_rules(), ride.state)
        return next(self._warming[1], False)

    def fix(self, position: Point, accuracy: float, at: float) -> Json:
        followed = self._follower.fix(*position, at, accuracy)
        return self._outcome(followed["entries"], at, followed["along"], followed["status"]) | {
            "behind": followed["behind"]
        }

    def relocate(self, position: Point, at: float) -> Json:
        """The group went another way, and the guide points at where it is."""
        rules = self._map_rules()
        course, last = rules.course, position_of(self._ride.state).vertex
        near = course.links_near((position[0], position[1]), TAP_METRES)
        if not near:
            raise InputError("There is no way for bicycles at that spot; tap closer to one.", "gravel-no-way-there")

        def metres_to(arm: int) -> float:
            gap = course.routes.between(last, course.network.arm_tail[arm])
            return float("inf") if gap is None else course.ways.metres(gap)

        link = near[0][1]
        return self.act({"type": "stray", "arms": [min(link.arm, link.back, key=metres_to)], "at": at})

    def approach(self) -> list[list[float]]:
        """The way from the meeting point to the start; empty if they are one place."""
        course = self._map_rules().course
        if course.meeting is None:
            return []
        link, along = course.meeting
        ends = ((link, along), (course.ways.link(link.back), link.metres - along))
        first, metres = min(ends, key=lambda end: end[1] + course.routes.metres_home(end[0].tail))
        points = geo.first_metres(course.network.line(first.arms), metres)[::-1]
        if arms := course.routes.home(first.tail):
            points += course.network.line(arms)[1:]
        return [geo.rounded(point) for point in points]

    def story(self, record: Json | None = None) -> Json:
        return story(self._ride.record() if record is None else record)

    def export(self, part: str, format: str, record: Json | None = None) -> str:
        """The `leg` ahead, the way `home` or the `ride`, as `fit` or `gpx`. In Base64."""
        route = self._route(part) if record is None else ridden_route(record)
        return b64encode(write_fit(route) if format == "fit" else write_gpx(route).encode()).decode()

    def preview(self, part: str) -> Json:
        route = self._route(part)
        along = [round(metres) for metres in geo.metres_along(route.points)]
        climb = round(hills.climb_of(route.heights)) if route.heights else None
        return {"metres": along[-1], "climb": climb, "profile": list(zip(along, route.heights, strict=False))}

    def pace(self, records: list[Json]) -> float:
        return calibrated_pace(records)

    def tile(self, zoom: int, x: int, y: int) -> str:
        """In Base64."""
        return b64encode(draw_tile(self._map(), zoom, x, y)).decode()

    def relief(self, zoom: int, x: int, y: int) -> str:
        """In Base64."""
        return b64encode(draw_relief(self._map(), zoom, x, y)).decode()

    def places(self, text: str, near: Point | None = None, kinds: Sequence[str] = KINDS) -> list[Json]:
        return search_places(self._map(), text, near=near, kinds=kinds)

    def starts(self, meeting: Point, settings: Json) -> list[Json]:
        return suggest_starts(self._map(), (meeting[0], meeting[1]), settings)

    def plan(
        self, settings: Json, km: float, heat_map: bool = False, until_length: bool = False, quick: bool = False
    ) -> Json:
        return plan_ride(
            self._map(),
            settings,
            km,
            progress=self._progress,
            heat_map=heat_map,
            until_length=until_length,
            quick=quick,
        )

    @property
    def _pack(self) -> Pack | None:
        # Unpacked on demand, so that a damaged pack is the answer to a question.
        if self._content is not None:
            self._unpacked, self._content = read_pack(bytes(self._content)), None
        return self._unpacked

    def _map(self) -> Pack:
        if self._pack is None:
            raise _no_map()
        return self._pack

    def _map_rules(self) -> MapRules:
        if not isinstance(self._ride.rules, MapRules):
            raise _no_map()
        return self._ride.rules

    def _route(self, part: str) -> Route:
        if part == "ride":
            return ridden_route(self._ride.record())
        return leg_route(self._ride) if part == "leg" else home_route(self._ride)

    def _use(self, ride: Ride) -> None:
        self._ride, self._follower = ride, Follower(ride)

    def _outcome(self, entries: list[Entry], now: float, along: float, status: str | None = None) -> Json:
        """`along` is the metres past the last junction, and `status` what the follower makes of a fix."""
        return {"entries": entries, "view": self.look(now) if entries else None, "along": along, "status": status}


def _no_map() -> InputError:
    return InputError("Pocket mode has no map.", "gravel-no-map")
