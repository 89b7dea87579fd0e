"""The tables in play. The database is the truth; this keeps the recent ones in memory, and lines up their changes."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ParamSpec, TypeAlias, TypeVar
from weakref import WeakValueDictionary

from zugwerk.errors import ConflictError, InputError, NotFoundError
from zugwerk.host import metrics
from zugwerk.host.hub import Hub
from zugwerk.host.uptime import Uptime
from zugwerk.store import tables as stored
from zugwerk.store.database import Database
from zugwerk.table import play
from zugwerk.table.clock import Moment
from zugwerk.table.history import History
from zugwerk.table.model import Change, Entry, Table

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")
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


@dataclass(frozen=True)
class Attempt:
    """A player's own name for an action, by which a retry is known."""

    key: str
    action: str


@dataclass(slots=True)
class _Known:
    """A table, the entry that led to it if that is at hand, and when the database was last asked about it."""

    table: Table
    entry: Entry | None
    checked: int = 0


class Tables:
    def __init__(self, database: Database, hub: Hub, uptime: Uptime) -> None:
        self._database, self._hub, self._uptime = database, hub, uptime
        self._cache: OrderedDict[str, _Known] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._checks = 0
        self._aside = ThreadPoolExecutor(1, "heavy-tables")
        # Called with each table that this node has just stored.
        self.observers: list[Callable[[Table], None]] = []

    async def get(self, table_id: str) -> Table:
        """The table, with every change that any node had acknowledged before this call."""
        if table_id in self._cache and not self._database.shared:
            return self._cache[table_id].table
        asked = self._checks
        async with self._lock(table_id):
            # All who waited while one check began can share it.
            known = self._cache.get(table_id)
            return known.table if known and known.checked > asked else await self._load(table_id)

    async def in_lobby(self, offers: int, on_show: int) -> list[Table]:
        """The newest offers, and then games that are under way and may be watched."""
        tables = []
        for table_id, version in dict(await self._database.read(stored.in_lobby, offers, on_show)).items():
            with suppress(NotFoundError):
                is_known = self._version(table_id) == version
                tables.append(self._cache[table_id].table if is_known else await self.get(table_id))
        return tables

    async def outdated(self, table_ids: Sequence[str]) -> list[str]:
        """Those that this node does not know as they are."""
        versions = await self._database.read(stored.versions, table_ids)
        return [table_id for table_id in table_ids if versions.get(table_id, -1) != self._version(table_id)]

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

    async def judge(
        self, table: Table, work: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Answer:
        """`work`, which asks the rules about `table`. Heavy tables take turns on a thread, and hold up no others."""
        if not table.heavy:
            return work(*args, **kwargs)
        return await asyncio.wrap_future(self._aside.submit(work, *args, **kwargs))

    async def add(self, table: Table, history: History | None = None) -> Table:
        await self._database.write(stored.create, table, history or History(table.position, ()))
        await self._draw(table)
        self._announce(table, table, None)
        return table

    async def remove(self, table: Table, unless_changed: bool = False) -> bool:
        """Delete a table with its record and its chat. Returns whether that was done."""
        async with self._lock(table.id):
            removed = await self._database.write(stored.remove, table.id, table.version if unless_changed else None)
            self._cache.pop(table.id, None)
        self._publish(table, replace(table, listed=False))
        return removed

    async def change(self, table_id: str, edit: Edit, attempt: Attempt | None = None) -> Table:
        """Store what `edit` makes of the table, and only then announce it. An `attempt` counts once.

        A clock that has run out comes first, so a move at the deadline has one outcome.
        """
        # A caller that hangs up must not leave a change stored but unannounced.
        return await asyncio.shield(self._change(table_id, edit, attempt))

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

    async def _change(self, table_id: str, edit: Edit, attempt: Attempt | None) -> Table:
        async with self._lock(table_id):
            for _ in range(_ATTEMPTS):
                table = await self._load(table_id)
                now = await self._uptime.now()
                try:
                    if late := await self.judge(table, play.time_out, table, now):
                        table = await self._commit(table, late, None, now)
                    change = await self.judge(table, edit, table, now)
                    return await self._commit(table, change, attempt.key if attempt else None, now)
                except (InputError, stored.OutdatedError) as error:
                    if attempt and await self._was_stored(table_id, attempt):
                        return await self._load(table_id)
                    if isinstance(error, InputError):
                        raise
        raise _too_busy()

    async def _was_stored(self, table_id: str, attempt: Attempt) -> bool:
        entry = await self._database.read(stored.entry_with_key, table_id, attempt.key)
        if entry and (entry.action or play.RESIGN) != attempt.action:
            raise ConflictError("This key was used for another action. Give each its own.", "key-used")
        return entry is not None

    async def _commit(self, before: Table, change: Change | Table, key: str | None, now: Moment) -> Table:
        after, entry = Change(change) if isinstance(change, Table) else change
        if entry is None and after == before:
            return before
        after = after.but(version=before.version + 1, updated_at=now.wall)
        await self._draw(after)
        began = time.perf_counter()
        try:
            await self._database.write_briefly(lambda connection: stored.save(connection, before, after, entry, key))
        except Exception:
            # Whether or not it was stored, the database knows best.
            self._cache.pop(before.id, None)
            raise
        metrics.commits.observe(time.perf_counter() - began)
        if entry:
            metrics.entries.labels(after.game, entry.kind).inc()
        self._announce(before, after, entry)
        return after

    async def _load(self, table_id: str) -> Table:
        """`get`, for the holder of the table's lock."""
        known = self._cache.get(table_id)
        if known and not self._database.shared:
            return known.table
        check = self._checks = self._checks + 1
        table = await self._database.read(stored.load, table_id, known.table if known else None)
        if table is None:
            self._cache.pop(table_id, None)
            raise no_such_table()
        if known and table is known.table:
            known.checked = check
        else:
            await self._draw(table)
            self._remember(_Known(table, None, check))
            # The sign for this change may have got lost.
            self._hub.deliver(f"table:{table_id}")
        return table

    async def _draw(self, table: Table) -> None:
        """Have a heavy table's board ready before any view asks for it."""
        if table.heavy:
            await self.judge(table, lambda: table.board_json)

    def _version(self, table_id: str) -> int | None:
        return self._cache[table_id].table.version if table_id in self._cache else None

    def _remember(self, known: _Known) -> None:
        self._cache[known.table.id] = known
        self._cache.move_to_end(known.table.id)
        if len(self._cache) > _CACHED_TABLES:
            self._cache.popitem(last=False)

    def _announce(self, before: Table, after: Table, entry: Entry | None) -> None:
        self._remember(_Known(after, entry))
        self._publish(before, after)
        for observer in self.observers:
            observer(after)

    def _publish(self, before: Table, after: Table) -> None:
        self._hub.publish(f"table:{after.id}")
        if before.is_offered or before.is_on_show != after.is_on_show:
            self._hub.publish(LOBBY)
        if after.trial:
            self._hub.publish(f"trial:{after.trial}")

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())
