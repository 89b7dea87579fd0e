"""Measures the engine beside Fairy-Stockfish playing Grand Chess, on one thread each, and prints a table.

    python -m benchmarks.star.speed [--peer PATH]

Rates are by CPU time, and the best of three turns that alternate between the two programs.
"""

import argparse
import csv
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import psutil

from zugwerk.games.star import Position, parse_position, start_position
from zugwerk.games.star.engine import Engine

CASES = Path(__file__).parents[2] / "tests" / "cases" / "star"
TURNS = 3
PERFT_DEPTH, PERFT_LEAVES = 4, 247_544_141
SEARCH_NODES = 1_000_000


class Peer:
    """Fairy-Stockfish at the start of a game of Grand Chess."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process
        self._ask("uci", "uciok")
        self._ask("setoption name Threads value 1\nsetoption name UCI_Variant value grand\nisready", "readyok")

    def perft(self) -> int:
        return int(self._ask(f"position startpos\ngo perft {PERFT_DEPTH}", "Nodes searched").split()[-1])

    def search(self) -> int:
        answer = self._ask(f"ucinewgame\nposition startpos\ngo nodes {SEARCH_NODES}", "bestmove")
        return int(re.findall(r" nodes (\d+)", answer)[-1])

    def cpu_seconds(self) -> float:
        times = psutil.Process(self._process.pid).cpu_times()
        return times.user + times.system

    def _ask(self, commands: str, last_line: str) -> str:
        assert self._process.stdin
        assert self._process.stdout
        print(commands, file=self._process.stdin, flush=True)
        answer = ""
        for line in self._process.stdout:
            answer += line
            if line.startswith(last_line):
                return answer
        raise RuntimeError(f"Fairy-Stockfish ended before it said {last_line!r}.")


def _rate(work: Callable[[], int], clock: Callable[[], float] = time.process_time) -> float:
    started = clock()
    return work() / (clock() - started) / 1e6


def _race(name: str, ours: Callable[[], int], theirs: Callable[[], int], peer: Peer, target: str) -> str:
    turns = [(_rate(ours), _rate(theirs, peer.cpu_seconds)) for _ in range(TURNS)]
    own, other = (max(rates) for rates in zip(*turns, strict=True))
    return f"| {name} | {own:.3g} million | {other:.3g} million | {own / other:.1f} × | {target} |"


def _mates() -> list[tuple[Position, list[str]]]:
    with (CASES / "mates.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [(parse_position(row["position"]), row["key_moves"].split()) for row in rows]


def table(engine: Engine, peer: Peer) -> Iterator[str]:
    """The rows, each as soon as it is measured."""

    def search(players: int) -> int:
        return engine.search(start_position(players), nodes=SEARCH_NODES).nodes

    start = start_position(2)
    assert engine.perft(start, PERFT_DEPTH) == PERFT_LEAVES
    yield "| What | Zugwerk | Fairy-Stockfish | Ratio | Target |"
    yield "|---|---|---|---|---|"
    yield _race("Perft 4, leaves a second", lambda: engine.perft(start, PERFT_DEPTH), peer.perft, peer, "3 ×")
    yield _race("Search, moves made a second", partial(search, 2), peer.search, peer, "1 ×")
    for players in (4, 8):
        yield f"| The same with {players} players | {_rate(partial(search, players)):.3g} million | | | |"
    late = max(engine.search(start_position(players), seconds=0.2).seconds - 0.2 for players in range(2, 9))
    yield f"| Longest overrun of a time limit, 2 to 8 players | {1000 * late:.0f} ms | | | |"
    mates = _mates()
    found = sum(str(engine.search(position, seconds=1).move) in keys for position, keys in mates)
    yield f"| Mates found, one second each | {found} of {len(mates)} | | | all |"
    yield f"| Memory of this process, after all that | {psutil.Process().memory_info().rss >> 20} MB | | | 500 MB |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--peer", default=shutil.which("fairy-stockfish") or "/usr/games/fairy-stockfish")
    command = parser.parse_args().peer
    if not shutil.which(command):
        sys.exit(f"{command} is missing. Install Debian's fairy-stockfish, or name the program with --peer.")
    with subprocess.Popen([command], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for line in table(Engine(), Peer(process)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
