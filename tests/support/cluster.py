"""Two nodes and two workers on PostgreSQL and Valkey, each a process that can be killed."""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager

from tests.support.kills import ENDLESS_RACE, RACE_WITH_BOT, STAR, all_go_on, under_play
from tests.support.server import Server
from tests.support.waiting import SERVER_TIMEOUT, eventually


class Worker:
    def __init__(self, data, **settings):
        self.log = data.with_name(f"{data.name}.log")
        settings = {"data": data, "warm_up": False, "log_level": "info", "log_details": True, "workers": 1, **settings}
        self.variables = {f"ZUGWERK_{name.upper()}": str(value) for name, value in settings.items()}

    @property
    def jobs_done(self):
        return self.log.read_text("utf-8").count("A job is done")

    def start(self):
        with self.log.open("a") as log:
            command = [sys.executable, "-m", "zugwerk", "worker"]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=os.environ | self.variables)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        eventually(lambda: self.process.poll() is not None or "waits for jobs" in self.log.read_text("utf-8"))
        assert self.process.poll() is None, self.log.read_text("utf-8")
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            assert self.process.wait(SERVER_TIMEOUT) == 0, self.log.read_text("utf-8")
        finally:
            self.kill()
        assert "traceback" not in self.log.read_text("utf-8").lower(), self.log.read_text("utf-8")


@contextmanager
def cluster(folder, postgres, valkey):
    settings = {"database_url": postgres.new_database(), "redis_url": valkey.url}
    with ExitStack() as stack:
        workers = [stack.enter_context(Worker(folder / f"worker-{number}", **settings)) for number in range(2)]
        yield [stack.enter_context(Server(folder / f"node-{number}", **settings)) for number in range(2)], workers


def kill_in_turn(folder, postgres, valkey, rounds, pause=0.3):
    """Kill a node, a worker, Valkey and PostgreSQL in turn, under play. Returns the players and the jobs done."""
    with (
        cluster(folder, postgres, valkey) as (nodes, workers),
        under_play(nodes, [STAR, ENDLESS_RACE, RACE_WITH_BOT, RACE_WITH_BOT], pause) as players,
    ):
        for number in range(rounds):
            for victim in (nodes[number % 2], workers[number % 2], valkey, postgres):
                all_go_on(players, 2)
                retries = sum(player.retries for player in players)
                victim.kill()
                if victim is postgres:
                    eventually(lambda before=retries: sum(player.retries for player in players) > before + 20)
                else:
                    all_go_on(players, 3)
                    for player in players:
                        eventually(lambda player=player, table=player.table: player.is_heard_up_to(table))
                victim.start()
        done = sum(worker.jobs_done for worker in workers)
        all_go_on(players, 2)
        eventually(lambda: sum(worker.jobs_done for worker in workers) > done)
    return players, sum(worker.jobs_done for worker in workers)
