"""What a new game has to write, and how it is found."""

import inspect

from tests.support import new_game
from zugwerk.games.game import Game
from zugwerk.games.registry import rules_of


def test_beside_its_marks_tic_tac_toe_writes_only_the_eight_methods_that_no_game_can_do_without():
    with new_game.in_this_process():
        written = {name for name, _ in inspect.getmembers(type(rules_of("tictactoe")), is_its_own)}
    needed = {"start", "to_move", "legal", "apply", "leave", "result", "dump", "load"}
    assert written - {"marks"} == Game.__abstractmethods__ == needed


def test_the_rules_are_behind_one_cache_and_no_second():
    assert rules_of("race") is rules_of("race")
    assert [hasattr(layer, "cache_info") for layer in (rules_of, rules_of.__wrapped__)] == [True, False]


def is_its_own(member):
    return inspect.isfunction(member) and member.__module__ == "zugwerk.games.tictactoe.game"
