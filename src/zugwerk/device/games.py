"""The one path by which a game on the device is read and changed."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

from zugwerk.device.documents import Game, Profile, changed_parts, profile_parts, read_game, read_profile
from zugwerk.device.feed import ME, Feed
from zugwerk.device.page import Page, Write
from zugwerk.device.stopwatch import Stopwatch
from zugwerk.errors import InputError, NotFoundError
from zugwerk.table import play
from zugwerk.table.clock import Moment
from zugwerk.table.history import History
from zugwerk.table.model import Change, Table
from zugwerk.table.views import Views

Edit: TypeAlias = Callable[[Table, History, Moment], Change | Table]

_PROFILE = "profile"


class Games:
    """The page's storage is the truth. A change is shown only once it is stored, and of two tabs the first wins."""

    def __init__(self, page: Page, wall: Callable[[], float]) -> None:
        self._page = page
        self._stopwatches: defaultdict[str, Stopwatch] = defaultdict(lambda: Stopwatch(wall))
        self._feeds: dict[str, Feed] = {}
        # A page shows one game at a time.
        self._cached: Game | None = None
        self._profile = Profile()
        self._lock = asyncio.Lock()
        # Called with each table that has just been stored.
        self.observers: list[Callable[[Table], None]] = []

    def now(self, table_id: str) -> Moment:
        return self._stopwatches[table_id].now()

    def views(self, table_id: str) -> Views:
        return Views(self._stopwatches[table_id].uptime, invitation=lambda table, seat: "")

    def is_on_screen(self, table_id: str) -> bool:
        return self._stopwatches[table_id].is_running

    async def get(self, table_id: str) -> Game:
        """The game, with whatever another tab has done to it."""
        async with self._lock:
            game = self._cached if self._cached and self._cached.table.id == table_id else None
            stored = await self._page.read(table_id, game.version if game else 0)
            if stored is None or table_id == _PROFILE:
                raise NotFoundError("This game is not on this device, or it has been deleted.", "device-no-table")
            self._stopwatches[table_id].catch_up(stored.uptime)
            if stored.parts is not None:
                game = self._cached = read_game(table_id, stored.version, stored.parts)
                await self._tell(game)
        assert game
        return game

    async def profile(self) -> Profile:
        async with self._lock:
            stored = await self._page.read(_PROFILE, self._profile.version)
            if stored is None:
                self._profile = Profile()
            elif stored.parts is not None:
                self._profile = read_profile(stored.version, stored.parts)
            return self._profile

    async def save(self, before: Game | None, after: Game, profile: Profile | None = None) -> Game | None:
        """Store a game, and a changed `profile` with it. None if either has been changed since it was read."""
        table = after.table
        if before and (estimate := table.estimate_now) and estimate != before.table.estimate_now:
            profile = profile or await self.profile()
            profile = replace(profile, estimates={**profile.estimates, table.game: estimate})
        summary = self.views(table.id).summary(table, ME)
        write = Write(table.id, after.version, changed_parts(before, after), self.now(table.id).uptime, summary)
        async with self._lock:
            version = await self._page.write([write, _write_of(profile)] if profile else [write])
            if version is None:
                return None
            game = self._cached = replace(after, version=version)
            await self._tell(game)
        if before is None or table is not before.table:
            for observer in self.observers:
                observer(table)
        return game

    async def save_profile(self, profile: Profile) -> bool:
        return await self._page.write([_write_of(profile)]) is not None

    async def update(self, table_id: str, edit: Callable[[Game], Game]) -> Game:
        """Store what `edit` makes of the game. It may run again."""
        while True:
            before = await self.get(table_id)
            after = edit(before)
            if game := before if after is before else await self.save(before, after):
                return game

    async def change(self, table_id: str, edit: Edit, key: str | None = None) -> Game:
        """`update`, for the table. A clock that has run out comes first, and an action with a `key` counts once."""
        if (cached := self._cached) and cached.table.id == table_id and key:
            # Storing proves that the cached game was current, so a move need not wait for that to be asked.
            with suppress(InputError):
                if (game := await self._attempt(cached, edit, key)) and game is not cached:
                    return game
        while True:
            if game := await self._attempt(await self.get(table_id), edit, key):
                return game

    async def _attempt(self, before: Game, edit: Edit, key: str | None) -> Game | None:
        """None if the game has to be read again."""
        now = self.now(before.table.id)
        if key and key == before.key:
            return before
        if play.is_late(before.table, now):
            await self.save(before, self._changed(before, play.time_out(before.table, now), now))
            return None
        change = edit(before.table, before.history, now)
        change = Change(change) if isinstance(change, Table) else change
        if change.entry is None and change.table == before.table:
            return before
        return await self.save(before, replace(self._changed(before, change, now), key=key or before.key))

    async def remove(self, table_id: str) -> None:
        await self.get(table_id)
        await self._page.remove(table_id)

    async def follow(self, table_id: str, after: int) -> None:
        """Tell the page of all that it lacks, and from now on of every change."""
        feed = self._feeds[table_id] = Feed(self.views(table_id), after)
        game = await self.get(table_id)
        if self._feeds.get(table_id) is feed:
            self._stopwatches[table_id].tick()
            async with self._lock:
                await self._tell(self._cached if self._cached and self._cached.table.id == table_id else game)

    def leave(self, table_id: str) -> None:
        self._feeds.pop(table_id, None)
        self._stopwatches[table_id].stop()

    async def tick(self, table_id: str) -> Table:
        """A moment has passed in which the page has shown the game."""
        if self.is_on_screen(table_id):
            self._stopwatches[table_id].tick()
        table = (await self.change(table_id, lambda table, history, now: table)).table
        if table.clock.since is not None:
            # Or closing the page would give the time for this move back.
            await self._page.note_uptime(table_id, self.now(table_id).uptime)
        return table

    def _changed(self, game: Game, change: Change, began: Moment) -> Game:
        """Nobody is charged for the time that the rules have taken."""
        table, entry = change
        ready = self.now(table.id)
        table = replace(table.delayed(began, ready), version=game.table.version + 1, updated_at=ready.wall)
        history = History(game.history.start, (*game.history.entries, entry)) if entry else game.history
        return replace(game, table=table, history=history)

    async def _tell(self, game: Game) -> None:
        if (feed := self._feeds.get(game.table.id)) and (events := feed.news(game)):
            await self._page.tell(game.table.id, events)


def _write_of(profile: Profile) -> Write:
    return Write(_PROFILE, profile.version, profile_parts(profile))
