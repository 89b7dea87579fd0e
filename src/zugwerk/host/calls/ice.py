"""How browsers find a way to each other for camera and microphone."""

import base64
import hmac
import time
from typing import Any

from zugwerk.host.settings import Settings

_CREDENTIAL_SECONDS = 12 * 3600


def rtc_configuration(settings: Settings, peer: str) -> dict[str, Any]:
    """A browser's `RTCConfiguration`, with credentials that coturn's `use-auth-secret` accepts for an evening."""
    servers: list[dict[str, Any]] = [{"urls": _listed(settings.stun_url)}] if settings.stun_url else []
    if settings.turn_url and settings.turn_secret:
        username = f"{int(time.time()) + _CREDENTIAL_SECONDS}:{peer}"
        credential = base64.b64encode(hmac.digest(settings.turn_secret.encode(), username.encode(), "sha1")).decode()
        servers.append({"urls": _listed(settings.turn_url), "username": username, "credential": credential})
    return {"iceServers": servers, "iceTransportPolicy": "relay" if settings.turn_only else "all"}


def _listed(addresses: str) -> list[str]:
    return [address.strip() for address in addresses.split(",")]
