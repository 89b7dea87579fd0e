"""Reading the requests to Sternschach's tools.

The tools keep nothing. A request names its moment by `position`, a line, or by `players` and `rules` for the start.
What a line leaves out comes beside it, as the view gives it: the `waiting` mates and the `lapses`.
"""

from dataclasses import replace

from zugwerk.errors import InputError
from zugwerk.games.game import JsonObject
from zugwerk.games.star.game import GAME
from zugwerk.games.star.moves import is_mated
from zugwerk.games.star.notation import format_position, parse_position
from zugwerk.games.star.position import Mate, Position
from zugwerk.games.star.rules import LAPSES_THAT_RESIGN
from zugwerk.games.star.schema import Moment
from zugwerk.games.star.state import State
from zugwerk.games.validation import Validator

REQUEST = Validator(lambda it: bad_request(it.key, it.complaint, it.place))

_MOMENT = ("position", "players", "rules", "waiting", "lapses")


def bad_request(key: str, complaint: str, place: str = "") -> InputError:
    return InputError(f"The request's {place or key!r} {complaint}.", "star-bad-request", key=key)


def refuse_unknown(request: JsonObject, *known: str) -> None:
    if unknown := [key for key in request if key not in known]:
        raise bad_request(unknown[0][:30], "is unknown")


def moment_of(position: Position) -> Moment:
    return {
        "position": format_position(position),
        "waiting": [list(mate) for mate in position.waiting],
        "lapses": list(position.lapses),
    }


def read_moment(request: JsonObject, *other_keys: str) -> State:
    refuse_unknown(request, *_MOMENT, *other_keys)
    if "position" not in request:
        players = REQUEST.read(request.get("players", 2), int, "players")
        return GAME.start({"rules": request.get("rules")}, players)
    moment = REQUEST.read({"waiting": [], "lapses": []} | request, Moment)
    position = parse_position(moment["position"])
    if len(moment["lapses"]) > LAPSES_THAT_RESIGN * position.variant.players:
        raise bad_request("lapses", "has more entries than the seats can have let lapse")
    return State(replace(position, waiting=_mates(position, moment["waiting"]), lapses=tuple(moment["lapses"])))


def _mates(position: Position, pairs: list[list[int | None]]) -> tuple[Mate, ...]:
    mated = [seat for seat in position.living if pairs and is_mated(position.variant, position.board, seat)]
    makers = (None, *range(position.variant.players))
    mates = tuple(Mate(victim, maker) for victim, maker in pairs if victim in mated and maker in makers)
    if len(mates) < len(pairs) or len(mates) > len(position.living):
        raise bad_request("waiting", "must be a list of pairs: a mated seat, and the seat that mated it")
    return mates
