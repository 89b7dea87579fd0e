"""A seat and a clock as a set-up asks for them, with the limits that hold wherever a table is opened."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from zugwerk.characters.cast import Name as Character
from zugwerk.games.game import Colour, SeatLevel
from zugwerk.games.validation import Check, Length, Range
from zugwerk.table.clock import ClockKind
from zugwerk.table.model import Seat, SeatKind
from zugwerk.text import is_readable, one_line

LONGEST_NAME = 40
LONGEST_MARK = 12
MARK_PATTERN = r"^[^\x00-\x1f]*$"
SECONDS = Range(1, 60 * 24 * 3600)
INCREMENT = Range(0, 3600)

Name = Annotated[str, Length(LONGEST_NAME), Check(is_readable, "text that is not empty"), one_line]
Mark = Annotated[str, Length(LONGEST_MARK), Check(re.compile(MARK_PATTERN).fullmatch, "text on one line")]


@dataclass(frozen=True)
class SeatPlan:
    """`local`: the creator plays it. `invite`: somebody joins with its code. `bot`: a computer, easy unless told."""

    kind: SeatKind
    level: SeatLevel | None = None
    character: Character | None = None
    name: Name | None = None
    colour: Colour | None = None
    mark: Mark = ""

    @property
    def fault(self) -> str | None:
        is_for_bot = self.level or self.character
        return "only a bot has a level or a character" if is_for_bot and self.kind != "bot" else None

    def seat(self, creator: str, creators_name: str) -> Seat:
        seat = Seat(self.kind, self.colour or "", self.name or "", self.mark)
        if self.kind == "bot":
            name = self.name or (self.character or "").title()
            return replace(seat, name=name, level=self.level or "easy", character=self.character)
        if self.kind == "invite":
            return replace(seat, invitation_open=True)
        return replace(seat, player=creator, name=self.name or creators_name)


@dataclass(frozen=True)
class ClockPlan:
    kind: ClockKind = "none"
    seconds: Annotated[float, SECONDS] | None = None
    increment: Annotated[float, INCREMENT] = 0

    @property
    def fault(self) -> str | None:
        if self.kind != "correspondence" and (self.seconds is None) != (self.kind == "none"):
            return f"a clock of the kind {self.kind} takes {'no ' if self.seconds else ''}seconds"
        return "only a clock of the kind game has an increment" if self.increment and self.kind != "game" else None


def planned_seats(plans: Sequence[SeatPlan], creator: str, creators_name: str) -> list[Seat]:
    """The first of the creator's seats bears their name, unless it has another."""
    first = next((index for index, plan in enumerate(plans) if plan.kind == "local"), None)
    return [plan.seat(creator, creators_name if index == first else "") for index, plan in enumerate(plans)]
