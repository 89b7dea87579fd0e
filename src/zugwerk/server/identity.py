"""Who is asking, and whether they have asked too often."""

import ipaddress
from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from zugwerk.errors import ForbiddenError
from zugwerk.host.allowance import Allowance
from zugwerk.host.host import Host
from zugwerk.host.settings import Settings
from zugwerk.server.problems import UnknownPlayerError
from zugwerk.store.players import Player

# Loopback is this machine's programs, or everyone behind a proxy that does not name its clients.
_LOOPBACK_SHARES = 20
# Those without a token share their address's allowance, and a whole class may be behind it.
_ADDRESS_SHARES = 5


class Rates:
    """The server's allowances for requests."""

    def __init__(self, settings: Settings) -> None:
        self.requests = Allowance("many requests", settings.limit_requests, 60)
        self.new_players = Allowance("many new players from your address", settings.limit_new_players, 3600)


async def the_host(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host


def spend_for_address(allowance: Allowance, connection: HTTPConnection, shares: float = 1) -> None:
    """Count one use against the client's address; for IPv6 against its network, since one line has them all."""
    key = connection.client.host if connection.client else ""
    try:
        address = ipaddress.ip_address(key)
    except ValueError:
        address = None
    if address and address.is_loopback:
        shares *= _LOOPBACK_SHARES
    elif isinstance(address, ipaddress.IPv6Address) and not address.ipv4_mapped:
        key = address.exploded[:19]
    allowance.spend(key, 1 / shares)


async def identify(connection: HTTPConnection, token: str | None) -> Player | None:
    """The player with `token`, or None for no token. It counts the request."""
    rates: Rates = connection.app.state.rates
    player = await (await the_host(connection)).players.by_token(token) if token else None
    if player:
        rates.requests.spend(player.id)
        return player
    spend_for_address(rates.requests, connection, _ADDRESS_SHARES)
    if token:
        raise UnknownPlayerError("This server does not know that token. Make a new player.", "unknown-player")
    return None


async def the_visitor(request: Request) -> Player | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return await identify(request, token.strip() if scheme.lower() == "bearer" else None)


async def the_player(request: Request) -> Player:
    if player := await the_visitor(request):
        return player
    raise UnknownPlayerError("Send a token from POST /api/players, as `Authorization: Bearer …`.", "no-token")


class _Bearer(HTTPBearer):
    """Names the scheme for OpenAPI, and goes straight to the player."""

    def __init__(self, find: Callable[[Request], Awaitable[Player | None]]) -> None:
        super().__init__(scheme_name="token")
        self._find = find

    async def __call__(self, request: Request) -> Player | None:  # type: ignore[override]
        return await self._find(request)


TheHost = Annotated[Host, Depends(the_host)]
Visitor = Annotated[Player | None, Depends(_Bearer(the_visitor))]
Me = Annotated[Player, Depends(_Bearer(the_player))]


async def _operator(player: Me) -> Player:
    # Only the key makes an operator. No address can: through a tunnel or proxy, everyone comes from this machine.
    if not player.operator:
        raise ForbiddenError("Only the operator can do this: open the link that the server printed.", "not-operator")
    return player


async def _map_keeper(player: Me, host: TheHost) -> Player:
    return player if await host.guests_add_maps() else await _operator(player)


Operator = Annotated[Player, Depends(_operator)]
MapKeeper = Annotated[Player, Depends(_map_keeper)]
