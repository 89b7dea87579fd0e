"""Subscribing to notifications."""

import time
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, StringConstraints

from zugwerk.languages import Language
from zugwerk.server.dependencies import TheNotifications
from zugwerk.server.identity import Me
from zugwerk.server.inputs import Code
from zugwerk.store import subscriptions

router = APIRouter(prefix="/push", tags=["notifications"])


class Keys(BaseModel):
    p256dh: Code
    auth: Code


class Device(BaseModel):
    endpoint: Annotated[str, StringConstraints(max_length=2000, pattern=r"^[\x21-\x7e]+$")]


class Subscribing(Device):
    """A browser's `PushSubscription`, and the language to write in."""

    keys: Keys
    language: Language = "en"


@router.post("/subscribe", status_code=204)
async def subscribe(body: Subscribing, me: Me, notifications: TheNotifications) -> None:
    """Be told when it is one's turn or a game ends. The key to subscribe with is in `GET /api/server`."""
    device = subscriptions.Subscription(
        body.endpoint, me.id, body.keys.p256dh, body.keys.auth, body.language, time.time()
    )
    await notifications.subscribe(device)


@router.post("/unsubscribe", status_code=204)
async def unsubscribe(body: Device, me: Me, notifications: TheNotifications) -> None:
    """Stop notifications to one device."""
    await notifications.unsubscribe(me.id, body.endpoint)
