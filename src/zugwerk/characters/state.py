"""The characters and the deals at one table. It is stored as it comes about, and never worked out again."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from zugwerk.languages import Language

Mood: TypeAlias = Literal["calm", "glad", "annoyed", "sad", "worried", "sly", "surprised"]
PactKind: TypeAlias = Literal["attack", "truce", "mercy"]
# Mercy is `forfeited` by attacking the one who shows it. A pact that is `undone` counts as never made.
Ending: TypeAlias = Literal["kept", "cancelled", "broken", "forfeited", "undone"]
Answer: TypeAlias = Literal["accepted", "declined", "withdrawn", "lapsed"]
Asked: TypeAlias = Literal["attack", "truce", "cancel", "threat"]

LONG_AGO = -1000.0


@dataclass
class PactOffer:
    """The pact that `seat` has put to the seat `to`, after the entry `made`. It is open until it has an `answer`.

    It lapses in the round `until`. `message` is the sentence in the chat, if it was made or taken up by one.
    """

    number: int
    kind: PactKind
    seat: int
    to: int
    target: int | None
    made: int
    until: float
    message: int | None = None
    answer: Answer | None = None


@dataclass
class Pact:
    """The word of `keeper`. An `attack` or a `truce` binds the `partner` too, and `mercy` does not.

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
    # The number of the offer that it came of, and whether its ending has gone into the characters' memories.
    offer: int | None = None
    remembered: bool = False

    @property
    def sides(self) -> tuple[int, int]:
        return self.keeper, self.partner

    def binds(self, seat: int) -> bool:
        return seat == self.keeper or (seat == self.partner and self.kind != "mercy")

    def other(self, seat: int) -> int:
        return self.partner if seat == self.keeper else self.keeper

    def lets_pass(self, striker: int, harm: float) -> bool:
        """Whether it survives an attack by one of its sides: the first that takes nothing may be a slip."""
        return not harm and striker not in (*self.warned, self.traitor)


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
    """A character waits for a person to say whether they mean `intent`, or whom an attack with no `target` is for."""

    asker: int
    target: int | None
    until: float
    intent: Asked = "attack"


@dataclass
class Undo:
    """What a sentence of `seat` has changed: pacts as they were before it, by their index, and each character's anger.

    A pact that it made was None before.
    """

    seat: int
    message: int
    pacts: dict[int, Pact | None]
    anger: dict[int, dict[int, float]]


@dataclass(frozen=True)
class Grudges:
    """A character's anger at each seat, and its feud."""

    anger: dict[int, float]
    feud: int | None


@dataclass(frozen=True)
class Checkpoint:
    """What moves change, as it stood after the entry `seq`. `warned` is by a pact's index."""

    seq: int
    round: float
    grudges: dict[int, Grudges]
    warned: dict[int, list[int]]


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
    # The log of deals: every offer and every pact ever made here.
    offers: list[PactOffer] = field(default_factory=list)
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
    # The sentences whose speakers have not moved since, and the moments before people's last moves.
    undoable: list[Undo] = field(default_factory=list)
    checkpoints: list[Checkpoint] = field(default_factory=list)

    def mind(self, seat: int) -> Mind:
        return self.minds.setdefault(seat, Mind())

    def pacts_of(self, *seats: int) -> list[Pact]:
        """The pacts in force to which all of `seats` are a side."""
        return [pact for pact in self.pacts if pact.ending is None and set(seats) <= set(pact.sides)]

    def open_offers(self, *seats: int) -> list[PactOffer]:
        """The offers without an answer to which all of `seats` are a side."""
        return [offer for offer in self.offers if offer.answer is None and set(seats) <= {offer.seat, offer.to}]

    def word_of(self, seat: int, to: int) -> Pact | None:
        """The pact by which `seat` has to spare the seat `to`."""
        return next((pact for pact in self.pacts_of(seat, to) if pact.binds(seat)), None)

    def has_betrayed(self, seat: int, other: int) -> bool:
        return any(pact.ending == "broken" and pact.ended_by == seat and other in pact.sides for pact in self.pacts)
