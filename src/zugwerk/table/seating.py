"""Opening a table, and who sits where."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

from zugwerk.errors import ConflictError, ForbiddenError, InputError, NotFoundError
from zugwerk.games.attachment import Attachment, attachment_of
from zugwerk.games.game import Colour, Game, JsonObject
from zugwerk.games.registry import has_part, rules_of
from zugwerk.table.board import Board
from zugwerk.table.clock import Clock, Moment
from zugwerk.table.model import Seat, Table, Unseating
from zugwerk.table.play import as_stored, require_unfinished

VACANT = Seat("invite", invitation_open=True)
_UNSEATED_KEPT = 16


def open_table(
    table_id: str, game: str, options: JsonObject, owner: str, seats: Sequence[Seat], clock: Clock, now: Moment
) -> Table:
    """A private table at its first position. A seat that names no colour or mark gets the game's."""
    rules = rules_of(game)
    require_computer(game, seats)
    state = rules.start(options, len(seats))
    table = Table(
        id=table_id,
        board=Board(game, stored_options(rules, state, options), as_stored(rules.dump(state))),
        revision=rules.revision,
        owner=owner,
        seats=_marked(_coloured(seats, rules.colours(state)), rules.marks(state)),
        heavy=rules.is_heavy(state),
        to_move=rules.to_move(state),
        result=rules.result(state),
        clock=clock.wound(len(seats)),
        turn_began=now.uptime,
        updated_at=now.wall,
    )
    return table.resumed(now)


def stored_options(rules: Game[Any], state: Any, given: Mapping[str, Any]) -> JsonObject:
    """The options of `state`, which was started with those `given`, as they will come back from the database."""

    def stored(name: str, value: object) -> object:
        if name != rules.attached_option:
            return as_stored(value)
        # Each run of a trial comes with the trial's attachment, which is far quicker to compare than to hash.
        known = given.get(name)
        return attachment_of(known if isinstance(known, Attachment) and known == value else value)

    return {name: stored(name, value) for name, value in rules.options(state).items()}


def challenge_seats(challenger: str, name: str, opponent: str, opponents_name: str) -> list[Seat]:
    """The challenger's seat, and one that is reserved for the other."""
    return [Seat("local", name=name, player=challenger), replace(VACANT, name=opponents_name, reserved_for=opponent)]


def free_seat(table: Table) -> int:
    """The seat that anyone can take without a code: a vacant one at a table in the lobby."""
    if not table.listed:
        raise ForbiddenError("This table is private. You need an invitation to sit down.", "private")
    for index, seat in enumerate(table.seats):
        if seat.is_vacant and not table.result:
            return index
    raise ConflictError("Every seat at this table is taken.", "table-full")


def own_seats(table: Table, player: str) -> list[int]:
    """The seats that `player` has, or that are reserved for them."""
    return [index for index, seat in enumerate(table.seats) if player in (seat.player, seat.reserved_for)]


def join(table: Table, index: int, player: str, name: str, now: Moment, program: bool = False) -> Table:
    """Seat `player` at `index`, in place of whoever had it before its link was reissued."""
    require_unfinished(table)
    seat = table.seats[index]
    if table.is_hosted_by(player) and seat.player not in (None, player):
        raise ForbiddenError("The host cannot take another player's seat. Send them the link.", "own-invitation")
    if player not in (seat.player, seat.reserved_for):
        table = table.unrated("seat") if table.started else replace(table, club=None)
    freed = replace(seat, invitation_open=False, reserved_for=None, declined_by=None, stand_in=False)
    taken = replace(freed, player=player, name=name, program=program)
    return reseated(table.halted(now), index, taken, player, "passed-on").resumed(now)


def take_reserved(table: Table, player: str, now: Moment, program: bool = False) -> Table:
    """Seat `player` wherever a seat is reserved for them."""
    for index, seat in enumerate(table.seats):
        if seat.reserved_for == player:
            table = join(table, index, player, seat.name, now, program)
    return table


def reissue(table: Table, player: str, index: int) -> Table:
    """Give a person's seat a new link, until the game ends. Whoever has the seat keeps it until the link is used."""
    seat = seat_at(table, index)
    if seat.player != player:
        table.require_owner(player)
    require_unfinished(table)
    if table.trial:
        raise ForbiddenError("A run in a time trial stays with the player who began it.", "trial-run")
    if seat.kind == "bot":
        raise InputError("A computer's seat has no link.", "bot-seat")
    if table.started and not seat.player:
        # Its player has deleted their data, and so resigned.
        raise ConflictError("Nobody is playing at this seat any more.", "seat-not-playing")
    if table.is_from_lobby and seat.player not in (None, player):
        raise ForbiddenError("In a game from the lobby, only its player can pass a seat on.", "public-reissue")
    return table.with_seat(index, replace(seat, kind="invite", invitation=seat.invitation + 1, invitation_open=True))


def refill(table: Table, player: str, index: int, wanted: Seat, now: Moment) -> Table:
    """Before the start: the host fills or clears any seat, and a guest may give up their own or reserved one."""
    old = seat_at(table, index)
    if index not in own_seats(table, player) or not wanted.is_vacant:
        table.require_owner(player)
    require_unfinished(table)
    if table.started:
        raise ConflictError("The game has started. A seat can now only be passed on by a new link.", "started")
    require_computer(table.game, [wanted])
    new = replace(wanted, colour=old.colour, mark=old.mark, invitation=old.invitation + 1)
    if old.reserved_for == player:
        new = replace(new, name=old.name, program=old.program, declined_by=player)
    table = replace(table, proposal=None, declined=None, club=None, lobby_format=None)
    return reseated(table, index, new, player, "cleared").resumed(now)


