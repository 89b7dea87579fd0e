"""Deletes the tables that guests have abandoned. Finished games and the operator's own are kept for ever."""

import logging

from zugwerk.host.cluster.uptime import Uptime
from zugwerk.host.monitoring import metrics
from zugwerk.host.tables.tables import Tables
from zugwerk.store import tables as stored
from zugwerk.store.database import Database
from zugwerk.table.clock import Moment
from zugwerk.table.model import Table

log = logging.getLogger(__name__)

DAY = 24 * 3600


def is_abandoned(table: Table, days: int, now: Moment) -> bool:
    """Whether nothing has happened for `days`, or for a day at a live offer. Downtime and holidays do not count."""
    if table.result or table.deadline is not None:
        return False
    is_live_offer = table.is_offered and table.clock.kind != "correspondence"
    idle = min(now.wall - table.updated_at, now.uptime - max((table.turn_began, *table.holidays)))
    return idle > (1 if is_live_offer else days) * DAY


async def expire(database: Database, tables: Tables, uptime: Uptime, days: int) -> None:
    now = await uptime.now()
    idle = await database.read(stored.idle_of_guests, now.wall - DAY, now.wall - days * DAY)
    for table in idle:
        if is_abandoned(table, days, now) and await tables.remove(table, unless_changed=True):
            metrics.expired.inc()
            log.info("An abandoned table has expired.", extra={"table": table.id})
