"""Rides: uploaded by the guide's phone, and followed by those with the code. A code never stands in an address."""

import asyncio
import time
from typing import Annotated, Any

from fastapi import APIRouter, Path, Response, WebSocket
from pydantic import Field

from zugwerk.errors import InputError
from zugwerk.games.game import JsonObject
from zugwerk.games.gravel import check_entry, check_record, ride_gpx, story
from zugwerk.host.cluster.topics import Topic
from zugwerk.server.dependencies import TheNode
from zugwerk.server.gravel.inputs import Line, Point
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import Body, Code, Count, JsonInput
from zugwerk.server.sockets import accepted, paced, stream
from zugwerk.server.views import answer
from zugwerk.store import rides

router = APIRouter(prefix="/rides")

KEY = r"^[A-Za-z0-9_-]{16,64}$"
RideId = Annotated[str, Path(pattern=KEY)]
Key = Annotated[str, Field(pattern=KEY)]


class RideOpening(Body):
    """`head` is the ride's record with no entries. `code` is what followers must know."""

    code: Key
    head: JsonInput
    map: Line | None = None
    meets: Annotated[float, Field(ge=0, le=1e10)] | None = None


class RideLive(Body):
    """Where the guide is, and the leg ahead."""

    position: Point | None = None
    ahead: list[Point] = Field(default_factory=list, max_length=100_000)


class RideBatch(Body):
    secret: Key
    after: Count = 0
    entries: list[JsonInput] = Field(default_factory=list, max_length=1000)
    opening: RideOpening | None = None
    live: RideLive | None = None


class RideReceipt(Body):
    count: int | None


class RideSecret(Body):
    secret: Code = ""


class RideCode(Body):
    code: Code


@router.put("/{ride_id}")
async def upload(ride_id: RideId, body: RideBatch, me: Me, node: TheNode) -> RideReceipt:
    """Add the entries that follow number `after`. It is safe to repeat.

    `count` is how many the server has then: send on from there. If it is null, send `opening` too.
    """
    batch = await asyncio.to_thread(_checked, body)
    count = await node.database.write(rides.receive, ride_id, me.id, batch, time.time())
    node.hub.publish(Topic("ride", ride_id))
    return RideReceipt(count=count)


@router.delete("/{ride_id}", status_code=204)
async def delete_ride(ride_id: RideId, me: Me, node: TheNode, body: RideSecret | None = None) -> None:
    """For the player who first uploaded the ride, or anyone with its secret."""
    await node.database.write(rides.remove, ride_id, me.id, body.secret if body else "")
    node.hub.publish(Topic("ride", ride_id))


@router.get("", response_model=list[JsonObject])
async def my_rides(me: Me, node: TheNode) -> Response:
    return answer(await node.database.read(rides.of_guide, me.id))


@router.post("/{ride_id}/record", response_model=JsonObject)
async def ride_record(ride_id: RideId, body: RideCode, _: Visitor, node: TheNode) -> Response:
    """The ride's save file as `record`, with its `map` and the time that it `meets`."""
    ride = await node.database.read(rides.follow, ride_id, body.code)
    return answer({"record": rides.record_of(ride), "map": ride["map"], "meets": ride["meets"]})


@router.post("/{ride_id}/story", response_model=JsonObject)
async def ride_story(ride_id: RideId, body: RideCode, _: Visitor, node: TheNode) -> Response:
    """The route with each throw, and the figures."""
    ride = await node.database.read(rides.follow, ride_id, body.code)
    return answer(await asyncio.to_thread(story, rides.record_of(ride)))


@router.post("/{ride_id}/gpx", response_class=Response)
async def ride_as_gpx(ride_id: RideId, body: RideCode, _: Visitor, node: TheNode) -> Response:
    ride = await node.database.read(rides.follow, ride_id, body.code)
    return Response(await asyncio.to_thread(ride_gpx, rides.record_of(ride)), media_type="application/gpx+xml")


@router.websocket("/{ride_id}/live")
async def follow(socket: WebSocket, ride_id: RideId, node: TheNode) -> None:
    """The whole ride, and then whatever is added. The code comes as the subprotocol `code.CODE`."""
    offered = socket.scope.get("subprotocols", [])
    code = next((name.removeprefix("code.") for name in offered if name.startswith("code.")), "")
    told = 0

    async def news() -> dict[str, Any]:
        nonlocal told
        after = told
        ride = await node.database.read(rides.follow, ride_id, code, after)
        told += len(ride["entries"])
        # The head can change only until the first entry, and its zones may be large.
        return {"type": "ride", **(ride if after == 0 else {"entries": ride["entries"], "live": ride["live"]})}

    async with accepted(socket):
        await stream(socket, {Topic("ride", ride_id): paced(news)})


def _checked(body: RideBatch) -> rides.Batch:
    if body.opening and check_record(body.opening.head)["entries"]:
        raise InputError("The opening's head must have no entries; send them as `entries`.", "gravel-bad-record")
    for number, entry in enumerate(body.entries, body.after + 1):
        check_entry(entry, number)
    opening, live = (part.model_dump() if part else None for part in (body.opening, body.live))
    return rides.Batch(body.secret, body.after, body.entries, opening, live)
