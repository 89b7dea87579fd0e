"""A seat and a clock as clients ask for them."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from zugwerk.characters.cast import Name as Character
from zugwerk.games.game import Colour, Level
from zugwerk.server.inputs import Body, Name
from zugwerk.table.clock import ClockKind
from zugwerk.table.model import Seat, SeatKind

if TYPE_CHECKING:
    from zugwerk.store.players import Player

Mark = Annotated[str, StringConstraints(max_length=12, pattern=r"^[^\x00-\x1f]*$")]
Seconds = Annotated[float, Field(ge=1, le=60 * 24 * 3600)]


class SeatRequest(Body):
    """`local`: the creator plays it. `invite`: somebody joins with its code. `bot`: a computer, easy unless told."""

    kind: SeatKind
    level: Level | None = None
    character: Character | None = None
    name: Name | None = None
    colour: Colour | None = None
    mark: Mark = ""

    @model_validator(mode="after")
    def _only_bots_have_levels(self) -> Self:
        if self.kind != "bot" and (self.level or self.character):
            raise ValueError("only a bot has a level or a character")
        return self

    def seat(self, creator: "Player", their_first: bool) -> Seat:
        seat = Seat(self.kind, self.colour or "", self.name or "", self.mark)
        if self.kind == "bot":
            name = self.name or (self.character or "").title()
            return replace(seat, name=name, level=self.level or "easy", character=self.character)
        if self.kind == "invite":
            return replace(seat, invitation_open=True)
        return replace(seat, player=creator.id, name=self.name or (creator.name if their_first else ""))


class ClockRequest(Body):
    """`move` and `correspondence`: a late move lapses. `game`: whose time is up is out; each move adds `increment`."""

    kind: ClockKind = "none"
    seconds: Seconds | None = None
    increment: float = Field(default=0, ge=0, le=3600)

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if self.kind != "correspondence" and (self.seconds is None) != (self.kind == "none"):
            raise ValueError(f"a clock of the kind {self.kind} takes {'no ' if self.seconds else ''}seconds")
        if self.increment and self.kind != "game":
            raise ValueError("only a clock of the kind game has an increment")
        return self
