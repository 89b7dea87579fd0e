"""Reading a save file that somebody has sent. It runs in a worker, since the file may be large."""

import json
from dataclasses import replace

from zugwerk.characters.deals.saving import SaveFile
from zugwerk.characters.plans import ClockPlan, SeatPlan
from zugwerk.errors import InputError
from zugwerk.games.validation import Mismatch, Validator, plain_json
from zugwerk.table.record import RecordedSeat, damaged
from zugwerk.text import decode

LARGEST_MEGABYTES = 20


def read_record(content: bytes) -> SaveFile:
    """The save file in `content`. Raises `InputError`, with the place, if it is none."""
    try:
        data = plain_json(json.loads(decode(content).lstrip("\ufeff").rstrip("\x00\x1a"), parse_float=_number))
    except json.JSONDecodeError as error:
        why = f"line {error.lineno}, column {error.colno}: {error.msg}" if error.doc.strip() else "it is empty"
        raise InputError(f"The file is cut off, or is no save file ({why}).", "save-unreadable") from None
    except (ValueError, RecursionError):
        raise InputError("The file is no save file: it is not plain JSON text.", "save-unreadable") from None
    if not isinstance(data, dict) or not str(data.get("format")).startswith("zugwerk-game/"):
        raise InputError('The file is no save file: its "format" is not "zugwerk-game/1".', "save-unreadable")
    record = _FILE.read(data, SaveFile)
    # What a new table may not have, a save file may not bring in.
    if fault := _FILE.read(vars(record.clock), ClockPlan, "clock").fault:
        raise _refusal(Mismatch(("clock",), "wrong", fault))
    return replace(record, seats=tuple(_checked(seat, index) for index, seat in enumerate(record.seats)))


def _refusal(mismatch: Mismatch) -> InputError:
    match mismatch.path:
        case ("format",):
            return InputError("A newer Zugwerk wrote this save file. Update Zugwerk to open it.", "save-revision")
        case ("entries", int(index), *within):
            message = f"Action {index + 1} is damaged: {'.'.join(map(str, within))}: {mismatch.complaint}."
            return InputError(message, "save-bad-action", number=index + 1, action="?")
    field = ".".join(map(str, mismatch.path))
    return damaged(field, f"The save file is damaged: {field}: {mismatch.complaint}.")


# Earlier releases read save files with pydantic, and what they accepted must still load.
_FILE = Validator(_refusal, lax=True)


def _number(text: str) -> float:
    """Some tools write 8 as 8.0."""
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _checked(seat: RecordedSeat, index: int) -> RecordedSeat:
    wanted = vars(seat) | {"kind": "bot" if seat.level else "local", "name": seat.name or None}
    plan = _FILE.read(wanted, SeatPlan, "seats", index)
    if plan.fault:
        raise _refusal(Mismatch(("seats", index), "wrong", plan.fault))
    return replace(seat, name=plan.name or "")
