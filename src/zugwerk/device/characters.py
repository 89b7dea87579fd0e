"""The characters at the device's tables: their state, their memory, the chat and the deals."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace

from zugwerk.characters import chat
from zugwerk.characters.cast import has_characters
from zugwerk.characters.catch_up import catch_up, hindrances, is_worth_storing, memories_at, new_memories
from zugwerk.characters.chat import Message
from zugwerk.characters.context import Context
from zugwerk.characters.deals.breaches import Breach, breaches_of, hinders_partner, is_in_pact, require_own_move
from zugwerk.characters.memory import Memory
from zugwerk.characters.state import SocialState
from zugwerk.device.documents import Game, Profile, Social
from zugwerk.device.feed import ME
from zugwerk.device.games import Games
from zugwerk.device.page import JobError, Page
from zugwerk.errors import ForbiddenError, InputError
from zugwerk.games import game_jobs
from zugwerk.games.game import JsonObject
from zugwerk.table.model import Table


class Characters:
    """Keeps the characters up to date with their games. Nothing is locked while the computer judges a block."""

    def __init__(self, page: Page, games: Games) -> None:
        self._page, self._games = page, games

    async def update(self, table_id: str, act: Callable[[Context], None] = lambda context: None) -> Context:
        """Bring the characters up to date, let them `act`, and store all that comes of it. `act` may run again."""
        while True:
            game = await self._games.get(table_id)
            table, stored = game.table, game.social
            social = stored or Social(SocialState(seq=table.seq), table.position)
            entries = game.history.entries[social.state.seq :]
            in_the_way = hindrances(table, social.position, entries)
            blocked = {seq: await self._blocked_by(table, *move) for seq, move in in_the_way.items()}
            profile = await self._games.profile()
            memories = memories_at(table, {(ME.id, name): memory for name, memory in profile.memories.items()})
            context = catch_up(table, deepcopy(social.state), social.position, entries, memories, blocked)
            act(context)
            if not is_worth_storing(context, stored.state if stored else None):
                return context
            after = replace(game, social=Social(context.state, table.position))
            for remark in context.remarks:
                after = _with_message(after, chat.remark_message(table, context, remark, self._wall(table)))
            if await self._games.save(game, after, _remembering(profile, table, context)):
                return context

    async def state(self, game: Game) -> SocialState | None:
        """As of `game`, or later."""
        if game.social and game.social.state.seq < game.table.seq:
            return (await self.update(game.table.id)).state
        return game.social.state if game.social else None

    async def catch_up(self, table: Table) -> None:
        await (self.update(table.id) if has_characters(table) else self.state(await self._games.get(table.id)))

    async def say(self, table: Table, name: str, text: str, reaction: bool) -> None:
        """Store a message, and the characters' replies."""
        message = chat.written(table, ME.id, name, text, reaction, self._wall(table))
        if not chat.reaches_characters(table, message):
            await self.add(table, message)
            return
        message, meaning = chat.interpreted(table, await self.update(table.id), message)
        message = await self.add(table, message)
        await self.update(table.id, lambda context: chat.hear(context, message, meaning))

    async def add(self, table: Table, message: Message) -> Message:
        """Store `message` under the table's next number."""
        return (await self._games.update(table.id, lambda game: _with_message(game, message))).messages[-1]

    async def erase(self, table_id: str, number: int) -> None:
        def without(game: Game) -> Game:
            if not 0 < number <= len(game.chat):
                raise ForbiddenError("There is no such message of yours.", "not-your-message")
            return replace(game, chat=(*game.chat[: number - 1], None, *game.chat[number:]))

        await self._games.update(table_id, without)

    async def forget(self, character: str | None) -> None:
        """Erase what one character remembers, or what all do."""
        while True:
            profile = await self._games.profile()
            kept = {name: memory for name, memory in profile.memories.items() if character not in (None, name)}
            if await self._games.save_profile(replace(profile, memories=kept)):
                return

    async def breaches(self, game: Game, action: str) -> list[Breach]:
        """The attacks on partners that `action` would be, if it were made now."""
        table = game.table
        require_own_move(table, ME.id, action)
        state = await self.state(game)
        if not state or not is_in_pact(table, state):
            return []
        hinders = hinders_partner(table, state, action)
        blocked = await self._blocked_by(table, table.position, action) if hinders else ()
        return breaches_of(table, state, action, blocked)

    async def _blocked_by(self, table: Table, position: JsonObject, action: str) -> Sequence[int]:
        """If the game's computer fails, nobody is accused."""
        try:
            return await self._page.think(table.game, game_jobs.blocked_by, table.game, table.options, position, action)
        except (JobError, InputError):
            return ()

    def _wall(self, table: Table) -> float:
        return self._games.now(table.id).wall


def _with_message(game: Game, message: Message) -> Game:
    return replace(game, chat=(*game.chat, replace(message, number=len(game.chat) + 1)))


def _remembering(profile: Profile, table: Table, context: Context) -> Profile | None:
    """None if there is nothing new to remember."""
    memories = dict(profile.memories)
    for _, character, addition in new_memories(table, context):
        memories[character] = memories.get(character, Memory()) + addition
    return None if memories == profile.memories else replace(profile, memories=memories)
