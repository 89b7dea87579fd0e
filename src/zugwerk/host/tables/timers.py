"""What a node does by the clock. All of it derives from stored rows, so any node may do it, and twice does no harm."""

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
_OWED_AFTER_SECONDS = 6


async def judge_clocks(database: Database, tables: Tables, uptime: Uptime) -> None:
    """Let time run out wherever it has."""

    async def judge(table_id: str) -> None:
        with suppress(NotFoundError, ConflictError):
            await tables.change(table_id, lambda table, now: table)

    late = await database.read(stored.past_deadline, (await uptime.now()).uptime)
    await asyncio.gather(*map(judge, late))


async def wake_computers(database: Database, tables: Tables, uptime: Uptime, wake: Callable[[Table], None]) -> None:
    """Take up the moves that a restart, a failure or a dead node has left owing."""
    now = (await uptime.now()).wall
    since = now - _OWED_AFTER_SECONDS if database.shared else now
    if await database.read(stored.owes_computer_moves, since):
        for table_id in await database.write(stored.claim_computer_moves, since, now):
            with suppress(NotFoundError):
                wake(await tables.get(table_id))
