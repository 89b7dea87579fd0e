"""Height tiles in SRTM's `.hgt` format: a square degree each, named after its south-west corner."""

import gzip
import io
import os
import re
import zipfile
import zlib
from collections.abc import Collection, Iterable
from pathlib import Path, PureWindowsPath
from typing import IO, NamedTuple, TypeVar

import numpy as np

from zugwerk import __version__
from zugwerk.errors import InputError
from zugwerk.games.gravel.hills import HIGHEST_METRES, LOWEST_METRES
from zugwerk.games.gravel.maps.arrays import Array

TERRAIN_TILES_URL = "https://s3.amazonaws.com/elevation-tiles-prod/skadi"
TIMEOUT_SECONDS = 60
SIDES = {2 * side**2: side for side in (1201, 3601)}
"""The samples along a tile's side, by its size in bytes: 3 and 1 seconds of arc apart."""
LARGEST_BYTES = max(SIDES)
VOID = -32768
MOST_TILES = 100
NAME = re.compile(r"[NS][0-8]\d[EW](?:0\d\d|1[0-7]\d|180)", re.IGNORECASE)
ENDINGS = (".hgt", ".zip", ".gz")
MISTAKEN_FOR_TILES = {
    (b"<!", b"<html", b"<?xml"): "a web page, not a tile; perhaps the download asked for a login",
    (b"II*\0", b"MM\0*"): "a GeoTIFF; give the tile as .hgt, which GDAL writes with `gdal_translate -of SRTMHGT`",
    (b"BZh", b"7z\xbc\xaf", b"Rar!", b"\xfd7zXZ"): "packed in another way than ZIP or gzip; unpack it first",
}

T = TypeVar("T")


class Tile(NamedTuple):
    name: str
    gzipped: bytes
    fetched: bool = False

    def grid(self) -> Array:
        """The heights in metres, north row first, with the voids filled."""
        content = gzip.decompress(self.gzipped)
        samples = np.frombuffer(content, ">i2").reshape(SIDES[len(content)], -1)
        heights, voids = samples.astype(np.float32), (samples == VOID) | (samples > HIGHEST_METRES)
        if voids.any():
            _fill(heights, voids)
        # Some sources have the depths of the sea.
        return np.maximum(heights, LOWEST_METRES, out=heights)


def tile_name(south: int, west: int) -> str:
    return f"{'S' if south < 0 else 'N'}{abs(south):02}{'W' if west < 0 else 'E'}{abs(west):03}"


def read_tiles(paths: Iterable[Path | str]) -> list[Tile]:
    """The tiles in these files and folders."""
    files = (file for path in map(Path, paths) for file in (_files_in(path) if path.is_dir() else [path]))
    return [tile for file in files for tile in read_file(file, str(file))]


def read_file(path: Path, source: str, wanted: Collection[str] = ()) -> list[Tile]:
    """A plain or gzipped tile, or a ZIP of tiles, told by its content. Only its name says where a tile lies.

    If a ZIP has any of the tiles that are `wanted`, the others are left packed.
    """
    try:
        with path.open("rb") as file:
            magic = file.read(4)
            file.seek(0)
            if magic != b"PK\x03\x04":
                return [_read(gzip.GzipFile(fileobj=file) if magic[:3] == b"\x1f\x8b\x08" else file, source)]
            with zipfile.ZipFile(file) as archive:
                members = _members_of(archive, source)
                if len(members) == 1:
                    return [_read(archive.open(members[0]), source, members[0])]
                members = [member for member in members if _name_in(member) in wanted] or members
                return [_read(archive.open(member), f"{source}/{member}") for member in members]
    except (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, RuntimeError) as error:
        raise _bad_tile(source, "it is damaged or cut short; download it again") from error


