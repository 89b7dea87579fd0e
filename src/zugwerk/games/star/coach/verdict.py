"""A move judged, with the lines that show why."""

from collections.abc import Sequence

from zugwerk.games.game import Appraisal, Explanation
from zugwerk.games.star.coach.appraisal import BLUNDER, appraise
from zugwerk.games.star.coach.lines import Line, follow_up, refutation
from zugwerk.games.star.coach.reasons import harm_in, material_lost, reason_for
from zugwerk.games.star.coach.search import Search
from zugwerk.games.star.game import GAME
from zugwerk.games.star.notation import parse_move
from zugwerk.games.star.position import Move, Position
from zugwerk.games.star.requests import moment_of
from zugwerk.games.star.schema import LineStep, Verdict
from zugwerk.games.star.state import State


def judge(search: Search, position: Position, moves: Sequence[Move], seconds: float, least: float = 0) -> Verdict:
    """The first of `moves`. Any others are what really followed, and then the reason is what those have cost.

    A move that alone loses less than `least` gets no lines, which take most of the time.
    """
    given = Line.of(position, *moves)
    appraisal = appraise(search, position, moves[0], seconds)
    verdict: Verdict = {
        "grade": appraisal.grade(str(moves[0]), BLUNDER),
        "loss": round(appraisal.loss, 2),
        "best": appraisal.best,
        "reason": None,
        "line": [],
        "better": [],
    }
    if appraisal.loss < least and not appraisal.missed_win and not moves[1:]:
        return verdict
    played, better = _lines(search, given, appraisal, seconds)
    reason = harm_in(search, played) if moves[1:] else reason_for(search, played, better)
    return {**verdict, "reason": reason, "line": steps_of(played), "better": steps_of(better)}


def explain(search: Search, state: State, move: Move, appraisal: Appraisal, seconds: float) -> Explanation:
    lines = _lines(search, Line.of(state.position, move), appraisal, seconds)
    played, better = (_within_limit(state, line) for line in lines)
    reason = reason_for(search, played, better)
    actions, better_actions = (tuple(map(str, line.moves)) for line in (played, better))
    return Explanation(actions, better_actions, reason and dict(reason), material_lost(played, better))


def steps_of(line: Line) -> list[LineStep]:
    return [
        {"before": moment_of(before), "action": action, "effects": list(GAME.apply(State(before), action).effects)}
        for before, action in zip(line.positions, map(str, line.moves), strict=False)
    ]


def _lines(search: Search, given: Line, appraisal: Appraisal, seconds: float) -> tuple[Line, Line]:
    """The second has no moves if the first begins with the best."""
    best, better = parse_move(appraisal.best), given.first(0)
    if best != given.moves[0]:
        better = follow_up(search, better.then(best), seconds)
    return refutation(search, given, seconds), better


def _within_limit(state: State, line: Line) -> Line:
    """As much of `line` as a short game has rounds for. A position alone does not know of them."""
    for count, move in enumerate(line.moves if state.limit else ()):
        if state.position.outcome:
            return line.first(count)
        state = GAME.apply(state, str(move)).state
    return line
