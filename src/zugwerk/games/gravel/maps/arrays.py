"""Between numpy and the plain arrays of a pack, and between degrees and metres in bulk."""

from array import array
from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from zugwerk.games.gravel.geo import ECCENTRICITY_SQUARED, EQUATOR_METRES_PER_DEGREE, Point

Array = NDArray[Any]


def plain(numbers: Array, typecode: str) -> "array[Any]":
    return array(typecode, np.ascontiguousarray(numbers, dtype=typecode).tobytes())


def batches(count: int, size: int = 1 << 18) -> Iterator[slice]:
    """So many rows, a part at a time: a region is too large to have several copies of it in memory."""
    return (slice(first, first + size) for first in range(0, count, size))


def offsets(sizes: Array) -> Array:
    """Where each of the runs of these sizes begins, and where the last ends."""
    return np.concatenate([[0], np.cumsum(sizes, dtype=np.int64)])


def runs(begins: Array, sizes: Array) -> Array:
    """The indexes of the runs that begin there, one run after the other."""
    return np.asarray(np.repeat(begins - offsets(sizes)[:-1], sizes) + np.arange(sizes.sum()))


class Texts:
    """Numbers for texts, so that each is stored once. The empty text is 0."""

    def __init__(self) -> None:
        self._numbers = {"": 0}

    def number(self, text: str) -> int:
        return self._numbers.setdefault(text, len(self._numbers))

    def listed(self) -> list[str]:
        return list(self._numbers)


def metres_per_degree(latitude: Array) -> tuple[Array, Array]:
    angle = np.radians(latitude)
    flattened = 1 - ECCENTRICITY_SQUARED * np.sin(angle) ** 2
    across = EQUATOR_METRES_PER_DEGREE / np.sqrt(flattened)
    return across * (1 - ECCENTRICITY_SQUARED) / flattened, across * np.cos(angle)


class Plane:
    """Metres east and north of `origin`. Across a state, short distances on it are true to about a percent."""

    def __init__(self, origin: Point) -> None:
        self._lat, self._lon = origin
        self._north = float(metres_per_degree(np.array(self._lat))[0])

    def xy(self, lon: Array, lat: Array) -> tuple[Array, Array]:
        return (lon - self._lon) * metres_per_degree(lat)[1], (lat - self._lat) * self._north

    def flatten(self, geometry: Any) -> Any:
        return shapely.transform(geometry, lambda points: np.column_stack(self.xy(points[:, 0], points[:, 1])))

    def in_degrees(self, geometry: Any) -> Any:
        def back(points: Array) -> Array:
            lat = points[:, 1] / self._north + self._lat
            return np.column_stack([points[:, 0] / metres_per_degree(lat)[1] + self._lon, lat])

        return shapely.transform(geometry, back)


def polygons_in(geometry: Any) -> Array:
    """The plain polygons among the parts of `geometry`, which may be an array of geometries."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return np.asarray(parts[(shapely.get_type_id(parts) == shapely.GeometryType.POLYGON) & ~shapely.is_empty(parts)])
