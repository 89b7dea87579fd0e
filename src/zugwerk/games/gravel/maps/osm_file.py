"""An OpenStreetMap file as plain nodes, ways and relations.

Making a Python object for every node of every way takes most of an import's time. So libosmium filters the file and
writes what is left in its line format, OPL, with the positions on the ways, and numpy reads those in bulk.
"""

import os
import re
import shutil
import tempfile
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np
import osmium
from numpy.typing import NDArray

from zugwerk.errors import InputError
from zugwerk.games.gravel.geo import Bounds
from zugwerk.games.gravel.maps.osm_xml import plain_xml
from zugwerk.games.gravel.maps.unpacking import unpacked

BATCH_BYTES = 4 << 20
LINE_FORMAT = "opl,add_metadata=false,locations_on_ways=true"
ESCAPE = re.compile("%([0-9a-f]+)%")
NUMBERS_APART = str.maketrans("nxy,", "    ")
NOWHERE = 999
"""The latitude and longitude of a node that the file does not have."""

READ_ERRORS = (RuntimeError, ValueError, IndexError, OverflowError, EOFError, zlib.error, osmium.InvalidLocationError)


class Node(NamedTuple):
    id: int
    tags: dict[str, str]
    lat: float
    lon: float


class Relation(NamedTuple):
    id: int
    tags: dict[str, str]
    ways: list[int]


class WayBatch(NamedTuple):
    """Some thousand ways. Way `i` has `sizes[i]` rows of `nodes`: id, longitude, latitude."""

    ids: list[int]
    tags: list[str]
    """Each as `,key=value,key=value`, still escaped."""
    sizes: NDArray[np.int64]
    nodes: NDArray[np.float64]


def ascii_scratch_folder() -> "tempfile.TemporaryDirectory[str]":
    """A folder whose path is ASCII. On Windows libosmium opens no other, and the usual one holds the user's name."""
    places = filter(None, (tempfile.gettempdir(), os.environ.get("PROGRAMDATA"), os.environ.get("PUBLIC"), "/tmp"))
    usable = (place for place in places if os.path.realpath(place).isascii() and os.access(place, os.W_OK))
    return tempfile.TemporaryDirectory(prefix="zugwerk-", dir=next(usable, None), ignore_cleanup_errors=True)


