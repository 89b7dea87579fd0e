"""The tools that ask the engine: the best moves, and the coach's verdict on a move."""

from statistics import fmean

from zugwerk.games.game import JsonObject
from zugwerk.games.star.coach import verdict
from zugwerk.games.star.coach.lines import Line, best_play
from zugwerk.games.star.computer import engine, ranking
from zugwerk.games.star.notation import parse_move
from zugwerk.games.star.requests import REQUEST, bad_request, read_moment
from zugwerk.games.star.schema import Advice, RankedMove, Verdict
from zugwerk.games.star.view import named_path

BEST_MOVES = 3
THINKING_SECONDS = 1.0
LINE_MOVES, LINE_SECONDS = 6, 0.1
JUDGING_SECONDS = 0.08
MOST_SEQUELS = 24


def best(request: JsonObject) -> Advice:
    """With `lines`, each move comes with how the game could go on, for at least a round."""
    position = read_moment(request, "lines").position
    with_lines = REQUEST.read(request.get("lines", False), bool, "lines")
    moves: list[RankedMove] = [
        {"action": str(move), "score": score, "path": named_path(position, move)}
        for move, score in engine().search(position, seconds=THINKING_SECONDS, count=BEST_MOVES).ranking
    ]
    for ranked in moves if with_lines else ():
        line = Line.of(position, parse_move(ranked["action"]))
        ranked["line"] = verdict.steps_of(best_play(ranking, line, LINE_SECONDS, max(LINE_MOVES, len(position.living))))
    return {"moves": moves, "standings": _above_average(engine().standings(position))}


def judge(request: JsonObject) -> Verdict:
    """The coach's verdict on `action`. `then` may have the moves that followed it.

    With `least`, a move that loses fewer pawns than that is answered sooner, without lines.
    """
    position = read_moment(request, "action", "then", "least").position
    action, then = REQUEST.field(request, "action", str), REQUEST.read(request.get("then", []), list[str], "then")
    if len(then) > MOST_SEQUELS:
        raise bad_request("then", f"must be a list of at most {MOST_SEQUELS} moves")
    least = REQUEST.read(request.get("least", 0), float, "least")
    return verdict.judge(ranking, position, [parse_move(it) for it in (action, *then)], JUDGING_SECONDS, least)


def _above_average(standings: list[float | None]) -> list[float | None]:
    # The engine sees each seat against all others, so that at an even table of four everybody would be behind.
    average = fmean(standing for standing in standings if standing is not None)
    return [None if standing is None else round(standing - average, 2) for standing in standings]
