"""The maps that have been added, in the data folder: one file each, replaced in one step."""

import hashlib
import json
import os
import time
import unicodedata
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated, Any

import numpy as np

from zugwerk.errors import InputError
from zugwerk.games.gravel.geo import Bounds, Point
from zugwerk.games.gravel.inputs import CheckedPoint, Line, bad_value, validator
from zugwerk.games.gravel.maps import practice
from zugwerk.games.gravel.maps.elevation import missing_tiles, needed_tiles, require_few_tiles, with_elevation
from zugwerk.games.gravel.maps.hgt import Tile, fetch_tile, read_file, read_tiles
from zugwerk.games.gravel.maps.importer import Progress, import_map, map_name, no_progress, part_of
from zugwerk.games.gravel.pack.file import SUFFIX, read_pack, write_pack
from zugwerk.games.gravel.pack.model import Pack
from zugwerk.games.gravel.pack.network import FERRY, ROUGH, ROUNDABOUT, Network
from zugwerk.games.gravel.routing.junctions import MERGE_METRES
from zugwerk.games.validation import Length, Range

ABOUT = "about.json"
TILE_FOLDERS = ("given-tiles", "fetched-tiles")
"""A map's file keeps its height tiles, so that an update has them."""
LONGEST_NAME = 80
LARGEST_RADIUS_KM = 150
DOWNLOAD_SHARE = 0.6

About = dict[str, Any]
"""`name`, `id`, `km`, `junctions`, `places`, `bounds`, `bytes`, `added` (a time), `source`, `owner`,
`elevation` (where its heights came from, if it has any) and the `missing_tiles` for them."""


