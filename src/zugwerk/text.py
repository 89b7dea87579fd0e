"""Text as people type and save it."""

import json
import re
import unicodedata

# Besides control characters: those that reverse the direction of the text after them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
# Letters and a symbol that show as nothing: the Hangul fillers, and blank Braille.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"


def decode(content: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows' own encoding, without its byte order mark."""
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding, "strict" if encoding.startswith("utf-8") else "replace")
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")


def one_line(text: str) -> str:
    """`text` on one line, which must have something to read."""
    if not is_readable(text):
        raise ValueError("it is empty")
    return _UNPRINTABLE.sub(" ", text).strip()


def is_readable(text: str) -> bool:
    return any(map(_is_visible, _UNPRINTABLE.sub(" ", text)))


def _is_visible(character: str) -> bool:
    # An unassigned one may be an emoji that is newer than this Python.
    category = unicodedata.category(character)
    return category != "Cf" and category[0] not in "MZ" and character not in _BLANKS
