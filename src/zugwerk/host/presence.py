"""Who is connected to a table, on any node."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from zugwerk.host.hub import Hub
from zugwerk.host.players import new_id
from zugwerk.store import visits
from zugwerk.store.database import Database

RENEW_SECONDS = 10
_LEASE_SECONDS = 25


class Presence:
    def __init__(self, database: Database, hub: Hub) -> None:
        self._database, self._hub = database, hub
        self._node = new_id()

    @asynccontextmanager
    async def visit(self, table_id: str, player: str | None) -> AsyncIterator[str]:
        """Count `player` as there while the block runs. Gives the visit's id."""
        visit = new_id()
        try:
            await self._database.write(visits.begin, visit, self._node, table_id, player, time.time() + _LEASE_SECONDS)
            self._hub.publish(f"presence:{table_id}")
            yield visit
        finally:
            await asyncio.shield(self._database.write(visits.end, visit))
            self._hub.publish(f"presence:{table_id}")

    async def set_looking(self, visit: str, looking: bool) -> None:
        await self._database.write(visits.set_looking, visit, looking)

    async def at(self, table_id: str) -> list[visits.Visitor]:
        return await self._database.read(visits.at_table, table_id)

    async def renew(self) -> None:
        now = time.time()
        for table_id in await self._database.write(visits.renew, self._node, now, now + _LEASE_SECONDS):
            self._hub.publish(f"presence:{table_id}")
