"""Checks untrusted JSON against type annotations. It runs on phones too, so it has the standard library alone.

An annotation is made of `bool`, `int`, `float`, `str`, `Literal`, `X | None`, `list`, `tuple`, `Sequence`,
TypedDicts and dataclasses. `Any` and a `dict` pass what they hold unchecked, unless the keys are `int`. `Annotated`
adds a `Range`, a `Length`, a `Check`, or a function that converts the value.
"""

import math
import re
import typing
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence, Sized
from contextlib import contextmanager, suppress
from dataclasses import dataclass, is_dataclass, replace
from functools import lru_cache, reduce
from inspect import signature
from itertools import chain
from types import NoneType
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, TypeVar, cast

from zugwerk.errors import InputError

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")
Path = tuple[str | int, ...]

MAX_NESTING = 32
_TRUTHS = {
    **dict.fromkeys((0, "0", "f", "false", "n", "no", "off"), False),
    **dict.fromkeys((1, "1", "t", "true", "y", "yes", "on"), True),
}
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


@dataclass(frozen=True)
class Range:
    """The bounds of a number, both included."""

    low: float
    high: float

    def holds(self, number: float) -> bool:
        return self.low <= number <= self.high


@dataclass(frozen=True)
class Length:
    """The most characters of a text or entries of a list, or their `exact` number. It is tested before any entry."""

    most: int
    exact: bool = False

    def holds(self, value: Sized) -> bool:
        return len(value) == self.most if self.exact else len(value) <= self.most


@dataclass(frozen=True)
class Check:
    """Any other condition on a value of the right type. `expected` completes the sentence "It must be …"."""

    holds: Callable[[Any], object]
    expected: str


def described(expected: str) -> Check:
    """No condition, but better words for what is wanted than the type gives."""
    return Check(lambda _: True, expected)


@dataclass(frozen=True)
class ClientType:
    """The narrower type that the client is given, for a value that is checked elsewhere."""

    annotation: Any


class Mismatch(NamedTuple):
    """Where a value differs from its annotation, and how. `limit` is the one that the `value` broke, if any."""

    path: Path
    cause: Literal["wrong", "missing", "unknown"]
    complaint: str
    """The rest of a sentence that begins with the place, such as "must be true or false"."""
    limit: Range | Length | Check | None = None
    value: Any = None

    @property
    def key(self) -> str:
        """The innermost key on the path; empty for the value as a whole."""
        return next((step for step in reversed(self.path) if isinstance(step, str)), "")

    @property
    def place(self) -> str:
        """The path as in `zones[0].radius`."""
        return "".join(f".{step}" if isinstance(step, str) else f"[{step}]" for step in self.path).removeprefix(".")


@dataclass(frozen=True)
class _Schema:
    """An annotation, taken apart once. A value is tested and converted in the order of these fields."""

    expected: str
    fits: Callable[[Any], bool]
    coerce: Callable[[Any], Any] = lambda it: it
    nullable: bool = False
    bounds: tuple[Range | Length, ...] = ()
    entry: "_Schema | None" = None
    fields: "dict[str, _Schema] | None" = None
    required: tuple[str, ...] = ()
    steps: tuple[Check | Callable[[Any], Any], ...] = ()


