"""Computer players, and the characters' reactions to a move. Both act only while their game is on the screen."""

import asyncio
import logging
from contextlib import suppress

from zugwerk.characters import chat, turns
from zugwerk.characters.cast import may_have_state
from zugwerk.device.characters import Characters
from zugwerk.device.games import Games
from zugwerk.device.page import JobError, Page, PageError, problem_of
from zugwerk.errors import InputError, NotFoundError
from zugwerk.games import game_jobs
from zugwerk.games.game import Leaning
from zugwerk.table.model import Table

log = logging.getLogger(__name__)

RETRY_SECONDS = 3


class Bots:
    """Plays the computers' seats. Two tabs may both do so, since a move is made only at the `seq` it was asked for."""

    def __init__(self, page: Page, games: Games, characters: Characters, pause: float) -> None:
        self._page, self._games, self._characters, self._pause = page, games, characters, pause
        self._playing: dict[str, asyncio.Task[None]] = {}

    def wake(self, table: Table) -> None:
        """Do whatever is due at `table`, in the background."""
        if table.id not in self._playing and self._games.is_on_screen(table.id):
            self._playing[table.id] = asyncio.create_task(self._play_on(table.id))

    async def _play_on(self, table_id: str) -> None:
        seen, has_trouble = None, False
        try:
            with suppress(NotFoundError):
                while self._games.is_on_screen(table_id):
                    table = (await self._games.get(table_id)).table
                    if table.version == seen:
                        return
                    seen, has_trouble = await self._attempt(table, has_trouble)
        finally:
            del self._playing[table_id]

    async def _attempt(self, table: Table, had_trouble: bool) -> tuple[int | None, bool]:
        """Gives the version that has been dealt with, if any, and whether the page is in trouble."""
        try:
            if table.waits_for_computer:
                await self._move(table)
            elif may_have_state(table):
                await self._characters.catch_up(table)
        except PageError as error:
            # A random move would spoil a game that can go on once there is room, or a signal.
            await self._page.tell(table.id, [{"type": "trouble", "trouble": problem_of(error)}])
            await asyncio.sleep(RETRY_SECONDS)
            return None, True
        if had_trouble:
            await self._page.tell(table.id, [{"type": "trouble", "trouble": None}])
        return table.version, False

    async def _move(self, asked: Table) -> None:
        leaning = await self._leaning(asked)
        action, _ = await asyncio.gather(self._choose(asked, leaning), asyncio.sleep(self._pause))
        if turns.spares_more(latest := await self._leaning(asked), leaning):
            action = await self._choose(asked, latest)
        await self._games.change(asked.id, lambda table, history, now: turns.move_if_due(asked, action, table, now))

    async def _leaning(self, table: Table) -> Leaning | None:
        return turns.leaning_at(table, await self._characters.update(table.id)) if may_have_state(table) else None

    async def _choose(self, table: Table, leaning: Leaning | None) -> str:
        assert table.to_move is not None
        try:
            action = await self._page.think(table.game, game_jobs.choose, *turns.question(table, leaning))
            if action not in table.legal:
                raise JobError(f"It proposed the illegal action {action}.")
        except PageError:
            raise
        except (JobError, InputError):
            log.exception("The computer has failed, and goes on with any legal move.")
            wall = self._games.now(table.id).wall
            await self._characters.add(table, chat.announcement(table, table.to_move, turns.RANDOM_MOVE, wall))
            return turns.any_action(table)
        return action
