"""The variants of the game, and the presets that name common mixes of them."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal

from zugwerk.errors import InputError
from zugwerk.games.race.track import CellMap, Track

MAX_CARS = 8
COLOURS = ("blue", "red", "green", "yellow", "purple", "turquoise", "orange", "pink")
MARKS = ("x", "o", "square", "triangle", "diamond", "plus", "star", "dot")

CHOICES: Mapping[str, tuple[Any, ...]] = {
    "neighbours": (8, 4),
    "oil": ("hold", "four"),
    "touch": (False, True),
    "shortcuts": (False, True),
    "metres": (1, 10),
    "practice": (False, True),
    "collisions": ("block", "share", "avoid", "stop", "swap", "shunt"),
    "off_track": ("out", "stop", "restart", "rejoin", "entrances", "skid"),
    "off_track_pace": ("free", "walk"),
    "forfeit": (False, True),
    "winner": ("first", "round", "all"),
    "grid_order": ("reverse", "same"),
    "order": ("fixed", "rotate", "snake"),
}
RANGES: Mapping[str, tuple[int, int]] = {
    "laps": (1, 99),
    "max_damage": (0, 1000),
    "defer": (0, 99),
    "max_rounds": (1, 10_000_000),
    "par": (1, 1_000_000),
}
PRESETS: Mapping[str, Mapping[str, Any]] = {
    "beginner": {"off_track": "stop", "winner": "all"},
    "classic": {},
    "fair": {"winner": "round", "order": "rotate"},
    "bumper-cars": {"collisions": "shunt", "off_track": "stop", "touch": True, "winner": "round"},
    "rally": {"collisions": "stop", "off_track": "skid", "off_track_pace": "walk", "oil": "four", "winner": "all"},
    "physics": {"neighbours": 4, "metres": 10, "collisions": "share", "off_track": "stop", "winner": "all"},
}


@dataclass(frozen=True)
class Driving:
    """The options that decide how one car can drive. They are all that par depends on."""

    neighbours: Literal[8, 4] = 8
    oil: Literal["hold", "four"] = "hold"
    touch: bool = False
    shortcuts: bool = False
    laps: int = 1

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if value is not None or field.default is not None:
                _check_value(field.name, value)

    def check_fits(self, track: Track) -> None:
        """Refuse options that make no sense on `track`."""
        if self.laps > 1 and not track.is_circuit:
            raise InputError(f"{track.name} is not a circuit, so a race on it has one lap.", "laps-need-circuit")
        if self.shortcuts and isinstance(track, CellMap):
            raise InputError("A cell map has no shortcuts: a move may not enter a wall.", "cells-no-shortcuts")


@dataclass(frozen=True)
class Options(Driving):
    """Every option of a race but its track. Values that are unknown, or cannot hold together, raise `InputError`.

    `first_order` lists the seats as they move in the first round. It, `colours` and `marks` are filled in when the
    race is set up, as is `max_rounds`: ten times `par`.
    """

    metres: Literal[1, 10] = 1
    practice: bool = False
    collisions: Literal["block", "share", "avoid", "stop", "swap", "shunt"] = "block"
    off_track: Literal["out", "stop", "restart", "rejoin", "entrances", "skid"] = "out"
    off_track_pace: Literal["free", "walk"] = "free"
    max_damage: int = 10
    forfeit: bool = False
    winner: Literal["first", "round", "all"] = "first"
    grid_order: Literal["reverse", "same"] = "reverse"
    order: Literal["fixed", "rotate", "snake"] = "fixed"
    defer: int = 0
    first_order: tuple[int, ...] | None = None
    colours: tuple[str, ...] | None = None
    marks: tuple[str, ...] | None = None
    par: int | None = None
    max_rounds: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.defer and self.order != "fixed":
            raise InputError("Putting off a move needs order=fixed.", "defer-needs-fixed-order")
        if self.off_track_pace == "walk" and self.off_track == "rejoin":
            raise InputError("With off_track=rejoin a car keeps its speed, so it cannot walk.", "walk-not-with-rejoin")

    def check_fits(self, track: Track) -> None:
        super().check_fits(track)
        if isinstance(track, CellMap):
            if self.off_track not in ("out", "stop"):
                raise InputError("A cell map allows only off_track=out or stop.", "cells-off-track")
        elif self.off_track == "entrances" and not track.entrances:
            raise InputError(f"off_track=entrances needs entrances, and {track.name} has none.", "no-entrances")

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Options":
        """Options from untrusted JSON. A `preset` supplies values for those that are not given."""
        given = dict(data)
        preset = given.pop("preset", "classic")
        if not isinstance(preset, str) or preset not in PRESETS:
            raise _bad("preset", f"one of {', '.join(PRESETS)}")
        names = [field.name for field in fields(cls)]
        for name, value in given.items():
            if name not in names:
                message = f"There is no option {name[:40]!r}; Racetrack has track, preset, {', '.join(names)}."
                raise InputError(message, "unknown-option", option=name[:40])
            if isinstance(value, list):
                given[name] = tuple(value)
            elif value in ("yes", "no"):
                given[name] = value == "yes"
        return cls(**{**PRESETS[preset], **given})

    def to_json(self) -> dict[str, Any]:
        return {name: list(value) if isinstance(value, tuple) else value for name, value in vars(self).items()}


def _check_value(name: str, value: Any) -> None:
    if name in CHOICES:
        if not _is_among(value, CHOICES[name]):
            raise _bad(name, f"one of {', '.join(str(choice).lower() for choice in CHOICES[name])}")
    elif name in RANGES:
        low, high = RANGES[name]
        if type(value) is not int or not low <= value <= high:
            raise _bad(name, f"a whole number from {low} to {high}")
    else:
        known: tuple[Any, ...] = {"colours": COLOURS, "marks": MARKS}.get(name, tuple(range(MAX_CARS)))
        if not (isinstance(value, tuple) and all(_is_among(it, known) for it in value)):
            raise _bad(name, f"a list with one of {', '.join(map(str, known))} for each seat")
        if name != "marks" and len(set(value)) < len(value):
            raise _bad(name, "a list in which nothing comes twice")


def _is_among(value: Any, choices: tuple[Any, ...]) -> bool:
    # To Python, 1, 1.0 and True are equal.
    return type(value) is type(choices[0]) and value in choices


def _bad(name: str, expected: str) -> InputError:
    return InputError(f"The option {name} must be {expected}.", "bad-option", option=name)
