"""What a ride needs of one or several OpenStreetMap files. Where files overlap, each thing is taken once."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import shapely

from zugwerk.games.gravel.geo import Bounds
from zugwerk.games.gravel.maps import access, amenities, scenery
from zugwerk.games.gravel.maps.arrays import Array, Texts, offsets, runs
from zugwerk.games.gravel.maps.osm_file import Node, OsmFile, Relation, WayBatch, read_tags, unescaped
from zugwerk.games.gravel.maps.scenery import Shapes, area_kind, line_kind
from zugwerk.games.gravel.pack.model import AMENITIES, PLACE_KINDS, Place
from zugwerk.games.gravel.pack.network import UNITS_PER_DEGREE
from zugwerk.games.gravel.pack.scenery import AREA_KINDS, KINDS

WAY_KEYS = ("highway", "route", "landuse", "natural", "waterway", "railway", *amenities.KEYS)
RELATION_KEYS = ("landuse", "natural", "waterway", "admin_level")
RELEVANT_TAG = re.compile(
    f",((?:{'|'.join(dict.fromkeys(access.WAY_KEYS + scenery.WAY_KEYS + amenities.WAY_KEYS))})=[^,]*)"
)
"""Few ways differ in these tags, so it pays to remember what they mean."""
MISSING = np.iinfo(np.int32).max
"""The latitude of a node that the extract does not have."""
NO_SHAPE = NO_AMENITY = -1
FEDERAL_COUNTRIES = shapely.Polygon([(lon, lat) for lat, lon in access.GERMANY_AND_AUSTRIA])


class Classification(NamedTuple):
    """What a way's tags say, as numbers."""

    flags: int
    surface: int
    traits: int
    residential: bool
    federal: bool
    road: bool
    shape: int
    landuse: bool
    amenity: int


class OpenWays(NamedTuple):
    """The ways to ride on: the first columns have a row for each way, the last three for each of their nodes."""

    id: Array
    size: Array
    flags: Array
    surface: Array
    traits: Array
    name: Array
    ref: Array
    residential: Array
    node: Array
    lat: Array
    lon: Array


