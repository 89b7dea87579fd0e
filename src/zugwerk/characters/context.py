"""What every part of the characters' logic works on, and the acts that they share: to feel, speak and promise."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from zugwerk.characters.cast import Character, character_at
from zugwerk.characters.lines import Remark, fresh_lines, word
from zugwerk.characters.memory import Memory, Opinion
from zugwerk.characters.situation import Situation
from zugwerk.characters.state import Ending, Mood, Pact, PactKind, SocialState
from zugwerk.table.model import Seat

# All in rounds.
PACT_LASTS = 12
_MOOD_LASTS = 1.5
_TABLE_PAUSE, _OWN_PAUSE = 3, 6
_LEAD_COUNTS_AFTER = 1.5
_WORTH_REMEMBERING = 3


@dataclass
class Context:
    """One update of a table's characters: their state, what they see, and the `remarks` that come of it.

    `memories`, and the `new_memories` to be added to them, are by the seats of a character and a person.
    """

    game: str
    state: SocialState
    seats: Sequence[Seat]
    situation: Situation
    dice: Random
    memories: Mapping[tuple[int, int], Memory] = field(default_factory=dict)
    remarks: list[Remark] = field(default_factory=list)
    new_memories: list[tuple[int, int, Memory]] = field(default_factory=list)

    def __post_init__(self) -> None:
        found = {index: character_at(seat, self.game) for index, seat in enumerate(self.seats)}
        self.cast: dict[int, Character] = {index: character for index, character in found.items() if character}

    @property
    def active(self) -> list[int]:
        """The characters that still play."""
        return [] if self.situation.result else [seat for seat in self.cast if seat in self.situation.playing]

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.kind != "bot"]

    @property
    def leader(self) -> int | None:
        """Who has been clearly ahead for longer than it takes the others to reply."""
        return self.state.leader if self.state.round - self.state.leader_since >= _LEAD_COUNTS_AFTER else None

    def opinion(self, seat: int, of: int) -> Opinion:
        if self.state.has_betrayed(of, seat):
            return "traitor"
        return self.memories.get((seat, of), Memory()).opinion(self.cast[seat].temper.forgiveness)

    def feel(self, seat: int, mood: Mood) -> None:
        mind = self.state.mind(seat)
        mind.mood, mind.mood_until = mood, self.state.round + _MOOD_LASTS

    def say(self, seat: int, mood: Mood, *lines: str, **about: int | None) -> None:
        """Speak, as one must when spoken to. `about` gives the seats that the lines name."""
        self.feel(seat, mood)
        mind = self.state.mind(seat)
        self.remarks.append(Remark(seat, mood, word(self.cast[seat], mind, lines, about, self.dice), lines))
        mind.spoke = self.state.spoke = self.state.round

    def exclaim(self, seat: int, mood: Mood, line: str, *, urgent: bool = False, **about: int | None) -> None:
        """Show a mood, and put it into words if there are new ones, and the table has been quiet for a while."""
        self.feel(seat, mood)
        state, mind = self.state, self.state.mind(seat)
        rested = state.round - state.spoke >= _TABLE_PAUSE and state.round - mind.spoke >= _OWN_PAUSE
        if (rested or (urgent and len(self.remarks) < 2)) and fresh_lines(self.cast[seat], mind, line):
            self.say(seat, mood, line, **about)

    def promise(
        self, kind: PactKind, keeper: int, partner: int, target: int | None, message: int | None = None
    ) -> None:
        """A new pact. It takes the place of any between the two, and ends the keeper's feud with the partner."""
        state = self.state
        for pact in state.pacts_of(keeper, partner):
            if (pact.kind, pact.target) == (kind, target) or kind == "mercy":
                pact.until = state.round + PACT_LASTS
                return
            self.end(pact, "cancelled")
        pact = Pact(kind, keeper, partner, target, state.seq, state.round, state.round + PACT_LASTS, message)
        state.pacts.append(pact)
        for seat, other in ((keeper, partner), (partner, keeper)):
            if seat in self.cast and pact.binds(seat):
                mind = state.mind(seat)
                mind.anger[other], mind.feud = 0, None if mind.feud == other else mind.feud

    def end(self, pact: Pact, ending: Ending, by: int | None = None) -> None:
        pact.ended, pact.ending, pact.ended_by = self.state.seq, ending, by
        if pact.kind == "mercy" or pact.partner not in self.people:
            return
        if ending == "broken" and by == pact.partner:
            # Word gets round: everyone at the table has seen it.
            self.new_memories += [(seat, by, Memory(broken=1)) for seat in self.cast]
        elif ending == "kept" and self.state.round - pact.began >= _WORTH_REMEMBERING:
            self.new_memories.append((pact.keeper, pact.partner, Memory(kept=1)))
