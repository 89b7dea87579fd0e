"""Rate limits."""

import math
import time
from collections.abc import Callable

from zugwerk.errors import LimitError

_FORGET_ABOVE = 50_000


class RateLimiter:
    """A token bucket for each key, which holds `amount` and refills in `period` seconds."""

    def __init__(self, what: str, amount: float, period: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._what, self._amount, self._rate, self._clock = what, amount, amount / period, clock
        # When each key will have its whole amount again.
        self._full_at: dict[str, float] = {}

    def left(self, key: str) -> float:
        return self._amount - max(0.0, self._full_at.get(key, -math.inf) - self._clock()) * self._rate

    def charge(self, key: str, cost: float) -> None:
        """Note what was used, even beyond the limit."""
        now = self._clock()
        if len(self._full_at) > _FORGET_ABOVE:
            self._full_at = {other: full_at for other, full_at in self._full_at.items() if full_at > now}
        self._full_at[key] = max(self._full_at.get(key, now), now) + cost / self._rate

    def require(self, key: str, cost: float = 1) -> None:
        """Raise `LimitError` unless `cost` is left."""
        if (missing := cost - self.left(key)) > 1e-6:
            seconds = math.ceil(missing / self._rate)
            raise LimitError(f"Too {self._what}. Try again in {seconds} s.", "too-fast", seconds=seconds)

    def spend(self, key: str, cost: float = 1) -> None:
        self.require(key, cost)
        self.charge(key, cost)
