from random import Random

import pytest

from zugwerk.games.game import Leaning
from zugwerk.games.star.computer import engine
from zugwerk.games.star.game import GAME
from zugwerk.games.star.harm import harm_by_move
from zugwerk.games.star.leanings import style_for

# Blue's rook can take a loose knight of Red's, or one of Green's.
TWO_KNIGHTS = (
    "players=4 rules=elimination turn=blue quiet=- blue=KS1.000,RS8.333,PS1.111 red=KS2.000,NS2.333,PS2.111 "
    "green=KS3.000,NS3.333,PS3.111 yellow=KS4.000,PS4.111"
)


def victims(leaning):
    state = GAME.start({"position": TWO_KNIGHTS}, 4)
    found = engine().search(state.position, "strong", nodes=20_000, style=style_for(state.position, leaning))
    return GAME.victims(state, str(found.move))


@pytest.mark.parametrize("seat", [1, 2])
def test_a_grudge_picks_the_victim(seat):
    assert victims(Leaning(feelings={seat: 1})) == [seat]


def test_no_prize_tempts_it_to_hurt_those_whom_it_spares():
    assert victims(Leaning({"greed": 1}, spared=frozenset({1, 2}))) == []


def test_the_quick_count_of_whom_moves_hurt_agrees_with_the_rules():
    dice, state, blows = Random(3), GAME.start({"rules": ["wormhole", "elimination"]}, 4), 0
    for turn in range(60):
        harm = harm_by_move(state.position)
        if turn % 6 == 5:
            assert {move: sorted(hurt) for move, hurt in harm.items()} == {
                move: GAME.victims(state, str(move)) for move in harm
            }
            blows += sum(map(bool, harm.values()))
        state = GAME.apply(state, str(dice.choice(sorted(harm)))).state
    assert blows > 20
