"""A seat and a clock as clients ask for them."""

from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from zugwerk.characters.cast import Name as Character
from zugwerk.characters.plans import INCREMENT, LONGEST_MARK, MARK_PATTERN, SECONDS, ClockPlan, SeatPlan
from zugwerk.games.game import Colour, SeatLevel
from zugwerk.server.inputs import Body, Name
from zugwerk.table.clock import Clock, ClockKind
from zugwerk.table.model import SeatKind

Mark = Annotated[str, StringConstraints(max_length=LONGEST_MARK, pattern=MARK_PATTERN)]
Seconds = Annotated[float, Field(ge=SECONDS.low, le=SECONDS.high)]


class SeatRequest(Body):
    """`local`: the creator plays it. `invite`: somebody joins with its code. `bot`: a computer, easy unless told."""

    kind: SeatKind
    level: SeatLevel | None = None
    character: Character | None = None
    name: Name | None = None
    colour: Colour | None = None
    mark: Mark = ""

    @model_validator(mode="after")
    def _only_bots_have_levels(self) -> Self:
        if fault := self.plan().fault:
            raise ValueError(fault)
        return self

    def plan(self) -> SeatPlan:
        return SeatPlan(**dict(self))


class ClockRequest(Body):
    """`move` and `correspondence`: a late move lapses. `game`: whose time is up is out; each move adds `increment`."""

    kind: ClockKind = "none"
    seconds: Seconds | None = None
    increment: float = Field(default=0, ge=INCREMENT.low, le=INCREMENT.high)

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if fault := ClockPlan(**dict(self)).fault:
            raise ValueError(fault)
        return self

    def clock(self) -> Clock:
        return Clock(self.kind, self.seconds, self.increment)
