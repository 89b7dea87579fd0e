"""A table, live. docs/api.md describes the messages."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Query, WebSocket
from pydantic import ValidationError

from zugwerk.errors import ForbiddenError, InputError
from zugwerk.games.game import JsonObject
from zugwerk.host.cluster.topics import Topic, TopicKind
from zugwerk.host.node import Node
from zugwerk.server.dependencies import TheNode, node_of
from zugwerk.server.inputs import PathId
from zugwerk.server.problems import bad_field, no_storage, problem_of
from zugwerk.server.routes.chat import messages_for, shown_chat
from zugwerk.server.routes.play import Action, take_action
from zugwerk.server.sockets import accepted, stream
from zugwerk.server.views import ServerViews
from zugwerk.store.database import StorageError
from zugwerk.store.players import Player
from zugwerk.table import play
from zugwerk.table.model import Table

router = APIRouter()

Content = TypeVar("Content")


class _Feed:
    """What one socket has not been told yet. The permission is checked anew for every message."""

    def __init__(self, node: Node, table_id: str, player: Player | None, after: int) -> None:
        self._node, self._table_id, self._player = node, table_id, player
        self._views = ServerViews(node.uptime, node.seating)
        self._seq = after
        self._version: int | None = None

    async def table(self) -> JsonObject | None:
        table = await self._viewed()
        if table.version == self._version:
            return None
        entries = await self._node.tables.entries(table, self._seq)
        # The options never change and may hold a large track, so only the first view has them.
        view = (self._views.whole if self._version is None else self._views.progress)(table, self._player)
        self._seq, self._version = table.seq, table.version
        return {"type": "table", "seq": table.seq, "entries": entries, "view": view}

    async def chat(self) -> JsonObject:
        chat = await self._shared("chat", partial(shown_chat, self._node.chat))
        return {"type": "chat", "messages": messages_for(chat, self._player)}

    async def characters(self) -> JsonObject | None:
        shown = await self._shared("characters", self._node.characters.views)
        return {"type": "characters", "characters": shown} if shown else None

    async def deals(self) -> JsonObject | None:
        shown = await self._shared("deals", self._node.deals.stored_view)
        return {"type": "deals", "deals": shown} if shown else None

    async def presence(self) -> JsonObject:
        table = await self._viewed()
        there = [it.player for it in await self._shared("presence", lambda table: self._node.presence.at(table.id))]
        seats = [index for index, seat in enumerate(table.seats) if seat.player and seat.player in there]
        watchers = there.count(None) + len(set(filter(None, there)) - table.members)
        return {"type": "presence", "seats": seats, "watchers": watchers}

    async def _shared(self, kind: TopicKind, read: Callable[[Table], Coroutine[Any, Any, Content]]) -> Content:
        """What is the same for all sockets at the table."""
        return await self._node.hub.read_once(Topic(kind, self._table_id), partial(read, await self._viewed()))

    async def _viewed(self) -> Table:
        return await self._node.tables.watched(self._table_id, self._player)


async def _act(socket: WebSocket, table_id: str, player: Player | None, message: JsonObject) -> JsonObject | None:
    """An action as on its route, without the cost of a request. Only a refusal is answered: the rest is `table`."""
    key = None
    try:
        action = Action.model_validate(message)
        key = action.key
        if not player:
            raise ForbiddenError("You have no seat at this table.", "not-your-seat")
        socket.app.state.rates.requests.spend(player.id)
        await take_action(node_of(socket).tables, table_id, player, action)
        return None
    except ValidationError as invalid:
        error = bad_field(invalid.errors()[0]["loc"], invalid.errors()[0]["msg"])
    except StorageError:
        error = no_storage()
    except InputError as refused:
        error = refused
    return {"type": "refused", "key": key, "status": error.status, **problem_of(error)}


@router.websocket("/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: PathId, node: TheNode, after: Annotated[int, Query(ge=0)] = 0) -> None:
    async with accepted(socket) as player:
        await node.tables.require_viewer(table_id, player)
        feed = _Feed(node, table_id, player, after)
        async with node.presence.visit(table_id, player.id if player else None) as visit:
            if player:
                await node.tables.change(table_id, lambda table, now: play.with_player_back(table, player.id, now))

            async def handle(message: JsonObject) -> JsonObject | None:
                if message.get("type") == "action":
                    return await _act(socket, table_id, player, message)
                if player and message.get("type") == "looking":
                    socket.app.state.rates.requests.spend(player.id)
                    await node.presence.set_looking(visit, bool(message.get("looking")))
                return None

            sources = {
                Topic("table", table_id): feed.table,
                Topic("chat", table_id): feed.chat,
                Topic("presence", table_id): feed.presence,
                Topic("characters", table_id): feed.characters,
                Topic("deals", table_id): feed.deals,
            }
            await stream(socket, sources, handle)
