"""What the rules need to know of a track, whichever kind it is."""

from abc import ABC, abstractmethod
from fractions import Fraction
from math import isqrt
from typing import NamedTuple

from zugwerk.games.caching import cached_per_instance
from zugwerk.games.race.course.walkways import Walkways
from zugwerk.games.race.geometry import REST, Exact, Place, Point, Vector, minus, plus
from zugwerk.games.race.options import Driving
from zugwerk.games.race.track import Track

# Four for its distance, and one for its walkways.
_BYTES_A_SQUARE = 5


def top_speed_over(extent: int) -> int:
    """To drive v along an axis, a car has driven 1 + 2 + … + (v − 1) in that direction."""
    return (1 + isqrt(8 * extent + 1)) // 2


class Trace(NamedTuple):
    """What a move from a point of the track does, with no other car about.

    `leaves` and `finishes` are shares of its length, and at most one is set. `stage` holds where it ends or leaves.
    """

    stage: int
    leaves: Fraction | None = None
    finishes: Fraction | None = None


class Spot(NamedTuple):
    """A place on the border, with the grid point of the track beside it and a car's stage on that point."""

    place: Place
    anchor: Point
    stage: int


class Course(ABC):
    """A track under driving options.

    A car's *stage* is all that counts of its past: on a drawn track the number of lines and gates that it has crossed,
    on a cell map a bit for each checkpoint that it has. Distances are in tenths of a square.
    """

    track: Track
    low: Point
    high: Point
    last_stage: int
    goals: int
    """The number of gates or checkpoints, with the finish."""
    stages: range
    """Those at which a car can be while it races."""

    def __init__(self, track: Track, driving: Driving) -> None:
        self.track, self.paper, self.driving = track, track.paper, driving
        self.neighbours_on_oil = 0 if driving.oil == "hold" else 4

    @cached_per_instance(20_000)
    def trace(self, point: Point, velocity: Vector, stage: int) -> Trace:
        """Each move is looked at several times: for the view, the legal actions and the computer's plans."""
        return self._trace(point, velocity, stage)

    @property
    def top_speed(self) -> Vector:
        """No lone car gets faster along each axis."""
        vx, vy = map(top_speed_over, minus(self.high, self.low))
        return vx, vy

    @property
    def extent(self) -> int:
        """How much there is to measure for `distance_left`: the squares of the sheet, once for each of the `goals`."""
        width, height = minus(self.high, self.low)
        return width * height * self.goals

    @property
    def footprint(self) -> int:
        """About how many bytes it takes with its track, once it has been measured."""
        return self.track.footprint + _BYTES_A_SQUARE * self.extent

    def velocities(self, point: Point, velocity: Vector) -> list[Vector]:
        """What a car may change its velocity to. The first leads to the main point."""
        neighbours = self.neighbours_on_oil if velocity != REST and self.is_oily(point) else self.driving.neighbours
        return [plus(velocity, step) for step in self.paper.accelerations(neighbours)]

    @abstractmethod
    def _trace(self, point: Point, velocity: Vector, stage: int) -> Trace: ...

    @property
    @abstractmethod
    def start_points(self) -> tuple[Point, ...]: ...

    @property
    @abstractmethod
    def walkways(self) -> Walkways: ...

    @abstractmethod
    def road_rows(self) -> list[bytes]:
        """A byte for each point from `low` to `high`: 1 on the track, else 0."""

    @abstractmethod
    def is_on_track(self, point: Point) -> bool: ...

    @abstractmethod
    def is_oily(self, point: Point) -> bool: ...

    @abstractmethod
    def first_stage(self, point: Point) -> int:
        """The stage of a car that starts on `point`."""

    @abstractmethod
    def stage_after_step(self, point: Point, step: Vector, stage: int) -> int:
        """The stage of a car that is pushed along one step of the walkways."""

    @abstractmethod
    def is_home(self, stage: int) -> bool:
        """Whether a car at this stage has the finish behind it."""

    @abstractmethod
    def progress(self, stage: int) -> tuple[int, list[int]]:
        """The lap that a car is on, and the numbers of the gates or checkpoints that it has yet to pass in it."""

    @abstractmethod
    def distance_left(self, point: Point, stage: int) -> int:
        """How far it is to the finish along the track; about `FAR` where no walkway leads there."""

    @abstractmethod
    def exit_spot(self, point: Point, velocity: Vector, stage: int) -> Spot:
        """Where a move that leaves the track does so."""

    @abstractmethod
    def level(self, spot: Spot) -> Exact:
        """`distance_left` for a place on the border."""

    @abstractmethod
    def overshoot(self, point: Point, velocity: Vector, finishes: Fraction) -> Fraction:
        """The square of how far a finishing move gets beyond the finish."""
