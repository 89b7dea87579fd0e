"""Makes up for lost change notifications: Valkey was away, or a node died between committing and publishing."""

import asyncio
import math
import time
from collections.abc import Callable

from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.tables.tables import Tables
from zugwerk.store.database import Database

_ROUND_SECONDS = 30
_SECONDS_A_TOPIC = 0.01


class CatchUp:
    def __init__(self, database: Database, hub: Hub, tables: Tables, is_connected: Callable[[], bool]) -> None:
        self._database, self._hub, self._tables, self._is_connected = database, hub, tables, is_connected
        self._next_round = -math.inf

    async def poll_tables(self) -> None:
        """One query tells which of the tables open here have changed."""
        if self._database.shared and (open_tables := self._hub.open_tables):
            for table_id in await self._tables.outdated(open_tables):
                self._hub.deliver(Topic("table", table_id))

    async def poll_the_rest(self) -> None:
        """Chat, presence and lists have no version, so they are read again, at a pace that any load can bear."""
        connected = self._is_connected()
        if not self._database.shared or (connected and time.monotonic() < self._next_round):
            return
        # The first round after Valkey is back covers the moments before.
        self._next_round = time.monotonic() + _ROUND_SECONDS if connected else -math.inf
        for topic in self._hub.topics:
            if topic.kind != "table":
                self._hub.deliver(topic)
                await asyncio.sleep(_SECONDS_A_TOPIC)
