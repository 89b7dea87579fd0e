"""A takeback undoes what its moves did to pacts and feuds. What people agreed or called off meanwhile stands."""

from zugwerk.characters.context import PACT_LASTS, Context
from zugwerk.characters.state import Checkpoint, Grudges, SocialState

# Going back farther than this many of people's moves still restores pacts, but anger only as of the oldest.
MOST_CHECKPOINTS = 24


def checkpoint_of(state: SocialState) -> Checkpoint:
    grudges = {seat: Grudges(dict(mind.anger), mind.feud) for seat, mind in state.minds.items() if mind.anger}
    warned = {index: list(pact.warned) for index, pact in enumerate(state.pacts) if pact.warned and not pact.ending}
    return Checkpoint(state.seq, state.round, grudges, warned)


def note_checkpoint(state: SocialState) -> None:
    """Call it before a person's move: a takeback leads to no other moment."""
    state.checkpoints = [*state.checkpoints, checkpoint_of(state)][-MOST_CHECKPOINTS:]


def rewind(context: Context, back_to: int) -> None:
    """Play goes on after the entry `back_to`."""
    state = context.state
    # The latest first, since only one pact can hold between two seats.
    for pact in reversed(state.pacts):
        if pact.made > back_to and pact.kind != "mercy" and set(pact.sides) <= set(context.cast):
            context.end(pact, "undone")
        elif pact.ending in ("kept", "broken", "forfeited") and (pact.ended or 0) > back_to:
            context.revive(pact)
            if len(state.pacts_of(*pact.sides)) > 1:
                context.end(pact, "cancelled")
    checkpoint = next((it for it in state.checkpoints if it.seq >= back_to), None)
    state.checkpoints = [it for it in state.checkpoints if it.seq < back_to]
    if checkpoint:
        _return_to(context, checkpoint)


def _return_to(context: Context, checkpoint: Checkpoint) -> None:
    state = context.state
    state.round = checkpoint.round
    for index, pact in enumerate(state.pacts):
        if not pact.ending:
            pact.warned = list(checkpoint.warned.get(index, ()))
            pact.began, pact.until = min(pact.began, state.round), min(pact.until, state.round + PACT_LASTS)
    for seat, mind in state.minds.items():
        grudges = checkpoint.grudges.get(seat, Grudges({}, None))
        has_made_peace = grudges.feud is not None and state.word_of(seat, grudges.feud)
        mind.anger, mind.feud = dict(grudges.anger), None if has_made_peace else grudges.feud
        mind.mood_until = min(mind.mood_until, state.round - 1)
