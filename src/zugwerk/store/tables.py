"""Tables and their records."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Double,
    Select,
    bindparam,
    case,
    cast,
    delete,
    exists,
    insert,
    literal,
    or_,
    select,
    update,
)
from sqlalchemy.exc import IntegrityError

from zugwerk.games.adapting import Estimate
from zugwerk.store import options, snapshot
from zugwerk.store.batches import in_batches
from zugwerk.store.clubs import results
from zugwerk.store.schema import entries, members, players, setups, subscriptions, tables
from zugwerk.table.history import History
from zugwerk.table.model import Entry, Table

_ENTRY = TypeAdapter(Entry)
_THIS = tables.c.id == bindparam("table")
_WHOLE = select(tables.c.snapshot, setups.c.options, setups.c.attachment).join(setups).where(_THIS)
_IF_CHANGED = select(case((tables.c.version != bindparam("known"), tables.c.snapshot), else_="")).where(_THIS)
_SUBSCRIBED = exists().where(members.c.table_id == bindparam("table"), members.c.player_id == subscriptions.c.player_id)
_IF_UNCHANGED = update(tables).where(_THIS, tables.c.version == bindparam("expected"))
_IF_UNCHANGED_WITH_NOTICE = _IF_UNCHANGED.values(notice_due=case((_SUBSCRIBED, cast(bindparam("notice"), Double))))
_LOCKED_VERSION = select(tables.c.version).where(_THIS).with_for_update()
_APPEND = insert(entries)
_FAR_AHEAD_SECONDS = 15


class OutdatedError(Exception):
    """Somebody else has changed the table since it was read, or has used the action's key."""


def create(connection: Connection, table: Table, history: History) -> None:
    notice_due = table.updated_at if table.awaited or table.is_newly_paired else None
    connection.execute(insert(tables).values(id=table.id, notice_due=notice_due, **_columns(table)))
    set_up = options.write(connection, table.options)
    connection.execute(insert(setups).values(table_id=table.id, start=json.dumps(history.start), **set_up))
    _add_members(connection, table)
    if table.club:
        results.begin(connection, table, table.club)
    if history.entries:
        connection.execute(_APPEND, [_entry_row(table, entry, None) for entry in history.entries])


def save(connection: Connection, before: Table, after: Table, entry: Entry | None, key: str | None) -> None:
    """Append `entry`, and with it replace the snapshot, who is to move and the deadline."""
    if after.result != before.result or (after.seats is not before.seats and after.people != before.people):
        # The table's row first, as in every change, or two nodes could each wait for the other.
        if connection.scalar(_LOCKED_VERSION, {"table": after.id}) != before.version:
            raise OutdatedError
        connection.execute(delete(members).where(members.c.table_id == after.id))
        _add_members(connection, after)
    statement, values = _IF_UNCHANGED, {"table": after.id, "expected": before.version, **_columns(after)}
    # A notification is due when the turn comes to a person who did not just have it, and when the game ends.
    if (after.waits_for, after.result) != (before.waits_for, before.result):
        statement = _IF_UNCHANGED_WITH_NOTICE
        values["notice"] = after.updated_at if after.waits_for or after.result else None
    if connection.execute(statement, values).rowcount != 1:
        raise OutdatedError
    try:
        if entry:
            connection.execute(_APPEND, _entry_row(after, entry, key))
    except IntegrityError:
        raise OutdatedError from None
    # So a game is counted in the transaction that ends it, which only one node can commit, and only once.
    if before.club and (after.club, after.started, after.result) != (before.club, before.started, before.result):
        results.follow(connection, before.club, after)


def remove(connection: Connection, table_id: str, version: int | None = None) -> bool:
    """Delete a table, if it is still at `version` where one is named."""
    unchanged = [] if version is None else [tables.c.version == version]
    if removed := connection.execute(delete(tables).where(tables.c.id == table_id, *unchanged)).rowcount == 1:
        results.abandon(connection, table_id)
    return removed


