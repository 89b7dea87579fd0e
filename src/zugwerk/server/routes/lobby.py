"""The lobby: tables that anyone may join or watch."""

from collections.abc import Iterable

from fastapi import APIRouter, Response, WebSocket
from pydantic_core import to_json

from zugwerk.games.game import JsonObject
from zugwerk.host.cluster.topics import LOBBY
from zugwerk.server.dependencies import TheHub, TheTables
from zugwerk.server.identity import Visitor
from zugwerk.server.inputs import PathId
from zugwerk.server.sockets import accepted, paced, stream
from zugwerk.server.views import ServerViews, TheViews, answer
from zugwerk.store.players import Player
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


class _Listing:
    """The lobby's message. Each table is written once, and again only for its own players, who see more of it."""

    def __init__(self, tables: list[Table], views: ServerViews) -> None:
        self._views = views
        self._texts = [(table, to_json(views.in_lobby(table, None))) for table in tables]
        self._members = {member for table in tables for member in table.members}
        self._for_strangers = _message(text for _, text in self._texts)

    def message_for(self, player: Player | None) -> bytes:
        if not player or player.id not in self._members:
            return self._for_strangers
        return _message(
            to_json(self._views.in_lobby(table, player)) if player.id in table.members else text
            for table, text in self._texts
        )


def _message(offers: Iterable[bytes]) -> bytes:
    return b'{"type":"lobby","offers":[%b]}' % b",".join(offers)


@router.websocket("/live")
async def live(socket: WebSocket, hub: TheHub, tables: TheTables, views: TheViews) -> None:
    async with accepted(socket) as player:

        async def listing() -> _Listing:
            return _Listing(await tables.in_lobby(SHOWN_OFFERS, SHOWN_GAMES), views)

        async def offers() -> bytes:
            return (await hub.read_once(LOBBY, listing)).message_for(player)

        await stream(socket, {LOBBY: paced(offers)})