class MapLibrary:
    """The maps under the data folder `data`. Names are told apart whatever their case.

    A map that is added through this library has `owner` noted in it, and keeps that when it is replaced.
    """

    def __init__(self, data: Path | str, geofabrik_url: str | None = None, owner: str | None = None) -> None:
        self._folder = Path(data) / "maps"
        self._geofabrik_url, self._owner = geofabrik_url, owner

    def __contains__(self, name: str) -> bool:
        return self._path(name).is_file()

    def list(self) -> list[About]:
        """Every map that can be read, by name."""
        found = filter(None, map(_read_about, self._folder.glob(f"*{SUFFIX}")))
        return sorted(found, key=lambda about: about["name"].casefold())

    def about(self, name: str) -> About:
        about = _read_about(self._existing(name))
        if about is None:
            raise InputError(f"The map {name} is damaged; add it again.", "gravel-bad-pack")
        return about

    def open(self, name: str) -> Pack:
        """The map `name`. The name `practice` gives the practice landscape. The last two opened stay in memory."""
        if name == practice.NAME:
            return practice.practice_landscape()
        path = self._existing(name)
        stat = path.stat()
        return _load(path, name, (stat.st_mtime_ns, stat.st_size, stat.st_ino))

    def add(
        self,
        file: Path | str,
        name: str | None = None,
        progress: Progress = no_progress,
        *,
        source: str | None = None,
        overwrite: bool = False,
        elevation: Sequence[Path | str] = (),
    ) -> About:
        """Import an OpenStreetMap file and `.hgt` tiles. For an upload, `source` is what the user calls the file."""
        name = self._free_name(map_name(Path(source or file))[:LONGEST_NAME] if name is None else name, overwrite)
        tiles = read_tiles(elevation)
        pack, origin = _imported(file, name, source, progress)
        return self._store(with_elevation(pack, tiles) if tiles else pack, origin, progress, tiles)

    def add_elevation(self, name: str, files: Sequence[Path | str], progress: Progress = no_progress) -> About:
        """Give the map its heights from `.hgt` tiles, which with those that it has must cover it."""
        tiles = [*self._tiles(name), *read_tiles(files)]
        return self._store(with_elevation(self.open(name), tiles), self.about(name)["source"], progress, tiles)

    def add_tile(self, name: str, file: Path, source: str, progress: Progress = no_progress) -> About:
        """Keep one tile, or those of a ZIP that the map lies on. It has heights once none is missing."""
        origin, pack = self.about(name)["source"], self.open(name)
        needed = needed_tiles(pack)
        tiles = [tile for tile in read_file(file, source, needed) if tile.name in needed]
        if not tiles:
            names = ", ".join(needed)
            message = f"{source}: the map {name} does not lie on this tile, but on {names}."
            raise InputError(message, "gravel-other-tile", file=source, tiles=names)
        return self._store_with(pack, origin, progress, [*self._tiles(name), *tiles])

    def fetch_elevation(self, name: str, progress: Progress = no_progress, *, url: str | None = None) -> About:
        """Give the map its heights from Terrain Tiles, or from the mirror at `url`."""
        origin, pack, tiles = self.about(name)["source"], self.open(name), self._tiles(name)
        require_few_tiles(pack)
        missing = missing_tiles(pack, tiles)
        for done, each in enumerate(missing):
            progress(0.9 * done / len(missing))
            tiles = [*tiles, fetch_tile(each, url)]
        return self._store_with(pack, origin, progress, tiles)

    def fetch(
        self,
        centre: Point,
        radius_km: float,
        name: str | None = None,
        progress: Progress = no_progress,
        *,
        overwrite: bool = False,
    ) -> About:
        """Download the Geofabrik regions within `radius_km` of `centre`, and join what lies around it into one map."""
        return self._fetch(centre, radius_km, name, progress, overwrite, ())

    def _fetch(
        self,
        centre: Point,
        radius_km: float,
        name: str | None,
        progress: Progress,
        overwrite: bool,
        tiles: Sequence[Tile],
    ) -> About:
        from zugwerk.games.gravel.maps import geofabrik

        reader = validator("The map to fetch")
        reader.read(radius_km, Annotated[float, Range(1, LARGEST_RADIUS_KM)], "radius")
        centre = reader.read(centre, CheckedPoint, "centre")
        name = None if name is None else self._free_name(name, overwrite)
        server = geofabrik.Geofabrik(self._geofabrik_url)
        regions = server.regions_around(centre, radius_km * 1000)
        each = DOWNLOAD_SHARE / len(regions)
        files = [
            server.download(region, self._folder / "downloads", part_of(progress, number * each, (number + 1) * each))
            for number, region in enumerate(regions)
        ]
        names = [region.name for region in regions]
        try:
            clip = Bounds.around(centre, radius_km * 1000)
            pack = import_map(files, "", part_of(progress, DOWNLOAD_SHARE, 0.95), clip, ", ".join(names))
        except InputError:
            geofabrik.discard(*files)
            raise
        pack = replace(pack, name=name or self._name_for(pack, centre, radius_km))
        origin = {"centre": list(centre), "radius_km": radius_km, "regions": names}
        about = self._store_with(pack, origin, progress, tiles)
        geofabrik.discard(*files)
        return about

    def update(
        self, name: str, file: Path | str | None = None, progress: Progress = no_progress, *, source: str | None = None
    ) -> About:
        """Replace the map by `file`, or else by what its source holds today. Rides keep their own packs and routes."""
        about = self.about(name)
        origin, tiles = about["source"], self._tiles(name)
        if file is None and "centre" in origin:
            return self._fetch(origin["centre"], origin["radius_km"], about["name"], progress, True, tiles)
        if file is None and not Path(origin.get("path", "")).is_file():
            message = f"The map {name} came from the file {origin['file']}, which is not here; give a newer one."
            raise InputError(message, "gravel-map-needs-file", name=name)
        return self._store_with(*_imported(file or origin["path"], about["name"], source, progress), progress, tiles)

    def remove(self, name: str) -> None:
        self._existing(name).unlink()

    def _path(self, name: str) -> Path:
        # A digest is a safe file name on every system, whatever the user calls the map.
        plain = unicodedata.normalize("NFC", name).strip().casefold()
        return self._folder / (hashlib.sha256(plain.encode(errors="replace")).hexdigest()[:20] + SUFFIX)

    def _existing(self, name: str) -> Path:
        if name not in self:
            known = ", ".join(about["name"] for about in self.list()) or "none yet"
            message = f"There is no map called {name[:LONGEST_NAME]!r}; the added maps are: {known}."
            raise InputError(message, "gravel-unknown-map", name=name[:LONGEST_NAME])
        return self._path(name)

    def _free_name(self, name: str, overwrite: bool) -> str:
        name = validator("The map").read(name, Annotated[Line, Length(LONGEST_NAME)], "name")
        if not name.strip(".") or "/" in name or "\\" in name or name.casefold() == practice.NAME:
            raise bad_value("The map", "name", f"a name without slashes, other than {practice.NAME!r}")
        if name in self and not overwrite:
            message = f"There is a map called {name} already; update it, or choose another name."
            raise InputError(message, "gravel-map-exists", name=name)
        return name

    def _name_for(self, pack: Pack, centre: Point, radius_km: float) -> str:
        """After the nearest town, with a number if that name is taken."""
        towns = [place for place in pack.places if place.kind in ("city", "town", "village")]
        nearest = min(towns, key=lambda place: np.hypot(place.lat - centre[0], place.lon - centre[1]), default=None)
        where = (
            nearest.name.replace("/", " ").replace("\\", " ")[:60] if nearest else f"{centre[0]:.2f},{centre[1]:.2f}"
        )
        name = plain = f"{where} {radius_km:g} km"
        number = 1
        while name in self:
            number += 1
            name = f"{plain} ({number})"
        return name

    def _tiles(self, name: str) -> Sequence[Tile]:
        self.about(name)
        with zipfile.ZipFile(self._path(name)) as archive:
            members = [(path, *path.split("/")) for path in archive.namelist() if path.startswith(TILE_FOLDERS)]
            return [Tile(tile, archive.read(path), folder == TILE_FOLDERS[True]) for path, folder, tile in members]

    def _store_with(self, pack: Pack, source: dict[str, Any], progress: Progress, tiles: Sequence[Tile]) -> About:
        """With heights, if the tiles cover it."""
        is_covered = tiles and not missing_tiles(pack, tiles)
        return self._store(with_elevation(pack, tiles) if is_covered else pack, source, progress, tiles)

    def _store(self, pack: Pack, source: dict[str, Any], progress: Progress, tiles: Sequence[Tile]) -> About:
        km, junctions = _measure(pack.network)
        about = {
            "name": pack.name,
            "id": pack.id,
            "km": round(km, 3),
            "junctions": junctions,
            "places": len(pack.places),
            "elevation": pack.elevation,
            "missing_tiles": [] if pack.elevation else missing_tiles(pack, tiles),
        }
        about |= {"bounds": list(pack.bounds), "added": round(time.time()), "source": source}
        replaced = _read_about(self._path(pack.name))
        about["owner"] = replaced.get("owner") if replaced else self._owner
        self._folder.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=self._folder, suffix=".part", delete=False) as file:
            part = Path(file.name)
        try:
            with part.open("w+b") as content:
                content.write(write_pack(pack, compression=1))
                with zipfile.ZipFile(content, "a") as archive:
                    archive.writestr(ABOUT, json.dumps(about))
                    for tile in {tile.name: tile for tile in tiles}.values():
                        archive.writestr(f"{TILE_FOLDERS[tile.fetched]}/{tile.name}", tile.gzipped)
                content.flush()
                os.fsync(content.fileno())
            part.replace(self._path(pack.name))
        finally:
            part.unlink(missing_ok=True)
        progress(1)
        return self.about(pack.name)


