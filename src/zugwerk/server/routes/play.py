"""Playing: actions, proposals, pausing and stand-ins."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, StringConstraints, TypeAdapter, ValidationError
from pydantic_core import from_json

from zugwerk.errors import ConflictError, InputError
from zugwerk.host.host import Host
from zugwerk.host.tables import Attempt
from zugwerk.server.identity import Me, TheHost, the_player
from zugwerk.server.inputs import Body, Code, Count, PathId
from zugwerk.server.problems import Problem, refusal
from zugwerk.server.requests import Seconds
from zugwerk.server.views import View, answer, view
from zugwerk.store.players import Player
from zugwerk.table import play, seating, votes
from zugwerk.table.model import ProposalKind, Table

router = APIRouter(prefix="/tables/{table_id}", tags=["play"])

_PATH_ID = TypeAdapter(PathId)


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


async def take_action(host: Host, table_id: str, player: Player, body: Action) -> Table:
    """Store a player's action, once."""
    if body.seq is None and body.action != play.RESIGN:
        raise InputError("seq: an action needs the seq of the view in which it was chosen.", "bad-field", field="seq")
    return await host.tables.change(
        table_id,
        lambda table, now: play.act(table, player.id, body.seq, body.action, body.seat, now),
        Attempt(f"{player.id}/{body.key}", body.action) if body.key else None,
    )


async def act(table_id: PathId, body: Action, me: Me, host: TheHost) -> Response:
    """Move, or resign. 200 comes only once it is stored. 409: `seq` is stale; 422: illegal; 403: not your seat."""
    try:
        return answer(view(host, await take_action(host, table_id, me, body), me))
    except ConflictError as error:
        return refusal(error, view=from_json(view(host, await host.reception.watch(table_id, me), me)))


class _ActionRoute(APIRoute):
    """FastAPI takes as long to fill in the arguments as the move does, so it is left only the malformed requests."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        thorough = super().get_route_handler()

        async def quick(request: Request) -> Response:
            try:
                table_id = _PATH_ID.validate_python(request.path_params["table_id"])
                body = Action.model_validate_json(await request.body())
            except ValidationError:
                return await thorough(request)
            return await act(table_id, body, await the_player(request), request.app.state.host)

        return quick


router.add_api_route(
    "/actions",
    act,
    methods=["POST"],
    response_model=View,
    responses={409: {"model": Stale}},
    route_class_override=_ActionRoute,
)


@router.post("/proposal", response_model=View)
async def propose(table_id: PathId, body: Proposing, me: Me, host: TheHost) -> Response:
    """Propose a draw, taking back one's last move, ending on the standings, or going on by correspondence."""
    await host.reception.watch(table_id, me)
    table = await host.tables.change_with_history(
        table_id, lambda table, history, now: votes.propose(table, history, me.id, body.kind, body.seconds, now)
    )
    return answer(view(host, table, me))


@router.post("/vote", response_model=View)
async def vote(table_id: PathId, body: Vote, me: Me, host: TheHost) -> Response:
    """Agree to the open proposal, or decline or withdraw it."""
    await host.reception.watch(table_id, me)
    table = await host.tables.change_with_history(
        table_id, lambda table, history, now: votes.answer(table, history, me.id, body.agree, now)
    )
    return answer(view(host, table, me))


@router.put("/pause", response_model=View)
async def pause(table_id: PathId, body: Pause, me: Me, host: TheHost) -> Response:
    """The host of a private table pauses it, or lets it go on."""
    table = await host.tables.change(table_id, lambda table, now: play.pause(table, me.id, body.paused, now))
    return answer(view(host, table, me))


@router.post("/stand-in", response_model=View)
async def call_stand_in(table_id: PathId, me: Me, host: TheHost) -> Response:
    """Let a computer play for the person to move, who has vanished, until they connect or act again."""
    await host.reception.watch(table_id, me)
    connected = {visitor.player for visitor in await host.presence.at(table_id) if visitor.player}
    patience = host.settings.stand_in_after
    table = await host.tables.change(
        table_id, lambda table, now: seating.call_stand_in(table, me.id, connected, patience, now)
    )
    return answer(view(host, table, me))
