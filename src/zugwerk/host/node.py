"""Wires the services of one server process together."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING

from zugwerk.folders import remove_abandoned_scratch
from zugwerk.host.background import BackgroundTasks
from zugwerk.host.calls.speech import Speech
from zugwerk.host.clubs.clubs import Clubs
from zugwerk.host.clubs.dailies import Dailies
from zugwerk.host.clubs.events import Events
from zugwerk.host.clubs.games import ClubGames
from zugwerk.host.clubs.membership import Membership
from zugwerk.host.clubs.rounds import Rounds
from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.uptime import HEARTBEAT_SECONDS, LONGEST_GAP, Uptime
from zugwerk.host.codes import derived_code
from zugwerk.host.gravel.maps import Maps
from zugwerk.host.gravel.rides import Rides
from zugwerk.host.jobs.pool import ProcessPool
from zugwerk.host.jobs.scheduler import Scheduler
from zugwerk.host.keys import open_database
from zugwerk.host.monitoring import metrics
from zugwerk.host.players import lobby, presence
from zugwerk.host.players.accounts import Accounts
from zugwerk.host.players.holidays import Holidays
from zugwerk.host.players.notifications import Notifications
from zugwerk.host.players.players import Players
from zugwerk.host.players.push import Push
from zugwerk.host.rate_limit import RateLimiter
from zugwerk.host.settings import Settings
from zugwerk.host.tables import expiry, timers
from zugwerk.host.tables.bots import Bots
from zugwerk.host.tables.catch_up import CatchUp
from zugwerk.host.tables.characters import Characters
from zugwerk.host.tables.chat import Chat
from zugwerk.host.tables.deals import Deals
from zugwerk.host.tables.reviews import Reviews
from zugwerk.host.tables.rules import RulesRunner
from zugwerk.host.tables.seating import Seating
from zugwerk.host.tables.tables import Tables
from zugwerk.host.tables.trials import Trials
from zugwerk.speech.language_model import LanguageModel
from zugwerk.speech.models import Models
from zugwerk.store import facts, options, visits
from zugwerk.store.engines import is_sqlite

if TYPE_CHECKING:
    from zugwerk.host.cluster.fanout import Fanout
    from zugwerk.host.jobs.remote import JobQueue

_TICK_SECONDS = 0.25
_HOUR = 3600
_BUSY_TABLES = 250


class Node:
    """One server process of a site: the services that the routes work with, wired together, and their timers."""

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
        self.background = BackgroundTasks()
        self.language_model = (
            LanguageModel(settings.model_url, settings.model_name, settings.model_key) if settings.model_url else None
        )
        self.speech = Speech(Models(settings.data), self.language_model, settings.limit_speech_seconds)
        self.uptime = Uptime(self.database, wall)
        self._fanout: Fanout | None = None
        self._queue: JobQueue | None = None
        if settings.redis_url:
            self._connect_valkey(settings.redis_url)
        self.pool = ProcessPool(settings.workers, self._is_busy)
        computer_time = RateLimiter("much computer time", settings.limit_computer_seconds, _HOUR)
        self.scheduler = Scheduler(self.pool, self._queue, computer_time)
        self.players = Players(self.database)
        self.tables = Tables(self.database, self.hub, self.uptime, RulesRunner(self.scheduler))
        self.presence = presence.Presence(self.database, self.hub, self.uptime)
        self.characters = Characters(self.database, self.hub, self.tables, self.scheduler, self.background)
        messages = RateLimiter("many messages", settings.limit_messages, 60)
        self.deals = Deals(self.tables, self.characters, messages)
        self.chat = Chat(self.database, self.hub, messages, self.characters, self.background, self.language_model)
        self.reviews = Reviews(
            self.database,
            self.tables,
            self.characters,
            self.scheduler,
            self.background,
            self.language_model,
            settings.model_seconds,
        )
        self.seating = Seating(settings, self.keys.secret, self.tables, self.characters, self.scheduler, self.uptime)
        self.lobby = lobby.Lobby(self.keys.secret, self.database, self.uptime, self.tables, self.seating, self.presence)
        self.trials = Trials(self.database, self.hub, self.tables, self.seating, settings.limit_tables)
        self.clubs = Clubs(self.database, self.hub, self.keys.secret)
        self.membership = Membership(self.database, self.clubs, self.tables)
        self.club_games = ClubGames(self.database, self.clubs, self.tables, self.seating)
        self.events = Events(self.database, self.hub, self.clubs, self.seating)
        self.rounds = Rounds(self.database, self.events, self.tables, self.scheduler, self.uptime)
        self.dailies = Dailies(self.database, self.scheduler)
        self.maps = Maps(self.database, self.scheduler, settings)
        self.rides = Rides(self.database, self.hub)
        self.accounts = Accounts(
            self.database, self.hub, self.uptime, self.players, self.tables, self.chat, self.membership
        )
        self.holidays = Holidays(self.database, self.tables, self.uptime, settings.limit_holiday_days)
        self.push = Push(self.keys.vapid, settings)
        self.notifications = Notifications(self.database, self.uptime, self.presence, self.push, self.background)
        self._bots = Bots(
            self.tables, self.scheduler, self.characters, self.chat, self.background, settings.computer_pause
        )
        self.tables.observers += [self._bots.on_change, self.characters.on_change]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Run the timers while the block lasts."""
        async with AsyncExitStack() as stack:
            stack.push_async_callback(self.database.close)
            if self._fanout and self._queue:
                stack.push_async_callback(self._fanout.close)
                stack.push_async_callback(self._queue.close)
            stack.callback(self.pool.stop)
            stack.callback(self.tables.rules.stop)
            stack.callback(self.speech.stop)
            stack.push_async_callback(self.background.stop)
            if is_sqlite(self.database.engine):
                await self.database.write(visits.end_all, time.time() - LONGEST_GAP)
            await self.uptime.beat()
            self._start_timers()
            yield

    async def require_database(self) -> None:
        """Raise `StorageError` unless the database answers."""
        await self.database.read(facts.get, "generation")

    def _is_busy(self) -> bool:
        return len(self.hub.open_tables) >= _BUSY_TABLES

    def _connect_valkey(self, url: str) -> None:
        # A single node starts sooner without these libraries.
        from zugwerk.host.cluster.fanout import Fanout
        from zugwerk.host.jobs.remote import JobQueue

        self._fanout, self._queue = Fanout(url, self.hub), JobQueue(url, self.keys.secret)

    def _start_timers(self) -> None:
        repeat, parts = self.background.repeat, (self.database, self.tables, self.uptime)
        catch_up = CatchUp(self.database, self.hub, self.tables, lambda: bool(self._fanout and self._fanout.connected))
        metrics.storage_up.set_function(lambda: not self.database.refusing)
        repeat(HEARTBEAT_SECONDS, self.uptime.beat)
        repeat(_TICK_SECONDS, timers.Deadlines(*parts, self.background).check)
        repeat(2, partial(timers.resume_bots, *parts, self._bots.on_change))
        repeat(1, self.notifications.send_due)
        repeat(2, self.holidays.update_due)
        repeat(_HOUR, self.holidays.remove_old)
        repeat(_HOUR, self.dailies.remove_old)
        repeat(presence.RENEW_SECONDS, self.presence.renew)
        repeat(lobby.SWEEP_SECONDS, self.lobby.sweep)
        repeat(1, catch_up.poll_tables)
        repeat(2, catch_up.poll_the_rest)
        repeat(0.5, self._look_for_restore)
        repeat(60, self.pool.stop_idle)
        repeat(_HOUR, partial(asyncio.to_thread, remove_abandoned_scratch, self.settings.data))
        repeat(_HOUR, partial(self.database.write, options.remove_unused))
        if self.settings.expire_days:
            repeat(_HOUR, partial(expiry.expire, *parts, self.settings.expire_days))
        if self._fanout:
            repeat(0.5, self._fanout.send)
            repeat(0.5, self._fanout.receive)
        if self.settings.warm_up:
            self.background.start(self.pool.warm_up())

    async def _look_for_restore(self) -> None:
        if self.database.shared and await self.database.read(facts.get, "generation") != self.keys.generation:
            self.restored.set()
