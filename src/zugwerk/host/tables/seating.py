"""New tables, invitations, challenges and rematches."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from zugwerk.characters.cast import with_characters
from zugwerk.characters.deals.saving import SaveFile, state_in
from zugwerk.errors import ConflictError, ForbiddenError, LimitError, NotFoundError
from zugwerk.games import game_jobs
from zugwerk.games.game import JsonObject
from zugwerk.games.registry import rules_of, toolbox_of
from zugwerk.host.cluster.uptime import Uptime
from zugwerk.host.codes import derived_code, new_id, same_code
from zugwerk.host.jobs.scheduler import Scheduler
from zugwerk.host.settings import Settings
from zugwerk.host.tables.challenges import ChallengeLimits
from zugwerk.host.tables.characters import Characters
from zugwerk.host.tables.tables import Tables
from zugwerk.store.players import Player
from zugwerk.table import record, seating
from zugwerk.table.clock import Clock, Moment
from zugwerk.table.model import InClub, Seat, Table

# How many of a seat's earlier links are still known as used up, and not taken for a guess.
_RECOGNISED_LINKS = 20


class Seating:
    """Opens and closes tables, and decides who may sit down at them."""

    def __init__(
        self,
        settings: Settings,
        secret: str,
        tables: Tables,
        characters: Characters,
        scheduler: Scheduler,
        uptime: Uptime,
    ) -> None:
        self._settings, self._secret, self._characters = settings, secret, characters
        self._tables, self._scheduler, self._uptime = tables, scheduler, uptime
        self._challenges = ChallengeLimits(tables, settings.limit_challenges)

    async def prepare(self, player: Player, game: str, options: JsonObject, seats: int) -> JsonObject:
        """`options`, with whatever the game works out by kernel at set-up."""
        if toolbox_of(game).prepare is None:
            return options
        return await self._scheduler.request(f"tools:{game}", player.id, game_jobs.prepare, game, options, seats)

    async def options_to_store(self, player: Player, game: str, options: JsonObject, seats: int) -> JsonObject:
        """`options`, prepared and spelled out, for tables that are opened later."""
        prepared, rules = await self.prepare(player, game, options, seats), rules_of(game)
        return await self._tables.rules.run_heavy(
            player.id, lambda: seating.stored_options(rules, rules.start(prepared, seats), prepared)
        )

    async def open(
        self,
        player: Player,
        game: str,
        options: JsonObject,
        seats: Sequence[Seat],
        clock: Clock,
        listed: bool = False,
        watchable: bool = False,
        trial: str | None = None,
        *,
        is_rematch: bool = False,
        club: InClub | None = None,
        lobby_format: str | None = None,
    ) -> Table:
        """A new table with `player` as its owner, from options that are prepared.

        With a reserved seat it is a challenge, unless it is a rematch.
        """
        await self._require_room(player, listed)
        if challenge := not is_rematch and any(seat.reserved_for for seat in seats):
            await self._challenges.require_room(player.id, seats)
        now = await self._uptime.now()
        seats = [replace(seat, program=player.is_bot) if seat.player == player.id else seat for seat in seats]
        seats = with_characters(seats, Random())
        # Whether a table is heavy is known only once its options have been read.
        opening = partial(seating.open_table, new_id(), game, options, player.id, seats, clock, now)
        table = (await self._tables.rules.run_heavy(player.id, opening)).delayed(now, await self._uptime.now())
        table = replace(table, listed=listed, watchable=watchable, trial=trial, challenge=challenge, club=club)
        return await self._tables.add(replace(table, lobby_format=lobby_format))

    async def restore(self, player: Player, saved: SaveFile) -> Table:
        """A new table from a save file, which is checked move by move."""
        await self._require_room(player, listed=False)
        job = (record.restore, saved, new_id(), player.id, await self._uptime.now())
        table, history = await self._scheduler.request("records", player.id, *job)
        return await self._characters.add_table(table, history, state_in(saved))

    def invitation(self, table: Table, index: int) -> str:
        return self._code(table, index, table.seats[index].invitation)

    def seat_for(self, table: Table, player: str, code: str | None) -> int:
        """The seat that `code` opens. Without a code: the player's own, or one that they may simply take.

        In a rematch, one link sent to all brings each player to their own seat.
        """
        own = seating.own_seats(table, player)
        if own and (not code or player in table.awaited):
            return own[0]
        for index, seat in enumerate(table.seats):
            usable = seat.kind == "invite" and ((seat.invitation_open and not table.result) or seat.player == player)
            if code and usable and same_code(code, self.invitation(table, index)):
                return own[0] if own and seat.reserved_for else index
        if not table.listed and not (code and self._was_issued(table, code)):
            table.require_viewer(player)
        if not code:
            return seating.free_seat(table)
        raise ForbiddenError("This invitation is used up or not valid. Ask the host for a new link.", "invitation-used")

    async def join(self, table_id: str, player: Player, code: str | None) -> Table:
        def sit_down(table: Table, now: Moment) -> Table:
            index = self.seat_for(table, player.id, code)
            if index in seating.own_seats(table, player.id):
                return seating.take_reserved(table, player.id, now, player.is_bot)
            return seating.join(table, index, player.id, player.name, now, player.is_bot)

        table = await self._tables.get(table_id)
        self.seat_for(table, player.id, code)
        if player.id not in table.members:
            await self._require_room(player, listed=False)
        return await self._tables.change(table_id, sit_down)

    async def rematch(self, table_id: str, player: Player, order: Sequence[int] | None) -> Table:
        """The first to ask opens the new table, and the others take the seats kept for them there."""
        old = await self._tables.require_viewer(table_id, player)
        if player.id not in old.members:
            raise ForbiddenError("Only a player at this table can ask for a rematch.", "not-your-seat")
        if not old.result:
            raise ConflictError("The game is not over yet.", "not-over")
        if old.rematch:
            with suppress(NotFoundError):
                return await self._accept_rematch(old.rematch, player)
        seats = seating.rematch_seats(old, player.id, order)
        club = old.club.for_rematch() if old.club and await self._tables.are_members(old.club.id, old.members) else None
        new = await self.open(
            player, old.game, old.options, seats, old.clock, False, old.watchable, old.trial, is_rematch=True, club=club
        )
        linked = await self._tables.change(
            old.id, lambda table, now: replace(table, rematch=new.id) if table.rematch == old.rematch else table
        )
        if linked.rematch == new.id:
            return new
        # Both asked at the same moment, and the other was first.
        await self._tables.remove(new)
        return await self.rematch(table_id, player, order)

    async def close(self, table_id: str, player: Player) -> None:
        """Delete a table that nobody else has played at."""
        table = await self._tables.require_viewer(table_id, player)
        table.require_owner(player.id)
        if table.started and table.members != {player.id}:
            raise ConflictError("This game belongs to the other players too. Resign to leave it.", "shared-table")
        # Somebody may be sitting down just now, which must not start a game that is then deleted.
        if not await self._tables.remove(table, unless_changed=not table.started):
            await self.close(table_id, player)

    async def _accept_rematch(self, table_id: str, player: Player) -> Table:
        def sit_down(table: Table, now: Moment) -> Table:
            if player.id in table.people:
                return seating.take_reserved(table, player.id, now, player.is_bot)
            if table.started:
                raise ForbiddenError("Your seat in the rematch has gone to somebody else.", "table-full")
            raise ForbiddenError("No seat in the rematch is reserved for you. Ask its host for a link.", "private")

        return await self._tables.change(table_id, sit_down)

    def _code(self, table: Table, index: int, number: int) -> str:
        return derived_code(self._secret, "invitation", table.id, index, number)

    def _was_issued(self, table: Table, code: str) -> bool:
        return any(
            same_code(code, self._code(table, index, number))
            for index, seat in enumerate(table.seats)
            for number in range(seat.invitation + 1)[-_RECOGNISED_LINKS:]
        )

    async def _require_room(self, player: Player, listed: bool) -> None:
        running = [table for table in await self._tables.of_player(player.id) if player.id in table.members]
        if len(running) >= (limit := self._settings.limit_tables):
            raise LimitError(f"You have {limit} open games. Finish or delete one first.", "many-tables", limit=limit)
        offers = [table for table in running if table.listed and not table.started and table.owner == player.id]
        if listed and len(offers) >= (limit := self._settings.limit_offers):
            raise LimitError(f"You have {limit} offers in the lobby. Withdraw one first.", "many-offers", limit=limit)
