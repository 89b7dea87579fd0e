"""A map in memory. Whole maps and the phone's packs are alike."""

import sys
import zlib
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, get_args

from zugwerk.games.gravel.geo import Bounds
from zugwerk.games.gravel.pack.network import Network
from zugwerk.games.gravel.pack.relief import Relief
from zugwerk.games.gravel.pack.scenery import Scenery

PRACTICE = "practice"
"""The name of the generated landscape."""
ATTRIBUTION = "© OpenStreetMap contributors, under the Open Database Licence (ODbL) 1.0"
ATTRIBUTION_LINK = "https://www.openstreetmap.org/copyright"
Elevation = Literal["files", "terrain-tiles"]
"""Where a map's heights came from."""
TERRAIN_TILES_CREDIT = (
    "Heights from Mapzen's Terrain Tiles: U.S. Geological Survey, NOAA, Copernicus and others, as listed at "
    "https://github.com/tilezen/joerd/blob/master/docs/attribution.md"
)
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
Amenity = Literal["station", "parking", "water", "inn", "bakery", "shelter", "bike"]
AMENITIES: tuple[Amenity, ...] = get_args(Amenity)


class Place(NamedTuple):
    name: str
    kind: str
    lat: float
    lon: float


@dataclass(frozen=True, eq=False, repr=False)
class Pack:
    name: str
    bounds: Bounds
    network: Network
    scenery: Scenery
    places: Sequence[Place]
    practice: bool = False
    """Whether the landscape is generated, and so exists nowhere."""
    elevation: Elevation | None = None
    relief: Relief | None = None
    amenities: Sequence[Place] = ()
    """From south to north. Many have no name."""

    @cached_property
    def id(self) -> str:
        """Tells this network from others: a ride goes on only on the one that it began on."""
        network = self.network
        columns = (network.vertex_lat, network.vertex_lon, network.arm_tail, network.edge_flags, network.vertex_town)
        checksum = 0
        for column in (*columns, network.vertex_height):
            checksum = zlib.crc32(little_endian(column), checksum)
        return f"{checksum:08x}-{len(network.edge_flags):x}"

    @property
    def attribution(self) -> str:
        return "" if self.practice else ATTRIBUTION


def little_endian(numbers: "array[Any]") -> bytes:
    if sys.byteorder == "big":
        numbers = numbers[:]
        numbers.byteswap()
    return numbers.tobytes()
