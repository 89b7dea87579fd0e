"""A table's chat: what people write, what the characters make of it, and how it all shows."""

from dataclasses import dataclass, replace
from typing import NotRequired, cast

from zugwerk.characters import conversation, reading
from zugwerk.characters.cast import Name, has_characters
from zugwerk.characters.context import Context
from zugwerk.characters.language.meaning import Intent, Meaning, language_of
from zugwerk.characters.lines import Remark, with_names
from zugwerk.characters.state import Mood
from zugwerk.compat import TypedDict
from zugwerk.languages import Language
from zugwerk.table.model import Table

LONGEST_MESSAGE = 500
SHOWN_MESSAGES = 200
REACTIONS = ("👍", "👏", "😂", "😮", "🤔", "😢", "😈", "🤝")


@dataclass(frozen=True)
class Understood:
    """What the characters took a message to mean. `target` is a colour."""

    intent: Intent
    target: str | None


@dataclass(frozen=True)
class Message:
    """`seat` is None for a spectator. `seq` is where the game stood. A `reaction` is one emoji.

    A `character` has a `mood`, and `texts` in each language, which name a seat as `{2}`. So has the
    line that tells a person's `act`, which holds no `name`. `offer` is the offer that a line makes or answers.
    A message `among_people` sounded like a deal, but was for no character.
    """

    number: int
    seat: int | None
    name: str
    text: str
    at: float
    seq: int
    reaction: bool = False
    understood: Understood | None = None
    character: Name | None = None
    mood: Mood | None = None
    texts: dict[Language, str] | None = None
    act: str | None = None
    offer: int | None = None
    by_model: bool | None = None
    among_people: bool | None = None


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


def written(table: Table, player: str, name: str, text: str, reaction: bool, wall: float) -> Message:
    """A person's message, before it has a number. With several seats, they speak for the one to move."""
    own = table.seats_of(player)
    seat = table.to_move if table.to_move in own else next(iter(own), None)
    return Message(0, seat, name, text, round(wall, 3), table.seq, reaction)


def reaches_characters(table: Table, message: Message) -> bool:
    return message.seat is not None and not message.reaction and has_characters(table)


def interpreted(table: Table, context: Context, message: Message) -> tuple[Message, Meaning]:
    """What a message means to the characters, and the message with a note of that."""
    assert message.seat is not None
    meaning = reading.read(context, message.seat, message.text)
    among_people = conversation.is_lost_on_characters(context, message.seat, meaning) or None
    return replace(message, understood=understood(table, meaning), among_people=among_people), meaning


def understood(table: Table, meaning: Meaning) -> Understood:
    target = None if meaning.target is None or meaning.intent == "other" else table.seats[meaning.target].colour
    return Understood(meaning.intent, target)


def hear(context: Context, message: Message, meaning: Meaning) -> None:
    assert message.seat is not None
    context.state.language = language_of(message.text) or context.state.language
    context.dice.seed(message.at)
    conversation.hear(context, message.seat, meaning, message.number)


def announcement(table: Table, seat: int, texts: dict[Language, str], wall: float) -> Message:
    """A message from the computer at `seat`, in each language."""
    name = table.seats[seat].name or (table.seats[seat].character or "").title()
    return Message(0, seat, name, texts["en"], round(wall, 3), table.seq, texts=texts)


def remark_message(table: Table, context: Context, remark: Remark, wall: float) -> Message:
    text, now = remark.texts[context.state.language], round(wall, 3)
    message = Message(0, remark.seat, "", text, now, table.seq, texts=remark.texts, offer=remark.offer)
    if remark.seat not in context.cast:
        return replace(message, act=remark.lines[0])
    name = context.cast[remark.seat].name
    shown = table.seats[remark.seat].name or name.title()
    return replace(message, name=shown, character=name, mood=remark.mood, by_model=remark.by_model or None)
