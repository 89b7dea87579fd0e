"""The characters' state and the deals at each table, and the memory of players."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import partial
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from zugwerk.characters.cast import has_characters, may_have_state
from zugwerk.characters.catch_up import catch_up, hindrances, is_worth_storing, memories_at, new_memories
from zugwerk.characters.chat import remark_message
from zugwerk.characters.context import Context
from zugwerk.characters.deals.views import deals_view
from zugwerk.characters.memory import Memory
from zugwerk.characters.stance import CharacterView, character_views
from zugwerk.characters.state import SocialState
from zugwerk.errors import ConflictError, InputError, NotFoundError
from zugwerk.games import game_jobs
from zugwerk.games.game import JsonObject
from zugwerk.host.background import BackgroundTasks
from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.jobs.process import WorkerError
from zugwerk.host.jobs.scheduler import Scheduler
from zugwerk.host.tables.tables import Tables
from zugwerk.store import characters as stored
from zugwerk.store import chat
from zugwerk.store.database import Database, StorageError
from zugwerk.table.history import History
from zugwerk.table.model import Table

log = logging.getLogger(__name__)

_ATTEMPTS = 5


class Characters:
    """Keeps the characters up to date with their tables. Any node may; if two do, the first to store it counts."""

    def __init__(
        self, database: Database, hub: Hub, tables: Tables, scheduler: Scheduler, background: BackgroundTasks
    ) -> None:
        self._database, self._hub, self._tables, self._background = database, hub, tables, background
        self._scheduler = scheduler
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def on_change(self, table: Table) -> None:
        """Let the characters react to a change. Before a computer's move they are updated anyway."""
        if may_have_state(table) and not table.waits_for_computer:
            self._background.start(self._catch_up(table))

    async def stored_state(self, table: Table) -> SocialState | None:
        """It may lag behind the table for a moment."""
        saved = await self._database.read(stored.load, table.id) if may_have_state(table) else None
        return saved.state if saved else None

    async def state(self, table: Table) -> SocialState | None:
        """As of `table`, or later."""
        state = await self.stored_state(table)
        return (await self.update(table.id)).state if state and state.seq < table.seq else state

    async def add_table(self, table: Table, history: History, state: SocialState | None) -> Table:
        """Store a loaded game with its state, before a character can act without it."""
        async with self._lock(table.id):
            table = await self._tables.add(table, history)
            if state:
                position = await asyncio.to_thread(history.position, state.seq)
                await self._database.write(stored.save, table.id, stored.Saved(state, position))
        return table

    async def blocked_by(self, table: Table, position: JsonObject, action: str) -> Sequence[int]:
        """Whom `action` hinders at a cost, which takes the game's computer. If that fails, nobody is accused."""
        job = (game_jobs.blocked_by, table.game, table.options, position, action)
        try:
            return await self._scheduler.run(f"moves:{table.game}", table.owner, *job)
        except (WorkerError, InputError):
            log.exception("A block could not be judged.", extra={"table": table.id})
            return ()

    async def views(self, table: Table) -> list[CharacterView]:
        saved = await self._database.read(stored.load, table.id) if has_characters(table) else None
        return character_views(saved.state) if saved else []

    async def memories(self, player: str) -> dict[str, Memory]:
        """What each character that has met `player` remembers of them."""
        known = await self._database.read(stored.memories_of, [player])
        return {name: memory for (_, name), memory in known.items()}

    async def forget(self, player: str, character: str | None = None) -> None:
        """Erase what one character, or every one, remembers of `player`."""
        await self._database.write(stored.forget, player, character)

    async def update(self, table_id: str, act: Callable[[Context], None] = lambda context: None) -> Context:
        """Bring the characters up to date, let them `act`, and store all that comes of it. `act` may run again."""
        async with self._lock(table_id):
            for _ in range(_ATTEMPTS):
                if context := await self._try(await self._tables.get(table_id), act):
                    return context
        raise ConflictError("The table is changing too fast. Try again.", "stale")

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def _catch_up(self, table: Table) -> None:
        # What they miss now, they take in with the next change.
        with suppress(NotFoundError, ConflictError, StorageError):
            await (self.update(table.id) if has_characters(table) else self.state(table))

    async def _try(self, table: Table, act: Callable[[Context], None]) -> Context | None:
        saved, memories = await self._database.read(_load, table)
        if saved.state.seq > table.seq:
            return None
        entries = await self._tables.entries(table, saved.state.seq)
        in_the_way = await self._tables.rules.run(table, partial(hindrances, table, saved.position, entries))
        blocked = {seq: await self.blocked_by(table, *move) for seq, move in in_the_way.items()}
        context = await self._tables.rules.run(
            table, partial(catch_up, table, deepcopy(saved.state), saved.position, entries, memories, blocked)
        )
        act(context)
        if not is_worth_storing(context, saved.state if saved.version else None):
            return context
        if not await self._database.write(_save, table, context, saved.version):
            return None
        if context.remarks:
            self._hub.publish(Topic("chat", table.id))
        if character_views(context.state) != character_views(saved.state):
            self._hub.publish(Topic("characters", table.id))
        if deals_view(context.state) != deals_view(saved.state):
            self._hub.publish(Topic("deals", table.id))
        return context


def _load(connection: Connection, table: Table) -> tuple[stored.Saved, dict[tuple[int, int], Memory]]:
    known = stored.memories_of(connection, table.members) if has_characters(table) else {}
    saved = stored.load(connection, table.id) or stored.Saved(SocialState(seq=table.seq), table.position)
    return saved, memories_at(table, known)


def _save(connection: Connection, table: Table, context: Context, version: int) -> bool:
    if not stored.save(connection, table.id, stored.Saved(context.state, table.position, version)):
        return False
    for remark in context.remarks:
        chat.add(connection, table.id, None, remark_message(table, context, remark, time.time()))
    for player, character, addition in new_memories(table, context):
        stored.remember(connection, player, character, addition)
    return True
