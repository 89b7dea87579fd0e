"""Who is at which table."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.cluster.uptime import Uptime
from zugwerk.host.codes import new_id
from zugwerk.store import visits
from zugwerk.store.database import Database, StorageError

RENEW_SECONDS = 8
# In uptime, so that nobody counts as gone because the database was.
_LEASE_SECONDS = 20


class Presence:
    """Who is connected to a table, on any node. A visit is a lease, which its node renews."""

    def __init__(self, database: Database, hub: Hub, uptime: Uptime) -> None:
        self._database, self._hub, self._uptime = database, hub, uptime
        self._node = new_id()
        # Visits whose end is not stored yet, with their tables.
        self._over: dict[str, str] = {}
        self._ending = asyncio.Lock()

    @asynccontextmanager
    async def visit(self, table_id: str, player: str | None, looking: bool = True) -> AsyncIterator[str]:
        """Count `player` as there while the block runs. Gives the visit's id."""
        visit = new_id()
        expires_at = (await self._uptime.now()).uptime + _LEASE_SECONDS
        try:
            await self._database.write(visits.begin, visit, self._node, table_id, player, expires_at, looking)
            self._hub.publish(Topic("presence", table_id))
            yield visit
        finally:
            self._over[visit] = table_id
            with suppress(StorageError):
                await asyncio.shield(self._end_visits())

    async def set_looking(self, visit: str, looking: bool) -> None:
        await self._database.write(visits.set_looking, visit, looking)

    async def at(self, table_id: str) -> list[visits.Visitor]:
        return await self._database.read(visits.at_table, table_id)

    async def renew(self) -> None:
        await self._end_visits()
        now = (await self._uptime.now()).uptime
        for table_id in await self._database.write(visits.renew, self._node, now, now + _LEASE_SECONDS):
            self._hub.publish(Topic("presence", table_id))

    async def _end_visits(self) -> None:
        """All that are over by now, together: at a shutdown that is thousands."""
        async with self._ending:
            if over := dict(self._over):
                await self._database.write(visits.end, list(over))
                for visit, table_id in over.items():
                    del self._over[visit]
                    self._hub.publish(Topic("presence", table_id))
