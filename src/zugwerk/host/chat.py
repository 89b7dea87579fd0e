"""A table's chat."""

import time

from zugwerk.errors import ForbiddenError
from zugwerk.host.allowance import Allowance
from zugwerk.host.hub import Hub
from zugwerk.store import chat as stored
from zugwerk.store.chat import Message
from zugwerk.store.database import Database
from zugwerk.store.players import Player
from zugwerk.table.model import Table

SHOWN_MESSAGES = 200


class Chat:
    def __init__(self, database: Database, hub: Hub, allowance: Allowance) -> None:
        self._database, self._hub, self._allowance = database, hub, allowance

    async def say(self, table: Table, player: Player, text: str, reaction: bool) -> None:
        self._allowance.spend(player.id)
        own = table.seats_of(player.id)
        seat = table.to_move if table.to_move in own else next(iter(own), None)
        message = Message(0, seat, player.name, text, round(time.time(), 3), table.seq, reaction)
        await self._database.write(stored.add, table.id, player.id, message)
        self._hub.publish(f"chat:{table.id}")

    async def latest(self, table: Table) -> list[tuple[str | None, Message]]:
        """The last messages, oldest first, each with its writer's id."""
        return await self._database.read(stored.latest, table.id, SHOWN_MESSAGES)

    async def erase(self, table: Table, player: Player, number: int) -> None:
        """Erase one's own message, or as the host anyone's."""
        if not await self._database.write(
            stored.erase, table.id, number, None if player.id == table.host else player.id
        ):
            raise ForbiddenError("There is no such message of yours.", "not-your-message")
        self._hub.publish(f"chat:{table.id}")

    async def erase_all(self, player: Player) -> None:
        for table_id in await self._database.write(stored.erase_all, player.id):
            self._hub.publish(f"chat:{table_id}")
