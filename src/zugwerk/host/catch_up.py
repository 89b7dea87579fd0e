"""Makes up for signs that never came: Valkey was away, or a node died between its commit and its word."""

import asyncio
import math
import time
from collections.abc import Callable

from zugwerk.host.hub import Hub
from zugwerk.host.tables import Tables
from zugwerk.store.database import Database

_TABLE = "table:"
_ROUND_SECONDS = 30
_SECONDS_A_TOPIC = 0.01


class CatchUp:
    def __init__(self, database: Database, hub: Hub, tables: Tables, hears_others: Callable[[], bool]) -> None:
        self._database, self._hub, self._tables, self._hears_others = database, hub, tables, hears_others
        self._next_round = -math.inf

    async def moves(self) -> None:
        """One query tells which of the tables open here have changed."""
        topics = self._hub.topics if self._database.shared else []
        if watched := [topic.removeprefix(_TABLE) for topic in topics if topic.startswith(_TABLE)]:
            for table_id in await self._tables.outdated(watched):
                self._hub.deliver(_TABLE + table_id)

    async def the_rest(self) -> None:
        """Chat, presence and lists have no version, so they are read again, at a pace that any load can bear."""
        heard = self._hears_others()
        if not self._database.shared or (heard and time.monotonic() < self._next_round):
            return
        # The first round after Valkey is back covers the moments before.
        self._next_round = time.monotonic() + _ROUND_SECONDS if heard else -math.inf
        for topic in self._hub.topics:
            if not topic.startswith(_TABLE):
                self._hub.deliver(topic)
                await asyncio.sleep(_SECONDS_A_TOPIC)
