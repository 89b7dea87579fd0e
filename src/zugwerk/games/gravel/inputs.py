"""How Gravel reads JSON that nobody has checked: the types that recur, and the wording of a mismatch."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated, Any, NotRequired, TypedDict, get_type_hints

from zugwerk.errors import InputError
from zugwerk.games.gravel.geo import Point
from zugwerk.games.validation import Check, Length, Mismatch, Range, Validator

# What XML or UTF-8 has no place for.
_UNWRITABLE = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_ON_EARTH = Check(
    lambda point: abs(point[0]) <= 90 and abs(point[1]) <= 180,
    "a latitude from -90 to 90 and a longitude from -180 to 180",
)

Line = Annotated[str, Check(lambda text: not _UNWRITABLE.search(text), "one line of text"), str.strip]
Lines = Annotated[str, Check(lambda text: not _UNWRITABLE.search(re.sub("[\t\r\n]", "", text)), "text"), str.strip]
Time = Annotated[float, Range(0, 1e10)]
"""Seconds since 1970. A time in milliseconds is out of range."""
CheckedPoint = Annotated[Point, _ON_EARTH, lambda point: (float(point[0]), float(point[1]))]
JsonPoint = Annotated[Sequence[float], Length(2, exact=True), _ON_EARTH]


def validator(place: str, closed: bool = False) -> Validator:
    """The validator for the value that errors call `place`. A missing key and `null` are the same to it."""
    return Validator(partial(_error, place), closed, null_is_missing=True)


def bad_value(place: str, key: str, expected: str) -> InputError:
    """For a condition that no annotation can state."""
    return _error(place, Mismatch((key,), "wrong", f"must be {expected}"))


def typed_dict(name: str, fields: Mapping[str, Any]) -> Any:
    """A TypedDict whose keys are worked out, which mypy cannot follow."""
    return TypedDict(name, dict(fields))  # type: ignore[operator]


def subset(shape: type, required: Sequence[str], optional: Sequence[str] = ()) -> Any:
    """The TypedDict with only these keys of `shape`."""
    hints = get_type_hints(shape, include_extras=True)
    fields = {key: NotRequired[hints[key]] for key in optional} | {key: hints[key] for key in required}
    return typed_dict(shape.__name__, fields)


def _error(place: str, mismatch: Mismatch) -> InputError:
    code = "gravel-unknown-field" if mismatch.cause == "unknown" else "gravel-bad-value"
    field = mismatch.key if mismatch.path else place
    return InputError(f"{place}: {mismatch.place or 'it'} {mismatch.complaint}.", code, field=field)
