"""The time that a game's clocks count: only that in which it is on the screen."""

from collections.abc import Callable

from zugwerk.table.clock import Moment

# The page ticks every second. In a longer silence it was frozen, or the device was asleep.
LONGEST_GAP = 2.0


class Stopwatch:
    """One game's uptime. It runs from a `tick` on, for as long as further ones come."""

    def __init__(self, wall: Callable[[], float]) -> None:
        self._wall = wall
        self._counted = 0.0
        self._ticked: float | None = None

    @property
    def is_running(self) -> bool:
        return self._ticked is not None

    def uptime(self) -> float:
        since_tick = 0 if self._ticked is None else self._wall() - self._ticked
        return self._counted + min(max(since_tick, 0), LONGEST_GAP)

    def now(self) -> Moment:
        return Moment(self._wall(), self.uptime())

    def tick(self) -> None:
        self._counted, self._ticked = self.uptime(), self._wall()

    def stop(self) -> None:
        self._counted, self._ticked = self.uptime(), None

    def catch_up(self, stored: float) -> None:
        """Go on from the uptime that an earlier visit or another tab has reached."""
        self._counted += max(0, stored - self.uptime())
