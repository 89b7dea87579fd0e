"""What kind of file a map is, told by its content, and the limits on what it may unpack to."""

import bz2
import gzip
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

from zugwerk.errors import InputError

LARGEST_FILE_BYTES = 8 << 30
MOST_COMPRESSION_RATIO = 100
"""Real extracts unpack to at most 25 times their size."""
ALWAYS_UNPACKED_BYTES = 64 << 20
CHUNK_BYTES = 1 << 20
LARGEST_PBF_BLOCK_BYTES = 32 << 20
PBF_BLOCK_SIZE, PBF_UNPACKED_SIZE = 3, 2
"""The numbers of two fields: one of a block's header, and one of the block."""

UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")
OTHER_KINDS = {
    b"PK\x03\x04": "a ZIP archive; unpack it, and give the .osm or .pbf file in it",
    b"\xfd7zXZ": "an XZ archive; unpack it, and give the .osm or .pbf file in it",
    b"<gpx": "a GPX track, not a map",
    b"<osmChange": "a file of changes, not a map",
    b"<html": "a web page, not a map; the download may have failed",
    b"<!DOCTYPE html": "a web page, not a map; the download may have failed",
    b"git-lfs": "a Git LFS pointer to a map; run `git lfs pull`",
}


def unpacked(path: Path, spare: Path, source: str) -> tuple[Path, str]:
    """A plain file with the content of `path`, which is `spare` if it had to be copied, and `pbf` or `osm`."""
    if path.is_dir():
        raise InputError(f"{source}: this is a folder; give the map file in it.", "gravel-not-a-map", file=source)
    size = path.stat().st_size
    if size > LARGEST_FILE_BYTES:
        raise too_large(source)
    allowance = max(ALWAYS_UNPACKED_BYTES, MOST_COMPRESSION_RATIO * size)
    with path.open("rb") as file:
        magic = file.read(3)
    opener: Callable[..., Any] = gzip.open if magic[:2] == b"\x1f\x8b" else bz2.open if magic == b"BZh" else open
    with opener(path, "rb") as file:
        chunks = _chunks(file)
        head = next(chunks, b"")
        kind = _kind(head, source)
        # XML allows nothing before its declaration, but files that were pasted together have blank lines there.
        if opener is not open or (kind == "osm" and head[:1].isspace()):
            with spare.open("wb") as copy:
                copy.write(head.lstrip() if kind == "osm" else head)
                for chunk in chunks:
                    copy.write(chunk)
                    if copy.tell() > min(allowance, LARGEST_FILE_BYTES):
                        raise _too_compressed(source) if copy.tell() > allowance else too_large(source)
            path = spare
    if kind == "pbf" and _unpacked_pbf_bytes(path) > allowance:
        raise _too_compressed(source)
    return path, kind


def too_large(source: str) -> InputError:
    return InputError(f"{source}: it is larger than 8 GB; take a smaller region.", "gravel-map-too-large", file=source)


def _too_compressed(source: str) -> InputError:
    message = f"{source}: it unpacks to over {MOST_COMPRESSION_RATIO} times its size, which no real extract does."
    return InputError(message, "gravel-map-too-large", file=source)


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    try:
        while chunk := file.read(CHUNK_BYTES):
            yield chunk
    except OSError as error:
        # This is how gzip and bz2 report damage.
        raise EOFError(error) from error


def _kind(head: bytes, source: str) -> str:
    text = head.decode("utf-16", "ignore").encode() if head[:2] in UTF_16_MARKS else head
    if b"OSMHeader" in head[:20]:
        return "pbf"
    other = next((kind for mark, kind in OTHER_KINDS.items() if mark in text[:2000]), None)
    if re.search(rb"<osm[\s>]", text) and not head.startswith(b"PK"):
        return "osm"
    if not text.strip():
        raise InputError(f"{source}: the file is empty; download it again.", "gravel-map-empty", file=source)
    other = other or "no OpenStreetMap extract; give an .osm.pbf, .osm, .osm.gz or .osm.bz2 file"
    raise InputError(f"{source}: this is {other}.", "gravel-not-a-map", file=source)


def _unpacked_pbf_bytes(path: Path) -> int:
    """What the blocks say that they unpack to. libosmium holds them to it."""
    total = 0
    with path.open("rb") as file:

        def numbers_in(size: int) -> dict[int, int]:
            if size > LARGEST_PBF_BLOCK_BYTES or len(message := file.read(size)) < size:
                raise EOFError(f"the block before byte {file.tell()} is incomplete")
            return _numbers(message)

        while length := file.read(4):
            size = numbers_in(int.from_bytes(length.ljust(4, b"\xff"))).get(PBF_BLOCK_SIZE, 0)
            if not size:
                raise EOFError(f"the block before byte {file.tell()} is empty")
            total += numbers_in(size).get(PBF_UNPACKED_SIZE, size)
    return total


def _numbers(message: bytes) -> dict[int, int]:
    """The numbers in a protocol buffer of a few numbers and byte strings, by field."""
    found, at = {}, 0
    for _ in range(8):
        if at < len(message):
            key, at = _varint(message, at)
            value, at = _varint(message, at)
            if key & 7:
                at += value
            else:
                found[key >> 3] = value
    if at != len(message):
        raise ValueError("a block is malformed")
    return found


def _varint(message: bytes, at: int) -> tuple[int, int]:
    value = 0
    for place, byte in enumerate(message[at : at + 10]):
        value |= (byte & 127) << 7 * place
        if byte < 128:
            return value, at + place + 1
    raise ValueError("a block is malformed")
