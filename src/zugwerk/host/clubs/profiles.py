"""A club's ratings, and what it knows of one member."""

from collections.abc import Iterable

from sqlalchemy import Connection

from zugwerk.clubs.ratings import PROVISIONAL_GAMES
from zugwerk.compat import TypedDict
from zugwerk.games.game import JsonObject
from zugwerk.games.registry import BOARD_GAMES
from zugwerk.host.clubs.views import ClubGameView, Names, game_view, names_in
from zugwerk.store.clubs import events, games, members, ratings

NO_BOUND = 2**31 - 1
_RESULTS_AT_ONCE = 20
_GAMES_IN_A_COURSE = 100


class RatingView(TypedDict):
    """A rating is `provisional` until it rests on five games."""

    member: str
    name: str
    rating: int
    games: int
    provisional: bool


class HeadToHead(TypedDict):
    """How often the profile's member has finished ahead of this one, level with them, and behind them."""

    member: str
    name: str
    won: int
    drawn: int
    lost: int


class MemberProfile(TypedDict):
    """`course` is the rating before the last 100 rated games, and after each. `more` is whether `results` go on."""

    id: str
    name: str
    club: str
    rating: RatingView | None
    course: list[int]
    results: list[ClubGameView]
    more: bool
    head_to_head: list[HeadToHead]


def rating_views(rated: Iterable[ratings.Rated], names: Names) -> dict[str, list[RatingView]]:
    """By game."""
    views: dict[str, list[RatingView]] = {}
    for member, game, mean, _, count in rated:
        view = RatingView(
            member=member,
            name=names.get(member, ""),
            rating=round(mean),
            games=count,
            provisional=count < PROVISIONAL_GAMES,
        )
        views.setdefault(game, []).append(view)
    return views


def ranking(connection: Connection, club_id: str, game: str) -> list[RatingView]:
    return rating_views(ratings.of_club(connection, club_id), names_in(connection, club_id)).get(game, [])


def read(connection: Connection, club_id: str, member_id: str, game: str, before: int) -> MemberProfile:
    """With the results that were counted `before` a number."""
    member, names = members.by_id(connection, club_id, member_id), names_in(connection, club_id)
    results = games.latest_of(connection, member_id, game, before, _RESULTS_AT_ONCE + 1)
    rating = rating_views(ratings.of_member(connection, member_id), names).get(game)
    return {
        "id": member.id,
        "name": member.name,
        "club": members.club(connection, club_id).name,
        "rating": rating[0] if rating else None,
        "course": [round(mean) for mean in ratings.course(connection, member_id, game, _GAMES_IN_A_COURSE)],
        "results": [game_view(result, names) for result in results[:_RESULTS_AT_ONCE]],
        "more": len(results) > _RESULTS_AT_ONCE,
        "head_to_head": [
            HeadToHead(member=other, name=names.get(other, ""), won=won, drawn=drawn, lost=lost)
            for other, won, drawn, lost in ratings.records(connection, member_id, game)
        ],
    }


def export_clubs(connection: Connection, player_id: str) -> list[JsonObject]:
    """All that clubs have stored about a player."""
    return [_export(connection, member) for member in members.of_player(connection, player_id)]


def _export(connection: Connection, member: members.Member) -> JsonObject:
    names = names_in(connection, member.club_id)
    results = (it for game in BOARD_GAMES for it in games.latest_of(connection, member.id, game, NO_BOUND, None))
    return {
        "id": member.club_id,
        "name": members.club(connection, member.club_id).name,
        "member": {name: getattr(member, name) for name in ("id", "name", "organiser", "status", "joined_at")},
        "events": [{"id": event.id, "name": event.name} for event in events.entered_by(connection, member.id)],
        "ratings": [rated._asdict() for rated in ratings.of_member(connection, member.id)],
        "results": [game_view(result, names) for result in results],
    }
