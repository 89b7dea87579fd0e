"""Carries the hub's change notifications and texts between nodes, through Valkey."""

import asyncio
import json
import logging
from collections import deque
from contextlib import suppress

from zugwerk.host.cluster import valkey
from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.codes import new_id
from zugwerk.host.monitoring import metrics

log = logging.getLogger(__name__)

# A node hears its own messages too, and sends one at least this often. So silence means a broken connection.
_HEARTBEAT_SECONDS = 2
_SILENCE_SECONDS = 5
_WAITING = 20_000


class Fanout:
    """One node's end of the site's Valkey channel."""

    def __init__(self, url: str, hub: Hub) -> None:
        self.connected = False
        self._hub, self._node = hub, new_id()
        self._valkey = valkey.connect(url)
        # Channels know no database numbers, by which two sites on one Valkey are told apart.
        self._channel = f"zugwerk:{self._valkey.connection_pool.connection_kwargs.get('db', 0)}:topics"
        self._outbox: deque[tuple[Topic, str | None]] = deque(maxlen=_WAITING)
        self._filled = asyncio.Event()
        hub.forward = self._post

    async def send(self) -> None:
        """Send what is posted, until the connection fails. What was under way then is lost."""
        with suppress(*valkey.FAILURES):
            while True:
                batch = list(self._outbox)
                self._outbox.clear()
                self._filled.clear()
                async with asyncio.timeout(_SILENCE_SECONDS):
                    await self._valkey.publish(self._channel, json.dumps([self._node, batch]))
                with suppress(TimeoutError):
                    async with asyncio.timeout(_HEARTBEAT_SECONDS):
                        await self._filled.wait()

    async def receive(self) -> None:
        """Deliver what the other nodes send, until the connection fails."""
        try:
            async with self._valkey.pubsub() as subscription:
                async with asyncio.timeout(_SILENCE_SECONDS):
                    await subscription.subscribe(self._channel)
                while True:
                    async with asyncio.timeout(_SILENCE_SECONDS):
                        message = await subscription.get_message(timeout=None)
                    self._set_connected(True)
                    if message and message["type"] == "message":
                        node, batch = json.loads(message["data"])
                        for topic, text in batch if node != self._node else ():
                            self._hub.deliver(Topic(*topic), text)
        except valkey.FAILURES:
            self._set_connected(False)

    async def close(self) -> None:
        await self._valkey.aclose()

    def _post(self, topic: Topic, text: str | None) -> None:
        self._outbox.append((topic, text))
        self._filled.set()

    def _set_connected(self, connected: bool) -> None:
        if connected != self.connected:
            self.connected = connected
            metrics.valkey_up.set(connected)
            if connected:
                log.info("Valkey is connected.")
            else:
                log.warning("Valkey is lost. Until it is back, updates from other nodes come later.")
