"""The time that clocks count."""

import asyncio
import time
from collections.abc import Callable

from sqlalchemy import Connection

from zugwerk.store import facts
from zugwerk.store.database import Database
from zugwerk.table.clock import Moment

HEARTBEAT_SECONDS = 0.5
LONGEST_GAP = 1.5
# After a gap the players' sockets need a moment to come back, and that is not their time either.
RECONNECT_SECONDS = 5.0


class Uptime:
    """Wall time, less every gap between the nodes' heartbeats, in which none could store a move."""

    def __init__(self, database: Database, wall: Callable[[], float] = time.time) -> None:
        self._database, self._wall = database, wall
        self._beat = 0.0
        self._lost = 0.0
        self._beating = asyncio.Lock()

    async def now(self) -> Moment:
        """The present. An overdue heartbeat is written first, so that a gap is known before any clock is judged."""
        if not self._is_recent(self._wall(), LONGEST_GAP):
            await self.beat()
        return Moment(self._wall(), self.estimate())

    def estimate(self) -> float:
        """The uptime as far as the last heartbeat vouches for it, which is enough to show a clock."""
        return min(self._wall(), self._beat + LONGEST_GAP) - self._lost

    def estimated_now(self) -> Moment:
        """`now`, for showing or saving a clock. It writes nothing, and so works on a full disk too."""
        return Moment(self._wall(), self.estimate())

    async def beat(self) -> None:
        """Write a heartbeat, unless that has just been done."""
        async with self._beating:
            if not self._is_recent(self._wall(), HEARTBEAT_SECONDS / 2):
                refusing = self._database.refusing
                self._beat, self._lost = await self._database.write(self._write_beat, refusing)
                self._database.refusing &= not refusing

    def _write_beat(self, connection: Connection, refusing: bool) -> tuple[float, float]:
        if refusing:
            facts.probe_disk(connection)
        # However short the gap: it was downtime if moves were refused, or if the only node has just started.
        was_away = refusing or not (self._beat or self._database.shared)
        wall = self._wall()
        return wall, facts.beat(connection, wall, 0 if was_away else LONGEST_GAP, RECONNECT_SECONDS)

    def _is_recent(self, wall: float, seconds: float) -> bool:
        return 0 <= wall - self._beat < seconds and not self._database.refusing
