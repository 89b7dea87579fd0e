"""Racetrack's computer drivers, as a table sees them."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from zugwerk.games.game import Appraisal, Computer, Leaning, Level
from zugwerk.games.race.drivers.judge import Judge
from zugwerk.games.race.drivers.levels import choose, rank_start_points
from zugwerk.games.race.game import GAME
from zugwerk.games.race.leanings import liking
from zugwerk.games.race.solver.par import warm_up
from zugwerk.games.race.state import Race

# A cost above this is no count of moves: the car is bound to crash, or is beyond the solver's table.
_LONGEST_RACE = 5000
_WORST_LOSS = 8


class Drivers(Computer[Race]):
    """A move takes milliseconds once the track's table is made, so there is no time to divide up."""

    unit = "moves"
    blunder = 2

    def warm_up(self) -> None:
        warm_up(has_walls=False)
        warm_up(has_walls=True)

    def choose(self, state: Race, level: Level, seed: int, seconds: float, leaning: Leaning | None = None) -> str:
        dice = Random(f"{seed}/{state.round}/{state.to_move}")
        return choose(state, level, dice, partial(liking, state, leaning) if leaning else None)

    def appraise(self, state: Race, action: str, seconds: float) -> Appraisal:
        """By the moves that the car then needs with the track to itself. Off the track, no move is judged."""
        judge, seat = Judge(state), state.queue[0]
        if state.round == 0:
            costs = {option: cost for cost, option in rank_start_points(judge, state)}
        else:
            options = [] if state.cars[seat].excursion else judge.options(state, seat)
            costs = {move.action: cost for cost, move in options}
        best = next(iter(costs), action)
        wasted = costs[action] - costs[best] if action in costs else 0
        loss = min(wasted, _WORST_LOSS)
        missed_win = loss > 0 and _wins(state, best) and not _wins(state, action)
        return Appraisal(best if loss else action, loss, wasted > _LONGEST_RACE, missed_win)

    def costly_blocks(self, state: Race) -> Mapping[str, Sequence[int]]:
        """A block costs if the car could have kept out of the way, with no hit, and needed fewer moves."""
        if state.round == 0 or state.cars[state.queue[0]].excursion:
            return {}
        options = Judge(state).options(state, state.queue[0])
        hindered = {move.action: set(GAME.hindered(state, move.action)) for _, move in options}
        clear = [(cost, move.action) for cost, move in options if move.outcome in ("safe", "finish")]
        blocks = {}
        for cost, move in options:
            faster = [action for least, action in clear if least <= cost - 1 and least < _LONGEST_RACE]
            if seats := {seat for action in faster for seat in hindered[move.action] - hindered[action]}:
                blocks[move.action] = sorted(seats)
        return blocks

    def prospects(self, state: Race) -> Sequence[float | None]:
        """Minus the moves in which each car would finish, if it made no more mistakes."""
        judge = Judge(state)
        needs = (0 if car.finish else judge.car(car) if car.point else _LONGEST_RACE for car in state.cars)
        return [
            -car.moves - need if need < _LONGEST_RACE else None for car, need in zip(state.cars, needs, strict=True)
        ]


def _wins(race: Race, action: str) -> bool:
    first = not any(car.finish for car in race.cars)
    return first and GAME.apply(race, action).state.cars[race.queue[0]].finish is not None


COMPUTER = Drivers()
