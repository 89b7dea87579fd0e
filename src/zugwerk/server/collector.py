"""Garbage collection in short steps. Left to itself, Python lets young objects pile up and then stops every table."""

import gc
import time
from collections.abc import Callable

from zugwerk.host.monitoring import metrics

_LEAST_REST_SECONDS = 60
_REST_A_PAUSE = 5000


class Collector:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._full_at = clock() + _LEAST_REST_SECONDS

    def tick(self) -> None:
        """Collect the young objects, and now and then all: the longer that takes, the more seldom."""
        began = self._clock()
        if began < self._full_at:
            gc.collect(1)
            return
        gc.collect()
        pause = self._clock() - began
        metrics.collection.set(pause)
        self._full_at = began + max(_LEAST_REST_SECONDS, _REST_A_PAUSE * pause)
