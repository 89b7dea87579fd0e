"""Seats an event's players: a round at a time, or for a run in a trial."""

import json
import time
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from random import Random

from sqlalchemy import Connection

from zugwerk.characters.cast import with_characters
from zugwerk.clubs import jobs
from zugwerk.clubs.standings import Round
from zugwerk.errors import ConflictError, InputError, LimitError
from zugwerk.games.game import JsonObject
from zugwerk.host.clubs import limits
from zugwerk.host.clubs.event_page import RoundView, round_view, standings_after
from zugwerk.host.clubs.events import Events, require_under_way
from zugwerk.host.clubs.views import names_in
from zugwerk.host.cluster.uptime import Uptime
from zugwerk.host.codes import new_id
from zugwerk.host.jobs.scheduler import Scheduler
from zugwerk.host.tables.tables import Tables
from zugwerk.store.clubs import events, games, members, results
from zugwerk.store.clubs.events import Event
from zugwerk.store.clubs.members import Member
from zugwerk.store.database import Database
from zugwerk.store.players import Player
from zugwerk.table.clock import Moment
from zugwerk.table.model import InClub, Seat, Table
from zugwerk.table.seating import open_table


@dataclass(frozen=True)
class _Field:
    """Those who are to be paired, and what has happened so far."""

    players: dict[str, Member]
    history: list[Round]
    points: dict[str, float]
    plan: list[Round]


class _RunUnderWayError(Exception):
    """The member has a run on this track already."""


class _PlayerGoneError(Exception):
    """Somebody has left the event, or changed their device, while they were being paired."""


class Rounds:
    """A round is stored whole or not at all, and once, however many organisers ask for it at the same moment."""

    def __init__(
        self, database: Database, events: Events, tables: Tables, scheduler: Scheduler, uptime: Uptime
    ) -> None:
        self._database, self._events, self._tables = database, events, tables
        self._scheduler, self._uptime = scheduler, uptime

    async def pair(self, event: Event, organiser: Player, number: int | None, early: bool) -> RoundView:
        """Open the tables of the next round, which is to have `number` if that is given."""
        number = number or event.paired + 1
        field = await self._database.read(_field, event.id, number, early)
        tables, *plan = await self._pairings(event, organiser, field)
        has_bye = event.format != "trial" and not event.fill
        byes = [table[0] for table in tables if len(table) == 1 and has_bye]
        seated = [[field.players[member] for member in table] for table in tables if table[0] not in byes]
        opened = await self._open(event, number, seated, numbered=True)

        def store(connection: Connection) -> None:
            members.lock_club(connection, event.club_id)
            _require_due(connection, events.load(connection, event.id), number, early)
            if not _devices(field.players) <= _devices(_entered(connection, event)):
                raise _PlayerGoneError
            events.change(connection, event.id, paired=number, plan=json.dumps(plan))
            for member in byes:
                results.add_bye(connection, new_id(), event, number, member, time.time())

        try:
            await self._tables.add_together(opened, store)
        except _PlayerGoneError:
            return await self.pair(event, organiser, number, early)
        return await self._database.read(_round, event, number, {table.id for table in opened})

    async def run(self, event: Event, member: Member, track: int) -> Table:
        """The member's run on a track of a trial: the one under way, or else a new one."""
        if event.format != "trial":
            raise InputError("Only a trial has runs.", "not-a-trial")
        if under_way := await self._database.read(_run_under_way, event.id, member.id, track):
            return await self._tables.get(under_way)
        [table] = await self._open(event, track, [[member]], numbered=False)

        def store(connection: Connection) -> None:
            members.lock_club(connection, event.club_id)
            require_under_way(events.load(connection, event.id))
            if _run_under_way(connection, event.id, member.id, track):
                raise _RunUnderWayError
            if games.count_runs(connection, event.id, member.id, track) >= (limit := limits.RUNS_A_TRACK):
                raise LimitError(f"You have had your {limit} runs on this track.", "many-runs", limit=limit)
            events.set_entrant(connection, event.id, member.id, active=True)

        try:
            await self._tables.add_together([table], store)
        except _RunUnderWayError:
            return await self.run(event, member, track)
        return table

    async def _pairings(self, event: Event, organiser: Player, field: _Field) -> list[Round]:
        """The next round, and any that are planned after it."""
        if event.format == "trial":
            return [[[member] for member in field.players]]
        if field.plan and {member for table in field.plan[0] for member in table} == set(field.players):
            return field.plan
        seed, left = zlib.crc32(f"{event.id}/{event.paired}".encode()), event.rounds - event.paired
        question = (event.format, field.points, event.seats, field.history, left, seed)
        return await self._scheduler.request("pairing", organiser.id, jobs.plan, *question)

    async def _open(self, event: Event, number: int, seated: Sequence[Sequence[Member]], numbered: bool) -> list[Table]:
        count = event.rounds if event.format == "trial" else len(await self._database.read(events.tracks, event.id))
        options = await self._events.options(event, number if event.format == "trial" else (number - 1) % count + 1)
        began = await self._uptime.now()

        def open_all() -> list[Table]:
            return [
                _table(event, options, players, InClub(event.club_id, event.id, number, place * numbered), began)
                for place, players in enumerate(seated, start=1)
            ]

        tables = await self._tables.rules.run_heavy(seated[0][0].player_id or "", open_all)
        ready = await self._uptime.now()
        return [table.delayed(began, ready) for table in tables]


