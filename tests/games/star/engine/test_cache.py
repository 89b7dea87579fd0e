import json
import subprocess
import sys

import pytest

START = """
import gc, json
from numba.core.dispatcher import Dispatcher
from zugwerk.games.star import start_position
from zugwerk.games.star.engine import Engine

engine = Engine()
answers = [engine.perft(start_position(3), 3), str(engine.search(start_position(2), nodes=20_000).ranking)]
stats = [found.stats for found in gc.get_objects() if isinstance(found, Dispatcher)]
loaded, compiled = sum(bool(stat.cache_hits) for stat in stats), sum(bool(stat.cache_misses) for stat in stats)
print(json.dumps({"answers": answers, "loaded": loaded, "compiled": compiled}))
"""


def start():
    return json.loads(subprocess.run([sys.executable, "-c", START], capture_output=True, check=True).stdout)


@pytest.mark.slow("loads the engine in a fresh Python")
def test_the_second_start_loads_every_kernel_from_the_cache_and_plays_the_same():
    first, second = start(), start()
    assert second["answers"] == first["answers"]
    assert second["answers"][0] == 1_790_536
    assert (second["loaded"] > 30, second["compiled"]) == (True, 0)
