"""The services behind the puzzles and the lessons."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated

from zugwerk.errors import InputError
from zugwerk.games.daily import Score
from zugwerk.games.game import JsonObject
from zugwerk.games.star.game import GAME
from zugwerk.games.star.notation import parse_move, parse_position
from zugwerk.games.star.puzzles import collection, lessons
from zugwerk.games.star.puzzles.line import Ply, safe_gain, solver_plies
from zugwerk.games.star.puzzles.tasks import Task, judge
from zugwerk.games.star.requests import REQUEST, bad_request, refuse_unknown
from zugwerk.games.star.schema import THEMES, Attempt, Exercise, Frame, MoveEffect, RatedExercise
from zugwerk.games.star.state import State
from zugwerk.games.star.view import view
from zugwerk.games.validation import Length, Range

_MOST_SEEN = 20_000
_MOST_MOVES = 24


def puzzle(request: JsonObject) -> RatedExercise:
    """The puzzle with this `id`, that of a `day`, or one near a `rating`, of a `theme` and not among those `seen`."""
    chosen = _chosen(request)
    return {**_exercise(chosen.id, chosen.task, chosen.last_move), "rating": chosen.rating, "themes": chosen.themes}


def lesson(request: JsonObject) -> Exercise:
    refuse_unknown(request, "id")
    name = REQUEST.field(request, "id", str)
    return _exercise(name, lessons.by_id(name))


def attempt(request: JsonObject) -> Attempt:
    """Judges the last of `moves` in the task with this `id`."""
    refuse_unknown(request, "id", "moves")
    name = REQUEST.field(request, "id", str)
    task = lessons.LESSONS.get(name) or collection.by_id(name).task
    moves = REQUEST.field(request, "moves", Annotated[list[str], Length(_MOST_MOVES)])
    judged = judge(task, [parse_move(move) for move in moves])
    return {
        "frames": [_frame(ply) for ply in judged.line[len(moves) - 1 :]],
        "miss": judged.miss,
        "next": str(judged.next) if judged.next else None,
        "gain": safe_gain(judged.line),
    }


def judge_daily(day: date, moves: Sequence[str], slips: int) -> Score:
    """The wrong moves and hints that it took to find `moves`, which are every army's. No moves is giving up."""
    if not moves:
        return Score(None)
    judged = judge(collection.of_the_day(day).task, [parse_move(move) for move in moves])
    if judged.miss or judged.next:
        raise InputError("These moves do not solve the task of that day.", "daily-unsolved")
    return Score(slips)


def _chosen(request: JsonObject) -> collection.Puzzle:
    refuse_unknown(request, "id", "day", "rating", "theme", "seen")
    if "id" in request:
        return collection.by_id(REQUEST.field(request, "id", str))
    if "day" in request:
        day = REQUEST.field(request, "day", str)
        try:
            return collection.of_the_day(date.fromisoformat(day))
        except ValueError:
            raise bad_request("day", "must be a date, such as 2027-01-31") from None
    theme = request.get("theme")
    if theme not in (None, *THEMES):
        raise bad_request("theme", f"must be one of {', '.join(THEMES)}")
    seen = REQUEST.read(request.get("seen", []), Annotated[list[str], Length(_MOST_SEEN)], "seen")
    return collection.nearest(REQUEST.field(request, "rating", Annotated[float, Range(0, 10_000)]), theme, seen)


def _exercise(name: str, task: Task, last_move: MoveEffect | None = None) -> Exercise:
    return {
        "id": name,
        "view": view(State(parse_position(task.position), last_move=last_move)),
        "goal": task.goal,
        "moves": len(solver_plies(task.line)),
        "next": next(iter(task.solution), None),
    }


def _frame(ply: Ply) -> Frame:
    step = GAME.apply(State(ply.before), str(ply.move))
    return {"action": str(ply.move), "effects": list(step.effects), "view": view(step.state)}