def _table(event: Event, options: JsonObject, players: Sequence[Member], club: InClub, now: Moment) -> Table:
    seats = [Seat("invite", name=member.name, player=member.player_id) for member in players]
    if event.fill:
        seats = with_characters(seats + [Seat("bot", level=event.fill)] * (event.seats - len(seats)), Random())
    table = open_table(new_id(), event.game, options, players[0].player_id or "", seats, event.clock, now)
    table = replace(table, club=club, trial=event.id if event.format == "trial" else None)
    if not event.rated:
        return table.unrated("friendly")
    if table.rules.has_set_position(options):
        return table.unrated("position")
    return table.unrated("alone") if len(players) == 1 else table


def _require_due(connection: Connection, event: Event, number: int, early: bool) -> None:
    if number != event.paired + 1:
        raise ConflictError(f"The next round is number {event.paired + 1}.", "other-round", number=event.paired + 1)
    require_under_way(event)
    if number > event.rounds:
        raise ConflictError(f"All {event.rounds} rounds have been paired.", "no-round-left", count=event.rounds)
    may_overlap = event.format == "trial" or (early and event.format == "league")
    if not may_overlap and events.has_games_running(connection, event.id):
        raise ConflictError("Games of the last round are still running. Wait for them, or end them.", "round-running")


def _field(connection: Connection, event_id: str, number: int, early: bool) -> _Field:
    event = events.load(connection, event_id)
    _require_due(connection, event, number, early)
    players = _entered(connection, event)
    if event.format == "trial":
        busy = {game.seats[0].member for game in games.running_in(connection, event.id) if game.round == number}
        if not (players := {member: it for member, it in players.items() if member not in busy}):
            raise ConflictError("Nobody who has entered is waiting to start on this track.", "nobody-to-start")
        return _Field(players, [], {}, [])
    if len(players) < 2:
        raise ConflictError("A round needs two players. Let members enter the event first.", "few-entrants")
    played = games.of_event(connection, event.id)
    history = [
        [[seat.member for seat in game.seats if seat.member] for game in of_round]
        for _, of_round in groupby(played, lambda game: game.round)
    ]
    standings = standings_after(event, list(events.entrants_of(connection, [event.id])[event.id]), played)
    points = {standing.member: standing.points for standing in standings if standing.member in players}
    return _Field(players, history, points, events.plan(connection, event.id))


def _entered(connection: Connection, event: Event) -> dict[str, Member]:
    entrants = events.entrants_of(connection, [event.id])[event.id]
    return {member.id: member for member in members.of_club(connection, event.club_id) if entrants.get(member.id)}


def _devices(players: dict[str, Member]) -> set[tuple[str, str | None]]:
    return {(member.id, member.player_id) for member in players.values()}


def _round(connection: Connection, event: Event, number: int, table_ids: set[str]) -> RoundView:
    """A trial's round has earlier runs too, which are left out."""
    of_round = games.of_round(connection, event.id, number)
    shown = [game for game in of_round if game.id in table_ids or event.format != "trial"]
    return round_view(shown, names_in(connection, event.club_id))


def _run_under_way(connection: Connection, event_id: str, member_id: str, track: int) -> str | None:
    running = games.running_in(connection, event_id)
    return next((game.id for game in running if (game.round, game.seats[0].member) == (track, member_id)), None)
