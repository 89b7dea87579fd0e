"""Types for what clients send, which refuse what could not be stored or shown safely."""

import math
import re
import unicodedata
from typing import Annotated, Any

from fastapi import Path
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

MAX_NESTING = 32
# Besides control characters: those that reverse the direction of the text after them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
# Letters and a symbol that show as nothing: the Hangul fillers, and blank Braille.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def one_line(text: str) -> str:
    """`text` on one line, which must have something to read."""
    line = _UNPRINTABLE.sub(" ", text).strip()
    if any(map(_is_visible, line)):
        return line
    raise ValueError("it is empty")


def _is_visible(character: str) -> bool:
    # An unassigned one may be an emoji that is newer than this Python.
    category = unicodedata.category(character)
    return category != "Cf" and category[0] not in "MZ" and character not in _BLANKS


def plain_json(value: Any, depth: int = 0) -> Any:
    """`value`, if every database and JSON reader can take it."""
    if depth > MAX_NESTING:
        raise ValueError(f"it is nested more than {MAX_NESTING} deep")
    if isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            plain_json(part, depth + 1)
    elif isinstance(value, float) and not math.isfinite(value):
        raise ValueError("it holds a number that is not finite")
    elif isinstance(value, str) and _UNSTORABLE.search(value):
        raise ValueError("it holds a NUL or half of a character")
    return value


Name = Annotated[str, StringConstraints(max_length=40), AfterValidator(one_line)]
Code = Annotated[str, StringConstraints(max_length=200, pattern=r"^[\x20-\x7e]*$")]
JsonInput = Annotated[dict[str, Any], AfterValidator(plain_json)]
Count = Annotated[int, Field(ge=0, lt=2**31, strict=True)]
PathId = Annotated[str, Path(pattern=r"^[^\x00]*$")]
PathCount = Annotated[int, Path(ge=0, lt=2**31)]


class Body(BaseModel):
    """A request's body. A misspelt key is an error, since ignoring it would hide the mistake."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)
