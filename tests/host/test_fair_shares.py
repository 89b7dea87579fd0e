"""One table's use of the server costs no other, and waiting for the server costs nobody time."""

import asyncio
import gc
import json
import os
import threading
import time
import weakref
from functools import partial

import pytest
from sqlalchemy import func, select, update

from tests.support.server import eventually
from tests.support.site import heard, seated
from zugwerk.games.caching import SizedCache
from zugwerk.games.offloading import offload
from zugwerk.games.race import course, new_race, parse_track
from zugwerk.games.race.choices import moves
from zugwerk.games.race.rules import play
from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.topics import LOBBY
from zugwerk.server import sockets
from zugwerk.store import options, schema
from zugwerk.table import play as turns

MINUTE = {"kind": "game", "seconds": 60}


def cell_map(name, side=160):
    rows = ["SS....G".ljust(side, "."), *["." * side] * (side - 1)]
    return {"format": "zugwerk-cells/1", "name": name, "rows": rows, "squeeze": False}


def stored_copies(site, name):
    columns = (schema.attachments.c.body, schema.setups.c.options, schema.trials.c.options)
    queries = [select(func.count()).where(column.contains(name)) for column in columns]
    return site.run(site.node.database.read(lambda connection: sum(map(connection.scalar, queries))))


def test_the_time_that_the_rules_take_is_charged_to_nobody(site):
    ada, _, table = seated(site, clock=MINUTE)

    def slow_move(table, now):
        time.sleep(0.9)
        return turns.move(table, table.legal[0], now)

    site.run(site.node.tables.change(table["id"], slow_move))
    view = ada.view(table)
    assert view["to_move"] == 1
    assert view["clock"]["left"][1] > 59.4


def test_a_move_that_came_in_time_counts_however_long_it_had_to_wait(site):
    ada, _, table = seated(site, clock={"kind": "move", "seconds": 30})
    tables = site.node.tables

    async def queue_a_move_and_let_time_pass():
        async with tables._lock(table["id"]):
            change = asyncio.create_task(tables.change(table["id"], lambda it, now: turns.move(it, it.legal[0], now)))
            await asyncio.sleep(0.05)
            await asyncio.to_thread(site.let_pass, 40)
        await change

    site.run(queue_a_move_and_let_time_pass())
    assert [entry["kind"] for entry in ada.ok("GET", f"tables/{table['id']}/entries")] == ["action"]
    assert ada.view(table)["clock"]["left"][1] > 25


def test_a_table_that_is_held_up_delays_no_other_deadline(site):
    _, _, held = seated(site, clock={"kind": "move", "seconds": 10})
    ada, _, other = seated(site, clock={"kind": "move", "seconds": 100})
    done = threading.Event()

    async def hold():
        async with site.node.tables._lock(held["id"]):
            await asyncio.to_thread(done.wait)

    holding = site.start(hold())
    try:
        site.let_pass(20)
        time.sleep(0.3)
        site.let_pass(90)
        eventually(lambda: ada.view(other)["seq"] == 1)
    finally:
        done.set()
        holding.result()


@pytest.mark.slow("starts a worker process")
def test_a_long_calculation_of_the_rules_runs_in_another_process(small_site):
    def process(is_long):
        return small_site.run(
            small_site.node.tables.rules.run_heavy("ada", partial(offload, os.getpid, is_long=is_long))
        )

    assert process(False) == os.getpid() != process(True)


@pytest.mark.slow("solves a large map in a worker")
def test_a_track_is_stored_once_sent_to_the_lobby_by_reference_and_goes_with_its_last_table(site):
    ada, track = site.player(), cell_map("Salt flat")
    trial = ada.ok("POST", "trials", {"game": "race", "options": {"track": track}})
    run = ada.ok("POST", f"trials/{trial['id']}/runs")
    offer = ada.open("race", "local", "invite", options={"track": track}, listed=True)
    resigned = ada.move(ada.open("race", "local", "local", options={"track": track}), "resign")
    assert sorted(resigned["result"]["places"]) == [1, 2]
    assert run["options"]["track"] == trial["options"]["track"] == track
    assert stored_copies(site, "Salt flat") == 1

    stranger = site.player(None)
    with stranger.socket("lobby/live") as socket:
        offers = heard(socket, "lobby")["offers"]
    assert offers == stranger.ok("GET", "lobby")
    (shown,) = (it["options"]["track"] for it in offers if it["id"] == offer["id"])
    assert shown.keys() == {"name", "reference"}
    assert stranger.ok("GET", shown["reference"].removeprefix("/api/")) == track

    ada.ok("DELETE", f"trials/{trial['id']}")
    site.run(site.node.database.write(options.remove_unused))
    assert stored_copies(site, "Salt flat") == 1
    ada.ok("DELETE", "players/me")
    assert stored_copies(site, "Salt flat") == 0


def test_a_topic_is_read_once_for_all_who_ask_until_it_changes():
    async def readings():
        hub, numbers = Hub(), iter(range(9))

        async def read():
            await asyncio.sleep(0)
            return next(numbers)

        first = await asyncio.gather(*(hub.read_once(LOBBY, read) for _ in range(3)))
        hub.publish(LOBBY)
        return first, await hub.read_once(LOBBY, read)

    assert asyncio.run(readings()) == ([0, 0, 0], 1)


@pytest.mark.slow("fills a socket's buffers")
def test_whoever_stops_reading_their_socket_counts_as_gone(small_site, monkeypatch):
    monkeypatch.setattr(sockets, "STALLED_SECONDS", 0.2)
    _, bob, table = seated(small_site, watchable=True)
    visitors = partial(small_site.node.presence.at, table["id"])
    with bob.socket(f"tables/{table['id']}/live", max_queue=1, close_timeout=0):
        eventually(lambda: small_site.run(visitors()))
        for _ in range(15):
            writer = small_site.player()
            for _ in range(20):
                writer.ok("POST", f"tables/{table['id']}/chat", {"text": "🙂" * 500})
            if not small_site.run(visitors()):
                break
        eventually(lambda: not small_site.run(visitors()))


@pytest.mark.slow("a computer moves")
def test_a_computer_moves_although_the_machines_clock_was_set_back(small_site, monkeypatch):
    ada = small_site.player()
    with monkeypatch.context() as patch:
        patch.setattr(small_site.node.tables, "observers", [])
        table = ada.move(ada.open("star", "local", "easy"))
        ahead = update(schema.tables).where(schema.tables.c.id == table["id"])
        small_site.execute(ahead.values(computer_due=time.time() + 3600))
    eventually(lambda: ada.view(table)["seq"] == 2)


def test_a_cache_drops_what_was_used_longest_ago_once_it_is_over_its_size():
    cache = SizedCache(10)
    cache.put("a", 1, 4)
    cache.put("b", 2, 4)
    cache.get("a")
    cache.put("c", 3, 4)
    assert [cache.get(key) for key in "abc"] == [1, None, 3]
    cache.put("d", 4, 99)
    assert ([cache.get(key) for key in "acd"], cache.size) == ([None, None, 4], 99)


def test_a_course_that_has_left_the_cache_is_freed_at_once_with_all_that_it_worked_out(monkeypatch):
    monkeypatch.setattr(course, "_COURSES", SizedCache(0))
    race = new_race(parse_track(json.dumps(cell_map("First", 20))), 1)
    race = play(race, "0,0").state
    assert moves(race)
    assert race.course.distance_left((0, 0), 0) == 60
    first = weakref.ref(race.course)
    gc.disable()
    try:
        race = new_race(parse_track(json.dumps(cell_map("Second", 20))), 1)
        assert first() is None
    finally:
        gc.enable()
