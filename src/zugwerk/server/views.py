"""A server's views of its tables, and their JSON."""

from typing import Annotated, Any

from fastapi import Response
from pydantic_core import to_json

from zugwerk.games.attachment import Attachment
from zugwerk.host.cluster.uptime import Uptime
from zugwerk.host.tables.seating import Seating
from zugwerk.server.dependencies import part
from zugwerk.store.players import Player
from zugwerk.table.model import Table
from zugwerk.table.views import Offer, Views

LARGEST_IN_LOBBY = 20_000


class ServerViews(Views):
    def __init__(self, uptime: Uptime, seating: Seating) -> None:
        super().__init__(uptime.estimate, seating.invitation)

    def in_lobby(self, table: Table, player: Player | None) -> Offer:
        """`offer`, without a large track: everyone in the lobby gets the list anew with each change."""
        options = {name: _by_reference(value) for name, value in table.options.items()}
        return {**self.summary(table, player), "options": options}


TheViews = Annotated[ServerViews, part(lambda node: ServerViews(node.uptime, node.seating))]


def answer(content: Any, status: int = 200) -> Response:
    """A JSON answer that skips FastAPI's second validation of what the type checker has checked."""
    return Response(to_json(content), status, {"Cache-Control": "no-store"}, "application/json")


def _by_reference(option: object) -> object:
    if isinstance(option, Attachment) and len(option.text) > LARGEST_IN_LOBBY:
        return {"name": option["name"], "reference": f"/api/lobby/attachments/{option.digest}"}
    return option
