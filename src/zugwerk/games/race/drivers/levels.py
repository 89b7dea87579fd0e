"""The four drivers. All know the fastest line; they differ in how closely they keep to it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from zugwerk.games.game import Level
from zugwerk.games.race.choices import moves
from zugwerk.games.race.course.walkways import SQUARE
from zugwerk.games.race.drivers.judge import CRASH, Judge
from zugwerk.games.race.drivers.traffic import outlook
from zugwerk.games.race.drivers.way_back import rank_ways_back
from zugwerk.games.race.geometry import REST, minus
from zugwerk.games.race.move import Move, action_to
from zugwerk.games.race.rules import DEFER, HALT, PASS, free_start_points, legal_actions
from zugwerk.games.race.state import Race


@dataclass(frozen=True)
class Style:
    """How a driver drives. A slip is a move that loses a turn or two, mostly by braking too early or too late."""

    slips: float = 0.0
    # The speed above which the driver gets nervous, on a sheet of ordinary size.
    nerve: float = float("inf")
    # How many moves it is worth to them to point down the track, where the fastest line swings wide.
    caution: float = 0.0
    # The chance of missing a braking point altogether, where the rules let the car drive on after it.
    crashes: float = 0.0
    tactics: bool = False


STYLES: Mapping[Level, Style] = {
    "easy": Style(slips=0.5, nerve=3.3, caution=1.5, crashes=0.03),
    "medium": Style(slips=0.33, nerve=5, caution=0.8),
    "strong": Style(slips=0.14),
    "master": Style(tactics=True),
}
_WORST_SLIP = 2.2
_ONWARDS, _CRAWL = 0.6, 2
# Past this share of the rounds a driver stops making mistakes, so that every one of them finishes.
_HURRY = 0.25
# Too little to cost a move: of equally fast lines, the smoothest is driven.
_STEERING = 0.01
_ORDINARY_SHEET = 80
# Waiting behind a car that may never move must look worse than going round it.
_IDLING = 1.5
# A move that is put off can only be caught up while nobody has finished.
_LAST_DEFERRAL = range(4, 7)


def choose(race: Race, level: Level, dice: Random, liking: Callable[[Move], float] | None = None) -> str:
    """The action of a driver of `level` for the seat to move. A `liking` is taken off each move's cost."""
    style, judge, seat = STYLES[level], Judge(race), race.queue[0]
    if race.round == 0:
        ranked = rank_start_points(judge, race)
        best = [action for cost, action in ranked if cost <= ranked[0][0] + (1 if dice.random() < style.slips else 0)]
        return dice.choice(best)
    options = rank_moves(judge, race, style)
    if liking and not race.cars[seat].excursion:
        options = sorted(((cost - liking(move), move) for cost, move in options), key=lambda it: it[0])
    if race.catching_up and options[0][0] >= CRASH > judge.car(race.cars[seat]):
        return PASS
    if style.tactics and DEFER in legal_actions(race) and _should_defer(judge, race, seat):
        return DEFER
    if not options:
        return HALT
    return (options[0][1] if race.cars[seat].excursion else _pick(race, options, style, dice)).action


def rank_start_points(judge: Judge, race: Race) -> list[tuple[float, str]]:
    costs = [(judge.alone(at, REST, race.course.first_stage(at)), action_to(at)) for at in free_start_points(race)]
    return sorted(costs, key=lambda it: it[0])


def rank_moves(judge: Judge, race: Race, style: Style) -> list[tuple[float, Move]]:
    """The legal moves of the seat to move with their costs, best first."""
    seat = race.queue[0]
    car, legal = race.cars[seat], [move for move in moves(race) if move.legal]
    if car.excursion:
        return rank_ways_back(judge, race, car, legal) if legal else []
    in_company = len(race.racing) > 1 and race.options.collisions != "share"
    costs = []
    for move in legal:
        cost = outlook(judge, race, seat, move, style.tactics) if in_company else judge.move(race, seat, move)
        costs.append((cost + (_IDLING if in_company and move.velocity == car.velocity == REST else 0), move))
    if all(cost >= CRASH for cost, _ in costs):
        costs = [(judge.crash(race, seat, move) if move.outcome == "off" else cost, move) for cost, move in costs]
    return sorted(costs, key=lambda it: it[0])


def _pick(race: Race, options: list[tuple[float, Move]], style: Style, dice: Random) -> Move:
    best, move = options[0]
    if move.outcome == "finish" or (style.slips and race.round > _HURRY * (race.options.max_rounds or 0)):
        return move
    velocity, speed = race.cars[race.queue[0]].velocity, race.course.paper.speed
    if race.options.off_track == "stop" and not race.options.forfeit and dice.random() < style.crashes:
        for cost, move in options:
            if cost >= CRASH and move.outcome == "safe" and move.velocity == velocity:
                return move
    nerve = style.nerve * max(1, max(minus(race.course.high, race.course.low)) / _ORDINARY_SHEET)

    def unease(cost: float, move: Move) -> float:
        too_fast = min(2 * max(0.0, speed(move.velocity) - nerve), _WORST_SLIP)
        wandering = style.caution * (1 - _heading(race, move)) if style.caution else 0
        return cost + too_fast + wandering + _STEERING * speed(minus(move.velocity, velocity)) + dice.random() / 1000

    cost, move = min(options, key=lambda it: unease(*it))
    if dice.random() < style.slips:
        # People neither steer wildly nor crawl: they keep on too long, or ease off too soon.
        slower = (it for it in options if cost + 1 <= it[0] <= best + _WORST_SLIP)
        slips = [it for it in slower if speed(it[1].velocity) >= _CRAWL and _heading(race, it[1]) > _ONWARDS]
        return min(slips, key=lambda it: unease(*it), default=(cost, move))[1]
    return move


def _heading(race: Race, move: Move) -> float:
    """How well a move points down the track: 1 straight on, and 0 if it gains nothing or hits."""
    if move.outcome != "safe" or move.velocity == REST:
        return 0
    car, course = race.cars[race.queue[0]], race.course
    gain = course.distance_left(car.at, car.stage) - course.distance_left(move.target, move.stage)
    return max(0, min(gain / SQUARE / course.paper.speed(move.velocity), 1))


def _should_defer(judge: Judge, race: Race, seat: int) -> bool:
    """Put a move off to let a car in the way drive on, or shortly before the end to get to the front of the order."""
    car, soonest = race.cars[seat], min(judge.car(other) for other in race.cars)
    if car.owed or car.excursion or len(race.racing) == 1 or soonest < _LAST_DEFERRAL.start:
        return False
    held_up = judge.in_traffic(race, seat) >= judge.car(car) + 1
    return held_up or (race.order[0] != seat and soonest < _LAST_DEFERRAL.stop)
