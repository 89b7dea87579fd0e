"""Time trials: one set-up that a whole class plays, each at a table of their own."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from zugwerk.games.game import JsonObject
from zugwerk.store import options
from zugwerk.store.schema import trials


@dataclass(frozen=True)
class Trial:
    id: str
    host_id: str
    game: str
    options: JsonObject
    created_at: float


@dataclass(frozen=True)
class Listed:
    """A trial without its options, whose track can take long to read."""

    id: str
    game: str
    created_at: float


def create(connection: Connection, trial: Trial) -> None:
    connection.execute(insert(trials).values(vars(trial) | options.write(connection, trial.options)))


def load(connection: Connection, trial_id: str) -> Trial | None:
    return next(iter(_where(connection, trials.c.id == trial_id)), None)


def of_owner(connection: Connection, host_id: str) -> list[Trial]:
    return _where(connection, trials.c.host_id == host_id)


def listed(connection: Connection, host_id: str) -> list[Listed]:
    query = select(trials.c.id, trials.c.game, trials.c.created_at).where(trials.c.host_id == host_id)
    return [Listed(*row) for row in connection.execute(query.order_by(trials.c.created_at.desc()))]


def remove(connection: Connection, trial_id: str) -> None:
    connection.execute(delete(trials).where(trials.c.id == trial_id))


def _where(connection: Connection, condition: ColumnElement[bool]) -> list[Trial]:
    rows = connection.execute(select(trials).where(condition).order_by(trials.c.created_at.desc())).all()
    return [
        Trial(row.id, row.host_id, row.game, options.read(connection, row.options, row.attachment), row.created_at)
        for row in rows
    ]
