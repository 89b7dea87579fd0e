"""The options of tables, events and time trials. An attachment among them is stored once, and they hold its hash."""

import json

from sqlalchemy import Connection, delete, exists, select, text

from zugwerk.games.attachment import Attachment, attachment_in_use, read_attachment
from zugwerk.games.game import JsonObject
from zugwerk.store.batches import in_batches
from zugwerk.store.schema import attachments, event_setups, setups, trials

_ADD = text("INSERT INTO attachments VALUES (:digest, :body) ON CONFLICT (digest) DO NOTHING")


def write(connection: Connection, options: JsonObject) -> dict[str, str | None]:
    """The columns `options` and `attachment` of a row that is about to be inserted."""
    digest, short = None, dict(options)
    for name, value in options.items():
        if isinstance(value, Attachment):
            digest = short[name] = value.digest
            # The lock keeps `remove_unused` away until the row that needs it is there.
            known = select(attachments.c.digest).where(attachments.c.digest == digest).with_for_update(read=True)
            if connection.scalar(known) is None:
                connection.execute(_ADD, {"digest": digest, "body": value.text})
    return {"options": json.dumps(short), "attachment": digest}


def read(connection: Connection, options: str, digest: str | None) -> JsonObject:
    """The inverse of `write`."""
    values = json.loads(options).items()
    return {name: attachment(connection, value) if digest and value == digest else value for name, value in values}


def attachment(connection: Connection, digest: str) -> Attachment | None:
    if known := attachment_in_use(digest):
        return known
    body = connection.scalar(select(attachments.c.body).where(attachments.c.digest == digest))
    return read_attachment(body) if body else None


def remove_unused(connection: Connection) -> None:
    """Delete the attachments that no table, event or time trial has any more."""
    unused = [~exists().where(table.c.attachment == attachments.c.digest) for table in (setups, trials, event_setups)]
    # In two steps, since the second has to see the rows of those who had locked one during the first.
    locked = connection.scalars(select(attachments.c.digest).where(*unused).with_for_update(skip_locked=True)).all()
    for digests in in_batches(locked):
        connection.execute(delete(attachments).where(attachments.c.digest.in_(digests), *unused))
