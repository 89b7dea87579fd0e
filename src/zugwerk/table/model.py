"""What a table is made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypeAlias

from zugwerk.errors import ForbiddenError, NotFoundError
from zugwerk.games.adapting import Estimate, corrected
from zugwerk.games.game import Game, JsonObject, Result, SeatLevel
from zugwerk.table.board import Board
from zugwerk.table.changes import Changes
from zugwerk.table.clock import Clock, Moment

SeatKind: TypeAlias = Literal["local", "invite", "bot"]
EntryKind: TypeAlias = Literal["action", "lapse", "leave", "takeback", "draw", "adjudication"]
ProposalKind: TypeAlias = Literal["draw", "takeback", "adjudication", "correspondence"]
Status: TypeAlias = Literal["waiting", "playing", "paused", "over"]
Unseating: TypeAlias = Literal["cleared", "passed-on"]
Unrated: TypeAlias = Literal["friendly", "position", "alone", "takeback", "stand-in", "seat"]

_UNSEATINGS = {
    "cleared": "The host has cleared your seat at this table.",
    "passed-on": "Your seat at this table has been taken over by a new link.",
}


def no_such_table() -> NotFoundError:
    """One answer for a table that is missing and one that is private, so that asking reveals nothing."""
    return NotFoundError("There is no such table, or it is private.", "no-table")


@dataclass(frozen=True)
class Seat:
    """A place at a table. An invited seat has no `player` until somebody joins."""

    kind: SeatKind
    colour: str = ""
    name: str = ""
    mark: str = ""
    player: str | None = None
    level: SeatLevel | None = None
    character: str | None = None
    # A seat's invitation code is derived from this number, so raising it voids every earlier link.
    invitation: int = 0
    invitation_open: bool = False
    # Who is challenged, or in a rematch sat here before, and needs no code.
    reserved_for: str | None = None
    stand_in: bool = False
    # Who has turned that reservation down. The seat bears their name until it is filled.
    declined_by: str | None = None
    # Whether its player is an outside program, which people know as a bot.
    program: bool = False

    @property
    def is_vacant(self) -> bool:
        return self.kind == "invite" and self.player is None and self.invitation_open

    @property
    def is_computer(self) -> bool:
        return self.kind == "bot" or self.stand_in


@dataclass(frozen=True)
class Entry:
    """One line of a game's record. `at` is wall time, and `spent` the seconds that the turn took."""

    seq: int
    kind: EntryKind
    seat: int
    at: float
    action: str | None = None
    spent: float = 0
    effects: list[JsonObject] = field(default_factory=list)
    changes: Changes = field(default_factory=list)
    # For a takeback: the entry after which play goes on.
    back_to: int | None = None
    # Why a seat left ("resignation" or "time"), or "stand-in" for a computer's move in a person's place.
    note: str | None = None
    # With a clock for the whole game: each seat's seconds after this entry, to which a takeback returns.
    left: tuple[float, ...] = ()


@dataclass(frozen=True)
class Proposal:
    """Something that needs everyone's consent. `waiting` are the seats that have not given it yet."""

    kind: ProposalKind
    seat: int
    waiting: tuple[int, ...]
    back_to: int | None = None
    seconds: float | None = None


@dataclass(frozen=True)
class InClub:
    """A table's place in a club: a challenge, or table `number` in a `round` of an event. A trial's round is a track.

    `unrated` is the first reason why it does not count for the ratings. The players of `absent` seats did not turn up.
    """

    id: str
    event: str | None = None
    round: int = 0
    number: int = 0
    unrated: Unrated | None = None
    absent: tuple[int, ...] = ()

    def for_rematch(self) -> "InClub | None":
        """A challenge is played again on its terms. An event has only the games that it pairs."""
        if self.event or self.unrated == "seat":
            return None
        return InClub(self.id, unrated=self.unrated if self.unrated in ("friendly", "position") else None)


