"""Text files as people save them."""

import json


def decode(content: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows' own encoding, without its byte order mark."""
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding, "strict" if encoding.startswith("utf-8") else "replace")
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")
