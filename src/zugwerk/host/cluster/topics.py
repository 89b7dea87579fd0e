"""What the hub's listeners can subscribe to."""

from typing import Literal, NamedTuple, TypeAlias

TopicKind: TypeAlias = Literal[
    "table", "chat", "presence", "characters", "deals", "talk", "trial", "club", "event", "ride", "lobby", "mine"
]


class Topic(NamedTuple):
    """`id` is that of a table, a trial, a club, an event or a ride. For `mine` it is a player's."""

    kind: TopicKind
    id: str = ""


LOBBY = Topic("lobby")
