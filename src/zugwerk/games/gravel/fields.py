"""Reading JSON that nobody has checked: settings, actions and records."""

from collections.abc import Collection
from typing import Any, TypeGuard

from zugwerk.errors import InputError
from zugwerk.games.gravel.geo import Point

LATEST_TIME = 1e10
"""Times are seconds since 1970. A time in milliseconds is above this."""


class Fields:
    """A JSON object whose values are checked as they are taken. A missing key and `null` both read as None."""

    def __init__(self, data: object, place: str, keys: Collection[str] | None = None) -> None:
        if not isinstance(data, dict):
            raise InputError(f"{place}: expected an object.", "gravel-bad-value", field=place)
        self._data: dict[str, Any] = data
        self._place = place
        for key in data:
            if keys is not None and key not in keys:
                name = str(key)[:40]
                message = f"{place}: there is no {name!r}; choose from {', '.join(keys)}."
                raise InputError(message, "gravel-unknown-field", field=name)

    def refuse(self, key: str, expected: str) -> InputError:
        return InputError(f"{self._place}: {key} must be {expected}.", "gravel-bad-value", field=key)

    def need(self, *keys: str) -> "Fields":
        for key in keys:
            if self._data.get(key) is None:
                raise self.refuse(key, "given")
        return self

    def integer(self, key: str, least: int, most: int) -> int | None:
        value = self._data.get(key)
        if value is None or (type(value) is int and least <= value <= most):
            return value
        raise self.refuse(key, f"a whole number from {least} to {most}")

    def number(self, key: str, least: float, most: float) -> float | None:
        value = self._data.get(key)
        if value is None or (_is_number(value) and least <= value <= most):
            return value
        raise self.refuse(key, f"a number from {least:g} to {most:g}")

    def time(self, key: str) -> float | None:
        return self.number(key, 0, LATEST_TIME)

    def flag(self, key: str) -> bool | None:
        value = self._data.get(key)
        if value is None or isinstance(value, bool):
            return value
        raise self.refuse(key, "true or false")

    def text(self, key: str, longest: int) -> str | None:
        value = self._data.get(key)
        return None if value is None else self.as_text(key, value, longest)

    def choice(self, key: str, choices: Collection[str]) -> str | None:
        value = self._data.get(key)
        if value is None or (isinstance(value, str) and value in choices):
            return value
        raise self.refuse(key, f"one of {', '.join(choices)}")

    def point(self, key: str) -> Point | None:
        value = self._data.get(key)
        return None if value is None else self.as_point(key, value)

    def items(self, key: str, most: int) -> list[Any]:
        value = self._data.get(key)
        return [] if value is None else self.as_items(key, value, most)

    def as_items(self, key: str, value: object, most: int) -> list[Any]:
        if isinstance(value, list | tuple) and len(value) <= most:
            return list(value)
        raise self.refuse(key, f"a list of at most {most} items")

    def as_text(self, key: str, value: object, longest: int) -> str:
        if isinstance(value, str) and len(value) <= longest and not any(map(_is_unwritable, value)):
            return value.strip()
        raise self.refuse(key, f"one line of text of at most {longest} characters")

    def as_point(self, key: str, value: object) -> Point:
        match value:
            case [lat, lon] if _is_number(lat) and _is_number(lon) and abs(lat) <= 90 and abs(lon) <= 180:
                return float(lat), float(lon)
        raise self.refuse(key, "a latitude from -90 to 90 and a longitude from -180 to 180")


def _is_number(value: object) -> TypeGuard[float]:
    return type(value) in (int, float)


def _is_unwritable(character: str) -> bool:
    """Whether XML or UTF-8 has no place for it."""
    return character < " " or "\ud800" <= character <= "\udfff" or character in "\ufffe\uffff"
