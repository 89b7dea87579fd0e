"""A sentence acts at once, and may have been misread. So its speaker can undo it until their next move."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace

from zugwerk.characters.context import Context
from zugwerk.characters.state import Pact, Undo
from zugwerk.errors import ConflictError


@contextmanager
def undoable(context: Context, seat: int, message: int) -> Iterator[None]:
    """Note what the block, in which the characters hear `message`, does to pacts and anger."""
    state = context.state
    pacts = dict(enumerate(deepcopy(state.pacts)))
    anger = {character: dict(state.mind(character).anger) for character in context.cast}
    yield
    changed = {index: pacts.get(index) for index, pact in enumerate(state.pacts) if pact != pacts.get(index)}
    added = {
        character: more for character, before in anger.items() if (more := _added(before, state.mind(character).anger))
    }
    if changed or added:
        state.undoable.append(Undo(seat, message, changed, added))


def undo(context: Context, seats: list[int], message: int) -> None:
    """Put things back as they were before `message`, which one of `seats` wrote. No word counts as broken."""
    state = context.state
    found = next((it for it in state.undoable if it.message == message and it.seat in seats), None)
    if not found or context.situation.result:
        raise ConflictError("A sentence can be undone only once, and before your next move.", "no-undo")
    state.undoable.remove(found)
    # The pacts that it made come last, and have to make room for those that it ended.
    for index, before in sorted(found.pacts.items(), reverse=True):
        _put_back(context, state.pacts[index], before)
    for character, added in found.anger.items():
        anger = state.mind(character).anger
        anger |= {other: anger.get(other, 0) - more for other, more in added.items()}
    concerned = {side for index in found.pacts for side in state.pacts[index].sides} | set(found.anger)
    for character in [seat for seat in context.active if seat in concerned][:1]:
        context.say(character, "calm", "undone", who=found.seat)


def _added(before: dict[int, float], after: dict[int, float]) -> dict[int, float]:
    return {other: more for other, anger in after.items() if (more := anger - before.get(other, 0))}


def _put_back(context: Context, pact: Pact, before: Pact | None) -> None:
    state = context.state
    if before is None:
        if pact.ending in (None, "cancelled"):
            context.end(pact, "undone")
        return
    pact.until = before.until
    if pact.ending != "cancelled" or state.pacts_of(*pact.sides) or not context.can_hold(pact.sides, pact.target):
        return
    if pact.ended == state.seq:
        context.revive(pact)
    else:
        # It did not hold for the moves since, and the log must not say that it did.
        state.pacts.append(replace(before, made=state.seq))
