"""One node: its parts wired together, and its timers."""

import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from zugwerk.errors import NotFoundError
from zugwerk.games.registry import BOARD_GAMES
from zugwerk.host import jobs, presence
from zugwerk.host.allowance import Allowance
from zugwerk.host.chat import Chat
from zugwerk.host.chores import Chores
from zugwerk.host.computers import Computers
from zugwerk.host.hub import Hub
from zugwerk.host.notices import Notices
from zugwerk.host.players import Players, derived_code
from zugwerk.host.push import Push, new_vapid_key
from zugwerk.host.reception import Reception
from zugwerk.host.settings import Settings
from zugwerk.host.tables import Tables
from zugwerk.host.uptime import Uptime
from zugwerk.host.workers import Workers
from zugwerk.speech.language_model import LanguageModel
from zugwerk.store import facts, visits
from zugwerk.store import tables as stored
from zugwerk.store.database import Database

_TICK_SECONDS = 0.25
_HOUR = 3600


class Host:
    """Everything that the routes work with."""

    def __init__(self, settings: Settings) -> None:
        """Open the database, migrating it if need be. Raises `InputError` if that cannot be done."""
        settings.data.mkdir(parents=True, exist_ok=True)
        self.settings = settings
        self.database = Database(settings.database)
        self.database.migrate()
        with self.database.engine.begin() as connection:
            secret = facts.get_or_put(connection, "secret", secrets.token_hex(32))
            vapid_key = facts.get_or_put(connection, "vapid", new_vapid_key())
            visits.end_all(connection)
        self.operator_key = settings.operator_key or derived_code(secret, "operator")
        # The address at which others reach this server, where that is known.
        self.public_url = settings.public_url

        self.hub = Hub()
        self.chores = Chores()
        self.language_model = (
            LanguageModel(settings.model_url, settings.model_name, settings.model_key) if settings.model_url else None
        )
        self.uptime = Uptime(self.database)
        self.workers = Workers(
            settings.workers, Allowance("much computer time", settings.limit_computer_seconds, _HOUR)
        )
        self.players = Players(self.database)
        self.tables = Tables(self.database, self.hub, self.uptime)
        self.presence = presence.Presence(self.database, self.hub)
        self.chat = Chat(self.database, self.hub, Allowance("many messages", settings.limit_messages, 60))
        self.reception = Reception(settings, secret, self.database, self.tables, self.workers, self.uptime)
        self.push = Push(vapid_key, settings)
        self._notices = Notices(self.database, self.presence, self.push, self.chores)
        self._computers = Computers(self.tables, self.workers, self.chores, settings.computer_pause)
        self.tables.observers.append(self._computers.notice)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Run the timers while the block lasts."""
        await self.uptime.now()
        self.chores.repeat(_TICK_SECONDS, self._judge_clocks)
        self.chores.repeat(5, self._wake_computers)
        self.chores.repeat(1, self._notices.send_due)
        self.chores.repeat(presence.RENEW_SECONDS, self.presence.renew)
        if self.settings.warm_up:
            self.chores.start(self._warm_up())
        try:
            yield
        finally:
            await self.chores.stop()
            self.workers.stop()
            self.database.close()

    async def guests_add_maps(self) -> bool:
        """Whether anyone may add maps: as the operator last said in the app, else as the setting has it."""
        chosen = await self.database.read(facts.get, "guests_add_maps")
        return self.settings.guests_add_maps if chosen is None else chosen == "yes"

    async def _judge_clocks(self) -> None:
        # While no clock runs there is nothing to protect from downtime, and the disk may rest.
        if not await self.database.read(stored.has_deadlines):
            return
        now = await self.uptime.now()
        for table_id in await self.database.read(stored.past_deadline, now.uptime):
            with suppress(NotFoundError):
                await self.tables.change(table_id, lambda table, now: table)

    async def _wake_computers(self) -> None:
        """Take up the moves that a restart or a failure has left owing."""
        for table_id in await self.database.read(stored.waiting_for_computers, time.time()):
            with suppress(NotFoundError):
                self._computers.notice(await self.tables.get(table_id))

    async def _warm_up(self) -> None:
        for game in BOARD_GAMES:
            await self.workers.run(f"moves:{game}", "warm-up", jobs.warm_up, game, seconds=_HOUR)
