"""What the characters do of their own accord: ally against the leader, and betray."""

from zugwerk.characters.context import Context
from zugwerk.characters.negotiation import objection_to_attack
from zugwerk.characters.situation import Event
from zugwerk.characters.state import Pact, Question

# All in rounds. The most faithless character keeps its word for the first, and the most faithful for both.
_LEAST_FAITH, _MORE_FAITH = 3, 10
_BETWEEN_PLOTS = 6
# The chance each round that a character with no loyalty at all decides to betray. A little goes a long way.
_TREACHERY = 0.3


def advance(context: Context, event: Event) -> None:
    """Let offers, pacts and questions run out, and new ones begin."""
    state = context.state
    if context.situation.leader != state.leader:
        state.leader, state.leader_since, state.leader_noted = context.situation.leader, state.round, False
    for offer in state.open_offers():
        if state.round > offer.until or not context.can_hold((offer.seat, offer.to), offer.target):
            offer.answer = "lapsed"
    for pact in state.pacts_of():
        if why := _run_out(context, pact):
            context.end(pact, "kept")
            is_with_person = pact.keeper in context.active and pact.partner in context.people
            if is_with_person and pact.kind != "mercy" and pact.partner in context.situation.playing:
                context.say(pact.keeper, "calm", why, who=pact.partner)
        elif event.seat in context.active and pact.binds(event.seat):
            _waver(context, pact, event.seat)
    state.questions = {seat: it for seat, it in state.questions.items() if _still_matters(context, seat, it)}
    if (leader := context.leader) is None:
        return
    if not state.leader_noted:
        state.leader_noted = True
        if leader in context.active:
            context.exclaim(leader, "glad", "lead")
        elif context.active:
            context.exclaim(context.dice.choice(context.active), "worried", "behind", who=leader)
    if event.seat in context.active and state.round - state.plotted >= _BETWEEN_PLOTS:
        _seek_ally(context, event.seat, leader)


def _still_matters(context: Context, seat: int, question: Question) -> bool:
    sides = (seat, question.asker)
    is_moot = question.intent == "cancel" and not context.state.pacts_of(*sides)
    return context.state.round <= question.until and context.can_hold(sides, question.target) and not is_moot


def _run_out(context: Context, pact: Pact) -> str | None:
    if not context.can_hold(pact.sides, pact.target):
        return "pact-done"
    return "pact-expired" if context.state.round >= pact.until else None


def _waver(context: Context, pact: Pact, seat: int) -> None:
    """A betrayal is decided in secret. It shows only in a sly look, until the blow falls."""
    loyalty = context.cast[seat].temper.loyalty
    if pact.traitor is not None or context.state.round - pact.began < _LEAST_FAITH + _MORE_FAITH * loyalty:
        return
    temptation = 2 if context.leader == pact.other(seat) else 1
    if context.dice.random() < _TREACHERY * (1 - loyalty) ** 3 * temptation:
        pact.traitor = seat
        context.feel(seat, "sly")


def _seek_ally(context: Context, seat: int, leader: int) -> None:
    state = context.state

    def is_willing(one: int, other: int) -> bool:
        is_free = not any(pact.kind == "attack" for pact in state.pacts_of(one))
        return is_free and (one not in context.cast or not objection_to_attack(context, one, other, leader))

    willing = [
        other
        for other in context.situation.playing
        if other not in (seat, leader) and (other in context.cast or other in context.people)
        if is_willing(seat, other) and is_willing(other, seat)
    ]
    if not willing:
        return
    ally, state.plotted = context.dice.choice(willing), state.round
    offer = context.propose("attack", seat, ally, leader)
    context.say(seat, "sly", "offer", offer=offer.number, who=ally, target=leader)
    if ally in context.cast:
        context.promise("attack", ally, seat, leader, offer)
        context.say(ally, "sly", "accept", offer=offer.number)
    else:
        # So that a plain "yes" in the chat is understood.
        state.questions[ally] = Question(seat, leader, offer.until)
