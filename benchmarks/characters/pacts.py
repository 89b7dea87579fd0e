"""What an accepted pact does to a character's attacks, beside the same games without the offer.

python -m benchmarks.characters.pacts [GAMES]
"""

import sys
from collections import Counter
from random import Random

from benchmarks.characters.games import play_game
from zugwerk.characters import conversation, reading
from zugwerk.characters.cast import NAMES
from zugwerk.characters.context import PACT_LASTS, Context
from zugwerk.games.star.game import GAME

PLAYERS, OFFER_IN_ROUND = 4, 4
PERSON = 0


def blows(cast: list[str | None], seed: int, ally: int, target: int, offer: bool) -> Counter[str] | None:
    """The ally's moves and blows for the pact's whole term, whether or not it is kept. None if it is refused.

    The term is twelve rounds, unless the person or the target is out before.
    """
    offered_at = OFFER_IN_ROUND * PLAYERS

    def talk(context: Context) -> None:
        if offer and context.state.seq == offered_at:
            text = f"{cast[ally]}, let's attack {context.seats[target].colour} together"
            conversation.hear(context, PERSON, reading.read(context, PERSON, text), 1)

    game = play_game(cast, seed, OFFER_IN_ROUND + PACT_LASTS, talk)
    if offer and not any(pact.message for pact in game.state.pacts):
        return None
    counts: Counter[str] = Counter()
    for table, entry in list(zip(game.tables, game.entries, strict=False))[offered_at:]:
        if entry.seat == ally and {PERSON, target} <= set(GAME.playing(table.state)):
            victims = GAME.victims(table.state, entry.action or "")
            counts.update(moves=1, partner=PERSON in victims, target=target in victims)
    return counts


def main(games: int) -> None:
    totals = {True: Counter[str](), False: Counter[str]()}
    accepted = seed = 0
    while accepted < games:
        dice, seed = Random(seed), seed + 1
        cast: list[str | None] = [None, *dice.sample(NAMES, PLAYERS - 1)]
        ally, target = dice.sample(range(1, PLAYERS), 2)
        if (with_pact := blows(cast, seed, ally, target, offer=True)) is not None:
            totals[True].update(with_pact)
            totals[False].update(blows(cast, seed, ally, target, offer=False))
            accepted += 1
    print(f"{accepted} of {seed} offers accepted")
    for whom in ("partner", "target"):
        without, with_it = (100 * totals[offer][whom] / totals[offer]["moves"] for offer in (False, True))
        print(f"attacks on the {whom} in 100 moves: {without:.1f} without the pact, {with_it:.1f} with it")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
