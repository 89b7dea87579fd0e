"""What every part of the characters' logic works on, and the acts that they share: to feel, speak and promise."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from zugwerk.characters.cast import Character, character_at
from zugwerk.characters.lines import Remark, fresh_lines, told, word
from zugwerk.characters.memory import Memory, Opinion
from zugwerk.characters.situation import Situation
from zugwerk.characters.state import Ending, Mood, Pact, PactKind, PactOffer, SocialState
from zugwerk.table.model import Seat

# All in rounds.
PACT_LASTS = 12
ANSWER_WITHIN = 3
_MOOD_LASTS = 1.5
_TABLE_PAUSE, _OWN_PAUSE = 3, 6
_LEAD_COUNTS_AFTER = 1.5
_WORTH_REMEMBERING = 3

# For each seat in one game. It bounds the log, which is stored whole.
MOST_OFFERS = 100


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

    def say(self, seat: int, mood: Mood, *lines: str, offer: int | None = None, **about: int | None) -> None:
        """Speak, as one must when spoken to. `about` gives the seats that the lines name."""
        self.feel(seat, mood)
        mind = self.state.mind(seat)
        self.remarks.append(Remark(seat, mood, word(self.cast[seat], mind, lines, about, self.dice), lines, offer))
        mind.spoke = self.state.spoke = self.state.round

    def tell(self, seat: int, line: str, *, offer: int | None = None, **about: int | None) -> None:
        """Put into the chat what the person at `seat` has done."""
        self.remarks.append(Remark(seat, "calm", told(line, about), (line,), offer))

    def exclaim(self, seat: int, mood: Mood, line: str, *, urgent: bool = False, **about: int | None) -> None:
        """Show a mood, and put it into words if there are new ones, and the table has been quiet for a while."""
        self.feel(seat, mood)
        state, mind = self.state, self.state.mind(seat)
        rested = state.round - state.spoke >= _TABLE_PAUSE and state.round - mind.spoke >= _OWN_PAUSE
        if (rested or (urgent and len(self.remarks) < 2)) and fresh_lines(self.cast[seat], mind, line):
            self.say(seat, mood, line, **about)

    def may_offer(self, seat: int) -> bool:
        return sum(offer.seat == seat for offer in self.state.offers) < MOST_OFFERS

    def can_hold(self, sides: Sequence[int], target: int | None) -> bool:
        """Whether a pact has a point: all whom it names still play, and there is a third."""
        playing = self.situation.playing
        return not self.situation.result and len(playing) > 2 and {*sides, target} <= {*playing, None}

    def propose(self, kind: PactKind, seat: int, to: int, target: int | None, message: int | None = None) -> PactOffer:
        """A new offer in place of any between the two, or else the other's own, if that has the same terms."""
        state = self.state
        for offer in state.open_offers(seat, to):
            if (offer.to, offer.kind, offer.target) == (seat, kind, target):
                offer.message = message
                return offer
            offer.answer = "withdrawn" if offer.seat == seat else "declined"
        number, until = len(state.offers) + 1, state.round + ANSWER_WITHIN
        state.offers.append(PactOffer(number, kind, seat, to, target, state.seq, until, message))
        return state.offers[-1]

    def promise(
        self, kind: PactKind, keeper: int, partner: int, target: int | None, offer: PactOffer | None = None
    ) -> None:
        """A new pact, which accepts `offer`. It takes the place of any between the two, and ends their feud."""
        state = self.state
        if offer:
            offer.answer = "accepted"
        if (given := state.word_of(keeper, partner)) and (given.kind, given.target) == (kind, target):
            given.until = state.round + PACT_LASTS
            return
        if kind != "mercy":
            for pact in state.pacts_of(keeper, partner):
                self.end(pact, "cancelled")
        elif given:
            # Mercy is the keeper's alone to give, so it must not prolong what binds the partner too.
            return
        pact = Pact(kind, keeper, partner, target, state.seq, state.round, state.round + PACT_LASTS)
        if offer:
            pact.offer, pact.message = offer.number, offer.message
        state.pacts.append(pact)
        for seat, other in ((keeper, partner), (partner, keeper)):
            if seat in self.cast and pact.binds(seat):
                mind = state.mind(seat)
                mind.anger[other], mind.feud = 0, None if mind.feud == other else mind.feud

    def end(self, pact: Pact, ending: Ending, by: int | None = None) -> None:
        pact.ended, pact.ending, pact.ended_by = self.state.seq, ending, by
        if ending == "broken" or (ending == "kept" and self.state.round - pact.began >= _WORTH_REMEMBERING):
            pact.remembered = True
            self._remember(pact, 1)

    def revive(self, pact: Pact) -> None:
        """Put an ended pact back in force, and take its ending out of the characters' memories."""
        if pact.remembered:
            self._remember(pact, -1)
        pact.ended, pact.ending, pact.ended_by, pact.remembered = None, None, None, False

    def _remember(self, pact: Pact, count: int) -> None:
        if pact.kind == "mercy":
            return
        if pact.ending == "broken" and pact.ended_by in self.people:
            # Word gets round: everyone at the table has seen it.
            self.new_memories += [(seat, pact.ended_by, Memory(broken=count)) for seat in self.cast]
        elif pact.ending == "kept" and pact.keeper in self.cast and pact.partner in self.people:
            self.new_memories.append((pact.keeper, pact.partner, Memory(kept=count)))
