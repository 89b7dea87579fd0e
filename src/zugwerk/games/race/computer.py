"""Racetrack's computer drivers, as a table sees them."""

from collections.abc import Sequence
from random import Random

from zugwerk.games.game import Computer, Level
from zugwerk.games.race.drivers.judge import Judge
from zugwerk.games.race.drivers.levels import STYLES, choose, rank_moves, rank_start_points
from zugwerk.games.race.rules import HALT
from zugwerk.games.race.solver.par import warm_up
from zugwerk.games.race.state import Race
from zugwerk.games.race.track import CellMap, DrawnTrack


class Drivers:
    """A move takes milliseconds once the track's table is made, so there is no time to divide up."""

    def warm_up(self) -> None:
        warm_up(DrawnTrack)
        warm_up(CellMap)

    def choose(self, state: Race, level: Level, seed: int, seconds: float) -> str:
        return choose(state, level, Random(f"{seed}/{state.round}/{state.to_move}"))

    def rank(self, state: Race, count: int, seconds: float) -> Sequence[tuple[str, float]]:
        """The score is minus the moves that the car will need."""
        if state.round == 0:
            costs = rank_start_points(Judge(state), state)
        else:
            costs = [(cost, move.action) for cost, move in rank_moves(Judge(state), state, STYLES["master"])]
        return [(action, -float(cost)) for cost, action in costs[:count]] or [(HALT, 0.0)]


COMPUTER: Computer[Race] = Drivers()
