"""What a node does by the clock. All of it derives from stored rows, so any node may do it, and it is idempotent."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from zugwerk.errors import ConflictError, NotFoundError
from zugwerk.host.cluster.uptime import Uptime
from zugwerk.host.tables.tables import Tables
from zugwerk.store import tables as stored
from zugwerk.store.database import Database
from zugwerk.table.model import Table

# Longer than any computer thinks, so that a move is seldom worked out by two nodes.
_OVERDUE_AFTER_SECONDS = 6


async def check_deadlines(database: Database, tables: Tables, uptime: Uptime) -> None:
    """Let time run out wherever it has."""

    async def check(table_id: str) -> None:
        with suppress(NotFoundError, ConflictError):
            await tables.change(table_id, lambda table, now: table)

    late = await database.read(stored.past_deadline, (await uptime.now()).uptime)
    await asyncio.gather(*map(check, late))


async def resume_bots(database: Database, tables: Tables, uptime: Uptime, wake: Callable[[Table], None]) -> None:
    """Take up the computers' moves that are overdue after a restart, a failure or a node's death."""
    now = (await uptime.now()).wall
    since = now - _OVERDUE_AFTER_SECONDS if database.shared else now
    if await database.read(stored.has_computer_moves_due, since):
        for table_id in await database.write(stored.claim_computer_moves, since, now):
            with suppress(NotFoundError):
                wake(await tables.get(table_id))
