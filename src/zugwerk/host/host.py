"""One node: its parts wired together, and its timers."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING

from zugwerk.host import expiry, metrics, presence, timers
from zugwerk.host.allowance import Allowance
from zugwerk.host.catch_up import CatchUp
from zugwerk.host.chat import Chat
from zugwerk.host.chores import Chores
from zugwerk.host.company import Company
from zugwerk.host.computers import Computers
from zugwerk.host.hub import Hub
from zugwerk.host.interpreter import Interpreter
from zugwerk.host.keys import open_database
from zugwerk.host.notices import Notices
from zugwerk.host.players import Players, derived_code
from zugwerk.host.processes import Processes
from zugwerk.host.push import Push
from zugwerk.host.reception import Reception
from zugwerk.host.reviews import Reviews
from zugwerk.host.settings import Settings
from zugwerk.host.tables import Tables
from zugwerk.host.uptime import BEAT_SECONDS, Uptime
from zugwerk.host.workers import Workers
from zugwerk.speech.language_model import LanguageModel
from zugwerk.speech.models import Models
from zugwerk.store import facts, visits
from zugwerk.store.engines import is_sqlite

if TYPE_CHECKING:
    from zugwerk.host.fanout import Fanout
    from zugwerk.host.job_queue import JobQueue

_TICK_SECONDS = 0.25
_HOUR = 3600
_CROWD_OF_TABLES = 250


class Host:
    """Everything that the routes work with."""

    def __init__(self, settings: Settings, wall: Callable[[], float] = time.time) -> None:
        """Open the database, migrating it if need be. Raises `InputError` if that cannot be done."""
        self.settings = settings
        self.database, self.keys = open_database(settings)
        self.operator_key = settings.operator_key or derived_code(self.keys.secret, "operator")
        # Set when a backup has been restored under this node, which must then start afresh.
        self.restored = asyncio.Event()
        # The address at which others reach this server, where that is known.
        self.public_url = settings.public_url

        self.hub = Hub()
        self.chores = Chores()
        self.language_model = (
            LanguageModel(settings.model_url, settings.model_name, settings.model_key) if settings.model_url else None
        )
        self.interpreter = Interpreter(Models(settings.data), self.language_model, settings.limit_speech_seconds)
        self.uptime = Uptime(self.database, wall)
        self._fanout: Fanout | None = None
        self._queue: JobQueue | None = None
        if settings.redis_url:
            self._reach_valkey(settings.redis_url)
        self._processes = Processes(settings.workers, self._is_crowded)
        computer_time = Allowance("much computer time", settings.limit_computer_seconds, _HOUR)
        self.workers = Workers(self._processes, self._queue, computer_time)
        self.players = Players(self.database)
        self.tables = Tables(self.database, self.hub, self.uptime)
        self.presence = presence.Presence(self.database, self.hub, self.uptime)
        self.company = Company(self.database, self.hub, self.tables, self.chores)
        messages = Allowance("many messages", settings.limit_messages, 60)
        self.chat = Chat(self.database, self.hub, messages, self.company, self.chores, self.language_model)
        self.reviews = Reviews(
            self.database, self.tables, self.workers, self.chores, self.language_model, settings.model_seconds
        )
        self.reception = Reception(settings, self.keys.secret, self.database, self.tables, self.workers, self.uptime)
        self.push = Push(self.keys.vapid, settings)
        self._notices = Notices(self.database, self.uptime, self.presence, self.push, self.chores)
        self._computers = Computers(self.tables, self.workers, self.company, self.chores, settings.computer_pause)
        self.tables.observers += [self._computers.notice, self.company.notice]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Run the timers while the block lasts."""
        async with AsyncExitStack() as stack:
            stack.push_async_callback(self.database.close)
            if self._fanout and self._queue:
                stack.push_async_callback(self._fanout.close)
                stack.push_async_callback(self._queue.close)
            stack.callback(self._processes.stop)
            stack.callback(self.interpreter.stop)
            stack.push_async_callback(self.chores.stop)
            if is_sqlite(self.database.engine):
                await self.database.write(visits.end_all)
            await self.uptime.beat()
            self._start_timers()
            yield

    async def guests_add_maps(self) -> bool:
        """Whether anyone may add maps: as the operator last said in the app, else as the setting has it."""
        chosen = await self.database.read(facts.get, "guests_add_maps")
        return self.settings.guests_add_maps if chosen is None else chosen == "yes"

    def _is_crowded(self) -> bool:
        return sum(topic.startswith("table:") for topic in self.hub.topics) >= _CROWD_OF_TABLES

    def _reach_valkey(self, url: str) -> None:
        # A single node starts sooner without these libraries.
        from zugwerk.host.fanout import Fanout
        from zugwerk.host.job_queue import JobQueue

        self._fanout, self._queue = Fanout(url, self.hub), JobQueue(url, self.keys.secret)

    def _start_timers(self) -> None:
        repeat, parts = self.chores.repeat, (self.database, self.tables, self.uptime)
        catch_up = CatchUp(self.database, self.hub, self.tables, lambda: bool(self._fanout and self._fanout.connected))
        metrics.storage_up.set_function(lambda: not self.database.refusing)
        repeat(BEAT_SECONDS, self.uptime.beat)
        repeat(_TICK_SECONDS, partial(timers.judge_clocks, *parts))
        repeat(2, partial(timers.wake_computers, *parts, self._computers.notice))
        repeat(1, self._notices.send_due)
        repeat(presence.RENEW_SECONDS, self.presence.renew)
        repeat(1, catch_up.moves)
        repeat(2, catch_up.the_rest)
        repeat(0.5, self._look_for_restore)
        repeat(60, self._processes.retire)
        if self.settings.expire_days:
            repeat(_HOUR, partial(expiry.expire, *parts, self.settings.expire_days))
        if self._fanout:
            repeat(0.5, self._fanout.send)
            repeat(0.5, self._fanout.receive)
        if self.settings.warm_up:
            self.chores.start(self._processes.warm_up())

    async def _look_for_restore(self) -> None:
        if self.database.shared and await self.database.read(facts.get, "generation") != self.keys.generation:
            self.restored.set()
