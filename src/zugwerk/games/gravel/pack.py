"""A map in one file: the network to ride on, and the scenery to draw. Whole maps and the phone's packs are alike.

The file is a ZIP archive of `pack.json` and one member an array. An array is stored little-endian, as differences
where its numbers are whole and wide, with all first bytes together, then all second ones: that halves its packed size.
"""

import io
import json
import sys
import zipfile
import zlib
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain
from math import isfinite
from operator import sub
from typing import Any, NamedTuple

from zugwerk.errors import InputError
from zugwerk.games.gravel.geo import Bounds, Point
from zugwerk.games.gravel.network import Network
from zugwerk.games.gravel.pack_checks import is_sound_network, is_sound_scenery

FORMAT = "zugwerk-gravel-pack"
VERSION = 1
SUFFIX = ".gravelpack"
PRACTICE = "practice"
"""The name of the generated landscape."""
ATTRIBUTION = "© OpenStreetMap contributors, under the Open Database Licence (ODbL) 1.0"
ATTRIBUTION_LINK = "https://www.openstreetmap.org/copyright"
GREATEST_PACKING = 50
"""Real packs unpack to about five times their size."""
ALWAYS_UNPACKED_BYTES = 32 << 20
ALWAYS_READ_VALUES = 500_000

SCENERY_UNITS_PER_DEGREE = 100_000
AREA_KINDS = ("forest", "water", "town", "municipality", "outline")
LINE_KINDS = ("major", "closed", "rail", "river", "stream")
KINDS = AREA_KINDS + LINE_KINDS
PLACE_KINDS = (
    "city",
    "town",
    "village",
    "suburb",
    "hamlet",
    "quarter",
    "neighbourhood",
    "isolated_dwelling",
    "locality",
)

NETWORK_ARRAYS = {
    **dict.fromkeys(("vertex_lat", "vertex_lon", "vertex_town", "first_arm", "arms", "arm_tail"), "i"),
    **dict.fromkeys(("edge_way", "first_point", "point_lat", "point_lon", "way_name", "way_ref"), "i"),
    **dict.fromkeys(("vertex_flags", "edge_flags", "edge_surface", "edge_built_up"), "B"),
    **dict.fromkeys(("vertex_node", "point_node"), "q"),
    "edge_metres": "f",
}
SCENERY_ARRAYS = {
    "kind": "B",
    **dict.fromkeys(("name", "south", "west", "north", "east", "first_ring", "first_point", "lat", "lon"), "i"),
}


class Place(NamedTuple):
    name: str
    kind: str
    lat: float
    lon: float


@dataclass(frozen=True, eq=False, repr=False)
class Scenery:
    """Shapes that are only drawn. A line has one ring; an area has its border and then its holes."""

    kind: "array[int]"
    name: "array[int]"
    south: "array[int]"
    west: "array[int]"
    north: "array[int]"
    east: "array[int]"
    first_ring: "array[int]"
    first_point: "array[int]"
    lat: "array[int]"
    lon: "array[int]"
    texts: Sequence[str]

    def shapes_in(self, bounds: Bounds) -> list[int]:
        south, west, north, east = (degrees * SCENERY_UNITS_PER_DEGREE for degrees in bounds)
        boxes = enumerate(zip(self.south, self.west, self.north, self.east, strict=True))
        return [shape for shape, (s, w, n, e) in boxes if s <= north and n >= south and w <= east and e >= west]

    def rings(self, shape: int) -> list[list[Point]]:
        lat, lon, first, scale = self.lat, self.lon, self.first_point, SCENERY_UNITS_PER_DEGREE
        rings = range(self.first_ring[shape], self.first_ring[shape + 1])
        return [[(lat[i] / scale, lon[i] / scale) for i in range(first[ring], first[ring + 1])] for ring in rings]


@dataclass(frozen=True, eq=False, repr=False)
class Pack:
    name: str
    bounds: Bounds
    network: Network
    scenery: Scenery
    places: Sequence[Place]
    practice: bool = False
    """Whether the landscape is generated, and so exists nowhere."""

    @cached_property
    def id(self) -> str:
        """Tells this network from others: a ride goes on only on the one that it began on."""
        network = self.network
        columns = (network.vertex_lat, network.vertex_lon, network.arm_tail, network.edge_flags, network.vertex_town)
        checksum = 0
        for column in columns:
            checksum = zlib.crc32(_little_endian(column), checksum)
        return f"{checksum:08x}-{len(network.edge_flags):x}"

    @property
    def attribution(self) -> str:
        return "" if self.practice else ATTRIBUTION


