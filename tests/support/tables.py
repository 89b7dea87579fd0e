"""Tables without a server, for tests of the pure parts."""

from dataclasses import replace

from zugwerk.table import play, seating
from zugwerk.table.clock import Clock, Moment
from zugwerk.table.history import History
from zugwerk.table.model import Seat, Table

# Blue mates by MATE.
MATE_IN_ONE = (
    "players=2 rules=- turn=blue quiet=0 blue=QS6.021,KS1.101,US4.130,US1.322,QS8.333 "
    "green=RS4.222,RS3.301,NS8.213,PS5.022,PS5.020,PS5.002,KS5.001"
)
MATE = "S8.333-S5.011"


def at(seconds):
    return Moment(1_800_000_000 + seconds, seconds)


def seat_of(plan):
    """A player's name, "bot" or "vacant"."""
    if plan in ("bot", "vacant"):
        return Seat("bot", level="easy") if plan == "bot" else seating.VACANT
    return Seat("local" if plan == "ada" else "invite", name=plan.title(), player=plan)


class TableDriver:
    """Plays at a table that Ada hosts, and keeps its record. The time is `now`, in seconds since it was opened."""

    def __init__(self, *plans, game="star", options=None, clock=None, table_id="table", **fields):
        seats = [seat_of(plan) for plan in plans or ("ada", "bob")]
        table = seating.open_table(table_id, game, options or {}, "ada", seats, clock or Clock(), at(0))
        self.table, self.start, self.entries, self.now = replace(table, **fields), table.position, [], 0

    @property
    def history(self):
        return History(self.start, self.entries)

    def do(self, edit, *arguments):
        """Apply `edit(table, *arguments, now)`, and return the entry that it adds."""
        change = edit(self.table, *arguments, at(self.now))
        self.table, entry = (change, None) if isinstance(change, Table) else change
        self.entries += [entry] if entry else []
        return entry

    def move(self, action=None, after=0):
        """Whoever is to move does so, `after` some seconds."""
        self.now += after
        action = action or self.table.legal[0]
        if self.table.mover.is_computer:
            return self.do(play.move, action)
        return self.do(play.act, self.table.mover.player, self.table.seq, action, None)

    def resign(self, player, seat=None):
        return self.do(play.act, player, None, play.RESIGN, seat)

    def wait(self, seconds):
        """Let time pass, and return what the clock does then."""
        self.now += seconds
        return self.do(play.time_out) if play.is_late(self.table, at(self.now)) else None
