import json
import random

import pytest

from zugwerk.games.star.game import GAME


def state_of(line):
    return GAME.start({"position": line}, int(line.split()[0].removeprefix("players=")))


def moves_of(view, seat):
    own = (origin for origin in view["moves"] if view["board"][origin].endswith(str(seat)))
    return sorted(f"{origin}-{target}" for origin in own for target in view["moves"][origin])


@pytest.mark.parametrize("players", [2, 3, 8])
def test_the_movers_targets_are_exactly_the_legal_moves(players):
    state, dice = GAME.start({"rules": ["help-duty", "wormhole"]}, players), random.Random(players)
    for _ in range(40):
        view = json.loads(json.dumps(GAME.view(state)))
        assert moves_of(view, view["turn"]) == GAME.legal(state)
        state = GAME.apply(state, dice.choice(GAME.legal(state))).state


def test_an_opponents_pieces_show_the_moves_that_they_would_have_on_their_turn():
    line = "players=2 rules=- turn={} quiet=- blue=KS1.000,RS2.000 green=KS5.000,NS5.001"
    view = GAME.view(state_of(line.format("blue")))
    assert moves_of(view, 1) == GAME.legal(state_of(line.format("green")))
    assert "S5.001" not in view["moves"], "the knight is pinned"


def test_only_targets_that_no_straight_line_reaches_count_as_through_the_wormhole():
    view = GAME.view(state_of("players=2 rules=wormhole turn=blue quiet=- blue=KS1.010,QS1.111 green=KS5.010,PS5.100"))
    bent = view["wormhole"]["S1.111"]
    assert "S2.000" in bent
    assert {"S2.111", "S5.111", "S1.333"} <= set(view["moves"]["S1.111"]).difference(bent)


def test_the_view_says_which_moves_make_a_queen():
    assert GAME.view(GAME.start({}, 2))["promotions"]["S1.300"] == ["S8.200"]
    assert GAME.view(GAME.start({"rules": ["late-promotion"]}, 2))["promotions"] == {}


def test_a_check_comes_with_the_attackers_path():
    view = GAME.view(state_of("players=2 rules=wormhole turn=blue quiet=- blue=KS1.222,PS1.100 green=KS5.010,US2.222"))
    assert view["checks"] == [["S2.222", "S2.333", "S1.333", "S1.222"]]


def test_the_view_counts_the_turns_until_material_decides():
    view = GAME.view(state_of("players=2 rules=- turn=blue quiet=55 blue=KS1.000,RS1.100 green=KS5.000,PS5.100"))
    assert (view["turns_until_material"], view["material"]) == (5, [5, 1])
