"""How well ratings find the order of strength: `python -m benchmarks.clubs.ratings`."""

import math
from random import Random
from statistics import mean, quantiles

from scipy.stats import spearmanr

from zugwerk.clubs.pairing import table_sizes
from zugwerk.clubs.ratings import Rating, rated

PLAYERS, GAMES = 30, 20
# The model's constants were chosen on seeds below 100.
SEEDS = range(1000, 1200)
ELO_SCALE = 400 / math.log(10)


def correlation(seed: int, only_a_winner: bool) -> float:
    """Each round has one table size from 2 to 8. Any two finish in the order that Elo's formula makes likely."""
    random = Random(seed)
    strengths = [random.gauss(1500, 200) for _ in range(PLAYERS)]
    ratings = [Rating()] * PLAYERS
    for _ in range(GAMES):
        waiting = random.sample(range(PLAYERS), PLAYERS)
        for size in table_sizes(PLAYERS, random.randint(2, 8)):
            form = {
                player: strengths[player] / ELO_SCALE - math.log(random.expovariate(1)) for player in waiting[:size]
            }
            waiting, order = waiting[size:], sorted(form, key=form.__getitem__, reverse=True)
            places = [min(place, 2) if only_a_winner else place for place in range(1, size + 1)]
            for player, rating in zip(order, rated([ratings[player] for player in order], places), strict=True):
                ratings[player] = rating
    return float(spearmanr(strengths, [rating.mean for rating in ratings]).statistic)


def main() -> None:
    for name, only_a_winner in (("every place counts", False), ("all losers are equal", True)):
        found = [correlation(seed, only_a_winner) for seed in SEEDS]
        low, *_, high = quantiles(found, n=10)
        above = sum(value > 0.8 for value in found) / len(found)
        print(f"{name:24}mean {mean(found):.2f}; the middle 80 % {low:.2f} to {high:.2f}; {above:.0%} above 0.8")


if __name__ == "__main__":
    main()
