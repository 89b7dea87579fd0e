"""The save file: a whole game, which any server can check and take up again."""

from dataclasses import dataclass, replace
from typing import Literal

from zugwerk.errors import InputError
from zugwerk.games.game import Colour, JsonObject, Result, SeatLevel, Step
from zugwerk.games.registry import rules_of
from zugwerk.table import play, votes
from zugwerk.table.changes import patched
from zugwerk.table.clock import Clock, ClockKind, Moment
from zugwerk.table.history import History
from zugwerk.table.model import Change, Entry, Seat, Table
from zugwerk.table.seating import open_table, require_computer

_YEARS = 1e9
_NOTES = {"action": (None, "stand-in"), "leave": ("resignation", "time")}


@dataclass(frozen=True)
class RecordedSeat:
    """Who played a seat. It has a `level` if that was a computer."""

    colour: Colour
    name: str = ""
    mark: str = ""
    level: SeatLevel | None = None
    character: str | None = None


@dataclass(frozen=True)
class RecordedClock:
    """The kind of clock, and what each seat had left."""

    kind: ClockKind = "none"
    seconds: float | None = None
    increment: float = 0
    left: tuple[float, ...] = ()


@dataclass(frozen=True)
class Record:
    """A save file. It holds no token, no player's id and no chat."""

    format: Literal["zugwerk-game/1"]
    game: str
    revision: int
    options: JsonObject
    seats: tuple[RecordedSeat, ...]
    clock: RecordedClock
    start: JsonObject
    entries: tuple[Entry, ...]
    result: Result | None


def record_of(table: Table, history: History) -> Record:
    """The save file of a table."""
    seats = tuple(
        RecordedSeat(seat.colour, seat.name, seat.mark, seat.level, seat.character)  # type: ignore[arg-type]
        for seat in table.seats
    )
    clock = RecordedClock(table.clock.kind, table.clock.seconds, table.clock.increment, table.clock.left)
    entries = tuple(history.entries)
    return Record(
        "zugwerk-game/1", table.game, table.revision, table.options, seats, clock, history.start, entries, table.result
    )


def restore(record: Record, table_id: str, owner: str, now: Moment) -> tuple[Table, History]:
    """A table where `record` left off, paused if it has a clock, with every person's seat in the hands of `owner`.

    Under the present rules each entry is played again and must come out as recorded. A game from earlier rules is
    taken as it was written.
    """
    seats = [
        Seat("bot", seat.colour, seat.name, seat.mark, None, seat.level, seat.character)
        if seat.level
        else Seat("local", seat.colour, seat.name, seat.mark, owner)
        for seat in record.seats
    ]
    rules_of(record.game)  # An unknown game is refused as such, before it can pass for a damaged set-up.
    require_computer(record.game, seats)
    try:
        table = open_table(table_id, record.game, record.options, owner, seats, Clock(), now)
    except InputError as error:
        raise damaged("options", f"The save file's set-up is damaged: {error}") from None
    if not 0 < record.revision <= table.revision:
        raise InputError(
            f"The game was played under revision {record.revision} of the rules, and this server knows 1 to "
            f"{table.revision}. Update Zugwerk to open it.",
            "save-revision",
        )
    is_current = record.revision == table.revision
    table, history = _replayed(table, record, now) if is_current else _taken_as_written(table, record)
    saved = record.clock
    earlier = [entry.left for entry in record.entries if entry.left]
    if not _fits(saved.left, len(seats) if saved.seconds else 0) or not all(_fits(it, len(seats)) for it in earlier):
        raise damaged("clock", "The clock does not fit the seats.")
    clock = Clock(saved.kind, saved.seconds, saved.increment, saved.left)
    return replace(table, clock=clock, paused=bool(clock.left) and not table.result), history


def move_list(record: Record) -> str:
    """The game as plain text, a move a line, without what was taken back."""
    lines = [f"# {record.game}"]
    lines += [f"# {seat.colour}: {seat.name or seat.level or '?'}" for seat in record.seats]
    for number, entry in enumerate(History(record.start, record.entries).line(), start=1):
        lines.append(f"{number}. {record.seats[entry.seat].colour} {entry.action or f'({entry.note or entry.kind})'}")
    if record.result:
        winners = ", ".join(record.seats[seat].colour for seat in record.result.winners) or "none"
        lines.append(f"# result: {record.result.reason}; winners: {winners}")
    return "\n".join(lines) + "\n"


