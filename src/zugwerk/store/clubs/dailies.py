"""Club members' results at the games' tasks of the day."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, insert, select

from zugwerk.games.daily import Medal
from zugwerk.store.schema import club_members, daily_results


@dataclass(frozen=True)
class DailyResult:
    """`day` is written 2027-01-31. `score` and `medal` are the game's judgement of `actions`, which spaces divide."""

    player_id: str
    day: str
    game: str
    score: int | None
    medal: Medal | None
    actions: str
    sent_at: float


def find(connection: Connection, player_id: str, day: str, game: str) -> DailyResult | None:
    row = connection.execute(select(daily_results).filter_by(player_id=player_id, day=day, game=game)).first()
    return DailyResult(*row) if row else None


def put(connection: Connection, result: DailyResult) -> None:
    connection.execute(delete(daily_results).filter_by(player_id=result.player_id, day=result.day, game=result.game))
    connection.execute(insert(daily_results).values(asdict(result)))


def of_player(connection: Connection, player_id: str) -> list[DailyResult]:
    query = select(daily_results).filter_by(player_id=player_id).order_by(daily_results.c.day, daily_results.c.game)
    return [DailyResult(*row) for row in connection.execute(query)]


def of_club(connection: Connection, club_id: str, day: str) -> Sequence[tuple[str, DailyResult]]:
    """Each with its member's name, in the order in which they came."""
    query = (
        select(club_members.c.name, daily_results)
        .select_from(club_members)
        .join(daily_results, daily_results.c.player_id == club_members.c.player_id)
        .where(club_members.c.club_id == club_id, club_members.c.status == "active", daily_results.c.day == day)
        .order_by(daily_results.c.sent_at)
    )
    return [(name, DailyResult(*result)) for name, *result in connection.execute(query)]


def remove_before(connection: Connection, day: str) -> None:
    connection.execute(delete(daily_results).where(daily_results.c.day < day))
