"""The few moves that made the game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from zugwerk.review.analysis import Analysis, Turn
from zugwerk.review.model import Cited, JudgedMove, KeyMoment, MomentKind

_TURNING_POINTS, _MISTAKES, _MISTAKES_A_SEAT = 4, 6, 3
# A lead that the next replies take back was only the middle of an exchange.
_LEAD_LASTS_ROUNDS = 2
# As shares of a blunder: the least that is a lead, and the least for which another move is worth showing.
_LEAD, _WORTH_SHOWING = 0.5, 0.4


def key_moments(game: Analysis, blunder: float, mistakes: Sequence[JudgedMove] = ()) -> list[KeyMoment]:
    """The changes of the lead and the worst mistakes, in the order of play. Those in `mistakes` keep their loss."""
    turns = {turn.move: turn for turn in game.turns}
    found = {moment.move: moment for moment in _mistakes(game.turns, blunder)}
    for move, leader in list(_changes_of_lead(game, blunder))[-_TURNING_POINTS:]:
        turn = turns.get(move)
        if move in found and found[move].kind == "missed-win":
            continue
        if turn and turn.appraisal.loss >= _WORTH_SHOWING * blunder:
            found[move] = _moment("turning-point", turn, leader)
        else:
            found[move] = KeyMoment("turning-point", move, None, 0, leader)
    for mistake in mistakes:
        if mistake.move in found:
            found[mistake.move] = replace(found[mistake.move], loss=mistake.loss)
    return sorted(found.values(), key=lambda moment: moment.move.number)


def leader_of(row: Sequence[float | None], margin: float) -> int | None:
    """The seat that is ahead of all others by `margin` in one row of the chart."""
    ranked = sorted(((value, seat) for seat, value in enumerate(row) if value is not None), reverse=True)
    return ranked[0][1] if ranked[1:] and ranked[0][0] - ranked[1][0] >= margin else None


def _moment(kind: MomentKind, turn: Turn, leader: int | None = None) -> KeyMoment:
    return KeyMoment(kind, turn.move, turn.appraisal.best, turn.appraisal.counted_loss, leader)


def _mistakes(turns: Sequence[Turn], blunder: float) -> list[KeyMoment]:
    """People's come first: they can learn from them."""
    flawed = [turn for turn in turns if turn.appraisal.missed_win or turn.appraisal.loss >= blunder]
    flawed.sort(key=lambda turn: (not turn.by_person, not turn.appraisal.missed_win, -turn.appraisal.loss))
    chosen: list[Turn] = []
    counts: Counter[int] = Counter()
    for turn in flawed:
        # A chance that is overlooked move after move is one mistake.
        is_repeat = any((other.seat, other.appraisal.best) == (turn.seat, turn.appraisal.best) for other in chosen)
        if not is_repeat and counts[turn.seat] < _MISTAKES_A_SEAT:
            chosen.append(turn)
            counts[turn.seat] += 1
    return [_moment("missed-win" if turn.appraisal.missed_win else "blunder", turn) for turn in chosen[:_MISTAKES]]


def _changes_of_lead(game: Analysis, blunder: float) -> Iterator[tuple[Cited, int]]:
    leaders = [leader_of(row, _LEAD * blunder) for row in game.chart]
    holder, start = leaders[0], 0
    for leader, stretch in groupby(leaders):
        length = len(list(stretch))
        lasts = length >= _LEAD_LASTS_ROUNDS * len(game.chart[0]) or start + length == len(leaders)
        if leader is not None and leader != holder and lasts:
            holder = leader
            yield game.moves[start - 1], leader
        start += length
