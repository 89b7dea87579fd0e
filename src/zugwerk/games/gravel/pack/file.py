"""Reading and writing a `.gravelpack` file.

The file is a ZIP archive of `pack.json` and one member an array. An array is stored little-endian, as differences
where its numbers are whole and wide, with all first bytes together, then all second ones: that halves its packed size.
"""

import io
import json
import sys
import zipfile
import zlib
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate
from math import isfinite
from operator import index
from typing import Any, get_args

from zugwerk.errors import InputError
from zugwerk.games.gravel.geo import Bounds
from zugwerk.games.gravel.pack.checks import is_valid_network, is_valid_scenery
from zugwerk.games.gravel.pack.model import (
    AMENITIES,
    PLACE_KINDS,
    TERRAIN_TILES_CREDIT,
    Elevation,
    Pack,
    Place,
    little_endian,
)
from zugwerk.games.gravel.pack.network import NETWORK_ARRAYS, OPTIONAL_ARRAYS, Network
from zugwerk.games.gravel.pack.relief import Relief
from zugwerk.games.gravel.pack.scenery import SCENERY_ARRAYS, Scenery

FORMAT = "zugwerk-gravel-pack"
VERSION = 1
SUFFIX = ".gravelpack"
MOST_COMPRESSION_RATIO = 50
"""Real packs unpack to about five times their size."""
ALWAYS_UNPACKED_BYTES = 32 << 20
ALWAYS_READ_VALUES = 500_000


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
    if pack.amenities:
        head["amenities"] = pack.amenities
    if pack.relief:
        head |= {"elevation": pack.elevation, "relief": pack.relief[:3]}
    if pack.elevation == "terrain-tiles":
        head["elevation_attribution"] = TERRAIN_TILES_CREDIT
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:

        def add(name: str, content: bytes) -> None:
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compression)

        add("pack.json", json.dumps(head, ensure_ascii=False, separators=(",", ":")).encode())
        for name in NETWORK_ARRAYS:
            if (numbers := getattr(pack.network, name)) or name not in OPTIONAL_ARRAYS:
                add(f"network/{name}", _encode(numbers))
        for name in SCENERY_ARRAYS:
            add(f"scenery/{name}", _encode(getattr(pack.scenery, name)))
        if pack.relief:
            add("relief", pack.relief.shades)
    return file.getvalue()


def read_pack(content: bytes, source: str = "The pack") -> Pack:
    """The pack in the file `content`. Errors call it `source`."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
            if unpacked > max(ALWAYS_UNPACKED_BYTES, MOST_COMPRESSION_RATIO * len(content)):
                message = (
                    f"{source}: it unpacks to over {MOST_COMPRESSION_RATIO} times its size, which no real pack does."
                )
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
        stored = [name for name in codes if name not in OPTIONAL_ARRAYS or f"{folder}/{name}" in archive.namelist()]
        return {name: _decode(_member(archive, f"{folder}/{name}"), codes[name]) for name in stored}

    network = Network(**arrays("network", NETWORK_ARRAYS), texts=_texts(head["way_texts"]))
    scenery = Scenery(**arrays("scenery", SCENERY_ARRAYS), texts=_texts(head["scenery_texts"]))
    places, amenities = _places(head["places"], PLACE_KINDS), _places(head.get("amenities", ()), AMENITIES)
    _texts([head["name"]])
    if not (is_valid_network(network) and is_valid_scenery(scenery)):
        raise ValueError("the parts do not fit together")
    bounds = Bounds(*map(float, head["bounds"]))
    if not all(map(isfinite, bounds)):
        raise ValueError("a position is no number")
    pack = Pack(head["name"], bounds, network, scenery, places, bool(head["practice"]), amenities=amenities)
    return _with_relief(pack, head, _member(archive, "relief")) if network.vertex_height else pack


def _places(rows: Iterable[Any], kinds: Sequence[str]) -> list[Place]:
    places = [Place(name, kind, float(lat), float(lon)) for name, kind, lat, lon in rows]
    _texts([place.name for place in places])
    if not all(place.kind in kinds and abs(place.lat) <= 90 and abs(place.lon) <= 180 for place in places):
        raise ValueError("a place is of no known kind, or nowhere")
    return places


def _with_relief(pack: Pack, head: dict[str, Any], shades: bytes) -> Pack:
    left, top, width = map(index, head["relief"])
    if head["elevation"] not in get_args(Elevation) or width < 1 or len(shades) % width:
        raise ValueError("the relief does not fit")
    return replace(pack, elevation=head["elevation"], relief=Relief(left, top, width, shades))


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    """No more is unpacked than the member says that it holds."""
    with archive.open(name) as member:
        return member.read(archive.getinfo(name).file_size + 1)


def _texts(texts: list[str]) -> list[str]:
    """Raises `TypeError` or `ValueError` unless all of them can be written."""
    "".join(texts).encode()
    return list(texts)


def _encode(numbers: "array[Any]") -> bytes:
    raw = little_endian(numbers)
    if numbers.typecode in "iq":
        raw = _differences(raw, numbers.itemsize)
    return b"".join(raw[byte :: numbers.itemsize] for byte in range(numbers.itemsize))


def _differences(raw: bytes, size: int) -> bytes:
    """Each number of `size` bytes less the one before it. One subtraction of long integers does them all."""
    these, before = (int.from_bytes(part[: len(raw)], "little") for part in (raw, bytes(size) + raw))
    signs = int.from_bytes((bytes(size - 1) + b"\x80") * (len(raw) // size), "little")
    # With the sign bits set on one side and clear on the other, no number borrows from the next. They are mended after.
    differences = (these | signs) - ((before | signs) ^ signs)
    return (differences ^ ((these ^ before ^ signs) & signs)).to_bytes(len(raw), "little")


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
