"""Going through a record with the game's computer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, TypeAlias

from zugwerk.games.game import Appraisal, Computer, Game
from zugwerk.review.model import Cited
from zugwerk.table.changes import patched
from zugwerk.table.history import History
from zugwerk.table.record import Record

Chart: TypeAlias = list[tuple[float | None, ...]]

# The seconds of thought for one move.
_LEAST, _MOST = 0.005, 0.2
_SECOND_LOOKS, _DEEPER = 12, 4
_FIRST_PASS = 0.85


@dataclass(frozen=True)
class Turn:
    """One action. `hurt` are its victims, and `best_hurts` those of the best action. `rivals` were still playing."""

    move: Cited
    seconds: float
    by_person: bool
    # A move that the computer has not judged passes for the best.
    judged: bool
    appraisal: Appraisal
    hurt: frozenset[int]
    best_hurts: frozenset[int]
    exposure: Mapping[int, float]
    rivals: int

    @property
    def seat(self) -> int:
        return self.move.seat


@dataclass(frozen=True)
class Analysis:
    """`moves` has lapses and resignations too, and `chart` a row before the first of them and after each."""

    moves: Sequence[Cited]
    turns: Sequence[Turn]
    chart: Chart
    state_before: Callable[[Cited], Any]


def analyse(
    record: Record, rules: Game[Any], computer: Computer[Any], budget: float, progress: Callable[[float], None]
) -> Analysis:
    """Chart a game, and appraise its moves in about `budget` seconds. One under earlier rules is only charted."""
    history = History(record.start, record.entries)
    line = [entry for entry in history.line() if entry.kind in ("action", "lapse", "leave")]
    seqs = [0, *(entry.seq for entry in line)]
    moves = [Cited(index + 1, entry.seq, seqs[index], entry.seat, entry.action) for index, entry in enumerate(line)]
    seconds = max(_LEAST, min(budget / max(len(line), 1), _MOST))
    positions = list(accumulate((entry.changes for entry in line), patched, initial=record.start))

    def states() -> Iterator[Any]:
        return (rules.load(record.options, position) for position in positions)

    def state_before(move: Cited) -> Any:
        return rules.load(record.options, positions[move.number - 1])

    def appraised(move: Cited, state: Any, seconds: float) -> Turn:
        assert move.action
        entry, verdict = line[move.number - 1], computer.appraise(state, move.action, seconds)
        appraisal = verdict or Appraisal(move.action, 0)
        by_person = record.seats[move.seat].level is None and entry.note is None
        blocks = computer.costly_blocks(state)
        hurt, best_hurts = (
            frozenset((*rules.victims(state, action), *blocks.get(action, ())))
            for action in (move.action, appraisal.best)
        )
        exposure, rivals = _exposure(rules, state, blocks), len(rules.playing(state)) - 1
        return Turn(move, entry.spent, by_person, bool(verdict), appraisal, hurt, best_hurts, exposure, rivals)

    turns = {}
    for move, state in zip(moves, states(), strict=False):
        if move.action and record.revision == rules.revision:
            turns[move.number] = appraised(move, state, seconds)
        progress(_FIRST_PASS * move.number / len(moves))
    # Nobody should be called a blunderer on a glance.
    suspects = [turn for turn in turns.values() if turn.appraisal.loss >= computer.blunder]
    suspects.sort(key=lambda turn: (not turn.by_person, -turn.appraisal.loss))
    for count, turn in enumerate(suspects[:_SECOND_LOOKS], start=1):
        turns[turn.move.number] = appraised(turn.move, state_before(turn.move), _DEEPER * seconds)
        progress(_FIRST_PASS + (1 - _FIRST_PASS) * count / min(len(suspects), _SECOND_LOOKS))
    return Analysis(moves, list(turns.values()), _chart(rules, computer, states()), state_before)


def _exposure(rules: Game[Any], state: Any, blocks: Mapping[str, Sequence[int]]) -> dict[int, float]:
    shares = dict(rules.exposure(state))
    for action, seats in blocks.items():
        for seat in set(seats).difference(rules.victims(state, action)):
            shares[seat] = shares.get(seat, 0) + 1 / len(rules.legal(state))
    return shares


def _chart(rules: Game[Any], computer: Computer[Any], states: Iterator[Any]) -> Chart:
    """A seat whose standing cannot be told for a while keeps its last, as long as it plays."""
    chart: Chart = []
    for state in states:
        values, playing = computer.prospects(state) or rules.standing(state), rules.playing(state)
        last = chart[-1] if chart else values
        row = (last[seat] if value is None and seat in playing else value for seat, value in enumerate(values))
        chart.append(tuple(row))
    return chart
