"""Who is asking, and whether they have asked too often."""

import ipaddress
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from starlette.requests import HTTPConnection

from zugwerk.errors import ForbiddenError
from zugwerk.host.rate_limit import RateLimiter
from zugwerk.host.settings import Settings
from zugwerk.server.dependencies import node_of
from zugwerk.server.problems import UnknownPlayerError
from zugwerk.store.players import Player

# Loopback is this machine's programs, or everyone behind a proxy that does not name its clients.
_LOOPBACK_SHARES = 20
# Those without a token share their address's rate limit, and a whole class may be behind it.
_ADDRESS_SHARES = 5


class Rates:
    """The server's rate limits for requests."""

    def __init__(self, settings: Settings) -> None:
        self.requests = RateLimiter("many requests", settings.limit_requests, 60)
        self.new_players = RateLimiter("many new players from your address", settings.limit_new_players, 3600)


def spend_for_address(rate_limiter: RateLimiter, connection: HTTPConnection, shares: float = 1) -> None:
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
    rate_limiter.spend(key, 1 / shares)


def bearer_token(connection: HTTPConnection) -> str | None:
    """The token in the Authorization header."""
    scheme, token = get_authorization_scheme_param(connection.headers.get("authorization"))
    return token.strip() if scheme.lower() == "bearer" else None


async def identify(connection: HTTPConnection, token: str | None) -> Player | None:
    """The player with `token`, or None for no token. It counts the request."""
    rates: Rates = connection.app.state.rates
    player = await node_of(connection).players.by_token(token) if token else None
    if player:
        rates.requests.spend(player.id)
        return player
    spend_for_address(rates.requests, connection, _ADDRESS_SHARES)
    if token:
        raise UnknownPlayerError("This server does not know that token. Make a new player.", "unknown-player")
    return None


class _Visitor(HTTPBearer):
    """Names the scheme for OpenAPI, and gives the player, if the request has a token."""

    async def __call__(self, request: Request) -> Player | None:  # type: ignore[override]
        return await identify(request, bearer_token(request))


Visitor = Annotated[Player | None, Depends(_Visitor(scheme_name="token"))]


async def _player(visitor: Visitor) -> Player:
    if not visitor:
        raise UnknownPlayerError("Send a token from POST /api/players, as `Authorization: Bearer …`.", "no-token")
    return visitor


Me = Annotated[Player, Depends(_player)]


async def _operator(player: Me) -> Player:
    # Only the key makes an operator. No address can: through a tunnel or proxy, everyone comes from this machine.
    if not player.operator:
        raise ForbiddenError("Only the operator can do this: open the link that the server printed.", "not-operator")
    return player


Operator = Annotated[Player, Depends(_operator)]
