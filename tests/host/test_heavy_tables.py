import asyncio
import threading

import pytest

from zugwerk.errors import InputError
from zugwerk.games.registry import rules_of, toolbox_of
from zugwerk.host.node import Node
from zugwerk.host.settings import Settings
from zugwerk.table import play
from zugwerk.table.clock import Clock
from zugwerk.table.model import Seat


def field(size, gates=0):
    def across(y):
        return [[0, y], [size, y]]

    outline = [[0, 0], [size, 0], [size, size], [0, size]]
    lines = {"start": across(2), "finish": across(size - 2), "gates": [across(10 + 2 * it) for it in range(gates)]}
    return {"track": {"format": "zugwerk-track/1", "name": "Field", "outline": outline, **lines}, "max_rounds": 99}


def test_other_tables_go_on_while_the_rules_think_about_a_large_track(tmp_path):
    began, others_moved = threading.Event(), threading.Event()

    def resign(table, now):
        return play.leave(table, 0, "resignation", now)

    def resign_slowly(table, now):
        began.set()
        assert others_moved.wait(30)
        return resign(table, now)

    async def test():
        node = Node(Settings(data=tmp_path, warm_up=False))
        async with node.running():
            ada, _ = await node.players.create("Ada")
            seats = [Seat("local", player=ada.id)] * 2
            large, small = [await node.seating.open(ada, "race", field(size), seats, Clock()) for size in (200, 40)]
            slow = asyncio.create_task(node.tables.change(large.id, resign_slowly))
            await asyncio.to_thread(began.wait)
            assert (await node.tables.change(small.id, resign)).result.winners == (1,)
            others_moved.set()
            assert (await slow).result.winners == (1,)

    asyncio.run(test())


@pytest.mark.parametrize("set_up", [rules_of("race").start, toolbox_of("race").prepare])
def test_a_track_that_would_take_minutes_to_measure_gets_no_table(set_up):
    with pytest.raises(InputError, match="Field is too large for a table"):
        set_up(field(1000, gates=4), 2)
