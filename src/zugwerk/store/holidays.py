"""The holidays that players have taken in the last year."""

from collections.abc import Collection, Sequence
from dataclasses import asdict

from sqlalchemy import Connection, Row, delete, insert, select, update

from zugwerk.store.schema import holidays
from zugwerk.table.holidays import Holiday


def of_players(connection: Connection, player_ids: Collection[str]) -> dict[str, list[Holiday]]:
    """The oldest first."""
    found: dict[str, list[Holiday]] = {}
    query = select(holidays).where(holidays.c.player_id.in_(player_ids)).order_by(holidays.c.since)
    for row in connection.execute(query):
        found.setdefault(row.player_id, []).append(Holiday(row.taken_at, row.since, row.until))
    return found


def of_player(connection: Connection, player_id: str) -> list[Holiday]:
    return of_players(connection, [player_id]).get(player_id, [])


def put(connection: Connection, player_id: str, holiday: Holiday, due: float) -> None:
    """Keep a holiday, in place of the one that began with it."""
    connection.execute(delete(holidays).where(holidays.c.player_id == player_id, holidays.c.since == holiday.since))
    connection.execute(insert(holidays).values(player_id=player_id, due=due, **asdict(holiday)))


def remove_taken_before(connection: Connection, wall: float) -> None:
    connection.execute(delete(holidays).where(holidays.c.taken_at < wall, holidays.c.due.is_(None)))


def due(connection: Connection, uptime: float) -> Sequence[Row[str, float, float]]:
    """The `player_id`, `due` and `until` of the holidays whose tables are to be brought up to date."""
    query = select(holidays.c.player_id, holidays.c.due, holidays.c.until).where(holidays.c.due <= uptime)
    return connection.execute(query).all()


def postpone(connection: Connection, player_id: str, was_due: float, due: float | None) -> None:
    """A holiday that has changed since it `was_due` stays as it is."""
    unchanged = (holidays.c.player_id == player_id) & (holidays.c.due == was_due)
    connection.execute(update(holidays).where(unchanged).values(due=due))
