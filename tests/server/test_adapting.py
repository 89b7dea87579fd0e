"""The adaptive computer, from set-up to the next game."""

from tests.support.waiting import eventually


def resigned(player, table, moves=3):
    for move in range(moves + 1):
        eventually(lambda: player.view(table)["to_move"] == 0)
        view = player.move(table, None if move < moves else "resign")
    return view


def test_a_result_sets_the_strength_of_the_rematch_and_of_later_games_of_that_player_and_that_game(site):
    ada = site.player()
    table = ada.open("star", "local", "adaptive")
    assert table["adaptation"] == {"play": 0.5, "next": 0.5, "games": 0}
    assert resigned(ada, table)["adaptation"] == {"play": 0.5, "next": 0, "games": 1}
    learned = {"play": 0, "next": 0, "games": 1}
    assert ada.ok("POST", f"tables/{table['id']}/rematch", {})["adaptation"] == learned
    waiting = ada.open("star", "local", "invite")
    assert waiting["adaptation"] is None
    assert (
        ada.ok("PUT", f"tables/{waiting['id']}/seats/1", {"kind": "bot", "level": "adaptive"})["adaptation"] == learned
    )
    assert site.player("Bob").open("star", "local", "adaptive")["adaptation"] == table["adaptation"]
    assert ada.open("race", "local", "adaptive")["adaptation"] == table["adaptation"]


def test_a_game_that_is_given_up_at_once_does_not_count(site):
    ada = site.player()
    table = ada.open("star", "local", "adaptive")
    assert resigned(ada, table, 0)["adaptation"] == table["adaptation"]


def test_a_saved_game_goes_on_against_the_loaders_strength_and_a_finished_one_does_not_count(site):
    ada, bob = site.player(), site.player("Bob")
    table = ada.open("star", "local", "adaptive")
    running = ada.ok("GET", f"tables/{table['id']}/record")
    resigned(ada, table)
    finished = bob.ok("POST", "records", ada.ok("GET", f"tables/{table['id']}/record"))
    assert (finished["seats"][1]["level"], finished["adaptation"]) == ("adaptive", None)
    assert [player.ok("POST", "records", running)["adaptation"]["play"] for player in (ada, bob)] == [0, 0.5]
