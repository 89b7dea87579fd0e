"""Today's engine against that of an earlier commit, in the same run. It resumes from its journals.

    python -m benchmarks.star.progress [speed] [duel] [crowd] [--commit ce78456] [--games 200] [--seconds 0.05]

Both sides are plain engines at the level master, on one thread, with the same CPU time for each move.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.star.earlier import RUNS, EarlierEngine
from benchmarks.star.tables import ends, row, share
from zugwerk.games.star import Move, Position, play, start_position
from zugwerk.games.star.engine import Engine
from zugwerk.games.star.match import Match, play_match, scores

SEED = 14
SPEED_NODES = 100_000
SPEED_ROUNDS = 6


class Rivals:
    """The two engines, with the CPU time and the moves that each has spent."""

    def __init__(self, commit: str) -> None:
        self._today, self._earlier = Engine(), EarlierEngine(commit)
        self.commit = self._earlier.commit
        self.spent: Counter[tuple[str, str]] = Counter()
        for entrant in ("today", "earlier"):
            self.move(entrant, start_position(), nodes=1)

    def move(self, entrant: str, position: Position, **limits: Any) -> Move:
        engine, asked = (self._today, position) if entrant == "today" else self._earlier.posed(position)
        started = time.process_time_ns()
        found = engine.search(asked, **limits)
        self.spent.update({(entrant, "ns"): time.process_time_ns() - started, (entrant, "nodes"): found.nodes})
        self.spent[entrant, "moves"] += 1
        return Move(*found.move)

    def both(self, what: str, per: str) -> list[float]:
        """Today's and the earlier engine's amount of `what` for each `per`."""
        return [self.spent[entrant, what] / max(self.spent[entrant, per], 1) for entrant in ("today", "earlier")]


def speed(rivals: Rivals) -> Iterator[str]:
    """Both search the same positions: one from each of the first rounds of a game that the earlier engine plays."""
    yield "| Armies | Moves searched a second | Earlier | Ratio |\n|---|---|---|---|"
    for players in (2, 4, 8):
        positions = [start_position(players)]
        while len(positions) < SPEED_ROUNDS * players and not positions[-1].outcome:
            positions.append(play(positions[-1], rivals.move("earlier", positions[-1], nodes=5000, seed=SEED)))
        rivals.spent.clear()
        for position in positions[:-1:players]:
            for entrant in ("today", "earlier"):
                rivals.move(entrant, position, nodes=SPEED_NODES)
        today, earlier = (1000 * rate for rate in rivals.both("nodes", "ns"))
        yield row(players, f"{today:.2f} million", f"{earlier:.2f} million", f"{today / earlier:.1f} ×")


def strength(rivals: Rivals, opponents: int, games: int, seconds: float, journal: Path) -> Iterator[str]:
    """Each move gets `seconds` of CPU time, so a busy machine changes nothing."""

    def player(entrant: str, position: Position, seed: int) -> Move:
        deadline = time.process_time() + seconds
        return rivals.move(entrant, position, stop=lambda: time.process_time() >= deadline, seed=seed)

    match = Match(("today", *["earlier"] * opponents), (), 0, SEED)
    rivals.spent.clear()
    played = list(play_match(match, games, player, journal))
    times = ", ".join(f"{spent / 1e6:.0f}" for spent in rivals.both("ns", "moves"))
    yield "| Opponents | Games | Score | Mate, bare king, material | Plies | CPU ms a move: today, earlier |"
    yield "|---|---|---|---|---|---|"
    yield row(opponents, games, share(scores(match, played)[0], games), *ends(played), times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=["speed", "duel", "crowd"])
    parser.add_argument("--commit", default="ce78456")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=0.05)
    parser.add_argument("--journals", type=Path, default=RUNS, help="Empty it after a change to the engine.")
    arguments = parser.parse_args()
    rivals, opponents = Rivals(arguments.commit), {"duel": 1, "crowd": 3}
    arguments.journals.mkdir(parents=True, exist_ok=True)
    for part in arguments.parts:
        journal = arguments.journals / f"{part}_{rivals.commit}_{arguments.seconds}.jsonl"
        games, seconds = arguments.games, arguments.seconds
        for line in speed(rivals) if part == "speed" else strength(rivals, opponents[part], games, seconds, journal):
            print(line, flush=True)


if __name__ == "__main__":
    main()
