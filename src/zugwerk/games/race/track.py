"""The two kinds of track, as they come from a file."""

from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from zugwerk.games.caching import cached_property
from zugwerk.games.race.geometry import Line, Point, Ring, fine, twice_area
from zugwerk.games.race.paper import ROWS, SQUARES, Paper
from zugwerk.games.race.region import Region

MAX_SIDE = 1000
WALL, ROAD, START, GOAL = "#", ".", "S", "G"
CHECKPOINTS = "123456789"
_BYTES_A_CORNER = 700


@dataclass(frozen=True, repr=False)
class DrawnTrack:
    """What lies inside `outline` and outside all `holes`, with y up. Shapes are in thousandths of a square."""

    name: str
    outline: Ring
    holes: tuple[Ring, ...]
    start: Line
    finish: Line | None = None
    grid: tuple[Point, ...] = ()
    oil: tuple[Ring, ...] = ()
    gates: tuple[Line, ...] = ()
    entrances: tuple[Line, ...] = ()
    paper: Paper = SQUARES
    has_walls: ClassVar[bool] = False

    def __repr__(self) -> str:
        return f"<DrawnTrack {self.name!r}>"

    def __hash__(self) -> int:
        # Tracks are looked up for every action, and may have thousands of corners.
        return hash((self.name, self.start, self.outline[0], len(self.outline)))

    @property
    def is_circuit(self) -> bool:
        return self.finish is None

    @property
    def corners(self) -> int:
        return sum(map(len, (self.outline, *self.holes, *self.oil)))

    @property
    def footprint(self) -> int:
        """About how many bytes it takes: as JSON, as it is here, and as its `region`."""
        return _BYTES_A_CORNER * self.corners

    @cached_property
    def region(self) -> Region:
        return Region(with_track_on_the_left(self.outline, self.holes), self.paper)

    @cached_property
    def slicks(self) -> tuple[Region, ...]:
        return tuple(Region([ring], self.paper) for ring in self.oil)


@dataclass(frozen=True, repr=False)
class CellMap:
    """Rows of `#` wall, `.` road, `S` start, `G` goal and `1`–`9` checkpoints, with y down.

    With `squeeze`, a move may pass between two walls that meet at a corner.
    """

    name: str
    rows: tuple[str, ...]
    squeeze: bool = False
    paper: ClassVar[Paper] = ROWS
    entrances: ClassVar[tuple[Line, ...]] = ()
    has_walls: ClassVar[bool] = True
    """Whether nothing can be driven beside the road, where a drawn track has only a border."""

    def __repr__(self) -> str:
        return f"<CellMap {self.name!r}>"

    @property
    def is_circuit(self) -> bool:
        return False

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def outline(self) -> Ring:
        """Through the centres of the corner cells, in thousandths."""
        right, bottom = fine((self.width - 1, self.height - 1))
        return (0, 0), (right, 0), (right, bottom), (0, bottom)

    @property
    def footprint(self) -> int:
        """About how many bytes it takes: as text, as JSON, and as it is here."""
        return 3 * self.width * self.height

    def cell(self, x: int, y: int) -> str:
        """The cell in column `x` and row `y`. All around the map is wall."""
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[0]) else WALL

    def points_of(self, cell: str) -> list[Point]:
        return [(x, y) for y, row in enumerate(self.rows) if cell in row for x, it in enumerate(row) if it == cell]

    def scaled(self, factor: int) -> "CellMap":
        """The map with each cell turned into `factor` × `factor` cells."""
        wide = ["".join(cell * factor for cell in row) for row in self.rows]
        return CellMap(self.name, tuple(row for row in wide for _ in range(factor)), self.squeeze)


Track: TypeAlias = DrawnTrack | CellMap


def with_track_on_the_left(outline: Ring, holes: tuple[Ring, ...]) -> list[Ring]:
    """The outline anticlockwise, then the holes clockwise."""
    rings = [outline if twice_area(outline) > 0 else outline[::-1]]
    return rings + [hole if twice_area(hole) < 0 else hole[::-1] for hole in holes]
