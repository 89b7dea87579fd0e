"""Who is ahead, and who has won."""

from zugwerk.games.game import Result
from zugwerk.games.race.course.walkways import SQUARE
from zugwerk.games.race.geometry import Exact
from zugwerk.games.race.state import Race


def distance_left(race: Race, seat: int) -> float:
    """How many squares a car has to go along the track. One that is off it counts from where it left."""
    car, course = race.cars[seat], race.course
    if car.finish:
        return 0.0
    if car.excursion:
        distance = course.level(car.excursion.spot)
    elif car.point is None:
        distance = max(course.distance_left(point, course.first_stage(point)) for point in course.start_points)
    else:
        distance = course.distance_left(car.point, car.stage)
    return max(float(distance), 0.0) / SQUARE


def places(race: Race) -> tuple[int, ...]:
    """Each seat's place if the race ended now: finishers, then the rest by distance left, then those who resigned."""

    def rank(seat: int) -> tuple[Exact | float, ...]:
        car = race.cars[seat]
        if car.finish:
            return 0, car.forfeited, car.finish.round, -car.finish.overshoot
        return 2 if car.status == "resigned" else 1, distance_left(race, seat)

    # Measuring a large track takes a while, and a lone car's place is plain without it.
    ranks = [rank(seat) for seat in range(len(race.cars))] if len(race.cars) > 1 else [()]
    return tuple(1 + sum(other < own for other in ranks) for own in ranks)


def result(race: Race) -> Result | None:
    """The result of a race that is over. One that ends unfinished has places, but no winner."""
    if race.ending is None:
        return None
    outcome = result_now(race, race.ending)
    return outcome if race.ending in ("finish", "last-car") else Result(race.ending, (), outcome.places)


def result_now(race: Race, reason: str) -> Result:
    order = places(race)
    winners = (seat for seat, place in enumerate(order) if place == 1 and not race.cars[seat].forfeited)
    return Result(reason, tuple(winners), order)


def rematch_order(finished: Result) -> tuple[int, ...]:
    """The option `first_order` for a rematch: the finishing order reversed, so that the loser moves first."""
    return tuple(sorted(range(len(finished.places)), key=lambda seat: -finished.places[seat]))
