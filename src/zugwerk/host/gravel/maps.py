"""The server's maps. Each kind of work has a lane of its own, so that a map is drawn while a plan is made."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any

from zugwerk.errors import ForbiddenError
from zugwerk.games.gravel import Settings as RideSettings
from zugwerk.games.gravel.geo import Point
from zugwerk.host.gravel import jobs
from zugwerk.host.gravel.jobs import Editor
from zugwerk.host.jobs.scheduler import Scheduler
from zugwerk.host.settings import Settings
from zugwerk.store import facts
from zugwerk.store.database import Database
from zugwerk.store.players import Player

Progress = Callable[[float], None]

LONGEST_IMPORT_SECONDS = 6 * 3600


class Maps:
    """Who may change maps, and the jobs on them. `client` is the player or address whose computer time a job takes."""

    def __init__(self, database: Database, scheduler: Scheduler, settings: Settings) -> None:
        self._database, self._scheduler, self._settings, self._data = database, scheduler, settings, settings.data
        # In the data folder, which workers on other machines share.
        self.upload_folder = settings.data / "tmp"

    async def guests_may_add(self) -> bool:
        """Whether anyone may add maps: as the operator last said in the app, else as the setting has it."""
        chosen = await self._database.read(facts.get, "guests_add_maps")
        return self._settings.guests_add_maps if chosen is None else chosen == "yes"

    async def let_guests_add(self, allowed: bool) -> None:
        await self._database.write(facts.put, "guests_add_maps", "yes" if allowed else "no")

    async def require_editor(self, player: Player) -> Editor:
        if not (player.operator or await self.guests_may_add()):
            raise ForbiddenError(
                "Only the operator can do this: open the link that the server printed.", "not-operator"
            )
        return Editor(player.id, player.operator)

    async def listed(self, client: str, viewer: Player | None) -> Any:
        return await self._short(client, jobs.list_maps, Editor(viewer.id, viewer.operator) if viewer else None)

    async def add(self, editor: Editor, upload: Path, source: str, name: str | None, progress: Progress) -> Any:
        return await self._import(progress, upload, jobs.add, editor, upload, source, name)

    async def update(
        self, editor: Editor, upload: Path | None, source: str | None, name: str, progress: Progress
    ) -> Any:
        return await self._import(progress, upload, jobs.update, editor, upload, source, name)

    async def add_elevation(
        self, editor: Editor, upload: Path | None, source: str | None, name: str, progress: Progress
    ) -> Any:
        return await self._import(progress, upload, jobs.add_elevation, editor, upload, source, name)

    async def fetch(self, editor: Editor, centre: Point, radius_km: float, name: str | None, progress: Progress) -> Any:
        return await self._import(progress, None, jobs.fetch, editor, centre, radius_km, name)

    async def remove(self, editor: Editor, name: str) -> None:
        await self._short(editor.id, jobs.remove, editor, name)

    async def regions(self, editor: Editor) -> Any:
        return await self._scheduler.request("gravel:plans", editor.id, jobs.regions)

    async def query(self, client: str, name: str, function: Callable[..., Any], *arguments: Any) -> Any:
        """Call a quick `function` with the map `name` and `arguments`."""
        return await self._short(client, jobs.on_map, name, function, *arguments)

    async def compute(
        self, client: str, name: str, function: Callable[..., Any], *arguments: Any, progress: Progress = lambda _: None
    ) -> Any:
        """`query`, for a `function` that takes seconds."""
        call = (self._data, name, function, *arguments)
        return await self._scheduler.request("gravel:plans", client, jobs.on_map, *call, progress=progress)

    async def site_archive(self, client: str, name: str, ride: RideSettings) -> Any:
        return await self.compute(client, name, jobs.site_archive, self._data, ride)

    async def _short(self, client: str, job: Callable[..., Any], *arguments: Any) -> Any:
        # A map asks for a screenful of tiles at once, so these may queue in any number.
        self._scheduler.computer_time.require(client)
        return await self._scheduler.run("gravel:maps", client, job, self._data, *arguments)

    async def _import(self, progress: Progress, upload: Path | None, job: Callable[..., Any], *arguments: Any) -> Any:
        """All imports run under one name, so that they take turns and no player is charged. `upload` is deleted."""
        try:
            return await self._scheduler.run(
                "gravel:imports", "maps", job, self._data, *arguments, seconds=LONGEST_IMPORT_SECONDS, progress=progress
            )
        finally:
            if upload:
                await asyncio.to_thread(upload.unlink)