class Extract:
    def __init__(self, clip: Bounds | None = None) -> None:
        self.clip = clip
        self.texts = Texts()
        self.shapes = Shapes()
        self.places: dict[int, Place] = {}
        self.amenities: dict[tuple[str, int], Place] = {}
        self.blocking: dict[int, int] = {}
        self.has_landuse = False
        self.covered: list[Bounds | None] = []
        """What each file says that it covers."""
        self._open: list[OpenWays] = []
        self._federal_nodes = [np.empty(0, np.int64)]
        self._classified = lru_cache(maxsize=50_000)(self._classify)

    def read(self, file: OsmFile, progress: Callable[[float], None]) -> None:
        relations = []
        for thing in file.nodes_and_relations((*access.NODE_KEYS, *amenities.KEYS, "place"), RELATION_KEYS):
            if isinstance(thing, Node):
                self._add_node(thing)
            elif thing.tags.get("type") in ("multipolygon", "boundary") and thing.ways:
                self.has_landuse |= "landuse" in thing.tags
                relations += [thing] if area_kind(thing.tags) else []
        self.covered.append(file.bounds)
        progress(0.25)
        for batch in file.ways_with(WAY_KEYS, lambda share: progress(0.4 + share / 2)):
            self._add_ways(batch)
        if relations:
            self._add_relations(relations, file)
        progress(1)

    def federal_nodes(self) -> Array:
        return np.concatenate(self._federal_nodes)

    def take_open_ways(self) -> OpenWays | None:
        """The open ways in the order of their ids. Of a way that came twice, the copy with more of its nodes."""
        if not self._open:
            return None
        ways = OpenWays(*map(np.concatenate, zip(*self._open, strict=True)))
        self._open.clear()
        begins = offsets(ways.size)[:-1]
        known = np.add.reduceat(ways.lat != MISSING, begins, dtype=np.int32)
        order = np.lexsort((-known, ways.id))
        kept = order[np.unique(ways.id[order], return_index=True)[1]]
        return _selected(ways, kept, runs(begins[kept], ways.size[kept]))

    def _add_node(self, node: Node) -> None:
        if self.clip and not self.clip.padded(2000).holds((node.lat, node.lon)):
            return
        if flags := access.node_flags(node.tags):
            self.blocking[node.id] = flags
        if node.tags.get("place") in PLACE_KINDS and node.tags.get("name"):
            self.places[node.id] = Place(node.tags["name"], node.tags["place"], node.lat, node.lon)
        if kind := amenities.amenity_kind(node.tags):
            self._add_amenity(("node", node.id), node.tags.get("name", ""), kind, node.lat, node.lon)

    def _add_amenity(self, key: tuple[str, int], name: str, kind: str, lat: float, lon: float) -> None:
        self.amenities[key] = Place(name.strip(), kind, round(lat, 5), round(lon, 5))

    def _classify(self, pairs: tuple[str, ...]) -> Classification:
        tags = read_tags(pairs)
        flags, highway = access.way_flags(tags), access.values(tags, "highway")
        shape = None if flags else area_kind(tags) or line_kind(tags)
        return Classification(
            flags,
            access.surface(tags) if flags else 0,
            access.traits(tags),
            "residential" in highway,
            bool(highway & access.FEDERAL),
            access.is_road(tags),
            KINDS.index(shape) if shape else NO_SHAPE,
            "landuse" in tags,
            AMENITIES.index(kind) if (kind := amenities.amenity_kind(tags)) else NO_AMENITY,
        )

    def _add_ways(self, batch: WayBatch) -> None:
        if not batch.ids:
            return
        table = np.array([self._classified(tuple(RELEVANT_TAG.findall(text))) for text in batch.tags], np.int32)
        way = dict(zip(Classification._fields, table.T, strict=True))
        self.has_landuse |= bool(way["landuse"].any())
        ids, sizes, begins = np.array(batch.ids), batch.sizes, offsets(batch.sizes)[:-1]
        node, lon, lat = batch.nodes[:, 0].astype(np.int64), batch.nodes[:, 1], batch.nodes[:, 2]
        known = (np.abs(lat) <= 90) & (np.abs(lon) <= 180)
        inside = known
        if self.clip:
            south, west, north, east = self.clip
            inside = (south <= lat) & (lat <= north) & (west <= lon) & (lon <= east)
        wanted = np.logical_or.reduceat(inside, begins)

        for row in np.flatnonzero(wanted & (way["amenity"] != NO_AMENITY)).tolist():
            corners = slice(begins[row], begins[row] + sizes[row])
            middle = (float(degrees[corners][known[corners]].mean()) for degrees in (lat, lon))
            name = _value(batch.tags[row], ",name=")
            self._add_amenity(("way", batch.ids[row]), name, AMENITIES[way["amenity"][row]], *middle)

        refs = [_value(text, ",ref=") for text in batch.tags]
        has_number = np.array([bool(ref and access.FEDERAL_REF.search(ref)) for ref in refs])
        numbered = np.flatnonzero(has_number & way["road"] & wanted)
        somewhere = np.maximum.reduceat(np.where(known, np.arange(len(known)), 0), begins)[numbered]
        federal = numbered[shapely.contains_xy(FEDERAL_COUNTRIES, lon[somewhere], lat[somewhere])]
        way["flags"][federal], way["federal"][federal], way["shape"][federal] = 0, True, KINDS.index("major")
        self._federal_nodes.append(node[np.repeat(way["federal"] & wanted, sizes).astype(bool)])

        is_open = (way["flags"] > 0) & wanted
        if is_open.any():
            units = [
                np.where(known, np.rint(degrees * UNITS_PER_DEGREE), MISSING).astype(np.int32) for degrees in (lat, lon)
            ]
            way["name"], way["ref"] = np.zeros((2, len(ids)), np.int32)
            for row in np.flatnonzero(is_open).tolist():
                way["name"][row] = self.texts.number(_value(batch.tags[row], ",name="))
                way["ref"][row] = self.texts.number(refs[row])
            columns = (way[column] for column in ("flags", "surface", "traits", "name", "ref", "residential"))
            self._open.append(
                _selected(OpenWays._make([ids, sizes, *columns, node, *units]), is_open, np.repeat(is_open, sizes))
            )

        owner = np.repeat(np.arange(len(ids)), sizes)
        drawn = wanted & (way["shape"] != NO_SHAPE)
        is_area = way["shape"] < len(AREA_KINDS)
        counts = np.add.reduceat(known, begins, dtype=np.int64)
        closed = node[begins] == node[begins + sizes - 1]
        for chosen, build in (
            (drawn & ~is_area & (counts > 1), _lines),
            (drawn & is_area & closed & (counts > 3), _areas),
        ):
            rows = chosen[owner] & known
            if rows.any():
                geometries = build(np.column_stack([lon[rows], lat[rows]]), np.cumsum(chosen)[owner[rows]] - 1)
                self.shapes.add(2 * ids[chosen], way["shape"][chosen], geometries)

    def _add_relations(self, relations: list[Relation], file: OsmFile) -> None:
        members = {way for relation in relations for way in relation.ways}
        lines = {}
        for batch in file.ways_among(members):
            for way, nodes in zip(batch.ids, np.split(batch.nodes, offsets(batch.sizes)[1:-1]), strict=False):
                if way in members and len(points := nodes[np.abs(nodes[:, 2]) <= 90, 1:]) > 1:
                    lines[way] = shapely.linestrings(points)
        box = self.clip and shapely.box(self.clip.west, self.clip.south, self.clip.east, self.clip.north)
        for relation in relations:
            kind = area_kind(relation.tags) or ""
            parts = [lines[way] for way in dict.fromkeys(relation.ways) if way in lines]
            area = _assembled(parts, close_gaps=kind != "municipality") if parts else None
            if area is not None and not area.is_empty and (not box or area.intersects(box)):
                name = relation.tags.get("name", "") if kind == "municipality" else ""
                self.shapes.add(np.array([2 * relation.id + 1]), np.array([KINDS.index(kind)]), np.array([area]), name)


def _value(tags: str, marker: str) -> str:
    return unescaped(tags.partition(marker)[2].partition(",")[0])


def _selected(ways: OpenWays, way_rows: Array, node_rows: Array) -> OpenWays:
    return OpenWays(*(column[way_rows] for column in ways[:-3]), *(column[node_rows] for column in ways[-3:]))


def _lines(points: Array, owners: Array) -> Any:
    return shapely.linestrings(points, indices=owners)


def _areas(points: Array, owners: Array) -> Any:
    return shapely.make_valid(shapely.polygons(shapely.linearrings(points, indices=owners)))


def _assembled(parts: list[Any], close_gaps: bool) -> Any:
    """The area that these lines enclose. A ring that the extract's edge has cut open is closed straight across."""
    rings = list(shapely.get_parts(shapely.line_merge(shapely.multilinestrings(parts))))
    if close_gaps:
        rings = [ring if ring.is_closed else shapely.LineString([*ring.coords, ring.coords[0]]) for ring in rings]
    return shapely.build_area(shapely.union_all(rings))
