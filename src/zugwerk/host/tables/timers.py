"""What a node does by the clock. All of it derives from stored rows, so any node may do it, and it is idempotent."""

from collections.abc import Callable
from contextlib import suppress

from zugwerk.errors import ConflictError, NotFoundError
from zugwerk.host.background import BackgroundTasks
from zugwerk.host.cluster.uptime import Uptime
from zugwerk.host.tables.tables import Tables, unchanged
from zugwerk.store import tables as stored
from zugwerk.store.database import Database
from zugwerk.table.model import Table

# Longer than any computer thinks, so that a move is seldom worked out by two nodes.
_OVERDUE_AFTER_SECONDS = 6


class Deadlines:
    """Lets time run out wherever it has. A table at which that takes long delays no other."""

    def __init__(self, database: Database, tables: Tables, uptime: Uptime, background: BackgroundTasks) -> None:
        self._database, self._tables, self._uptime, self._background = database, tables, uptime, background
        self._under_way: set[str] = set()

    async def check(self) -> None:
        late = await self._database.read(stored.past_deadline, (await self._uptime.now()).uptime)
        for table_id in set(late) - self._under_way:
            self._under_way.add(table_id)
            self._background.start(self._time_out(table_id))

    async def _time_out(self, table_id: str) -> None:
        try:
            with suppress(NotFoundError, ConflictError):
                await self._tables.change(table_id, unchanged)
        finally:
            self._under_way.discard(table_id)


async def resume_bots(database: Database, tables: Tables, uptime: Uptime, wake: Callable[[Table], None]) -> None:
    """Take up the computers' moves that are overdue after a restart, a failure or a node's death."""
    now = (await uptime.now()).wall
    since = now - _OVERDUE_AFTER_SECONDS if database.shared else now
    if await database.read(stored.has_computer_moves_due, since):
        for table_id in await database.write(stored.claim_computer_moves, since, now):
            with suppress(NotFoundError):
                wake(await tables.get(table_id))
