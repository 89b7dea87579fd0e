"""Tells listeners that a topic has changed. A sign has no content: they read the truth, so a lost one only delays.

Beside that it relays text that is not worth storing, such as a pointer's position, as well as it can.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

Receiver = TypeVar("Receiver")

_TEXTS_WAITING = 256


class Listener:
    """Collects the topics that have changed. However slow its reader, it holds each just once."""

    def __init__(self, topics: set[str]) -> None:
        self._changed = topics
        self._asleep: asyncio.Future[None] | None = None

    def wake(self, topic: str) -> None:
        self._changed.add(topic)
        if self._asleep and not self._asleep.done():
            self._asleep.set_result(None)

    async def changes(self) -> set[str]:
        """The topics changed since the last call, waiting for one if need be. The first call gives them all."""
        if not self._changed:
            self._asleep = asyncio.get_running_loop().create_future()
            await self._asleep
        changed, self._changed = self._changed, set()
        return changed


class Hub:
    def __init__(self) -> None:
        self._listeners: defaultdict[str, set[Listener]] = defaultdict(set)
        self._queues: defaultdict[str, set[asyncio.Queue[str]]] = defaultdict(set)
        # Passes a topic on to the other nodes, with its text if it is relayed.
        self.forward: Callable[[str, str | None], None] = lambda topic, text: None

    @property
    def topics(self) -> list[str]:
        """What is listened to on this node."""
        return list(self._listeners)

    def publish(self, topic: str) -> None:
        """Wake the topic's listeners on every node."""
        self.deliver(topic)
        self.forward(topic, None)

    def relay(self, topic: str, text: str) -> None:
        """Pass `text`, in order, to all who are tuned to the topic on any node. It may get lost."""
        self.deliver(topic, text)
        self.forward(topic, text)

    def deliver(self, topic: str, text: str | None = None) -> None:
        """`publish`, or with a text `relay`, on this node alone."""
        if text is None:
            for listener in self._listeners.get(topic, ()):
                listener.wake(topic)
            return
        for queue in self._queues.get(topic, ()):
            with suppress(asyncio.QueueFull):
                queue.put_nowait(text)

    @contextmanager
    def listen(self, *topics: str) -> Iterator[Listener]:
        """Listen first and read afterwards, and nothing can fall between the two."""
        listener = Listener(set(topics))
        with _enrolled(self._listeners, topics, listener):
            yield listener

    @contextmanager
    def tune(self, topic: str) -> Iterator[asyncio.Queue[str]]:
        """The texts that are relayed while the block runs. A reader who falls far behind misses the newest."""
        queue: asyncio.Queue[str] = asyncio.Queue(_TEXTS_WAITING)
        with _enrolled(self._queues, [topic], queue):
            yield queue


@contextmanager
def _enrolled(roll: defaultdict[str, set[Receiver]], topics: Iterable[str], receiver: Receiver) -> Iterator[None]:
    for topic in topics:
        roll[topic].add(receiver)
    try:
        yield
    finally:
        for topic in topics:
            roll[topic].discard(receiver)
            if not roll[topic]:
                del roll[topic]
