"""Publish and subscribe."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Coroutine, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from zugwerk.host.cluster.topics import Topic

Receiver = TypeVar("Receiver")
Content = TypeVar("Content")

_TEXTS_WAITING = 256
# Long enough for all whom one change wakes.
_SHARED_SECONDS = 1


class Listener:
    """Collects the topics that have changed. However slow its reader, it holds each just once."""

    def __init__(self, topics: set[Topic]) -> None:
        self._changed = topics
        self._woken = asyncio.Event()

    def wake(self, topic: Topic) -> None:
        self._changed.add(topic)
        self._woken.set()

    async def changes(self) -> set[Topic]:
        """The topics changed since the last call, waiting for one if need be. The first call gives them all."""
        if not self._changed:
            self._woken.clear()
            await self._woken.wait()
        changed, self._changed = self._changed, set()
        return changed


class Hub:
    """Tells listeners that a topic has changed.

    A change notification has no content: they read the database, so a lost one only delays. Beside that the hub relays
    text that is not worth storing, such as a pointer's position, as well as it can.
    """

    def __init__(self) -> None:
        self._listeners: defaultdict[Topic, set[Listener]] = defaultdict(set)
        self._queues: defaultdict[Topic, set[asyncio.Queue[str]]] = defaultdict(set)
        self._contents: dict[Topic, asyncio.Future[Any]] = {}
        # Passes a topic on to the other nodes, with its text if it is relayed.
        self.forward: Callable[[Topic, str | None], None] = lambda topic, text: None

    @property
    def topics(self) -> list[Topic]:
        """What is listened to on this node."""
        return list(self._listeners)

    @property
    def open_tables(self) -> list[str]:
        """The ids of the tables that somebody has open on this node."""
        return [topic.id for topic in self._listeners if topic.kind == "table"]

    def publish(self, topic: Topic, content: object = None) -> None:
        """Wake the topic's listeners on every node. On this one, `read_once` gives them any `content`."""
        self.deliver(topic)
        self.forward(topic, None)
        if content is not None and topic in self._listeners:
            self._share(topic, asyncio.get_running_loop().create_future()).set_result(content)

    async def read_once(self, topic: Topic, read: Callable[[], Coroutine[Any, Any, Content]]) -> Content:
        """The topic's content since its last change. Of all the listeners who ask, only the first has it `read`."""
        content: asyncio.Future[Content] = self._contents.get(topic) or self._share(topic, asyncio.create_task(read()))
        return await asyncio.shield(content)

    def relay(self, topic: Topic, text: str) -> None:
        """Pass `text`, in order, to all who read the topic on any node. It may get lost."""
        self.deliver(topic, text)
        self.forward(topic, text)

    def deliver(self, topic: Topic, text: str | None = None) -> None:
        """`publish`, or with a text `relay`, on this node alone."""
        if text is None:
            self._contents.pop(topic, None)
            for listener in self._listeners.get(topic, ()):
                listener.wake(topic)
            return
        for queue in self._queues.get(topic, ()):
            with suppress(asyncio.QueueFull):
                queue.put_nowait(text)

    @contextmanager
    def listen(self, *topics: Topic) -> Iterator[Listener]:
        """Listen first and read afterwards, and nothing can fall between the two."""
        listener = Listener(set(topics))
        with _subscribed(self._listeners, topics, listener):
            yield listener

    @contextmanager
    def relayed(self, topic: Topic) -> Iterator[asyncio.Queue[str]]:
        """The texts that are relayed while the block runs. A reader who falls far behind misses the newest."""
        queue: asyncio.Queue[str] = asyncio.Queue(_TEXTS_WAITING)
        with _subscribed(self._queues, [topic], queue):
            yield queue

    def _share(self, topic: Topic, content: asyncio.Future[Content]) -> asyncio.Future[Content]:
        def forget() -> None:
            if self._contents.get(topic) is content:
                del self._contents[topic]

        self._contents[topic] = content
        asyncio.get_running_loop().call_later(_SHARED_SECONDS, forget)
        return content


@contextmanager
def _subscribed(
    receivers: defaultdict[Topic, set[Receiver]], topics: Iterable[Topic], receiver: Receiver
) -> Iterator[None]:
    for topic in topics:
        receivers[topic].add(receiver)
    try:
        yield
    finally:
        for topic in topics:
            receivers[topic].discard(receiver)
            if not receivers[topic]:
                del receivers[topic]
