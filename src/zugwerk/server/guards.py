"""What holds for every request: a limit on its size, a check of origin, and headers that keep pages to themselves."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from zugwerk.server.problems import TooLargeError

MEGABYTE = 1_000_000
BODY_LIMIT = 4 * MEGABYTE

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


def allow_body(request: Request, size: int) -> None:
    """Raise the limit for a route that reads its own body, before it does so."""
    request.scope["body_limit"] = size


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and not _from_own_page(
            Headers(scope=scope), scope["app"].state.host.public_url
        ):
            return await send({"type": "websocket.close", "code": 1008})
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        announced = Headers(scope=scope).get("content-length", "")
        received = 0

        def require_within_limit(size: int) -> None:
            if size > (limit := scope.get("body_limit", BODY_LIMIT)):
                megabytes = limit // MEGABYTE
                raise TooLargeError(f"The request is larger than {megabytes} MB.", "too-large", megabytes=megabytes)

        async def limited() -> Message:
            nonlocal received
            require_within_limit(int(announced) if announced.isdecimal() else 0)
            message = await receive()
            received += len(message.get("body", b""))
            require_within_limit(received)
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        return await self._app(scope, limited, with_headers)


def _from_own_page(headers: Headers, public_url: str | None) -> bool:
    """Whether a socket comes from this server's own pages, or from a program, which names no origin."""
    ours = (headers.get("host"), headers.get("x-forwarded-host"), urlsplit(public_url or "").netloc)
    return "origin" not in headers or headers["origin"].partition("://")[2] in filter(None, ours)