@dataclass(frozen=True)
class Table:
    """A table at one moment. Players know its `owner` as its host. `version` rises with every stored change."""

    id: str
    board: Board
    revision: int
    owner: str
    seats: tuple[Seat, ...]
    to_move: int | None
    clock: Clock = field(default_factory=Clock)
    listed: bool = False
    watchable: bool = False
    trial: str | None = None
    heavy: bool = False
    version: int = 0
    seq: int = 0
    started: bool = False
    paused: bool = False
    turn_began: float = 0
    result: Result | None = None
    proposal: Proposal | None = None
    # The last proposal, until its maker moves again, if somebody did not accept it. Its `waiting` is who.
    declined: Proposal | None = None
    # The last few players who lost their seat by another's doing, so that they can be told.
    unseated: Mapping[str, Unseating] = field(default_factory=dict)
    rematch: str | None = None
    updated_at: float = 0
    # With an adaptive computer: the owner's strength as the game began.
    estimate: Estimate | None = None
    club: InClub | None = None
    # Whether the seats that were reserved at the opening are a challenge, and not a rematch.
    challenge: bool = False
    # While somebody is on holiday: for each seat, the uptime at which its player is back, or 0.
    holidays: tuple[float, ...] = ()
    # The name of the lobby's format in which it was opened, unless a seat was changed before the start.
    lobby_format: str | None = None

    @property
    def game(self) -> str:
        return self.board.game

    @property
    def options(self) -> JsonObject:
        return self.board.options

    @property
    def position(self) -> JsonObject:
        return self.board.position

    @property
    def rules(self) -> Game[Any]:
        return self.board.rules

    @property
    def state(self) -> Any:
        return self.board.state

    @property
    def legal(self) -> Sequence[str]:
        """The actions open to the seat to move. At a private table one may open before the guests have come."""
        return () if self.result or self.paused or self.awaits_opponents else self.board.legal

    @property
    def awaits_opponents(self) -> bool:
        """Whether it is an offer or a challenge that has not started. There nobody gets a move off the clock."""
        return (self.listed or self.challenge) and not self.started

    @property
    def status(self) -> Status:
        return "over" if self.result else "paused" if self.paused else "playing" if self.started else "waiting"

    @property
    def is_from_lobby(self) -> bool:
        """Whether its players may be strangers, so that its host can neither pause it nor give their seats away."""
        return self.listed or self.lobby_format is not None

    @property
    def is_offered(self) -> bool:
        """Whether anyone may take a seat from the lobby."""
        return self.listed and self.status == "waiting"

    @property
    def is_on_show(self) -> bool:
        """Whether the lobby invites anyone to watch."""
        return self.listed and self.watchable and self.status == "playing"

    @property
    def is_newly_paired(self) -> bool:
        """Whether an event has seated its players here, who may not know of it yet."""
        return bool(self.club and self.club.number) and self.seq == 0

    @property
    def mover(self) -> Seat | None:
        return None if self.to_move is None else self.seats[self.to_move]

    @property
    def waits_for_computer(self) -> bool:
        return (mover := self.mover) is not None and mover.is_computer and self.status == "playing"

    @property
    def waits_for(self) -> str | None:
        """The person whose turn it is."""
        mover = self.mover
        return mover.player if mover and not mover.is_computer and self.status == "playing" else None

    @property
    def deadline(self) -> float | None:
        return self.clock.deadline(self.to_move)

    @property
    def members(self) -> set[str]:
        """The owner, and everyone who has a seat."""
        return {self.owner, *[seat.player for seat in self.seats if seat.player]}

    @property
    def awaited(self) -> set[str]:
        """Those for whom a seat is reserved."""
        return {seat.reserved_for for seat in self.seats if seat.reserved_for}

    @property
    def people(self) -> set[str]:
        """Those who have this table among their games."""
        return self.members | self.awaited

    @property
    def moves_alone(self) -> int:
        """How many moves it took to win a game that one plays alone."""
        return -round(self.rules.standing(self.state)[0])

    @property
    def adaptive_seats(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.level == "adaptive"]

    @property
    def estimate_now(self) -> Estimate | None:
        """`estimate`, corrected by the result. A game that was given up in its first two rounds does not count."""
        if not (self.estimate and self.result) or self.seq <= 2 * len(self.seats):
            return self.estimate
        own = [self.result.places[seat] for seat in self.seats_of(self.owner)]
        return corrected(self.estimate, own, [self.result.places[seat] for seat in self.adaptive_seats])

    def seats_of(self, player: str | None) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if player and seat.player == player]

    def holiday_left(self, seat: int | None, uptime: float) -> float:
        """For how many seconds more the player of `seat` is on holiday."""
        return max(0.0, self.holidays[seat] - uptime) if self.holidays and seat is not None and not self.result else 0.0

    def require_viewer(self, player: str | None) -> None:
        if self.watchable or player in self.people:
            return
        if how := self.unseated.get(player or ""):
            raise NotFoundError(_UNSEATINGS[how], f"seat-{how}")
        raise no_such_table()

    def is_hosted_by(self, player: str) -> bool:
        """At an event's table all are equal, and its `owner` only lends the computers their time."""
        return player == self.owner and not (self.club and self.club.event)

    def require_owner(self, player: str) -> None:
        if not self.is_hosted_by(player):
            raise ForbiddenError("Only the table's host can do this.", "not-host")

    def unrated(self, reason: Unrated) -> "Table":
        """No longer counting for a club's ratings."""
        return replace(self, club=replace(self.club, unrated=self.club.unrated or reason)) if self.club else self

    def with_seat(self, index: int, seat: Seat) -> "Table":
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def halted(self, now: Moment) -> "Table":
        """With the clock stopped. Whatever may change who is to move goes between this and `resumed`."""
        return self if self.clock.since is None else replace(self, clock=self.clock.stopped(self.to_move, now))

    def resumed(self, now: Moment) -> "Table":
        """Started if every seat is taken, and with the clock running if a person is to move.

        A computer has no clock: it is not its fault if the server is busy.
        """
        table = self
        if not self.started and not any(seat.is_vacant for seat in self.seats):
            table = replace(self, started=True, turn_began=now.uptime)
        return replace(table, clock=table.clock.started(now)) if table.waits_for and table.clock.left else table

    def delayed(self, since: Moment, until: Moment) -> "Table":
        """With a turn or a clock that began at `since` beginning at `until`, when the players can first know of it."""
        clock = self.clock.started(until) if self.clock.since == since.uptime else self.clock
        return replace(
            self, clock=clock, turn_began=until.uptime if self.turn_began == since.uptime else self.turn_began
        )


class Change(NamedTuple):
    """A table after something was done to it, and the entry that this adds to its record, if any."""

    table: Table
    entry: Entry | None = None
