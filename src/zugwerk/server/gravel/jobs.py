"""What runs in worker processes, which alone import the map libraries and hold maps in memory."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from zugwerk.errors import ForbiddenError, InputError
from zugwerk.games.game import JsonObject
from zugwerk.games.gravel import Settings, plan_ride, search_places, suggest_starts, write_pack
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.output.tiles import draw_tile
from zugwerk.games.gravel.planning.planner import PLANNED_REACH
from zugwerk.host.jobs.process import report_progress

if TYPE_CHECKING:
    from zugwerk.games.gravel.maps import MapLibrary

MOST_MAPS = 200


class Keeper(NamedTuple):
    """A player who asks about maps. The operator has a say over all of them, and a guest over those that they added."""

    id: str
    operator: bool

    def keeps(self, about: dict[str, Any]) -> bool:
        return self.operator or about.get("owner") == self.id


def list_maps(data: Path, keeper: Keeper | None) -> list[JsonObject]:
    return [_public(about, keeper) for about in _library(data).list()]


def add(data: Path, keeper: Keeper, file: Path, source: str, name: str | None) -> JsonObject:
    return _public(_with_room(data, keeper).add(file, name, report_progress, source=source), keeper)


def fetch(data: Path, keeper: Keeper, centre: Point, radius_km: float, name: str | None) -> JsonObject:
    return _public(_with_room(data, keeper).fetch(centre, radius_km, name, report_progress), keeper)


def update(data: Path, keeper: Keeper, name: str, file: Path | None, source: str | None) -> JsonObject:
    return _public(_with_own(data, keeper, name).update(name, file, report_progress, source=source), keeper)


def remove(data: Path, keeper: Keeper, name: str) -> None:
    _with_own(data, keeper, name).remove(name)


def regions(data: Path) -> list[JsonObject]:
    from zugwerk.games.gravel.maps.serving import region_outlines

    return region_outlines()


def overview(data: Path, name: str) -> JsonObject:
    from zugwerk.games.gravel.maps import serving

    return serving.overview(_library(data).open(name))


def tile(data: Path, name: str, zoom: int, x: int, y: int) -> bytes:
    return draw_tile(_library(data).open(name), zoom, x, y)


def places(data: Path, name: str, text: str) -> list[JsonObject]:
    return search_places(_library(data).open(name), text)


def starts(data: Path, name: str, meeting: Point, settings: JsonObject) -> list[JsonObject]:
    return suggest_starts(_library(data).open(name), meeting, settings)


def zone(data: Path, name: str, town: str, near: Point | None) -> JsonObject:
    from zugwerk.games.gravel.maps import town_zone

    return town_zone(_library(data).open(name), town, near)


def plan(data: Path, name: str, settings: Settings, km: float, seed: int, heat_map: bool) -> JsonObject:
    from zugwerk.games.gravel.maps import cut_pack
    from zugwerk.games.gravel.maps.serving import start_of

    cut = cut_pack(_library(data).open(name), start_of(settings), km * PLANNED_REACH)
    return plan_ride(cut, settings, km, seed, report_progress, heat_map)


def pack(data: Path, name: str, settings: Settings) -> bytes:
    from zugwerk.games.gravel.maps.serving import ride_pack

    return write_pack(ride_pack(_library(data).open(name), settings))


def _library(data: Path, owner: str | None = None) -> "MapLibrary":
    from zugwerk.games.gravel.maps import MapLibrary

    return MapLibrary(data, owner=owner)


def _with_room(data: Path, keeper: Keeper) -> "MapLibrary":
    library = _library(data, keeper.id)
    if len(library.list()) >= MOST_MAPS:
        raise InputError(f"This server keeps at most {MOST_MAPS} maps; remove one.", "gravel-many-maps")
    return library


def _with_own(data: Path, keeper: Keeper, name: str) -> "MapLibrary":
    library = _library(data, keeper.id)
    # The operator must be able to remove a map that is too damaged to say whose it is.
    if not (keeper.operator or keeper.keeps(library.about(name))):
        message = f"Only whoever added the map {name}, or the operator, can change it."
        raise ForbiddenError(message, "gravel-not-your-map", name=name)
    return library


def _public(about: dict[str, Any], keeper: Keeper | None) -> JsonObject:
    """Who added a map, and where its file lies on the server, is nobody's business."""
    source = {key: value for key, value in about["source"].items() if key != "path"}
    shown = {key: value for key, value in about.items() if key != "owner"}
    return shown | {"source": source, "yours": bool(keeper and keeper.keeps(about))}
