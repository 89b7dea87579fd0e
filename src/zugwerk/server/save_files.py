"""Reading a save file that somebody has sent. It runs in a worker, since the file may be large."""

import json
from dataclasses import replace

from pydantic import TypeAdapter, ValidationError

from zugwerk.characters.deals.saving import SaveFile
from zugwerk.errors import InputError
from zugwerk.server.inputs import plain_json
from zugwerk.server.requests import ClockRequest, SeatRequest
from zugwerk.table.record import RecordedSeat, damaged
from zugwerk.text import decode

_RECORD = TypeAdapter(SaveFile)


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
    try:
        record = _RECORD.validate_python(data)
        # What a new table may not have, a save file may not bring in.
        ClockRequest(kind=record.clock.kind, seconds=record.clock.seconds, increment=record.clock.increment)
        return replace(record, seats=tuple(map(_checked, record.seats)))
    except ValidationError as error:
        first = error.errors()[0]
    place, complaint = first["loc"], first["msg"].removeprefix("Value error, ")
    match place:
        case ("format",):
            raise InputError("A newer Zugwerk wrote this save file. Update this server to open it.", "save-revision")
        case ("entries", int(index), *within):
            message = f"Action {index + 1} is damaged: {'.'.join(map(str, within))}: {complaint}."
            raise InputError(message, "save-bad-action", number=index + 1, action="?")
    field = ".".join(map(str, place))
    raise damaged(field, f"The save file is damaged: {field or 'seats or clock'}: {complaint}.")


def _number(text: str) -> float:
    """Some tools write 8 as 8.0."""
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _checked(seat: RecordedSeat) -> RecordedSeat:
    wanted = {"name": seat.name or None, "mark": seat.mark, "level": seat.level, "character": seat.character}
    request = SeatRequest.model_validate({"kind": "bot" if seat.level else "local", **wanted})
    return replace(seat, name=request.name or "")
