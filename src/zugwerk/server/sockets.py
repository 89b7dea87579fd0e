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
from starlette.websockets import WebSocketState

from zugwerk.errors import InputError, LimitError
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.monitoring import metrics
from zugwerk.host.rate_limit import RateLimiter
from zugwerk.server.dependencies import node_of
from zugwerk.server.identity import bearer_token, identify
from zugwerk.store.database import StorageError
from zugwerk.store.players import Player

# Makes the next message for a topic, perhaps as JSON already, or None if there is nothing new.
Source: TypeAlias = Callable[[], Awaitable[Mapping[str, Any] | bytes | None]]
# Takes a client's message, and may return an answer to it.
Handler: TypeAlias = Callable[[dict[str, Any]], Awaitable[Mapping[str, Any] | None]]

PROTOCOL = "zugwerk"
PING_SECONDS = 15
STALLED_SECONDS = 20
_SOCKETS_AN_ADDRESS = 500
_TRY_AGAIN_LATER = 1013


@asynccontextmanager
async def accepted(socket: WebSocket) -> AsyncIterator[Player | None]:
    """Accept a socket and give its player. A refusal in the block closes it with 4000 plus the HTTP status."""
    offered = socket.scope.get("subprotocols", [])
    await socket.accept(PROTOCOL if PROTOCOL in offered else None)
    # A browser cannot set a header here, and a token in the address would end up in logs.
    in_protocol = (name.removeprefix("token.") for name in offered if name.startswith("token."))
    token = next(in_protocol, None) or bearer_token(socket)
    with suppress(WebSocketDisconnect):
        try:
            player = await identify(socket, token)
            async with _counted(socket, player):
                yield player
        except InputError as error:
            await _close(socket, 4000 + error.status, error.code)
        except StorageError:
            await _close(socket, _TRY_AGAIN_LATER, "storage")
        except RuntimeError:
            # One task found the client gone, and another still had something to send.
            if socket.application_state is not WebSocketState.DISCONNECTED:
                raise


def paced(source: Source, seconds: float = 0.5) -> Source:
    """`source`, asked at most once in `seconds`: for a long list that many people change.

    Those who have to wait all go on at the same moment, and so can share one reading.
    """
    free_at = 0.0

    async def ask() -> Mapping[str, Any] | bytes | None:
        nonlocal free_at
        await asyncio.sleep(max(0, free_at - time.monotonic()))
        free_at = (round(time.monotonic() / seconds) + 1) * seconds
        return await source()

    return ask


async def stream(socket: WebSocket, sources: Mapping[Topic, Source], handle: Handler | None = None) -> None:
    """Until the client leaves: ask each topic's source at the start and whenever the hub says it may have changed."""
    tasks = [asyncio.create_task(_receive(socket, handle)), asyncio.create_task(_send(socket, sources))]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    received, sent = await asyncio.gather(*tasks, return_exceptions=True)
    if received is not None:
        raise next(outcome for outcome in (received, sent) if isinstance(outcome, Exception))


async def _close(socket: WebSocket, code: int, reason: str) -> None:
    with suppress(RuntimeError):
        await socket.close(code, reason)


async def _transmit(socket: WebSocket, text: bytes) -> None:
    """A client that has stopped reading counts as gone, since it would else be present for ever."""
    try:
        async with asyncio.timeout(STALLED_SECONDS):
            await socket.send_text(text.decode())
    except TimeoutError:
        raise WebSocketDisconnect from None


async def _send(socket: WebSocket, sources: Mapping[Topic, Source]) -> None:
    last_sent: dict[Topic, int] = {}
    with node_of(socket).hub.listen(*sources) as listener:
        ping_at = time.monotonic() + PING_SECONDS
        while True:
            try:
                async with asyncio.timeout(ping_at - time.monotonic()):
                    changed = await listener.changes()
            except TimeoutError:
                await _transmit(socket, b'{"type":"ping"}')
                ping_at = time.monotonic() + PING_SECONDS
                continue
            for topic, source in sources.items():
                try:
                    message = await source() if topic in changed else None
                except StorageError:
                    asyncio.get_running_loop().call_later(1, listener.wake, topic)
                    continue
                if not message:
                    continue
                text = message if isinstance(message, bytes) else to_json(message)
                if hash(text) != last_sent.get(topic):
                    last_sent[topic], ping_at = hash(text), time.monotonic() + PING_SECONDS
                    await _transmit(socket, text)


async def _receive(socket: WebSocket, handle: Handler | None) -> None:
    rate_limiter = RateLimiter("many messages", node_of(socket).settings.limit_requests, 60)
    while (received := await socket.receive())["type"] == "websocket.receive":
        rate_limiter.spend("")
        try:
            message = json.loads(received.get("text") or "")
        except (ValueError, RecursionError):
            message = None
        if not isinstance(message, dict):
            raise InputError("A message must be a JSON object.", "bad-message")
        if handle and (answer := await handle(message)):
            await _transmit(socket, to_json(answer))


@asynccontextmanager
async def _counted(socket: WebSocket, player: Player | None) -> AsyncIterator[None]:
    open_sockets: Counter[str] = socket.app.state.sockets
    key = player.id if player else socket.client.host if socket.client else ""
    if open_sockets[key] >= (node_of(socket).settings.limit_sockets if player else _SOCKETS_AN_ADDRESS):
        raise LimitError("Too many pages are open. Close some.", "many-sockets")
    open_sockets[key] += 1
    try:
        with metrics.sockets.track_inprogress():
            yield
    finally:
        open_sockets[key] -= 1
        if not open_sockets[key]:
            del open_sockets[key]
