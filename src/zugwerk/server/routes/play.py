"""Playing: actions, proposals, pausing and stand-ins."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import BaseModel, StringConstraints

from zugwerk.errors import ConflictError, InputError
from zugwerk.host.tables.tables import IdempotencyKey, Tables
from zugwerk.server.dependencies import ThePresence, TheSettings, TheTables
from zugwerk.server.identity import Me
from zugwerk.server.inputs import Body, Code, Count, PathId
from zugwerk.server.problems import Problem, refusal
from zugwerk.server.requests import Seconds
from zugwerk.server.views import TheViews, answer
from zugwerk.store.players import Player
from zugwerk.table import play, seating, votes
from zugwerk.table.model import ProposalKind, Table
from zugwerk.table.views import View

router = APIRouter(prefix="/tables/{table_id}", tags=["play"])


class Action(BaseModel):
    """`seq` is that of the view it was chosen in. The action `resign` needs none. A `key` makes a retry safe.

    Other keys are ignored: in particular, the server takes no client's word for the time.
    """

    action: Annotated[str, StringConstraints(max_length=200)]
    seq: int | None = None
    seat: Count | None = None
    key: Code | None = None


class Stale(Problem):
    """A refusal that brings the table as it is now."""

    view: View


class Proposing(Body):
    """`seconds` is the time for a move by correspondence; without it there is no limit."""

    kind: ProposalKind
    seconds: Seconds | None = None


class Vote(Body):
    agree: bool


class Pause(Body):
    paused: bool


async def take_action(tables: Tables, table_id: str, player: Player, body: Action) -> Table:
    """Store a player's action, once."""
    if body.seq is None and body.action != play.RESIGN:
        raise InputError("seq: an action needs the seq of the view in which it was chosen.", "bad-field", field="seq")
    table = await tables.change_as(
        player,
        table_id,
        lambda table, now: play.act(table, player.id, body.seq, body.action, body.seat, now),
        IdempotencyKey(f"{player.id}/{body.key}", body.action) if body.key else None,
    )
    # A retry is answered from its key, though the seat may have changed hands since.
    table.require_viewer(player.id)
    return table


@router.post("/actions", response_model=View, responses={409: {"model": Stale}})
async def act(table_id: PathId, body: Action, me: Me, tables: TheTables, views: TheViews) -> Response:
    """Move, or resign. 200 comes only once it is stored. 409: `seq` is stale; 422: illegal; 403: not your seat."""
    try:
        return answer(views.whole(await take_action(tables, table_id, me, body), me))
    except ConflictError as error:
        return refusal(error, view=views.whole(await tables.require_viewer(table_id, me), me))


@router.post("/proposal", response_model=View)
async def propose(table_id: PathId, body: Proposing, me: Me, tables: TheTables, views: TheViews) -> Response:
    """Propose a draw, taking back one's last move, ending on the standings, or going on by correspondence."""
    await tables.require_viewer(table_id, me)
    table = await tables.change_with_history(
        table_id, lambda table, history, now: votes.propose(table, history, me.id, body.kind, body.seconds, now)
    )
    return answer(views.whole(table, me))


@router.post("/vote", response_model=View)
async def vote(table_id: PathId, body: Vote, me: Me, tables: TheTables, views: TheViews) -> Response:
    """Agree to the open proposal, or decline or withdraw it."""
    await tables.require_viewer(table_id, me)
    table = await tables.change_with_history(
        table_id, lambda table, history, now: votes.answer(table, history, me.id, body.agree, now)
    )
    return answer(views.whole(table, me))


@router.put("/pause", response_model=View)
async def pause(table_id: PathId, body: Pause, me: Me, tables: TheTables, views: TheViews) -> Response:
    """The host of a private table pauses it, or lets it go on."""
    table = await tables.change_as(me, table_id, lambda table, now: play.pause(table, me.id, body.paused, now))
    return answer(views.whole(table, me))


@router.post("/stand-in", response_model=View)
async def call_stand_in(
    table_id: PathId, me: Me, presence: ThePresence, settings: TheSettings, tables: TheTables, views: TheViews
) -> Response:
    """Let a computer play for the person to move, who has vanished, until they connect or act again."""
    await tables.require_viewer(table_id, me)
    connected = {visitor.player for visitor in await presence.at(table_id) if visitor.player}
    patience = settings.stand_in_after
    table = await tables.change(
        table_id, lambda table, now: seating.call_stand_in(table, me.id, connected, patience, now)
    )
    return answer(views.whole(table, me))