def load(connection: Connection, table_id: str, known: Table | None = None) -> Table | None:
    """The table as it is now. That is `known` itself, if nothing has changed since."""
    if known:
        changed = connection.scalar(_IF_CHANGED, {"table": table_id, "known": known.version})
        if changed is None:
            return None
        return snapshot.read(changed, known.options) if changed else known
    row = connection.execute(_WHOLE, {"table": table_id}).first()
    return snapshot.read(row.snapshot, options.read(connection, row.options, row.attachment)) if row else None


def versions(connection: Connection, table_ids: Sequence[str]) -> dict[str, int]:
    queries = (select(tables.c.id, tables.c.version).where(tables.c.id.in_(ids)) for ids in in_batches(table_ids))
    return {row.id: row.version for query in queries for row in connection.execute(query)}


def entries_between(connection: Connection, table_id: str, after: int, until: int) -> list[Entry]:
    query = select(entries.c.body).where(entries.c.table_id == table_id, entries.c.seq > after, entries.c.seq <= until)
    return [_ENTRY.validate_json(body) for body in connection.scalars(query.order_by(entries.c.seq))]


def history_of(connection: Connection, table_id: str, until: int) -> History:
    start = connection.scalar(select(setups.c.start).where(setups.c.table_id == table_id))
    return History(json.loads(start or "{}"), entries_between(connection, table_id, 0, until))


def entry_with_key(connection: Connection, table_id: str, key: str) -> Entry | None:
    body = connection.scalar(select(entries.c.body).where(entries.c.table_id == table_id, entries.c.key == key))
    return _ENTRY.validate_json(body) if body else None


def in_lobby(connection: Connection, offers: int, on_show: int) -> list[tuple[str, int]]:
    """The id and version of the newest offers, and then of the games on show that last saw a move."""
    queries = (
        select(tables.c.id, tables.c.version).where(since.is_not(None)).order_by(since.desc()).limit(limit)
        for since, limit in ((tables.c.offered_at, offers), (tables.c.on_show_at, on_show))
    )
    return [(row.id, row.version) for query in queries for row in connection.execute(query)]


def offer_in(connection: Connection, lobby_format: str) -> str | None:
    """The id of the offer that waits in a format."""
    query = select(tables.c.id).where(tables.c.waiting_format == lobby_format, tables.c.offered_at.is_not(None))
    return connection.scalars(query).first()


def waiting_in_formats(connection: Connection) -> list[Table]:
    """The offers and challenges in the lobby's formats. Options are left out."""
    return _without_options(connection.scalars(select(tables.c.snapshot).where(tables.c.waiting_format.is_not(None))))


def of_player(connection: Connection, player_id: str, finished: int | None) -> list[Table]:
    """A player's open tables, those that wait for them first, then the last `finished`. Options are left out."""
    own = select(tables.c.snapshot).join(members).where(members.c.player_id == player_id)
    running = _without_options(connection.scalars(own.where(members.c.finished_at.is_(None))))
    running.sort(key=lambda table: (table.waits_for != player_id, -table.updated_at))
    ended = own.where(members.c.finished_at.is_not(None)).order_by(members.c.finished_at.desc()).limit(finished)
    return running + _without_options(connection.scalars(ended))


def last_estimate(connection: Connection, player_id: str, game: str) -> Estimate:
    """A player's strength after the last game against an adaptive computer that they hosted and finished."""
    query = select(tables.c.snapshot).join(members).where(members.c.player_id == player_id)
    query = query.where(members.c.finished_at.is_not(None), tables.c.snapshot.contains(snapshot.WITH_ESTIMATE))
    for text in connection.scalars(query.order_by(members.c.finished_at.desc())):
        table = snapshot.read(text, {})
        if (table.owner, table.game) == (player_id, game) and table.adaptive_seats:
            return table.estimate_now or Estimate()
    return Estimate()