@dataclass(frozen=True)
class Validator:
    """Reads JSON as annotated, and raises what `error` makes of the first mismatch.

    A key that an object's annotation lacks is refused if the validator is `closed`, and otherwise left out. One that
    is `lax` also reads "5" as a number and "true" or 1 as true, as pydantic does.
    """

    error: Callable[[Mismatch], InputError]
    closed: bool = False
    null_is_missing: bool = False
    lax: bool = False

    def read(self, value: object, annotation: "TypeForm[T]", *path: str | int) -> T:
        """`value` as `annotation` has it, with its tuples and dataclasses built. `path` says where it was found."""
        return cast(T, self._read(value, _schema(cast(Hashable, annotation)), path))

    def field(self, data: Mapping[str, Any], key: str, annotation: "TypeForm[T]") -> T:
        """One value of an object, for limits that are known only now. A missing one reads as None."""
        return self.read(data.get(key), annotation, key)

    def _read(self, value: Any, schema: _Schema, path: Path) -> Any:
        if value is None and schema.nullable:
            return None
        if self.lax and not schema.fits(value):
            with suppress(ValueError, TypeError, KeyError, AttributeError):
                value = schema.coerce(value)
        if not schema.fits(value):
            raise self.error(Mismatch(path, "wrong", f"must be {schema.expected}"))
        for bound in schema.bounds:
            if not bound.holds(value):
                raise self.error(Mismatch(path, "wrong", f"must be {schema.expected}", bound, value))
        if schema.entry and isinstance(value, dict):
            value = {int(key): self._read(entry, schema.entry, (*path, key)) for key, entry in value.items()}
        elif schema.entry:
            value = [self._read(entry, schema.entry, (*path, index)) for index, entry in enumerate(value)]
        elif schema.fields is not None:
            value = self._fields(value, schema.fields, schema.required, path)
        for step in schema.steps:
            if not isinstance(step, Check):
                value = step(value)
            elif not step.holds(value):
                raise self.error(Mismatch(path, "wrong", f"must be {step.expected}", step, value))
        return value

    def _fields(self, data: dict[Any, Any], fields: dict[str, _Schema], required: tuple[str, ...], path: Path) -> Any:
        if self.closed and (unknown := [str(key)[:40] for key in data if key not in fields]):
            raise self.error(Mismatch((*path, unknown[0]), "unknown", f"is unknown; choose from {', '.join(fields)}"))
        given = [key for key in fields if key in data and not (self.null_is_missing and data[key] is None)]
        if missing := [key for key in required if key not in given]:
            raise self.error(Mismatch((*path, missing[0]), "missing", f"must be given: {fields[missing[0]].expected}"))
        return {key: self._read(data[key], fields[key], (*path, key)) for key in given}


def plain_json(value: Any) -> Any:
    """`value`, if every database and JSON reader can take it."""
    # Level by level, since a call for each number of a large track would hold up the server.
    level = [value]
    for _ in range(MAX_NESTING + 1):
        if not all(map(math.isfinite, [it for it in level if type(it) is float])):
            raise ValueError("it holds a number that is not finite")
        if _UNSTORABLE.search("".join([it for it in level if type(it) is str])):
            raise ValueError("it holds a NUL or half of a character")
        containers = [it for it in level if type(it) in (dict, list)]
        level = list(chain(*containers, *(it.values() for it in containers if type(it) is dict)))
        if not level:
            return value
    raise ValueError(f"it is nested more than {MAX_NESTING} deep")


