"""A file that a game's options embed, such as a track."""

import json
from hashlib import sha256
from typing import Any
from weakref import WeakValueDictionary


class Attachment(dict[str, Any]):
    """A JSON object that many tables share, in memory and in the database, and that nobody may change.

    `text` is its JSON, and `digest` the hash of that, by which it is known.
    """

    text: str
    digest: str

    def __reduce__(self) -> tuple[Any, ...]:
        return read_attachment, (self.text,)


_IN_USE: WeakValueDictionary[str, Attachment] = WeakValueDictionary()


def attachment_of(value: object) -> Attachment:
    """The one attachment that is equal to `value`."""
    return value if isinstance(value, Attachment) else read_attachment(json.dumps(value, separators=(",", ":")))


def read_attachment(text: str) -> Attachment:
    digest = sha256(text.encode()).hexdigest()
    if (attachment := attachment_in_use(digest)) is None:
        attachment = Attachment(json.loads(text))
        attachment.text, attachment.digest = text, digest
    return _IN_USE.setdefault(digest, attachment)


def attachment_in_use(digest: str) -> Attachment | None:
    """The attachment with this hash, if something in this process holds it."""
    return _IN_USE.get(digest)
