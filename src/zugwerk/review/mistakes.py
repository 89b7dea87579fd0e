"""Every mistake of a game with the lines that show it, and the verdict on another try."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from zugwerk.games.game import Appraisal, Computer, Explanation, Game
from zugwerk.review.analysis import Analysis
from zugwerk.review.model import Cited, JudgedMove

# A game between weak computers has hundreds of blunders. The rest are explained when somebody opens them.
_MOST_EXPLAINED = 60
# The seconds of thought for one search. An explanation takes about four times that.
_LEAST, _MOST, _SEARCHES = 0.01, 0.08, 4
_TRY_SECONDS = 0.2
# How far a game that explains nothing is played on, and how far to show that a move was ruinous.
_ROUNDS, _ROUNDS_TO_RUIN = 3, 12


def mistakes_in(
    game: Analysis, computer: Computer[Any], budget: float, progress: Callable[[float], None]
) -> list[JudgedMove]:
    """All blunders and missed wins, and people's lesser mistakes, in the order of play."""
    graded = [(turn, _judged(turn.move, turn.appraisal, computer)) for turn in game.turns]
    flawed = [(turn, it) for turn, it in graded if it.is_grave or (it.grade == "mistake" and turn.by_person)]
    flawed.sort(key=lambda pair: (not pair[0].by_person, -pair[0].appraisal.loss))
    count = min(len(flawed), _MOST_EXPLAINED)
    seconds = max(_LEAST, min(budget / (_SEARCHES * max(count, 1)), _MOST))
    found = [mistake for _, mistake in flawed[count:] if mistake.is_grave]
    for done, (turn, mistake) in enumerate(flawed[:count], start=1):
        assert turn.move.action
        explanation = computer.explain(game.state_before(turn.move), turn.move.action, turn.appraisal, seconds)
        # A small loss that no line bears out may be the search's own error.
        if mistake.is_grave or explanation is None or explanation.reason:
            found.append(_explained(mistake, explanation, computer) if explanation else mistake)
        progress(done / count)
    return sorted(found, key=lambda mistake: mistake.move.number)


def judge_try(rules: Game[Any], computer: Computer[Any], state: Any, mistake: JudgedMove, action: str) -> JudgedMove:
    """`action` in the place of `mistake`, with an explanation. Raises `InputError` if it is not legal.

    The two moves that the review has judged keep their grades, whatever another search would make of them.
    """
    rules.apply(state, action)
    appraisal = Appraisal(mistake.better, 0)
    if action == mistake.move.action:
        judged = mistake
    else:
        if action != mistake.better:
            appraisal = computer.appraise(state, action, _TRY_SECONDS) or appraisal
        judged = _judged(replace(mistake.move, action=action), appraisal, computer)
    explanation = computer.explain(state, action, appraisal, _MOST) or Explanation(
        tuple(_played_on(rules, computer, state, action, _ROUNDS_TO_RUIN if judged.loss is None else _ROUNDS)),
        () if judged.better == action else tuple(_played_on(rules, computer, state, judged.better, _ROUNDS)),
    )
    return _explained(judged, explanation, computer)


def _explained(judged: JudgedMove, explanation: Explanation, computer: Computer[Any]) -> JudgedMove:
    """With the loss that its lines show. Less than a mistake's worth is no reason for a blunder, so none is given."""
    if explanation.shown is None:
        return replace(judged, explanation=explanation)
    if judged.grade == "blunder" and explanation.shown < computer.blunder / 2:
        explanation = replace(explanation, reason=None)
    is_counted = explanation.reason and explanation.shown and judged.loss
    return replace(judged, explanation=explanation, loss=explanation.shown if is_counted else judged.loss)


def _judged(move: Cited, appraisal: Appraisal, computer: Computer[Any]) -> JudgedMove:
    assert move.action
    return JudgedMove(appraisal.grade(move.action, computer.blunder), move, appraisal.best, appraisal.counted_loss)


def _played_on(rules: Game[Any], computer: Computer[Any], state: Any, action: str, rounds: int) -> Iterator[str]:
    """`action` and the computer's best after it, until its seat has come to grief or has made `rounds` more moves."""
    seat = rules.to_move(state)
    for _ in range(1 + rounds * len(rules.playing(state))):
        yield action
        step = rules.apply(state, action)
        state = step.state
        has_failed = any(effect["type"] in rules.mishaps and effect["seat"] == seat for effect in step.effects)
        if has_failed or rules.result(state) or seat not in rules.playing(state):
            return
        action = computer.choose(state, "master", 0, _LEAST)
