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


class Summary(TypedDict):
    """A table in a list. `host` is whether the asker is its host."""

    id: str
    game: str
    status: Status
    seq: int
    to_move: int | None
    seats: list[SeatView]
    clock: ClockView
    result: Result | None
    host: bool
    listed: bool
    watchable: bool
    trial: str | None
    updated_at: float


class Offer(Summary):
    """A table with all its rules, as it shows before one joins."""

    options: JsonObject


class Course(Summary):
    """`invites` has a code for each invited seat."""

    version: int
    turn_seconds: float
    proposal: Proposal | None
    rematch: str | None
    invites: list[str]


class Progress(Course):
    """What can change during a game. `state` is the game's own view."""

    legal: Sequence[str]
    state: JsonObject


class View(Progress, Offer):
    """A table, whole."""


def summary(host: Host, table: Table, player: Player | None) -> Summary:
    uptime = host.uptime.glance()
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
        "seats": [_seat(host, table, index, seat, player) for index, seat in enumerate(table.seats)],
        "clock": {
            "kind": clock.kind,
            "seconds": clock.seconds,
            "increment": clock.increment,
            "left": [round(max(0.0, seconds), 2) for seconds in left],
            "running": clock.since is not None,
        },
        "result": table.result,
        "host": player is not None and player.id == table.host,
        "listed": table.listed,
        "watchable": table.watchable,
        "trial": table.trial,
        "updated_at": table.updated_at,
    }


def offer(host: Host, table: Table, player: Player | None) -> Offer:
    return {**summary(host, table, player), "options": table.options}


def _course(host: Host, table: Table, player: Player | None) -> Course:
    shown = summary(host, table, player)
    invited = [index for index, seat in enumerate(table.seats) if seat.kind == "invite" and shown["host"]]
    return {
        **shown,
        "version": table.version,
        "turn_seconds": round(max(0.0, host.uptime.glance() - table.turn_began), 1) if table.started else 0,
        "proposal": table.proposal,
        "rematch": table.rematch,
        "invites": [host.reception.invitation(table, index) for index in invited if _may_invite(table, index, player)],
    }


def view(host: Host, table: Table, player: Player | None) -> View:
    return {**_course(host, table, player), "legal": table.legal, "state": table.drawing, "options": table.options}


def view_json(host: Host, table: Table, player: Player | None, options: bool = True) -> bytes:
    """The `View` as JSON, or without `options` the `Progress`, at a fraction of the cost."""
    course = _course(host, table, player)
    return to_json({**course, "options": table.options} if options else course)[:-1] + b"," + table.board_json[1:]


def answer(content: Any, status: int = 200) -> Response:
    """A JSON answer that skips FastAPI's second validation of what the type checker has checked."""
    body = content if isinstance(content, bytes) else to_json(content)
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")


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
