"""A table's chat."""

from typing import Annotated, Self

from fastapi import APIRouter
from pydantic import AfterValidator, StringConstraints, model_validator

from zugwerk.characters.chat import LONGEST_MESSAGE, REACTIONS, MessageView, message_view
from zugwerk.host.tables.chat import Chat
from zugwerk.server.dependencies import TheChat, TheTables
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import Body, PathCount, PathId
from zugwerk.store.players import Player
from zugwerk.table.model import Table
from zugwerk.text import one_line

router = APIRouter(prefix="/tables/{table_id}/chat", tags=["chat"])


class Saying(Body):
    """A `reaction` is one emoji, which the table shows for a moment over the board."""

    text: Annotated[str, StringConstraints(max_length=LONGEST_MESSAGE), AfterValidator(one_line)]
    reaction: bool = False

    @model_validator(mode="after")
    def _a_reaction_is_an_emoji(self) -> Self:
        if self.reaction and self.text not in REACTIONS:
            raise ValueError(f"a reaction is one of {' '.join(REACTIONS)}")
        return self


async def shown_chat(chat: Chat, table: Table) -> list[tuple[str | None, MessageView]]:
    """The chat as a spectator sees it, with each message's writer."""
    return [(writer, message_view(table, message, mine=False)) for writer, message in await chat.latest(table)]


def messages_for(shown: list[tuple[str | None, MessageView]], player: Player | None) -> list[MessageView]:
    return [view | {"mine": True} if player and writer == player.id else view for writer, view in shown]


@router.get("")
async def read_chat(table_id: PathId, visitor: Visitor, chat: TheChat, tables: TheTables) -> list[MessageView]:
    """The last 200 written messages and the recent reactions, oldest first."""
    return messages_for(await shown_chat(chat, await tables.require_viewer(table_id, visitor)), visitor)


@router.post("")
async def say(table_id: PathId, body: Saying, me: Me, chat: TheChat, tables: TheTables) -> list[MessageView]:
    """Write a message. The answer is the chat with it."""
    table = await tables.require_viewer(table_id, me)
    await chat.say(table, me, body.text, body.reaction)
    return messages_for(await shown_chat(chat, table), me)


@router.delete("/{number}", status_code=204)
async def erase(table_id: PathId, number: PathCount, me: Me, chat: TheChat, tables: TheTables) -> None:
    """Erase a message of one's own, or as the host any."""
    await chat.erase(await tables.require_viewer(table_id, me), me, number)
