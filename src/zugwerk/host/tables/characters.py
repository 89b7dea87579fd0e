"""The characters' state at each table, and their memory of players."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import partial
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from zugwerk.characters.cast import character_at
from zugwerk.characters.catch_up import catch_up
from zugwerk.characters.context import Context
from zugwerk.characters.lines import Remark
from zugwerk.characters.memory import Memory
from zugwerk.characters.stance import CharacterView, character_views
from zugwerk.characters.state import SocialState
from zugwerk.errors import ConflictError, NotFoundError
from zugwerk.host.background import BackgroundTasks
from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.tables.tables import Tables
from zugwerk.store import characters as stored
from zugwerk.store import chat
from zugwerk.store.database import Database, StorageError
from zugwerk.table.model import Table

_ATTEMPTS = 5


def has_characters(table: Table) -> bool:
    return any(map(character_at, table.seats))


class Characters:
    """Keeps the characters up to date with their tables. Any node may; if two do, the first to store it counts."""

    def __init__(self, database: Database, hub: Hub, tables: Tables, background: BackgroundTasks) -> None:
        self._database, self._hub, self._tables, self._background = database, hub, tables, background
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def on_change(self, table: Table) -> None:
        """Let the characters react to a change. Before a computer's move they are updated anyway."""
        if has_characters(table) and not table.waits_for_computer:
            self._background.start(self._catch_up(table.id))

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
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            for _ in range(_ATTEMPTS):
                if context := await self._try(await self._tables.get(table_id), act):
                    return context
        raise ConflictError("The table is changing too fast. Try again.", "stale")

    async def _catch_up(self, table_id: str) -> None:
        # What they miss now, they take in with the next change.
        with suppress(NotFoundError, ConflictError, StorageError):
            await self.update(table_id)

    async def _try(self, table: Table, act: Callable[[Context], None]) -> Context | None:
        saved, memories = await self._database.read(_load, table)
        if saved.state.seq > table.seq:
            return None
        entries = await self._tables.entries(table, saved.state.seq)
        context = await self._tables.rules.run(
            table, partial(catch_up, table, deepcopy(saved.state), saved.position, entries, memories)
        )
        act(context)
        if saved.version and context.state == saved.state:
            return context
        if not await self._database.write(_save, table, context, saved.version):
            return None
        if context.remarks:
            self._hub.publish(Topic("chat", table.id))
        if character_views(context.state) != character_views(saved.state):
            self._hub.publish(Topic("characters", table.id))
        return context


def _known_people(table: Table) -> dict[int, str]:
    """Of several who play at one device, only the first is the player whom the server knows."""
    return {table.seats_of(player)[0]: player for player in table.members if table.seats_of(player)}


def _load(connection: Connection, table: Table) -> tuple[stored.Saved, dict[tuple[int, int], Memory]]:
    people = _known_people(table)
    known = stored.memories_of(connection, list(people.values()))
    memories = {
        (index, person): known[player, seat.character]
        for index, seat in enumerate(table.seats)
        for person, player in people.items()
        if seat.character and (player, seat.character) in known
    }
    return stored.load(connection, table.id) or stored.Saved(SocialState(seq=table.seq), table.position), memories


def _save(connection: Connection, table: Table, context: Context, version: int) -> bool:
    if not stored.save(connection, table.id, stored.Saved(context.state, table.position, version)):
        return False
    for remark in context.remarks:
        chat.add(connection, table.id, None, _message(table, context, remark))
    people = _known_people(table)
    for seat, person, addition in context.new_memories:
        if person in people:
            stored.remember(connection, people[person], context.cast[seat].name, addition)
    return True


def _message(table: Table, context: Context, remark: Remark) -> chat.Message:
    name, text = context.cast[remark.seat].name, remark.texts[context.state.language]
    shown = table.seats[remark.seat].name or name.title()
    now = round(time.time(), 3)
    return chat.Message(
        0, remark.seat, shown, text, now, table.seq, character=name, mood=remark.mood, texts=remark.texts
    )
