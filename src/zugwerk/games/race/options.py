"""The variants of the game, and the presets that name common mixes of them."""

from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass, fields
from typing import Annotated, Any, Literal, TypeAlias, cast, get_args, get_origin

from zugwerk.errors import InputError
from zugwerk.games.game import Colour
from zugwerk.games.race.track import Track
from zugwerk.games.validation import Check, Mismatch, Range, Validator, described

Mark: TypeAlias = Literal["x", "o", "square", "triangle", "diamond", "plus", "star", "dot"]

MAX_CARS, MAX_ROUNDS = 8, 10_000_000
COLOURS: tuple[Colour, ...] = get_args(Colour)
MARKS: tuple[Mark, ...] = get_args(Mark)
PRESETS: Mapping[str, Mapping[str, Any]] = {
    "beginner": {"off_track": "stop", "winner": "all"},
    "classic": {},
    "fair": {"winner": "round", "order": "rotate"},
    "bumper-cars": {"collisions": "shunt", "off_track": "stop", "touch": True, "winner": "round"},
    "rally": {"collisions": "stop", "off_track": "skid", "off_track_pace": "walk", "oil": "four", "winner": "all"},
    "physics": {"neighbours": 4, "metres": 10, "collisions": "share", "off_track": "stop", "winner": "all"},
}
_PRESET = Check(lambda name: name in PRESETS, f"one of {', '.join(PRESETS)}")
_DISTINCT = Check(lambda values: len(set(values)) == len(values), "a list in which nothing comes twice")
_Seat: TypeAlias = Annotated[int, Range(0, MAX_CARS - 1)]


def _for_each_seat(choices: Iterable[object]) -> Check:
    return described(f"a list with one of {', '.join(map(str, choices))} for each seat")


@dataclass(frozen=True)
class Driving:
    """The options that decide how one car can drive. They are all that par depends on."""

    neighbours: Literal[8, 4] = 8
    oil: Literal["hold", "four"] = "hold"
    touch: bool = False
    shortcuts: bool = False
    laps: Annotated[int, Range(1, 99)] = 1

    def __post_init__(self) -> None:
        for field in fields(self):
            if _OPTIONS.field(vars(self), field.name, cast(Any, field.type)) != getattr(self, field.name):
                raise _bad_option(Mismatch((field.name,), "wrong", "must be a tuple"))

    def check_fits(self, track: Track) -> None:
        """Refuse options that make no sense on `track`."""
        if self.laps > 1 and not track.is_circuit:
            raise InputError(f"{track.name} is not a circuit, so a race on it has one lap.", "laps-need-circuit")
        if self.shortcuts and track.has_walls:
            raise InputError("A cell map has no shortcuts: a move may not enter a wall.", "cells-no-shortcuts")


@dataclass(frozen=True)
class Rules(Driving):
    """The options that do not depend on the seats or on par. A preset gives each of them a value."""

    metres: Literal[1, 10] = 1
    practice: bool = False
    collisions: Literal["block", "share", "avoid", "stop", "swap", "shunt"] = "block"
    off_track: Literal["out", "stop", "restart", "rejoin", "entrances", "skid"] = "out"
    off_track_pace: Literal["free", "walk"] = "free"
    max_damage: Annotated[int, Range(0, 1000)] = 10
    forfeit: bool = False
    winner: Literal["first", "round", "all"] = "first"
    grid_order: Literal["reverse", "same"] = "reverse"
    order: Literal["fixed", "rotate", "snake"] = "fixed"
    defer: Annotated[int, Range(0, 99)] = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.defer and self.order != "fixed":
            raise InputError("Putting off a move needs order=fixed.", "defer-needs-fixed-order")
        if self.off_track_pace == "walk" and self.off_track == "rejoin":
            raise InputError("With off_track=rejoin a car keeps its speed, so it cannot walk.", "walk-not-with-rejoin")

    def check_fits(self, track: Track) -> None:
        super().check_fits(track)
        if track.has_walls and self.off_track not in ("out", "stop"):
            raise InputError("A cell map allows only off_track=out or stop.", "cells-off-track")
        if self.off_track == "entrances" and not track.entrances:
            raise InputError(f"off_track=entrances needs entrances, and {track.name} has none.", "no-entrances")


@dataclass(frozen=True)
class Options(Rules):
    """Every option of a race but its track. Values that are unknown, or cannot hold together, raise `InputError`.

    `first_order` lists the seats as they move in the first round. It, `colours` and `marks` are filled in when the
    race is set up, as is `max_rounds`: ten times `par`.
    """

    first_order: Annotated[tuple[_Seat, ...], _for_each_seat(range(MAX_CARS)), _DISTINCT] | None = None
    colours: Annotated[tuple[Colour, ...], _for_each_seat(COLOURS), _DISTINCT] | None = None
    marks: Annotated[tuple[Mark, ...], _for_each_seat(MARKS)] | None = None
    par: Annotated[int, Range(1, 1_000_000)] | None = None
    max_rounds: Annotated[int, Range(1, MAX_ROUNDS)] | None = None

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Options":
        """Options from untrusted JSON. A `preset` supplies values for those that are not given."""
        given = {name: value == "yes" if value in ("yes", "no") else value for name, value in data.items()}
        preset = _OPTIONS.read(given.pop("preset", "classic"), Annotated[str, _PRESET], "preset")
        return _OPTIONS.read({**PRESETS[preset], **given}, cls)

    def to_json(self) -> dict[str, Any]:
        return {name: list(value) if isinstance(value, tuple) else value for name, value in vars(self).items()}


CHOICES = {it.name: get_args(it.type) for it in fields(Rules) if get_origin(it.type) is Literal}
RANGES = {it.name: astuple(get_args(it.type)[1]) for it in fields(Rules) if get_origin(it.type) is Annotated}


def _bad_option(mismatch: Mismatch) -> InputError:
    if mismatch.cause == "unknown":
        names = ", ".join(field.name for field in fields(Options))
        message = f"There is no option {mismatch.key!r}; Racetrack has track, preset, {names}."
        return InputError(message, "unknown-option", option=mismatch.key)
    return InputError(f"The option {mismatch.place} {mismatch.complaint}.", "bad-option", option=mismatch.key)


_OPTIONS = Validator(_bad_option, closed=True)
