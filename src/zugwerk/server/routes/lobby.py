"""The lobby: tables that anyone may join or watch."""

from typing import Any

from fastapi import APIRouter, Response, WebSocket

from zugwerk.host.cluster.topics import LOBBY
from zugwerk.host.tables.tables import Tables
from zugwerk.server.dependencies import TheTables
from zugwerk.server.identity import Visitor
from zugwerk.server.sockets import accepted, paced, stream
from zugwerk.server.views import Offer, TheViews, Views, answer
from zugwerk.store.players import Player

router = APIRouter(prefix="/lobby", tags=["lobby"])

SHOWN_OFFERS = 100
SHOWN_GAMES = 20


async def _offers(tables: Tables, views: Views, player: Player | None) -> list[Offer]:
    return [views.offer(table, player) for table in await tables.in_lobby(SHOWN_OFFERS, SHOWN_GAMES)]


@router.get("", response_model=list[Offer])
async def get_lobby(visitor: Visitor, tables: TheTables, views: TheViews) -> Response:
    """The newest offers, each with all its rules. After them come games under way that anyone may watch."""
    return answer(await _offers(tables, views, visitor))


@router.websocket("/live")
async def live(socket: WebSocket, tables: TheTables, views: TheViews) -> None:
    async with accepted(socket) as player:

        async def offers() -> dict[str, Any]:
            return {"type": "lobby", "offers": await _offers(tables, views, player)}

        await stream(socket, {LOBBY: paced(offers)})
