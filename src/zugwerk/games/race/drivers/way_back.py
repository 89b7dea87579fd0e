"""Finding the way back on to the track, by a beam search over the rules."""

from collections import deque
from dataclasses import replace
from fractions import Fraction
from itertools import product

from zugwerk.games.race.choices import lone_moves
from zugwerk.games.race.course import with_borders
from zugwerk.games.race.drivers.judge import CRASH, Judge
from zugwerk.games.race.geometry import FINE, REST, Point, between, plus
from zugwerk.games.race.move import Move
from zugwerk.games.race.off_track import MAX_ROUNDS_OUTSIDE
from zugwerk.games.race.state import Car, Excursion, Race

_BEAM = 40
_MAPPED_POINTS = 6000


def rank_ways_back(judge: Judge, race: Race, car: Car, first_moves: list[Move]) -> list[tuple[float, Move]]:
    """The legal moves of a car off the track, best first, each costed by the best return found through it."""
    assert car.excursion
    distances = _distances_outside(race, car.excursion)
    walking = race.options.off_track_pace == "walk"

    def promise(move: Move) -> float:
        (x, y), (vx, vy) = move.target, REST if walking else move.velocity
        stop = x + vx * (abs(vx) - 1) // 2, y + vy * (abs(vy) - 1) // 2
        return sum(distances.get(point, _MAPPED_POINTS + abs(vx) + abs(vy)) for point in (move.target, stop))

    costs = {move.target: 2 * CRASH + promise(move) for move in first_moves}
    layer, seen = [(move.target, car, move) for move in first_moves], set()
    for depth in range(1, MAX_ROUNDS_OUTSIDE - (race.round - car.excursion.round) + 2):
        was_found = min(costs.values()) < CRASH
        outside = []
        for first, before, move in layer:
            state = move.target, REST if walking else move.velocity
            if move.outcome == "return":
                velocity = REST if race.options.off_track == "restart" else move.velocity
                costs[first] = min(costs[first], depth + judge.alone(move.target, velocity, move.stage))
            elif move.outcome == "outside" and (state not in seen or race.course.paper.is_fast(move.velocity)):
                seen.add(state)
                outside.append((first, before, move))
        # One move more than the quickest return may bring the car back at a better speed; two hardly do.
        if was_found:
            break
        beam = {
            (move.target, move.velocity): (first, _after(race, before, move), move) for first, before, move in outside
        }
        kept = sorted(beam.values(), key=lambda it: promise(it[2]))[:_BEAM]
        layer = [(first, now, move) for first, now, _ in kept for move in lone_moves(race, now) if move.legal]
    return sorted(((costs[move.target], move) for move in first_moves), key=lambda it: it[0])


def _after(race: Race, car: Car, move: Move) -> Car:
    assert car.excursion
    excursion = replace(car.excursion, sliding=car.excursion.sliding and race.course.paper.is_fast(move.velocity))
    return replace(car, point=move.target, velocity=move.velocity, excursion=excursion)


def _distances_outside(race: Race, excursion: Excursion) -> dict[Point, int]:
    """For the points off the track, the steps around it to where the car is to come back."""
    course, place = with_borders(race.course), excursion.spot.place
    if excursion.entrance is not None:
        place = between(*course.track.entrances[excursion.entrance], Fraction(1, 2))
    beside = product(*(range(it // FINE - 1, it // FINE + 2) for it in place))
    distances = {(x, y): 0 for x, y in beside if not course.is_on_track((x, y))}
    queue = deque(distances)
    while queue and len(distances) < _MAPPED_POINTS:
        point = queue.popleft()
        for onward in (plus(point, step) for step in course.paper.steps):
            if onward not in distances and not course.is_on_track(onward):
                distances[onward] = distances[point] + 1
                queue.append(onward)
    return distances
