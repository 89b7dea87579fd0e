"""The engine as Python sees it: iterative deepening, limits, and the way in and out of the kernels."""

import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from zugwerk.errors import IllegalActionError, InputError
from zugwerk.games.game import Level
from zugwerk.games.star.engine import turns
from zugwerk.games.star.engine.chances import mate_in_two, weigh_traps
from zugwerk.games.star.engine.core import TABLE_SIZE, must_stop
from zugwerk.games.star.engine.evaluation import FORCED, WIN, army_worth, evaluate
from zugwerk.games.star.engine.loading import decode, load_position, load_variant, new_core
from zugwerk.games.star.engine.root import order_root, search_root
from zugwerk.games.star.engine.settings import STRENGTHS, Strength, Style
from zugwerk.games.star.pieces import Seat
from zugwerk.games.star.position import Move, Position
from zugwerk.games.star.variant import Variant

DEEPEST_PERFT = 12
_FREE_OPPONENTS = 1
_WATCH_INTERVAL = 0.004

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Analysis:
    """What a search found. `nodes` counts the moves made, and `depth` is the last one that it finished."""

    ranking: tuple[tuple[Move, float], ...]
    """The best moves with their scores for the mover: in pawns, or ±(1000 - plies) for a forced end."""
    depth: int
    nodes: int
    seconds: float

    @property
    def move(self) -> Move:
        """The move to play."""
        return self.ranking[0][0]


