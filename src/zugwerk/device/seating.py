"""New games on the device: from a set-up, from a save file, and as a rematch."""

import secrets
from base64 import b64decode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from zugwerk.characters.cast import has_characters, with_characters
from zugwerk.characters.deals.saving import state_in
from zugwerk.characters.state import SocialState
from zugwerk.device.documents import Game, Social
from zugwerk.device.feed import ME
from zugwerk.device.games import Games
from zugwerk.device.page import Page
from zugwerk.errors import ConflictError, InputError, NotFoundError
from zugwerk.games import game_jobs
from zugwerk.games.adapting import Estimate
from zugwerk.games.game import JsonObject
from zugwerk.games.registry import toolbox_of
from zugwerk.table import record, seating
from zugwerk.table.clock import Clock, Moment
from zugwerk.table.history import History
from zugwerk.table.model import Seat

# By this the page knows that a table is here, and not on a server.
ID_PREFIX = "device-"


class Seating:
    def __init__(self, page: Page, games: Games) -> None:
        self._page, self._games = page, games

    async def prepare(self, game: str, options: JsonObject, seats: int) -> JsonObject:
        """`options`, with whatever the game works out by kernel at set-up."""
        if toolbox_of(game).prepare is None:
            return options
        return await self._page.think(game, game_jobs.prepare, game, options, seats)

    async def open(self, game: str, options: JsonObject, seats: Sequence[Seat], clock: Clock) -> Game:
        """From options that are prepared."""
        if any(seat.kind == "invite" for seat in seats):
            raise InputError("Inviting somebody needs a server.", "needs-server")
        table_id = _new_id()
        seats = with_characters(seats, Random())
        table = seating.open_table(table_id, game, options, ME.id, seats, clock, self._games.now(table_id))
        return await self._add(Game(table, History(table.position, ())))

    async def restore(self, file: str) -> Game:
        """From a save file in Base64, which is checked move by move."""
        table_id = _new_id()
        return await self._add(await self._page.think(None, restored, file, table_id, self._games.now(table_id)))

    async def rematch(self, game: Game, order: Sequence[int] | None) -> Game:
        old = game.table
        if not old.result:
            raise ConflictError("The game is not over yet.", "not-over")
        if old.rematch:
            with suppress(NotFoundError):
                return await self._games.get(old.rematch)
        new = await self.open(old.game, old.options, seating.rematch_seats(old, ME.id, order), old.clock)
        await self._games.change(old.id, lambda table, history, now: replace(table, rematch=new.table.id))
        return new

    async def _add(self, game: Game) -> Game:
        table = game.table
        if table.adaptive_seats and not table.result:
            estimates = (await self._games.profile()).estimates
            game = replace(game, table=replace(table, estimate=estimates.get(table.game, Estimate())))
        if has_characters(table) and not game.social:
            # They act only on the screen, and must miss nothing that happens before.
            game = replace(game, social=Social(SocialState(seq=table.seq), table.position))
        added = await self._games.save(None, game)
        assert added
        return added


def restored(file: str, table_id: str, now: Moment) -> Game:
    """Runs in a worker, since the file may be large."""
    from zugwerk.characters.save_files import read_record

    saved = read_record(b64decode(file))
    table, history = record.restore(saved, table_id, ME.id, now)
    state = state_in(saved)
    return Game(table, history, social=Social(state, history.position(state.seq)) if state else None)


def _new_id() -> str:
    return ID_PREFIX + secrets.token_hex(10)
