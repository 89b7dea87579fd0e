"""Clubs and who belongs to them."""

from dataclasses import asdict, dataclass, fields
from typing import Any, Literal, TypeAlias

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from zugwerk.errors import NotFoundError
from zugwerk.store.schema import club_games, club_members, club_seats, clubs, entrants

Status: TypeAlias = Literal["active", "left", "removed"]


@dataclass(frozen=True)
class Club:
    id: str
    name: str
    invitation: int
    counted: int
    created_at: float


@dataclass(frozen=True)
class Member:
    """One who has deleted their data has no player and no name."""

    id: str
    club_id: str
    player_id: str | None
    name: str
    organiser: bool
    status: Status
    joined_at: float


_MEMBERS = select(*(club_members.c[field.name] for field in fields(Member)))
_IS_ACTIVE = club_members.c.status == "active"


def no_such_club() -> NotFoundError:
    """One answer for a club that is missing and one that is private, so that asking reveals nothing."""
    return NotFoundError("There is no such club, or you are not a member.", "no-club")


def create_club(connection: Connection, club: Club, founder: Member) -> None:
    connection.execute(insert(clubs).values(asdict(club)))
    add(connection, founder)


def club(connection: Connection, club_id: str) -> Club:
    if row := connection.execute(select(clubs).where(clubs.c.id == club_id)).first():
        return Club(*row)
    raise no_such_club()


def lock_club(connection: Connection, club_id: str) -> Club | None:
    """Whatever changes a club's rows takes this first, so that two nodes take turns."""
    row = connection.execute(select(clubs).where(clubs.c.id == club_id).with_for_update(key_share=True)).first()
    return Club(*row) if row else None


def change_club(connection: Connection, club_id: str, **values: Any) -> None:
    connection.execute(update(clubs).where(clubs.c.id == club_id).values(values))


def remove_club(connection: Connection, club_id: str) -> None:
    connection.execute(delete(clubs).where(clubs.c.id == club_id))


def add(connection: Connection, member: Member) -> None:
    connection.execute(insert(club_members).values(asdict(member)))


def change(connection: Connection, member_id: str, **values: Any) -> None:
    connection.execute(update(club_members).where(club_members.c.id == member_id).values(values))


def remove(connection: Connection, member_id: str) -> None:
    connection.execute(delete(club_members).where(club_members.c.id == member_id))


def active(connection: Connection, club_id: str, player_id: str) -> Member | None:
    return _first(connection, club_id, club_members.c.player_id == player_id, _IS_ACTIVE)


def of_player_in(connection: Connection, club_id: str, player_id: str) -> Member | None:
    """Also one who has left."""
    return _first(connection, club_id, club_members.c.player_id == player_id)


def by_id(connection: Connection, club_id: str, member_id: str) -> Member:
    if member := _first(connection, club_id, club_members.c.id == member_id):
        return member
    raise NotFoundError("The club has no such member.", "no-member")


def by_recovery(connection: Connection, club_id: str, code_hash: str, now: float) -> Member | None:
    return _first(connection, club_id, club_members.c.recovery_hash == code_hash, club_members.c.recovery_until > now)


def of_club(connection: Connection, club_id: str) -> list[Member]:
    """All who are members or have been, the longest-standing first."""
    return _where(connection, club_members.c.club_id == club_id)


def of_player(connection: Connection, player_id: str) -> list[Member]:
    """Also those that have ended."""
    return _where(connection, club_members.c.player_id == player_id)


def is_on_record(connection: Connection, member: Member) -> bool:
    """Whether a game names them, as a player or for its correction."""
    played = exists().where(club_seats.c.member_id == member.id)
    return bool(connection.scalar(select(played | exists().where(*_corrected_by(member)))))


def withdraw_from_events(connection: Connection, member_id: str) -> None:
    connection.execute(update(entrants).where(entrants.c.member_id == member_id).values(active=False))


def erase(connection: Connection, member: Member) -> None:
    """Leave nothing of a member but their results, on which the others' depend."""
    change(connection, member.id, player_id=None, name="", recovery_hash=None, recovery_until=None)
    connection.execute(update(club_games).where(*_corrected_by(member)).values(note=None))


def _corrected_by(member: Member) -> tuple[ColumnElement[bool], ...]:
    return club_games.c.club_id == member.club_id, club_games.c.corrected_by == member.id


def _first(connection: Connection, club_id: str, *conditions: ColumnElement[bool]) -> Member | None:
    return next(iter(_where(connection, club_members.c.club_id == club_id, *conditions)), None)


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Member]:
    return [Member(*row) for row in connection.execute(_MEMBERS.where(*conditions).order_by(club_members.c.joined_at))]
