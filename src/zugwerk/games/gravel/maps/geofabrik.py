"""Getting extracts from Geofabrik: which regions cover a place, and downloads that go on where they broke off."""

import hashlib
import html
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import httpx
import shapely

from zugwerk import __version__
from zugwerk.errors import InputError
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.maps.arrays import Plane
from zugwerk.games.gravel.maps.importer import Progress
from zugwerk.games.gravel.maps.unpacking import LARGEST_FILE_BYTES, too_large

GEOFABRIK_URL = "https://download.geofabrik.de"
TIMEOUT_SECONDS = 60
MOST_STALLED_ATTEMPTS = 3
NEGLIGIBLE_SHARE = 0.002
"""A region is not worth its download for less of the circle than this."""
SPLIT_SHARE = 0.2
"""A region's parts stand for it if they cover this much: the rest is sea. Greater London's one part covers 5 %."""
COMPOUND_SHARE = 0.6
"""A region of which smaller ones cover this much only repeats them, as the Alps do."""


class Region(NamedTuple):
    id: str
    name: str
    url: str
    ground: Any


class Geofabrik:
    """The download server at `url`, else at `ZUGWERK_GEOFABRIK_URL`, else Geofabrik's own."""

    def __init__(self, url: str | None = None) -> None:
        self.url = (url or os.environ.get("ZUGWERK_GEOFABRIK_URL") or GEOFABRIK_URL).rstrip("/")

    def regions_around(self, centre: Point, metres: float) -> list[Region]:
        """The smallest regions that together cover the circle, as far as any do."""
        circle = Plane(centre).in_degrees(shapely.Point(0, 0).buffer(metres))
        negligible = circle.area * NEGLIGIBLE_SHARE
        chosen, uncovered = [], circle
        for region in sorted(self._single_regions(circle), key=lambda region: region.ground.area):
            if uncovered.intersection(region.ground).area > negligible:
                chosen.append(region)
                uncovered = uncovered.difference(region.ground)
        for region in list(chosen):
            others = shapely.union_all([other.ground for other in chosen if other is not region])
            if circle.intersection(region.ground).difference(others).area <= negligible:
                chosen.remove(region)
        if not chosen:
            message = f"Geofabrik has no region at {centre[0]:.4f},{centre[1]:.4f}; give the latitude first."
            raise InputError(message, "gravel-no-region")
        return chosen

    def download(self, region: Region, folder: Path, progress: Progress) -> Path:
        """The extract of `region` in `folder`. What is there from an earlier try is not fetched again."""
        folder.mkdir(parents=True, exist_ok=True)
        file = folder / f"{hashlib.sha256(region.url.encode()).hexdigest()[:16]}.osm.pbf"
        with self._client(region.name) as client:
            stalled = 0
            while True:
                had = _size(file)
                try:
                    address = _resume(client, region.url, file, progress)
                    break
                except httpx.TransportError:
                    stalled = 0 if _size(file) > had else stalled + 1
                    if stalled == MOST_STALLED_ATTEMPTS:
                        raise
            checksum = client.get(f"{address}.md5")
        with file.open("rb") as content:
            digest = hashlib.file_digest(content, lambda: hashlib.md5(usedforsecurity=False)).hexdigest()
        if checksum.is_success and not checksum.text.startswith(digest):
            discard(file)
            raise InputError(f"{region.name}: the download arrived damaged; try again.", "gravel-download-damaged")
        return file

    def outlines(self) -> list[tuple[str, Any]]:
        """The name and the ground, in degrees, of each region that is not split into others."""
        return [(region.name, region.ground) for region in self._undivided_regions()]

    def _undivided_regions(self) -> list[Region]:
        with self._client("the list of regions") as client:
            answer = client.get(f"{self.url}/index-v1.json").raise_for_status()
        try:
            features = [each for each in answer.json()["features"] if each.get("geometry")]
            regions, parts_area = [self._region(each) for each in features], defaultdict[str, float](float)
            for feature, region in zip(features, regions, strict=True):
                parts_area[feature["properties"].get("parent")] += region.ground.area
            return [region for region in regions if parts_area[region.id] < SPLIT_SHARE * region.ground.area]
        except (ValueError, LookupError, TypeError, AttributeError, shapely.errors.ShapelyError) as error:
            message = f"{self.url} did not answer with Geofabrik's list of regions; check the address."
            raise InputError(message, "gravel-download-failed") from error

    def _single_regions(self, circle: Any) -> list[Region]:
        """The regions near `circle` that are neither split into others, nor made of them as "the Alps" are."""
        regions = self._undivided_regions()

        def is_compound(region: Region) -> bool:
            whole = region.ground
            smaller = [
                each.ground for each in regions if each.ground.area < whole.area and each.ground.intersects(whole)
            ]
            within = sum(ground.intersection(whole).area > 0.9 * ground.area for ground in smaller)
            return within > 2 or shapely.union_all(smaller).intersection(whole).area > COMPOUND_SHARE * whole.area

        return [region for region in regions if region.ground.intersects(circle) and not is_compound(region)]

    def _region(self, feature: dict[str, Any]) -> Region:
        about = feature["properties"]
        # A mirror's list still names Geofabrik, and only the chosen server may be asked.
        path = about["urls"]["pbf"].removeprefix(self.url)
        url = self.url + (path if path.startswith("/") else httpx.URL(path).path)
        ground = shapely.make_valid(shapely.geometry.shape(feature["geometry"]))
        return Region(about["id"], _plain_name(about["name"]), url, ground)

    @contextmanager
    def _client(self, what: str) -> Iterator[httpx.Client]:
        headers = {"User-Agent": f"Zugwerk/{__version__}"}
        try:
            with httpx.Client(headers=headers, timeout=TIMEOUT_SECONDS, follow_redirects=True) as client:
                yield client
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            cause = str(error) or "no answer"
            if isinstance(error, httpx.HTTPStatusError):
                cause = f"it answered {error.response.status_code}"
            message = f"Could not get {what} from {self.url} ({cause}). Try again later: what has arrived is kept."
            raise InputError(message, "gravel-download-failed") from error


