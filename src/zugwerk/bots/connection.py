"""A bot's way to its server, and the token by which it stays the same player there."""

import asyncio
import json
import random
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from zugwerk.errors import InputError
from zugwerk.games.game import JsonObject
from zugwerk.hashing import hashed

# What a cut connection, a proxy without its server, or a server without its database ends in.
OUTAGES = (OSError, httpx.HTTPError, WebSocketException, json.JSONDecodeError)
_TIMEOUT_SECONDS = 30
_RETRY_SECONDS = 2


class Connection:
    """One bot at one server. Its name, its game and the server's address decide which token file it has."""

    def __init__(self, server: str, game: str, name: str, folder: Path) -> None:
        # An address that was copied from a browser ends in a page of the app.
        self.server = server.partition("#")[0].rstrip("/")
        try:
            self._http = httpx.AsyncClient(base_url=f"{self.server}/api/", timeout=_TIMEOUT_SECONDS)
            is_address = re.match(r"https?://[^/]", self.server) and (self._http.base_url.port or 0) < 2**16
        except httpx.InvalidURL:
            is_address = False
        if not is_address:
            raise InputError(f"{server}: this is not a server's address, such as https://games.example.org.")
        self._game, self._name = game, name
        self._token_file = folder / f"{game}-{hashed(f'{self.server} {name}')[:16]}.token"

    async def begin(self) -> None:
        """The first `sign_in`. At this point silence more likely means a wrong address than an outage."""
        try:
            formats = await self.call("GET", "lobby/formats")
            if not (formats.is_success and isinstance(formats.json(), list)):
                raise InputError(f"{self.server}: this is no Zugwerk server, or one from before bots.")
            await self.sign_in()
        except (httpx.HTTPError, json.JSONDecodeError) as error:
            cause = str(error).partition("\n")[0] or "timed out"
            raise InputError(f"{self.server}: no Zugwerk server answers here ({cause}).") from None

    async def sign_in(self) -> None:
        """As the player of the token file, or as a new one if the server does not know that."""
        if self._token_file.exists():
            self._use(re.sub(r"[^\w-]", "", self._token_file.read_text("ascii", errors="ignore")) or "none")
            if (await self.call("GET", "players/me")).status_code != httpx.codes.UNAUTHORIZED:
                return
        self._token_file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._token_file.touch(0o600)
        self._http.headers.pop("Authorization", None)
        made = await self.call("POST", "players", {"name": self._name, "bot": self._game})
        answer = made.json()
        if not made.is_success:
            raise InputError(f"{self.server} does not take the bot: {answer.get('detail')}")
        self._token_file.write_text(answer["token"], "ascii")
        self._use(answer["token"])

    async def call(self, method: str, path: str, body: JsonObject | None = None) -> httpx.Response:
        """A refusal is an answer like any other, unless trying again later would help."""
        response = await self._http.request(method, path, json=body)
        if response.is_server_error or response.is_redirect or "Retry-After" in response.headers:
            response.raise_for_status()
        return response

    @asynccontextmanager
    async def socket(self, path: str) -> AsyncIterator[AsyncIterator[JsonObject]]:
        """The messages of a socket."""
        address = f"{self.server.replace('http', 'ws', 1)}/api/{path}"
        headers = {"Authorization": self._http.headers.get("Authorization", "")}
        # With no bound on the queue, pings are answered while a program thinks.
        async with connect(address, additional_headers=headers, max_size=None, max_queue=None) as socket:
            yield _messages(socket)

    async def close(self) -> None:
        await self._http.aclose()

    def _use(self, token: str) -> None:
        self._http.headers["Authorization"] = f"Bearer {token}"


async def persist(attempt: Callable[[], Awaitable[None]], on_outage: Callable[[], None] = lambda: None) -> None:
    """Run `attempt` until it gets to its end."""
    while True:
        try:
            return await attempt()
        except OUTAGES:
            on_outage()
        await asyncio.sleep(random.uniform(0.25, _RETRY_SECONDS))


async def _messages(socket: ClientConnection) -> AsyncIterator[JsonObject]:
    while True:
        yield json.loads(await socket.recv())
