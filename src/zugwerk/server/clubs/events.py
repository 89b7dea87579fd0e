"""A club's events: leagues, Swiss events and trials."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Response
from pydantic import Field

from zugwerk.clubs.standings import Format
from zugwerk.games.game import Level
from zugwerk.host.clubs import limits
from zugwerk.host.clubs.event_page import EventView, RoundView
from zugwerk.host.clubs.events import EventPlan
from zugwerk.host.clubs.views import EventSummary
from zugwerk.languages import Language
from zugwerk.server.clubs.inputs import AsMember, Title
from zugwerk.server.clubs.standings_file import standings_rows
from zugwerk.server.dependencies import TheEvents, TheRounds
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import Body, Code, Count, JsonInput, PathId
from zugwerk.server.requests import ClockRequest
from zugwerk.server.spreadsheet import AS_CSV, spreadsheet
from zugwerk.server.views import TheViews, answer
from zugwerk.table.views import View

router = APIRouter(tags=["events"])

RoundNumber = Annotated[Count, Field(ge=1, le=limits.ROUNDS)]
# In seconds since 1970. The bound catches milliseconds.
Deadline = Annotated[float, Field(ge=0, le=1e11)]


class EventRequest(Body):
    """`seats` is a table's size. With `further_options` the rounds take turns through several tracks.

    `fill` is the level of characters who fill the smaller tables. A trial may have a `deadline`, in seconds since 1970.
    It has one seat and a round for each track, and is never rated.
    """

    name: Title
    format: Format
    game: Code
    options: JsonInput = Field(default_factory=dict)
    further_options: list[JsonInput] = Field(default_factory=list, max_length=limits.TRACKS - 1)
    seats: Annotated[Count, Field(ge=1, le=8)] = 2
    rounds: RoundNumber = 3
    rated: bool = True
    clock: ClockRequest | None = None
    fill: Level | None = None
    deadline: Deadline | None = None


class Amendment(Body):
    """What is left out stays. A `deadline` in the past ends a trial now, and no further `rounds` any other event."""

    name: Title = ""
    rounds: RoundNumber = 1
    fill: Level | None = None
    deadline: Deadline | None = None


class Entering(Body):
    """Nothing needs saying."""


class Entrant(Body):
    active: bool


class RoundRequest(Body):
    """With its `number`, asking twice pairs one round. `early` pairs a league's round while games are still running."""

    number: RoundNumber | None = None
    early: bool = False


class RunRequest(Body):
    track: Annotated[Count, Field(ge=1)] = 1


@router.post("/clubs/{club_id}/events", status_code=201, response_model=EventView)
async def create_event(club_id: PathId, body: EventRequest, me: Me, events: TheEvents) -> Response:
    """An organiser sets up an event."""
    given = {
        name: getattr(body, name) for name in ("name", "format", "game", "seats", "rounds", "rated", "fill", "deadline")
    }
    clock = (body.clock or ClockRequest()).clock()
    plan = EventPlan(set_ups=[body.options, *body.further_options], clock=clock, **given)
    page = await events.page((await events.create(club_id, me, plan)).id)
    return answer(page.view(page.member(me.id)), 201)


@router.get("/clubs/{club_id}/events", response_model=list[EventSummary])
async def club_events(member: AsMember, events: TheEvents) -> Response:
    """All of a club's events: those under way, and then the others, the latest first."""
    return answer(await events.of_club(member.club_id))


@router.get("/events/{event_id}", response_model=EventView)
async def get_event(event_id: PathId, visitor: Visitor, events: TheEvents) -> Response:
    """An event with its standings and its rounds, for the club's members."""
    _, member = await events.require_member(event_id, visitor)
    return answer((await events.page(event_id)).view(member))


@router.patch("/events/{event_id}", response_model=EventView)
async def amend_event(event_id: PathId, body: Amendment, me: Me, events: TheEvents) -> Response:
    """An organiser changes an event."""
    await events.amend(await events.require_organiser(event_id, me), body.model_dump(exclude_unset=True))
    return await get_event(event_id, me, events)


@router.delete("/events/{event_id}", status_code=204)
async def delete_event(event_id: PathId, me: Me, events: TheEvents) -> None:
    """An organiser deletes a trial, or another event before its first round."""
    await events.remove(await events.require_organiser(event_id, me))


@router.get("/events/{event_id}/tracks/{number}", response_model=dict[str, Any])
async def get_options(
    event_id: PathId, number: Annotated[int, Path(ge=1, le=limits.TRACKS)], visitor: Visitor, events: TheEvents
) -> Response:
    """The options of one of the event's `tracks`, from 1."""
    event, _ = await events.require_member(event_id, visitor)
    return answer(await events.options(event, number))


@router.get("/events/{event_id}/standings.csv", response_class=Response, responses=AS_CSV)
async def standings_as_csv(
    event_id: PathId, visitor: Visitor, events: TheEvents, language: Language = "en"
) -> Response:
    """The standings for a spreadsheet in that language, in UTF-8 with a byte order mark."""
    await events.require_member(event_id, visitor)
    return spreadsheet(standings_rows(await events.page(event_id), language), language)


@router.post("/events/{event_id}/join", response_model=EventView)
async def enter_event(event_id: PathId, me: Me, events: TheEvents, _: Entering | None = None) -> Response:
    """Take part, from the next round on."""
    event, member = await events.require_member(event_id, me)
    await events.set_entrant(event, member.id, active=True)
    return await get_event(event_id, me, events)


@router.put("/events/{event_id}/entrants/{member_id}", response_model=EventView)
async def set_entrant(event_id: PathId, member_id: PathId, body: Entrant, me: Me, events: TheEvents) -> Response:
    """Enter or sit out the next rounds. An organiser can say so for any member."""
    event, member = await events.require_member(event_id, me)
    if member.id != member_id:
        await events.require_organiser(event_id, me)
    await events.set_entrant(event, member_id, body.active)
    return await get_event(event_id, me, events)


@router.post("/events/{event_id}/rounds", status_code=201, response_model=RoundView)
async def pair_round(
    event_id: PathId, me: Me, events: TheEvents, rounds: TheRounds, body: RoundRequest | None = None
) -> Response:
    """An organiser pairs the next round, and everyone is seated. In a trial, all start on the next track."""
    event, body = await events.require_pairing_right(event_id, me), body or RoundRequest()
    return answer(await rounds.pair(event, me, body.number, body.early), 201)


@router.post("/events/{event_id}/runs", response_model=View)
async def start_run(
    event_id: PathId, me: Me, events: TheEvents, rounds: TheRounds, views: TheViews, body: RunRequest | None = None
) -> Response:
    """One's run on a track of a trial: the one under way, or else a new one."""
    event, member = await events.require_member(event_id, me)
    return answer(views.whole(await rounds.run(event, member, (body or RunRequest()).track), me))
