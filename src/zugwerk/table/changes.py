"""The difference between two JSON values. A record holds one for each entry, so it can be shown without the rules."""

from typing import Any, TypeAlias

# `[path, value]` sets a value and `[path]` removes it. A path is a list of keys and indices.
Changes: TypeAlias = list[list[Any]]


def difference(before: Any, after: Any, path: tuple[str | int, ...] = ()) -> Changes:
    """The changes that turn `before` into `after`."""
    if before == after:
        return []
    if isinstance(before, dict) and isinstance(after, dict):
        changes: Changes = [[[*path, key]] for key in before if key not in after]
        for key, value in after.items():
            if key not in before:
                changes.append([[*path, key], value])
            elif before[key] != value:
                changes += difference(before[key], value, (*path, key))
        return changes
    if isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        pairs = enumerate(zip(before, after, strict=True))
        return [change for index, (old, new) in pairs for change in difference(old, new, (*path, index))]
    return [[list(path), after]]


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