class OsmFile:
    """One file, told by its content. Read its `nodes_and_relations` first: that pass learns the positions.

    `scratch` is an `ascii_scratch_folder`.
    """

    def __init__(self, path: Path, scratch: Path, source: str) -> None:
        self._source, self._lines = source, scratch / "lines.opl"
        try:
            plain, kind = unpacked(path, scratch / "unpacked", source)
            if kind == "osm":
                plain = plain_xml(plain, scratch / "rewritten", source)
            # An absolute path, since libosmium would fetch a name that begins with "http:".
            self._file = osmium.io.File(str(_under_ascii_name(plain.resolve(), scratch / "linked")), kind)
            if kind == "osm":
                self._file = _as_pbf(self._file, scratch / "converted")
        except READ_ERRORS as error:
            raise self._damaged(error) from error
        self._positions = osmium.NodeLocationsForWays(osmium.index.create_map("flex_mem"))
        self._positions.ignore_errors()
        self._unsaved: dict[int, tuple[float, float]] | None = None
        self.bounds: Bounds | None = None
        """What the file says that it covers."""

    def nodes_and_relations(
        self, node_keys: Collection[str], relation_keys: Collection[str]
    ) -> Iterator[Node | Relation]:
        nodes, relations = osmium.filter.KeyFilter(*node_keys), osmium.filter.KeyFilter(*relation_keys)
        nodes.enable_for(osmium.osm.NODE)
        relations.enable_for(osmium.osm.RELATION)
        with self._filtered(osmium.osm.NODE | osmium.osm.RELATION, self._positions, nodes, relations) as lines:
            for line in lines:
                name, tags, *rest = line.rstrip("\n").split(" ")
                if name[0] == "r":
                    ways = [int(member[1:].partition("@")[0]) for member in rest[0][1:].split(",") if member[:1] == "w"]
                    yield Relation(int(name[1:]), read_tags(tags[1:].split(",")), ways)
                elif len(rest[0]) > 1:
                    yield Node(int(name[1:]), read_tags(tags[1:].split(",")), float(rest[1][1:]), float(rest[0][1:]))

    def ways_with(self, keys: Collection[str], progress: Callable[[float], None]) -> Iterator[WayBatch]:
        return self._ways(progress, osmium.filter.KeyFilter(*keys))

    def ways_among(self, ids: Collection[int]) -> Iterator[WayBatch]:
        """The ways with these ids, and perhaps others."""
        # The filter is a bitmap of ids, so it takes none that is negative or absurdly large.
        filters = [osmium.filter.IdFilter(ids)] if min(ids) > 0 and max(ids) < 1 << 34 else []
        return self._ways(lambda share: None, *filters)

    def _ways(self, progress: Callable[[float], None], *filters: Any) -> Iterator[WayBatch]:
        with self._filtered(osmium.osm.WAY, *filters, self._positions) as lines:
            size, done = self._lines.stat().st_size, 0
            while batch := lines.readlines(BATCH_BYTES):
                rows = [line[1:-1].split(" ") for line in batch if not line.endswith(" N\n")]
                text = " ".join(row[2][1:] for row in rows).replace("xy", f"x{NOWHERE}y{NOWHERE}")
                nodes = np.fromstring(text.translate(NUMBERS_APART), sep=" ").reshape(-1, 3)
                for row in np.flatnonzero(nodes[:, 0] < 0):
                    nodes[row, 1:] = self._unsaved_positions().get(int(nodes[row, 0]), NOWHERE)
                sizes = np.array([row[2].count(",") + 1 for row in rows], np.int64)
                yield WayBatch([int(row[0]) for row in rows], ["," + row[1][1:] for row in rows], sizes, nodes)
                done += sum(map(len, batch))
                progress(done / size)

    def _unsaved_positions(self) -> dict[int, tuple[float, float]]:
        """Editors give new nodes negative ids, which libosmium's index leaves out."""
        if self._unsaved is None:
            self._unsaved = {
                node.id: (node.lon, node.lat)
                for node in osmium.FileProcessor(self._file, osmium.osm.NODE)
                if isinstance(node, osmium.osm.Node) and node.id < 0 and node.location.valid()
            }
        return self._unsaved

    def _filtered(self, entities: Any, *handlers: Any) -> IO[str]:
        try:
            with (
                osmium.io.Reader(self._file, entities) as reader,
                osmium.SimpleWriter(osmium.io.File(str(self._lines), LINE_FORMAT), overwrite=True) as writer,
            ):
                if reader.header().has_multiple_object_versions:
                    message = f"{self._source}: this is a history file; give an extract of today's map."
                    raise InputError(message, "gravel-map-history", file=self._source)
                box = reader.header().box()
                if box.valid():
                    self.bounds = Bounds(box.bottom_left.lat, box.bottom_left.lon, box.top_right.lat, box.top_right.lon)
                osmium.apply(reader, *handlers, writer)
        except READ_ERRORS as error:
            raise self._damaged(error) from error
        return self._lines.open(encoding="utf-8", errors="replace", newline="\n")

    def _damaged(self, error: Exception) -> InputError:
        if isinstance(error, InputError):
            return error
        message = f"{self._source}: the map is damaged or cut short ({str(error)[:200]}); download it again."
        return InputError(message, "gravel-map-damaged", file=self._source)


def read_tags(pairs: Iterable[str]) -> dict[str, str]:
    """Tags from OPL's `key=value`."""
    return {key: unescaped(value) for key, _, value in (pair.partition("=") for pair in pairs)}


def unescaped(value: str) -> str:
    return ESCAPE.sub(_unescape, value) if "%" in value else value


def _under_ascii_name(path: Path, spare: Path) -> Path:
    if str(path).isascii():
        return path
    try:
        spare.hardlink_to(path)
    except OSError:
        shutil.copyfile(path, spare)
    return spare


def _as_pbf(xml: osmium.io.File, path: Path) -> osmium.io.File:
    """A file is read up to three times, and XML is slow to read."""
    quick = osmium.io.File(str(path), "pbf,pbf_compression=none,add_metadata=false")
    with osmium.io.Reader(xml) as reader, osmium.SimpleWriter(quick, header=reader.header()) as writer:
        osmium.apply(reader, writer)
    return quick


def _unescape(match: re.Match[str]) -> str:
    code = int(match[1], 16)
    return " " if code < 32 else chr(code) if code < 0xD800 or 0xDFFF < code < 0x110000 else "\ufffd"
