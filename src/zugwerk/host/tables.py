"""The tables in play. The database is the truth; this keeps the recent ones in memory, and lines up their changes."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias
from weakref import WeakValueDictionary

from zugwerk.errors import ConflictError, InputError, NotFoundError
from zugwerk.host.hub import Hub
from zugwerk.host.uptime import Uptime
from zugwerk.store import tables as stored
from zugwerk.store.database import Database
from zugwerk.table import play
from zugwerk.table.clock import Moment
from zugwerk.table.history import History
from zugwerk.table.model import Change, Entry, Table

Edit: TypeAlias = Callable[[Table, Moment], Change | Table]

LOBBY = "lobby"
_CACHED_TABLES = 4000
_ATTEMPTS = 5


def no_such_table() -> NotFoundError:
    """One answer for a table that is missing and one that is private, so that asking reveals nothing."""
    return NotFoundError("There is no such table, or it is private.", "no-table")


def _too_busy() -> ConflictError:
    return ConflictError("The table is changing too fast. Try again.", "stale")


class _MovedOnError(Exception):
    """An entry was added while the record was being read."""


class Tables:
    def __init__(self, database: Database, hub: Hub, uptime: Uptime) -> None:
        self._database, self._hub, self._uptime = database, hub, uptime
        self._cache: OrderedDict[str, Change] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # Called with each table that has just been stored.
        self.observers: list[Callable[[Table], None]] = []

    async def get(self, table_id: str) -> Table:
        if table_id in self._cache:
            return self._cache[table_id].table
        async with self._lock(table_id):
            return await self._load(table_id)

    async def entries(self, table: Table, after: int) -> list[Entry]:
        """The entries that led from `after` to `table`."""
        if after >= table.seq:
            return []
        last = self._cache[table.id].entry if table.id in self._cache else None
        if last and last.seq == table.seq == after + 1:
            return [last]
        return await self._database.read(stored.entries_between, table.id, after, table.seq)

    async def history(self, table: Table, until: int | None = None) -> History:
        return await self._database.read(stored.history_of, table.id, table.seq if until is None else until)

    async def add(self, table: Table, history: History | None = None) -> Table:
        await self._database.write(stored.create, table, history or History(table.position, ()))
        self._announce(table, table, None)
        return table

    async def remove(self, table: Table) -> None:
        async with self._lock(table.id):
            await self._database.write(stored.remove, table.id)
            self._cache.pop(table.id, None)
        self._publish(table, table)

    async def change(self, table_id: str, edit: Edit, key: str | None = None) -> Table:
        """Store what `edit` makes of the table, and only then announce it. A `key` that was stored before does nothing.

        A clock that has run out comes first, so a move at the deadline has one outcome.
        """
        # A caller that hangs up must not leave a change stored but unannounced.
        return await asyncio.shield(self._change(table_id, edit, key))

    async def change_with_history(self, table_id: str, edit: Callable[[Table, History, Moment], Change]) -> Table:
        """`change`, for an edit that looks at the record."""

        def with_history(table: Table, now: Moment) -> Change:
            if table.seq != len(history.entries):
                raise _MovedOnError
            return edit(table, history, now)

        for _ in range(_ATTEMPTS):
            history = await self.history(await self.get(table_id))
            with suppress(_MovedOnError):
                return await self.change(table_id, with_history)
        raise _too_busy()

    async def _change(self, table_id: str, edit: Edit, key: str | None) -> Table:
        async with self._lock(table_id):
            for _ in range(_ATTEMPTS):
                table = await self._load(table_id)
                now = await self._uptime.now()
                try:
                    if late := play.time_out(table, now):
                        table = await self._commit(table, late, None, now)
                    return await self._commit(table, edit(table, now), key, now)
                except (InputError, stored.OutdatedError) as error:
                    repeated = await self._database.read(stored.has_key, table_id, key) if key else False
                    if repeated:
                        return await self._load(table_id)
                    if isinstance(error, InputError):
                        raise
        raise _too_busy()

    async def _commit(self, before: Table, change: Change | Table, key: str | None, now: Moment) -> Table:
        after, entry = Change(change) if isinstance(change, Table) else change
        if entry is None and after == before:
            return before
        after = replace(after, version=before.version + 1, updated_at=now.wall)
        try:
            await self._database.write(stored.save, before, after, entry, key)
        except Exception:
            # Whether or not it was stored, the database knows best.
            self._cache.pop(before.id, None)
            raise
        self._announce(before, after, entry)
        return after

    async def _load(self, table_id: str) -> Table:
        if table_id in self._cache:
            return self._cache[table_id].table
        table = await self._database.read(stored.load, table_id)
        if table is None:
            raise no_such_table()
        self._remember(table, None)
        return table

    def _remember(self, table: Table, entry: Entry | None) -> None:
        self._cache[table.id] = Change(table, entry)
        self._cache.move_to_end(table.id)
        if len(self._cache) > _CACHED_TABLES:
            self._cache.popitem(last=False)

    def _announce(self, before: Table, after: Table, entry: Entry | None) -> None:
        self._remember(after, entry)
        self._publish(before, after)
        for observer in self.observers:
            observer(after)

    def _publish(self, before: Table, after: Table) -> None:
        self._hub.publish(f"table:{after.id}")
        if before.listed and before.status == "waiting":
            self._hub.publish(LOBBY)
        if after.trial:
            self._hub.publish(f"trial:{after.trial}")

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())
