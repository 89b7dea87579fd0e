"""The difference between two JSON values. A record holds one for each entry, so it can be shown without the rules."""

from typing import Any, TypeAlias

# `[path, value]` sets a value and `[path]` removes it. A path is a list of keys and indices.
Changes: TypeAlias = list[list[Any]]

_MISSING = object()


def difference(before: Any, after: Any) -> Changes:
    """The changes that turn `before` into `after`."""
    changes: Changes = []
    if before != after:
        _note(changes, [], before, after)
    return changes


def _note(changes: Changes, path: list[Any], before: Any, after: Any) -> None:
    if isinstance(before, dict) and isinstance(after, dict):
        if before.keys() != after.keys():
            changes += [[[*path, key]] for key in before if key not in after]
        for key, value in after.items():
            if (old := before.get(key, _MISSING)) != value:
                _note(changes, [*path, key], old, value)
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, value in enumerate(after):
            if before[index] != value:
                _note(changes, [*path, index], before[index], value)
    else:
        changes.append([path, after])


def patched(value: Any, changes: Changes) -> Any:
    """`value` after `changes`. The original is left as it was."""
    for path, *new in changes:
        value = _with(value, path, new)
    return value


def _with(value: Any, path: list[Any], new: list[Any]) -> Any:
    if not path:
        return new[0]
    key, *rest = path
    copy = value.copy()
    if rest or new:
        copy[key] = _with(value[key], rest, new) if rest else new[0]
    else:
        del copy[key]
    return copy
