"""One map, for planning: its tiles and places, starts, zones, the planner, and the pack for the phone."""

import asyncio
import gzip
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import Field

from zugwerk.games.game import JsonObject
from zugwerk.games.gravel import Settings, search_places, suggest_starts
from zugwerk.games.gravel.output.relief import draw_relief
from zugwerk.games.gravel.output.tiles import FINEST_ZOOM, draw_tile
from zugwerk.games.gravel.pack.model import PRACTICE
from zugwerk.games.gravel.pack.relief import RELIEF_ZOOM
from zugwerk.games.gravel.planning.planner import LONGEST_WISH_KM
from zugwerk.host.gravel import jobs
from zugwerk.server.dependencies import TheMaps
from zugwerk.server.gravel.inputs import Client, Line, Point
from zugwerk.server.gravel.progress import IN_LINES, Reporter
from zugwerk.server.identity import Me
from zugwerk.server.inputs import Body, Count, JsonInput, PathCount
from zugwerk.server.views import answer

router = APIRouter(prefix="/maps/{name}")

MOST_PLACES = 10
TILE_SECONDS = 24 * 3600


class RideSettings(Body):
    settings: JsonInput


class MeetingPoint(Body):
    meeting: Point
    settings: JsonInput = Field(default_factory=dict)


class TownZone(Body):
    town: Line
    near: Point | None = None


class RideWish(RideSettings):
    km: Annotated[float, Field(ge=1, le=LONGEST_WISH_KM)]
    seed: Count = 0
    heat_map: bool = False
    until_length: bool = False
    quick: bool = False


@router.get("", response_model=JsonObject)
async def map_overview(name: Line, client: Client, maps: TheMaps) -> Response:
    """The map's `bounds`, and a `start` near its middle."""
    return answer(await maps.query(client, name, jobs.overview))


@router.get("/tiles/{zoom}/{x}/{y}", response_class=Response)
async def tile(
    name: Line,
    zoom: Annotated[int, Path(ge=0, le=FINEST_ZOOM)],
    x: PathCount,
    y: PathCount,
    request: Request,
    client: Client,
    maps: TheMaps,
) -> Response:
    """A Mapbox vector tile. Browsers keep it for a day, so add the map's version to the address as any query."""
    content = await maps.query(client, name, draw_tile, zoom, x, y)
    headers = {"Cache-Control": f"max-age={TILE_SECONDS}", "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["Content-Encoding"] = await asyncio.to_thread(gzip.compress, content, 4), "gzip"
    return Response(content, headers=headers, media_type="application/vnd.mapbox-vector-tile")


@router.get("/relief/{zoom}/{x}/{y}", response_class=Response)
async def relief_tile(
    name: Line,
    zoom: Annotated[int, Path(ge=0, le=RELIEF_ZOOM)],
    x: PathCount,
    y: PathCount,
    client: Client,
    maps: TheMaps,
) -> Response:
    """The shading of the hills as a PNG, for a map with heights."""
    content = await maps.query(client, name, draw_relief, zoom, x, y)
    return Response(content, headers={"Cache-Control": f"max-age={TILE_SECONDS}"}, media_type="image/png")


@router.get("/places", response_model=list[JsonObject])
async def places(
    name: Line,
    text: Annotated[str, Query(max_length=255)],
    client: Client,
    maps: TheMaps,
    lat: Annotated[float | None, Query(ge=-90, le=90)] = None,
    lon: Annotated[float | None, Query(ge=-180, le=180)] = None,
) -> Response:
    """Towns and amenities. With `lat` and `lon`, the nearest come first, and an empty text finds all."""
    near = None if lat is None or lon is None else (lat, lon)
    return answer(await maps.query(client, name, search_places, text, MOST_PLACES, near))


@router.post("/starts", response_model=list[JsonObject])
async def starts(name: Line, body: MeetingPoint, me: Me, maps: TheMaps) -> Response:
    """Junctions within 3 km of the meeting point, best first."""
    return answer(await maps.query(me.id, name, suggest_starts, body.meeting, body.settings))


@router.post("/zone", response_model=JsonObject)
async def zone(name: Line, body: TownZone, me: Me, maps: TheMaps) -> Response:
    """A town's built-up land, as an exclusion zone."""
    return answer(await maps.query(me.id, name, jobs.zone, body.town, body.near))


@router.post("/plan", response_model=JsonObject, responses=IN_LINES)
async def plan(name: Line, body: RideWish, me: Me, maps: TheMaps, reporter: Reporter) -> Response:
    """The budget for a ride of `km` in all."""
    wish = (Settings.parse(body.settings), body.km, body.seed, body.heat_map, body.until_length, body.quick)
    return await reporter.answer(maps.compute(me.id, name, jobs.plan, *wish, progress=reporter.progress))


@router.post("/pack", response_class=Response)
async def pack(name: Line, body: RideSettings, me: Me, maps: TheMaps) -> Response:
    """What a phone needs of the map for a ride with these settings."""
    # The process that has shown the practice landscape cuts it at once. Another would take seconds to generate it.
    run = maps.query if name == PRACTICE else maps.compute
    return Response(await run(me.id, name, jobs.pack_file, Settings.parse(body.settings)), media_type="application/zip")


@router.post("/site", response_class=Response)
async def site(name: Line, body: RideSettings, me: Me, maps: TheMaps) -> Response:
    """The whole app as a ZIP of plain files, with what a ride with these settings needs of the map."""
    return Response(await maps.site_archive(me.id, name, Settings.parse(body.settings)), media_type="application/zip")
