"""A table's chat, and the characters' part in it."""

import time
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from zugwerk.characters import chat, reading
from zugwerk.characters.chat import Message
from zugwerk.characters.context import Context
from zugwerk.characters.deals.rewording import is_about_deals, sounds_like_a_deal
from zugwerk.characters.language.meaning import Meaning
from zugwerk.characters.language.model import reread, reword
from zugwerk.characters.lines import Remark
from zugwerk.errors import ForbiddenError, NotFoundError
from zugwerk.host.background import BackgroundTasks
from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.rate_limit import RateLimiter
from zugwerk.host.tables.characters import Characters
from zugwerk.languages import Language
from zugwerk.speech.language_model import LanguageModel, ModelError
from zugwerk.store import chat as stored
from zugwerk.store.database import Database
from zugwerk.store.players import Player
from zugwerk.table.model import Table

# A reply that took longer would come after the conversation has moved on.
_MODEL_SECONDS = 12


class Chat:
    """Stores messages, and lets the characters answer them."""

    def __init__(
        self,
        database: Database,
        hub: Hub,
        rate_limiter: RateLimiter,
        characters: Characters,
        background: BackgroundTasks,
        model: LanguageModel | None,
    ) -> None:
        self._database, self._hub, self._rate_limiter = database, hub, rate_limiter
        self._characters, self._background, self._model = characters, background, model

    async def say(self, table: Table, player: Player, text: str, reaction: bool) -> None:
        """Store a message and the characters' replies. Where those wait for a language model, they follow later."""
        self._rate_limiter.spend(player.id)
        message = chat.written(table, player.id, player.name, text, reaction, time.time())
        if not chat.reaches_characters(table, message):
            await self._add(table, player, message)
            return
        context = await self._characters.update(table.id)
        message, meaning = chat.interpreted(table, context, message)
        message = await self._add(table, player, message)
        if self._model and reading.is_open_ended(context, meaning):
            self._background.start(self._reply_freely(self._model, table, context, message, meaning))
        else:
            await self._characters.update(table.id, lambda context: chat.hear(context, message, meaning))

    async def announce(self, table: Table, seat: int, texts: dict[Language, str]) -> None:
        """Write a message for the computer at `seat`, in each language."""
        await self._database.write(stored.add, table.id, None, chat.announcement(table, seat, texts, time.time()))
        self._hub.publish(Topic("chat", table.id))

    async def latest(self, table: Table) -> list[tuple[str | None, Message]]:
        """The last messages, oldest first, each with its writer's id."""
        return await self._database.read(stored.latest, table.id, chat.SHOWN_MESSAGES)

    async def erase(self, table: Table, player: Player, number: int) -> None:
        """Erase one's own message, or as the owner anyone's."""
        writer = None if table.is_hosted_by(player.id) else player.id
        if not await self._database.write(stored.erase, table.id, number, writer):
            raise ForbiddenError("There is no such message of yours.", "not-your-message")
        self._hub.publish(Topic("chat", table.id))

    async def erase_all(self, player: Player) -> None:
        for table_id in await self._database.write(stored.erase_all, player.id):
            self._hub.publish(Topic("chat", table_id))

    async def _add(self, table: Table, player: Player, message: Message) -> Message:
        message = await self._database.write(stored.add, table.id, player.id, message)
        self._hub.publish(Topic("chat", table.id))
        return message

    async def _reply_freely(
        self, model: LanguageModel, table: Table, seen: Context, message: Message, meaning: Meaning
    ) -> None:
        """Whatever the model fails at, the first reading and the character's own lines make up for."""
        assert message.seat is not None
        worded: dict[tuple[int, tuple[str, ...]], dict[Language, str]] = {}
        with suppress(ModelError):
            if not meaning.sure or (meaning.intent, meaning.topic) == ("other", None):
                audience = reading.audience_of(seen, message.seat)
                meaning = await reread(model, message.text, audience, meaning, _MODEL_SECONDS)
                await self._database.write(
                    stored.revise, table.id, replace(message, understood=chat.understood(table, meaning))
                )
                self._hub.publish(Topic("chat", table.id))
            # The terms of a deal are always the character's own, exact lines.
            if meaning.intent in ("question", "other"):
                for remark in _dry_run(seen, message, meaning)[:1]:
                    if is_about_deals(remark):
                        continue
                    character = seen.cast[remark.seat]
                    answer = remark.texts["en"] if "how-to-ask" not in remark.lines else "Whatever suits you."
                    texts = await reword(
                        model, character.name.title(), character.manner, message.text, answer, _MODEL_SECONDS
                    )
                    if not sounds_like_a_deal(seen, remark.seat, texts):
                        worded[remark.seat, tuple(remark.lines)] = texts

        def reply(context: Context) -> None:
            chat.hear(context, message, meaning)
            for index, remark in enumerate(context.remarks):
                if texts := worded.get((remark.seat, tuple(remark.lines))):
                    context.remarks[index] = replace(remark, texts=texts, by_model=True)

        with suppress(NotFoundError):
            await self._characters.update(table.id, reply)


def _dry_run(seen: Context, message: Message, meaning: Meaning) -> list[Remark]:
    """What the characters would answer, without its having happened."""
    copy = replace(seen, state=deepcopy(seen.state), remarks=[], new_memories=[])
    chat.hear(copy, message, meaning)
    return copy.remarks
