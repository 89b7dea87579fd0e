"""A player's data as a whole."""

from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from typing import Any, TypeAlias

from pydantic_core import to_json
from sqlalchemy import Connection

from zugwerk.characters.deals.saving import save_file
from zugwerk.errors import NotFoundError
from zugwerk.games.game import JsonObject
from zugwerk.host.clubs.membership import Membership
from zugwerk.host.clubs.profiles import export_clubs
from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.cluster.uptime import Uptime
from zugwerk.host.players.players import Players
from zugwerk.host.tables.chat import Chat
from zugwerk.host.tables.tables import Tables
from zugwerk.store import characters, chat, holidays, options, rides, subscriptions, tables, traces, trials
from zugwerk.store.clubs import dailies
from zugwerk.store.database import Database
from zugwerk.store.players import Player
from zugwerk.table import play, seating
from zugwerk.table.clock import Moment
from zugwerk.table.model import Change, Table
from zugwerk.table.record import Record, record_of

_SaveFiles: TypeAlias = dict[str, Callable[[Connection], object]]


class Accounts:
    """What touches all of a player's data: a new name, the export, and deletion."""

    def __init__(
        self,
        database: Database,
        hub: Hub,
        uptime: Uptime,
        players: Players,
        tables: Tables,
        chat: Chat,
        membership: Membership,
    ) -> None:
        self._database, self._hub, self._uptime = database, hub, uptime
        self._players, self._tables, self._chat = players, tables, chat
        self._membership = membership

    async def rename(self, player: Player, name: str) -> Player:
        """Change a player's name, in their open games and their clubs too."""
        for table in await self._tables.of_player(player.id):
            await self._tables.change(table.id, lambda table, now: seating.renamed(table, player.id, player.name, name))
        await self._membership.rename(player, name)
        return await self._players.rename(player, name)

    async def export(self, player: Player) -> AsyncIterator[bytes]:
        """Everything that is stored about a player, as JSON. Games and rides are save files, read one at a time."""
        read = self._database.read
        details = await read(_details, player)
        now = self._uptime.estimated_now()
        games: _SaveFiles = {
            table.id: partial(_game, table.id, now) for table in await read(tables.of_player, player.id, None)
        }
        ridden: _SaveFiles = {ride["id"]: partial(_ride, ride["id"]) for ride in await read(rides.of_guide, player.id)}

        async def parts() -> AsyncIterator[bytes]:
            yield to_json(details)[:-1]
            for name, files in (("games", games), ("rides", ridden)):
                yield b",%b:{" % to_json(name)
                comma = b""
                for key, read_file in files.items():
                    # It may have been deleted since it was listed.
                    if save_file := await read(read_file):
                        yield b"%b%b:%b" % (comma, to_json(key), to_json(save_file))
                        comma = b","
                yield b"}"
            yield b"}"

        return parts()

    async def delete(self, player: Player) -> None:
        """Delete a player. A game that others played too stays theirs, with this player resigned and nameless."""
        table_ids = await self._database.read(traces.tables_naming, player.id)
        for table_id in table_ids:
            with suppress(NotFoundError):
                await self._withdraw(await self._tables.get(table_id), player.id)
        await self._membership.erase(player)
        await self._chat.erase_all(player)
        await self._database.write(traces.erase, player.id, table_ids)
        followed = await self._database.read(_followed_topics, player.id)
        await self._players.remove(player)
        for topic in followed:
            self._hub.publish(topic)
        await self._database.write(options.remove_unused)

    async def _withdraw(self, table: Table, player: str) -> None:
        if table.members == {player} or (table.owner == player and not table.started):
            await self._tables.remove(table)
            return
        for seat in table.seats_of(player):
            await self._tables.change(table.id, partial(_give_up, player, seat))
        await self._tables.change(table.id, lambda table, now: seating.without_player(table, player))


def _give_up(player: str, seat: int, table: Table, now: Moment) -> Change | Table:
    if table.result or seat not in table.rules.playing(table.state):
        return table
    if not table.started:
        return seating.refill(table, player, seat, seating.VACANT, now)
    return play.leave(table, seat, "resignation", now)


def _followed_topics(connection: Connection, player: str) -> list[Topic]:
    """What goes with a player that others may have a socket open on."""
    of_rides = [Topic("ride", ride["id"]) for ride in rides.of_guide(connection, player)]
    return of_rides + [Topic("trial", trial.id) for trial in trials.listed(connection, player)]


def _details(connection: Connection, player: Player) -> dict[str, Any]:
    return {
        "format": "zugwerk-player/1",
        "name": player.name,
        "created_at": player.created_at,
        "bot": player.bot_game,
        "messages": [{"table": table_id, **asdict(said)} for table_id, said in chat.written_by(connection, player.id)],
        "memory": {name: asdict(kept) for (_, name), kept in characters.memories_of(connection, [player.id]).items()},
        "trials": [vars(trial) for trial in trials.of_owner(connection, player.id)],
        "clubs": export_clubs(connection, player.id),
        "dailies": [asdict(result) for result in dailies.of_player(connection, player.id)],
        "holidays": [{"taken_at": it.taken_at, "days": it.days} for it in holidays.of_player(connection, player.id)],
        "push_endpoints": [device.endpoint for device in subscriptions.of_players(connection, [player.id])],
    }


def _game(table_id: str, now: Moment, connection: Connection) -> Record | None:
    saved = characters.load(connection, table_id)
    if not (table := tables.load(connection, table_id)):
        return None
    record = record_of(table.halted(now), tables.history_of(connection, table.id, table.seq))
    return save_file(record, saved.state if saved else None)


def _ride(ride_id: str, connection: Connection) -> JsonObject | None:
    row = rides.find(connection, ride_id)
    return rides.record_of(rides.contents(connection, row)) if row and row.opening else None