def damaged(field: str, why: str) -> InputError:
    """The refusal of a save file for a fault in one `field`."""
    return InputError(why, "save-damaged", field=field)


def _fits(left: tuple[float, ...], count: int) -> bool:
    return len(left) == count and all(abs(seconds) < _YEARS for seconds in left)


def _replayed(table: Table, record: Record, now: Moment) -> tuple[Table, History]:
    if table.position != record.start:
        raise damaged("start", "The first position does not follow from the options.")
    positions, entries = [table.position], []
    for number, entry in enumerate(record.entries, start=1):
        try:
            table, replayed = _replay(table, entry, positions, now)
            assert replayed
            if (replayed.seq, replayed.seat, replayed.action) != (entry.seq, entry.seat, entry.action):
                raise InputError(f"It should be number {replayed.seq}, by seat {replayed.seat}.")
            effects = replayed.effects
            if effects != entry.effects and entry.kind in ("action", "lapse", "leave"):
                effects = list(map(dict, table.rules.earlier_effects(Step(table.state, effects))))
            if effects != entry.effects or table.position != _patch(positions[-1], entry):
                raise InputError("It does not have the recorded effects.")
        except InputError as error:
            raise _bad_entry(number, entry, str(error)) from None
        positions.append(table.position)
        # Only what the rules cannot know is taken from the file.
        entries.append(replace(entry, effects=effects, changes=replayed.changes))
    if table.result != record.result:
        raise damaged("result", f"The result does not follow from the {len(record.entries)} actions.")
    return table, History(positions[0], entries)


def _replay(table: Table, entry: Entry, positions: list[JsonObject], now: Moment) -> Change:
    play.require_unfinished(table)
    if not 0 <= entry.seat < len(table.seats):
        raise InputError("There is no such seat.")
    if (entry.back_to is not None) != (entry.kind == "takeback") or not 0 <= (entry.back_to or 0) < len(positions):
        raise InputError("It goes back to no earlier action.")
    if entry.note not in _NOTES.get(entry.kind, (None,)) or not (
        0 <= entry.spent < _YEARS and 0 <= entry.at < 10 * _YEARS
    ):
        raise InputError("Its note or its time cannot be right.")
    match entry.kind:
        case "action":
            return play.move(table, entry.action or "", now)
        case "lapse":
            return play.lapse(table, now)
        case "leave":
            if entry.seat not in table.rules.playing(table.state):
                raise InputError(f"Seat {entry.seat} is out already.")
            return play.leave(table, entry.seat, entry.note or "", now)
        case "takeback":
            earlier = table.rules.load(table.options, positions[entry.back_to or 0])
            return play.advance(table, Step(earlier), now, entry.kind, entry.seat)
        case "draw" | "adjudication":
            result = votes.drawn(table) if entry.kind == "draw" else table.rules.adjudicate(table.state)
            return play.advance(table, Step(table.state), now, entry.kind, entry.seat, result=result)


def _taken_as_written(table: Table, record: Record) -> tuple[Table, History]:
    position, count = record.start, len(table.seats)
    for number, entry in enumerate(record.entries, start=1):
        try:
            if entry.seq != number or not 0 <= entry.seat < count:
                raise InputError("Its number or its seat is wrong.")
            position = _patch(position, entry)
        except InputError as error:
            raise _bad_entry(number, entry, str(error)) from None
    table = replace(
        table, revision=record.revision, seq=len(record.entries), board=replace(table.board, position=position)
    )
    try:
        result = record.result or table.rules.result(table.state)
        table.rules.view(table.state)
    except (LookupError, TypeError, ValueError, AttributeError):
        raise damaged("entries", "The last position is damaged.") from None
    if result and (len(result.places) != count or not set(result.winners) <= set(range(count))):
        raise damaged("result", "The result does not fit the seats.")
    to_move = None if result else table.rules.to_move(table.state)
    return replace(table, result=result, to_move=to_move), History(record.start, record.entries)


def _patch(position: JsonObject, entry: Entry) -> JsonObject:
    try:
        changed: JsonObject = patched(position, entry.changes)
    except (LookupError, TypeError, ValueError, AttributeError):
        raise InputError("Its changes do not fit the position.") from None
    return changed


def _bad_entry(number: int, entry: Entry, why: str) -> InputError:
    action = (entry.action or entry.kind)[:40]
    return InputError(f"Action {number} ({action}) is wrong: {why}", "save-bad-action", number=number, action=action)
