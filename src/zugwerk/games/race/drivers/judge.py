"""What a position is worth to a car, as the moves that it will still need. Lower is better."""

from functools import cache
from math import sqrt

from zugwerk.games.race.braking import resting_place
from zugwerk.games.race.choices import moves, must_halt
from zugwerk.games.race.course.walkways import SQUARE
from zugwerk.games.race.driving import drive
from zugwerk.games.race.geometry import REST, Point, Vector
from zugwerk.games.race.move import Move
from zugwerk.games.race.solver.table import table_of
from zugwerk.games.race.state import Car, Race

# Costs on top of the moves themselves. Each is worse than any detour that avoids it.
CRASH = 10**6
OUT = 10 * CRASH
# Where the table does not reach, a car is judged by how near to the finish it could stop.
_BEYOND_TABLE, _SQUARES_PER_MOVE, _BRAKING_EFFORT = 10**4, 4, 60


class Judge:
    """Judges the positions of one race."""

    def __init__(self, race: Race) -> None:
        self._course, self._table = race.course, table_of(race.course)
        self._crash = OUT if race.options.off_track == "out" else CRASH
        self.alone = cache(self._alone)

    def car(self, car: Car) -> float:
        """For a car with the track to itself."""
        if car.finish:
            # Of two finishing moves, the longer may win the round.
            return 1 / (2 + sqrt(car.finish.overshoot)) - 0.5
        if car.status != "racing":
            return 2 * OUT
        if car.excursion:
            return CRASH + car.damage / 1000 + self._course.paper.speed(car.velocity)
        return self.alone(car.at, car.velocity, car.stage) + car.waiting

    def move(self, race: Race, seat: int, move: Move) -> float:
        """For the car after a move, which counts too."""
        if move.outcome == "safe":
            return 1 + self.alone(move.target, move.velocity, move.stage)
        if move.outcome == "off":
            # A crash can be a quick way to brake, but no driver plans one. So what follows it is not worked out.
            return 1 + CRASH + self._course.paper.speed(move.velocity)
        return 1 + self.car(drive(race, seat, move, []).cars[seat])

    def crash(self, race: Race, seat: int, move: Move) -> float:
        """For the car after a move that leaves the track, when it has come to that."""
        car = drive(race, seat, move, []).cars[seat]
        return 1 + self.car(car) + (0 if car.excursion else CRASH)

    def options(self, race: Race, seat: int) -> list[tuple[float, Move]]:
        """A car's legal moves with their costs, best first."""
        costs = [(self.move(race, seat, move), move) for move in moves(race, seat) if move.legal]
        return sorted(costs, key=lambda it: it[0])

    def in_traffic(self, race: Race, seat: int) -> float:
        """For a car that has to make its next move with the others where they stand."""
        car = race.cars[seat]
        if car.status != "racing" or car.waiting or car.excursion:
            return self.car(car)
        if options := self.options(race, seat):
            return options[0][0]
        return 1 + self.alone(car.at, REST, car.stage) if must_halt(race, seat) else 2 * OUT

    def _alone(self, point: Point, velocity: Vector, stage: int) -> float:
        count = self._table.moves_from(point, velocity, stage)
        if count is not None:
            return count
        rest = None if self._table.is_complete else resting_place(self._course, point, velocity, stage, _BRAKING_EFFORT)
        if rest:
            return _BEYOND_TABLE + self._course.distance_left(*rest) / SQUARE / _SQUARES_PER_MOVE
        return self._crash + self._course.paper.speed(velocity)
