"""Meeting in the lobby: who is there, one-tap games, and challenges."""

import asyncio
import random
from collections import Counter, defaultdict
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import replace

from sqlalchemy.exc import IntegrityError

from zugwerk.errors import ConflictError, InputError, NotFoundError
from zugwerk.games.game import JsonObject
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.cluster.uptime import Uptime
from zugwerk.host.codes import derived_code
from zugwerk.host.players.presence import Presence
from zugwerk.host.tables.formats import LobbyFormat, format_named
from zugwerk.host.tables.seating import Seating
from zugwerk.host.tables.tables import Tables
from zugwerk.store import tables as stored
from zugwerk.store import visits
from zugwerk.store.database import Database
from zugwerk.store.players import Player
from zugwerk.table.model import Seat, Table
from zugwerk.table.seating import VACANT, challenge_seats

# The lobby is visited like a table, under an id that none can have.
_PLACE = "lobby"
PEOPLE = Topic("presence", _PLACE)
SWEEP_SECONDS = 10
# Long enough for a reload or a short tunnel.
_SWEEPS_AWAY = 4
# Whoever has just made an offer may still be connecting.
_ARRIVAL_SECONDS = 10
_ATTEMPTS = 20


class Lobby:
    """Brings two players to a table in a usual format. A live one waits only while its host is there."""

    def __init__(
        self, secret: str, database: Database, uptime: Uptime, tables: Tables, seating: Seating, presence: Presence
    ) -> None:
        self._secret, self._database, self._uptime = secret, database, uptime
        self._tables, self._seating, self._presence = tables, seating, presence
        # The database decides between nodes. These only spare a crowd on one node its retries.
        self._pairing: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._sweeps_away: Counter[str] = Counter()

    def visit(self, player: Player, seen: bool) -> AbstractAsyncContextManager[str]:
        return self._presence.visit(_PLACE, player.id, seen)

    async def people(self) -> list[Player]:
        """Those who have the lobby open, and let themselves be seen."""
        return await self._database.read(visits.players_looking, _PLACE)

    def handle(self, player: Player) -> str:
        """What others know a player by. It serves only to challenge them, and only while they are seen here."""
        return derived_code(self._secret, "lobby", player.id)

    async def play(self, player: Player, name: str) -> Table:
        """Join the offer that waits in a format, or else open one. Asking again gives one's own offer."""
        chosen = format_named(name)
        options = await self._options(player, chosen)
        async with self._pairing[name]:
            for _ in range(_ATTEMPTS):
                # Each of these means that another node was quicker to open, fill or withdraw the offer.
                with suppress(IntegrityError, ConflictError, NotFoundError):
                    if table := await self._joined(player, name):
                        return table
                    seats = [Seat("local", name=player.name, player=player.id), VACANT]
                    return await self._open(player, chosen, options, seats, public=True)
        raise ConflictError("The lobby is changing too fast. Try again.", "lobby-busy")

    async def challenge(self, player: Player, handle: str, name: str) -> Table:
        """Challenge somebody who is seen here. If they have just done the same, that is accepted instead."""
        chosen = format_named(name)
        opponent = next((other for other in await self.people() if self.handle(other) == handle), None)
        if opponent is None:
            raise NotFoundError("This player has left the lobby.", "left-lobby")
        if opponent.bot_game not in (None, chosen.game):
            raise InputError(f"{opponent.name} does not play this game.", "bot-game", name=opponent.name)
        for table in await self._tables.of_player(player.id):
            if (table.owner, table.lobby_format, table.awaited) == (opponent.id, name, {player.id}):
                return await self._seating.join(table.id, player, None)
        own, reserved = challenge_seats(player.id, player.name, opponent.id, opponent.name)
        seats = [own, replace(reserved, program=opponent.is_bot)]
        return await self._open(player, chosen, await self._options(player, chosen), seats, public=False)

    async def sweep(self) -> None:
        """Withdraw the live offers and challenges of those who have gone, before a clock can start without them."""
        deserted = await self._deserted(await self._database.read(stored.waiting_in_formats))
        self._sweeps_away = Counter({table.id: self._sweeps_away[table.id] + 1 for table in deserted})
        for table in deserted:
            if self._sweeps_away[table.id] >= _SWEEPS_AWAY:
                await self._tables.remove(table, unless_changed=True)

    async def _joined(self, player: Player, name: str) -> Table | None:
        if not (table_id := await self._database.read(stored.offer_in, name)):
            return None
        offer = await self._tables.get(table_id)
        if offer.owner == player.id:
            return offer
        is_new = (await self._uptime.now()).uptime - offer.turn_began < _ARRIVAL_SECONDS
        if not offer.started and not is_new and await self._deserted([offer]):
            await self._tables.remove(offer, unless_changed=True)
            return None
        return await self._seating.join(table_id, player, None)

    async def _deserted(self, waiting: list[Table]) -> list[Table]:
        """The live ones whose host has neither the lobby, nor the table, nor its club open."""

        async def at(place: str) -> set[str | None]:
            return {visitor.player for visitor in await self._presence.at(place)}

        live = [table for table in waiting if table.clock.kind != "correspondence"]
        here = await at(_PLACE) if live else set()
        gone = [table for table in live if table.owner not in here and table.owner not in await at(table.id)]
        return [table for table in gone if not table.club or table.owner not in await at(table.club.id)]

    async def _options(self, player: Player, chosen: LobbyFormat) -> JsonObject:
        return await self._seating.prepare(player, chosen.game, chosen.draw_set_up(), 2)

    async def _open(
        self, player: Player, chosen: LobbyFormat, options: JsonObject, seats: list[Seat], public: bool
    ) -> Table:
        by_lot = random.sample(seats, len(seats))
        return await self._seating.open(
            player, chosen.game, options, by_lot, chosen.clock, public, public, lobby_format=chosen.name
        )
