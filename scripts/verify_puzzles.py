"""Verifies a file of puzzles again: mates by the plain rules, the others by today's engine."""

import argparse
import sys
from pathlib import Path

from zugwerk.games.star.engine import Engine
from zugwerk.games.star.puzzles.collection import Puzzle, read_puzzles
from zugwerk.games.star.puzzles.line import solver_plies
from zugwerk.games.star.puzzles.proof import only_mate
from zugwerk.games.star.puzzles.tactics import BY_PAWNS, deep_nodes, is_clear

BUNDLED = Path(__file__).resolve().parents[1] / "src/zugwerk/games/star/puzzles/puzzles.jsonl"


def holds(engine: Engine, puzzle: Puzzle) -> bool:
    start, own = puzzle.line[0].before, solver_plies(puzzle.line)
    if "material" not in puzzle.themes:
        return only_mate(start, len(own)) == [ply.move for ply in puzzle.line]
    searches = ((ply, engine.search(ply.before, nodes=deep_nodes(start), count=2, style=BY_PAWNS)) for ply in own)
    return all(found.move == ply.move and is_clear(found, first=ply is own[0]) for ply, found in searches)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=BUNDLED)
    parser.add_argument("--drop", action="store_true", help="take those that fail out of the file")
    arguments = parser.parse_args()
    engine, puzzles, kept = Engine(), read_puzzles(arguments.file.read_text(encoding="utf-8")), []
    for puzzle in puzzles:
        if holds(engine, puzzle):
            kept.append(puzzle)
        else:
            print(puzzle.id, ",".join(puzzle.themes), "fails", flush=True)
    print(f"{len(kept)} of {len(puzzles)} puzzles hold.")
    if arguments.drop:
        arguments.file.write_text("".join(f"{puzzle.as_json()}\n" for puzzle in kept), encoding="utf-8")
    return int(len(kept) < len(puzzles) and not arguments.drop)


if __name__ == "__main__":
    sys.exit(main())
