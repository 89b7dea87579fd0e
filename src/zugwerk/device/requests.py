"""The bodies of the page's requests, as a server's routes take them."""

from dataclasses import dataclass, field
from typing import Annotated

from zugwerk.characters.chat import LONGEST_MESSAGE
from zugwerk.characters.deals.acts import Act
from zugwerk.characters.plans import SECONDS, ClockPlan, Mark, SeatPlan
from zugwerk.errors import InputError
from zugwerk.games.game import Colour, JsonObject
from zugwerk.games.validation import Check, Length, Validator
from zugwerk.table.model import Entry, ProposalKind
from zugwerk.text import is_readable, one_line


def bad_field(place: str, complaint: str) -> InputError:
    return InputError(f"{place}: {complaint}.", "bad-field", field=place)


BODY = Validator(lambda it: bad_field(".".join(map(str, it.path)), it.complaint))


@dataclass(frozen=True)
class SetUp:
    game: str
    seats: Annotated[list[SeatPlan], Length(8)]
    options: JsonObject = field(default_factory=dict)
    clock: ClockPlan = field(default_factory=ClockPlan)

    def __post_init__(self) -> None:
        for place, fault in [("clock", self.clock.fault), *(("seats", seat.fault) for seat in self.seats)]:
            if fault:
                raise bad_field(place, fault)


@dataclass(frozen=True)
class Action:
    action: str
    seq: int | None = None
    seat: int | None = None
    key: str | None = None


@dataclass(frozen=True)
class Proposing:
    kind: ProposalKind
    seconds: Annotated[float, SECONDS] | None = None


@dataclass(frozen=True)
class Style:
    colour: Colour | None = None
    mark: Mark | None = None


@dataclass(frozen=True)
class Saying:
    text: Annotated[str, Length(LONGEST_MESSAGE), Check(is_readable, "text that is not empty"), one_line]
    reaction: bool = False


@dataclass(frozen=True)
class Deal:
    act: Act
    partner: int
    target: int | None = None
    seat: int | None = None


@dataclass(frozen=True)
class Seen:
    """A server's game as the page last saw it, up to the entry that is wanted."""

    game: str
    options: JsonObject
    seats: int
    entries: list[Entry]
