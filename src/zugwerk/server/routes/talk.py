"""What passes between the people at a table without being stored: calls, subtitles and pointing.

docs/talking.md describes the messages. A spectator is told where players point, and nothing else.
"""

import asyncio
import json
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter, WebSocket
from pydantic import AfterValidator, Field, StringConstraints, TypeAdapter, ValidationError

from zugwerk.errors import ConflictError, ForbiddenError, InputError
from zugwerk.host.calls.ice import rtc_configuration
from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.codes import new_id
from zugwerk.host.settings import Settings
from zugwerk.host.tables.tables import Tables
from zugwerk.languages import Language
from zugwerk.server.dependencies import TheHub, TheSettings, TheTables
from zugwerk.server.inputs import Body, Code, JsonInput, PathId
from zugwerk.server.sockets import accepted, stream
from zugwerk.store.players import Player
from zugwerk.table.model import Table
from zugwerk.text import one_line

router = APIRouter()


class _State(Body):
    """What a device sends and takes. `hello` asks the others for theirs."""

    type: Literal["state"]
    hello: bool = False
    camera: bool = False
    microphone: bool = False
    listening: bool = False
    screen: bool = False
    silent: bool = False


class _Signal(Body):
    type: Literal["signal"]
    to: Code
    data: JsonInput


class _Subtitle(Body):
    type: Literal["subtitle"]
    text: Annotated[str, StringConstraints(max_length=1000), AfterValidator(one_line)]
    language: Language


class _Point(Body):
    type: Literal["point"]
    place: Annotated[str, StringConstraints(max_length=40), AfterValidator(one_line)]


_MESSAGE: TypeAdapter[_State | _Signal | _Subtitle | _Point] = TypeAdapter(
    Annotated[_State | _Signal | _Subtitle | _Point, Field(discriminator="type")]
)


@dataclass(frozen=True)
class _Role:
    """A member is a player or the host, who may have no seat."""

    member: bool
    seats: list[int]

    @classmethod
    def of(cls, table: Table, player: Player | None) -> "_Role":
        return cls(bool(player and player.id in table.members), table.seats_of(player.id if player else None))


class _Peer:
    """One socket. The server signs all that it passes on, so nobody can speak for another's seat."""

    def __init__(self, hub: Hub, tables: Tables, table: Table, player: Player | None) -> None:
        self._hub, self._tables, self._table_id, self._player = hub, tables, table.id, player
        self._id, self._role = new_id(), _Role.of(table, player)
        self.topic = Topic("talk", table.id)

    async def handle(self, message: dict[str, Any]) -> None:
        if not self._role.member:
            raise ForbiddenError("Spectators only listen here.", "not-your-seat")
        try:
            self.tell(_MESSAGE.validate_python(message).model_dump())
        except ValidationError:
            raise InputError("A message is a state, a signal, a subtitle or a point.", "bad-message") from None

    def tell(self, message: dict[str, Any]) -> None:
        if self._role.member:
            self._hub.relay(self.topic, json.dumps({**message, "peer": self._id, "seats": self._role.seats}))

    async def pass_on(self, texts: asyncio.Queue[str], socket: WebSocket, settings: Settings) -> None:
        configuration = rtc_configuration(settings, self._id) if self._role.member else None
        await socket.send_json({"type": "welcome", "peer": self._id, "configuration": configuration})
        while True:
            message = json.loads(text := await texts.get())
            meant = message.get("to", self._id) == self._id and message["peer"] != self._id
            if meant and (self._role.member or message["type"] == "point"):
                await socket.send_text(text)

    async def keep_role(self) -> None:
        """Whoever gains or loses a seat has to connect anew."""
        if _Role.of(await self._tables.require_viewer(self._table_id, self._player), self._player) != self._role:
            raise ConflictError("Your seats have changed.", "stale")


@router.websocket("/tables/{table_id}/talk")
async def talk(socket: WebSocket, table_id: PathId, hub: TheHub, settings: TheSettings, tables: TheTables) -> None:
    async with accepted(socket) as player:
        peer = _Peer(hub, tables, await tables.require_viewer(table_id, player), player)
        with hub.relayed(peer.topic) as texts:
            passing = asyncio.create_task(peer.pass_on(texts, socket, settings))
            try:
                await stream(socket, {Topic("table", table_id): peer.keep_role}, peer.handle)
            finally:
                peer.tell({"type": "gone"})
                passing.cancel()
                await asyncio.gather(passing, return_exceptions=True)
