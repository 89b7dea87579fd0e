"""Plays the strength and fairness matches, and prints their tables. Stop it at any time: it resumes from its journals.

python -m benchmarks.star.matches strength|fairness [--games 100] [--nodes 10000] [--rules A,B]
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from benchmarks.star.baseline import ThreePly, beginner
from benchmarks.star.earlier import RUNS
from benchmarks.star.tables import ends, row, share
from zugwerk.games.game import Level
from zugwerk.games.star import Move, Position, Variant
from zugwerk.games.star.engine import Engine
from zugwerk.games.star.match import Match, Played, play_match, scores
from zugwerk.games.star.notation import parse_rules

STRENGTH: list[tuple[tuple[str, ...], str]] = [
    (("master", "easy"), "98 %"),
    (("medium", "easy"), "70 %"),
    (("strong", "medium"), "70 %"),
    (("master", "strong"), "70 %"),
    (("medium", "easy", "easy", "easy"), "40 %"),
    (("strong", "medium", "medium", "medium"), "40 %"),
    (("master", "strong", "strong", "strong"), "40 %"),
    (("master", "three-ply"), "90 %"),
    (("beginner", "easy"), ""),
]
FAIRNESS_LEVEL = "strong"


class Arena:
    """Plays matches, or reads them from their journals."""

    def __init__(self, games: int, nodes: int, rules: tuple[str, ...], journals: Path) -> None:
        self._games, self._nodes, self._rules, self._journals = games, nodes, rules, journals
        self._engine, self._three_ply = Engine(), ThreePly()
        journals.mkdir(parents=True, exist_ok=True)

    def play(self, entrants: tuple[str, ...]) -> tuple[Match, list[Played]]:
        match = Match(entrants, self._rules, self._nodes, seed=0)
        journal = self._journals / f"{'_'.join(entrants + self._rules)}_{self._nodes}.jsonl"
        return match, list(play_match(match, self._games, self._move, journal))

    def _move(self, entrant: str, position: Position, seed: int) -> Move:
        if entrant == "three-ply":
            return self._three_ply.choose(position, seed)
        if entrant == "beginner":
            return beginner(position, seed)
        return self._engine.search(position, cast(Level, entrant), nodes=self._nodes, seed=seed).move


def strength_table(arena: Arena) -> Iterator[str]:
    """The first entrant's share of the points in each pairing."""
    yield "| Match | Games | Score | Target | Mate, bare king, material | Plies |"
    yield "|---|---|---|---|---|---|"
    for entrants, target in STRENGTH:
        match, games = arena.play(entrants)
        name = f"{entrants[0]} against {'3 × ' * (len(entrants) > 2)}{entrants[1]}"
        yield row(name, len(games), share(scores(match, games)[0], len(games)), target, *ends(games))


def fairness_table(arena: Arena) -> Iterator[str]:
    """Each seat's share of the points when all play alike."""
    yield "| Players | Games | Mate, bare king, material | Plies | Score of each seat, in turn order |"
    yield "|---|---|---|---|---|"
    for players in range(2, 9):
        _, games = arena.play((FAIRNESS_LEVEL,) * players)
        seats = [
            f"{colour} {share(sum(game.points(seat) for game in games), len(games))}"
            for seat, colour in enumerate(Variant(players).colours)
        ]
        yield row(players, len(games), *ends(games), ", ".join(seats))


def main() -> None:
    tables = {"strength": strength_table, "fairness": fairness_table}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--nodes", type=int, default=10_000)
    parser.add_argument("--rules", type=parse_rules, default=[])
    parser.add_argument("--journals", type=Path, default=RUNS, help="Empty it after a change to the engine.")
    arguments = parser.parse_args()
    arena = Arena(arguments.games, arguments.nodes, tuple(sorted(arguments.rules)), arguments.journals)
    for line in tables[arguments.table](arena):
        print(line, flush=True)


if __name__ == "__main__":
    main()
