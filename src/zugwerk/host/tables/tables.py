"""The one path by which a table is read and changed."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias, TypeVar
from weakref import WeakValueDictionary

from zugwerk.errors import ConflictError, InputError, NotFoundError
from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.topics import LOBBY, Topic
from zugwerk.host.cluster.uptime import Uptime
from zugwerk.host.monitoring import metrics
from zugwerk.store import tables as stored
from zugwerk.store.database import Database
from zugwerk.store.players import Player
from zugwerk.table import play
from zugwerk.table.clock import Moment
from zugwerk.table.history import History
from zugwerk.table.model import Change, Entry, Table, no_such_table

Answer = TypeVar("Answer")
Edit: TypeAlias = Callable[[Table, Moment], Change | Table]

_CACHED_TABLES = 4000
_ATTEMPTS = 5


def _too_busy() -> ConflictError:
    return ConflictError("The table is changing too fast. Try again.", "stale")


class _MovedOnError(Exception):
    """An entry was added while the record was being read."""


@dataclass(frozen=True)
class IdempotencyKey:
    """A player's own name for an action, by which a retry is known and stored only once."""

    value: str
    action: str


@dataclass(slots=True)
class _Cached:
    """A table, the entry that led to it if that is at hand, and when the database was last asked about it."""

    table: Table
    entry: Entry | None
    checked: int = 0


async def run_rules(table: Table, work: Callable[[], Answer]) -> Answer:
    """`work`, which asks the rules about `table`. For a heavy table it runs on a thread, and holds up no others."""
    return await asyncio.to_thread(work) if table.heavy else work()


class Tables:
    """The tables in play. The database is the truth; this caches the recent ones, and serialises their changes."""

    def __init__(self, database: Database, hub: Hub, uptime: Uptime) -> None:
        self._database, self._hub, self._uptime = database, hub, uptime
        self._cache: OrderedDict[str, _Cached] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._checks = 0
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

    async def require_viewer(self, table_id: str, player: Player | None) -> Table:
        """The table, if `player` has permission to see it."""
        table = await self.get(table_id)
        table.require_viewer(player.id if player else None)
        return table

    async def in_lobby(self, offers: int, on_show: int) -> list[Table]:
        """The newest offers, and then games that are under way and may be watched."""
        tables = []
        for table_id, version in dict(await self._database.read(stored.in_lobby, offers, on_show)).items():
            with suppress(NotFoundError):
                is_known = self._version(table_id) == version
                tables.append(self._cache[table_id].table if is_known else await self.get(table_id))
        return tables

    async def of_player(self, player: str, finished: int | None = 0) -> list[Table]:
        """A player's open tables, those that wait for them first, then the last `finished`. Options are left out."""
        return await self._database.read(stored.of_player, player, finished)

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

    async def add(self, table: Table, history: History | None = None) -> Table:
        await self._database.write(stored.create, table, history or History(table.position, ()))
        await run_rules(table, partial(_prepare_views, table))
        self._announce(table, table, None)
        return table

    async def remove(self, table: Table, unless_changed: bool = False) -> bool:
        """Delete a table with its record and its chat. Returns whether that was done."""
        async with self._lock(table.id):
            removed = await self._database.write(stored.remove, table.id, table.version if unless_changed else None)
            self._cache.pop(table.id, None)
        self._publish(table, replace(table, listed=False))
        return removed

    async def change(self, table_id: str, edit: Edit, key: IdempotencyKey | None = None) -> Table:
        """Store what `edit` makes of the table, and only then announce it. An action with a `key` counts once.

        A clock that has run out comes first, so a move at the deadline has one outcome.
        """
        # A caller that hangs up must not leave a change stored but unannounced.
        return await asyncio.shield(self._change(table_id, edit, key))

    async def change_as(self, player: Player, table_id: str, edit: Edit, key: IdempotencyKey | None = None) -> Table:
        """`change`, at a player's request. One who may not see the table learns nothing of it from the refusal."""

        def if_visible(table: Table, now: Moment) -> Change | Table:
            table.require_viewer(player.id)
            return edit(table, now)

        return await self.change(table_id, if_visible, key)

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

    async def _change(self, table_id: str, edit: Edit, key: IdempotencyKey | None) -> Table:
        async with self._lock(table_id):
            for _ in range(_ATTEMPTS):
                table = await self._load(table_id)
                now = await self._uptime.now()
                try:
                    if play.is_late(table, now):
                        table = await self._apply(table, play.time_out, None, now)
                    return await self._apply(table, edit, key.value if key else None, now)
                except (InputError, stored.OutdatedError) as error:
                    if key and await self._was_stored(table_id, key):
                        return await self._load(table_id)
                    if isinstance(error, InputError):
                        raise
        raise _too_busy()

    async def _was_stored(self, table_id: str, key: IdempotencyKey) -> bool:
        entry = await self._database.read(stored.entry_with_key, table_id, key.value)
        if entry and (entry.action or play.RESIGN) != key.action:
            raise ConflictError("This key was used for another action. Give each its own.", "key-used")
        return entry is not None

    async def _apply(self, before: Table, edit: Edit, key: str | None, now: Moment) -> Table:
        """Ask the rules, commit, and announce."""
        after, entry = await run_rules(before, partial(_edited, before, edit, now))
        if entry is None and after == before:
            return before
        after = replace(after, version=before.version + 1, updated_at=now.wall)
        began = time.perf_counter()
        try:
            await self._database.write(stored.save, before, after, entry, key)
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
            await run_rules(table, partial(_prepare_views, table))
            self._remember(_Cached(table, None, check))
            # The notification of this change may have got lost.
            self._hub.deliver(Topic("table", table_id))
        return table

    def _version(self, table_id: str) -> int | None:
        return self._cache[table_id].table.version if table_id in self._cache else None

    def _remember(self, known: _Cached) -> None:
        self._cache[known.table.id] = known
        self._cache.move_to_end(known.table.id)
        if len(self._cache) > _CACHED_TABLES:
            self._cache.popitem(last=False)

    def _announce(self, before: Table, after: Table, entry: Entry | None) -> None:
        self._remember(_Cached(after, entry))
        self._publish(before, after)
        for observer in self.observers:
            observer(after)

    def _publish(self, before: Table, after: Table) -> None:
        self._hub.publish(Topic("table", after.id))
        if before.is_offered or before.is_on_show != after.is_on_show:
            self._hub.publish(LOBBY)
        if after.trial:
            self._hub.publish(Topic("trial", after.trial))

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())


def _edited(table: Table, edit: Edit, now: Moment) -> Change:
    change = edit(table, now)
    change = Change(change) if isinstance(change, Table) else change
    _prepare_views(change.table)
    return change


def _prepare_views(table: Table) -> None:
    """Views are made on the event loop, so a heavy table's board has to be worked out before one asks for it."""
    if table.heavy:
        _ = table.board.view, table.board.legal
