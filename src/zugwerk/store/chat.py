"""Chat. It is numbered apart from the record, and an erased message leaves only its number."""

from dataclasses import replace

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from zugwerk.characters.chat import Message
from zugwerk.store.schema import messages, tables

_MESSAGE = TypeAdapter(Message)
# Within a text the quotation marks would be escaped.
_IS_REACTION = messages.c.body.contains('"reaction":true')
# Reactions show for a moment, so only those among the very last messages are sent.
_RECENT = 20


def add(connection: Connection, table_id: str, player_id: str | None, message: Message) -> Message:
    """Store `message` under the table's next number."""
    # Where several nodes write, the table's row lines them up.
    connection.execute(select(tables.c.id).where(tables.c.id == table_id).with_for_update())
    last = connection.scalar(select(func.max(messages.c.number)).where(messages.c.table_id == table_id))
    message = replace(message, number=(last or 0) + 1)
    row = {"table_id": table_id, "number": message.number, "player_id": player_id, "body": _body(message)}
    connection.execute(insert(messages), row)
    return message


def revise(connection: Connection, table_id: str, message: Message) -> None:
    """Replace a message, unless it has been erased."""
    same = (messages.c.table_id == table_id, messages.c.number == message.number, messages.c.body.is_not(None))
    connection.execute(update(messages).where(*same).values(body=_body(message)))


def latest(connection: Connection, table_id: str, count: int | None) -> list[tuple[str | None, Message]]:
    """A table's last `count` written messages, and its recent reactions: oldest first, each with its writer."""
    query = select(messages.c.number, messages.c.player_id, messages.c.body).order_by(messages.c.number.desc())
    query = query.where(messages.c.table_id == table_id, messages.c.body.is_not(None))
    rows = {*connection.execute(query.where(~_IS_REACTION).limit(count)), *connection.execute(query.limit(_RECENT))}
    return [(player_id, _MESSAGE.validate_json(body)) for _, player_id, body in sorted(rows)]


def written_by(connection: Connection, player_id: str) -> list[tuple[str, Message]]:
    """All of a player's messages, each with its table."""
    rows = connection.execute(select(messages.c.table_id, messages.c.body).where(messages.c.player_id == player_id))
    return [(table_id, _MESSAGE.validate_json(body)) for table_id, body in rows]


def erase(connection: Connection, table_id: str, number: int, writer: str | None) -> bool:
    """Erase a message, if it is by `writer` where one is named. Returns whether there was one."""
    conditions = [messages.c.table_id == table_id, messages.c.number == number]
    return bool(_erase(connection, *conditions, *([messages.c.player_id == writer] if writer else [])))


def erase_all(connection: Connection, player_id: str) -> set[str]:
    """Erase all that a player wrote, and return at which tables."""
    return _erase(connection, messages.c.player_id == player_id)


def _body(message: Message) -> str:
    return _MESSAGE.dump_json(message, exclude_defaults=True).decode()


def _erase(connection: Connection, *conditions: ColumnElement[bool]) -> set[str]:
    erasure = update(messages).where(*conditions).values(player_id=None, body=None)
    return set(connection.scalars(erasure.returning(messages.c.table_id)))