@contextmanager
def naming(source: str, advice: str = "") -> Iterator[None]:
    """Put `source`, such as a file's name, before the message of an `InputError`, and `advice` after it."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}: {error}{advice}", error.code, **error.params) from None


def _as_bool(value: Any) -> bool:
    return _TRUTHS[value.lower() if isinstance(value, str) else value]


def _as_int(value: Any) -> int:
    return int(value if isinstance(value, bool) else re.sub(r"\.0+\s*$", "", value))


def _as_float(value: Any) -> float:
    if not math.isfinite(number := float(value)):
        raise ValueError("it is not finite")
    return number


# To `isinstance`, True is a whole number.
_PLAIN: dict[Any, _Schema] = {
    bool: _Schema("true or false", lambda it: type(it) is bool, _as_bool),
    int: _Schema("a whole number", lambda it: type(it) is int, _as_int),
    float: _Schema("a number", lambda it: type(it) in (int, float), _as_float),
    str: _Schema("text", lambda it: isinstance(it, str)),
    dict: _Schema("an object", lambda it: isinstance(it, dict)),
    Any: _Schema("anything", lambda it: True),
}


@lru_cache(maxsize=1024)
def _schema(annotation: Any) -> _Schema:
    kind, args = typing.get_origin(annotation) or annotation, typing.get_args(annotation)
    if kind is dict and args[:1] == (int,):
        return _Schema(
            "an object with whole numbers as keys", _has_number_keys, _with_number_keys, entry=_schema(args[1])
        )
    if kind in _PLAIN:
        return _PLAIN[kind]
    if kind in (typing.Required, typing.NotRequired):
        return _schema(args[0])
    if kind is Annotated:
        return reduce(_limited, args[1:], _schema(args[0]))
    if kind is Literal:
        fits = _PLAIN[type(args[0])].fits
        return _Schema(f"one of {', '.join(map(str, args))}", lambda it: fits(it) and it in args)
    if kind in (list, tuple):
        return _array(kind, args)
    if kind is Sequence:
        return _array(tuple, (*args, ...))
    if typing.is_typeddict(kind) or is_dataclass(kind):
        return _object(kind)
    if len(args) == 2 and args[1] is NoneType:
        return replace(_schema(args[0]), nullable=True)
    raise TypeError(f"JSON cannot be checked against {annotation}.")


def _has_number_keys(value: object) -> bool:
    return isinstance(value, dict) and all(re.fullmatch("-?[0-9]{1,18}", str(key)) for key in value)


def _with_number_keys(value: Any) -> dict[int, Any]:
    return {_as_int(key): entry for key, entry in value.items()}


def _limited(schema: _Schema, limit: Any) -> _Schema:
    match limit:
        case ClientType():
            return schema
        case Range(low, high):
            expected = f"{schema.expected} from {low:.16g} to {high:.16g}"
        case Length(most, exact):
            size = f" of {most}" if exact else f" of at most {most}"
            kind, comma, contents = schema.expected.partition(",")
            unit = "characters" if kind.endswith("text") else "entries"
            expected = f"{kind}{size} {unit}{comma}{contents}"
        case _:
            # The first check says best what is wanted, also of a value of another type.
            is_first = isinstance(limit, Check) and not any(isinstance(step, Check) for step in schema.steps)
            expected = limit.expected if is_first else schema.expected
            return replace(schema, expected=expected, steps=(*schema.steps, limit))
    return replace(schema, expected=expected, bounds=(*schema.bounds, limit))


def _array(kind: type[list[Any] | tuple[Any, ...]], args: tuple[Any, ...]) -> _Schema:
    """A list, or a tuple whose entries have one type. A tuple may be given as either."""
    if len(set(args) - {...}) > 1:
        raise TypeError(f"The entries of a tuple must have one type, not {args}.")
    entry, given_as = _schema(args[0]), (list, kind)
    schema = _Schema("a list", lambda it: isinstance(it, given_as), entry=entry, steps=(kind,))
    if args[0] in _PLAIN:
        # Such a list, a point for one, is right or wrong as a whole.
        expected = "a list" if args[0] is Any else f"a list, each {entry.expected}"
        schema = _Schema(
            expected,
            lambda it: isinstance(it, given_as) and all(map(entry.fits, it)),
            lambda it: [one if entry.fits(one) else entry.coerce(one) for one in it] if isinstance(it, list) else it,
            steps=(kind,),
        )
    return schema if kind is list or args[-1] is ... else _limited(schema, Length(len(args), exact=True))


def _object(kind: Any) -> _Schema:
    fields = {key: _schema(hint) for key, hint in typing.get_type_hints(kind, include_extras=True).items()}
    if not typing.is_typeddict(kind):
        required = tuple(key for key, it in signature(kind).parameters.items() if it.default is it.empty)
        return replace(_PLAIN[dict], fields=fields, required=required, steps=(lambda given: kind(**given),))
    return replace(_PLAIN[dict], fields=fields, required=tuple(key for key in fields if key in kind.__required_keys__))
