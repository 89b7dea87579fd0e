"""A table, live. docs/api.md describes the messages."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, WebSocket
from pydantic import ValidationError

from zugwerk.errors import ForbiddenError, InputError
from zugwerk.games.game import JsonObject
from zugwerk.host.host import Host
from zugwerk.server import views
from zugwerk.server.identity import TheHost
from zugwerk.server.inputs import PathId
from zugwerk.server.problems import bad_field, no_storage, problem_of, status_of
from zugwerk.server.routes.chat import messages_for
from zugwerk.server.routes.play import Action, take_action
from zugwerk.server.sockets import accepted, stream
from zugwerk.store.database import StorageError
from zugwerk.store.players import Player
from zugwerk.table import play
from zugwerk.table.model import Table

router = APIRouter()


class _Feed:
    """What one socket has not been told yet. Access is checked anew for every message."""

    def __init__(self, host: Host, table_id: str, player: Player | None, after: int) -> None:
        self._host, self._table_id, self._player = host, table_id, player
        self._viewer = views.Viewer(host, player)
        self._seq = after
        self._version: int | None = None

    async def table(self) -> bytes | None:
        table = await self._watch()
        if table.version == self._version:
            return None
        entries = b",".join([entry.json for entry in await self._host.tables.entries(table, self._seq)])
        # The options never change and may hold a large track, so only the first view has them.
        view = self._viewer.whole(table) if self._version is None else self._viewer.progress(table)
        self._seq, self._version = table.seq, table.version
        return b'{"type":"table","seq":%d,"entries":[%b],"view":%b}' % (table.seq, entries, view)

    async def chat(self) -> dict[str, Any]:
        return {"type": "chat", "messages": await messages_for(self._host, await self._watch(), self._player)}

    async def characters(self) -> dict[str, Any] | None:
        shown = await self._host.company.demeanours(await self._watch())
        return {"type": "characters", "characters": shown} if shown else None

    async def presence(self) -> dict[str, Any]:
        table = await self._watch()
        there = [visitor.player for visitor in await self._host.presence.at(table.id)]
        seats = [index for index, seat in enumerate(table.seats) if seat.player and seat.player in there]
        watchers = there.count(None) + len(set(filter(None, there)) - table.members)
        return {"type": "presence", "seats": seats, "watchers": watchers}

    async def _watch(self) -> Table:
        return await self._host.reception.watch(self._table_id, self._player)


async def _act(socket: WebSocket, table_id: str, player: Player | None, message: dict[str, Any]) -> JsonObject | None:
    """An action as on its route, without the cost of a request. Only a refusal is answered: the rest is `table`."""
    key = None
    try:
        action = Action.model_validate(message)
        key = action.key
        if not player:
            raise ForbiddenError("You have no seat at this table.", "not-your-seat")
        socket.app.state.rates.requests.spend(player.id)
        await take_action(socket.app.state.host, table_id, player, action)
        return None
    except ValidationError as invalid:
        error = bad_field(invalid.errors()[0]["loc"], invalid.errors()[0]["msg"])
    except StorageError:
        error = no_storage()
    except InputError as refused:
        error = refused
    return {"type": "refused", "key": key, "status": status_of(error), **problem_of(error)}


@router.websocket("/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: PathId, host: TheHost, after: Annotated[int, Query(ge=0)] = 0) -> None:
    async with accepted(socket) as player:
        await host.reception.watch(table_id, player)
        feed = _Feed(host, table_id, player, after)
        async with host.presence.visit(table_id, player.id if player else None) as visit:
            if player:
                await host.tables.change(table_id, lambda table, now: play.with_player_back(table, player.id, now))

            async def hear(message: dict[str, Any]) -> dict[str, Any] | None:
                if message.get("type") == "action":
                    return await _act(socket, table_id, player, message)
                if player and message.get("type") == "looking":
                    socket.app.state.rates.requests.spend(player.id)
                    await host.presence.set_looking(visit, bool(message.get("looking")))
                return None

            sources = {"table": feed.table, "chat": feed.chat, "presence": feed.presence, "characters": feed.characters}
            await stream(socket, {f"{kind}:{table_id}": source for kind, source in sources.items()}, hear)