def of_trial(connection: Connection, trial_id: str) -> list[Table]:
    """Every run in a time trial. Options are left out."""
    return _without_options(connection.scalars(select(tables.c.snapshot).where(tables.c.trial_id == trial_id)))


def past_deadline(connection: Connection, uptime: float) -> Sequence[str]:
    return connection.scalars(select(tables.c.id).where(tables.c.deadline <= uptime)).all()


def idle_of_guests(connection: Connection, offered_before: float, changed_before: float) -> list[Table]:
    """The unfinished tables without an operator that have not changed for long. Options are left out."""
    unfinished = select(members.c.table_id).where(members.c.finished_at.is_(None))
    query = select(tables.c.snapshot).where(
        tables.c.id.in_(unfinished),
        tables.c.id.not_in(unfinished.join(players).where(players.c.operator)),
        or_(tables.c.offered_at < offered_before, tables.c.updated_at < changed_before),
    )
    return _without_options(connection.scalars(query))


def has_computer_moves_due(connection: Connection, since: float) -> bool:
    return connection.scalar(select(tables.c.id).where(_is_due(tables.c.computer_due, since)).limit(1)) is not None


def claim_computer_moves(connection: Connection, since: float, now: float) -> Sequence[str]:
    """The tables that have waited for a computer `since` or longer. They count as waiting from `now` on."""
    claim = (
        update(tables).where(tables.c.id.in_(_unlocked(_is_due(tables.c.computer_due, since)))).values(computer_due=now)
    )
    return connection.scalars(claim.returning(tables.c.id)).all()


def has_notifications_due(connection: Connection, due: float) -> bool:
    return connection.scalar(select(tables.c.id).where(_is_due(tables.c.notice_due, due)).limit(1)) is not None


def claim_notifications(connection: Connection, due: float) -> list[Table]:
    """The tables with a notification due, each handed out once, however many nodes ask. Options are left out."""
    claim = update(tables).where(tables.c.id.in_(_unlocked(_is_due(tables.c.notice_due, due)))).values(notice_due=None)
    return _without_options(connection.scalars(claim.returning(tables.c.snapshot)))


def _is_due(column: Column[float], wall: float) -> ColumnElement[bool]:
    """A time that lies far ahead was written before the machine's clock was set back."""
    return or_(column <= wall, column > wall + _FAR_AHEAD_SECONDS)


def _unlocked(condition: ColumnElement[bool]) -> Select[Any]:
    """The tables that meet `condition`, but for those that another node is changing or claiming just now."""
    return select(tables.c.id).where(condition).with_for_update(skip_locked=True).correlate(None)


def _columns(table: Table) -> dict[str, Any]:
    return {
        "version": table.version,
        "offered_at": table.updated_at if table.is_offered else None,
        "on_show_at": table.updated_at if table.is_on_show else None,
        "deadline": table.deadline,
        "computer_due": table.updated_at if table.waits_for_computer else None,
        "trial_id": table.trial,
        "waiting_format": None if table.started else table.lobby_format,
        "updated_at": table.updated_at,
        "snapshot": snapshot.write(table),
    }


def _entry_row(table: Table, entry: Entry, key: str | None) -> dict[str, Any]:
    return {"table_id": table.id, "seq": entry.seq, "key": key, "body": _ENTRY.dump_json(entry).decode()}


def _add_members(connection: Connection, table: Table) -> None:
    """Only those who exist, so that a game can end though a player was deleted just as they joined."""
    finished_at = cast(table.updated_at if table.result else None, Double)
    rows = select(literal(table.id), players.c.id, finished_at).where(players.c.id.in_(table.people))
    connection.execute(insert(members).from_select(["table_id", "player_id", "finished_at"], rows))


def _without_options(snapshots: Iterable[str]) -> list[Table]:
    return [snapshot.read(text, {}) for text in snapshots]
