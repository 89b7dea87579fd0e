"""What runs in worker processes, which alone import the map libraries and hold maps in memory."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from zugwerk.errors import ForbiddenError, InputError
from zugwerk.games.game import JsonObject
from zugwerk.games.gravel import Pack, Settings, plan_ride, write_pack
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.pack.model import PRACTICE
from zugwerk.games.gravel.planning.planner import PLANNED_REACH
from zugwerk.host.jobs.process import report_progress

if TYPE_CHECKING:
    from zugwerk.games.gravel.maps import MapLibrary

MOST_MAPS = 200


class Editor(NamedTuple):
    """A player who changes maps. The operator may change all of them, and a guest those that they added."""

    id: str
    operator: bool

    def owns(self, about: JsonObject) -> bool:
        return self.operator or about.get("owner") == self.id


def list_maps(data: Path, editor: Editor | None) -> list[JsonObject]:
    return [_public(about, editor) for about in _library(data).list()]


def add(data: Path, editor: Editor, file: Path, source: str, name: str | None) -> JsonObject:
    return _public(_require_room(data, editor).add(file, name, report_progress, source=source), editor)


def fetch(data: Path, editor: Editor, centre: Point, radius_km: float, name: str | None) -> JsonObject:
    return _public(_require_room(data, editor).fetch(centre, radius_km, name, report_progress), editor)


def update(data: Path, editor: Editor, file: Path | None, source: str | None, name: str) -> JsonObject:
    return _public(_require_owner(data, editor, name).update(name, file, report_progress, source=source), editor)


def add_elevation(data: Path, editor: Editor, file: Path | None, source: str | None, name: str) -> JsonObject:
    library = _require_owner(data, editor, name)
    if file and source:
        return _public(library.add_tile(name, file, source, report_progress), editor)
    return _public(library.fetch_elevation(name, report_progress), editor)


def remove(data: Path, editor: Editor, name: str) -> None:
    _require_owner(data, editor, name).remove(name)


def regions() -> list[JsonObject]:
    from zugwerk.games.gravel.maps.serving import region_outlines

    return region_outlines()


def on_map(data: Path, name: str, function: Callable[..., Any], *arguments: Any) -> Any:
    return function(_library(data).open(name), *arguments)


def overview(pack: Pack) -> JsonObject:
    from zugwerk.games.gravel.maps import serving

    return serving.overview(pack)


def zone(pack: Pack, town: str, near: Point | None) -> JsonObject:
    from zugwerk.games.gravel.maps import town_zone

    return town_zone(pack, town, near)


def plan(
    pack: Pack, settings: Settings, km: float, seed: int, heat_map: bool, until_length: bool, quick: bool
) -> JsonObject:
    from zugwerk.games.gravel.maps import cut_pack

    cut = cut_pack(pack, settings.require_start(), km if until_length else km * PLANNED_REACH)
    return plan_ride(cut, settings, km, seed, report_progress, heat_map, until_length, quick)


def pack_file(pack: Pack, settings: Settings) -> bytes:
    from zugwerk.games.gravel.maps.serving import ride_pack

    return write_pack(ride_pack(pack, settings))


def site_archive(pack: Pack, data: Path, settings: Settings) -> bytes:
    from zugwerk.games.gravel.maps.serving import ride_pack
    from zugwerk.host.gravel.static_site import site_files, zipped

    packs = [pack] if pack.practice else [ride_pack(pack, settings), _library(data).open(PRACTICE)]
    return zipped(site_files(packs, report_progress))


def _library(data: Path, owner: str | None = None) -> "MapLibrary":
    from zugwerk.games.gravel.maps import MapLibrary

    return MapLibrary(data, owner=owner)


def _require_room(data: Path, editor: Editor) -> "MapLibrary":
    library = _library(data, editor.id)
    if len(library.list()) >= MOST_MAPS:
        raise InputError(f"This server keeps at most {MOST_MAPS} maps; remove one.", "gravel-many-maps")
    return library


def _require_owner(data: Path, editor: Editor, name: str) -> "MapLibrary":
    library = _library(data, editor.id)
    # The operator must be able to remove a map that is too damaged to say whose it is.
    if not (editor.operator or editor.owns(library.about(name))):
        message = f"Only whoever added the map {name}, or the operator, can change it."
        raise ForbiddenError(message, "gravel-not-your-map", name=name)
    return library


def _public(about: JsonObject, editor: Editor | None) -> JsonObject:
    """Who added a map, and where its file lies on the server, is nobody's business."""
    source = {key: value for key, value in about["source"].items() if key != "path"}
    shown = {key: value for key, value in about.items() if key != "owner"}
    return shown | {"source": source, "yours": bool(editor and editor.owns(about))}
