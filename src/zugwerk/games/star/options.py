"""What a table of Sternschach is set up with."""

from collections.abc import Mapping
from typing import Any

from zugwerk.errors import InputError
from zugwerk.games.star.schema import Options
from zugwerk.games.validation import Mismatch, Validator


def read_options(options: Mapping[str, Any]) -> tuple[list[str] | None, str | None, bool]:
    given = Validator(_bad_option, closed=True).read(dict(options), Options)
    return given.get("rules"), given.get("position"), given.get("hints", False)


def _bad_option(mismatch: Mismatch) -> InputError:
    message = f"The option {mismatch.place!r} {mismatch.complaint}."
    return InputError(message, "star-bad-option", option=mismatch.key[:30])
