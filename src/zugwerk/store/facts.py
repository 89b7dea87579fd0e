"""What the server knows of itself: its keys, its switches, and how long it has been away."""

from sqlalchemy import Connection, case, delete, insert, select, update

from zugwerk.store.schema import facts, uptime


def get(connection: Connection, name: str) -> str | None:
    return connection.scalars(select(facts.c.value).where(facts.c.name == name)).first()


def put(connection: Connection, name: str, value: str) -> None:
    connection.execute(delete(facts).where(facts.c.name == name))
    connection.execute(insert(facts).values(name=name, value=value))


def get_or_put(connection: Connection, name: str, value: str) -> str:
    """The stored value, which becomes `value` if there is none yet."""
    if (stored := get(connection, name)) is not None:
        return stored
    connection.execute(insert(facts).values(name=name, value=value))
    return value


def beat(connection: Connection, now: float, longest_gap: float, bonus: float) -> float:
    """Note a sign of life, and return all the time lost so far. A gap over `longest_gap` is lost, plus `bonus`."""
    gap = now - uptime.c.beat
    lost = uptime.c.lost + case((gap > longest_gap, gap + bonus), else_=0.0)
    return float(connection.execute(update(uptime).values(beat=now, lost=lost).returning(uptime.c.lost)).scalar_one())
