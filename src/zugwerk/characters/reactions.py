"""How the characters take what happens on the board."""

from zugwerk.characters import initiative
from zugwerk.characters.context import Context
from zugwerk.characters.deals import takebacks
from zugwerk.characters.memory import Memory
from zugwerk.characters.situation import Event
from zugwerk.characters.state import Mood, Pact, Tally

# Anger counts like standing, in clear leads. A blow that takes nothing still stings.
FEUD_BEGINS, _FEUD_ENDS, _FURY = 1.0, 0.35, 2.5
_STING, _BETRAYAL = 0.3, 2.0
_HEAVY_BLOW = 0.5
_COOLING = 0.15
_VOICES_AT_ONCE = 2


def greet(context: Context) -> None:
    """Open the game. Those who know somebody at the table speak first."""
    context.state.greeted = True
    for seat in context.cast:
        context.state.mind(seat)
    known = {
        seat: person for seat in context.active for person in context.people if context.opinion(seat, person) != "new"
    }
    order = sorted(context.active, key=lambda seat: (seat not in known, context.dice.random()))
    for seat in order[:_VOICES_AT_ONCE]:
        if seat in known:
            opinion = context.opinion(seat, known[seat])
            mood: Mood = "annoyed" if opinion == "traitor" else "glad"
            context.say(seat, mood, "greet", f"recall-{opinion}", who=known[seat])
        else:
            context.say(seat, "glad", "greet")


def react(context: Context, event: Event) -> None:
    """Take in one entry. `context.situation` is the one after it."""
    state = context.state
    if event.back_to is not None:
        takebacks.rewind(context, event.back_to)
    elif event.seat in context.people:
        takebacks.note_checkpoint(state)
        state.undoable = [undo for undo in state.undoable if undo.seat != event.seat]
    state.seq = event.seq
    if event.kind in ("action", "lapse"):
        _pass_time(context, 1 / max(len(context.situation.playing), 1))
        tally = state.tallies.setdefault(event.seat, Tally())
        tally.moves += 1
        tally.attacks += bool(event.harm)
    if event.kind == "takeback" and context.active:
        context.exclaim(context.dice.choice(context.active), "surprised", "takeback")
    for victim, harm in event.harm.items():
        _blow(context, event, victim, harm)
    for seat in set(event.mishaps).intersection(context.active):
        context.exclaim(seat, "surprised", "mishap")
    _remember(context)
    if context.situation.result:
        _finish(context)
        return
    for seat in set(event.gone).intersection(context.cast):
        arrived = context.situation.standing[seat] == max(context.situation.standing)
        context.exclaim(seat, "glad" if arrived else "sad", "lead" if arrived else "out", urgent=True)
    initiative.advance(context, event)


def _pass_time(context: Context, rounds: float) -> None:
    context.state.round += rounds
    for seat, character in context.cast.items():
        mind = context.state.mind(seat)
        left = (1 - _COOLING * character.temper.forgiveness) ** rounds
        mind.anger = {other: anger * left for other, anger in mind.anger.items()}
        if mind.feud is not None and (mind.anger[mind.feud] < _FEUD_ENDS or mind.feud not in context.situation.playing):
            mind.feud = None


def _blow(context: Context, event: Event, victim: int, harm: float) -> None:
    state = context.state
    # Nobody may strike and then take up the peace that was offered before.
    for offer in state.open_offers(event.seat, victim):
        offer.answer = "lapsed"
    if not event.forced:
        for pact in state.pacts_of(event.seat, victim):
            if not pact.binds(event.seat):
                context.end(pact, "forfeited", event.seat)
        if given := state.word_of(event.seat, victim):
            _test_pact(context, given, event.seat, harm)
            return
    # The one who was hit speaks first, unless the blow was revenge.
    avenged = event.seat in context.cast and _strike(context, event.seat, victim, harm)
    if victim in context.active:
        _suffer(context, victim, event.seat, harm)
    if event.seat in context.active and not avenged:
        context.exclaim(event.seat, "glad" if harm else "sly", "took" if harm else "pressed", who=victim)


