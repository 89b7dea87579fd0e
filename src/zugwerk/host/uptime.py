"""The time that clocks count: wall time, less every gap in which no node showed life."""

import time
from collections.abc import Callable

from zugwerk.store import facts
from zugwerk.store.database import Database
from zugwerk.table.clock import Moment

BEAT_SECONDS = 1.0
LONGEST_GAP = 3.0
# After a gap the players' sockets need a moment to come back, and that is not their time either.
RECONNECT_SECONDS = 3.0


class Uptime:
    def __init__(self, database: Database, wall: Callable[[], float] = time.time) -> None:
        self._database, self._wall = database, wall
        self._beat = 0.0
        self._lost = 0.0

    async def now(self) -> Moment:
        """The present. It beats first if a beat is due, so that a gap is known before any clock is judged."""
        wall = self._wall()
        if not 0 <= wall - self._beat < BEAT_SECONDS:
            self._lost = await self._database.write(facts.beat, wall, LONGEST_GAP, RECONNECT_SECONDS)
            self._beat = wall
        return Moment(wall, wall - self._lost)

    def glance(self) -> float:
        """The uptime as of now, for showing a clock but not for judging one."""
        return min(self._wall(), self._beat + LONGEST_GAP) - self._lost
