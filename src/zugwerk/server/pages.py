"""Serves the built web app."""

import mimetypes
from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

STATIC = Path(__file__).parents[1] / "static"

# Windows takes types from its registry, where these are often wrong or missing.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class _Pages(StaticFiles):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            return await send({"type": "websocket.close", "code": 1008})
        return await super().__call__(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        named_by_content = Path(path).parts[:1] == ("assets",)
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if named_by_content else "no-cache"
        return response


def pages() -> ASGIApp:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    return GZipMiddleware(_Pages(directory=STATIC, html=True), compresslevel=4)
