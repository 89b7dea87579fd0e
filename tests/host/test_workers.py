import asyncio
import multiprocessing
import os
import sys

import psutil
import pytest

from tests.support import ROOT, jobs, refused, zugwerk
from tests.support.cluster import Worker
from tests.support.server import eventually
from tests.support.services import is_alive
from tests.support.site import Site, heard, problem, seated
from zugwerk.errors import ForbiddenError
from zugwerk.host.jobs.pool import Callbacks, Job, ProcessPool
from zugwerk.host.jobs.process import NoWorkerError, WorkerError
from zugwerk.host.jobs.remote import JobQueue
from zugwerk.host.jobs.scheduler import Scheduler
from zugwerk.host.rate_limit import RateLimiter

SETTINGS = {"stand_in_after": 0}


def text_of(file):
    return file.exists() and file.read_text()


def with_scheduler(test, seconds=1000):
    pool = ProcessPool(1)
    try:
        asyncio.run(test(Scheduler(pool, None, RateLimiter("much computer time", seconds, 3600))))
    finally:
        pool.stop()


def test_one_persons_eight_jobs_do_not_hold_up_anothers():
    async def test(scheduler):
        finished = []

        async def ask(player):
            await scheduler.run("moves", player, jobs.parent)
            finished.append(player)

        await asyncio.gather(*map(ask, ["greedy"] * 8 + ["modest"]))
        assert finished.index("modest") == 1

    with_scheduler(test)


def test_a_job_that_crashes_fails_or_runs_too_long_costs_the_next_nothing(tmp_path):
    async def test(scheduler):
        for job in ((os._exit, 1), (divmod, 1, 0)):
            with pytest.raises(WorkerError):
                await scheduler.run("lane", "ada", *job)
        with refused("too-long"):
            await scheduler.run("lane", "ada", jobs.hold, tmp_path / "started", tmp_path / "never", seconds=0.1)
        assert await scheduler.run("lane", "ada", jobs.parent) == os.getpid()

    with_scheduler(test)


def test_a_job_whose_process_dies_runs_again(tmp_path):
    async def test(scheduler):
        assert await scheduler.run("lane", "ada", jobs.die_once, tmp_path / "died") == "done"

    with_scheduler(test)


def test_a_computer_that_cannot_think_says_that_it_moves_at_random(tmp_path, monkeypatch):
    async def fail(*arguments, **options):
        raise WorkerError("Broken.")

    with Site(tmp_path) as site:
        monkeypatch.setattr(site.node.scheduler, "run", fail)
        ada = site.player()
        table = ada.open("star", "local", "easy")
        ada.move(table)
        eventually(lambda: ada.view(table)["seq"] == 2)
        (said,) = [it for it in ada.ok("GET", f"tables/{table['id']}/chat") if "random move" in it["text"]]
    assert (said["seat"], "zufällig" in said["texts"]["de"]) == (1, True)


def test_whoever_has_used_their_computer_time_is_refused_alone():
    async def test(scheduler):
        await scheduler.request("lane", "ada", jobs.parent)
        with refused("too-fast"):
            await scheduler.request("lane", "ada", jobs.parent)
        assert await scheduler.request("lane", "bob", jobs.parent)

    with_scheduler(test, seconds=1)


@pytest.mark.slow("starts worker processes")
def test_a_job_that_comes_during_the_warm_up_waits_for_that_process_and_starts_no_other(monkeypatch):
    monkeypatch.setattr("zugwerk.host.jobs.pool.BOARD_GAMES", ["race"])
    pool = ProcessPool(2)

    async def test():
        warming = asyncio.create_task(pool.warm_up())
        for _ in range(3):
            await asyncio.sleep(0)
        await pool.run(Job("tools:race", jobs.parent, (), 60), Callbacks())
        await warming

    before = set(multiprocessing.active_children())
    try:
        asyncio.run(test())
        assert len(set(multiprocessing.active_children()) - before) == 2
    finally:
        pool.stop()


def test_a_rate_limit_refills_with_time():
    now = [0]
    limiter = RateLimiter("many", 3, 60, lambda: now[0])
    for _ in range(3):
        limiter.spend("ada")
    with refused("too-fast") as caught:
        limiter.spend("ada")
    now[0] += caught.value.params["seconds"]
    assert (now[0], limiter.left("ada"), limiter.left("bob")) == (20, 1, 3)


