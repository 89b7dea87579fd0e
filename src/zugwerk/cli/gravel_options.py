"""What the Gravel commands share: how a map and a place are read."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zugwerk.cli.output import progress
from zugwerk.errors import InputError
from zugwerk.folders import data_folder

if TYPE_CHECKING:
    from zugwerk.games.gravel import Pack

MapArgument = Annotated[
    str, typer.Argument(metavar="MAP", help="An OpenStreetMap file, a pack, an added map's name, or practice.")
]

NUMBER = r"([-+]?[0-9]+(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?)°?"
APART = r"(?:\s*[,;]\s*|\s+)"
MAP_ENDINGS = (".osm", ".pbf", ".gz", ".bz2", ".gravelpack")


def parse_point(text: str, option: str) -> tuple[float, float]:
    """A place as map sites copy it: `50.0051,8.7123`, with or without a space or brackets."""
    match = re.fullmatch(NUMBER + APART + NUMBER, text.replace("−", "-").strip(" ()[]"))
    if not match or abs(float(match[1])) > 90 or abs(float(match[2])) > 180:
        raise InputError(
            f"{option}: {text[:60]!r} is no place; give latitude and longitude with dots, as in 50.005,8.712."
        )
    return float(match[1]), float(match[2])


def open_map(name: str, data: Path | None) -> "Pack":
    """The map in the file `name`, or else the added map of that name."""
    from zugwerk.games.gravel import read_pack
    from zugwerk.games.gravel.maps import MapLibrary, import_map
    from zugwerk.games.gravel.pack.file import SUFFIX

    library, path = MapLibrary(data_folder(data)), Path(name)
    is_path = path.is_file() or (name not in library and (path.suffix in MAP_ENDINGS or len(path.parts) > 1))
    if not is_path:
        return library.open(name)
    if path.suffix == SUFFIX:
        return read_pack(path.read_bytes(), name)
    with progress(f"Reading {path.name}") as advance:
        return import_map(path, progress=advance)
