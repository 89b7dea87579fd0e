"""What a club's organiser can do at its tables."""

from dataclasses import replace

from zugwerk.errors import ConflictError
from zugwerk.games.game import Step
from zugwerk.table import play
from zugwerk.table.clock import Moment
from zugwerk.table.model import Change, Seat, Table
from zugwerk.table.seating import require_computer, reseated, seat_at


def mark_absent(table: Table, index: int, substitute: Seat | None, now: Moment) -> Change | Table:
    """A player has not turned up. A computer plays on in their place, or else their seat leaves the game."""
    seat = seat_at(table, index)
    assert table.club
    if index in table.club.absent:
        return table
    play.require_unfinished(table)
    if not seat.player or index not in table.rules.playing(table.state):
        raise ConflictError("Nobody is playing at this seat any more.", "seat-not-playing")
    table = replace(table, club=replace(table.club, absent=(*table.club.absent, index)), proposal=None)
    if substitute is None or table.members == {seat.player}:
        return play.leave(table, index, "resignation", now)
    require_computer(table.game, [substitute])
    substitute = replace(substitute, colour=seat.colour, mark=seat.mark)
    return reseated(table.unrated("stand-in").halted(now), index, substitute, "", "cleared").resumed(now)


def end_now(table: Table, now: Moment) -> Change | Table:
    """End the game on the standings, without asking its players."""
    if table.to_move is None:
        return table
    play.require_started(table)
    result = table.rules.adjudicate(table.state)
    return play.advance(table, Step(table.state), now, "adjudication", table.to_move, result=result)


def hand_back(old: str, new: str, table: Table, now: Moment) -> Table:
    """With a member's seats passed to their new device. It is the same person, so the game still counts."""
    seats = tuple(
        replace(
            seat,
            player=new if seat.player == old else seat.player,
            reserved_for=new if seat.reserved_for == old else seat.reserved_for,
        )
        for seat in table.seats
    )
    passed = replace(table, seats=seats, owner=new if table.owner == old else table.owner)
    return passed.unrated("seat") if len({old, new} & table.people) == 2 else passed
