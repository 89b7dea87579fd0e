"""Holds JSON to a game's schema as the client reads it: with unions, `ClientType`, and no key beyond those declared."""

import json
from collections import abc
from dataclasses import fields, is_dataclass
from types import UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from zugwerk.games.validation import ClientType, Length


def assert_has_type(value, annotation):
    assert not list(differences(json.loads(json.dumps(value)), annotation))


def differences(value, annotation, place="$"):
    """A sentence for each place at which `value` is not what `annotation` says."""
    kind, args = get_origin(annotation), get_args(annotation)
    if kind in (Annotated, NotRequired):
        narrower = [limit.annotation for limit in args[1:] if isinstance(limit, ClientType)]
        yield from differences(value, (*narrower, args[0])[0], place)
        if any(isinstance(limit, Length) and not limit.holds(value or ()) for limit in args[1:]):
            yield f"{place} has the wrong length"
    elif kind in (Union, UnionType):
        yield from min((list(differences(value, member, place)) for member in args), key=len)
    elif isinstance(value, dict) and (is_typeddict(annotation) or is_dataclass(annotation)):
        yield from _object_differences(value, annotation, place)
    elif isinstance(value, dict) and kind in (dict, abc.Mapping):
        for key, entry in value.items():
            yield from differences(key, args[0], f"a key of {place}")
            yield from differences(entry, args[1], f"{place}.{key}")
    elif isinstance(value, list) and kind in (list, tuple, abc.Sequence):
        entries = args if kind is tuple and args[-1] is not ... else args[:1] * len(value)
        if len(entries) != len(value):
            yield f"{place} has the wrong length"
        for index, (entry, hint) in enumerate(zip(value, entries, strict=False)):
            yield from differences(entry, hint, f"{place}[{index}]")
    elif kind is Literal:
        if not any(value == choice and isinstance(choice, type(value)) for choice in args):
            yield f"{place} is {value!r}, not one of {args}"
    elif annotation is not Any and annotation not in (type(value), float if type(value) is int else None):
        yield f"{place} is {value!r}, not {annotation}"


def _object_differences(value, kind, place):
    hints = get_type_hints(kind, include_extras=True)
    optional = kind.__optional_keys__ if is_typeddict(kind) else {it.name for it in fields(kind) if it.default is None}
    yield from (f"{place}.{key} is missing" for key in hints.keys() - value.keys() - optional)
    yield from (f"{place}.{key} is not declared" for key in value.keys() - hints.keys())
    for key in hints.keys() & value.keys():
        yield from differences(value[key], hints[key], f"{place}.{key}")