def fetch_tile(name: str, url: str | None = None) -> Tile:
    """From the server at `url`, else at `ZUGWERK_ELEVATION_URL`, else from Terrain Tiles on AWS Open Data."""
    import httpx

    url = (url or os.environ.get("ZUGWERK_ELEVATION_URL") or TERRAIN_TILES_URL).rstrip("/")
    address, gzipped = f"{url}/{name[:3]}/{name}.hgt.gz", bytearray()
    headers = {"User-Agent": f"Zugwerk/{__version__}"}
    try:
        with httpx.stream("GET", address, headers=headers, timeout=TIMEOUT_SECONDS, follow_redirects=True) as answer:
            for chunk in answer.raise_for_status().iter_raw():
                gzipped += chunk
                if len(gzipped) > LARGEST_BYTES:
                    break
        _check(gzip.GzipFile(fileobj=io.BytesIO(gzipped)).read(LARGEST_BYTES + 1), address)
    except (httpx.HTTPError, httpx.InvalidURL, zlib.error, gzip.BadGzipFile, EOFError) as error:
        cause = str(error) or "no answer"
        if isinstance(error, httpx.HTTPStatusError):
            cause = f"it answered {error.response.status_code}"
        message = f"Could not get the heights {name} from {url} ({cause}). The map stays as it is; try again later."
        raise InputError(message, "gravel-elevation-failed") from error
    return Tile(name, bytes(gzipped), fetched=True)


def _read(file: IO[bytes] | gzip.GzipFile, source: str, member: str = "") -> Tile:
    content = file.read(LARGEST_BYTES + 1)
    _check(content, source)
    name = _name_in(member) or _name_in(source)
    if name is None:
        raise _bad_tile(source, "its name must say where it lies, as in N50E011.hgt")
    return Tile(name, gzip.compress(content, 1, mtime=0))


def _name_in(path: str) -> str | None:
    found = NAME.search(PureWindowsPath(path).name)
    return found[0].upper() if found else None


def _is_hidden(path: str) -> bool:
    """A Mac adds a hidden twin of each file."""
    return PureWindowsPath(path).name.startswith(".")


def _files_in(folder: Path) -> list[Path]:
    files = [path for path in sorted(folder.iterdir()) if path.name.lower().endswith(ENDINGS)]
    return _few([path for path in files if _name_in(path.name) and not _is_hidden(path.name)], str(folder))


def _members_of(archive: zipfile.ZipFile, source: str) -> list[str]:
    return _few([name for name in archive.namelist() if name.lower().endswith(".hgt") and not _is_hidden(name)], source)


def _few(tiles: list[T], source: str) -> list[T]:
    if not tiles:
        raise _bad_tile(source, "it holds no .hgt file that is named as in N50E011.hgt")
    if len(tiles) > MOST_TILES:
        raise _bad_tile(source, f"it holds over {MOST_TILES} tiles; give only those of the map")
    return tiles


def _check(content: bytes, source: str) -> None:
    if len(content) not in SIDES:
        for start, kind in MISTAKEN_FOR_TILES.items():
            if content[:100].lstrip().startswith(start):
                raise _bad_tile(source, f"this is {kind}")
        raise _bad_tile(source, "this is no whole .hgt tile, which has 1201 or 3601 rows of as many 16-bit heights")
    samples = np.frombuffer(content, ">i2")
    known = samples[samples != VOID]
    if not len(known):
        raise _bad_tile(source, "it has nothing but voids")
    if np.mean((known > HIGHEST_METRES) | (known < -12_000)) > 0.01:
        raise _bad_tile(source, "its numbers are no heights in metres; they must be big-endian")


def _bad_tile(source: str, cause: str) -> InputError:
    return InputError(f"{source}: {cause}.", "gravel-bad-tile", file=source)


def _fill(heights: Array, voids: Array) -> None:
    """Each void takes the nearest height, and is then eased towards its neighbours."""
    from scipy.ndimage import distance_transform_edt

    rows, columns = np.nonzero(voids)
    nearest = distance_transform_edt(voids, return_distances=False, return_indices=True)
    heights[rows, columns] = heights[nearest[0][rows, columns], nearest[1][rows, columns]]
    last = len(heights) - 1
    up, down, left, right = (np.clip(axis + step, 0, last) for axis in (rows, columns) for step in (-1, 1))
    for _ in range(20):
        around = heights[up, columns] + heights[down, columns] + heights[rows, left] + heights[rows, right]
        heights[rows, columns] = around / 4
