"""Turns at a table: moving, running out of time, resigning and pausing."""

import json
from dataclasses import replace
from typing import Any

from zugwerk.errors import ConflictError, ForbiddenError, IllegalActionError
from zugwerk.games.game import Result, Step
from zugwerk.table.changes import difference
from zugwerk.table.clock import Moment
from zugwerk.table.model import Change, Entry, EntryKind, Proposal, Table

RESIGN = "resign"


def act(table: Table, player: str, seq: int | None, action: str, seat: int | None, now: Moment) -> Change:
    """A person's action, made with the table at `seq` before their eyes. Resigning needs no `seq`."""
    own = table.seats_of(player)
    if not own or (seat is not None and seat not in own):
        raise ForbiddenError("That is not your seat.", "not-your-seat")
    if action == RESIGN:
        return leave(table, _resigning_seat(table, own if seat is None else [seat]), "resignation", now)
    if seq != table.seq:
        raise ConflictError(f"The game has moved on: its seq is {table.seq}, not {seq}.", "stale")
    require_unfinished(table)
    if table.to_move not in own or seat not in (None, table.to_move):
        raise ForbiddenError(f"It is the turn of seat {table.to_move}, which is not yours to play.", "not-your-turn")
    if table.paused:
        raise ConflictError("The host has paused the game.", "paused")
    if table.awaits_opponents:
        raise ConflictError("The game starts when every seat is taken.", "not-started")
    return move(with_player_back(table, player, now), action, now)


def move(table: Table, action: str, now: Moment) -> Change:
    """Play `action` for the seat to move."""
    assert table.to_move is not None
    seat, step = table.to_move, table.rules.apply(table.state, action)
    if table.seats[seat].stand_in:
        return advance(table.unrated("stand-in"), step, now, "action", seat, action, "stand-in")
    return advance(table, step, now, "action", seat, action)


def lapse(table: Table, now: Moment) -> Change:
    """Pass over the move of the seat to move."""
    assert table.to_move is not None
    return advance(table, table.rules.lapse(table.state), now, "lapse", table.to_move)


def leave(table: Table, seat: int, why: str, now: Moment) -> Change:
    """Take a playing seat out of the game."""
    return advance(table, table.rules.leave(table.state, seat), now, "leave", seat, note=why)


def is_late(table: Table, now: Moment) -> bool:
    """Whether the seat to move has run out of time."""
    return table.deadline is not None and now.uptime >= table.deadline


def time_out(table: Table, now: Moment) -> Change:
    """What follows when the seat to move is late."""
    assert table.to_move is not None
    return leave(table, table.to_move, "time", now) if table.clock.kind == "game" else lapse(table, now)


def pause(table: Table, player: str, paused: bool, now: Moment) -> Table:
    """Stop the clocks and the computers, or let them go on."""
    table.require_owner(player)
    require_unfinished(table)
    if table.is_from_lobby:
        raise ForbiddenError("A game from the lobby cannot be paused.", "public-pause")
    return replace(table.halted(now), paused=paused).resumed(now)


def with_player_back(table: Table, player: str, now: Moment) -> Table:
    """With `player` in charge again of any seat that a computer has minded for them."""
    for index in table.seats_of(player):
        if table.seats[index].stand_in:
            table = table.halted(now).with_seat(index, replace(table.seats[index], stand_in=False)).resumed(now)
    return table


def require_unfinished(table: Table) -> None:
    if table.result:
        raise IllegalActionError("The game is over.", "game-over")


def require_started(table: Table) -> None:
    """For what would end the game or put a seat out of it: that must not befall somebody who has yet to come."""
    if not table.started:
        raise ConflictError(
            "The game starts when every seat is taken. Until then give up your seat, or delete the table.",
            "not-started",
        )


def advance(
    table: Table,
    step: Step[Any],
    now: Moment,
    kind: EntryKind,
    seat: int,
    action: str | None = None,
    note: str | None = None,
    result: Result | None = None,
) -> Change:
    """Go on from the state of `step`, and write its entry. `result` ends a game that the rules would not."""
    rules = table.rules
    result = result or rules.result(step.state)
    to_move = None if result else rules.to_move(step.state)
    board, effects = table.board.at(step.state), list(map(dict, step.effects))
    spent = max(0.0, now.uptime - table.turn_began) if table.started and kind in ("action", "lapse") else 0.0
    clock = table.clock.stopped(table.to_move, now)
    new_turn = kind != "leave" or to_move != table.to_move
    if new_turn and (kind == "action" or clock.kind != "game"):
        clock = clock.after_move(seat, spent)
    changes = difference(table.position, board.position)
    left = tuple(round(seconds, 3) for seconds in clock.left) if clock.kind == "game" else ()
    at = round(now.wall, 3)
    entry = Entry(table.seq + 1, kind, seat, at, action, round(spent, 3), effects, changes, note=note, left=left)
    after = replace(
        table,
        seq=entry.seq,
        board=board,
        to_move=to_move,
        result=result,
        clock=clock,
        turn_began=now.uptime if new_turn else table.turn_began,
        proposal=None if result else _still_open(table.proposal, entry),
        declined=None if result else _declined(table, entry),
    )
    return Change(after.resumed(now), entry)


def as_stored(value: Any) -> Any:
    """`value` as it will come back from JSON, with lists for tuples, so that it compares equal then."""
    return json.loads(json.dumps(value))


def _still_open(proposal: Proposal | None, entry: Entry) -> Proposal | None:
    """Moving on is a way to say no. So an offer cannot be kept in hand until the one who made it blunders."""
    if proposal is None or entry.kind == "leave" or entry.seat in proposal.waiting:
        return None
    return None if proposal.kind == "takeback" and entry.seat == proposal.seat else proposal


def _declined(table: Table, entry: Entry) -> Proposal | None:
    if table.proposal and entry.seat in table.proposal.waiting:
        return replace(table.proposal, waiting=(entry.seat,))
    return table.declined if table.declined and entry.seat != table.declined.seat else None


def _resigning_seat(table: Table, own: list[int]) -> int:
    require_unfinished(table)
    require_started(table)
    playing = [seat for seat in table.rules.playing(table.state) if seat in own]
    if not playing:
        raise IllegalActionError("You are out of this game already.", "already-out")
    return table.to_move if table.to_move in playing else playing[0]
