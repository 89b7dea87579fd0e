"""The engine as Python sees it: limits, threads, and the way in and out of the kernels."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from ctypes import addressof, memset, sizeof
from dataclasses import dataclass
from random import Random
from threading import Thread

from zugwerk.errors import IllegalActionError, InputError
from zugwerk.games.game import Level
from zugwerk.games.star.engine import native
from zugwerk.games.star.engine.deepening import deepen, first_moves
from zugwerk.games.star.engine.layout import FORCED, TABLE_SIZE, WHOLE_BOARD, WIN, Core
from zugwerk.games.star.engine.loading import blank_cores, clear, decode, load_geometry, load_position, load_variant
from zugwerk.games.star.engine.settings import Style, strength_at
from zugwerk.games.star.engine.stance import load_stance
from zugwerk.games.star.position import Move, Position, start_position
from zugwerk.games.star.variant import Variant

DEEPEST_PERFT = 12
MOST_THREADS = 64
_FREE_OPPONENTS = 1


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
    """A computer player for every variant. Use one for each thread of your own.

    A plain one searches on one thread and remembers nothing between calls. One that `remembers` keeps its
    transposition table. A search may use up to `threads`. Either makes its answers unrepeatable.
    """

    def __init__(self, *, remembers: bool = False, threads: int = 1) -> None:
        if not 1 <= threads <= MOST_THREADS:
            raise InputError(f"An engine has 1 to {MOST_THREADS} threads, not {threads}.", "star-threads")
        self._remembers, (self._cores, self._table) = remembers, blank_cores(threads if native.HAS_THREADS else 1)
        self._variants: dict[int, Variant] = {}
        self._load(start_position())

    def perft(self, position: Position, depth: int) -> int:
        """The number of sequences of `depth` legal moves, by the search's own move generator."""
        if not 0 <= depth <= DEEPEST_PERFT:
            raise InputError(f"The depth must be from 0 to {DEEPEST_PERFT}, not {depth}.", "star-depth")
        if depth == 0 or position.outcome:
            return int(depth == 0)
        core = self._load(position)
        with native.watched(core, lambda: False):
            return native.perft(core, depth)

    def search(
        self,
        position: Position,
        level: Level | float = "master",
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        count: int = 1,
        seed: int = 0,
        style: Style | None = None,
        stop: Callable[[], bool] | None = None,
        threads: int | None = None,
        rounds: float | None = None,
    ) -> Analysis:
        """Find the `count` best moves. There is always at least one, and each is legal.

        The search ends after `seconds`, after the level's share of `nodes`, or as soon as `stop()` is true, which
        is asked every few milliseconds. With none of these it takes a second. With `nodes` alone, the
        same arguments always give the same answer. In a short game, material decides after so many more `rounds`.
        """
        if position.outcome:
            raise IllegalActionError("The game is over.", "star-game-over")
        if rounds is not None and not rounds > 0:
            raise InputError(f"The rounds that are left must be above 0, not {rounds}.", "star-rounds-left")
        started, strength, style, chance = time.perf_counter(), strength_at(level), style or Style(), Random(seed)
        if seconds is None and nodes is None and stop is None:
            seconds = 1
        depth, horizon = (math.floor(number + chance.random()) for number in (strength.depth, strength.horizon))
        limit = strength.node_limit(nodes, seconds)
        # The lower levels are held back on purpose, so only the master gets help.
        used = max(1, min(threads or MOST_THREADS, len(self._cores))) if strength.share == 1 else 1
        cores = [self._load(position, thread, rounds) for thread in range(used)]
        entries = TABLE_SIZE if self._remembers else min(TABLE_SIZE, 1 << limit.bit_length())
        if not self._remembers:
            memset(addressof(self._table), 0, entries * sizeof(self._table) // TABLE_SIZE)
        for core in cores:
            core.horizon, core.avoids_gifts = horizon, strength.weighs_chances
            core.free_opponents, core.node_limit, core.table_mask = _FREE_OPPONENTS, limit, entries - 1
            clear(core.history)
            clear(core.killers)
            load_stance(core, position, position.turn, style, strength.weighs_chances)
        biases = first_moves(cores[0], strength, style, count, chance)
        for core in cores:
            core.moves[: len(biases)], core.biases[: len(biases)] = list(biases), list(biases.values())
            core.top[1], core.helpless[0] = len(biases), cores[0].helpless[0]
        wanted, deadline = max(1, min(count, len(biases))), math.inf if seconds is None else started + seconds

        def is_due() -> bool:
            return time.perf_counter() >= deadline or bool(stop and stop())

        # Every other thread keeps a ply ahead, so that the threads fill the table for each other.
        def work(thread: int) -> tuple[list[tuple[int, int]], int]:
            return deepen(cores[thread], position, wanted, depth, ahead=thread % 2)

        if is_due():
            for core in cores:
                core.stop = True
        with _helped(cores, work), native.watched(cores[0], is_due):
            ranking, finished = work(0)
        found = tuple((decode(move), _in_pawns(score)) for move, score in ranking)
        return Analysis(found, finished, sum(core.nodes for core in cores), time.perf_counter() - started)

    def standings(self, position: Position) -> list[float | None]:
        """How far each seat is ahead, in pawns, by the evaluation alone. A seat that is out has None."""
        scores = dict.fromkeys(position.living, 0)
        if len(scores) > 1:
            core = self._load(position)
            for seat in scores:
                core.horizon, core.turn[0] = WHOLE_BOARD, seat
                load_stance(core, position, seat, Style())
                scores[seat] = native.evaluate(core)
        mean = sum(scores.values()) / max(len(scores), 1)
        return [(scores[seat] - mean) / 100 if seat in scores else None for seat in range(position.variant.players)]

    def _load(self, position: Position, thread: int = 0, rounds: float | None = None) -> Core:
        core = self._cores[thread]
        if thread not in self._variants:
            load_geometry(core)
        if self._variants.get(thread) != position.variant:
            load_variant(core, position.variant)
            self._variants[thread] = position.variant
        load_position(core, position, rounds)
        return core


@contextmanager
def _helped(cores: Sequence[Core], work: Callable[[int], object]) -> Iterator[None]:
    """Meanwhile, do the work of each core but the first on a thread of its own."""
    helpers = [Thread(target=work, args=[thread]) for thread in range(1, len(cores))]
    try:
        for helper in helpers:
            helper.start()
        yield
    finally:
        for core in cores:
            core.stop = True
        for helper in filter(Thread.is_alive, helpers):
            helper.join()


def _in_pawns(score: int) -> float:
    return score / 100 if abs(score) <= FORCED else math.copysign(1000 - (WIN - abs(score)), score)
