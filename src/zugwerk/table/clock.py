"""A table's clock."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

ClockKind: TypeAlias = Literal["none", "move", "game", "correspondence"]

# Each move gets this much for its way through the network. It is fixed, so no client can claim more.
LAG_SECONDS = 0.5


@dataclass(frozen=True)
class Moment:
    """`wall` is seconds since 1970. `uptime` stands still while no server runs, and is all that clocks count."""

    wall: float
    uptime: float


@dataclass(frozen=True)
class Clock:
    """`seconds` is for each move or for the whole game, by `kind`; None is no limit.

    `left` is what each seat had at the uptime `since`, which is None while the clock stands. It lies ahead
    while the player to move is on holiday.
    """

    kind: ClockKind = "none"
    seconds: float | None = None
    increment: float = 0
    left: tuple[float, ...] = ()
    since: float | None = None

    def wound(self, seats: int) -> "Clock":
        """The same kind of clock, standing, with everyone's time full."""
        return self._set((self.seconds,) * seats if self.seconds else (), None)

    def started(self, now: Moment) -> "Clock":
        """Running from `now` on, if there is a limit."""
        return self._set(self.left, now.uptime) if self.left else self

    def stopped(self, seat: int | None, now: Moment) -> "Clock":
        """Standing, with the time since it started charged to `seat`."""
        if self.since is None or seat is None:
            return self
        return self._credited(seat, -max(0.0, now.uptime - self.since))

    def after_move(self, seat: int, spent: float) -> "Clock":
        """A standing clock, once `seat` has moved after `spent` seconds."""
        if self.kind == "game":
            return self._credited(seat, min(LAG_SECONDS, spent) + self.increment)
        return self.wound(len(self.left))

    def deadline(self, seat: int | None) -> float | None:
        """The uptime from which a move of `seat` is too late."""
        return None if self.since is None or seat is None else self.since + self.left[seat] + LAG_SECONDS

    def _credited(self, seat: int, seconds: float) -> "Clock":
        return self._set((*self.left[:seat], self.left[seat] + seconds, *self.left[seat + 1 :]), None)

    def _set(self, left: tuple[float, ...], since: float | None) -> "Clock":
        return Clock(self.kind, self.seconds, self.increment, left, since)
