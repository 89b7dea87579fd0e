"""The main point and its neighbours: what driving to each would do, and whether it is allowed."""

from zugwerk.games.caching import cached_per_instance
from zugwerk.games.race.collisions import Hit, first_hit
from zugwerk.games.race.course import Course, with_borders
from zugwerk.games.race.geometry import Point, Vector, plus
from zugwerk.games.race.move import Move, Outcome
from zugwerk.games.race.off_track import begin_excursion, stage_on_return, velocities_outside
from zugwerk.games.race.state import Car, Race

CLEAN: tuple[Outcome, ...] = ("safe", "finish", "outside", "return")


def moves(race: Race, seat: int | None = None) -> tuple[Move, ...]:
    """The main point and then its neighbours, for the seat to move or for `seat` if it were its turn.

    There are none before the car has a start point, or once it or the race has come to an end.
    """
    seat = race.to_move if seat is None else seat
    if seat is None or race.cars[seat].point is None or race.cars[seat].status != "racing":
        return ()
    if seat not in (known := race.known_moves):
        known[seat] = _in_traffic(race, seat, lone_moves(race, race.cars[seat]))
    return known[seat]


def _in_traffic(race: Race, seat: int, alone: tuple[Move, ...]) -> tuple[Move, ...]:
    point = race.cars[seat].at
    (left, right), (bottom, top) = map(sorted, zip(point, alone[0].target, strict=True))
    others = race.obstacles(seat).items()
    near = {at: other for at, other in others if left - 1 <= at[0] <= right + 1 and bottom - 1 <= at[1] <= top + 1}
    if race.options.collisions == "share" or not near:
        return alone
    hits = [_deciding_hit(move, first_hit(point, move.velocity, near)) for move in alone]
    if not any(hits):
        return alone
    way_out = any(move.outcome in CLEAN and not hit for move, hit in zip(alone, hits, strict=True))
    allowed = race.options.collisions != "block" and not (race.options.collisions == "avoid" and way_out)
    boxed_in = not allowed and not way_out and any(move.outcome in CLEAN for move in alone)
    return tuple(
        move._replace(outcome="hit" if allowed else "blocked", legal=allowed, hit=hit)
        if hit
        else move._replace(legal=False)
        if boxed_in
        else move
        for move, hit in zip(alone, hits, strict=True)
    )


def must_halt(race: Race, seat: int) -> bool:
    """Whether a car has no legal move only because other cars are in its way."""
    could_drive = any(move.legal for move in lone_moves(race, race.cars[seat]))
    return could_drive and not any(move.legal for move in moves(race, seat))


def lone_moves(race: Race, car: Car) -> tuple[Move, ...]:
    """The moves of a car with no other about."""
    course, rule = race.course, race.options.off_track
    if car.excursion:
        return tuple(lone_move(course, rule, car, it) for it in velocities_outside(race, car, car.excursion))
    return _on_track(course, rule, car.at, car.velocity, car.stage)


@cached_per_instance(2000)
def _on_track(course: Course, rule: str, point: Point, velocity: Vector, stage: int) -> tuple[Move, ...]:
    """Races on one course take much the same lines, so they share the answers."""
    car = Car(point, velocity, stage)
    return tuple(lone_move(course, rule, car, it) for it in course.velocities(point, velocity))


def lone_move(course: Course, rule: str, car: Car, velocity: Vector) -> Move:
    """What driving `velocity` does with no other car about, where `rule` is for leaving the track."""
    point, target = car.at, plus(car.at, velocity)
    stage, leaves = car.stage, None
    if not car.excursion:
        stage, leaves, finishes = course.trace(point, velocity, car.stage)
        if leaves is None:
            return Move(target, velocity, "safe" if finishes is None else "finish", True, stage, finishes)
        if rule in ("out", "stop"):
            return Move(target, velocity, "off", rule == "stop", stage, leaves)
    course = with_borders(course)
    changes = course.changes(point, velocity)[0 if car.excursion else 1 :]
    if not changes:
        return Move(target, velocity, "outside" if car.excursion else "off", True, stage, leaves)
    # Neither driving right across the track nor scraping along its border is a way back.
    if len(changes) == 1 and changes[0].at != leaves:
        excursion = car.excursion or begin_excursion(course, rule, car, velocity, round_=0)
        returned = stage_on_return(course, rule, excursion, point, velocity, changes[0])
        if returned is not None:
            return Move(target, velocity, "return" if car.excursion else "off", True, returned, leaves)
    return Move(target, velocity, "barred" if car.excursion else "off", False, stage, leaves)


def _deciding_hit(move: Move, hit: Hit | None) -> Hit | None:
    """Of a hit, the border and the finish, the first along the move decides; at one place, the hit does."""
    if hit is None or move.outcome == "barred" or (move.at is not None and move.at < hit.at):
        return None
    return hit
