"""Tables as clients see them. No view holds a player's id, and only those who may invite get the codes."""

from collections.abc import Sequence
from typing import Any, cast

from fastapi import Response
from pydantic_core import to_json
from typing_extensions import TypedDict

from zugwerk.games.game import JsonObject, Level, Result
from zugwerk.host.host import Host
from zugwerk.store.players import Player
from zugwerk.table.clock import ClockKind
from zugwerk.table.model import Colour, Proposal, Seat, SeatKind, Status, Table


class SeatView(TypedDict):
    """`invite` is the code of a link that can still be used, for the host and for the seat's player."""

    kind: SeatKind
    name: str
    colour: Colour
    mark: str
    level: Level | None
    character: str | None
    mine: bool
    vacant: bool
    stand_in: bool
    invite: str | None


class ClockView(TypedDict):
    """`left` is each seat's seconds as this is sent. While `running`, those of the seat to move count down."""

    kind: ClockKind
    seconds: float | None
    increment: float
    left: list[float]
    running: bool


class _Standing(TypedDict):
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


class Summary(_Standing):
    """A table in a list. `host` is whether the asker is its host."""

    seats: list[SeatView]
    host: bool


class Offer(Summary):
    """A table with all its rules, as it shows before one joins."""

    options: JsonObject


class _Course(_Standing):
    version: int
    turn_seconds: float
    proposal: Proposal | None
    rematch: str | None


class _Seating(TypedDict):
    seats: list[SeatView]
    host: bool
    invites: list[str]


class Progress(_Course, _Seating):
    """What can change during a game. `state` is the game's own view; `invites` has a code for each invited seat."""

    legal: Sequence[str]
    state: JsonObject


class View(Progress, Offer):
    """A table, whole."""


class Viewer:
    """Writes one player's views of a table as JSON, and no part of them twice."""

    def __init__(self, host: Host, player: Player | None) -> None:
        self._host, self._player = host, player
        self._seated: object = None
        self._seating = b""

    def progress(self, table: Table) -> bytes:
        """The `Progress`."""
        if self._seated != (seated := (table.seats, table.host, table.listed)):
            self._seated, self._seating = seated, to_json(_seating(self._host, table, self._player))[1:-1]
        return b"%b,%b,%b" % (to_json(_course(self._host, table))[:-1], self._seating, table.board_json[1:])

    def whole(self, table: Table) -> bytes:
        """The `View`."""
        return b'%b,"options":%b}' % (self.progress(table)[:-1], table.options_json)


def summary(host: Host, table: Table, player: Player | None) -> Summary:
    seating = _seating(host, table, player)
    return {**_standing(table, host.uptime.glance()), "seats": seating["seats"], "host": seating["host"]}


def offer(host: Host, table: Table, player: Player | None) -> Offer:
    return {**summary(host, table, player), "options": table.options}


def view(host: Host, table: Table, player: Player | None) -> bytes:
    """The `View` as JSON."""
    return Viewer(host, player).whole(table)


def answer(content: Any, status: int = 200) -> Response:
    """A JSON answer that skips FastAPI's second validation of what the type checker has checked."""
    body = content if isinstance(content, bytes) else to_json(content)
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")


def _standing(table: Table, uptime: float) -> _Standing:
    clock = table.clock
    left = list(clock.left)
    if clock.since is not None and table.to_move is not None:
        left[table.to_move] -= max(0.0, uptime - clock.since)
    return {
        "id": table.id,
        "game": table.game,
        "status": table.status,
        "seq": table.seq,
        "to_move": table.to_move,
        "clock": {
            "kind": clock.kind,
            "seconds": clock.seconds,
            "increment": clock.increment,
            "left": [round(max(0.0, seconds), 2) for seconds in left],
            "running": clock.since is not None,
        },
        "result": table.result,
        "listed": table.listed,
        "watchable": table.watchable,
        "trial": table.trial,
        "updated_at": table.updated_at,
    }


def _course(host: Host, table: Table) -> _Course:
    uptime = host.uptime.glance()
    return {
        **_standing(table, uptime),
        "version": table.version,
        "turn_seconds": round(max(0.0, uptime - table.turn_began), 1) if table.started else 0,
        "proposal": table.proposal,
        "rematch": table.rematch,
    }


def _seating(host: Host, table: Table, player: Player | None) -> _Seating:
    is_host = player is not None and player.id == table.host
    invited = [index for index, seat in enumerate(table.seats) if seat.kind == "invite" and is_host]
    return {
        "seats": [_seat(host, table, index, seat, player) for index, seat in enumerate(table.seats)],
        "host": is_host,
        "invites": [host.reception.invitation(table, index) for index in invited if _may_invite(table, index, player)],
    }


def _seat(host: Host, table: Table, index: int, seat: Seat, player: Player | None) -> SeatView:
    shows_code = seat.invitation_open and _may_invite(table, index, player)
    return {
        "kind": seat.kind,
        "name": seat.name,
        "colour": cast(Colour, seat.colour),
        "mark": seat.mark,
        "level": seat.level,
        "character": seat.character,
        "mine": player is not None and seat.player == player.id,
        "vacant": seat.is_vacant,
        "stand_in": seat.stand_in,
        "invite": host.reception.invitation(table, index) if shows_code else None,
    }


def _may_invite(table: Table, index: int, player: Player | None) -> bool:
    """The host of a game among strangers does not get to see the link with which one of them moves house."""
    sitter = table.seats[index].player
    if player is None:
        return False
    return player.id == sitter or (player.id == table.host and not (table.listed and sitter))
