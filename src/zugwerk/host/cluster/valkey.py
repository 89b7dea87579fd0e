"""The connection to Valkey or Redis. Nothing that is kept there is missed when it is gone."""

from typing import Any

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from zugwerk.errors import InputError

FAILURES = (RedisError, OSError)
# An idle subscription would run into a timeout on the socket, so each caller sets its own.
OPTIONS: dict[str, Any] = {
    "socket_timeout": None,
    "socket_connect_timeout": 2,
    "retry": Retry(NoBackoff(), 1),
    "protocol": 2,
}


def address_of(url: str) -> str:
    """`url` in the scheme that the client knows."""
    return f"redis{url.removeprefix('valkey')}" if url.startswith("valkey") else url


def connect(url: str) -> Redis:
    """A client, which connects when first used."""
    try:
        return Redis.from_url(address_of(url), max_connections=10_000, **OPTIONS)
    except ValueError:
        raise InputError("ZUGWERK_REDIS_URL must be redis://HOST:PORT/NUMBER, or rediss:// for TLS.") from None
