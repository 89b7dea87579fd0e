"""A holiday stops a player's correspondence clocks.

A clock that is to wait is simply started at the holiday's end. So its deadline is right whether or not anything
happens at the table then.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil

from zugwerk.table.clock import Clock, Moment
from zugwerk.table.model import Table

DAY = 24 * 3600


@dataclass(frozen=True)
class Holiday:
    """`since` and `until` are uptimes, as a clock's are. `taken_at` is the wall time at which it began."""

    taken_at: float
    since: float
    until: float

    @property
    def days(self) -> int:
        """What it costs: every day begun, so that switching it on and off gains nothing."""
        return max(1, ceil(round(self.until - self.since, 3) / DAY))


def applies_to(table: Table) -> bool:
    return table.clock.kind == "correspondence" and table.started and not table.result


def observed(table: Table, holidays: Mapping[str, Sequence[Holiday]], now: Moment) -> Table:
    """`table` as its players' `holidays`, the oldest first, leave it. It makes no difference how often this is done."""
    lasts = [holidays.get(seat.player or "", ())[-1:] for seat in table.seats]
    ends = tuple(last[0].until if last and last[0].until > now.uptime else 0.0 for last in lasts)
    clock, seat = table.clock, table.to_move
    if clock.since is not None and seat is not None:
        # The holiday for which it waited may have been cut short, or the seat may have changed hands.
        clock = replace(clock, since=min(clock.since, max(now.uptime, ends[seat])))
        for holiday in holidays.get(table.waits_for or "", ()):
            clock = _held(clock, seat, holiday)
    return replace(table, clock=clock, holidays=ends if any(ends) else ())


def _held(clock: Clock, seat: int, holiday: Holiday) -> Clock:
    deadline = clock.deadline(seat)
    if clock.since is None or deadline is None or clock.since >= holiday.until or deadline <= holiday.since:
        return clock
    return replace(clock.stopped(seat, Moment(holiday.taken_at, holiday.since)), since=holiday.until)
