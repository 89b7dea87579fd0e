"""Computer players."""

import asyncio
import logging
import zlib
from contextlib import suppress

from zugwerk.characters.stance import leaning_of
from zugwerk.errors import ConflictError, InputError, NotFoundError
from zugwerk.games.game import Leaning, Level
from zugwerk.host.background import BackgroundTasks
from zugwerk.host.jobs import game_jobs
from zugwerk.host.jobs.process import WorkerError
from zugwerk.host.jobs.scheduler import Scheduler
from zugwerk.host.tables.characters import Characters, may_have_state
from zugwerk.host.tables.chat import Chat
from zugwerk.host.tables.tables import Tables
from zugwerk.languages import Language
from zugwerk.table import play
from zugwerk.table.clock import Moment
from zugwerk.table.model import Change, Table

log = logging.getLogger(__name__)

THINKING_SECONDS: dict[Level, float] = {"easy": 0.5, "medium": 1, "strong": 2, "master": 3}
# For an owner who has used up their computer time: their games go on, with hastier opponents.
HASTY_SECONDS = 0.1
STAND_IN_LEVEL: Level = "medium"
_RANDOM_MOVE: dict[Language, str] = {
    "en": "A fault on the server keeps me from thinking, so I am making a random move.",
    "de": "Wegen eines Fehlers auf dem Server kann ich nicht nachdenken und ziehe zufällig.",
}


class Bots:
    """Plays the computers' seats. A move is made only at the `seq` it was asked for, so asking is idempotent."""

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
        # Without the pause, people could not follow several computers in a row.
        action, _ = await asyncio.gather(self._choose(asked, leaning), asyncio.sleep(self._pause))
        # A pact that was made while it thought holds for this move already.
        if (latest := await self._leaning(asked)) and leaning and not latest.spared <= leaning.spared:
            action = await self._choose(asked, latest)

        def move(table: Table, now: Moment) -> Change | Table:
            return play.move(table, action, now) if table.seq == asked.seq and table.waits_for_computer else table

        await self._tables.change(asked.id, move)

    async def _leaning(self, table: Table) -> Leaning | None:
        assert table.to_move is not None
        if not may_have_state(table):
            return None
        try:
            context = await self._characters.update(table.id)
        except ConflictError:
            return None
        leaning = leaning_of(context, table.to_move)
        return leaning if table.to_move in context.cast or leaning.spared else None

    async def _choose(self, table: Table, leaning: Leaning | None) -> str:
        assert table.mover
        assert table.to_move is not None
        level = table.mover.level or STAND_IN_LEVEL
        seconds = THINKING_SECONDS[level] if self._scheduler.computer_time.left(table.owner) > 0 else HASTY_SECONDS
        seed = zlib.crc32(f"{table.id}/{table.seq}".encode()) >> 1
        job = (game_jobs.choose, table.game, table.options, table.position, level, seed, seconds, leaning)
        try:
            action = await self._scheduler.run(f"moves:{table.game}", table.owner, *job)
            if action not in table.legal:
                raise WorkerError(f"It proposed the illegal action {action}.")
        except (WorkerError, InputError):
            log.exception("The computer failed at table %s, which goes on with any legal move.", table.id)
            await self._chat.announce(table, table.to_move, _RANDOM_MOVE)
            return table.legal[seed % len(table.legal)]
        return action