def _test_pact(context: Context, pact: Pact, striker: int, harm: float) -> None:
    """Deal with a blow by somebody who has promised to spare its victim."""
    victim = pact.other(striker)
    if pact.lets_pass(striker, harm):
        pact.warned.append(striker)
        if victim in context.active:
            context.say(victim, "surprised", "warn", who=striker)
        return
    context.end(pact, "broken", striker)
    if striker in context.cast:
        context.say(striker, "sly", "betray" if pact.traitor == striker else "no-choice", who=victim)
    elif victim not in context.cast:
        context.tell(striker, "break", who=victim)
    if victim in context.cast:
        mind = context.state.mind(victim)
        mind.anger[striker], mind.feud = _BETRAYAL, striker
        context.say(victim, "annoyed", "betrayed", who=striker)


def _strike(context: Context, seat: int, victim: int, harm: float) -> bool:
    """A blow of one's own works anger off, in one who forgives. Returns whether it was revenge."""
    mind, temper = context.state.mind(seat), context.cast[seat].temper
    anger = mind.anger.get(victim, 0)
    relief = (harm + _STING) * (temper.forgiveness if anger > 0 else temper.vengefulness)
    mind.anger[victim] = max(anger - relief, -1)
    if mind.feud != victim or not harm:
        return False
    context.exclaim(seat, "glad", "avenged", urgent=harm >= _HEAVY_BLOW and victim in context.people, who=victim)
    return True


def _suffer(context: Context, seat: int, striker: int, harm: float) -> None:
    mind, temper = context.state.mind(seat), context.cast[seat].temper
    anger = mind.anger[striker] = min(mind.anger.get(striker, 0) + (harm + _STING) * temper.vengefulness, _FURY)
    if mind.feud != striker and anger >= max(FEUD_BEGINS, mind.anger.get(-1 if mind.feud is None else mind.feud, 0)):
        mind.feud = striker
        context.exclaim(seat, "annoyed", "revenge", urgent=striker in context.people, who=striker)
    elif harm:
        context.exclaim(seat, "annoyed" if harm >= _HEAVY_BLOW else "surprised", "lost", who=striker)
    else:
        context.exclaim(seat, "worried", "harassed", who=striker)


def _remember(context: Context) -> None:
    """A person's game counts as soon as they are out of it, since they may not stay to see the end."""
    state, result = context.state, context.situation.result
    for person in context.people:
        if person in state.remembered or (person in context.situation.playing and not result):
            continue
        state.remembered.append(person)
        own = state.tallies.get(person, Tally())
        others = [tally for seat, tally in state.tallies.items() if seat != person]
        rate = sum(tally.attacks for tally in others) / max(sum(tally.moves for tally in others), 1)
        best = context.situation.standing[person] == max(context.situation.standing)
        won = result.winners == (person,) if result else best
        addition = Memory(1, int(won), own.moves, own.attacks, rate * own.moves)
        context.new_memories += [(seat, person, addition) for seat in context.cast]


def _finish(context: Context) -> None:
    assert context.situation.result
    winners = context.situation.result.winners
    for pact in context.state.pacts_of():
        context.end(pact, "kept")
    for offer in context.state.open_offers():
        offer.answer = "lapsed"
    context.state.questions, context.state.undoable, context.state.checkpoints = {}, [], []
    # Nobody gloats over a small gain at the moment of victory.
    context.remarks[:] = [remark for remark in context.remarks if "betrayed" in remark.lines]
    order = sorted(context.cast, key=lambda seat: (seat not in winners, context.dice.random()))
    for place, seat in enumerate(order):
        context.state.mind(seat).feud = None
        context.feel(seat, "glad" if seat in winners else "sad" if winners else "calm")
        if place < _VOICES_AT_ONCE:
            line = "drawn" if len(winners) != 1 else "won" if seat in winners else "beaten"
            context.say(seat, context.state.mind(seat).mood, line, who=next(iter(winners), None))
