"""Rides on random dice, played as cheaply as the rules allow."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from statistics import median
from typing import NamedTuple

from zugwerk.games.gravel.routing.course import Step
from zugwerk.games.gravel.rules.on_map import MapRules, position_of
from zugwerk.games.gravel.rules.state import State
from zugwerk.games.gravel.settings import MOST_MOVES

Progress = Callable[[float], None]


class DiceLegRules(MapRules):
    """These stop at the cutoff: to turn the way home into steps would take longer than the dice leg."""

    def metres_home(self, state: State) -> float:
        return self.course.routes.metres_home(position_of(state).vertex)

    def _head_home(self, state: State, first: Step | None = None) -> State:
        return state


class DiceLeg(NamedTuple):
    steps: Sequence[Step]
    stops: int
    end: State

    @property
    def repeated_share(self) -> float:
        """How much of it is on stretches that it has ridden before, in either direction."""
        fresh = {step.link.stretch: step.metres / (2 if step.dead_end else 1) for step in self.steps}
        return max(0, 1 - sum(fresh.values()) / self.end.metres) if self.end.metres else 0

    @property
    def most_passes(self) -> int:
        return max(Counter(step.link.stretch for step in self.steps).values(), default=0)

    @property
    def busy_metres(self) -> float:
        return sum(step.metres * step.link.busy / step.link.metres for step in self.steps if step.link.busy)


class Trial:
    """One ride, a move at a time."""

    def __init__(self, rules: DiceLegRules, random: Random) -> None:
        self._rules, self._random = rules, random
        self.state = rules.start()
        self._steps: list[Step] = []
        self._moves = [(0, 0, self.state)]
        """The steps, the stops and the state after no move, after one, and so on."""

    def play_move(self) -> float:
        """Play on to the end of the next move, and return the metres of a ride that heads home there."""
        rules, state, stops = self._rules, self.state, self._moves[-1][1]
        while not state.cutoff and (state.moves < len(self._moves) or state.to_go):
            if state.phase == "riding":
                self._steps.append(position_of(state).ahead[0])
                state = rules.ride_step(state)
            else:
                due = rules.due(state)
                assert due
                state = rules.throw(state, self._random.randint(1, due.sides))
                stops += state.phase == "riding"
        self.state = state
        self._moves.append((len(self._steps), stops, state))
        return state.metres + rules.metres_home(state)

    def after(self, moves: int) -> DiceLeg:
        steps, stops, state = self._moves[moves]
        return DiceLeg(self._steps[:steps], stops, state)


def play_to_median(trials: list[Trial], metres: float, progress: Progress) -> tuple[int, list[DiceLeg]]:
    """Play all rides a move at a time, until the median is past `metres`; then take the nearer of the last two."""
    medians = [0.0]
    while medians[-1] < metres and len(medians) <= MOST_MOVES:
        medians.append(median(trial.play_move() for trial in trials))
        progress(min(1, medians[-1] / metres))
        if 2 * sum(trial.state.cutoff is not None for trial in trials) > len(trials):
            break
    moves = min(range(1, len(medians)), key=lambda moves: abs(medians[moves] - metres))
    return moves, [trial.after(moves) for trial in trials]


def play_to_cutoff(trials: list[Trial], progress: Progress) -> tuple[int, list[DiceLeg]]:
    """Play each ride until its budget ends it. The moves are those of the median ride."""
    for done, trial in enumerate(trials, 1):
        trial.play_move()
        while not trial.state.cutoff:
            trial.play_move()
        progress(done / len(trials))
    return max(1, round(median(trial.state.moves for trial in trials))), [trial.after(-1) for trial in trials]