class Engine:
    """A computer player for every variant. It remembers nothing between calls; use one for each thread."""

    def __init__(self) -> None:
        self._core = new_core()
        self._variant: Variant | None = None

    def perft(self, position: Position, depth: int) -> int:
        """The number of sequences of `depth` legal moves, by the search's own move generator."""
        if not 0 <= depth <= DEEPEST_PERFT:
            raise InputError(f"The depth must be from 0 to {DEEPEST_PERFT}, not {depth}.", "star-depth")
        if depth == 0 or position.outcome:
            return int(depth == 0)
        self._load(position)
        return self._run(lambda: turns.perft(self._core, depth), lambda: False)

    def search(
        self,
        position: Position,
        level: Level = "master",
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        count: int = 1,
        seed: int = 0,
        style: Style | None = None,
        stop: Callable[[], bool] | None = None,
    ) -> Analysis:
        """Find the `count` best moves. There is always at least one, and each is legal.

        The search ends after `seconds`, after the level's share of `nodes`, or as soon as `stop()` is true, which
        is asked every few milliseconds. With none of these it takes a second. With `nodes` alone, the
        same arguments always give the same answer.
        """
        if position.outcome:
            raise IllegalActionError("The game is over.", "star-game-over")
        if level not in STRENGTHS:
            raise InputError(f"There is no level {level!r}; choose one of {', '.join(STRENGTHS)}.", "star-level")
        started = time.perf_counter()
        if seconds is None and nodes is None and stop is None:
            seconds = 1
        core, strength, style = self._core, STRENGTHS[level], style or Style()
        chance = np.random.default_rng(abs(seed))
        self._load(position)
        self._set_style(position, position.turn, style)
        core.sees_replies, core.avoids_gifts = strength.sees_replies, strength.weighs_chances
        core.overlooks_mates = len(position.living) > 2 and chance.random() < strength.oversight
        core.free_opponents, core.node_limit = _FREE_OPPONENTS, strength.node_limit(nodes, seconds)
        core.table_mask = min(TABLE_SIZE, 1 << int(core.node_limit).bit_length()) - 1
        core.table[: core.table_mask + 1] = core.history[:] = core.killers[:] = 0
        moves = order_root(core)
        core.biases[:moves] = chance.normal(0, strength.whim, moves)
        if style.favours:
            core.biases[:moves] += [round(100 * style.favours.get(decode(move), 0)) for move in core.moves[:moves]]
        deadline = math.inf if seconds is None else started + seconds
        ranking, depth = self._run(
            lambda: self._deepen(position, moves, max(1, min(count, moves)), strength),
            lambda: time.perf_counter() >= deadline or (stop is not None and stop()),
        )
        return Analysis(ranking, depth, int(core.nodes), time.perf_counter() - started)

    def standings(self, position: Position) -> list[float | None]:
        """How far each seat is ahead, in pawns, by the evaluation alone. A seat that is out has None."""
        if len(position.living) < 2:
            return [None if seat in position.out else 0.0 for seat in range(position.variant.players)]
        self._load(position)
        standings: list[float | None] = [None] * position.variant.players
        for seat in position.living:
            self._set_style(position, seat, Style())
            standings[seat] = evaluate(self._core) / 100
        return standings

    def _load(self, position: Position) -> None:
        if position.variant != self._variant:
            load_variant(self._core, position.variant)
            self._variant = position.variant
        load_position(self._core, position)

    def _set_style(self, position: Position, me: Seat, style: Style) -> None:
        core = self._core
        core.me = me
        core.material_weight, core.activity_weight, core.advance_weight, core.attack_weight, core.safety_weight = (
            round(256 * weight)
            for weight in (style.material, style.activity, style.advance, style.attack, style.safety)
        )
        # Among several opponents a blow to one helps the others too, so it counts less, and most against the leader.
        rivals = position.living_after(me)[:-1]
        armies = [position.material(seat) for seat in rivals]
        share = len(rivals) ** -0.5
        weights = [
            share * (0.5 + 0.5 * army * len(rivals) / sum(armies)) * (1 + style.grudges.get(seat, 0))
            for seat, army in zip(rivals, armies, strict=True)
        ]
        core.hostility[rivals] = [round(256 * weight) for weight in weights]
        core.wariness = round(256 * share)
        core.par = round((sum(weights) - 1) * sum(army_worth(core, seat) for seat in rivals) / len(rivals))

    def _deepen(
        self, position: Position, moves: int, wanted: int, strength: Strength
    ) -> tuple[tuple[tuple[Move, float], ...], int]:
        """Search ever deeper. Returns the ranking, and the last depth that was finished."""
        core = self._core
        ranking, depth = [(int(core.moves[0]), evaluate(core))], 0
        rivals, traps_to_find = position.living_after(position.turn)[:-1], strength.weighs_chances
        while depth < strength.depth and not must_stop(core):
            known = ranking[-1][1]
            finished = search_root(core, depth + 1, wanted)
            if finished >= wanted or (finished and not depth):
                ranking = [(int(core.moves[at]), int(core.merits[at])) for at in range(min(finished, wanted))]
            if finished < moves:
                break
            # Traps are looked for once there is a sound move to fall back on. Finding one changes the ranking.
            if traps_to_find and ranking[-1][1] < WIN - 3:
                traps_to_find = False
                if len(rivals) > 1 and weigh_traps(core):
                    continue
                if len(rivals) == wanted == 1 and (key := mate_in_two(core, rivals[0])):
                    ranking, depth = [(key, WIN - 3)], 3
                    break
            depth += 1
            # An iteration that starts from a mate prunes nothing, so it would have found a shorter one.
            plies = WIN - abs(ranking[-1][1])
            proven = abs(known) > FORCED and depth >= plies and len(rivals) == 1
            if moves == 1 or proven or ranking[-1][1] == WIN - 1:
                break
        return tuple((decode(move), _in_pawns(score)) for move, score in ranking), depth

    def _run(self, work: Callable[[], _Result], is_due: Callable[[], bool]) -> _Result:
        """Do `work` on another thread, and raise the kernels' stop flag once `is_due()`, or on Ctrl-C."""
        flag = self._core.stop
        flag[0] = is_due()
        with ThreadPoolExecutor(1) as pool:
            result = pool.submit(work)
            try:
                while not wait([result], _WATCH_INTERVAL).done and not is_due():
                    pass
            finally:
                flag[0] = True
        return result.result()


def _in_pawns(score: int) -> float:
    if abs(score) <= FORCED:
        return score / 100
    return float(np.sign(score) * (1000 - (WIN - abs(score))))
