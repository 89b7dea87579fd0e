"""The lobby: tables that anyone may join or watch."""

from fastapi import APIRouter, Response, WebSocket
from pydantic_core import to_json

from zugwerk.games.game import JsonObject
from zugwerk.host.cluster.topics import LOBBY
from zugwerk.server.dependencies import TheNode, TheTables
from zugwerk.server.identity import Visitor
from zugwerk.server.inputs import PathId
from zugwerk.server.sockets import accepted, paced, stream
from zugwerk.server.views import TheViews, answer
from zugwerk.table.model import Table
from zugwerk.table.views import Offer

router = APIRouter(prefix="/lobby", tags=["lobby"])

SHOWN_OFFERS = 100
SHOWN_GAMES = 20


@router.get("", response_model=list[Offer])
async def get_lobby(visitor: Visitor, tables: TheTables, views: TheViews) -> Response:
    """The newest offers, each with all its rules. After them come games under way that anyone may watch.

    A track of more than 20 kB is replaced by its `name` and a `reference`, which is its address on this server.
    """
    return answer([views.in_lobby(table, visitor) for table in await tables.in_lobby(SHOWN_OFFERS, SHOWN_GAMES)])


@router.get("/attachments/{digest}", response_model=JsonObject)
async def get_attachment(digest: PathId, _: Visitor, tables: TheTables) -> Response:
    """The track that a `reference` in the lobby stands for. It never changes."""
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return Response((await tables.attachment(digest)).text, headers=headers, media_type="application/json")


@router.websocket("/live")
async def live(socket: WebSocket, node: TheNode, views: TheViews) -> None:
    async with accepted(socket) as player:

        async def as_strangers_see_it() -> list[tuple[Table, bytes]]:
            tables = await node.tables.in_lobby(SHOWN_OFFERS, SHOWN_GAMES)
            return [(table, to_json(views.in_lobby(table, None))) for table in tables]

        async def offers() -> bytes:
            # Joined as bytes, so that each table is written once for all who have no part in it.
            shown = [
                to_json(views.in_lobby(table, player)) if player and player.id in table.members else text
                for table, text in await node.hub.read_once(LOBBY, as_strangers_see_it)
            ]
            return b'{"type":"lobby","offers":[%b]}' % b",".join(shown)

        await stream(socket, {LOBBY: paced(offers)})
