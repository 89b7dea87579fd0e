"""The lobby: tables that anyone may join or watch."""

from typing import Any

from fastapi import APIRouter, Response, WebSocket

from zugwerk.host.host import Host
from zugwerk.host.tables import LOBBY
from zugwerk.server import views
from zugwerk.server.identity import TheHost, Visitor
from zugwerk.server.sockets import accepted, paced, stream
from zugwerk.store.players import Player

router = APIRouter(prefix="/lobby", tags=["lobby"])

SHOWN_OFFERS = 100
SHOWN_GAMES = 20


async def _offers(host: Host, player: Player | None) -> list[views.Offer]:
    return [views.offer(host, table, player) for table in await host.tables.in_lobby(SHOWN_OFFERS, SHOWN_GAMES)]


@router.get("", response_model=list[views.Offer])
async def get_lobby(visitor: Visitor, host: TheHost) -> Response:
    """The newest offers, each with all its rules. After them come games under way that anyone may watch."""
    return views.answer(await _offers(host, visitor))


@router.websocket("/live")
async def live(socket: WebSocket, host: TheHost) -> None:
    async with accepted(socket) as player:

        async def offers() -> dict[str, Any]:
            return {"type": "lobby", "offers": await _offers(host, player)}

        await stream(socket, {LOBBY: paced(offers)})
