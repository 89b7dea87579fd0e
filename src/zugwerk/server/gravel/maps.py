"""The server's maps: listing, adding, updating and removing them."""

import asyncio
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field
from starlette.requests import ClientDisconnect

from zugwerk.errors import InputError
from zugwerk.games.game import JsonObject
from zugwerk.host.gravel.jobs import Editor
from zugwerk.server.dependencies import TheMaps
from zugwerk.server.gravel.inputs import Client, Line, Point
from zugwerk.server.gravel.progress import IN_LINES, Reporter
from zugwerk.server.guards import MEGABYTE, allow_body
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import Body
from zugwerk.server.views import answer

router = APIRouter()

LARGEST_UPLOAD = 2000 * MEGABYTE
LARGEST_TILE = 200 * MEGABYTE
_FILE_AS_BODY = {
    "requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}
}


class MapPlace(Body):
    centre: Point
    radius_km: Annotated[float, Field(ge=1, le=150)]
    name: Line | None = None


async def _editor(me: Me, maps: TheMaps) -> Editor:
    return await maps.require_editor(me)


MapEditor = Annotated[Editor, Depends(_editor)]


@router.get("/maps", response_model=list[JsonObject])
async def list_maps(visitor: Visitor, client: Client, maps: TheMaps) -> Response:
    """The added maps. The map `practice` is always there, and is not listed."""
    return answer(await maps.listed(client, visitor))


@router.post("/maps", status_code=201, response_model=JsonObject, responses=IN_LINES, openapi_extra=_FILE_AS_BODY)
async def add_map(
    request: Request,
    editor: MapEditor,
    maps: TheMaps,
    reporter: Reporter,
    file: Line = "map.osm",
    name: Line | None = None,
) -> Response:
    """The body is an OpenStreetMap file, and `file` what it was called."""
    upload = await _received(request, maps.upload_folder)
    return await reporter.answer(maps.add(editor, upload, file, name, reporter.progress), 201)


@router.put("/maps/{name}", response_model=JsonObject, responses=IN_LINES, openapi_extra=_FILE_AS_BODY)
async def update_map(
    name: Line,
    request: Request,
    editor: MapEditor,
    maps: TheMaps,
    reporter: Reporter,
    file: Line | None = None,
) -> Response:
    """With `file`, the body replaces the map. Without, the map is read again from where it came. Old rides stay."""
    upload = await _received(request, maps.upload_folder) if file else None
    return await reporter.answer(maps.update(editor, upload, file, name, reporter.progress))


@router.put("/maps/{name}/elevation", response_model=JsonObject, responses=IN_LINES, openapi_extra=_FILE_AS_BODY)
async def add_elevation(
    name: Line,
    request: Request,
    editor: MapEditor,
    maps: TheMaps,
    reporter: Reporter,
    file: Line | None = None,
) -> Response:
    """With `file`, the body is an `.hgt` tile or a ZIP of some. Without, the server fetches the missing tiles."""
    upload = await _received(request, maps.upload_folder, LARGEST_TILE) if file else None
    return await reporter.answer(maps.add_elevation(editor, upload, file, name, reporter.progress))


@router.delete("/maps/{name}", status_code=204)
async def remove_map(name: Line, editor: MapEditor, maps: TheMaps) -> None:
    await maps.remove(editor, name)


@router.get("/regions", response_model=list[JsonObject])
async def regions(editor: MapEditor, maps: TheMaps) -> Response:
    """The rough outlines of Geofabrik's regions, to point at. The server asks Geofabrik for them."""
    return answer(await maps.regions(editor))


@router.post("/downloads", status_code=201, response_model=JsonObject, responses=IN_LINES)
async def fetch_map(body: MapPlace, editor: MapEditor, maps: TheMaps, reporter: Reporter) -> Response:
    """Add a map from the Geofabrik regions around a place. Asked again, a download goes on where it broke off."""
    return await reporter.answer(maps.fetch(editor, body.centre, body.radius_km, body.name, reporter.progress), 201)


async def _received(request: Request, folder: Path, largest: int = LARGEST_UPLOAD) -> Path:
    """The request's body as a file."""
    allow_body(request, largest)
    await asyncio.to_thread(folder.mkdir, exist_ok=True)
    with NamedTemporaryFile(dir=folder, prefix="upload-", delete=False) as file:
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
