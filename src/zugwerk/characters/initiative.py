"""What the characters do of their own accord: ally against the leader, and betray."""

from zugwerk.characters.context import Context
from zugwerk.characters.negotiation import objection_to_attack
from zugwerk.characters.situation import Event
from zugwerk.characters.state import Pact, Question

# All in rounds. The most faithless character keeps its word for the first, and the most faithful for both.
_LEAST_FAITH, _MORE_FAITH = 3, 10
_BETWEEN_PLOTS = 6
ANSWER_WITHIN = 3
# The chance each round that a character with no loyalty at all decides to betray. A little goes a long way.
_TREACHERY = 0.3


def advance(context: Context, event: Event) -> None:
    """Let pacts run out, and new ones begin."""
    state = context.state
    if context.situation.leader != state.leader:
        state.leader, state.leader_since, state.leader_noted = context.situation.leader, state.round, False
    for pact in state.pacts_of():
        if why := _run_out(context, pact):
            context.end(pact, "kept")
            if pact.partner in context.people and pact.kind != "mercy" and _both_play(context, pact):
                context.say(pact.keeper, "calm", why, who=pact.partner)
        elif event.seat in context.active and pact.binds(event.seat):
            _waver(context, pact, event.seat)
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


def _both_play(context: Context, pact: Pact) -> bool:
    return set(pact.sides) <= set(context.situation.playing)


def _run_out(context: Context, pact: Pact) -> str | None:
    playing = context.situation.playing
    if len(playing) <= 2 or not _both_play(context, pact) or pact.target not in (None, *playing):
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
    context.say(seat, "sly", "offer", who=ally, target=leader)
    if ally in context.cast:
        context.promise("attack", ally, seat, leader)
        context.say(ally, "sly", "accept")
    else:
        state.questions[ally] = Question(seat, leader, state.round + ANSWER_WITHIN)
