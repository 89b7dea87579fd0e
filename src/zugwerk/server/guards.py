"""What holds for every request: a limit on its size, a check of origin, and headers that keep pages to themselves."""

import asyncio
import math
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from zugwerk.server.problems import TooLargeError, UnavailableError, refusal

MEGABYTE = 1_000_000
BODY_LIMIT = 4 * MEGABYTE
# Parsed, a megabyte of "[[],[],…" takes twenty times its size in memory, and holds up every table meanwhile.
VALUE_LIMIT = 500_000

_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; style-src-attr 'unsafe-inline'; "
    "img-src 'self' data: blob:; media-src 'self' blob:; worker-src 'self' blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]


def allow_body(request: Request, size: int, values: float = math.inf) -> None:
    """Raise the limits for a route that reads its own body, before it does so. `values` is for JSON."""
    request.scope["body_limits"] = size, values


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and not _from_own_page(
            Headers(scope=scope), scope["app"].state.node.public_url
        ):
            return await send({"type": "websocket.close", "code": 1008})
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        answered = False

        async def with_headers(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        try:
            await self._app(scope, _limited(scope, receive), with_headers)
        except ClientDisconnect:
            pass
        except asyncio.CancelledError:
            # Uvicorn cancels what still waits, such as for a worker, when its patience at shutdown is over.
            if not answered:
                stopping = UnavailableError("The server is stopping. Try again soon.", "storage", seconds=2)
                await refusal(stopping)(scope, receive, with_headers)
        return None


def _limited(scope: Scope, receive: Receive) -> Receive:
    """`receive`, raising `TooLargeError` as soon as the body is known to be past a limit."""
    size = values = 0

    async def limited() -> Message:
        nonlocal size, values
        most_bytes, most_values = scope.get("body_limits", (BODY_LIMIT, VALUE_LIMIT))
        announced = "" if size else Headers(scope=scope).get("content-length", "")
        if not (announced.isdecimal() and int(announced) > most_bytes):
            message = await receive()
            part = message.get("body", b"")
            size += len(part)
            values += sum(map(part.count, b",[{")) if most_values < math.inf else 0
            if values > most_values:
                raise TooLargeError(f"The request holds more than {most_values:,} values.", "bad-request")
            if size <= most_bytes:
                return message
        megabytes = most_bytes // MEGABYTE
        raise TooLargeError(f"The request is larger than {megabytes} MB.", "too-large", megabytes=megabytes)

    return limited


def _from_own_page(headers: Headers, public_url: str | None) -> bool:
    """Whether a socket comes from this server's own pages, or from a program, which names no origin."""
    ours = (headers.get("host"), headers.get("x-forwarded-host"), urlsplit(public_url or "").netloc)
    return "origin" not in headers or headers["origin"].partition("://")[2] in filter(None, ours)
