"""Types for what clients send, which refuse what could not be stored or shown safely."""

import math
import re
import unicodedata
from itertools import chain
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


Name = Annotated[str, StringConstraints(max_length=40), AfterValidator(one_line)]
Code = Annotated[str, StringConstraints(max_length=200, pattern=r"^[\x20-\x7e]*$")]
JsonInput = Annotated[dict[str, Any], AfterValidator(plain_json)]
Count = Annotated[int, Field(ge=0, lt=2**31, strict=True)]
PathId = Annotated[str, Path(pattern=r"^[^\x00]*$")]
PathCount = Annotated[int, Path(ge=0, lt=2**31)]


class Body(BaseModel):
    """A request's body. A misspelt key is an error, since ignoring it would hide the mistake."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)
