"""`zugwerk bot`, against a real server."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support import zugwerk
from tests.support.programs import EXAMPLE, program
from tests.support.waiting import SERVER_TIMEOUT, eventually

pytestmark = pytest.mark.slow("starts the command")


@contextmanager
def standing(server, seat, log, *options):
    """Gives the bot as the lobby shows it."""
    command = [sys.executable, "-m", "zugwerk", "bot", f"{server.url}/#/lobby", seat, "--game=star", *options]
    with log.open("a") as output, subprocess.Popen(command, stdout=output, stderr=output) as bot:
        try:
            eventually(lambda: bot.poll() is not None or bots(server))
            assert bot.poll() is None, log.read_text()
            yield bots(server)[0]
        finally:
            bot.terminate()
        assert bot.wait(SERVER_TIMEOUT) == 0, log.read_text()
    assert "Traceback" not in log.read_text()
    eventually(lambda: not bots(server))


def bots(server):
    return [person for person in server.player(None).ok("GET", "lobby/people")["people"] if person["bot"]]


def challenge(player, bot):
    return player.ok("POST", "lobby/challenges", {"handle": bot["handle"], "format": "star-days"})


def once(player, table, condition):
    return eventually(lambda: condition(view := player.view(table)) and view)


def move_in_turn(player, table):
    """Wait for the bot, if it is to move, and then move."""
    once(player, table, lambda view: view["status"] == "playing" and view["seats"][view["to_move"]]["mine"])
    return player.move(table)


def test_the_manuals_example_plays_several_games_through_a_restart_of_the_server_and_of_itself(server, tmp_path):
    seat, log = program(tmp_path, EXAMPLE), tmp_path / "log"
    ada, bob, cleo = map(server.player, ("Ada", "Bob", "Cleo"))
    with standing(server, seat, log, "--name=Greedy", "--games=2") as bot:
        assert (bot["name"], bot["bot"]) == ("Greedy", "star")
        games = [(player, challenge(player, bot)) for player in (ada, bob)]
        for player, table in games * 2:
            move_in_turn(player, table)
        once(cleo, challenge(cleo, bot), lambda view: any(it["declined"] and it["program"] for it in view["seats"]))
        server.restart()
        for player, table in games * 2:
            move_in_turn(player, table)
    with standing(server, seat, log, "--name=Greedy") as again:
        assert again == bot
        table = [move_in_turn(ada, games[0][1]) for _ in range(2)][-1]
        assert [seat["name"] for seat in table["seats"] if seat["program"]] == ["Greedy"]
        ada.ok("POST", f"tables/{table['id']}/proposal", {"kind": "draw"})
        once(ada, table, lambda view: view["declined"])
        ada.move(table, "resign")
        move_in_turn(ada, ada.ok("POST", f"tables/{table['id']}/rematch", {}))
    assert "The connection is lost" in log.read_text()
    assert f"Table {table['id']} with 'Ada': won" in log.read_text()
    (token,) = (tmp_path / "zugwerk-data/bots").iterdir()
    assert token.stat().st_mode & 0o077 == 0


def test_a_program_that_fails_in_a_game_loses_that_game_and_the_bot_stays(shared_server, tmp_path):
    source = 'for turn in map(json.loads, sys.stdin): print("?" if turn["state"]["last_move"] else turn["legal"][0])'
    ada, log = shared_server.player(), tmp_path / "log"
    with standing(shared_server, program(tmp_path, source), log) as bot:
        table = move_in_turn(ada, challenge(ada, bot))
        assert once(ada, table, lambda view: view["result"])["result"]["reason"] == "resignation"
        assert bots(shared_server) == [bot]
    assert log.read_text().count("it answered '?'") == 2


def test_a_bot_that_cannot_begin_says_why(shared_server, tmp_path):
    for address, seat, message in (
        (shared_server.url, program(tmp_path, "sys.exit(4)"), "it ended with the status 4 before it answered"),
        (f"{shared_server.url}/elsewhere", "random", "no Zugwerk server"),
        (shared_server.url.removeprefix("http://"), "random", "this is not a server's address"),
    ):
        ended = zugwerk("bot", address, seat, "--game=star")
        assert (ended.returncode, ended.stderr.count("\n")) == (2, 1), ended.stderr
        assert message in ended.stderr
