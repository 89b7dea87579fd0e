"""The one path by which a table is read and changed."""

import asyncio
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from zugwerk.errors import ConflictError, InputError, NotFoundError
from zugwerk.games.adapting import Estimate
from zugwerk.games.attachment import Attachment
from zugwerk.games.caching import SizedCache
from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.topics import LOBBY, Topic
from zugwerk.host.cluster.uptime import Uptime
from zugwerk.host.monitoring import metrics
from zugwerk.host.tables.rules import RulesRunner
from zugwerk.store import holidays as stored_holidays
from zugwerk.store import options
from zugwerk.store import tables as stored
from zugwerk.store.clubs import members
from zugwerk.store.database import Database
from zugwerk.store.players import Player
from zugwerk.table import holidays, play
from zugwerk.table.clock import Moment
from zugwerk.table.history import History
from zugwerk.table.model import Change, Entry, Table, no_such_table

Edit: TypeAlias = Callable[[Table, Moment], Change | Table]

_CACHE_BYTES = 256_000_000
# A table with its state, its view and its legal actions, apart from a heavy one's `footprint`.
_TABLE_BYTES = 64_000
_ATTEMPTS = 5


def unchanged(table: Table, now: Moment) -> Table:
    """The edit that leaves all to what goes with any change: holidays are observed, and time runs out."""
    return table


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


