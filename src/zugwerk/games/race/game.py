"""Racetrack as a table sees it."""

import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from zugwerk.errors import InputError
from zugwerk.games.game import Format, Game, JsonObject, Result, Step
from zugwerk.games.race import places, rules, snapshot
from zugwerk.games.race.catalogue import DEFAULT_TRACK, built_in_track
from zugwerk.games.race.choices import moves
from zugwerk.games.race.course import course_of
from zugwerk.games.race.formats import parse_track, track_from_json, track_to_json
from zugwerk.games.race.geometry import minus
from zugwerk.games.race.options import MAX_CARS, Options
from zugwerk.games.race.state import Race
from zugwerk.games.race.track import Track
from zugwerk.games.race.view import view

LARGEST_EXTENT = 4_000_000
_LIGHT_EXTENT = 20_000
_LIGHT_TRACK_BYTES = 1_000_000


def track_and_options(data: Mapping[str, Any]) -> tuple[Track, Options]:
    """Split a table's options. Its `track` is a built-in one's name, a track as JSON, or the text of a track file."""
    given = data.get("track", DEFAULT_TRACK)
    if isinstance(given, Mapping):
        track = track_from_json(given)
    elif isinstance(given, str):
        # A map of one row has no line break either, but it is in capitals and has a start and a finish.
        is_name = re.fullmatch(r"[\w -]{1,80}", given) and not (given.isupper() and {"S", "F"} <= set(given))
        track = built_in_track(given) if is_name else parse_track(given)
    else:
        raise InputError(
            "The option track must be a name, a track or a track file's text.", "bad-option", option="track"
        )
    return track, Options.from_json({name: value for name, value in data.items() if name != "track"})


def require_table_size(track: Track, options: Options) -> None:
    """A table's track is measured in the server's own process, so it has a limit that the solver has not."""
    if course_of(track, options).extent > LARGEST_EXTENT:
        raise InputError(
            f"{track.name} is too large for a table: its area, taken once for the finish and once for each gate or "
            f"checkpoint, may be {LARGEST_EXTENT:,} squares.",
            "track-too-large-for-table",
            limit=LARGEST_EXTENT,
        )


def _duels_on(*tracks: str) -> list[JsonObject]:
    """Moving first gains nothing, and a move that lapses before a bend does not end the race."""
    return [{"track": track, "preset": "fair", "off_track": "stop"} for track in tracks]


class Racetrack(Game[Race]):
    seat_counts = range(1, MAX_CARS + 1)
    # A car that has just moved is ahead by its speed alone.
    clear_lead = 10
    mishaps = ("off",)
    attached_option = "track"
    seat_options = ("first_order", "colours", "marks")
    test_set_ups = (
        (1, {"track": "SOOOOOOOF"}),
        (3, {"collisions": "share", "off_track": "restart", "laps": 2}),
        (4, {"collisions": "shunt", "off_track": "rejoin", "winner": "all", "order": "snake"}),
        (3, {"collisions": "swap", "off_track": "skid", "neighbours": 4, "winner": "round"}),
        (5, {"collisions": "stop", "off_track": "entrances", "order": "rotate", "touch": True}),
        (2, {"collisions": "avoid", "off_track": "stop", "track": "oil-spill"}),
        (3, {"collisions": "stop", "off_track": "skid", "track": "honeycomb"}),
        (8, {"max_rounds": 20}),
    )
    formats = MappingProxyType(
        {
            "quick": Format(_duels_on("oval", "kidney", "bottleneck"), "move", 20),
            "long": Format(_duels_on("old-town", "figure-eight", "hairpin"), "move", 60),
            "days": Format(_duels_on("oval", "kidney", "bottleneck"), "correspondence", 86_400),
        }
    )

    def start(self, options: Mapping[str, Any], players: int) -> Race:
        track, chosen = track_and_options(options)
        require_table_size(track, chosen)
        return rules.new_race(track, players, chosen)

    def options(self, state: Race) -> JsonObject:
        return {"track": track_to_json(state.track), **state.options.to_json()}

    def is_heavy(self, state: Race) -> bool:
        return state.course.extent > _LIGHT_EXTENT or state.track.footprint > _LIGHT_TRACK_BYTES

    def footprint(self, state: Race) -> int:
        return state.course.footprint

    def colours(self, state: Race) -> Sequence[str]:
        return state.options.colours or ()

    def marks(self, state: Race) -> Sequence[str]:
        return state.options.marks or ()

    def to_move(self, state: Race) -> int | None:
        return state.to_move

    def playing(self, state: Race) -> Sequence[int]:
        return state.racing

    def legal(self, state: Race) -> Sequence[str]:
        return rules.legal_actions(state)

    def apply(self, state: Race, action: str) -> Step[Race]:
        return rules.play(state, action)

    def describe(self, state: Race, action: str, words: Mapping[str, str]) -> str:
        """A move is its velocity, with y up as on the screen."""
        effect = self.apply(state, action).effects[0]
        if effect["type"] != "move":
            return words.get(effect["type"], action)
        x, y = state.track.paper.upright(minus(effect["to"], effect["from"]))
        return f"({x},\N{NO-BREAK SPACE}{y})".replace("-", "\N{MINUS SIGN}")

    def lapse(self, state: Race) -> Step[Race]:
        return rules.lapse(state)

    def leave(self, state: Race, seat: int) -> Step[Race]:
        return rules.resign(state, seat)

    def adjudicate(self, state: Race) -> Result:
        return places.result(state) or places.result_now(state, "distance")

    def result(self, state: Race) -> Result | None:
        return places.result(state)

    def standing(self, state: Race) -> Sequence[float]:
        """Minus the moves of a car that has finished. Any other is lower by `max_rounds` plus its distance left."""
        limit = (state.options.max_rounds or 0) + 1
        return [
            -float(car.moves if car.finish else limit + places.distance_left(state, seat))
            for seat, car in enumerate(state.cars)
        ]

    def par(self, options: Mapping[str, Any]) -> int | None:
        return options.get("par")

    def victims(self, state: Race, action: str) -> Sequence[int]:
        """The car that the action hits."""
        return sorted({effect["other"] for effect in rules.play(state, action).effects if effect["type"] == "hit"})

    def hindered(self, state: Race, action: str) -> Sequence[int]:
        """The cars from which the action takes a move."""
        if state.round == 0:
            return []
        mover, after = state.queue[0], rules.play(state, action).state
        others = (seat for seat in after.racing if seat != mover)
        return [seat for seat in others if any(move.hit and move.hit.seat == mover for move in moves(after, seat))]

    def dump(self, state: Race) -> JsonObject:
        return snapshot.dump_race(state)

    def load(self, options: Mapping[str, Any], data: Mapping[str, Any]) -> Race:
        return snapshot.load_race(options, data)

    def view(self, state: Race) -> JsonObject:
        return dict(view(state))


GAME = Racetrack()
