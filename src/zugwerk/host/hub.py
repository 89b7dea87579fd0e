"""Tells listeners that a topic has changed. It carries no content: they read the truth, so a lost sign only delays."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class Listener:
    """Collects the topics that have changed. However slow its reader, it holds each just once."""

    def __init__(self, topics: set[str]) -> None:
        self._changed = topics
        self._woken = asyncio.Event()
        self._woken.set()

    def wake(self, topic: str) -> None:
        self._changed.add(topic)
        self._woken.set()

    async def changes(self, seconds: float) -> set[str]:
        """The topics changed since the last call, waiting up to `seconds` for one. The first call gives them all."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._woken.wait()
        self._woken.clear()
        changed, self._changed = self._changed, set()
        return changed


class Hub:
    def __init__(self) -> None:
        self._listeners: defaultdict[str, set[Listener]] = defaultdict(set)

    def publish(self, topic: str) -> None:
        for listener in self._listeners.get(topic, ()):
            listener.wake(topic)

    @contextmanager
    def listen(self, *topics: str) -> Iterator[Listener]:
        """Listen first and read afterwards, and nothing can fall between the two."""
        listener = Listener(set(topics))
        for topic in topics:
            self._listeners[topic].add(listener)
        try:
            yield listener
        finally:
            for topic in topics:
                self._listeners[topic].discard(listener)
                if not self._listeners[topic]:
                    del self._listeners[topic]