class Tables:
    """The tables in play. The database is the truth; this caches the recent ones, and serialises their changes."""

    def __init__(self, database: Database, hub: Hub, uptime: Uptime, rules: RulesRunner) -> None:
        self.rules = rules
        self._database, self._hub, self._uptime = database, hub, uptime
        self._cache: SizedCache[str, _Cached] = SizedCache(_CACHE_BYTES)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._checks = 0
        # Called with each table that this node has just stored.
        self.observers: list[Callable[[Table], None]] = []

    async def get(self, table_id: str) -> Table:
        """The table, with every change that any node had acknowledged before this call."""
        if not self._database.shared and (known := self._cache.get(table_id)):
            return known.table
        asked = self._checks
        async with self._lock(table_id):
            # All who waited while one check began can share it.
            known = self._cache.get(table_id)
            return known.table if known and known.checked > asked else await self._load(table_id)

    async def require_viewer(self, table_id: str, player: Player | None) -> Table:
        """The table, if `player` has permission to see it."""
        return await self._if_visible(await self.get(table_id), player)

    async def watched(self, table_id: str, player: Player | None) -> Table:
        """`require_viewer` as of the last change notification, for those who listen and so will hear of the next."""
        table = await self._hub.read_once(Topic("table", table_id), partial(self.get, table_id))
        return await self._if_visible(table, player)

    async def are_members(self, club_id: str, players: Iterable[str]) -> bool:
        return all([await self._database.read(members.active, club_id, player) for player in players])

    async def in_lobby(self, offers: int, on_show: int) -> list[Table]:
        """The newest offers, and then games that are under way and may be watched."""
        tables = []
        for table_id, version in dict(await self._database.read(stored.in_lobby, offers, on_show)).items():
            with suppress(NotFoundError):
                known = self._cache.get(table_id)
                tables.append(known.table if known and known.table.version == version else await self.get(table_id))
        return tables

    async def attachment(self, digest: str) -> Attachment:
        if attachment := await self._database.read(options.attachment, digest):
            return attachment
        raise NotFoundError("No table has this track any more.", "no-table")

    async def of_player(self, player: str, finished: int | None = 0) -> list[Table]:
        """A player's open tables, those that wait for them first, then the last `finished`. Options are left out."""
        return await self._database.read(stored.of_player, player, finished)

    async def last_estimate(self, player: str, game: str) -> Estimate:
        """What the player's games against adaptive computers say of their strength."""
        return await self._database.read(stored.last_estimate, player, game)

    async def outdated(self, table_ids: Sequence[str]) -> list[str]:
        """Those that this node does not know as they are."""
        versions = await self._database.read(stored.versions, table_ids)
        return [table_id for table_id in table_ids if versions.get(table_id, -1) != self._version(table_id)]

    async def entries(self, table: Table, after: int) -> list[Entry]:
        """The entries that led from `after` to `table`."""
        if after >= table.seq:
            return []
        last = known.entry if (known := self._cache.get(table.id)) else None
        if last and last.seq == table.seq == after + 1:
            return [last]
        return await self._database.read(stored.entries_between, table.id, after, table.seq)

    async def history(self, table: Table, until: int | None = None) -> History:
        return await self._database.read(stored.history_of, table.id, table.seq if until is None else until)

    async def add(self, table: Table, history: History | None = None) -> Table:
        if table.adaptive_seats and not table.result:
            table = replace(table, estimate=await self.last_estimate(table.owner, table.game))
        table = await self._with_holidays(table, self._uptime.estimated_now())
        await self._database.write(stored.create, table, history or History(table.position, ()))
        await self.rules.run(table, partial(_prepare_views, table))
        self._announce(None, table, None)
        return table

    async def add_together(self, tables: Sequence[Table], first: Callable[[Connection], None]) -> None:
        """Store all of `tables` or none, in the transaction of `first`, which may refuse."""

        def create(connection: Connection) -> None:
            first(connection)
            for table in tables:
                stored.create(connection, table, History(table.position, ()))

        tables = [await self._with_holidays(table, self._uptime.estimated_now()) for table in tables]
        await self._database.write(create)
        for table in tables:
            await self.rules.run(table, partial(_prepare_views, table))
            self._announce(None, table, None)

    async def remove(self, table: Table, unless_changed: bool = False) -> bool:
        """Delete a table with its record and its chat. Returns whether that was done."""
        async with self._lock(table.id):
            removed = await self._database.write(stored.remove, table.id, table.version if unless_changed else None)
            self._cache.discard(table.id)
        self._publish(table, None)
        return removed

    async def change(self, table_id: str, edit: Edit, key: IdempotencyKey | None = None) -> Table:
        """Store what `edit` makes of the table, and only then announce it. An action with a `key` counts once.

        A clock that has run out comes first, so a move at the deadline has one outcome. Clocks stop when this is
        called, and go on when the rules have answered: nobody is charged for the wait between.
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
        now = await self._uptime.now()
        async with self._lock(table_id):
            if self._database.shared and (known := self._cache.get(table_id)):
                # Saving proves that the cached table was current. Only if nothing is saved need that be asked.
                with suppress(InputError, stored.OutdatedError):
                    if (after := await self._attempt(known.table, edit, key, now)) is not known.table:
                        return after
            for _ in range(_ATTEMPTS):
                table = await self._load(table_id)
                try:
                    return await self._attempt(table, edit, key, now)
                except (InputError, stored.OutdatedError) as error:
                    if key and await self._was_stored(table_id, key):
                        return await self._load(table_id)
                    if isinstance(error, InputError):
                        raise
        raise _too_busy()

    async def _attempt(self, table: Table, edit: Edit, key: IdempotencyKey | None, now: Moment) -> Table:
        if play.is_late(table, now) and holidays.applies_to(table):
            # A holiday that began in time counts, even if it has not reached this table yet.
            table = await self._apply(table, unchanged, None, now)
        if play.is_late(table, now):
            table = await self._apply(table, play.time_out, None, now)
        return await self._apply(table, edit, key.value if key else None, now)

    async def _was_stored(self, table_id: str, key: IdempotencyKey) -> bool:
        entry = await self._database.read(stored.entry_with_key, table_id, key.value)
        if entry and (entry.action or play.RESIGN) != key.action:
            raise ConflictError("This key was used for another action. Give each its own.", "key-used")
        return entry is not None

    async def _apply(self, before: Table, edit: Edit, key: str | None, now: Moment) -> Table:
        """Ask the rules, commit, and announce."""
        after, entry = await self.rules.run(before, partial(_edited, before, edit, now))
        after = await self._with_holidays(after, now)
        if entry is None and after == before:
            return before
        ready = await self._uptime.now()
        after = replace(after.delayed(now, ready), version=before.version + 1, updated_at=ready.wall)
        began = time.perf_counter()
        try:
            await self._database.write(stored.save, before, after, entry, key)
        except Exception:
            # Whether or not it was stored, the database knows best.
            self._cache.discard(before.id)
            raise
        metrics.commits.observe(time.perf_counter() - began)
        if entry:
            metrics.entries.labels(after.game, entry.kind).inc()
        self._announce(before, after, entry)
        return after

    async def _with_holidays(self, table: Table, now: Moment) -> Table:
        if not holidays.applies_to(table):
            return table
        return holidays.observed(table, await self._database.read(stored_holidays.of_players, table.members), now)

    async def _load(self, table_id: str) -> Table:
        """`get`, for the holder of the table's lock."""
        known = self._cache.get(table_id)
        if known and not self._database.shared:
            return known.table
        check = self._checks = self._checks + 1
        table = await self._database.read(stored.load, table_id, known.table if known else None)
        if table is None:
            self._cache.discard(table_id)
            raise no_such_table()
        if known and table is known.table:
            known.checked = check
        else:
            await self.rules.run(table, partial(_prepare_views, table))
            self._remember(_Cached(table, None, check))
            # The notification of this change may have got lost.
            self._hub.deliver(Topic("table", table_id))
        return table

    async def _if_visible(self, table: Table, player: Player | None) -> Table:
        """A club's members may watch its games. A run would give its line away, so only organisers see that."""
        if table.club and player and player.id not in table.people:
            member = await self._database.read(members.active, table.club.id, player.id)
            if member and (member.organiser or not table.trial):
                return table
        table.require_viewer(player.id if player else None)
        return table

    def _version(self, table_id: str) -> int | None:
        return known.table.version if (known := self._cache.get(table_id)) else None

    def _remember(self, known: _Cached) -> None:
        table = known.table
        self._cache.put(table.id, known, _TABLE_BYTES + (table.rules.footprint(table.state) if table.heavy else 0))

    def _announce(self, before: Table | None, after: Table, entry: Entry | None) -> None:
        self._remember(_Cached(after, entry))
        self._publish(before, after)
        for observer in self.observers:
            observer(after)

    def _publish(self, before: Table | None, after: Table | None) -> None:
        """None is a table that is not there yet, or no longer."""
        table = after or before
        assert table
        self._hub.publish(Topic("table", table.id), after)
        if _in_lobby(before) != _in_lobby(after):
            self._hub.publish(LOBBY)
        if _stage(before) != _stage(after):
            for player in table.people | (before or table).people:
                self._hub.publish(Topic("mine", player))
        if table.trial and _in_ranking(before) != _in_ranking(after):
            self._hub.publish(Topic("trial", table.trial))
        if (club := (before or table).club) and _in_club(before) != _in_club(after):
            self._hub.publish(Topic("club", club.id))
            if club.event:
                self._hub.publish(Topic("event", club.event))

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())


def _in_lobby(table: Table | None) -> object:
    """What the lobby is told of: any change to an offer, and that a game comes on show or leaves it."""
    return False if table is None else (table.version,) if table.is_offered else table.is_on_show


def _stage(table: Table | None) -> object:
    """What a player's list of open tables is told of: any change before the start, the start, and the end."""
    return table and (table.result is None if table.started else (table.version,))


def _in_ranking(table: Table | None) -> object:
    """What a time trial's ranking depends on. A move that does not end the run is not among it."""
    return table and (table.result, table.seats, table.owner)


def _in_club(table: Table | None) -> object:
    """What a club's pages depend on. They say whose move it is only by correspondence, where moves are few."""
    return table and (table.status, table.club, table.clock.kind == "correspondence" and table.waits_for)


def _edited(table: Table, edit: Edit, now: Moment) -> Change:
    change = edit(table, now)
    change = Change(change) if isinstance(change, Table) else change
    _prepare_views(change.table)
    return change


def _prepare_views(table: Table) -> None:
    """Views are made on the event loop, so a heavy table's board has to be worked out before one asks for it."""
    if table.heavy:
        _ = table.board.view, table.board.legal
