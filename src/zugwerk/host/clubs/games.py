"""A club's single games: challenges, and what an organiser does about one."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from sqlalchemy import Connection

from zugwerk.characters.cast import with_characters
from zugwerk.errors import ConflictError, InputError, NotFoundError
from zugwerk.games.game import Level
from zugwerk.host.clubs import limits
from zugwerk.host.clubs.clubs import Clubs, require_active
from zugwerk.host.clubs.views import ClubGameView, game_view, names_in
from zugwerk.host.tables.formats import LobbyFormat
from zugwerk.host.tables.seating import Seating
from zugwerk.host.tables.tables import Tables
from zugwerk.store.clubs import events, games, members, results
from zugwerk.store.clubs.games import ClubGame
from zugwerk.store.clubs.members import Club, Member
from zugwerk.store.database import Database
from zugwerk.store.players import Player
from zugwerk.table import organising
from zugwerk.table.clock import Moment
from zugwerk.table.model import Change, InClub, Seat, Table
from zugwerk.table.seating import challenge_seats


class ClubGames:
    """Each is an ordinary table, and its result is counted in the transaction that ends it."""

    def __init__(self, database: Database, clubs: Clubs, tables: Tables, seating: Seating) -> None:
        self._database, self._clubs, self._tables, self._seating = database, clubs, tables, seating

    async def challenge(self, me: Member, player: Player, opponent_id: str, chosen: LobbyFormat, rated: bool) -> Table:
        """A table for two, with a seat reserved for the other. A lot decides who moves first."""
        opponent = await self._database.read(members.by_id, me.club_id, opponent_id)
        require_active(opponent)
        assert opponent.player_id
        seats = Random().sample(challenge_seats(player.id, me.name, opponent.player_id, opponent.name), 2)
        options = await self._seating.prepare(player, chosen.game, chosen.draw_set_up(), len(seats))
        club = InClub(me.club_id, unrated=None if rated else "friendly")
        return await self._seating.open(
            player, chosen.game, options, seats, chosen.clock, lobby_format=chosen.name, club=club
        )

    async def view(self, club_id: str, game_id: str) -> ClubGameView:
        game = await self._database.read(games.load, club_id, game_id)
        return game_view(game, await self._database.read(names_in, club_id))

    async def mark_absent(self, club_id: str, game_id: str, seat: int, substitute: Level | None) -> None:
        """A player has not turned up. They score nothing, and are not paired again until they enter anew."""
        game = await self._paired_game(club_id, game_id)
        if not game.event_id:
            raise ConflictError("Only at an event's table can a player be absent.", "not-in-event")

        def replace_or_forfeit(table: Table, now: Moment) -> Change | Table:
            newcomer = (
                with_characters([*table.seats, Seat("bot", level=substitute)], Random())[-1] if substitute else None
            )
            return organising.mark_absent(table, seat, newcomer, now)

        await self._tables.change(game_id, replace_or_forfeit)

    async def end(self, club_id: str, game_id: str) -> None:
        """End a game on its standings."""
        if (await self._paired_game(club_id, game_id)).finished_at is None:
            await self._tables.change(game_id, organising.end_now)

    async def correct(self, organiser: Member, game_id: str, places: Sequence[int | None], note: str | None) -> None:
        """Give a game other places, for all to see. One that is still running is ended first.

        Whoever it finds absent from an event's present round sits out, as with `mark_absent`, until that is undone.
        """
        game = await self._paired_game(organiser.club_id, game_id)
        if len(places) != (count := len(game.seats)) or any(place > count for place in places if place):
            raise InputError(
                f"Give each of the {count} seats a place from 1 to {count}, or null.", "bad-places", count=count
            )
        with suppress(NotFoundError):
            await self.end(organiser.club_id, game_id)

        def store(connection: Connection, club: Club) -> None:
            ended = games.load(connection, club.id, game_id)
            if club.counted - (ended.counted or 0) > (limit := limits.GAMES_SINCE_A_CORRECTED_ONE):
                raise ConflictError(
                    f"Only the club's last {limit} results can be corrected.", "result-old", limit=limit
                )
            results.correct(connection, organiser, ended, places, note)
            if ended.event_id and ended.round == events.load(connection, ended.event_id).paired:
                for seat, place in zip(ended.seats, places, strict=True):
                    if seat.member and bool(seat.place) != bool(place):
                        is_member = members.by_id(connection, club.id, seat.member).status == "active"
                        events.set_entrant(connection, ended.event_id, seat.member, active=is_member and bool(place))

        await self._clubs.change(organiser.club_id, store)
        if game.event_id:
            self._clubs.announce_event(game.event_id)

    async def _paired_game(self, club_id: str, game_id: str) -> ClubGame:
        game = await self._database.read(games.load, club_id, game_id)
        if len(game.seats) == 1:
            raise ConflictError("A run in a trial and a bye stay as they are.", "no-opponent")
        return game
