"""Tables as clients see them. No view holds a player's id, and only those who may invite get the codes."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Protocol, cast

from zugwerk.compat import TypedDict
from zugwerk.errors import NotFoundError
from zugwerk.games.game import Colour, JsonObject, Result, SeatLevel
from zugwerk.table.board import Board
from zugwerk.table.clock import ClockKind
from zugwerk.table.history import History
from zugwerk.table.model import InClub, Proposal, SeatKind, Status, Table, Unseating


class SeatView(TypedDict):
    """`invite` is the code of a link that can still be used, for the host and for the seat's player.

    A vacant seat in a challenge or a rematch is `reserved` for the player whose `name` it has, until they have taken
    or `declined` it; `awaits_me` if that is the asker. `program` is whether the player is an outside program.
    `holiday` is for how many seconds more its player is on holiday from this correspondence game.
    """

    kind: SeatKind
    name: str
    colour: Colour
    mark: str
    level: SeatLevel | None
    character: str | None
    mine: bool
    vacant: bool
    reserved: bool
    awaits_me: bool
    declined: bool
    program: bool
    stand_in: bool
    invite: str | None
    holiday: int | None


class ClockView(TypedDict):
    """`left` is each seat's seconds as this is sent. While `running`, those of the seat to move count down."""

    kind: ClockKind
    seconds: float | None
    increment: float
    left: list[float]
    running: bool


class Adaptation(TypedDict):
    """The strength at which the adaptive computers `play`, from 0 for easy to 3 for master.

    That of the host's `next` game differs once there is a result. `games` is how many have counted towards it.
    """

    play: float
    next: float
    games: int


class Summary(TypedDict):
    """A table in a list. `host` is whether the asker is its host, and `challenge` whether it began as one.

    `format` names the lobby's format in which it was opened.
    """

    id: str
    game: str
    status: Status
    seq: int
    to_move: int | None
    clock: ClockView
    result: Result | None
    listed: bool
    watchable: bool
    trial: str | None
    updated_at: float
    seats: list[SeatView]
    proposal: Proposal | None
    host: bool
    adaptation: Adaptation | None
    club: InClub | None
    challenge: bool
    format: str | None


class Offer(Summary):
    """A table with all its rules, as it shows before one joins."""

    options: JsonObject


class Progress(Summary):
    """What can change during a game. `state` is the game's own view; `invites` has a code for each invited seat.

    `declined` is the last proposal, if the seat in its `waiting` said no. `unseated` is how the asker lost their seat.
    """

    version: int
    turn_seconds: float
    declined: Proposal | None
    unseated: Unseating | None
    rematch: str | None
    invites: list[str]
    legal: Sequence[str]
    state: JsonObject


class View(Progress, Offer):
    """A table, whole."""


class EarlierState(TypedDict):
    """The game's own view after the entry `seq`."""

    seq: int
    to_move: int | None
    state: JsonObject


class Viewer(Protocol):
    @property
    def id(self) -> str: ...


class Views:
    """Shows a table to a player, or to a visitor without a token. `invitation` gives a seat's code."""

    def __init__(self, uptime: Callable[[], float], invitation: Callable[[Table, int], str]) -> None:
        self._uptime, self._invitation = uptime, invitation

    def summary(self, table: Table, player: Viewer | None) -> Summary:
        return {
            "id": table.id,
            "game": table.game,
            "status": table.status,
            "seq": table.seq,
            "to_move": table.to_move,
            "clock": _clock(table, self._uptime()),
            "result": table.result,
            "listed": table.listed,
            "watchable": table.watchable,
            "trial": table.trial,
            "updated_at": table.updated_at,
            "seats": [self._seat(table, index, player) for index in range(len(table.seats))],
            "proposal": table.proposal,
            "host": _is_owner(table, player),
            "adaptation": _adaptation(table),
            "club": table.club,
            "challenge": table.challenge,
            "format": table.lobby_format,
        }

    def offer(self, table: Table, player: Viewer | None) -> Offer:
        return {**self.summary(table, player), "options": table.options}

    def progress(self, table: Table, player: Viewer | None) -> Progress:
        return {
            **self.summary(table, player),
            "version": table.version,
            "turn_seconds": round(max(0.0, self._uptime() - table.turn_began), 1) if table.started else 0,
            "declined": table.declined,
            "unseated": table.unseated.get(player.id) if player else None,
            "rematch": table.rematch,
            "invites": [
                self._invitation(table, index)
                for index, seat in enumerate(table.seats)
                if seat.kind == "invite" and _is_owner(table, player) and _may_invite(table, index, player)
            ],
            "legal": table.legal,
            "state": table.board.view,
        }

    def whole(self, table: Table, player: Viewer | None) -> View:
        return {**self.progress(table, player), "options": table.options}

    def _seat(self, table: Table, index: int, player: Viewer | None) -> SeatView:
        seat = table.seats[index]
        shows_code = seat.invitation_open and not table.result and _may_invite(table, index, player)
        return {
            "kind": seat.kind,
            "name": seat.name,
            "colour": cast(Colour, seat.colour),
            "mark": seat.mark,
            "level": seat.level,
            "character": seat.character,
            "mine": player is not None and seat.player == player.id,
            "vacant": seat.is_vacant,
            "reserved": seat.reserved_for is not None,
            "awaits_me": player is not None and seat.reserved_for == player.id,
            "declined": seat.declined_by is not None,
            "program": seat.program,
            "stand_in": seat.stand_in,
            "invite": self._invitation(table, index) if shows_code else None,
            "holiday": ceil(table.holiday_left(index, self._uptime())) or None,
        }


def earlier_state(game: str, options: JsonObject, history: History, seq: int) -> EarlierState:
    """How a game stood after an entry; 0 is the start."""
    if seq > len(history.entries):
        raise NotFoundError(f"The game has only {len(history.entries)} entries.", "no-entry")
    board = Board(game, options, history.position(seq))
    return EarlierState(seq=seq, to_move=board.rules.to_move(board.state), state=board.view)


def _clock(table: Table, uptime: float) -> ClockView:
    clock = table.clock
    left = list(clock.left)
    if clock.since is not None and table.to_move is not None:
        left[table.to_move] -= max(0.0, uptime - clock.since)
    return {
        "kind": clock.kind,
        "seconds": clock.seconds,
        "increment": clock.increment,
        "left": [round(max(0.0, seconds), 2) for seconds in left],
        "running": clock.since is not None and not table.holiday_left(table.to_move, uptime),
    }


def _adaptation(table: Table) -> Adaptation | None:
    before, now = table.estimate, table.estimate_now
    if not (before and now and table.adaptive_seats):
        return None
    return {"play": round(before.strength, 2), "next": round(now.strength, 2), "games": now.games}


def _is_owner(table: Table, player: Viewer | None) -> bool:
    return player is not None and table.is_hosted_by(player.id)


def _may_invite(table: Table, index: int, player: Viewer | None) -> bool:
    """The owner of a game among strangers does not get the link with which one of them changes devices."""
    sitter = table.seats[index].player
    if player is None:
        return False
    return player.id == sitter or (table.is_hosted_by(player.id) and not (table.is_from_lobby and sitter))
