"""The state of the characters at one table. It is stored as it comes about, and never worked out again."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from zugwerk.languages import Language

Mood: TypeAlias = Literal["calm", "glad", "annoyed", "sad", "worried", "sly", "surprised"]
PactKind: TypeAlias = Literal["attack", "truce", "mercy"]
Ending: TypeAlias = Literal["kept", "cancelled", "broken"]

LONG_AGO = -1000.0


@dataclass
class Pact:
    """The word of the character `keeper`. An `attack` or a `truce` binds the `partner` too, and `mercy` does not.

    `made` and `ended` are entries of the record, `began` and `until` rounds, and `message` the proposal in the chat.
    """

    kind: PactKind
    keeper: int
    partner: int
    target: int | None
    made: int
    began: float
    until: float
    message: int | None = None
    # Who has been let off for one blow that took nothing, and who is secretly about to break it.
    warned: list[int] = field(default_factory=list)
    traitor: int | None = None
    ended: int | None = None
    ending: Ending | None = None
    ended_by: int | None = None

    @property
    def sides(self) -> tuple[int, int]:
        return self.keeper, self.partner

    def binds(self, seat: int) -> bool:
        return seat == self.keeper or (seat == self.partner and self.kind != "mercy")

    def other(self, seat: int) -> int:
        return self.partner if seat == self.keeper else self.keeper


@dataclass
class Mind:
    """One character's state. Anger below 0 is what it owes for blows of its own, so a fair trade starts no feud."""

    mood: Mood = "calm"
    mood_until: float = LONG_AGO
    anger: dict[int, float] = field(default_factory=dict)
    feud: int | None = None
    # The lines that it has used, the latest last.
    said: list[str] = field(default_factory=list)
    spoke: float = LONG_AGO


@dataclass
class Question:
    """A character waits for a person to name a target, or to agree to this one."""

    asker: int
    target: int | None
    until: float


@dataclass
class Tally:
    """How a seat has played so far."""

    moves: int = 0
    attacks: int = 0


@dataclass
class SocialState:
    """The moods, pacts and feuds at a table, as of the entry `seq`. The characters count time by `round`."""

    format: Literal[1] = 1
    seq: int = 0
    round: float = 0
    greeted: bool = False
    language: Language = "en"
    minds: dict[int, Mind] = field(default_factory=dict)
    # Every pact ever made here, ended ones too.
    pacts: list[Pact] = field(default_factory=list)
    tallies: dict[int, Tally] = field(default_factory=dict)
    # The seats whose game has gone into the characters' memories.
    remembered: list[int] = field(default_factory=list)
    leader: int | None = None
    leader_since: float = 0
    leader_noted: bool = False
    plotted: float = LONG_AGO
    spoke: float = LONG_AGO
    # For each person: what they have been asked, and whom they last spoke with.
    questions: dict[int, Question] = field(default_factory=dict)
    talking_to: dict[int, int] = field(default_factory=dict)

    def mind(self, seat: int) -> Mind:
        return self.minds.setdefault(seat, Mind())

    def pacts_of(self, *seats: int) -> list[Pact]:
        """The pacts in force to which all of `seats` are a side."""
        return [pact for pact in self.pacts if pact.ending is None and set(seats) <= set(pact.sides)]

    def has_betrayed(self, seat: int, other: int) -> bool:
        return any(pact.ending == "broken" and pact.ended_by == seat and other in pact.sides for pact in self.pacts)