@pytest.mark.slow("starts worker processes")
def test_a_computer_stands_in_for_a_vanished_player_until_they_connect_again(small_site):
    ada, bob, table = seated(small_site, game="race", options={"first_order": [0, 1]})
    assert table["to_move"] == 1
    live, stand_in = f"tables/{table['id']}/live", f"tables/{table['id']}/stand-in"
    with bob.socket(live) as socket:
        heard(socket, "presence")
        assert problem(ada.call("POST", stand_in)) == (409, "not-vanished")
    eventually(lambda: ada.call("POST", stand_in).is_success)
    eventually(lambda: ada.view(table)["seq"] == 1)
    with bob.socket(live) as socket:
        message = heard(socket, "table")
    assert (message["entries"][0]["note"], message["view"]["seats"][1]["stand_in"]) == ("stand-in", False)


def test_jobs_run_on_a_worker_and_on_the_node_once_that_is_killed(postgres, valkey, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    settings = {"database_url": postgres.new_database(), "redis_url": valkey.url}
    started, release, progress = tmp_path / "started", tmp_path / "release", []
    with Worker(tmp_path / "worker", **settings) as worker, Site(tmp_path, **settings) as site:
        scheduler = site.node.scheduler
        eventually(lambda: site.run(scheduler.run("lane", "ada", jobs.parent)) == worker.process.pid)
        with pytest.raises(ForbiddenError) as refusal:
            site.run(scheduler.run("lane", "ada", jobs.refuse, progress=progress.append))
        assert (refusal.value.params, progress) == ({"number": 1}, [0.5])

        async def from_another_site():
            queue = JobQueue(valkey.url, "another secret")
            try:
                await queue.run(Job("lane", jobs.hold, (started, release), 60), Callbacks())
            finally:
                await queue.close()

        with pytest.raises(NoWorkerError):
            site.run(from_another_site())
        assert not started.exists()

        abandoned = site.start(scheduler.run("lane", "ada", jobs.hold, tmp_path / "abandoned", release))
        process = psutil.Process(int(eventually(lambda: text_of(tmp_path / "abandoned"))))
        abandoned.cancel()
        eventually(lambda: not is_alive(process))

        held = site.start(scheduler.run("lane", "ada", jobs.hold, started, release))
        process = psutil.Process(int(eventually(lambda: text_of(started))))
        worker.kill()
        eventually(lambda: not is_alive(process))
        release.touch()
        assert held.result() == os.getpid()
        worker.__enter__()
        eventually(lambda: site.run(scheduler.run("lane", "ada", jobs.parent)) == worker.process.pid)


@pytest.mark.slow("starts a fresh Python")
def test_a_worker_without_valkey_says_what_to_set():
    result = zugwerk("worker")
    assert (result.returncode, "ZUGWERK_REDIS_URL" in result.stderr) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a priority below all others")
def test_jobs_run_at_idle_priority_only_while_the_server_is_busy():
    async def policies():
        pool = ProcessPool(1, iter([False, True, False]).__next__)
        try:
            return [await pool.run(Job("lane", os.sched_getscheduler, (0,), 180), Callbacks()) for _ in range(3)]
        finally:
            pool.stop()

    assert asyncio.run(policies()) == [os.SCHED_OTHER, os.SCHED_IDLE, os.SCHED_OTHER]


@pytest.mark.slow("starts worker processes")
def test_a_job_gets_threads_only_for_free_cores_and_returns_to_its_players_process():
    async def answers():
        pool = ProcessPool(2, cores=3)

        def run(player):
            return pool.run(Job("lane", jobs.process_and_threads, (), 180, player, is_threaded=True), Callbacks())

        try:
            return await asyncio.gather(run("ada"), run("bob")), [await run(player) for player in ("ada", "bob", "ada")]
        finally:
            pool.stop()

    ((ada, first), (bob, second)), later = asyncio.run(answers())
    assert (first, second) == (2, 1)
    assert later == [(ada, 2), (bob, 2), (ada, 2)]