def _imported(file: Path | str, name: str, source: str | None, progress: Progress) -> tuple[Pack, dict[str, Any]]:
    """The map, and what is noted of where it came from."""
    origin = {"file": source} if source else {"file": Path(file).name, "path": str(Path(file).resolve())}
    return import_map(file, name, part_of(progress, 0, 0.9), source=source), origin


@lru_cache(maxsize=2)
def _load(path: Path, name: str, version: tuple[int, ...]) -> Pack:
    return read_pack(path.read_bytes(), f"The map {name}")


def _read_about(path: Path) -> About | None:
    try:
        with zipfile.ZipFile(path) as archive:
            return {**json.loads(archive.read(ABOUT)), "bytes": path.stat().st_size}
    except (zipfile.BadZipFile, KeyError, ValueError, FileNotFoundError):
        return None


def _measure(network: Network) -> tuple[float, int]:
    """The kilometres that are open by default, and their junctions, with nodes close together counted once."""
    flags, metres = np.asarray(network.edge_flags), np.asarray(network.edge_metres)
    is_open = flags & (ROUGH | FERRY) == 0
    ends = np.asarray(network.arm_tail).reshape(-1, 2)
    is_fork = np.bincount(ends[is_open].ravel(), minlength=len(network.vertex_lat)) > 2
    joining = is_open & is_fork[ends].all(axis=1) & ((metres <= MERGE_METRES) | (flags & ROUNDABOUT > 0))
    merged_into: dict[int, int] = {}
    for one, other in ends[joining].tolist():
        while one in merged_into:
            one = merged_into[one]
        while other in merged_into:
            other = merged_into[other]
        if one != other:
            merged_into[one] = other
    return float(metres[is_open].sum(dtype=np.float64)) / 1000, int(is_fork.sum()) - len(merged_into)
