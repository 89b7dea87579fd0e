"""Large maps made of copies of a small one."""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from math import ceil, sqrt
from pathlib import Path
from typing import NamedTuple

import osmium

from zugwerk.games.gravel.geo import Bounds

SPREAD = 250
"""A region's ids lie about this far apart, and an index of them takes more memory than one of consecutive ids."""


class Original(NamedTuple):
    """A file's objects, each kind numbered from 0. Tags stay as OPL writes them."""

    nodes: list[tuple[str, float, float]]
    ways: list[tuple[str, list[int]]]
    relations: list[tuple[str, list[int]]]

    @classmethod
    def read(cls, path: Path, scratch: Path) -> "Original":
        lines = scratch / "original.opl"
        _convert(osmium.io.File(str(path)), osmium.io.File(str(lines), "opl,add_metadata=false"))
        rows = [line.split(" ") for line in lines.read_text(encoding="utf-8").splitlines()]
        nodes, ways, relations = ([row for row in rows if row[0][0] == kind] for kind in "nwr")
        number = {row[0]: index for kind in (nodes, ways) for index, row in enumerate(kind)}

        def known(names: list[str]) -> list[int]:
            return [number[name] for name in names if name in number]

        return cls(
            [(tags, float(lat[1:]), float(lon[1:])) for _, tags, lon, lat in nodes],
            [(tags, known(members[1:].split(","))) for _, tags, members in ways],
            [(tags, known(re.findall(r"(?<=[M,])w\d+(?=@)", members))) for _, tags, members in relations],
        )

    def bounds(self) -> Bounds:
        return Bounds.of([(lat, lon) for _, lat, lon in self.nodes])


def tile(source: Path, copies: int, target: Path) -> Path:
    """So many copies of all of `source`, side by side and not joined."""
    original = Original.read(source, target.parent)
    south, west, north, east = original.bounds()
    columns = ceil(sqrt(copies))

    def lines() -> Iterator[str]:
        for copy in range(copies):
            up, across = copy // columns * (north - south), copy % columns * (east - west)
            for number, (tags, lat, lon) in enumerate(original.nodes, 1 + copy * len(original.nodes)):
                yield f"n{SPREAD * number} {tags} x{lon + across:.7f} y{lat + up:.7f}\n"
        for copy in range(copies):
            first = 1 + copy * len(original.nodes)
            for number, (tags, nodes) in enumerate(original.ways, 1 + copy * len(original.ways)):
                yield f"w{SPREAD * number} {tags} N{','.join([f'n{SPREAD * (first + node)}' for node in nodes])}\n"
        yield from _relations(original, copies, SPREAD)

    return _write(lines(), target)


def mirror(source: Path, box: Bounds, rings: int, target: Path) -> Path:
    """The part of `source` in `box`, in so many rings of its mirror images. Ways run on across the seams."""
    original = Original.read(source, target.parent)
    south, west, north, east = box
    inside = [box.holds((lat, lon)) for _, lat, lon in original.nodes]
    # What lies outside is pushed onto the seam, where it meets its own image.
    shares = [
        (min(1, max(0, (lat - south) / (north - south))), min(1, max(0, (lon - west) / (east - west))))
        for _, lat, lon in original.nodes
    ]
    pieces = [_pieces(nodes, inside) if "highway=" in tags else [nodes] for tags, nodes in original.ways]
    copies = list(product(range(-rings, rings + 1), repeat=2))

    def lines() -> Iterator[str]:
        on_seams: dict[tuple[int, float, float], int] = {}
        ids: list[int] = []
        for row, column in copies:
            for node, (up, across) in enumerate(shares):
                y, x = row + (1 - up if row % 2 else up), column + (1 - across if column % 2 else across)
                fresh = len(ids) + 1
                ids.append(fresh if inside[node] else on_seams.setdefault((node, round(y, 9), round(x, 9)), fresh))
                if ids[-1] == fresh:
                    tags = original.nodes[node][0] if inside[node] else "T"
                    yield f"n{fresh} {tags} x{west + x * (east - west):.7f} y{south + y * (north - south):.7f}\n"
        # A way's first piece keeps the number that relations know it by.
        further = len(copies) * len(pieces)
        for copy, (way, parts) in product(range(len(copies)), enumerate(pieces)):
            for part, nodes in enumerate(parts):
                further += part > 0
                members = ",".join([f"n{ids[copy * len(shares) + node]}" for node in nodes])
                yield f"w{further if part else 1 + copy * len(pieces) + way} {original.ways[way][0]} N{members}\n"
        yield from _relations(original, len(copies), 1)

    return _write(lines(), target)


def _pieces(nodes: list[int], inside: list[bool]) -> list[list[int]]:
    """The runs of a way that are inside, each with the first node beyond."""
    pieces: list[list[int]] = []
    for one, other in pairwise(nodes):
        if inside[one] and pieces:
            pieces[-1].append(other)
        elif inside[one] or inside[other]:
            pieces.append([one, other])
    return pieces


def _relations(original: Original, copies: int, spread: int) -> Iterator[str]:
    for number, (copy, (tags, ways)) in enumerate(product(range(copies), original.relations), 1):
        members = (f"w{spread * (1 + copy * len(original.ways) + way)}@" for way in ways)
        yield f"r{number} {tags} M{','.join(members)}\n"


def _write(lines: Iterator[str], target: Path) -> Path:
    text = target.with_name("larger.opl")
    with text.open("w", encoding="utf-8") as file:
        file.writelines(lines)
    _convert(osmium.io.File(str(text)), osmium.io.File(str(target), "pbf,add_metadata=false"))
    text.unlink()
    return target


def _convert(source: osmium.io.File, target: osmium.io.File) -> None:
    with osmium.io.Reader(source) as reader, osmium.SimpleWriter(target, overwrite=True) as writer:
        osmium.apply(reader, writer)
