"""What the guide, or the GPS, can do."""

from typing import Annotated, Any, Literal, NotRequired

from zugwerk.games.gravel.inputs import CheckedPoint, Time, typed_dict, validator
from zugwerk.games.gravel.rules.dice import W20
from zugwerk.games.gravel.settings import MOST_KM, Climb, Kilometres, Moves, Name, Rider, Title
from zugwerk.games.validation import Check, Length, Range

MOST_STEPS = 100_000

Action = dict[str, Any]
Face = Annotated[int, Range(1, W20)]
_Km = Annotated[float, Range(0, MOST_KM)]
_Steps = Annotated[int, Range(1, MOST_STEPS)]
_PastJunction = Annotated[float, Range(0, 1e6)]

ACTIONS: dict[str, dict[str, Any]] = {
    "throw": {"face": Face},
    "veto": {"rider": Rider, "face": NotRequired[Face]},
    "advance": {"steps": NotRequired[_Steps]},
    "blocked": {"metres": NotRequired[_PastJunction], "arm": NotRequired[int], "steps": NotRequired[_Steps]},
    "recount": {"to_go": Literal[1, -1]},
    "town": {"inside": NotRequired[bool | None]},
    "stray": {
        "arms": Annotated[tuple[int, ...], Check(bool, "a list of arms"), Length(1000)],
        "metres": NotRequired[_PastJunction],
    },
    "options": {"count": Annotated[int, Range(0, W20)]},
    "odometer": {"km": _Km, "home_km": NotRequired[_Km], "position": NotRequired[CheckedPoint]},
    "join": {"rider": Rider, "roller": NotRequired[bool]},
    "leave": {"rider": Rider},
    "home": {"metres": NotRequired[_PastJunction]},
    "detour": {
        "position": CheckedPoint,
        "name": NotRequired[Title],
        "kind": NotRequired[Name],
        "metres": NotRequired[_PastJunction],
    },
    "more": {},
    "budget": {
        "moves": NotRequired[Moves],
        "km": NotRequired[Kilometres],
        "total_km": NotRequired[Kilometres],
        "climb_m": NotRequired[Climb],
    },
    "pause": {},
    "resume": {},
    "finish": {},
    "undo": {},
}
"""Each type of action, and what it carries beside `at` (its time) and `gps` (true if nobody tapped it)."""


def _shape(kind: str, fields: dict[str, Any]) -> Any:
    common = {"type": Literal[kind], "at": NotRequired[Time], "gps": NotRequired[bool]}
    return typed_dict(f"{kind.title()}Action", common | fields)


ActionType: Any = Literal[*ACTIONS]
SHAPES = {kind: _shape(kind, fields) for kind, fields in ACTIONS.items()}
_KEYS = {kind: _shape(kind, dict.fromkeys(fields, NotRequired[Any])) for kind, fields in ACTIONS.items()}


def check_action(action: object) -> Action:
    """`action`, if it has a type and only that type's keys. Their values are checked by the rule that reads them."""
    reader = validator("The action")
    given: Action = reader.read(action, dict)
    _read(given, _KEYS[reader.field(given, "type", ActionType)])
    return given


def fields_of(action: Action) -> dict[str, Any]:
    """The values of a checked action, without those that are null."""
    return _read(action, SHAPES[action["type"]])


def number_in(action: Action, key: str, low: int, high: int) -> int:
    """A whole number whose bounds depend on the state of the ride."""
    return validator(f"The action {action['type']}").field(action, key, Annotated[int, Range(low, high)])


def _read(action: Action, shape: Any) -> dict[str, Any]:
    fields: dict[str, Any] = validator(f"The action {action['type']}", closed=True).read(action, shape)
    return fields
