"""What a table of Sternschach is set up with."""

from collections.abc import Mapping
from typing import Any

from zugwerk.errors import InputError


def read_options(options: Mapping[str, Any]) -> tuple[list[str] | None, str | None, bool]:
    if unknown := [str(name)[:30] for name in options if name not in ("rules", "position", "hints")]:
        raise _bad_option(unknown[0], "is unknown; Sternschach has `rules`, `position` and `hints`")
    names, line = options.get("rules"), options.get("position")
    if names is not None and not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
        raise _bad_option("rules", 'must be a list of names, such as ["wormhole"]')
    if line is not None and not isinstance(line, str):
        raise _bad_option("position", "must be a position on one line")
    hints = options.get("hints", False)
    if not isinstance(hints, bool):
        raise _bad_option("hints", "must be true or false")
    return names, line, hints


def _bad_option(name: str, complaint: str) -> InputError:
    return InputError(f"The option {name!r} {complaint}.", "star-bad-option", option=name)
