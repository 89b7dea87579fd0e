"""Kills, a full disk and a lost database, done to real processes."""

import sys
import time

import psutil
import pytest

from tests.support.cluster import kill_in_turn
from tests.support.kills import kill_at_random
from tests.support.server import Server, eventually
from tests.support.services import Postgres
from tests.support.site import Site, heard, problem, seated
from zugwerk.host.cluster.uptime import LONGEST_GAP, RECONNECT_SECONDS

pytestmark = pytest.mark.slow("kills and restarts servers")

CLOCK = {"kind": "game", "seconds": 600}


def test_twenty_kills_at_seeded_moments_lose_and_repeat_no_acknowledged_action(server):
    players = kill_at_random(server, kills=20, seed=6)
    assert all(min(player.moves, player.retries) >= 20 for player in players)


def test_a_node_a_worker_valkey_and_postgresql_are_killed_in_turn_and_every_table_goes_on(postgres, valkey, tmp_path):
    with Postgres() as own_postgres:
        players, jobs = kill_in_turn(tmp_path, own_postgres, valkey, rounds=1)
    assert min(jobs, *(player.moves for player in players)) > 5


def test_a_restart_charges_nobody_and_takes_up_the_move_that_a_computer_owed(tmp_path):
    with Server(tmp_path / "data", computer_pause=3600) as server:
        ada = server.player()
        owing = ada.open("race", "easy", "local", options={"first_order": [1, 0]})
        assert owing["to_move"] == 0
        began = time.monotonic()
        timed = ada.open("star", "local", "local", clock=CLOCK)
        server.kill()
        time.sleep(2)
        downtime_at_least = 2
        server.settings["computer_pause"] = 0
        server.start()
        charged = CLOCK["seconds"] - ada.view(timed)["clock"]["left"][0]
        assert charged <= max(0, time.monotonic() - began - downtime_at_least - RECONNECT_SECONDS)
        eventually(lambda: ada.view(owing)["seq"] == 1)


@pytest.mark.skipif(sys.platform != "linux", reason="the disk is made to seem full by a limit of Linux")
def test_a_full_disk_refuses_the_move_clearly_and_play_resumes_afterwards(server):
    ada, bob, table = seated(server, clock=CLOCK)
    process = psutil.Process(server.process.pid)
    unlimited = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, unlimited[1]))
    assert problem(ada.act(table, key="first")) == (503, "storage")
    time.sleep(LONGEST_GAP)
    standing = bob.view(table)
    time.sleep(0.1)
    assert (standing["seq"], standing["clock"]) == (0, bob.view(table)["clock"])
    process.rlimit(psutil.RLIMIT_FSIZE, unlimited)
    assert ada.act(table, key="first").json()["seq"] == 1
    server.restart()
    assert bob.move(table)["seq"] == 2


def test_a_lost_database_refuses_the_move_clearly_and_open_sockets_go_on_afterwards(postgres, tmp_path):
    with Postgres() as own_postgres, Site(tmp_path, database_url=own_postgres.new_database()) as site:
        ada, bob, table = seated(site, clock=CLOCK)
        with bob.socket(f"tables/{table['id']}/live") as socket:
            heard(socket, "presence")
            own_postgres.kill()
            assert problem(ada.act(table, key="first")) == problem(ada.call("GET", "health")) == (503, "storage")
            own_postgres.start()
            eventually(lambda: ada.act(table, key="first").is_success)
            assert [entry["seq"] for entry in heard(socket, "table")["entries"]] == [1]
