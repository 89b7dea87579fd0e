"""Tables and their records."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Select, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from zugwerk.store.schema import entries, members, setups, tables
from zugwerk.table.history import History
from zugwerk.table.model import Entry, Table

_TABLE = TypeAdapter(Table)
_ENTRY = TypeAdapter(Entry)
_WITH_OPTIONS = select(tables.c.snapshot, setups.c.options).join(setups)
_UPDATE = update(tables).where(tables.c.id == bindparam("table"), tables.c.version == bindparam("expected"))


class OutdatedError(Exception):
    """Somebody else has changed the table since it was read, or has used the action's key."""


def create(connection: Connection, table: Table, history: History) -> None:
    connection.execute(insert(tables).values(id=table.id, **_columns(table)))
    connection.execute(
        insert(setups).values(table_id=table.id, options=json.dumps(table.options), start=json.dumps(history.start))
    )
    _add_members(connection, table)
    if history.entries:
        connection.execute(insert(entries), [_entry_row(table, entry, None) for entry in history.entries])


def save(connection: Connection, before: Table, after: Table, entry: Entry | None, key: str | None) -> None:
    """Append `entry`, and with it replace the snapshot, who is to move and the deadline."""
    columns = _columns(after)
    # A notice is owed when the turn comes to a person who did not just have it, and when the game ends.
    if (after.waits_for, after.result) != (before.waits_for, before.result):
        columns["notice_due"] = after.updated_at if after.waits_for or after.result else None
    if connection.execute(_UPDATE, {"table": after.id, "expected": before.version, **columns}).rowcount != 1:
        raise OutdatedError
    try:
        if entry:
            connection.execute(insert(entries), _entry_row(after, entry, key))
    except IntegrityError:
        raise OutdatedError from None
    if (after.members, after.result) != (before.members, before.result):
        connection.execute(delete(members).where(members.c.table_id == after.id))
        _add_members(connection, after)


def remove(connection: Connection, table_id: str) -> None:
    connection.execute(delete(tables).where(tables.c.id == table_id))


def load(connection: Connection, table_id: str) -> Table | None:
    return next(iter(_whole(connection, _WITH_OPTIONS.where(tables.c.id == table_id))), None)


def version_of(connection: Connection, table_id: str) -> int | None:
    return connection.scalars(select(tables.c.version).where(tables.c.id == table_id)).first()


def entries_between(connection: Connection, table_id: str, after: int, until: int) -> list[Entry]:
    query = select(entries.c.body).where(entries.c.table_id == table_id, entries.c.seq > after, entries.c.seq <= until)
    return [_ENTRY.validate_json(body) for body in connection.scalars(query.order_by(entries.c.seq))]


def history_of(connection: Connection, table_id: str, until: int) -> History:
    start = connection.scalar(select(setups.c.start).where(setups.c.table_id == table_id))
    return History(json.loads(start or "{}"), entries_between(connection, table_id, 0, until))


def has_key(connection: Connection, table_id: str, key: str) -> bool:
    query = select(entries.c.seq).where(entries.c.table_id == table_id, entries.c.key == key)
    return connection.scalar(query) is not None


def offered(connection: Connection, limit: int) -> list[Table]:
    """The tables in the lobby, newest first."""
    query = _WITH_OPTIONS.where(tables.c.offered_at.is_not(None)).order_by(tables.c.offered_at.desc())
    return _whole(connection, query.limit(limit))


def of_player(connection: Connection, player_id: str, finished: int | None) -> list[Table]:
    """A player's open tables, those that wait for them first, then the last `finished`. Options are left out."""
    own = select(tables.c.snapshot).join(members).where(members.c.player_id == player_id)
    running = _bare(connection.scalars(own.where(members.c.finished_at.is_(None))))
    running.sort(key=lambda table: (table.waits_for != player_id, -table.updated_at))
    ended = own.where(members.c.finished_at.is_not(None)).order_by(members.c.finished_at.desc()).limit(finished)
    return running + _bare(connection.scalars(ended))


def of_trial(connection: Connection, trial_id: str) -> list[Table]:
    """Every run in a time trial. Options are left out."""
    return _bare(connection.scalars(select(tables.c.snapshot).where(tables.c.trial_id == trial_id)))


def past_deadline(connection: Connection, uptime: float) -> Sequence[str]:
    return connection.scalars(select(tables.c.id).where(tables.c.deadline <= uptime)).all()


def has_deadlines(connection: Connection) -> bool:
    return connection.scalar(select(tables.c.id).where(tables.c.deadline.is_not(None)).limit(1)) is not None


def waiting_for_computers(connection: Connection, since_before: float) -> Sequence[str]:
    return connection.scalars(select(tables.c.id).where(tables.c.computer_due <= since_before)).all()


def has_notices(connection: Connection, due: float) -> bool:
    return connection.scalar(select(tables.c.id).where(tables.c.notice_due <= due).limit(1)) is not None


def claim_notices(connection: Connection, due: float) -> list[Table]:
    """The tables that owe a notice, each handed out once, however many nodes ask. Options are left out."""
    claim = update(tables).where(tables.c.notice_due <= due).values(notice_due=None).returning(tables.c.snapshot)
    return _bare(connection.scalars(claim))


def _columns(table: Table) -> dict[str, Any]:
    return {
        "version": table.version,
        "offered_at": table.updated_at if table.listed and table.status == "waiting" else None,
        "deadline": table.deadline,
        "computer_due": table.updated_at if table.waits_for_computer else None,
        "trial_id": table.trial,
        "updated_at": table.updated_at,
        "snapshot": _TABLE.dump_json(table, exclude={"options"}).decode(),
    }


def _entry_row(table: Table, entry: Entry, key: str | None) -> dict[str, Any]:
    body = _ENTRY.dump_json(entry, exclude_defaults=True).decode()
    return {"table_id": table.id, "seq": entry.seq, "key": key, "body": body}


def _add_members(connection: Connection, table: Table) -> None:
    finished_at = table.updated_at if table.result else None
    rows = [{"table_id": table.id, "player_id": player, "finished_at": finished_at} for player in table.members]
    connection.execute(insert(members), rows)


def _bare(snapshots: Iterable[str]) -> list[Table]:
    return [_TABLE.validate_json(snapshot) for snapshot in snapshots]


def _whole(connection: Connection, query: Select[Any, Any]) -> list[Table]:
    rows = connection.execute(query)
    return [replace(_TABLE.validate_json(snapshot), options=json.loads(options)) for snapshot, options in rows]
