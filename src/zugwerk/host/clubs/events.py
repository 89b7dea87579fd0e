"""Setting up a club's events, and who takes part."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection

from zugwerk.clubs.standings import Format
from zugwerk.errors import ConflictError, InputError, LimitError
from zugwerk.games.game import JsonObject, Level
from zugwerk.games.registry import rules_of
from zugwerk.host.clubs import event_page, limits
from zugwerk.host.clubs.clubs import Clubs, require_active, require_organiser
from zugwerk.host.clubs.views import EventSummary, event_summary
from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.codes import new_id
from zugwerk.host.tables.seating import Seating
from zugwerk.store.clubs import events, members
from zugwerk.store.clubs.events import Event, no_such_event
from zugwerk.store.clubs.members import Club, Member
from zugwerk.store.database import Database
from zugwerk.store.players import Player
from zugwerk.table.clock import Clock
from zugwerk.table.model import Seat
from zugwerk.table.seating import require_computer

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class EventPlan:
    """An event as an organiser asks for it. `set_ups` has the options of each track."""

    name: str
    format: Format
    game: str
    set_ups: Sequence[JsonObject]
    seats: int
    rounds: int
    rated: bool
    clock: Clock
    fill: Level | None
    deadline: float | None


class Events:
    """Leagues, Swiss events and trials. `Rounds` seats their players."""

    def __init__(self, database: Database, hub: Hub, clubs: Clubs, seating: Seating) -> None:
        self._database, self._hub, self._clubs, self._seating = database, hub, clubs, seating

    async def create(self, club_id: str, player: Player, plan: EventPlan) -> Event:
        await self._clubs.require_organiser(club_id, player)
        await self._database.read(_require_room, club_id)
        if plan.format == "trial":
            plan = replace(plan, seats=1, rounds=len(plan.set_ups), rated=False, fill=None)
        _check(plan)
        set_ups = [await self._prepared(player, plan, options) for options in plan.set_ups]
        rules = (plan.format, plan.game, plan.seats, plan.rounds, plan.rated, plan.clock, plan.fill)
        event = Event(new_id(), club_id, plan.name, *rules, 0, time.time(), plan.deadline)

        def store(connection: Connection, club: Club) -> None:
            _require_room(connection, club_id)
            events.create(connection, event, set_ups)

        await self._clubs.change(club_id, store)
        return event

    async def require_member(self, event_id: str, player: Player | None) -> tuple[Event, Member]:
        """The event, and `player` as a member of its club."""
        event = await self._database.read(events.load, event_id)
        if player and (member := await self._database.read(members.active, event.club_id, player.id)):
            return event, member
        raise no_such_event()

    async def require_organiser(self, event_id: str, player: Player) -> Event:
        event, member = await self.require_member(event_id, player)
        require_organiser(member)
        return event

    async def require_pairing_right(self, event_id: str, player: Player) -> Event:
        """`require_organiser`, but a stranger is refused as a member is. Programs rely on one answer for both."""
        event = await self._database.read(events.load, event_id)
        require_organiser(await self._database.read(members.active, event.club_id, player.id))
        return event

    async def of_club(self, club_id: str) -> list[EventSummary]:
        """Those under way, and then the others."""
        now = time.time()
        found = [await self._database.read(read, club_id, now) for read in (events.under_way, events.ended)]
        return [event_summary(event, now) for some in found for event in some]

    async def page(self, event_id: str) -> event_page.EventPage:
        return await self._database.read(event_page.read, event_id)

    async def watched(self, event_id: str) -> event_page.EventPage:
        """`page`, read once for all who listen."""
        return await self._hub.read_once(Topic("event", event_id), partial(self.page, event_id))

    async def options(self, event: Event, track: int) -> JsonObject:
        return await self._database.read(events.set_up, event.id, track)

    async def set_entrant(self, event: Event, member_id: str, active: bool) -> None:
        """A member is paired from the next round on, or no longer. Their points stay either way."""

        def enter(connection: Connection, event: Event) -> None:
            member = members.by_id(connection, event.club_id, member_id)
            if active:
                require_under_way(event)
                require_active(member)
            events.set_entrant(connection, event.id, member_id, active)

        await self._change(event, enter)

    async def amend(self, event: Event, changes: dict[str, Any]) -> None:
        """Change its `name`, `rounds`, `fill` or `deadline`. That can end it, or take it up again."""

        def store(connection: Connection, event: Event) -> None:
            now, values = time.time(), dict(changes)
            _check_amendment(event, values)
            if "deadline" in values:
                deadline = values.pop("deadline")
                values["ends_at"] = None if deadline is None else max(deadline, min(now, event.ends_at or now))
            events.change(connection, event.id, **values)
            events.note_end(connection, replace(event, **values), now)
            if event.is_over(now) and len(events.under_way(connection, event.club_id, now)) > limits.EVENTS_UNDER_WAY:
                raise _too_many_under_way()

        if changes:
            await self._change(event, store)

    async def remove(self, event: Event) -> None:
        def delete(connection: Connection, event: Event) -> None:
            if event.paired and event.format != "trial":
                raise ConflictError(
                    "This event has games, which stay in the club's record. End it instead.", "event-begun"
                )
            events.remove(connection, event.id)

        await self._change(event, delete)

    async def _change(self, event: Event, edit: Callable[[Connection, Event], Answer]) -> Answer:
        answer = await self._clubs.change(
            event.club_id, lambda connection, club: edit(connection, events.load(connection, event.id))
        )
        self._clubs.announce_event(event.id)
        return answer

    async def _prepared(self, player: Player, plan: EventPlan, options: JsonObject) -> JsonObject:
        """Options that hold for a table of any size."""
        whole = await self._seating.options_to_store(player, plan.game, options, plan.seats)
        return {name: value for name, value in whole.items() if name not in rules_of(plan.game).seat_options}


def require_under_way(event: Event) -> None:
    if event.is_over(time.time()):
        raise ConflictError("This event is over.", "event-over")


def _check(plan: EventPlan) -> None:
    if plan.format == "trial" and 1 not in rules_of(plan.game).seat_counts:
        raise InputError("A trial needs a game that one can play alone.", "trial-game")
    if plan.format != "trial" and plan.seats < 2:
        raise InputError("A league or a Swiss event needs tables of two or more.", "event-seats")
    _check_extras(plan.format, plan.game, plan.fill, plan.deadline)
    if plan.deadline is not None and plan.deadline <= time.time():
        raise InputError("The deadline has passed already.", "deadline-past")


def _check_amendment(event: Event, changes: dict[str, Any]) -> None:
    _check_extras(event.format, event.game, changes.get("fill"), changes.get("deadline"))
    if event.format == "trial" and (changes.get("fill") or changes.get("rounds", event.rounds) != event.rounds):
        raise InputError("A trial has one round for each track, and no characters.", "trial-rounds")
    if changes.get("rounds", event.rounds) < event.paired:
        raise ConflictError(f"{event.paired} rounds have been paired already.", "rounds-paired", count=event.paired)


def _check_extras(event_format: Format, game: str, fill: Level | None, deadline: float | None) -> None:
    if deadline is not None and event_format != "trial":
        raise InputError("Only a trial has a deadline. Give the games a clock instead.", "deadline-format")
    if fill:
        require_computer(game, [Seat("bot", level=fill)])


def _require_room(connection: Connection, club_id: str) -> None:
    if len(events.under_way(connection, club_id, time.time())) >= limits.EVENTS_UNDER_WAY:
        raise _too_many_under_way()
    if events.count(connection, club_id) >= (limit := limits.EVENTS):
        raise LimitError(f"The club has had {limit} events, and can hold no more.", "many-events-ever", limit=limit)


def _too_many_under_way() -> LimitError:
    limit = limits.EVENTS_UNDER_WAY
    return LimitError(f"The club has {limit} events under way. End or delete one first.", "many-events", limit=limit)
