"""A club's events, what they are played on, and who takes part."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, delete, exists, func, insert, or_, select, update

from zugwerk.clubs.standings import Format, Round
from zugwerk.errors import NotFoundError
from zugwerk.games.game import JsonObject, Level
from zugwerk.games.registry import rules_of
from zugwerk.store import options
from zugwerk.store.schema import club_games, entrants, event_setups, events
from zugwerk.table.clock import Clock


@dataclass(frozen=True)
class Event:
    """`paired` of its `rounds` have begun. `fill` is the level of the characters who fill its smaller tables."""

    id: str
    club_id: str
    name: str
    format: Format
    game: str
    seats: int
    rounds: int
    rated: bool
    clock: Clock
    fill: Level | None
    paired: int
    created_at: float
    ends_at: float | None

    def is_over(self, now: float) -> bool:
        return self.ends_at is not None and self.ends_at <= now


class Track(NamedTuple):
    """What a list says of a set-up. A game without tracks has no `name` for it."""

    name: str | None
    par: int | None


_EVENTS = select(*(events.c[field.name] for field in fields(Event)))


def no_such_event() -> NotFoundError:
    return NotFoundError("There is no such event, or you are not a member of its club.", "no-event")


def create(connection: Connection, event: Event, set_ups: Sequence[JsonObject]) -> None:
    clock = {"kind": event.clock.kind, "seconds": event.clock.seconds, "increment": event.clock.increment}
    connection.execute(insert(events).values(vars(event) | {"clock": json.dumps(clock)}))
    rules = rules_of(event.game)
    for number, chosen in enumerate(set_ups, start=1):
        title = chosen[rules.attached_option]["name"] if rules.attached_option else None
        row = {"event_id": event.id, "number": number, "title": title, "par": rules.par(chosen)}
        connection.execute(insert(event_setups).values(row | options.write(connection, chosen)))


def find(connection: Connection, event_id: str) -> Event | None:
    return next(iter(_read(connection, _EVENTS.where(events.c.id == event_id))), None)


def load(connection: Connection, event_id: str) -> Event:
    if event := find(connection, event_id):
        return event
    raise no_such_event()


def change(connection: Connection, event_id: str, **values: Any) -> None:
    connection.execute(update(events).where(events.c.id == event_id).values(values))


def remove(connection: Connection, event_id: str) -> None:
    connection.execute(delete(events).where(events.c.id == event_id))


def under_way(connection: Connection, club_id: str, now: float) -> list[Event]:
    """The newest first."""
    query = _EVENTS.where(events.c.club_id == club_id, or_(events.c.ends_at.is_(None), events.c.ends_at > now))
    return _read(connection, query.order_by(events.c.created_at.desc()))


def ended(connection: Connection, club_id: str, now: float, limit: int | None = None) -> list[Event]:
    """The last to end first."""
    query = _EVENTS.where(events.c.club_id == club_id, events.c.ends_at <= now)
    return _read(connection, query.order_by(events.c.ends_at.desc()).limit(limit))


def entered_by(connection: Connection, member_id: str) -> list[Event]:
    query = _EVENTS.join(entrants).where(entrants.c.member_id == member_id)
    return _read(connection, query.order_by(events.c.created_at))


def count(connection: Connection, club_id: str) -> int:
    return connection.execute(select(func.count()).where(events.c.club_id == club_id)).scalar_one()


def has_games_running(connection: Connection, event_id: str) -> bool:
    running = exists().where(club_games.c.event_id == event_id, club_games.c.finished_at.is_(None))
    return bool(connection.scalar(select(running)))


def note_end(connection: Connection, event: Event, now: float) -> None:
    """A league or a Swiss event is over once its last round is, and goes on if it is given more."""
    if event.format != "trial":
        is_over = event.paired >= event.rounds and not has_games_running(connection, event.id)
        change(connection, event.id, ends_at=(event.ends_at or now) if is_over else None)


def tracks(connection: Connection, event_id: str) -> list[Track]:
    query = select(event_setups.c.title, event_setups.c.par).where(event_setups.c.event_id == event_id)
    return [Track(*row) for row in connection.execute(query.order_by(event_setups.c.number))]


def set_up(connection: Connection, event_id: str, number: int) -> JsonObject:
    """The options of a track, from 1."""
    query = select(event_setups).where(event_setups.c.event_id == event_id, event_setups.c.number == number)
    if row := connection.execute(query).first():
        return options.read(connection, row.options, row.attachment)
    raise NotFoundError(f"The event has no track {number}.", "no-event-track")


def plan(connection: Connection, event_id: str) -> list[Round]:
    rounds: list[Round] = json.loads(connection.scalar(select(events.c.plan).where(events.c.id == event_id)) or "[]")
    return rounds


def entrants_of(connection: Connection, event_ids: Sequence[str]) -> dict[str, dict[str, bool]]:
    """For each event, its members and whether they are to be paired."""
    found: dict[str, dict[str, bool]] = {event_id: {} for event_id in event_ids}
    for row in connection.execute(select(entrants).where(entrants.c.event_id.in_(event_ids))):
        found[row.event_id][row.member_id] = row.active
    return found


def set_entrant(connection: Connection, event_id: str, member_id: str, active: bool) -> None:
    entry = (entrants.c.event_id == event_id, entrants.c.member_id == member_id)
    if not connection.execute(update(entrants).where(*entry).values(active=active)).rowcount and active:
        connection.execute(insert(entrants).values(event_id=event_id, member_id=member_id, active=True))


def _read(connection: Connection, query: Select[Any]) -> list[Event]:
    return [replace(Event(**row._asdict()), clock=Clock(**json.loads(row.clock))) for row in connection.execute(query)]
