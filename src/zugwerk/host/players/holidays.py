"""Holidays from correspondence games, and their yearly allowance.

The stored holiday is the truth. `Tables` reads it with every change to a correspondence table and before a clock runs
out there, so this only has to touch the player's tables for them to show it.
"""

from contextlib import suppress
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from zugwerk.errors import LimitError, NotFoundError
from zugwerk.host.cluster.uptime import Uptime
from zugwerk.host.tables.tables import Tables, unchanged
from zugwerk.store import holidays as stored
from zugwerk.store import players
from zugwerk.store.database import Database
from zugwerk.store.players import Player
from zugwerk.table.clock import Moment
from zugwerk.table.holidays import DAY, Holiday, applies_to

_YEAR = 365 * DAY
# By then a game that began just as the holiday changed has been stored, and is found among the player's.
_SETTLED_SECONDS = 5


@dataclass(frozen=True)
class Allowance:
    """`until` is when the present holiday ends, in seconds since 1970. Of `days_a_year`, `days_left` are not taken."""

    until: float | None
    days_left: int
    days_a_year: int


class Holidays:
    """Lets a player stop their correspondence clocks, for `days_a_year` in any 365 days."""

    def __init__(self, database: Database, tables: Tables, uptime: Uptime, days_a_year: int) -> None:
        self._database, self._tables, self._uptime, self._days_a_year = database, tables, uptime, days_a_year

    async def allowance(self, player: Player) -> Allowance:
        taken, now = await self._database.read(stored.of_player, player.id), self._uptime.estimated_now()
        present = _present(taken, now)
        until = round(now.wall + present.until - now.uptime) if present else None
        return Allowance(until, self._days_left(taken, now), self._days_a_year)

    async def take(self, player: Player, days: int | None) -> Allowance:
        """Begin a holiday of `days`, or of all that are left. One that has begun gets that length instead."""
        await self._database.write(self._take, player.id, days, await self._uptime.now())
        await self._update_tables(player.id)
        return await self.allowance(player)

    async def end(self, player: Player) -> Allowance:
        """Come back now, and keep the days that have not begun."""
        await self._database.write(_end, player.id, await self._uptime.now())
        await self._update_tables(player.id)
        return await self.allowance(player)

    async def update_due(self) -> None:
        """Touch the tables once more soon after a change, which a kill may have cut short, and again at the end."""
        now = await self._uptime.now()
        for player_id, due, until in await self._database.read(stored.due, now.uptime):
            await self._update_tables(player_id)
            await self._database.write(stored.postpone, player_id, due, until if until > now.uptime else None)

    async def remove_old(self) -> None:
        await self._database.write(stored.remove_taken_before, self._uptime.estimated_now().wall - _YEAR)

    def _take(self, connection: Connection, player_id: str, days: int | None, now: Moment) -> None:
        if not players.lock(connection, player_id):
            return
        taken = stored.of_player(connection, player_id)
        present = _present(taken, now)
        left = self._days_left([it for it in taken if it is not present], now)
        if not 0 < (days := days or left) <= left:
            message = f"You have {left} of {self._days_a_year} days of holiday left. Each comes back after a year."
            raise LimitError(message, "holiday-used", left=left, limit=self._days_a_year)
        holiday = present or Holiday(now.wall, now.uptime, now.uptime)
        until = max(now.uptime, holiday.since + days * DAY)
        stored.put(connection, player_id, replace(holiday, until=until), now.uptime + _SETTLED_SECONDS)

    def _days_left(self, taken: list[Holiday], now: Moment) -> int:
        return max(0, self._days_a_year - sum(it.days for it in taken if it.taken_at > now.wall - _YEAR))

    async def _update_tables(self, player_id: str) -> None:
        for table in filter(applies_to, await self._tables.of_player(player_id)):
            with suppress(NotFoundError):
                await self._tables.change(table.id, unchanged)


def _present(taken: list[Holiday], now: Moment) -> Holiday | None:
    return taken[-1] if taken and taken[-1].until > now.uptime else None


def _end(connection: Connection, player_id: str, now: Moment) -> None:
    if players.lock(connection, player_id) and (present := _present(stored.of_player(connection, player_id), now)):
        stored.put(connection, player_id, replace(present, until=now.uptime), now.uptime + _SETTLED_SECONDS)
