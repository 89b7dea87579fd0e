"""The server's maps: listing, adding, updating and removing them."""

import asyncio
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field
from starlette.requests import ClientDisconnect

from zugwerk.errors import InputError
from zugwerk.games.game import JsonObject
from zugwerk.server.dependencies import TheNode
from zugwerk.server.gravel import jobs
from zugwerk.server.gravel.inputs import Line, Point, WithProgress
from zugwerk.server.gravel.work import IN_LINES, Desk, Progress, Work, reported
from zugwerk.server.guards import MEGABYTE, allow_body
from zugwerk.server.identity import MapKeeper, Visitor
from zugwerk.server.inputs import Body
from zugwerk.server.views import answer
from zugwerk.store.players import Player

router = APIRouter()

LARGEST_UPLOAD = 2000 * MEGABYTE
_FILE_AS_BODY = {
    "requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}
}


class MapPlace(Body):
    centre: Point
    radius_km: Annotated[float, Field(ge=1, le=150)]
    name: Line | None = None


@router.get("/maps", response_model=list[JsonObject])
async def list_maps(visitor: Visitor, desk: Desk) -> Response:
    """The added maps. The map `practice` is always there, and is not listed."""
    return answer(await desk.look_up(jobs.list_maps, _keeper(visitor) if visitor else None))


@router.post("/maps", status_code=201, response_model=JsonObject, responses=IN_LINES, openapi_extra=_FILE_AS_BODY)
async def add_map(
    request: Request,
    me: MapKeeper,
    desk: Desk,
    node: TheNode,
    file: Line = "map.osm",
    name: Line | None = None,
    progress: WithProgress = False,
) -> Response:
    """The body is an OpenStreetMap file, and `file` what it was called."""
    path = await _received(request, node.settings.data)
    work = _then_delete(path, lambda note: desk.keep(jobs.add, _keeper(me), path, file, name, progress=note))
    return await reported(work, progress, 201)


@router.put("/maps/{name}", response_model=JsonObject, responses=IN_LINES, openapi_extra=_FILE_AS_BODY)
async def update_map(
    name: Line,
    request: Request,
    me: MapKeeper,
    desk: Desk,
    node: TheNode,
    file: Line | None = None,
    progress: WithProgress = False,
) -> Response:
    """With `file`, the body replaces the map. Without, the map is read again from where it came. Old rides stay."""
    path = await _received(request, node.settings.data) if file else None
    work = _then_delete(path, lambda note: desk.keep(jobs.update, _keeper(me), name, path, file, progress=note))
    return await reported(work, progress)


@router.delete("/maps/{name}", status_code=204)
async def remove_map(name: Line, me: MapKeeper, desk: Desk) -> None:
    await desk.look_up(jobs.remove, _keeper(me), name)


@router.get("/regions", response_model=list[JsonObject])
async def regions(_: MapKeeper, desk: Desk) -> Response:
    """The rough outlines of Geofabrik's regions, to point at. The server asks Geofabrik for them."""
    return answer(await desk.prepare(jobs.regions))


@router.post("/downloads", status_code=201, response_model=JsonObject, responses=IN_LINES)
async def fetch_map(body: MapPlace, me: MapKeeper, desk: Desk, progress: WithProgress = False) -> Response:
    """Add a map from the Geofabrik regions around a place. Asked again, a download goes on where it broke off."""
    return await reported(
        lambda note: desk.keep(jobs.fetch, _keeper(me), body.centre, body.radius_km, body.name, progress=note),
        progress,
        201,
    )


def _keeper(player: Player) -> jobs.Keeper:
    return jobs.Keeper(player.id, player.operator)


async def _received(request: Request, data: Path) -> Path:
    """The request's body as a file. It lies in the data folder, which workers on other machines share."""
    allow_body(request, LARGEST_UPLOAD)
    scratch = data / "tmp"
    await asyncio.to_thread(scratch.mkdir, exist_ok=True)
    with NamedTemporaryFile(dir=scratch, prefix="upload-", delete=False) as file:
        path = Path(file.name)
        try:
            async for chunk in request.stream():
                await asyncio.to_thread(file.write, chunk)
        except BaseException as error:
            file.close()
            await asyncio.to_thread(path.unlink)
            if isinstance(error, ClientDisconnect | OSError):
                raise InputError("The upload broke off, or the server's disk is full.", "gravel-upload") from None
            raise
    return path


def _then_delete(path: Path | None, work: Work) -> Work:
    async def tidily(note: Progress) -> Any:
        try:
            return await work(note)
        finally:
            if path:
                await asyncio.to_thread(path.unlink)

    return tidily
