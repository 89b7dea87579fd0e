"""A race at one moment. States never change: each action makes a new one."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal, TypeAlias

from zugwerk.games.caching import cached_property
from zugwerk.games.race.course import Course, Spot
from zugwerk.games.race.geometry import REST, Point, Vector
from zugwerk.games.race.move import Move
from zugwerk.games.race.options import Options
from zugwerk.games.race.track import Track

Status: TypeAlias = Literal["racing", "finished", "out", "resigned"]
Ending: TypeAlias = Literal["finish", "all-out", "max-rounds", "last-car"]


@dataclass(frozen=True)
class Excursion:
    """A car's time off the track: where and in which round it left, and the entrance that it must use, if any."""

    spot: Spot
    round: int
    sliding: bool = False
    entrance: int | None = None


@dataclass(frozen=True)
class Finish:
    """The round in which a car finished, and the square of how far beyond the finish it got."""

    round: int
    overshoot: Fraction


@dataclass(frozen=True)
class Car:
    """`point` is None until the start point is chosen. `moves` includes missed turns; `damage` counts thousandths."""

    point: Point | None = None
    velocity: Vector = REST
    stage: int = 0
    status: Status = "racing"
    moves: int = 0
    waiting: bool = False
    excursion: Excursion | None = None
    damage: int = 0
    forfeited: bool = False
    deferred: int = 0
    owed: int = 0
    finish: Finish | None = None

    @property
    def at(self) -> Point:
        """The point of a car that has one."""
        if self.point is None:
            raise ValueError("The car has no start point yet.")
        return self.point


@dataclass(frozen=True)
class Race:
    """In round 0 the start points are chosen. `queue` holds who is still to act in this round, the seat to move first.

    `order` is what the next round's order is made from. `catching_up` is set while the seat to move is being offered
    a move that it put off.
    """

    track: Track
    options: Options
    course: Course = field(compare=False, repr=False)
    cars: tuple[Car, ...]
    order: tuple[int, ...]
    queue: tuple[int, ...]
    round: int = 0
    catching_up: bool = False
    ending: Ending | None = None

    @property
    def to_move(self) -> int | None:
        """The seat to act; None once the race is over."""
        return None if self.ending else self.queue[0]

    @property
    def racing(self) -> list[int]:
        """The seats whose cars have neither finished nor dropped out."""
        return [seat for seat, car in enumerate(self.cars) if car.status == "racing"]

    @cached_property
    def known_moves(self) -> dict[int, tuple[Move, ...]]:
        """By seat, what `choices.moves` has worked out. The rules and the view ask several times for each state."""
        return {}

    def obstacles(self, seat: int) -> dict[Point, int]:
        """Where the other cars stand, with their seats."""
        return {
            car.point: other
            for other, car in enumerate(self.cars)
            if other != seat and car.status == "racing" and car.point is not None
        }

    def with_car(self, seat: int, car: Car) -> "Race":
        return replace(self, cars=(*self.cars[:seat], car, *self.cars[seat + 1 :]))
