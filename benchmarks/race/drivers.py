"""Each computer driver against the one below it, and Master alone against par.

    python -m benchmarks.race.drivers [--races 100] [--preset classic] [--seed 1]

Races are spread over the built-in tracks, grid and order alternated. Exits with status 1 if a target is missed.
"""

import argparse
import sys
from itertools import pairwise
from random import Random
from statistics import mean

from zugwerk.games.game import LEVELS
from zugwerk.games.race import BUILT_IN_TRACKS, PRESETS, Options, built_in_track, result
from zugwerk.games.race.drivers import drive_race, match
from zugwerk.games.race.solver import set_up

LEAST_SHARE = 0.7
TRACKS = [built_in_track(name) for name in BUILT_IN_TRACKS]


def alone(options: Options, seed: int) -> bool:
    print(f"Alone on each of {len(TRACKS)} tracks\n{'driver':<8}{'finished':>9}{'moves / par':>13}")
    starts = [set_up(track, 1, options) for track in TRACKS]
    by_track = [[drive_race(start, [level], Random(seed)) for level in LEVELS] for start in starts]
    met = True
    for level, races in zip(LEVELS, zip(*by_track, strict=True), strict=True):
        ratios = [race.cars[0].moves / race.options.par for race in races if race.cars[0].finish]
        print(f"{level:<8}{len(ratios):>9}{mean(ratios):>13.2f}")
        met &= len(ratios) == len(races) and (level != "master" or max(ratios) == 1)
    return met


def duels(options: Options, races: int, seed: int) -> bool:
    print(f"\n{races} races a pair\n{'pair':<18}{'won':>5}{'shared':>8}{'lost':>6}")
    met = True
    for lower, higher in pairwise(LEVELS):
        winners = [it.winners for it in map(result, match(TRACKS, (higher, lower), options, races, seed)) if it]
        won, lost = winners.count((0,)), winners.count((1,))
        print(f"{f'{higher} - {lower}':<18}{won:>5}{races - won - lost:>8}{lost:>6}", flush=True)
        met &= won >= LEAST_SHARE * races
    return met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--races", type=int, default=100)
    parser.add_argument("--preset", choices=PRESETS, default="classic")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    rules = Options.from_json({"preset": given.preset})
    sys.exit(0 if alone(rules, given.seed) & duels(rules, given.races, given.seed) else 1)
