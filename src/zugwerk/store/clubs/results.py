"""Writes a club's games as their tables open and end, and an organiser's corrections."""

import time
from collections.abc import Sequence

from sqlalchemy import Connection, delete, insert, select, update

from zugwerk.clubs.standings import closed_up
from zugwerk.games.game import Result
from zugwerk.store.clubs import events, games, members, ratings
from zugwerk.store.clubs.events import Event
from zugwerk.store.clubs.games import ClubGame
from zugwerk.store.schema import club_games, club_members, club_seats
from zugwerk.table.model import InClub, Table


def begin(connection: Connection, table: Table, club: InClub) -> None:
    """Whoever has a seat now is who its result is for, also if it changes hands."""
    if not members.lock_club(connection, club.id):
        return
    seated = (club_members.c.club_id == club.id, club_members.c.player_id.in_(table.people))
    member_of = {row.player_id: row.id for row in connection.execute(select(club_members).where(*seated))}
    place = {"club_id": club.id, "event_id": club.event, "round": club.round, "number": club.number}
    connection.execute(insert(club_games).values(id=table.id, game=table.game, **place, **_progress(table, club)))
    seats = [
        {"seat": index, "member_id": member_of.get(seat.player or seat.reserved_for), "character": seat.character}
        for index, seat in enumerate(table.seats)
    ]
    connection.execute(insert(club_seats).values(game_id=table.id, game=table.game, absent=False), seats)


def add_bye(connection: Connection, game_id: str, event: Event, number: int, member_id: str, now: float) -> None:
    place = {"club_id": event.club_id, "event_id": event.id, "round": number, "number": 0}
    connection.execute(insert(club_games).values(id=game_id, game=event.game, started=True, finished_at=now, **place))
    seat = {"seat": 0, "member_id": member_id, "absent": False, "place": 1, "played": 1}
    connection.execute(insert(club_seats).values(game_id=game_id, game=event.game, **seat))


def follow(connection: Connection, before: InClub, table: Table) -> None:
    """Take over what has changed at a table, and count its result, unless its club or its event has been deleted."""
    if not table.club:
        abandon(connection, table.id)
        return
    club = members.lock_club(connection, before.id)
    running = update(club_games).where(club_games.c.id == table.id, club_games.c.finished_at.is_(None))
    if not club or not connection.execute(running.values(_progress(table, table.club))).rowcount:
        return
    event = events.find(connection, before.event) if before.event else None
    for index in set(table.club.absent) - set(before.absent):
        _change_seat(connection, table.id, index, absent=True, character=table.seats[index].character)
        if event and (member := games.load(connection, club.id, table.id).seats[index].member):
            events.set_entrant(connection, event.id, member, active=False)
    if table.result:
        _finish(connection, club, event, table, table.result)


def abandon(connection: Connection, table_id: str) -> None:
    """A table is gone before its end. In a round it stays as a game without a result, which can be corrected."""
    unfinished = (club_games.c.id == table_id, club_games.c.finished_at.is_(None))
    row = connection.execute(select(club_games.c.club_id, club_games.c.event_id).where(*unfinished)).first()
    if not row or not (club := members.lock_club(connection, row.club_id)):
        return
    event = events.find(connection, row.event_id) if row.event_id else None
    if not event or event.format == "trial":
        connection.execute(delete(club_games).where(*unfinished))
        return
    connection.execute(update(club_games).where(*unfinished).values(finished_at=time.time()))
    _count(connection, club, table_id)
    events.note_end(connection, event, time.time())


def correct(
    connection: Connection, by: members.Member, game: ClubGame, places: Sequence[int | None], note: str | None
) -> None:
    """Give a counted game other places. Its ratings, and those of every game since, follow."""
    assert game.counted is not None
    ratings.add_encounters(connection, game, -1)
    for index, place in enumerate(closed_up(places)):
        _change_seat(connection, game.id, index, place=place)
    correction = {"corrected_by": by.id, "corrected_at": time.time(), "note": note}
    connection.execute(update(club_games).where(club_games.c.id == game.id).values(correction))
    ratings.add_encounters(connection, games.load(connection, by.club_id, game.id), 1)
    ratings.rate_from(connection, by.club_id, game.game, game.counted)


def _progress(table: Table, club: InClub) -> dict[str, object]:
    return {
        "started": table.started,
        "unrated": club.unrated,
        "finished_at": table.updated_at if table.result else None,
    }


def _finish(connection: Connection, club: members.Club, event: Event | None, table: Table, result: Result) -> None:
    if event and event.format == "trial":
        if result.winners and not event.is_over(table.updated_at):
            _change_seat(connection, table.id, 0, moves=table.moves_alone)
        return
    absent = table.club.absent if table.club else ()
    places = table.rules.club_places(table.options, result)
    for index, place in enumerate(closed_up([None if seat in absent else it for seat, it in enumerate(places)])):
        _change_seat(connection, table.id, index, place=place, played=place)
    _count(connection, club, table.id)
    if event:
        events.note_end(connection, event, table.updated_at)


def _count(connection: Connection, club: members.Club, game_id: str) -> None:
    number = club.counted + 1
    members.change_club(connection, club.id, counted=number)
    connection.execute(update(club_games).where(club_games.c.id == game_id).values(counted=number))
    connection.execute(update(club_seats).where(club_seats.c.game_id == game_id).values(counted=number))
    game = games.load(connection, club.id, game_id)
    ratings.add_encounters(connection, game, 1)
    ratings.rate_from(connection, club.id, game.game, number)


def _change_seat(connection: Connection, game_id: str, seat: int, **values: object) -> None:
    connection.execute(
        update(club_seats).where(club_seats.c.game_id == game_id, club_seats.c.seat == seat).values(values)
    )
