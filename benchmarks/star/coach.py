"""Measures the coach on the moves of easy computers: how long a verdict takes, and whether a deeper search agrees.

    python -m benchmarks.star.coach [--moves N] [--seed N]

Times are CPU times, as shares of a hint in the same positions.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import TypeVar

from zugwerk.games.star import Move, Position, play, start_position
from zugwerk.games.star.advice import JUDGING_SECONDS, THINKING_SECONDS
from zugwerk.games.star.coach.appraisal import appraise
from zugwerk.games.star.coach.lines import WORTH_TELLING
from zugwerk.games.star.coach.verdict import judge
from zugwerk.games.star.computer import engine, ranking

Result = TypeVar("Result")


def easy_moves(players: int, count: int, seed: int) -> Iterator[tuple[Position, Move]]:
    position = start_position(players)
    for number in range(count):
        move = engine().search(position, "easy", nodes=100_000, seed=1000 * seed + number).move
        yield position, move
        position = play(position, move)
        position = start_position(players) if position.outcome else position


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    began = time.process_time()
    return work(), time.process_time() - began


def row(players: int, count: int, seed: int) -> str:
    passed: list[float] = []
    faulted: list[float] = []
    hints = []
    explained = confirmed = 0
    for position, move in easy_moves(players, count, seed):
        verdict, seconds = timed(partial(judge, ranking, position, [move], JUDGING_SECONDS, WORTH_TELLING))
        (faulted if verdict["line"] else passed).append(seconds)
        if verdict["reason"]:
            deeper, seconds = timed(partial(appraise, ranking, position, move, THINKING_SECONDS))
            hints.append(seconds)
            explained += 1
            confirmed += deeper.missed_win or deeper.loss >= WORTH_TELLING / 2
    shares = [f"{median(times) / median(hints):.2f}" for times in (passed, faulted)]
    return f"| {players} | {' | '.join(shares)} | {len(faulted)} of {count} | {explained} | {confirmed} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--moves", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print("| Armies | Time to pass a move | To fault one | Faulted | With a reason | Confirmed |\n" + "|---" * 6 + "|")
    for players in (2, 4, 8):
        print(row(players, arguments.moves, arguments.seed), flush=True)


if __name__ == "__main__":
    main()
