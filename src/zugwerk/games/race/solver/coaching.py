"""The coach: where a race was lost, move by move."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from zugwerk.games.race.geometry import REST, Point, Vector
from zugwerk.games.race.rules import play, unfinishable
from zugwerk.games.race.schema import MistakeCause
from zugwerk.games.race.solver.hints import best_line, moves_to_go
from zugwerk.games.race.solver.table import SearchTooLargeError, table_of
from zugwerk.games.race.state import Car, Race


@dataclass(frozen=True)
class Mistake:
    """An action that cost `lost` moves, or the whole race if that is None. `index` is its place among the actions.

    The car stood on `point` with `velocity` and went to `played`; `better` is a best line from there. The cause is
    the choice of `start` point, a slow `line`, a move that made a `crash` certain, or `traffic` that left no better.
    """

    index: int
    cause: MistakeCause
    lost: int | None
    point: Point | None
    velocity: Vector
    played: Point
    better: tuple[Point, ...]


@dataclass(frozen=True)
class Review:
    """`moves` is what the car took, or None if it did not finish. `line` is a way to finish in `par`."""

    par: int
    moves: int | None
    line: tuple[Point, ...]
    mistakes: tuple[Mistake, ...]


def coach(race: Race, actions: Iterable[str], seat: int) -> Review:
    """Review one car's driving. `race` is the race as it was set up, and `actions` are those of all seats."""
    states = accumulate(actions, lambda before, action: play(before, action).state, initial=race)
    return review(list(states), seat)


def review(states: Sequence[Race], seat: int) -> Review:
    """As `coach`, from each state of a race in turn. So it also takes races with resignations and lapses."""
    line = _par_line(states[0])
    mistakes: list[Mistake] = []
    # The best total that the car could still reach. A crash hides it until the car is under way again.
    total, unsettled = len(line) - 1, None
    for index, (before, after) in enumerate(pairwise(states)):
        car = after.cars[seat]
        if car.point is None or car == before.cars[seat] or car.status == "resigned":
            continue
        to_go = moves_to_go(after, seat)
        if unsettled is None and (to_go is None or car.moves + to_go > total):
            unsettled = _mistake(index, before, after, seat, total)
        if to_go is not None:
            if unsettled and car.moves + to_go > total:
                mistakes.append(replace(unsettled, lost=car.moves + to_go - total))
            total, unsettled = car.moves + to_go, None
    last = states[-1].cars[seat]
    mistakes += [unsettled] if unsettled else []
    return Review(len(line) - 1, last.moves if last.finish else None, tuple(line), tuple(mistakes))


def _par_line(race: Race) -> list[Point]:
    course, table = race.course, table_of(race.course)
    # The coach asks about every move, which is too many searches where the table does not reach back to the grid.
    if table.is_full and not any(table.moves_from(it, REST, course.first_stage(it)) for it in course.start_points):
        raise SearchTooLargeError(table.megabytes)
    if line := best_line(replace(race, cars=(Car(),), queue=(0,)), 0):
        return line
    raise unfinishable(race.track)


def _mistake(index: int, before: Race, after: Race, seat: int, total: int) -> Mistake:
    was, now = before.cars[seat], after.cars[seat]
    better = best_line(before, seat) if before.to_move == seat else None
    cause: MistakeCause = "line"
    if not better or (was.moves + len(better) - 1 > total and not _could_be_better(better, before, after, seat)):
        cause = "traffic"
    elif was.point is None:
        cause = "start"
    # With nobody else to move, the missed turn is already among the car's moves.
    elif now.waiting or now.moves > was.moves + 1 or moves_to_go(after, seat) is None:
        cause = "crash"
    return Mistake(index, cause, None, was.point, was.velocity, now.at, tuple(better or ()))


def _could_be_better(better: list[Point], before: Race, after: Race, seat: int) -> bool:
    to_go = moves_to_go(after, seat)
    return to_go is None or after.cars[seat].moves + to_go > before.cars[seat].moves + len(better) - 1
