"""Reads a club's games with their seats."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, func, select

from zugwerk.clubs.standings import Finish
from zugwerk.errors import NotFoundError
from zugwerk.store.schema import club_games, club_seats, events
from zugwerk.table.model import Unrated


class ClubSeat(NamedTuple):
    """A `character` sits there if there is no member, or in place of one who is absent. The ratings are means."""

    member: str | None
    character: str | None
    absent: bool
    place: int | None
    played: int | None
    rating_before: float | None
    rating_after: float | None


@dataclass(frozen=True)
class ClubGame:
    id: str
    event_id: str | None
    round: int
    number: int
    game: str
    started: bool
    finished_at: float | None
    counted: int | None
    unrated: Unrated | None
    corrected_by: str | None
    corrected_at: float | None
    note: str | None
    event_name: str | None
    seats: list[ClubSeat] = field(default_factory=list)

    @property
    def finishes(self) -> list[Finish]:
        return [Finish(seat.member, seat.place) for seat in self.seats]


class Runs(NamedTuple):
    """A member's runs on one track of a trial. `best` is None until one has finished."""

    member: str
    track: int
    best: int | None
    attempts: int


_GAME = (*(column for column in club_games.c if column.name != "club_id"), events.c.name)
_SEAT = club_seats.c["member_id", "character", "absent", "place", "played", "mean_before", "mean_after"]
_IS_RUNNING = club_games.c.finished_at.is_(None)


def load(connection: Connection, club_id: str, game_id: str) -> ClubGame:
    for game in _where(connection, club_games.c.club_id == club_id, club_games.c.id == game_id):
        return game
    raise NotFoundError("The club has no such game.", "no-club-game")


def of_event(connection: Connection, event_id: str) -> list[ClubGame]:
    return _where(connection, club_games.c.event_id == event_id)


def of_round(connection: Connection, event_id: str, number: int) -> list[ClubGame]:
    return _where(connection, club_games.c.event_id == event_id, club_games.c.round == number)


def started_together(connection: Connection, event_id: str) -> list[ClubGame]:
    """Those of a trial's runs that an organiser has started as a round."""
    return _where(connection, club_games.c.event_id == event_id, club_games.c.number > 0)


def running(connection: Connection, club_id: str) -> list[ClubGame]:
    return _where(connection, club_games.c.club_id == club_id, _IS_RUNNING)


def running_in(connection: Connection, event_id: str) -> list[ClubGame]:
    return _where(connection, club_games.c.event_id == event_id, _IS_RUNNING)


def latest(connection: Connection, club_id: str, limit: int) -> list[ClubGame]:
    """The last results, the newest first. Byes and runs are none."""
    query = select(club_games.c.id).where(club_games.c.club_id == club_id, club_games.c.counted.is_not(None))
    return _newest_first(connection, query.order_by(club_games.c.counted.desc()).limit(limit))


def latest_of(connection: Connection, member_id: str, game: str, before: int, limit: int | None) -> list[ClubGame]:
    """`latest`, for one member and game, and counted `before` a number."""
    own = (club_seats.c.member_id == member_id, club_seats.c.game == game, club_seats.c.counted < before)
    query = select(club_seats.c.game_id).where(*own).order_by(club_seats.c.counted.desc()).limit(limit)
    return _newest_first(connection, query)


def runs(connection: Connection, event_id: str) -> list[Runs]:
    key = (club_seats.c.member_id, club_games.c.round)
    query = select(*key, func.min(club_seats.c.moves), func.count()).select_from(club_games.join(club_seats))
    return [Runs(*row) for row in connection.execute(query.where(club_games.c.event_id == event_id).group_by(*key))]


def count_runs(connection: Connection, event_id: str, member_id: str, track: int) -> int:
    own = (club_games.c.event_id == event_id, club_games.c.round == track, club_seats.c.member_id == member_id)
    return connection.execute(select(func.count()).select_from(club_games.join(club_seats)).where(*own)).scalar_one()


def _newest_first(connection: Connection, ids: Select[Any]) -> list[ClubGame]:
    return sorted(_where(connection, club_games.c.id.in_(ids.correlate(None))), key=lambda game: -(game.counted or 0))


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[ClubGame]:
    query = select(*_GAME, *_SEAT).select_from(club_games.join(club_seats).outerjoin(events)).where(*conditions)
    games: dict[str, ClubGame] = {}
    for row in connection.execute(query.order_by(*club_games.c["round", "number", "id"], club_seats.c.seat)):
        if row.id not in games:
            games[row.id] = ClubGame(*row[: len(_GAME)])
        games[row.id].seats.append(ClubSeat(*row[len(_GAME) :]))
    return list(games.values())