def restyle(table: Table, player: str, index: int, colour: str | None, mark: str | None) -> Table:
    """Change the colour or mark of one's own seat. A colour is swapped with a computer's, but not with a person's."""
    seat = seat_at(table, index)
    if seat.player != player:
        raise ForbiddenError("That is not your seat.", "not-your-seat")
    for other_index, other in enumerate(table.seats):
        if other.colour == colour and other_index != index:
            if other.player not in (None, player):
                raise ConflictError(f"Another player has {colour}.", "colour-taken")
            table = table.with_seat(other_index, replace(other, colour=seat.colour))
    mark = seat.mark if mark is None else mark or table.rules.marks(table.state)[index]
    return table.with_seat(index, replace(seat, colour=colour or seat.colour, mark=mark))


def renamed(table: Table, player: str, old: str, new: str) -> Table:
    """With a player's new name on the seats that bore the old one."""
    for index in own_seats(table, player):
        if table.seats[index].name == old:
            table = table.with_seat(index, replace(table.seats[index], name=new))
    return table


def without_player(table: Table, player: str) -> Table:
    """With no trace of a player who has deleted their data. Another member, of whom there is one, becomes the host."""
    for index, seat in enumerate(table.seats):
        if player not in (seat.player, seat.reserved_for, seat.declined_by):
            continue
        nameless = replace(
            seat, player=None, reserved_for=None, declined_by=None, name="", invitation_open=seat.is_vacant
        )
        # A proposal would wait for ever for a seat that has nobody to answer it.
        table = replace(table.with_seat(index, nameless), proposal=None)
    owner = min(table.members - {player}) if table.owner == player else table.owner
    return replace(table, owner=owner, unseated={it: how for it, how in table.unseated.items() if it != player})


def call_stand_in(table: Table, player: str, connected: set[str], patience: float, now: Moment) -> Table:
    """Let a computer play for the person to move, who has vanished from a live game, until they are back."""
    if player not in table.members:
        raise ForbiddenError("Only a player at this table can do this.", "not-your-seat")
    if table.clock.kind == "correspondence":
        raise ConflictError("By correspondence nobody has to be there.", "not-vanished")
    absent = table.waits_for
    if table.to_move is None or absent in (None, player, *connected) or now.uptime - table.turn_began < patience:
        raise ConflictError(
            f"A computer steps in only for a player who is gone, after {patience:g} seconds of their turn.",
            "not-vanished",
        )
    minded = replace(table.seats[table.to_move], stand_in=True)
    require_computer(table.game, [minded])
    return table.halted(now).with_seat(table.to_move, minded)


def rematch_seats(table: Table, player: str, order: Sequence[int] | None) -> list[Seat]:
    """The seats of a rematch that `player` asks for; the other people's are kept for them.

    By default they rotate, and a colour or mark that nobody picked stays with its place. In a given `order` all keep
    theirs.
    """
    count, rotating = len(table.seats), order is None
    order = [*range(1, count), 0] if order is None else order
    if sorted(order) != list(range(count)):
        raise InputError(f"The order must name each seat from 0 to {count - 1} once.", "bad-order")

    def again(index: int) -> Seat:
        old = table.seats[index]
        picked_colour = "" if rotating and old.colour == table.rules.colours(table.state)[index] else old.colour
        picked_mark = "" if rotating and old.mark == table.rules.marks(table.state)[index] else old.mark
        seat = Seat(old.kind, picked_colour, old.name, picked_mark, level=old.level, character=old.character)
        if old.kind == "bot":
            return seat
        if old.player == player:
            return replace(seat, kind="local", player=player)
        return replace(seat, kind="invite", invitation_open=True, reserved_for=old.player, program=old.program)

    return [again(index) for index in order]


def seat_at(table: Table, index: int) -> Seat:
    if not 0 <= index < len(table.seats):
        raise NotFoundError(f"This table has the seats 0 to {len(table.seats) - 1}.", "no-seat")
    return table.seats[index]


def require_computer(game: str, seats: Sequence[Seat]) -> None:
    if any(seat.is_computer for seat in seats) and not has_part(game, "computer"):
        raise InputError(f"No computer plays {game}. Give the seat to a person.", "no-computer")


def reseated(table: Table, index: int, seat: Seat, by: str, how: Unseating) -> Table:
    """With `seat` at `index`, and a note of who has thereby lost their place at the table through another."""
    after = table.with_seat(index, seat)
    if not table.is_hosted_by(table.owner) and not after.seats_of(table.owner):
        # An event's table belongs to those who sit at it.
        after = replace(after, owner=min(it.player for it in after.seats if it.player))
    unseated = {**table.unseated, **dict.fromkeys(table.people - {by}, how)}
    gone = [(player, why) for player, why in unseated.items() if player not in after.people]
    return replace(after, unseated=dict(gone[-_UNSEATED_KEPT:]))


def _coloured(seats: Sequence[Seat], defaults: Sequence[str]) -> tuple[Seat, ...]:
    picked = [seat.colour for seat in seats if seat.colour]
    if len(set(picked)) < len(picked):
        raise InputError("Two seats have the same colour.", "colour-taken")
    spare = (colour for colour in get_args(Colour) if colour not in (*picked, *defaults))
    freed = (default for seat, default in zip(seats, defaults, strict=True) if seat.colour and default not in picked)
    return tuple(
        replace(seat, colour=seat.colour or (next(freed, None) or next(spare) if default in picked else default))
        for seat, default in zip(seats, defaults, strict=True)
    )


def _marked(seats: Sequence[Seat], defaults: Sequence[str]) -> tuple[Seat, ...]:
    return tuple(replace(seat, mark=seat.mark or default) for seat, default in zip(seats, defaults, strict=True))
