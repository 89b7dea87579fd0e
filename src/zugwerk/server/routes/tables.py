"""Opening, finding and joining tables, and their seats."""

from dataclasses import replace
from random import Random
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from zugwerk.characters.cast import with_characters
from zugwerk.characters.plans import planned_seats
from zugwerk.errors import InputError
from zugwerk.games.game import Colour
from zugwerk.server.dependencies import TheSeating, TheTables, TheTrials
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import Body, Code, Count, JsonInput, PathCount, PathId
from zugwerk.server.requests import ClockRequest, Mark, SeatRequest
from zugwerk.server.views import TheViews, answer
from zugwerk.table.clock import Moment
from zugwerk.table.model import Table
from zugwerk.table.seating import refill, reissue, restyle
from zugwerk.table.views import Offer, Summary, View

router = APIRouter(prefix="/tables", tags=["tables"])


class TableRequest(Body):
    """`listed` puts the table in the lobby, where anyone may take its invited seats. `watchable` lets anyone watch."""

    game: Code
    options: JsonInput = Field(default_factory=dict)
    seats: list[SeatRequest] = Field(min_length=1, max_length=8)
    clock: ClockRequest = ClockRequest()
    listed: bool = False
    watchable: bool = False


class Joining(Body):
    """A table in the lobby needs no code."""

    invite: Code | None = None


class Access(Body):
    watchable: bool


class Style(Body):
    colour: Colour | None = None
    mark: Mark | None = None


class Rematch(Body):
    """`order` gives the old seat of each new one. Without it the seats rotate by one."""

    order: list[Count] | None = Field(None, max_length=8)


@router.post("", status_code=201, response_model=View)
async def open_table(body: TableRequest, me: Me, seating: TheSeating, views: TheViews) -> Response:
    """Open a table. It starts when every seat is taken."""
    if body.listed and all(seat.kind != "invite" for seat in body.seats):
        raise InputError("A table in the lobby needs a seat for somebody else.", "nothing-to-offer")
    seats = planned_seats([seat.plan() for seat in body.seats], me.id, me.name)
    options = await seating.prepare(me, body.game, body.options, len(seats))
    table = await seating.open(me, body.game, options, seats, body.clock.clock(), body.listed, body.watchable)
    return answer(views.whole(table, me), 201)


@router.get("", response_model=list[Summary])
async def my_tables(
    me: Me, tables: TheTables, views: TheViews, finished: Annotated[int, Query(ge=0, le=5000)] = 20
) -> Response:
    """One's games: those that wait for one first, then the other open ones, then the last `finished`."""
    own = await tables.of_player(me.id, finished)
    return answer([views.summary(table, me) for table in own])


@router.get("/{table_id}", response_model=View)
async def get_table(table_id: PathId, visitor: Visitor, tables: TheTables, views: TheViews) -> Response:
    """The view of a table, for its players and for those who may watch."""
    return answer(views.whole(await tables.require_viewer(table_id, visitor), visitor))


@router.patch("/{table_id}", response_model=View)
async def set_access(table_id: PathId, body: Access, me: Me, tables: TheTables, views: TheViews) -> Response:
    """The host decides whether others may watch."""
    (await tables.require_viewer(table_id, me)).require_owner(me.id)
    table = await tables.change(table_id, lambda table, now: replace(table, watchable=body.watchable))
    return answer(views.whole(table, me))


@router.delete("/{table_id}", status_code=204)
async def close_table(table_id: PathId, me: Me, seating: TheSeating, tables: TheTables, trials: TheTrials) -> None:
    """The host deletes a table that has not started, or at which nobody else sits. A run stays with its trial."""
    await trials.require_released(await tables.require_viewer(table_id, me), me)
    await seating.close(table_id, me)


@router.post("/{table_id}/invitation", response_model=Offer)
async def read_invitation(
    table_id: PathId, body: Joining, visitor: Visitor, seating: TheSeating, tables: TheTables, views: TheViews
) -> Response:
    """What one would join with this code. It is a POST so that the code stays out of logs."""
    table = await tables.get(table_id)
    seating.seat_for(table, visitor.id if visitor else "", body.invite)
    return answer(views.offer(table, visitor))


@router.post("/{table_id}/join", response_model=View)
async def join(table_id: PathId, body: Joining, me: Me, seating: TheSeating, views: TheViews) -> Response:
    """Take a seat. A code works for one player."""
    return answer(views.whole(await seating.join(table_id, me, body.invite), me))


@router.put("/{table_id}/seats/{index}", response_model=View)
async def fill_seat(
    table_id: PathId, index: PathCount, body: SeatRequest, me: Me, tables: TheTables, views: TheViews
) -> Response:
    """Before the start: the host fills or clears a seat, or a guest gives theirs up with `{"kind": "invite"}`."""

    def fill(table: Table, now: Moment) -> Table:
        table = refill(table, me.id, index, body.plan().seat(me.id, "" if table.seats_of(me.id) else me.name), now)
        return replace(table, seats=tuple(with_characters(table.seats, Random())), estimate=estimate or table.estimate)

    asked = await tables.require_viewer(table_id, me)
    estimate = await tables.last_estimate(asked.owner, asked.game) if body.level == "adaptive" else None
    return answer(views.whole(await tables.change_as(me, table_id, fill), me))


@router.patch("/{table_id}/seats/{index}", response_model=View)
async def restyle_seat(
    table_id: PathId, index: PathCount, body: Style, me: Me, tables: TheTables, views: TheViews
) -> Response:
    """Pick the colour or the mark of one's seat."""
    table = await tables.change_as(
        me, table_id, lambda table, now: restyle(table, me.id, index, body.colour, body.mark)
    )
    return answer(views.whole(table, me))


@router.post("/{table_id}/seats/{index}/invite", response_model=View)
async def reissue_link(table_id: PathId, index: PathCount, me: Me, tables: TheTables, views: TheViews) -> Response:
    """Give a seat a new code, until the game ends. Whoever joins with it takes the seat over."""
    table = await tables.change_as(me, table_id, lambda table, now: reissue(table, me.id, index))
    return answer(views.whole(table, me))


@router.post("/{table_id}/rematch", response_model=View)
async def rematch(table_id: PathId, body: Rematch, me: Me, seating: TheSeating, views: TheViews) -> Response:
    """Offer or accept a rematch. The answer is the new table."""
    return answer(views.whole(await seating.rematch(table_id, me, body.order), me))
