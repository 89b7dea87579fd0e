"""Members' ratings and their records against each other."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, text, update

from zugwerk.clubs.ratings import Rating, rated
from zugwerk.clubs.standings import encounters
from zugwerk.store.clubs.games import ClubGame
from zugwerk.store.schema import club_games, club_members, club_seats, head_to_head, ratings

_ADD_ENCOUNTER = text(
    "INSERT INTO head_to_head VALUES (:member, :game, :opponent, :won, :drawn, :lost) "
    "ON CONFLICT (member_id, game, opponent_id) DO UPDATE SET won = head_to_head.won + :won, "
    "drawn = head_to_head.drawn + :drawn, lost = head_to_head.lost + :lost"
)
_RATE_SEAT = update(club_seats).where(club_seats.c.game_id == bindparam("id"), club_seats.c.seat == bindparam("index"))
_NOT_RATED: dict[str, float | None] = {"mean_before": None, "deviation_before": None, "mean_after": None}


class Rated(NamedTuple):
    member: str
    game: str
    mean: float
    deviation: float
    games: int


class Record(NamedTuple):
    """How often a member has finished ahead of an opponent, level with them, and behind them."""

    opponent: str
    won: int
    drawn: int
    lost: int


def of_club(connection: Connection, club_id: str) -> list[Rated]:
    """Those of its present members, the best first."""
    query = select(ratings).join(club_members).where(club_members.c.club_id == club_id)
    query = query.where(club_members.c.status == "active").order_by(ratings.c.mean.desc(), club_members.c.joined_at)
    return [Rated(*row) for row in connection.execute(query)]


def of_member(connection: Connection, member_id: str) -> list[Rated]:
    query = select(ratings).where(ratings.c.member_id == member_id).order_by(ratings.c.game)
    return [Rated(*row) for row in connection.execute(query)]


def course(connection: Connection, member_id: str, game: str, limit: int) -> list[float]:
    """The rating before the first of the last `limit` rated games, and after each."""
    own = (club_seats.c.member_id == member_id, club_seats.c.game == game, club_seats.c.mean_after.is_not(None))
    query = select(club_seats.c.mean_before, club_seats.c.mean_after).where(*own)
    rows = connection.execute(query.order_by(club_seats.c.counted.desc()).limit(limit)).all()
    return [rows[-1].mean_before, *(row.mean_after for row in reversed(rows))] if rows else []


def records(connection: Connection, member_id: str, game: str) -> list[Record]:
    """Those with the most games first."""
    total = head_to_head.c.won + head_to_head.c.drawn + head_to_head.c.lost
    query = select(*head_to_head.c["opponent_id", "won", "drawn", "lost"])
    query = query.where(head_to_head.c.member_id == member_id, head_to_head.c.game == game, total > 0)
    query = query.order_by(total.desc(), head_to_head.c.won.desc(), head_to_head.c.opponent_id)
    return [Record(*row) for row in connection.execute(query)]


def add_encounters(connection: Connection, game: ClubGame, times: int) -> None:
    """Add a game to the records of those who were at it, or with -1 take it out."""
    rows = [
        {"member": member, "game": game.game, "opponent": opponent}
        | {outcome: times * (halves == index) for index, outcome in enumerate(("lost", "drawn", "won"))}
        for member, opponent, halves in encounters([seat for seat in game.finishes if seat.place])
    ]
    if rows:
        connection.execute(_ADD_ENCOUNTER, rows)


def rate_from(connection: Connection, club_id: str, game: str, first: int) -> None:
    """Rate the games from number `first` on, in place of whatever they gave before."""
    query = select(club_seats).join(club_games).where(club_games.c.club_id == club_id, club_games.c.counted >= first)
    query = query.where(club_games.c.game == game, club_games.c.unrated.is_(None), club_seats.c.member_id.is_not(None))
    seats = connection.execute(query.order_by(club_games.c.counted, club_seats.c.seat)).all()
    if not seats:
        return
    theirs = (ratings.c.member_id.in_({seat.member_id for seat in seats}), ratings.c.game == game)
    stored = connection.execute(select(ratings).where(*theirs)).all()
    now = {row.member_id: Rating(row.mean, row.deviation) for row in stored}
    counts = Counter({row.member_id: row.games for row in stored})
    for seat in reversed(seats):
        if seat.mean_before is not None:
            now[seat.member_id] = Rating(seat.mean_before, seat.deviation_before)
            counts[seat.member_id] -= 1
    rows = {(seat.game_id, seat.seat): _NOT_RATED for seat in seats}
    for _, at_table in groupby(seats, lambda seat: seat.game_id):
        if len(present := [seat for seat in at_table if seat.place]) < 2:
            continue
        before = [now.get(seat.member_id, Rating()) for seat in present]
        for seat, old, new in zip(present, before, rated(before, [seat.place for seat in present]), strict=True):
            rows[seat.game_id, seat.seat] = dict(zip(_NOT_RATED, (*old, new.mean), strict=True))
            now[seat.member_id] = new
            counts[seat.member_id] += 1
    connection.execute(_RATE_SEAT, [{"id": key[0], "index": key[1], **values} for key, values in rows.items()])
    connection.execute(delete(ratings).where(*theirs))
    if kept := [{"member_id": member, "games": games, **now[member]._asdict()} for member, games in (+counts).items()]:
        connection.execute(insert(ratings).values(game=game), kept)
