"""What all WebSockets share: the token, the limit, and sending whatever has changed."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeAlias

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from zugwerk.errors import InputError, LimitError
from zugwerk.host.host import Host
from zugwerk.server.identity import identify
from zugwerk.server.problems import status_of
from zugwerk.store.players import Player

# Makes the next message for a topic, or None if there is nothing new.
Source: TypeAlias = Callable[[], Awaitable[Mapping[str, Any] | None]]

PROTOCOL = "zugwerk"
PING_SECONDS = 15
_SOCKETS_AN_ADDRESS = 500


@asynccontextmanager
async def accepted(socket: WebSocket) -> AsyncIterator[Player | None]:
    """Accept a socket and give its player. A refusal in the block closes it with 4000 plus the HTTP status."""
    offered = socket.scope.get("subprotocols", [])
    await socket.accept(PROTOCOL if PROTOCOL in offered else None)
    # A browser cannot set a header here, and a token in the address would end up in logs.
    in_protocol = (name.removeprefix("token.") for name in offered if name.startswith("token."))
    token = next(in_protocol, None) or socket.headers.get("authorization", "").partition(" ")[2]
    with suppress(WebSocketDisconnect):
        try:
            player = await identify(socket, token)
            async with _counted(socket, player):
                yield player
        except InputError as error:
            await socket.close(4000 + status_of(error), error.code)


def paced(source: Source, seconds: float = 0.5) -> Source:
    """`source`, asked at most once in `seconds`: for a long list that many people change."""
    free_at = 0.0

    async def ask() -> Mapping[str, Any] | None:
        nonlocal free_at
        await asyncio.sleep(max(0, free_at - time.monotonic()))
        free_at = time.monotonic() + seconds
        return await source()

    return ask


async def stream(
    socket: WebSocket,
    sources: Mapping[str, Source],
    hear: Callable[[dict[str, Any]], Awaitable[None]] | None = None,
) -> None:
    """Until the client leaves: ask each topic's source at the start and whenever the hub says it has changed."""
    host: Host = socket.app.state.host

    async def send() -> None:
        with host.hub.listen(*sources) as listener:
            while True:
                changed = await listener.changes(PING_SECONDS)
                if not changed:
                    await socket.send_text('{"type":"ping"}')
                for topic, source in sources.items():
                    if topic in changed and (message := await source()):
                        await socket.send_text(to_json(message).decode())

    async def receive() -> None:
        while (received := await socket.receive())["type"] == "websocket.receive":
            try:
                message = json.loads(received.get("text") or "")
            except (ValueError, RecursionError):
                message = None
            if not isinstance(message, dict):
                raise InputError("A message must be a JSON object.", "bad-message")
            if hear:
                await hear(message)

    tasks = [asyncio.create_task(receive()), asyncio.create_task(send())]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    heard, sent = await asyncio.gather(*tasks, return_exceptions=True)
    if heard is not None:
        raise next(outcome for outcome in (heard, sent) if isinstance(outcome, Exception))


@asynccontextmanager
async def _counted(socket: WebSocket, player: Player | None) -> AsyncIterator[None]:
    open_sockets: Counter[str] = socket.app.state.sockets
    key = player.id if player else socket.client.host if socket.client else ""
    if open_sockets[key] >= (socket.app.state.host.settings.limit_sockets if player else _SOCKETS_AN_ADDRESS):
        raise LimitError("Too many pages are open. Close some.", "many-sockets")
    open_sockets[key] += 1
    try:
        yield
    finally:
        open_sockets[key] -= 1
        if not open_sockets[key]:
            del open_sockets[key]
