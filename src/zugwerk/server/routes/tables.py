"""Opening, finding and joining tables, and their seats."""

from dataclasses import replace
from typing import Annotated, Literal, Self

from fastapi import APIRouter, Query, Response
from pydantic import Field, StringConstraints, model_validator

from zugwerk.errors import InputError
from zugwerk.games.game import Level
from zugwerk.server import views
from zugwerk.server.identity import Me, TheHost, Visitor
from zugwerk.server.inputs import Body, Code, Count, JsonInput, Name, PathCount, PathId
from zugwerk.server.views import Offer, Summary, View, answer, view
from zugwerk.store import tables as stored
from zugwerk.store.players import Player
from zugwerk.table import seating
from zugwerk.table.clock import Clock, ClockKind, Moment
from zugwerk.table.model import Colour, Seat, SeatKind, Table

router = APIRouter(prefix="/tables", tags=["tables"])

Character = Literal["flammo", "grumbo", "kraki", "fluffi", "spuki", "blubbo", "zappo", "sonno"]
Mark = Annotated[str, StringConstraints(max_length=12, pattern=r"^[^\x00-\x1f]*$")]
Seconds = Annotated[float, Field(ge=1, le=60 * 24 * 3600)]


class SeatRequest(Body):
    """`local`: the creator plays it. `invite`: somebody joins with its code. `bot`: a computer, easy unless told."""

    kind: SeatKind
    level: Level | None = None
    character: Character | None = None
    name: Name | None = None
    colour: Colour | None = None
    mark: Mark = ""

    @model_validator(mode="after")
    def _only_bots_have_levels(self) -> Self:
        if self.kind != "bot" and (self.level or self.character):
            raise ValueError("only a bot has a level or a character")
        return self

    def seat(self, creator: Player, their_first: bool) -> Seat:
        seat = Seat(self.kind, self.colour or "", self.name or "", self.mark)
        if self.kind == "bot":
            name = self.name or (self.character or "").title()
            return replace(seat, name=name, level=self.level or "easy", character=self.character)
        if self.kind == "invite":
            return replace(seat, invitation_open=True)
        return replace(seat, player=creator.id, name=self.name or (creator.name if their_first else ""))


class ClockRequest(Body):
    """`move` and `correspondence`: a late move lapses. `game`: whose time is up is out; each move adds `increment`."""

    kind: ClockKind = "none"
    seconds: Seconds | None = None
    increment: float = Field(default=0, ge=0, le=3600)

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if self.kind != "correspondence" and (self.seconds is None) != (self.kind == "none"):
            raise ValueError(f"a clock of the kind {self.kind} takes {'no ' if self.seconds else ''}seconds")
        if self.increment and self.kind != "game":
            raise ValueError("only a clock of the kind game has an increment")
        return self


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
async def open_table(body: TableRequest, me: Me, host: TheHost) -> Response:
    """Open a table. It starts when every seat is taken."""
    kinds = [seat.kind for seat in body.seats]
    if body.listed and "invite" not in kinds:
        raise InputError("A table in the lobby needs a seat for somebody else.", "nothing-to-offer")
    seats = [seat.seat(me, "local" not in kinds[:index]) for index, seat in enumerate(body.seats)]
    options = await host.reception.prepare(me, body.game, body.options, len(seats))
    clock = Clock(body.clock.kind, body.clock.seconds, body.clock.increment)
    table = await host.reception.open(me, body.game, options, seats, clock, body.listed, body.watchable)
    return answer(view(host, table, me), 201)


@router.get("", response_model=list[Summary])
async def my_tables(me: Me, host: TheHost, finished: Annotated[int, Query(ge=0, le=5000)] = 20) -> Response:
    """One's games: those that wait for one first, then the other open ones, then the last `finished`."""
    tables = await host.database.read(stored.of_player, me.id, finished)
    return answer([views.summary(host, table, me) for table in tables])


@router.get("/{table_id}", response_model=View)
async def get_table(table_id: PathId, visitor: Visitor, host: TheHost) -> Response:
    """The view of a table, for its players and for those who may watch."""
    return answer(view(host, await host.reception.watch(table_id, visitor), visitor))


@router.patch("/{table_id}", response_model=View)
async def set_access(table_id: PathId, body: Access, me: Me, host: TheHost) -> Response:
    """The host decides whether others may watch."""
    (await host.reception.watch(table_id, me)).require_host(me.id)
    table = await host.tables.change(table_id, lambda table, now: replace(table, watchable=body.watchable))
    return answer(view(host, table, me))


@router.delete("/{table_id}", status_code=204)
async def close_table(table_id: PathId, me: Me, host: TheHost) -> None:
    """The host deletes a table that has not started, or at which nobody else sits."""
    await host.reception.close(table_id, me)


@router.post("/{table_id}/invitation", response_model=Offer)
async def read_invitation(table_id: PathId, body: Joining, visitor: Visitor, host: TheHost) -> Response:
    """What one would join with this code. It is a POST so that the code stays out of logs."""
    table = await host.tables.get(table_id)
    host.reception.seat_for(table, visitor.id if visitor else "", body.invite)
    return answer(views.offer(host, table, visitor))


@router.post("/{table_id}/join", response_model=View)
async def join(table_id: PathId, body: Joining, me: Me, host: TheHost) -> Response:
    """Take a seat. A code works for one player."""
    return answer(view(host, await host.reception.join(table_id, me, body.invite), me))


@router.put("/{table_id}/seats/{index}", response_model=View)
async def fill_seat(table_id: PathId, index: PathCount, body: SeatRequest, me: Me, host: TheHost) -> Response:
    """Before the start: the host fills or clears a seat, or a guest gives theirs up with `{"kind": "invite"}`."""

    def fill(table: Table, now: Moment) -> Table:
        return seating.refill(table, me.id, index, body.seat(me, not table.seats_of(me.id)), now)

    return answer(view(host, await host.tables.change(table_id, fill), me))


@router.patch("/{table_id}/seats/{index}", response_model=View)
async def restyle_seat(table_id: PathId, index: PathCount, body: Style, me: Me, host: TheHost) -> Response:
    """Pick the colour or the mark of one's seat."""
    table = await host.tables.change(
        table_id, lambda table, now: seating.restyle(table, me.id, index, body.colour, body.mark)
    )
    return answer(view(host, table, me))


@router.post("/{table_id}/seats/{index}/invite", response_model=View)
async def reissue_link(table_id: PathId, index: PathCount, me: Me, host: TheHost) -> Response:
    """Give a seat a new code, at any time. Whoever joins with it takes the seat over."""
    table = await host.tables.change(table_id, lambda table, now: seating.reissue(table, me.id, index))
    return answer(view(host, table, me))


@router.post("/{table_id}/rematch", response_model=View)
async def rematch(table_id: PathId, body: Rematch, me: Me, host: TheHost) -> Response:
    """Offer or accept a rematch. The answer is the new table."""
    return answer(view(host, await host.reception.rematch(table_id, me, body.order), me))
