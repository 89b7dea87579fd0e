"""Looking ahead in company: what the others can do before a car moves again."""

from zugwerk.games.race.drivers.judge import CRASH, Judge
from zugwerk.games.race.driving import drive
from zugwerk.games.race.geometry import minus, plus
from zugwerk.games.race.move import Move
from zugwerk.games.race.rules import next_order
from zugwerk.games.race.state import Car, Race

# Rivals are expected to give up at most this many moves to get in the way.
_RIVALS_SACRIFICE = 1
# Holding a rival up is worth a little less than the same gain of one's own, however much it hurts them.
_BLOCKING_WORTH, _MOST_HARM = 0.8, 3


def outlook(judge: Judge, race: Race, seat: int, move: Move, blocking: bool) -> float:
    """The cost of a move once each rival nearby has made the reply that hurts most.

    With `blocking`, what the move costs those rivals is set against it.
    """
    alone = judge.move(race, seat, move)
    if move.outcome in ("off", "finish") or alone >= CRASH:
        return alone
    after, harm = drive(race, seat, move, []), 0.0
    for rival in _movers_before_next_turn(race, seat):
        car = after.cars[rival]
        if car.status != "racing" or car.waiting or car.excursion or not _may_meet(car, after.cars[seat]):
            continue
        replies = judge.options(after, rival)
        harm += max(0.0, min(judge.in_traffic(after, rival) - judge.car(race.cars[rival]), _MOST_HARM))
        if not replies or replies[0][0] >= CRASH:
            continue
        likely = [
            drive(after, rival, reply, []) for cost, reply in replies if cost <= replies[0][0] + _RIVALS_SACRIFICE
        ]
        after = max(likely, key=lambda position: judge.in_traffic(position, seat))
    # The worst case may not come, so a car that is only in danger is not judged like one that is lost.
    feared = 1 + judge.in_traffic(after, seat)
    cost = alone + (min(feared - alone, CRASH / 100) if feared > alone else 0) * 0.6
    return cost - (harm * _BLOCKING_WORTH / max(len(race.racing) - 1, 1) if blocking else 0)


def _movers_before_next_turn(race: Race, seat: int) -> list[int]:
    following = next_order(race)
    return [*race.queue[1:], *following[: following.index(seat)]]


def _may_meet(one: Car, other: Car) -> bool:
    """Whether the boxes around the two cars' next moves overlap."""
    gaps = minus(plus(one.at, plus(one.at, one.velocity)), plus(other.at, plus(other.at, other.velocity)))
    return all(abs(gaps[axis]) <= abs(one.velocity[axis]) + abs(other.velocity[axis]) + 4 for axis in (0, 1))
