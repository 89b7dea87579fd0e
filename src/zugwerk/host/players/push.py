"""Web Push: one encrypted message to one browser's push service."""

import asyncio
import ipaddress
import json
import socket
import ssl
import time
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from functools import cache, cached_property
from typing import Any, NamedTuple

from cryptography.hazmat.primitives import serialization

from zugwerk.errors import InputError
from zugwerk.host.settings import Settings
from zugwerk.store.subscriptions import Subscription

_DAY = 24 * 3600
# Apple refuses a contact on localhost, so a server with no address of its own names a reserved domain.
_NO_CONTACT = "mailto:zugwerk@example.com"
_NAT64 = ipaddress.ip_network("64:ff9b::/96")


class Receipt(NamedTuple):
    """What a push service answered. The `status` is None if it could not be reached."""

    status: int | None
    retry_after: int | None = None


def is_public(address: str) -> bool:
    """Whether an IP address is out on the internet, also when it is an IPv4 address wrapped in IPv6."""
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        wrapped = ip.ipv4_mapped or ip.sixtofour or (ipaddress.IPv4Address(int(ip) % 2**32) if ip in _NAT64 else None)
        if wrapped:
            return is_public(str(wrapped))
        if ip.is_site_local:
            return False
    return ip.is_global and not ip.is_multicast and not ip.is_reserved


async def resolve(name: str, port: int) -> list[str]:
    """Every address of a host."""
    found = await asyncio.get_running_loop().getaddrinfo(name, port, type=socket.SOCK_STREAM)
    return [str(address[0]) for *_, address in found]


class Push:
    def __init__(self, vapid_key: str, settings: Settings) -> None:
        self._pem = vapid_key.encode()
        self._private_hosts = settings.push_private_hosts
        self._contact = settings.push_contact or _NO_CONTACT

    @cached_property
    def public_key(self) -> str:
        """What a browser needs in order to subscribe."""
        key = serialization.load_pem_private_key(self._pem, None).public_key()
        point = key.public_bytes(serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint)
        return urlsafe_b64encode(point).decode().rstrip("=")

    async def check(self, subscription: Subscription) -> None:
        """Raise `InputError` unless messages can be sent to `subscription`. Nothing is sent."""
        await self._address_of(subscription.endpoint)
        try:
            _encrypted(subscription, {})
        except Exception:
            raise InputError("The subscription's keys are not those of Web Push.", "push-refused") from None

    async def send(self, subscription: Subscription, message: Mapping[str, Any], topic: str) -> Receipt:
        """Hand `message` to the push service. A later one on the same `topic` replaces it while it waits there."""
        import httpx
        from py_vapid import Vapid

        url = httpx.URL(subscription.endpoint)
        origin = f"{url.scheme}://{url.netloc.decode()}"
        claims = {"aud": origin, "sub": self._contact, "exp": int(time.time()) + _DAY // 2}
        headers = {"Host": url.netloc.decode(), "TTL": str(_DAY), "Topic": topic, "Content-Encoding": "aes128gcm"}
        vapid = Vapid.from_pem(self._pem)
        # Its own check refuses a contact with a port or a path, which RFC 8292 allows.
        vapid.conf = {"no-strict": True}
        headers |= vapid.sign(claims)
        body, name = _encrypted(subscription, message), {"sni_hostname": url.host}
        try:
            # Calling the very address that was checked leaves a name no chance to point elsewhere a moment later.
            pinned = url.copy_with(host=await self._address_of(subscription.endpoint))
            async with (
                httpx.AsyncClient(timeout=10, trust_env=False, verify=_trusted_roots()) as client,
                client.stream("POST", pinned, content=body, headers=headers, extensions=name) as response,
            ):
                asked = response.headers.get("Retry-After", "")[:9]
                return Receipt(response.status_code, int(asked) if asked.isdecimal() else None)
        except (httpx.HTTPError, InputError):
            return Receipt(None)

    async def _address_of(self, endpoint: str) -> str:
        import httpx

        refusal = InputError("A push address must be HTTPS, on the public internet.", "push-refused")
        try:
            url = httpx.URL(endpoint)
            allowed = url.netloc.decode() in self._private_hosts
            if not allowed and (url.scheme != "https" or url.userinfo):
                raise refusal
            addresses = await resolve(url.host, url.port or 443)
        except (httpx.InvalidURL, OSError, OverflowError, ValueError):
            raise refusal from None
        if not allowed and not all(map(is_public, addresses)):
            raise refusal
        return addresses[0]


@cache
def _trusted_roots() -> ssl.SSLContext:
    """Loaded once, since that holds up the event loop."""
    import httpx

    return httpx.create_ssl_context()


def _encrypted(subscription: Subscription, message: Mapping[str, Any]) -> bytes:
    from pywebpush import WebPusher

    keys: dict[str, str | bytes] = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    pusher = WebPusher({"endpoint": subscription.endpoint, "keys": keys})
    return bytes(pusher.encode(json.dumps(message).encode(), "aes128gcm")["body"])
