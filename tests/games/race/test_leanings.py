from zugwerk.games.game import Leaning
from zugwerk.games.race.computer import COMPUTER
from zugwerk.games.race.game import GAME


def blocks(leaning):
    """How often the first car takes a move from the second, in a few races."""
    count = 0
    for seed in range(4):
        race = GAME.start({"track": "sprint"}, 3)
        while (seat := GAME.to_move(race)) is not None:
            action = COMPUTER.choose(race, "strong", seed, 1, leaning if seat == 0 else None)
            count += seat == 0 and 1 in GAME.victims(race, action)
            race = GAME.apply(race, action).state
        assert race.ending == "finish"
    return count


def test_a_driver_gets_in_the_way_of_an_enemy_and_keeps_out_of_a_partners():
    assert blocks(Leaning(feelings={1: 1})) > blocks(Leaning()) > 2 * blocks(Leaning(spared=frozenset({1})))
