"""A club's games and events as several of its pages show them. No view holds a player's id."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from sqlalchemy import Connection

from zugwerk.clubs.standings import Format, game_points
from zugwerk.compat import TypedDict
from zugwerk.store.clubs import members
from zugwerk.store.clubs.events import Event
from zugwerk.store.clubs.games import ClubGame, ClubSeat
from zugwerk.table.model import Unrated

Names: TypeAlias = Mapping[str, str]
EventStatus: TypeAlias = Literal["open", "running", "over"]


class ClubSeatView(TypedDict):
    """`place` is null until the end, and for somebody who is `absent`. `played` is that before any correction.

    A `character` has the seat if there is no `member`, or took it over. `change` is that of the member's rating.
    """

    member: str | None
    name: str
    character: str | None
    absent: bool
    place: int | None
    played: int | None
    points: float | None
    change: int | None


class Correction(TypedDict):
    by: str
    at: float
    note: str | None


class ClubGameView(TypedDict):
    """`id` is its table's, and `players` has its seats' names. `counted` is its number among the club's results."""

    id: str
    game: str
    event: str | None
    event_name: str | None
    round: int
    number: int
    players: list[str]
    seats: list[ClubSeatView]
    finished_at: float | None
    counted: int | None
    unrated: Unrated | None
    correction: Correction | None


class EventSummary(TypedDict):
    """`paired` of its `planned_rounds` have begun. `ends_at` is a trial's deadline, or when the event ended."""

    id: str
    name: str
    format: Format
    game: str
    status: EventStatus
    paired: int
    planned_rounds: int
    live: bool
    ends_at: float | None


def names_in(connection: Connection, club_id: str) -> Names:
    return {member.id: member.name for member in members.of_club(connection, club_id)}


def event_summary(event: Event, now: float) -> EventSummary:
    return {
        "id": event.id,
        "name": event.name,
        "format": event.format,
        "game": event.game,
        "status": "over" if event.is_over(now) else "running" if event.paired or event.format == "trial" else "open",
        "paired": event.paired,
        "planned_rounds": event.rounds,
        "live": event.clock.kind != "correspondence",
        "ends_at": event.ends_at,
    }


def game_view(game: ClubGame, names: Names) -> ClubGameView:
    is_over = game.finished_at is not None
    points: Sequence[float | None] = game_points([seat.place for seat in game.seats])
    seats = [_seat(seat, names, points[index] if game.counted else None) for index, seat in enumerate(game.seats)]
    was_rated = any(seat.rating_after is not None for seat in game.seats)
    return {
        "id": game.id,
        "game": game.game,
        "event": game.event_id,
        "event_name": game.event_name,
        "round": game.round,
        "number": game.number,
        "players": [seat["name"] for seat in seats],
        "seats": seats,
        "finished_at": game.finished_at,
        "counted": game.counted,
        "unrated": game.unrated or ("alone" if is_over and not was_rated else None),
        "correction": _correction(game, names),
    }


def _seat(seat: ClubSeat, names: Names, points: float | None) -> ClubSeatView:
    before, after = seat.rating_before, seat.rating_after
    return {
        "member": seat.member,
        "name": names.get(seat.member, "") if seat.member else (seat.character or "").title(),
        "character": seat.character,
        "absent": seat.absent if points is None else seat.place is None,
        "place": seat.place,
        "played": seat.played,
        "points": points,
        "change": None if before is None or after is None else round(after) - round(before),
    }


def _correction(game: ClubGame, names: Names) -> Correction | None:
    if game.corrected_at is None:
        return None
    return {"by": names.get(game.corrected_by or "", ""), "at": game.corrected_at, "note": game.note}
