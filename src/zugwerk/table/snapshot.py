"""A table as a database or a device keeps it: JSON of the format `zugwerk-table/1`.

The keys are spelled out here, so that the classes can change without changing what is stored. A key may be added,
if `_ADDED` says what its absence means. Any other change needs a new version, and `load` must go on reading the old.
"""

from zugwerk.errors import ConflictError
from zugwerk.games.adapting import Estimate
from zugwerk.games.game import JsonObject, Result
from zugwerk.table.board import Board
from zugwerk.table.clock import Clock
from zugwerk.table.model import InClub, Proposal, Seat, Table

FORMAT = "zugwerk-table/1"

# The keys that hold the attribute of the same name. One that a class no longer has is an error, and never a default.
_TABLE = (
    *("id", "revision", "version", "seq", "to_move", "turn_began", "updated_at"),
    *("listed", "watchable", "heavy", "started", "paused", "trial", "rematch", "unseated"),
    *("challenge", "holidays", "lobby_format"),
)
_SEAT = (
    *("kind", "colour", "name", "mark", "player", "level", "character"),
    *("invitation", "invitation_open", "reserved_for", "stand_in", "declined_by", "program"),
)
_CLOCK = ("kind", "seconds", "increment", "left", "since")
_RESULT = ("reason", "winners", "places")
_PROPOSAL = ("kind", "seat", "waiting", "back_to", "seconds")
_ESTIMATE = ("mean", "doubt", "games")
_CLUB = ("id", "event", "round", "number", "unrated", "absent")
_ADDED: JsonObject = {
    "club": None,
    "declined": None,
    "unseated": {},
    "estimate": None,
    "challenge": False,
    "holidays": [],
    "lobby_format": None,
}
_ADDED_TO_SEAT: JsonObject = {"declined_by": None, "program": False}


def dump(table: Table) -> JsonObject:
    """The snapshot of `table`. Its options never change, and are stored apart."""
    return {
        "format": FORMAT,
        **_values(table, _TABLE),
        "host": table.owner,
        "game": table.board.game,
        "position": table.board.position,
        "seats": [_values(seat, _SEAT) for seat in table.seats],
        "clock": _values(table.clock, _CLOCK),
        "result": table.result and _values(table.result, _RESULT),
        "proposal": table.proposal and _values(table.proposal, _PROPOSAL),
        "declined": table.declined and _values(table.declined, _PROPOSAL),
        "estimate": table.estimate and _values(table.estimate, _ESTIMATE),
        "club": table.club and _values(table.club, _CLUB),
    }


def load(stored: JsonObject, options: JsonObject) -> Table:
    """The inverse of `dump`."""
    snapshot = _ADDED | stored
    if "format" not in snapshot:
        # The first release named none, and opened tables without this key.
        snapshot.setdefault("heavy", False)
    elif snapshot["format"] != FORMAT:
        raise ConflictError("A newer Zugwerk has stored this table. Update Zugwerk to open it.", "save-revision")
    return Table(
        **_arguments(snapshot, _TABLE),
        owner=snapshot["host"],
        board=Board(snapshot["game"], options, snapshot["position"]),
        seats=tuple(Seat(**_arguments(_ADDED_TO_SEAT | seat, _SEAT)) for seat in snapshot["seats"]),
        clock=Clock(**_arguments(snapshot["clock"], _CLOCK)),
        result=snapshot["result"] and Result(**_arguments(snapshot["result"], _RESULT)),
        proposal=snapshot["proposal"] and Proposal(**_arguments(snapshot["proposal"], _PROPOSAL)),
        declined=snapshot["declined"] and Proposal(**_arguments(snapshot["declined"], _PROPOSAL)),
        estimate=snapshot["estimate"] and Estimate(**_arguments(snapshot["estimate"], _ESTIMATE)),
        club=snapshot["club"] and InClub(**_arguments(snapshot["club"], _CLUB)),
    )


def _values(part: object, keys: tuple[str, ...]) -> JsonObject:
    return {key: getattr(part, key) for key in keys}


def _arguments(values: JsonObject, keys: tuple[str, ...]) -> JsonObject:
    return {key: tuple(value) if isinstance(value := values[key], list) else value for key in keys}
