"""Push notifications."""

import asyncio
import logging

from zugwerk.games.registry import words_of
from zugwerk.host.background import BackgroundTasks
from zugwerk.host.cluster.uptime import Uptime
from zugwerk.host.monitoring import metrics
from zugwerk.host.players.presence import Presence
from zugwerk.host.players.push import Push
from zugwerk.store import subscriptions, tables
from zugwerk.store.database import Database
from zugwerk.table.model import Table
from zugwerk.table.seating import own_seats

log = logging.getLogger(__name__)

_RETRY_SECONDS = (5, 60, 600)
_TITLES = {
    "en": {
        "turn": "Your move",
        "won": "You have won",
        "over": "The game is over",
        "rematch": "Rematch?",
        "challenge": "You are challenged to a game of {game}",
        "paired": "Your table is ready",
    },
    "de": {
        "turn": "Du bist am Zug",
        "won": "Du hast gewonnen",
        "over": "Die Partie ist zu Ende",
        "rematch": "Revanche?",
        "challenge": "Du wirst zu einer Partie {game} herausgefordert",
        "paired": "Dein Tisch ist bereit",
    },
}


class Notifications:
    """Tells people who are not looking that it is their turn, that a game has ended, or that a seat awaits them."""

    def __init__(
        self, database: Database, uptime: Uptime, presence: Presence, push: Push, background: BackgroundTasks
    ) -> None:
        self._database, self._uptime, self._presence = database, uptime, presence
        self._push, self._background = push, background

    async def subscribe(self, device: subscriptions.Subscription) -> None:
        await self._push.check(device)
        await self._database.write(subscriptions.put, device)

    async def unsubscribe(self, player: str, endpoint: str) -> None:
        await self._database.write(subscriptions.remove, player, endpoint)

    async def send_due(self) -> None:
        now = (await self._uptime.now()).wall
        if not await self._database.read(tables.has_notifications_due, now):
            return
        due = await self._database.write(tables.claim_notifications, now)
        everyone = set().union(*map(_recipients, due))
        devices = await self._database.read(subscriptions.of_players, everyone)
        for device in devices:
            for table in due:
                if device.player_id in _recipients(table):
                    self._background.start(self._deliver(table, device))

    async def _deliver(self, table: Table, device: subscriptions.Subscription) -> None:
        if (device.player_id, True) in await self._presence.at(table.id):
            return
        for pause in (*_RETRY_SECONDS, 0):
            receipt = await self._push.send(device, _message(table, device), table.id)
            metrics.notices.labels(receipt.status or "none").inc()
            if receipt.status in (404, 410):
                await self._database.write(subscriptions.remove, device.player_id, device.endpoint)
                return
            if receipt.status and receipt.status < 300:
                return
            if receipt.status and receipt.status != 429 and receipt.status < 500:
                break
            await asyncio.sleep(pause if receipt.retry_after is None else min(receipt.retry_after, 3600))
            if not await self._still_holds(table):
                return
        log.warning("A push service did not take a notification.", extra={"table": table.id, "status": receipt.status})

    async def _still_holds(self, table: Table) -> bool:
        """A late notification of a turn that is over would be a second one for the next."""
        now = await self._database.read(tables.load, table.id, table)
        return now is not None and now.seq == table.seq


def _recipients(table: Table) -> set[str]:
    if table.result or table.is_newly_paired:
        return table.members
    return {table.waits_for} if table.waits_for else table.awaited


def _message(table: Table, device: subscriptions.Subscription) -> dict[str, str]:
    own = own_seats(table, device.player_id)
    if table.result:
        kind = "won" if set(own) & set(table.result.winners) else "over"
    elif table.is_newly_paired:
        kind = "paired"
    else:
        kind = "turn" if table.started else "challenge" if table.challenge else "rematch"
    others = [seat.name for index, seat in enumerate(table.seats) if index not in own and seat.name]
    title = _TITLES[device.language][kind].format(game=words_of(table.game).get("title", table.game))
    return {"title": title, "body": ", ".join(others), "game": table.game, "table": table.id}
