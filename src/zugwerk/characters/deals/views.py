"""The deals at a table, as everyone there sees them. A betrayal that is only planned does not show."""

from dataclasses import dataclass
from math import ceil

from zugwerk.characters.state import Answer, Asked, Ending, Pact, PactKind, SocialState


@dataclass(frozen=True)
class OfferedView:
    """An offer by `seat` after the entry `made`, open while `answer` is null. `mercy` asks to spare `target`."""

    number: int
    kind: PactKind
    seat: int
    to: int
    target: int | None
    made: int
    answer: Answer | None


@dataclass(frozen=True)
class PactView:
    """It is in force while `ending` is null. `made` and `ended` are entries, and `mercy` binds only the `keeper`."""

    kind: PactKind
    keeper: int
    partner: int
    target: int | None
    offer: int | None
    made: int
    rounds_left: int
    ended: int | None
    ending: Ending | None
    ended_by: int | None


@dataclass(frozen=True)
class FeudView:
    seat: int
    target: int


@dataclass(frozen=True)
class QuestionView:
    """The character `asker` wants to know whether `seat` means `intent`, or whom an attack with no `target` is for."""

    seat: int
    asker: int
    intent: Asked
    target: int | None


@dataclass(frozen=True)
class DealsView:
    """`offers` and `pacts` are the whole log. `undoable` has the numbers of the messages that can still be undone."""

    offers: list[OfferedView]
    pacts: list[PactView]
    feuds: list[FeudView]
    questions: list[QuestionView]
    undoable: list[int]


def deals_view(state: SocialState) -> DealsView:
    return DealsView(
        [OfferedView(it.number, it.kind, it.seat, it.to, it.target, it.made, it.answer) for it in state.offers],
        [_pact_view(state, pact) for pact in state.pacts],
        [FeudView(seat, mind.feud) for seat, mind in sorted(state.minds.items()) if mind.feud is not None],
        [QuestionView(seat, it.asker, it.intent, it.target) for seat, it in state.questions.items()],
        [undo.message for undo in state.undoable],
    )


def _pact_view(state: SocialState, pact: Pact) -> PactView:
    # Rounds are summed from thirds and the like.
    left = 0 if pact.ending else max(ceil(round(pact.until - state.round, 6)), 1)
    terms = (pact.kind, pact.keeper, pact.partner, pact.target)
    return PactView(*terms, pact.offer, pact.made, left, pact.ended, pact.ending, pact.ended_by)
