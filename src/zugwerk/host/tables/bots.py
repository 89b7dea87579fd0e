"""Computer players."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from zugwerk.characters import turns
from zugwerk.characters.cast import may_have_state
from zugwerk.errors import ConflictError, InputError, NotFoundError
from zugwerk.games import game_jobs
from zugwerk.games.game import Leaning
from zugwerk.host.background import BackgroundTasks
from zugwerk.host.jobs.process import WorkerError
from zugwerk.host.jobs.scheduler import Scheduler
from zugwerk.host.tables.characters import Characters
from zugwerk.host.tables.chat import Chat
from zugwerk.host.tables.tables import Tables
from zugwerk.table.model import Table

log = logging.getLogger(__name__)


class Bots:
    """Plays the computers' seats. Any node may, since asking is idempotent."""

    def __init__(
        self,
        tables: Tables,
        scheduler: Scheduler,
        characters: Characters,
        chat: Chat,
        background: BackgroundTasks,
        pause: float,
    ) -> None:
        self._tables, self._scheduler, self._background, self._pause = tables, scheduler, background, pause
        self._characters, self._chat = characters, chat
        self._thinking: set[str] = set()

    def on_change(self, table: Table) -> None:
        """Start thinking if a computer is to move at `table`."""
        if table.waits_for_computer and table.id not in self._thinking:
            self._thinking.add(table.id)
            self._background.start(self._play_on(table.id))

    async def _play_on(self, table_id: str) -> None:
        try:
            with suppress(NotFoundError):
                while (table := await self._tables.get(table_id)).waits_for_computer:
                    await self._move(table)
        finally:
            self._thinking.discard(table_id)

    async def _move(self, asked: Table) -> None:
        leaning = await self._leaning(asked)
        action, _ = await asyncio.gather(self._choose(asked, leaning), asyncio.sleep(self._pause))
        if turns.spares_more(latest := await self._leaning(asked), leaning):
            action = await self._choose(asked, latest)
        await self._tables.change(asked.id, partial(turns.move_if_due, asked, action))

    async def _leaning(self, table: Table) -> Leaning | None:
        if not may_have_state(table):
            return None
        try:
            return turns.leaning_at(table, await self._characters.update(table.id))
        except ConflictError:
            return None

    async def _choose(self, table: Table, leaning: Leaning | None) -> str:
        assert table.to_move is not None
        question = turns.question(table, leaning, has_time=self._scheduler.computer_time.left(table.owner) > 0)
        try:
            lane = f"moves:{table.game}"
            action = await self._scheduler.run(lane, table.owner, game_jobs.choose, *question, is_threaded=True)
            if action not in table.legal:
                raise WorkerError(f"It proposed the illegal action {action}.")
        except (WorkerError, InputError):
            log.exception("The computer failed at table %s, which goes on with any legal move.", table.id)
            await self._chat.announce(table, table.to_move, turns.RANDOM_MOVE)
            return turns.any_action(table)
        return action
