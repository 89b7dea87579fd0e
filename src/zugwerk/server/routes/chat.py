"""A table's chat."""

from typing import Annotated, NotRequired, Self, cast

from fastapi import APIRouter
from pydantic import AfterValidator, StringConstraints, model_validator
from typing_extensions import TypedDict

from zugwerk.characters.cast import Name
from zugwerk.characters.lines import with_names
from zugwerk.characters.state import Mood
from zugwerk.host.tables.chat import Chat
from zugwerk.languages import Language
from zugwerk.server.dependencies import TheChat, TheTables
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import Body, PathCount, PathId, one_line
from zugwerk.store.chat import Message, Understood
from zugwerk.store.players import Player
from zugwerk.table.model import Table

router = APIRouter(prefix="/tables/{table_id}/chat", tags=["chat"])

REACTIONS = ("👍", "👏", "😂", "😮", "🤔", "😢", "😈", "🤝")


class Saying(Body):
    """A `reaction` is one emoji, which the table shows for a moment over the board."""

    text: Annotated[str, StringConstraints(max_length=500), AfterValidator(one_line)]
    reaction: bool = False

    @model_validator(mode="after")
    def _a_reaction_is_an_emoji(self) -> Self:
        if self.reaction and self.text not in REACTIONS:
            raise ValueError(f"a reaction is one of {' '.join(REACTIONS)}")
        return self


class MessageView(TypedDict):
    """`seat` is null for a spectator. `seq` is where the game stood.

    A message that a character has read has `understood`. A character's own has `character`, `mood`, and `texts`.
    The line that tells a person's deal has `act` and `texts`. docs/characters.md has the rest.
    """

    number: int
    seat: int | None
    name: str
    text: str
    at: float
    seq: int
    reaction: bool
    mine: bool
    understood: NotRequired[Understood]
    character: NotRequired[Name]
    mood: NotRequired[Mood]
    texts: NotRequired[dict[Language, str]]
    act: NotRequired[str]
    offer: NotRequired[int]
    by_model: NotRequired[bool]
    among_people: NotRequired[bool]


def message_view(table: Table, message: Message, mine: bool) -> MessageView:
    shown = {key: value for key, value in vars(message).items() if value is not None or key == "seat"}
    if message.act:
        shown["name"] = with_names(f"{{{message.seat}}}", table.seats, "en")
    if message.texts:
        shown["texts"] = {language: with_names(text, table.seats, language) for language, text in message.texts.items()}
        shown["text"] = next(
            shown["texts"][language] for language, text in message.texts.items() if text == message.text
        )
    return cast(MessageView, shown | {"mine": mine})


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
