import pytest

from zugwerk.games.game import Leaning
from zugwerk.games.race.computer import COMPUTER
from zugwerk.games.race.game import GAME
from zugwerk.games.race.solver import best_line


def blocks(leaning):
    """How often the first car takes a move from the second, in a few races."""
    count = 0
    for seed in range(4):
        race = GAME.start({"track": "sprint"}, 3)
        while (seat := GAME.to_move(race)) is not None:
            action = COMPUTER.choose(race, "strong", seed, 1, leaning if seat == 0 else None)
            count += seat == 0 and 1 in GAME.hindered(race, action)
            race = GAME.apply(race, action).state
        assert race.ending == "finish"
    return count


def test_a_driver_gets_in_the_way_of_an_enemy_and_keeps_out_of_a_partners():
    assert blocks(Leaning(feelings={1: 1})) > blocks(Leaning()) > 2 * blocks(Leaning(spared=frozenset({1})))


@pytest.mark.parametrize("collisions", ["avoid", "shunt"])
def test_following_the_hint_is_never_an_attack_but_a_slower_block_is(collisions):
    race, in_the_way, costly = GAME.start({"track": "sprint", "collisions": collisions}, 3), 0, 0
    while (seat := GAME.to_move(race)) is not None and (line := best_line(race, seat)):
        hint, blocks = "{},{}".format(*line[race.round > 0]), COMPUTER.costly_blocks(race)
        assert hint not in blocks
        assert not GAME.victims(race, hint)
        assert all(COMPUTER.appraise(race, action, 0).loss >= 1 for action in blocks)
        in_the_way, costly = in_the_way + len(GAME.hindered(race, hint)), costly + len(blocks)
        race = GAME.apply(race, hint).state
    assert in_the_way
    assert costly
