"""The server itself."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel

from zugwerk import __version__
from zugwerk.errors import ForbiddenError
from zugwerk.host.codes import same_code
from zugwerk.server.dependencies import TheNode, TheSettings
from zugwerk.server.identity import Operator, Visitor, bearer_token, identify
from zugwerk.server.inputs import Body

router = APIRouter(tags=["server"])


class Health(BaseModel):
    ready: bool


class About(BaseModel):
    """`public_url` is the address to give to others. `operator` and `may_add_maps` are about the asker.

    `warming_up` names the games whose computer is still being compiled. New races and computer moves wait for that.
    """

    version: str
    public_url: str | None
    push_key: str
    stand_in_after: float
    guests_add_maps: bool
    operator: bool
    may_add_maps: bool
    warming_up: list[str]


class Switches(Body):
    guests_add_maps: bool


@router.get("/health")
async def health(node: TheNode) -> Health:
    """200 when the server is ready and its database answers."""
    await node.require_database()
    return Health(ready=True)


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def metrics(request: Request, settings: TheSettings) -> Response:
    """This node's metrics, for Prometheus. The bearer token is `ZUGWERK_METRICS_KEY`, or an operator's."""
    token, key = bearer_token(request) or "", settings.metrics_key
    if not (key and same_code(token, key)) and not ((player := await identify(request, token)) and player.operator):
        raise ForbiddenError("Metrics need ZUGWERK_METRICS_KEY, or an operator's token.", "not-operator")
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


@router.get("/server")
async def about(visitor: Visitor, node: TheNode) -> About:
    """What a client needs to know of this server."""
    operator, guests_add_maps = bool(visitor and visitor.operator), await node.maps.guests_may_add()
    return About(
        version=__version__,
        public_url=node.public_url,
        push_key=node.push.public_key,
        stand_in_after=node.settings.stand_in_after,
        guests_add_maps=guests_add_maps,
        operator=operator,
        may_add_maps=operator or guests_add_maps,
        warming_up=node.pool.warming_up,
    )


@router.patch("/server")
async def set_switches(body: Switches, operator: Operator, node: TheNode) -> About:
    """The operator changes what guests may do."""
    await node.maps.let_guests_add(body.guests_add_maps)
    return await about(operator, node)
