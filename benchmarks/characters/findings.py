"""How often the review finds a pattern in games that have none: between plain engines, with times drawn by lot.

python -m benchmarks.characters.findings [GAMES]
"""

import sys
from collections import Counter
from dataclasses import replace
from random import Random

from benchmarks.characters.games import play_game
from zugwerk.review.build import build_review
from zugwerk.table.history import History
from zugwerk.table.record import record_of

ROUNDS = 35


def main(games: int) -> None:
    kinds: Counter[str] = Counter()
    for seed in range(games):
        game, dice = play_game([None] * 4, seed, ROUNDS), Random(seed)
        entries = [replace(entry, spent=dice.lognormvariate(2, 0.8)) for entry in game.entries]
        record = record_of(game.tables[-1], History(game.tables[0].position, entries))
        found = build_review(record, seconds=1).findings
        kinds.update({"any"} | {finding.kind for finding in found} if found else ())
    print(f"Of {games} games, these had a finding: {dict(kinds) or 'none'}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 16)
