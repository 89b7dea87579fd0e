"""Height tiles in SRTM's `.hgt` format: a square degree each, named after its south-west corner."""

import gzip
import io
import os
import re
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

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
    return [read_tile(Path(path), str(path)) for path in paths]


def read_tile(path: Path, source: str) -> Tile:
    """A plain, gzipped or zipped tile, told by its content. Only its name, `source`, says where it lies."""
    names = [Path(source).name]
    try:
        with path.open("rb") as file:
            magic = file.read(4)
            file.seek(0)
            if magic == b"PK\x03\x04":
                with zipfile.ZipFile(file) as archive:
                    names.insert(0, _member_of(archive, source))
                    content = archive.open(names[0]).read(LARGEST_BYTES + 1)
            elif magic[:3] == b"\x1f\x8b\x08":
                content = gzip.GzipFile(fileobj=file).read(LARGEST_BYTES + 1)
            else:
                content = file.read(LARGEST_BYTES + 1)
    except (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, RuntimeError) as error:
        raise _bad_tile(source, "it is damaged or cut short; download it again") from error
    _check(content, source)
    name = next((found[0] for each in names if (found := NAME.search(PurePosixPath(each).name))), None)
    if name is None:
        raise _bad_tile(source, "its name must say where it lies, as in N50E011.hgt")
    return Tile(name.upper(), gzip.compress(content, 1, mtime=0))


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


def _member_of(archive: zipfile.ZipFile, source: str) -> str:
    # A Mac adds a hidden twin of each file.
    tiles = [name for name in archive.namelist() if name.lower().endswith(".hgt") and "/._" not in f"/{name}"]
    if len(tiles) != 1:
        raise _bad_tile(source, f"it holds {len(tiles)} .hgt files; give an archive of one, or unpack it")
    return tiles[0]


def _check(content: bytes, source: str) -> None:
    if len(content) not in SIDES:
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
