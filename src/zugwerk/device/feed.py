"""A game as the page is told of it, in the messages of a server's socket."""

from collections.abc import Iterator
from dataclasses import dataclass

from zugwerk.characters.chat import SHOWN_MESSAGES, MessageView, message_view
from zugwerk.characters.deals.views import deals_view
from zugwerk.characters.stance import character_views
from zugwerk.device.documents import Game
from zugwerk.games.game import JsonObject
from zugwerk.table.views import Views


@dataclass(frozen=True)
class Person:
    """Whoever holds the device. Every seat that is no computer's is theirs."""

    id: str = "me"


ME = Person()


def shown_chat(game: Game) -> list[MessageView]:
    """Only what characters say, and the lines that tell a deal, come in several languages."""
    return [message_view(game.table, it, mine=it.texts is None) for it in game.messages[-SHOWN_MESSAGES:]]


class Feed:
    """What the page that follows a game has not been told yet. It has the entries up to `after`."""

    def __init__(self, views: Views, after: int) -> None:
        self._views, self._after = views, after
        self._told: Game | None = None

    def news(self, game: Game) -> list[JsonObject]:
        events = list(self._differences(self._told, game))
        self._told, self._after = game, game.table.seq
        return events

    def _differences(self, told: Game | None, game: Game) -> Iterator[JsonObject]:
        table = game.table
        if not told or table.version != told.table.version:
            entries = game.history.entries[self._after :]
            yield {"type": "table", "entries": entries, "view": self._views.progress(table, ME)}
        if not told:
            yield {"type": "presence", "seats": table.seats_of(ME.id), "watchers": 0}
        if not told or game.chat is not told.chat:
            yield {"type": "chat", "messages": shown_chat(game)}
        earlier = told and told.social
        if game.social and game.social is not earlier:
            for kind, view in (("characters", character_views), ("deals", deals_view)):
                shown = view(game.social.state)
                if not earlier or shown != view(earlier.state):
                    yield {"type": kind, kind: shown}
