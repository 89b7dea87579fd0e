"""The solver's advice: during a race, and after it."""

from typing import TYPE_CHECKING, Annotated, Literal, cast

from zugwerk.errors import IllegalActionError
from zugwerk.games.game import JsonObject, Step
from zugwerk.games.race import schema
from zugwerk.games.race.choices import moves
from zugwerk.games.race.game import GAME
from zugwerk.games.race.options import MAX_CARS
from zugwerk.games.race.state import Race
from zugwerk.games.race.tools.requests import REQUEST, race_in_motion
from zugwerk.games.validation import Length, Range

if TYPE_CHECKING:
    from zugwerk.games.race.solver import Mistake

MAX_LOG = 20_000


def hint(request: JsonObject) -> schema.Hint:
    """A best `line` for the first of `cars`, from where it stands; None if it can no longer stay on the track."""
    from zugwerk.games.race import solver

    return {"line": solver.best_line(race_in_motion(request), 0)}


def doomed(request: JsonObject) -> schema.Doomed:
    """The `points` that the first of `cars` can reach safely, but from which it must leave the track."""
    from zugwerk.games.race import solver

    return {"points": solver.doomed(race_in_motion(request))}


def coach(request: JsonObject) -> schema.Review:
    """`par`, and the `mistakes` of `seat` in a race of `players` under `options` that went as the log `moves` says."""
    from zugwerk.games.race import solver

    players = REQUEST.field(request, "players", Annotated[int, Range(1, MAX_CARS)])
    seat = REQUEST.field(request, "seat", Annotated[int, Range(0, players - 1)])
    log = REQUEST.field(request, "moves", Annotated[list[JsonObject], Length(MAX_LOG)])
    states = [GAME.start(REQUEST.field(request, "options", JsonObject), players)]
    hits: list[schema.HitEffect | None] = []
    for entry in log:
        step = _step(states[-1], entry)
        states.append(step.state)
        hits.append(next((cast(schema.HitEffect, it) for it in step.effects if it["type"] == "hit"), None))
    review = solver.review(states, seat)
    mistakes = [
        _described(it, states[it.index], seat, log[it.index].get("action"), hits[it.index]) for it in review.mistakes
    ]
    return {"par": review.par, "mistakes": mistakes}


def _step(race: Race, entry: JsonObject) -> Step[Race]:
    if race.ending:
        raise IllegalActionError("The log goes on after the end of the race.")
    match REQUEST.field(entry, "kind", Literal["action", "lapse", "leave"]):
        case "action":
            return GAME.apply(race, REQUEST.field(entry, "action", str))
        case "lapse":
            return GAME.lapse(race)
        case "leave":
            return GAME.leave(race, REQUEST.field(entry, "seat", int))


def _described(
    mistake: "Mistake", before: Race, seat: int, action: object, hit: schema.HitEffect | None
) -> schema.Mistake:
    car = before.cars[seat]
    own_move = car.point is not None and before.to_move == seat
    # After a crash or a hit, the car does not stand on the point that was chosen.
    chosen = next((move.target for move in moves(before) if move.action == action), None) if own_move else None
    return {
        "move": car.moves + 1,
        "car": car.point and {"point": car.point, "velocity": car.velocity, "stage": car.stage, "moves": car.moves},
        "cause": mistake.cause,
        "played": chosen or mistake.played,
        "lost": mistake.lost,
        "better": mistake.better,
        "hit": hit if hit and seat in (hit["seat"], hit["other"]) else None,
    }
