"""What an event's page shows: its rounds and its standings."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from sqlalchemy import Connection

from zugwerk.clubs import standings
from zugwerk.compat import TypedDict
from zugwerk.games.game import Level
from zugwerk.host.clubs.views import ClubGameView, EventSummary, Names, event_summary, game_view
from zugwerk.store.clubs import events, games, members
from zugwerk.store.clubs.events import Event, no_such_event
from zugwerk.store.clubs.games import ClubGame
from zugwerk.store.clubs.members import Member
from zugwerk.table.clock import ClockKind


class StandingView(TypedDict):
    """`scores` has the points of each round or track so far, or null. An `active` member is paired in the next round.

    In a trial, `best` has the fewest moves on each track, and `games` counts the runs.
    """

    member: str
    name: str
    place: int
    points: float
    tie_break: float
    wins: int
    games: int
    scores: list[float | None]
    best: list[int | None]
    active: bool
    playing: bool


class RoundView(TypedDict):
    """`byes` has the names of those who were left without an opponent."""

    number: int
    tables: list[ClubGameView]
    byes: list[str]


class TrackView(TypedDict):
    name: str | None
    par: int | None


class EventClock(TypedDict):
    kind: ClockKind
    seconds: float | None
    increment: float


class EventSeat(EventSummary):
    """An event as it concerns the asker. `my_tables` are their unfinished ones, the earliest round first.

    `corrected_at` is when any of its results was last corrected.
    """

    club: str
    club_name: str
    me: str
    organiser: bool
    entered: bool
    my_tables: list[str]
    corrected_at: float | None


class EventView(EventSeat):
    """The rounds take turns through the `tracks`. A trial's `rounds` have the runs that were started together."""

    seats: int
    rated: bool
    clock: EventClock
    fill: Level | None
    tracks: list[TrackView]
    standings: list[StandingView]
    rounds: list[RoundView]


@dataclass(frozen=True)
class EventPage:
    """What is the same for all members."""

    event: Event
    club_name: str
    members: dict[str | None, Member]
    entrants: dict[str, bool]
    running: list[ClubGame]
    tracks: list[events.Track]
    standings: list[StandingView]
    rounds: list[RoundView]
    corrected_at: float | None

    def member(self, player: str | None) -> Member:
        if player and (member := self.members.get(player)):
            return member
        raise no_such_event()

    def seat(self, me: Member) -> EventSeat:
        return {
            **event_summary(self.event, time.time()),
            "club": self.event.club_id,
            "club_name": self.club_name,
            "me": me.id,
            "organiser": me.organiser,
            "entered": self.entrants.get(me.id, False),
            "my_tables": [game.id for game in self.running if me.id in _seated(game)],
            "corrected_at": self.corrected_at,
        }

    def view(self, me: Member, every_round: bool = True) -> EventView:
        event, clock = self.event, self.event.clock
        current = () if event.format == "trial" else {event.paired, *(game.round for game in self.running)}
        return {
            **self.seat(me),
            "seats": event.seats,
            "rated": event.rated,
            "clock": {"kind": clock.kind, "seconds": clock.seconds, "increment": clock.increment},
            "fill": event.fill,
            "tracks": [TrackView(name=name, par=par) for name, par in self.tracks],
            "standings": self.standings,
            "rounds": [it for it in self.rounds if every_round or it["number"] in current],
        }


def read(connection: Connection, event_id: str) -> EventPage:
    event = events.load(connection, event_id)
    is_trial, tracks = event.format == "trial", events.tracks(connection, event_id)
    played = games.running_in(connection, event_id) if is_trial else games.of_event(connection, event_id)
    runs = games.runs(connection, event_id) if is_trial else []
    # Read last, so that everyone who has a game is among them.
    entrants = events.entrants_of(connection, [event_id])[event_id]
    everyone = members.of_club(connection, event.club_id)
    names = {member.id: member.name for member in everyone}
    running = [game for game in played if game.finished_at is None]
    listed = {member for member, active in entrants.items() if active}
    listed |= {run.member for run in runs} | {seat.member for game in played for seat in game.seats if seat.member}
    by_name = sorted(listed, key=lambda member: (names.get(member, "").casefold(), member))
    table = _trial_standings(by_name, tracks, runs) if is_trial else standings_after(event, by_name, played)
    best = {(run.member, run.track): run.best for run in runs}
    playing = {member for game in running for member in _seated(game)}
    columns = range(1, 1 + (len(tracks) if is_trial else event.paired))
    rows = [
        StandingView(
            member=it.member,
            name=names.get(it.member, ""),
            place=it.place,
            points=it.points,
            tie_break=it.tie_break,
            wins=it.wins,
            games=it.games,
            scores=[it.scores.get(number) for number in columns],
            best=[best.get((it.member, number)) for number in columns if is_trial],
            active=entrants.get(it.member, False),
            playing=it.member in playing,
        )
        for it in table
    ]
    present = {member.player_id: member for member in everyone if member.status == "active"}
    club_name = members.club(connection, event.club_id).name
    paired = games.started_together(connection, event_id) if is_trial else played
    rounds = [round_view(list(of_round), names) for _, of_round in groupby(paired, lambda game: game.round)]
    corrected_at = max((game.corrected_at for game in played if game.corrected_at), default=None)
    return EventPage(event, club_name, present, entrants, running, tracks, rows, rounds, corrected_at)


def standings_after(event: Event, listed: Sequence[str], played: Sequence[ClubGame]) -> list[standings.Standing]:
    finished = [(game.round, game.finishes) for game in played if game.finished_at is not None]
    return standings.of_rounds(event.format, listed, finished)


def round_view(of_round: Sequence[ClubGame], names: Names) -> RoundView:
    views = [game_view(game, names) for game in of_round]
    return {
        "number": of_round[0].round,
        "tables": [view for view in views if view["number"]],
        "byes": [view["players"][0] for view in views if not view["number"]],
    }


def _trial_standings(
    listed: Sequence[str], tracks: Sequence[events.Track], runs: Sequence[games.Runs]
) -> list[standings.Standing]:
    best = {(run.member, run.track): run.best for run in runs if run.best is not None}
    table = standings.of_trial(listed, [track.par for track in tracks], best)
    by_member = {standing.member: standing for standing in table}
    for run in runs:
        by_member[run.member].games += run.attempts
    return table


def _seated(game: ClubGame) -> list[str | None]:
    """Those who have not been found absent."""
    return [seat.member for seat in game.seats if not seat.absent]
