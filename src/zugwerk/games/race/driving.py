"""Carrying out one move: the drive itself, a hit, and what follows from leaving the track."""

from dataclasses import replace
from math import sqrt

from zugwerk.games.race import off_track
from zugwerk.games.race.choices import CLEAN, lone_move
from zugwerk.games.race.collisions import Hit, velocities_after
from zugwerk.games.race.course import with_borders
from zugwerk.games.race.geometry import FINE, REST, between, fine, in_squares, minus
from zugwerk.games.race.move import Move
from zugwerk.games.race.schema import Effect, OutCause
from zugwerk.games.race.state import Car, Finish, Race


def drive(race: Race, seat: int, move: Move, effects: list[Effect]) -> Race:
    """The race after a legal move, with the turn not yet passed on. What happens is added to `effects`."""
    if move.hit:
        return _collide(race, seat, move, move.hit, effects)
    return race.with_car(seat, _travel(race, seat, move, effects))


def retire(car: Car, seat: int, cause: OutCause, effects: list[Effect]) -> Car:
    effects.append({"type": "out", "seat": seat, "cause": cause})
    return replace(car, status="out")


def _collide(race: Race, seat: int, move: Move, hit: Hit, effects: list[Effect]) -> Race:
    car, struck = race.cars[seat], race.cars[hit.seat]
    # On a shortcut, some of the points before the other car are off the track.
    stops = (*reversed(hit.before), car.at)
    shorter = (lone_move(race.course, race.options.off_track, car, minus(point, car.at)) for point in stops)
    car = _travel(race, seat, next(it for it in shorter if it.outcome in CLEAN), effects)
    mine, theirs = velocities_after(race.course.paper, race.options.collisions, move.velocity, struck.velocity)
    if race.options.off_track == "restart" and race.cars[seat].excursion and not car.excursion:
        mine = REST
    velocities = [list(mine), list(theirs)]
    effects.append({"type": "hit", "seat": seat, "other": hit.seat, "at": list(struck.at), "velocities": velocities})
    return race.with_car(seat, replace(car, velocity=mine)).with_car(hit.seat, replace(struck, velocity=theirs))


def _travel(race: Race, seat: int, move: Move, effects: list[Effect]) -> Car:
    before = race.cars[seat]
    car = replace(before, point=move.target, velocity=move.velocity, stage=move.stage, moves=before.moves + 1)
    origin, target, change = list(before.at), list(move.target), list(minus(move.velocity, before.velocity))
    effects.append({"type": "move", "seat": seat, "from": origin, "to": target, "acceleration": change})
    if move.outcome == "finish" and move.at is not None:
        overshoot = race.course.overshoot(before.at, move.velocity, move.at)
        effects.append({"type": "finish", "seat": seat, "moves": car.moves, "beyond": round(sqrt(overshoot), 3)})
        return replace(car, status="finished", finish=Finish(race.round, overshoot))
    if move.outcome == "off":
        place = between(fine(before.at), fine(move.target), move.at or 0)
        effects.append({"type": "off", "seat": seat, "at": in_squares(place)})
        car = replace(car, forfeited=race.options.forfeit)
        if race.options.off_track == "stop":
            return _stop(race, seat, car, move, effects)
    return car if move.outcome == "safe" else _drive_outside(race, seat, car, move, effects)


def _stop(race: Race, seat: int, car: Car, move: Move, effects: list[Effect]) -> Car:
    before = race.cars[seat]
    spot = race.course.exit_spot(before.at, move.velocity, before.stage)
    point, stage = off_track.recovery(race.course, before, spot, race.obstacles(seat))
    effects.append({"type": "recover", "seat": seat, "to": list(point)})
    return replace(car, point=point, velocity=REST, stage=stage, waiting=True)


def _drive_outside(race: Race, seat: int, car: Car, move: Move, effects: list[Effect]) -> Car:
    """Finish a move of which some part is off the track."""
    course, options, before = with_borders(race.course), race.options, race.cars[seat]
    excursion = before.excursion or off_track.begin_excursion(
        course, options.off_track, before, move.velocity, race.round
    )
    entry = next((change.at for change in course.changes(before.at, move.velocity) if not change.leaving), None)
    if options.off_track == "skid" and (excursion.sliding or not before.excursion):
        slid = off_track.slid_length(course, move.velocity, (1 if entry is None else entry) - (move.at or 0))
        car = replace(car, damage=car.damage + slid)
        effects.append({"type": "damage", "seat": seat, "damage": car.damage / FINE})
    if entry is None:
        sliding = excursion.sliding and course.paper.is_fast(move.velocity)
        car = replace(car, excursion=replace(excursion, sliding=sliding))
    else:
        effects.append({"type": "return", "seat": seat})
        car = replace(car, excursion=None, velocity=REST if options.off_track == "restart" else car.velocity)
    if car.damage > options.max_damage * FINE:
        return retire(car, seat, "damage", effects)
    if options.off_track == "entrances" and excursion.entrance is None:
        return retire(car, seat, "no-entrance", effects)
    return car
