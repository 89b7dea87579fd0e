"""`zugwerk gravel map`: the maps that the server and the other commands use."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from zugwerk.cli.gravel_options import MapArgument, open_map, parse_point
from zugwerk.cli.output import DataOption, JsonFlag, progress, report
from zugwerk.errors import InputError
from zugwerk.folders import data_folder

if TYPE_CHECKING:
    from zugwerk.games.gravel.maps import MapLibrary

app = typer.Typer(no_args_is_help=True, help="Add, fetch, list, update and remove maps.")

Name = Annotated[str, typer.Argument(metavar="NAME", help="The name of an added map.")]
NewName = Annotated[str | None, typer.Option(metavar="N", help="What to call the map. One of that name is replaced.")]
Server = Annotated[
    str | None, typer.Option("--geofabrik-url", metavar="URL", help="A mirror of Geofabrik's download server.")
]
TileServer = Annotated[
    str | None, typer.Option("--elevation-url", metavar="URL", help="A mirror of the Terrain Tiles' folder skadi.")
]


@app.command()
def add(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An .osm.pbf, .pbf, .osm, .osm.gz or .osm.bz2 file.")],
    name: NewName = None,
    elevation: Annotated[
        list[Path] | None,
        typer.Option(metavar="TILE", help="Heights: an .hgt, .hgt.gz or ZIP file, or a folder. It may be repeated."),
    ] = None,
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Import an OpenStreetMap extract."""
    library = _library(data)
    known = {about["name"].casefold() for about in library.list()}
    with progress(f"Importing {file.name}") as advance:
        about = library.add(file, name, advance, overwrite=True, elevation=elevation or ())
    report(as_json, about, f"{'Replaced' if about['name'].casefold() in known else 'Added'} {_summary(about)}.")


@app.command()
def fetch(
    place: Annotated[str, typer.Option("--at", metavar="LAT,LON", help="The middle of the map.")],
    radius: Annotated[float, typer.Option(metavar="KM", help="Half of the longest ride is enough.")] = 40,
    name: NewName = None,
    server: Server = None,
    elevation: Annotated[bool, typer.Option("--elevation", help="Also fetch heights, from Terrain Tiles.")] = False,
    tile_server: TileServer = None,
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Download the regions around a place from Geofabrik, and join them. If it breaks off, run it again."""
    centre = parse_point(place, "--at")
    with progress("Fetching the map") as advance:
        about = _library(data, server).fetch(centre, radius, name, advance, overwrite=True)
    if elevation:
        about = _fetch_elevation(about["name"], tile_server, data)
    report(as_json, about, f"Added {_summary(about)}, from {', '.join(about['source']['regions'])}.")


@app.command("elevation")
def add_elevation(
    name: Name,
    tiles: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[TILE]...", help=".hgt, .hgt.gz or ZIP files, or folders. By default, fetched."),
    ] = None,
    tile_server: TileServer = None,
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Give an added map its heights, from files or from Terrain Tiles."""
    about = _library(data).add_elevation(name, tiles) if tiles else _fetch_elevation(name, tile_server, data)
    report(as_json, about, f"Updated {_summary(about)}.")


@app.command("list")
def list_(data: DataOption = None, as_json: JsonFlag = False) -> None:
    """List the added maps."""
    maps = _library(data).list()
    for about in maps:
        report(as_json, about, f"{_summary(about)}, added {date.fromtimestamp(about['added'])}")
    if not maps and not as_json:
        print("No map is added yet. `zugwerk gravel map add FILE` or `zugwerk gravel map fetch` adds one.")


@app.command()
def update(
    name: Name,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="By default, where the map came from.")] = None,
    server: Server = None,
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Replace a map by newer data. Old rides stay as they are."""
    with progress(f"Updating {name}") as advance:
        about = _library(data, server).update(name, file, advance)
    report(as_json, about, f"Updated {_summary(about)}.")


@app.command()
def remove(name: Name, data: DataOption = None, as_json: JsonFlag = False) -> None:
    """Remove a map. Old rides stay as they are."""
    _library(data).remove(name)
    report(as_json, {"name": name}, f"Removed {name}.")


@app.command()
def search(
    map_: MapArgument,
    text: Annotated[
        str, typer.Argument(metavar="TEXT", help="A place's name, a part of it, or a kind such as bakery.")
    ],
    near: Annotated[str | None, typer.Option(metavar="LAT,LON", help="List the nearest to this first.")] = None,
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find towns, stations, car parks, water, inns, bakeries, shelters and bike shops."""
    from zugwerk.games.gravel import search_places

    places = search_places(open_map(map_, data), text, near=parse_point(near, "--near") if near else None)
    if not places:
        raise InputError(f"{map_}: no place is called {text[:60]!r}; try a part of the name.")
    for place in places:
        lat, lon = place["position"]
        words = f"{place['name']} ({place['kind'].replace('_', ' ')})".strip()
        report(as_json, place, f"{lat:.5f},{lon:.5f}  {words}")


def _fetch_elevation(name: str, server: str | None, data: Path | None) -> dict[str, Any]:
    with progress(f"Fetching the heights of {name}") as advance:
        return _library(data).fetch_elevation(name, advance, url=server)


def _library(data: Path | None, server: str | None = None) -> "MapLibrary":
    from zugwerk.games.gravel.maps import MapLibrary

    return MapLibrary(data_folder(data), server)


def _summary(about: dict[str, Any]) -> str:
    heights = ", with heights" if about.get("elevation") else ""
    return f"{about['name']}: {about['km']:,.1f} km of ways, {about['junctions']:,} junctions{heights}"
