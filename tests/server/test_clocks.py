"""Clocks in a running server. Their limits are long and time is moved, so that no test depends on speed."""

from dataclasses import replace

import pytest
from sqlalchemy import update

from tests.support.server import eventually
from tests.support.site import heard, problem, seated
from zugwerk.store.schema import uptime

HOUR = 3600


def entries(player, table):
    return [(entry["kind"], entry["seat"]) for entry in player.ok("GET", f"tables/{table['id']}/entries")]


def test_time_runs_out_with_nobody_asking(site):
    ada, _, by_move = seated(site, clock={"kind": "move", "seconds": HOUR})
    node, _, by_game = seated(site, clock={"kind": "game", "seconds": HOUR})
    with ada.socket(f"tables/{by_move['id']}/live") as socket:
        heard(socket, "presence")
        site.let_pass(HOUR + 10)
        assert [entry["kind"] for entry in heard(socket, "table")["entries"]] == ["lapse"]
    assert eventually(lambda: node.view(by_game)["result"])["winners"] == [1]
    assert entries(ada, by_move) == [("lapse", 0)]


def test_a_move_at_the_deadline_has_one_outcome(site):
    outcomes = set()
    for left in (-60, -0.5, -0.499, -0.498, -0.496, -0.493, -0.49, -0.48, 60):
        ada, _, table = seated(site, clock={"kind": "move", "seconds": HOUR})

        def nearly_late(table, now, left=left):
            return replace(table, clock=replace(table.clock, since=now.uptime, left=(left, HOUR)))

        site.run(site.node.tables.change(table["id"], nearly_late))
        outcomes.add((ada.act(table).status_code, *entries(ada, table)))
    assert outcomes == {(200, ("action", 0)), (409, ("lapse", 0))}


def test_what_a_client_says_of_the_time_is_ignored(site):
    ada, _, table = seated(site, clock={"kind": "game", "seconds": HOUR})
    site.let_pass(1000)
    lies = {"clock": {"left": [HOUR, 0]}, "spent": 0, "lag": 1000, "at": 0}
    own, other = ada.act(table, **lies).json()["clock"]["left"]
    assert own < HOUR - 990 < other


@pytest.mark.slow("waits for clocks to run out")
def test_nobody_is_charged_for_a_day_in_which_no_node_ran(site):
    ada, _, table = seated(site, clock={"kind": "game", "seconds": HOUR})
    # The last sign of life is a day old, and the uptime is what it was then.
    site.execute(update(uptime).values(beat=uptime.c.beat - 24 * HOUR, lost=uptime.c.lost - 24 * HOUR))
    site.let_pass(100)
    assert HOUR - 400 < ada.move(table)["clock"]["left"][0] < HOUR - 90


def test_a_pause_holds_the_clock(site):
    ada, _, table = seated(site, clock={"kind": "game", "seconds": HOUR})
    ada.ok("PUT", f"tables/{table['id']}/pause", {"paused": True})
    site.let_pass(2 * HOUR)
    assert problem(ada.act(table)) == (409, "paused")
    ada.ok("PUT", f"tables/{table['id']}/pause", {"paused": False})
    assert ada.move(table)["result"] is None
