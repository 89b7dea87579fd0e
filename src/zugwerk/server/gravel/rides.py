"""Rides: uploaded by the guide's phone, and followed by those with the code. A code never stands in an address."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Path, Response, WebSocket
from pydantic import Field

from zugwerk.games.game import JsonObject
from zugwerk.games.gravel import ride_fit, ride_gpx, story
from zugwerk.games.gravel.log.record import is_riding
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.gravel.rides import Batch
from zugwerk.server.dependencies import TheRides
from zugwerk.server.gravel.inputs import Line, Point
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import Body, Code, Count, JsonInput
from zugwerk.server.sockets import accepted, paced, stream
from zugwerk.server.views import answer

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
    anew: bool = False


class RideReceipt(Body):
    count: int | None


class RideSecret(Body):
    secret: Code = ""


class RideCode(Body):
    code: Code


@router.put("/{ride_id}")
async def upload(ride_id: RideId, body: RideBatch, me: Me, rides: TheRides) -> RideReceipt:
    """Add the entries that follow number `after`. It is safe to repeat.

    `count` is how many the server has then: send on from there. If it is null, send `opening` too. With
    `anew`, the opening replaces a ride in which nothing but the wildcards has been thrown.
    """
    opening, live = (part.model_dump() if part else None for part in (body.opening, body.live))
    batch = Batch(body.secret, body.after, body.entries, opening, live, body.anew)
    return RideReceipt(count=await rides.receive(ride_id, me.id, batch))


@router.delete("/{ride_id}", status_code=204)
async def delete_ride(ride_id: RideId, me: Me, rides: TheRides, body: RideSecret | None = None) -> None:
    """For the player who first uploaded the ride, or anyone with its secret."""
    await rides.remove(ride_id, me.id, body.secret if body else "")


@router.get("", response_model=list[JsonObject])
async def my_rides(me: Me, rides: TheRides) -> Response:
    return answer(await rides.of_guide(me.id))


@router.post("/{ride_id}/record", response_model=JsonObject)
async def ride_record(ride_id: RideId, body: RideCode, _: Visitor, rides: TheRides) -> Response:
    """The ride's save file as `record`, with its `map` and the time that it `meets`."""
    return answer(await rides.record(ride_id, body.code))


@router.post("/{ride_id}/story", response_model=JsonObject)
async def ride_story(ride_id: RideId, body: RideCode, _: Visitor, rides: TheRides) -> Response:
    """The route with each throw, and the figures."""
    ride = await rides.record(ride_id, body.code)
    return answer(await asyncio.to_thread(story, ride["record"]))


@router.post("/{ride_id}/gpx", response_class=Response)
async def ride_as_gpx(ride_id: RideId, body: RideCode, _: Visitor, rides: TheRides, throws: bool = False) -> Response:
    """With `throws`, it has a waypoint for each."""
    ride = await rides.record(ride_id, body.code)
    gpx = await asyncio.to_thread(ride_gpx, ride["record"], throws=throws)
    return Response(gpx, media_type="application/gpx+xml")


@router.post("/{ride_id}/fit", response_class=Response)
async def ride_as_fit(ride_id: RideId, body: RideCode, _: Visitor, rides: TheRides) -> Response:
    ride = await rides.record(ride_id, body.code)
    return Response(await asyncio.to_thread(ride_fit, ride["record"]), media_type="application/vnd.ant.fit")


@router.websocket("/{ride_id}/live")
async def follow(socket: WebSocket, ride_id: RideId, rides: TheRides) -> None:
    """The whole ride, and then whatever is added. The code comes as the subprotocol `code.CODE`."""
    offered = socket.scope.get("subprotocols", [])
    code = next((name.removeprefix("code.") for name in offered if name.startswith("code.")), "")
    told = 0
    # All that was sent of a ride that has not begun, since it may still be planned anew.
    early: JsonObject | None = None

    async def news() -> dict[str, Any]:
        nonlocal told, early
        ride = await rides.follow(ride_id, code, 0 if early else told)
        is_whole = not told
        if early or is_whole:
            log = ride["entries"]
            is_whole = is_whole or {**ride, "entries": log[:told], "live": None} != early
            early = None if any(map(is_riding, log)) else {**ride, "live": None}
            told = 0 if is_whole else told
            ride = {**ride, "entries": log[told:]}
        told += len(ride["entries"])
        # The head is left out where it can be, since its zones may be large.
        return {"type": "ride", **(ride if is_whole else {"entries": ride["entries"], "live": ride["live"]})}

    async with accepted(socket):
        await stream(socket, {Topic("ride", ride_id): paced(news)})