def write_pack(pack: Pack, compression: int = 6) -> bytes:
    """The file for `pack`. The same pack always gives the same bytes."""
    head = {
        "format": FORMAT,
        "version": VERSION,
        "name": pack.name,
        "bounds": pack.bounds,
        "practice": pack.practice,
        "attribution": pack.attribution,
        "places": pack.places,
        "way_texts": pack.network.texts,
        "scenery_texts": pack.scenery.texts,
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:

        def add(name: str, content: bytes) -> None:
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compression)

        add("pack.json", json.dumps(head, ensure_ascii=False, separators=(",", ":")).encode())
        for name in NETWORK_ARRAYS:
            add(f"network/{name}", _encode(getattr(pack.network, name)))
        for name in SCENERY_ARRAYS:
            add(f"scenery/{name}", _encode(getattr(pack.scenery, name)))
    return file.getvalue()


def read_pack(content: bytes, source: str = "The pack") -> Pack:
    """The pack in the file `content`. Errors call it `source`."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
            if unpacked > max(ALWAYS_UNPACKED_BYTES, GREATEST_PACKING * len(content)):
                message = f"{source}: it unpacks to over {GREATEST_PACKING} times its size, which no real pack does."
                raise InputError(message, "gravel-pack-too-large")
            if any(member.compress_type > zipfile.ZIP_DEFLATED for member in archive.infolist()):
                raise ValueError("packed in another way")
            return _unpack(archive, source, most_values=len(content))
    except InputError:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        LookupError,
        OverflowError,
        RuntimeError,
        TypeError,
        ValueError,
    ) as error:
        message = f"{source}: this is no ride pack, or it is damaged; make it again from the map."
        raise InputError(message, "gravel-bad-pack") from error


def _unpack(archive: zipfile.ZipFile, source: str, most_values: int) -> Pack:
    text = _member(archive, "pack.json")
    # Parsed, "[[],[],…" takes twenty times its size. In a real pack, each value takes several bytes of the file.
    if sum(map(text.count, b",[{")) > max(most_values, ALWAYS_READ_VALUES):
        raise ValueError("too many values")
    head = json.loads(text)
    if head["format"] != FORMAT:
        raise ValueError("another format")
    if head["version"] > VERSION:
        raise InputError(f"{source}: a newer Zugwerk made it; update this one.", "gravel-newer-format")

    def arrays(folder: str, codes: dict[str, str]) -> dict[str, Any]:
        return {name: _decode(_member(archive, f"{folder}/{name}"), code) for name, code in codes.items()}

    network = Network(**arrays("network", NETWORK_ARRAYS), texts=_texts(head["way_texts"]))
    scenery = Scenery(**arrays("scenery", SCENERY_ARRAYS), texts=_texts(head["scenery_texts"]))
    places = [Place(name, kind, float(lat), float(lon)) for name, kind, lat, lon in head["places"]]
    _texts([head["name"], *(place.name for place in places)])
    known_kinds = all(place.kind in PLACE_KINDS for place in places)
    if not (known_kinds and is_sound_network(network) and is_sound_scenery(scenery, KINDS)):
        raise ValueError("the parts do not fit together")
    bounds = Bounds(*map(float, head["bounds"]))
    if not all(map(isfinite, chain(bounds, *((place.lat, place.lon) for place in places)))):
        raise ValueError("a position is no number")
    return Pack(head["name"], bounds, network, scenery, places, bool(head["practice"]))


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    """No more is unpacked than the member says that it holds."""
    with archive.open(name) as member:
        return member.read(archive.getinfo(name).file_size + 1)


def _texts(texts: list[str]) -> list[str]:
    """Raises `TypeError` or `ValueError` unless all of them can be written."""
    "".join(texts).encode()
    return list(texts)


def _little_endian(numbers: "array[Any]") -> bytes:
    if sys.byteorder == "big":
        numbers = numbers[:]
        numbers.byteswap()
    return numbers.tobytes()


def _encode(numbers: "array[Any]") -> bytes:
    if numbers.typecode in "iq":
        numbers = array(numbers.typecode, map(sub, numbers, chain([0], numbers)))
    raw = _little_endian(numbers)
    return b"".join(raw[byte :: numbers.itemsize] for byte in range(numbers.itemsize))


def _decode(planes: bytes, typecode: str) -> "array[Any]":
    numbers = array(typecode)
    count = len(planes) // numbers.itemsize
    raw = bytearray(len(planes))
    for byte in range(numbers.itemsize):
        raw[byte :: numbers.itemsize] = planes[byte * count : (byte + 1) * count]
    numbers.frombytes(raw)
    if sys.byteorder == "big":
        numbers.byteswap()
    return array(typecode, accumulate(numbers)) if typecode in "iq" else numbers
