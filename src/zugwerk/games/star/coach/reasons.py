"""The one thing to say about a mistake. It is read from the lines by the plain rules, never from a score."""

import math
from collections import Counter

from zugwerk.games.star.coach.causes import cause_of
from zugwerk.games.star.coach.lines import DECISIVE, WORTH_TELLING, Line
from zugwerk.games.star.coach.proof import is_forced, mated_in
from zugwerk.games.star.coach.search import Search
from zugwerk.games.star.effects import move_effect
from zugwerk.games.star.schema import Reason, ReasonKind


def reason_for(search: Search, played: Line, better: Line) -> Reason | None:
    """The gravest way in which `played` ends worse than `better`. None if the two lines do not show any."""
    if not better.moves:
        return None
    if played.worth == -DECISIVE < better.worth:
        return harm_in(search, played)
    if _moves_to_beat(better) < _moves_to_beat(played):
        return _missed_win(search, better)
    # The better line may run into a later loss that the other was cut short of.
    if max(better.worth, better.first(len(played.moves) + 1).worth) <= played.worth:
        return None
    if played.net <= -WORTH_TELLING or (played.net < 0 and -min(played.gains) >= better.net):
        return harm_in(search, played)
    gains = better.gains
    return _reason("missed-gain", better, gains.index(max(gains))) if better.net > max(played.net, 0) else None


def material_lost(played: Line, better: Line) -> int | None:
    """By how many points `played` ends worse than `better`. None if more than material is at stake in either."""
    if not better.moves or any(abs(line.worth) == DECISIVE or line.knockouts for line in (played, better)):
        return None
    # A later loss in the better line, which the other was cut short of, does not count against it.
    return max(0, max(better.net, min(better.first(len(played.moves) + 1).net, 0)) - played.net)


def harm_in(search: Search, line: Line) -> Reason | None:
    """The defeat or the loss of material that `line` shows, if any."""
    if line.worth == -DECISIVE:
        if line.seat in mated_in(line.end):
            return _mate(search, "mate", line, len(line.moves) - 1, line.seat)
        return _reason("bare-king" if line.seat in line.end.out else "defeat", line, len(line.moves) - 1)
    if line.worth >= 0:
        return None
    index = _worst_loss(line)
    if line.moves[index].target not in line.positions[index].board:
        return _reason("promotion", line, index)
    return {**_reason("loss", line, index), "cause": cause_of(line, index)}


def _worst_loss(line: Line) -> int:
    """The costliest move that is not one half of an even trade."""
    gains = line.gains
    returns, unanswered = Counter(gain for gain in gains if gain > 0), []
    # An even trade on one cell is surely one, so those are paired first.
    retaken = {move.target for move, gain in zip(line.moves, gains, strict=True) if gain > 0}
    for index in sorted(range(len(gains)), key=lambda index: line.moves[index].target not in retaken):
        if returns[-gains[index]] > 0:
            returns[-gains[index]] -= 1
        else:
            unanswered.append(index)
    return min(unanswered, key=lambda index: (gains[index], index))


def _moves_to_beat(line: Line) -> float:
    """How many moves it takes until the seat has won, or has at least put an army out and is none the worse for it."""
    if line.worth == DECISIVE:
        return len(line.moves)
    return line.knockouts[0] + 1 if line.knockouts and line.worth > -DECISIVE else math.inf


def _missed_win(search: Search, better: Line) -> Reason:
    index = int(_moves_to_beat(better)) - 1
    victims = mated_in(better.positions[index + 1])
    return _mate(search, "missed-mate", better, index, victims[0]) if victims else _reason("missed-win", better, index)


def _mate(search: Search, kind: ReasonKind, line: Line, index: int, victim: int) -> Reason:
    """A mate may become final some moves after it was made. The move to tell is the one that made it."""
    while victim in dict(line.positions[index].waiting) and index:
        index -= 1
    reason = _reason(kind, line, index)
    winner = line.positions[index].turn
    to_come = reason["moves"] - (winner == line.seat)
    return {**reason, "forced": winner != victim and is_forced(search, line.positions[1], winner, victim, to_come)}


def _reason(kind: ReasonKind, line: Line, index: int) -> Reason:
    position = line.positions[index]
    return {
        "kind": kind,
        "seat": line.seat,
        "step": index,
        "move": move_effect(position, line.moves[index]),
        "moves": sum(earlier.turn == position.turn for earlier in line.positions[: index + 1]),
        "gain": line.gains[index],
        "net": line.net,
        "forced": False,
        "cause": None,
    }
