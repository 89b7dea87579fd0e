"""XML that is more than a plain extract: an editor's file, a history, or an answer of Overpass.

libosmium would take their deleted objects and old versions for real, and miss positions and errors.
"""

import mmap
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, iterparse, tostring

from zugwerk.errors import InputError
from zugwerk.games.gravel.maps.unpacking import UTF_16_MARKS

OBJECTS = ("node", "way", "relation")
MARKS = tuple(map(re.compile, (rb"action=.delete", rb"visible=.false", rb"<remark", rb"<nd [^<>]*lat=")))
OBJECT_ID = re.compile(rb"<([nwr])(?:ode|ay|elation)\s[^<>]*?\bid=.(-?\d+)")
ENTITY = re.compile(rb"!\0?E\0?N\0?T\0?I\0?T\0?Y")
FIRST_SPARE_ID = 1 << 40
"""Far above OpenStreetMap's own ids, for points that come without one."""


def plain_xml(path: Path, spare: Path, source: str) -> Path:
    """`path` if it is a plain extract, else `spare`, written with the newest version of each object that exists."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        # A file with entities is left for libosmium to refuse.
        if ENTITY.search(content) or _is_plain(content):
            return path
    try:
        _rewrite(path, spare, source)
    except ParseError as error:
        raise ValueError(error) from error
    return spare


def _is_plain(content: mmap.mmap) -> bool:
    if content[:2] in UTF_16_MARKS or any(mark.search(content) for mark in MARKS):
        return False
    return all(one != other for one, other in pairwise(found.groups() for found in OBJECT_ID.finditer(content)))


def _rewrite(path: Path, target: Path, source: str) -> None:
    newest: dict[tuple[str, str], int] = {}
    for element in _elements(path):
        if element.tag in OBJECTS:
            newest[_key(element)] = max(_version(element), newest.get(_key(element), 0))
        elif element.tag == "remark" and "error" in (remark := " ".join((element.text or "").split())[:200]):
            message = f"{source}: Overpass broke off before the end ({remark}); ask it for a smaller area."
            raise InputError(message, "gravel-map-incomplete", file=source)

    spare_ids: dict[tuple[str, str], str] = {}
    with target.open("w", encoding="utf-8") as out:
        out.write('<osm version="0.6">\n')
        for element in _elements(path):
            is_gone = element.get("action") == "delete" or element.get("visible") == "false"
            is_current = element.tag in OBJECTS and not is_gone and _version(element) == newest[_key(element)]
            if not (is_current or element.tag == "bounds"):
                continue
            for member in element.findall("member"):
                del member[:]
            # Overpass's `out geom` has the positions in the ways, and no nodes.
            for point in element.findall("nd[@lat][@lon]"):
                lat, lon = point.attrib.pop("lat"), point.attrib.pop("lon")
                node = point.get("ref") or spare_ids.setdefault((lat, lon), str(FIRST_SPARE_ID + len(spare_ids)))
                point.set("ref", node)
                if ("node", node) not in newest:
                    newest["node", node] = 0
                    out.write(tostring(Element("node", id=node, lat=lat, lon=lon), "unicode"))
            out.write(tostring(element, "unicode"))
        out.write("</osm>\n")


def _elements(path: Path) -> Iterator[Element]:
    """The root's children, one at a time."""
    with path.open("rb") as file:
        events = iterparse(file, ("start", "end"))
        (_, root), depth = next(events), 0
        for event, element in events:
            depth += 1 if event == "start" else -1
            if event == "end" and depth == 0:
                yield element
                root.clear()


def _key(element: Element) -> tuple[str, str]:
    return element.tag, element.get("id", "")


def _version(element: Element) -> int:
    return max(0, int(element.get("version", 0)))
