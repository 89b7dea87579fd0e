"""Simulated players meet the adaptive computer as newcomers. Prints how they score after their first ten games.

    python -m benchmarks.star.adapting [--careers 4] [--games 20] [--nodes 4000]

Some are the engine's own strengths. The others play differently, and the scale was not made for them.
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import mean
from typing import TypeAlias

from benchmarks.star.baseline import beginner
from benchmarks.star.earlier import EarlierEngine
from benchmarks.star.tables import row, share
from zugwerk.games.adapting import Estimate
from zugwerk.games.star import Move, Position, legal_moves
from zugwerk.games.star.engine import Engine
from zugwerk.games.star.match import Match, play_game

Person: TypeAlias = Callable[[Position, int], Move]
LEARNING_GAMES = 10


def people(engine: Engine, nodes: int) -> dict[str, Person]:
    earlier = EarlierEngine("ce78456")

    def today(strength: float, position: Position, seed: int) -> Move:
        return engine.search(position, strength, nodes=nodes, seed=seed).move

    def before(level: str, position: Position, seed: int) -> Move:
        old, asked = earlier.posed(position)
        return Move(*old.search(asked, level, nodes=nodes, seed=seed).move)

    def absent_minded(position: Position, seed: int) -> Move:
        dice = Random(seed)
        return dice.choice(legal_moves(position)) if dice.random() < 0.15 else today(2, position, seed)

    return {
        **{f"Strength {strength}": partial(today, strength) for strength in (0, 0.7, 1.5, 2.2, 3)},
        "Beginner": beginner,
        "Medium of ce78456": partial(before, "medium"),
        "Master of ce78456": partial(before, "master"),
        "Strong, but every seventh move at random": absent_minded,
    }


def career(engine: Engine, person: Person, match: Match, games: int) -> Iterator[tuple[float, float]]:
    """The computer's strength in each game, and the person's points."""
    estimate = Estimate()

    def player(entrant: str, position: Position, seed: int) -> Move:
        if entrant == "person":
            return person(position, seed)
        return engine.search(position, estimate.strength, nodes=match.nodes, seed=seed).move

    for game in range(games):
        points = play_game(match, game, player).points(game % 2)
        yield estimate.strength, points
        estimate = estimate.after(points)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--careers", type=int, default=4)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--nodes", type=int, default=4000)
    arguments = parser.parse_args()
    engine = Engine()
    print("| Player | Games | Score | The computer's mean strength |\n|---|---|---|---|")
    for name, person in people(engine, arguments.nodes).items():
        matches = [Match(("person", "computer"), (), arguments.nodes, seed) for seed in range(arguments.careers)]
        careers = [list(career(engine, person, match, arguments.games)) for match in matches]
        strengths, points = zip(*(game for games in careers for game in games[LEARNING_GAMES:]), strict=True)
        print(row(name, len(points), share(sum(points), len(points)), f"{mean(strengths):.1f}"), flush=True)


if __name__ == "__main__":
    main()