def discard(*downloads: Path) -> None:
    for file in downloads:
        file.unlink(missing_ok=True)
        _version_file(file).unlink(missing_ok=True)


def _plain_name(name: str) -> str:
    """Some names in the list hold HTML, and some are ids such as `us/new-york`."""
    if re.fullmatch("[a-z]+/[a-z-]+", name):
        return name.partition("/")[2].replace("-", " ").title().replace(" Of ", " of ").replace("Us ", "US ")
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", name)).split())


def _resume(client: httpx.Client, url: str, file: Path, progress: Progress) -> str:
    """Complete `file`, or begin it again if the server's has changed. Returns the address that it came from."""
    version, had = _version_file(file), _size(file)
    headers = {"Accept-Encoding": "identity"}
    if had and _size(version):
        # One byte is asked for again, so that a complete file needs no answer of its own.
        had -= 1
        headers |= {"Range": f"bytes={had}-", "If-Range": version.read_text(encoding="utf-8")}
    with client.stream("GET", url, headers=headers) as answer:
        if answer.status_code == httpx.codes.REQUESTED_RANGE_NOT_SATISFIABLE and "Range" in headers:
            discard(file)
            return _resume(client, url, file, progress)
        answer.raise_for_status()
        if answer.status_code != httpx.codes.PARTIAL_CONTENT:
            discard(file)
            had = 0
            version.write_text(answer.headers.get("ETag") or answer.headers.get("Last-Modified", ""), encoding="utf-8")
        total = had + int(answer.headers.get("Content-Length", 0))
        with file.open("ab") as content:
            content.truncate(had)
            for chunk in answer.iter_bytes():
                had += content.write(chunk)
                if max(had, total) > LARGEST_FILE_BYTES:
                    raise too_large(url)
                progress(had / max(had, total))
        return str(answer.url)


def _version_file(file: Path) -> Path:
    return file.with_suffix(".version")


def _size(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0
