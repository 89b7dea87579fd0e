"""How one character answers a proposal, a threat or a cancellation. It always has a reason, and leaves none to luck."""

from zugwerk.characters.context import Context
from zugwerk.characters.state import PactOffer

_THREAT_ANGERS = 0.4
_HOTHEAD = 0.9


def objection_to_attack(context: Context, seat: int, partner: int, target: int) -> str | None:
    """Why the character at `seat` would not join `partner` against `target`, as the name of a line."""
    state, temper = context.state, context.cast[seat].temper
    if target in (seat, partner):
        return "that-is-me" if target == seat else "that-is-you"
    if target not in context.situation.playing:
        return "target-gone"
    if objection := _objection_to(context, seat, partner):
        return objection
    if temper.loyalty >= 0.5 and any(pact.binds(seat) for pact in state.pacts_of(seat, target)):
        return "gave-my-word"
    deserves_it = target == context.leader or state.mind(seat).anger.get(target, 0) > 0
    return "did-no-harm" if temper.gentleness >= 0.5 and not deserves_it else None


def hear_offer(context: Context, seat: int, speaker: int, offer: PactOffer) -> None:
    """The speaker proposes a pact, or takes up the character's own offer. Either way it is answered now."""
    offer.answer = "declined" if offer.to == seat else "withdrawn"
    if offer.target is None:
        _hear_truce(context, seat, speaker, offer)
    else:
        _hear_attack(context, seat, speaker, offer.target, offer)


def _hear_attack(context: Context, seat: int, speaker: int, target: int, offer: PactOffer) -> None:
    about = {"who": speaker, "target": target, "offer": offer.number}
    if objection := objection_to_attack(context, seat, speaker, target):
        context.say(seat, "surprised" if target == seat else "annoyed", "refuse", objection, **about)
        if target == seat:
            _take_offence(context, seat, speaker)
        return
    mind = context.state.mind(seat)
    reasons = {
        "changing-sides": _change_sides(context, seat, target),
        "target-wronged-me": mind.feud == target,
        "target-leads": context.leader == target,
        "target-is-weak": context.cast[seat].temper.cruelty > 0 and context.situation.weakest(seat) == target,
        "you-keep-your-word": context.opinion(seat, speaker) == "loyal",
        "two-are-stronger": True,
    }
    for pact in context.state.pacts_of(seat):
        if pact.target == speaker:
            context.end(pact, "cancelled", seat)
    context.promise("attack", seat, speaker, target, offer)
    context.say(seat, "sly", "accept", next(filter(reasons.get, reasons)), "terms-attack", **about)


def _hear_truce(context: Context, seat: int, speaker: int, offer: PactOffer) -> None:
    state, temper = context.state, context.cast[seat].temper
    if any(pact.kind != "mercy" for pact in state.pacts_of(seat, speaker)):
        context.say(seat, "calm", "already-agreed", who=speaker)
        return
    hunts = [pact for pact in state.pacts_of(seat) if pact.target == speaker]
    objections = {
        "promised-to-hunt-you": bool(hunts) and temper.loyalty >= 0.5,
        "you-are-prey": temper.cruelty >= 0.5 and context.situation.straggler == speaker,
        "too-much-fun": temper.courage >= _HOTHEAD and context.situation.strongest() == seat,
    }
    if objection := _objection_to(context, seat, speaker) or next(filter(objections.get, objections), None):
        context.say(seat, "annoyed", "refuse", objection, who=speaker)
        return
    for pact in hunts:
        context.end(pact, "cancelled", seat)
    context.promise("truce", seat, speaker, None, offer)
    reason = "you-keep-your-word" if context.opinion(seat, speaker) == "loyal" else "one-worry-less"
    context.say(seat, "glad", "accept", reason, "terms-truce", offer=offer.number, who=speaker)


def _hear_plea(context: Context, seat: int, speaker: int, spared: int, message: int | None) -> None:
    """The speaker asks it to leave somebody else alone."""
    about = {"who": speaker, "target": spared}
    objections = {
        "target-gone": spared not in context.situation.playing,
        "only-us-two": len(context.situation.playing) <= 2,
        "target-wronged-me": context.state.mind(seat).feud == spared,
        "target-leads": context.leader == spared,
        "promised-to-hunt": any(pact.target == spared for pact in context.state.pacts_of(seat)),
        "no-trust": context.opinion(seat, speaker) == "traitor",
    }
    if objection := next(filter(objections.get, objections), None):
        context.say(seat, "annoyed", "refuse", objection, **about)
        return
    offer = context.propose("mercy", speaker, seat, spared, message)
    context.promise("mercy", seat, spared, None, offer)
    context.say(seat, "calm", "accept", "terms-mercy", offer=offer.number, **about)


def hear_threat(context: Context, seat: int, speaker: int, message: int | None) -> None:
    """It gives way if the speaker's lead, and its own lack of courage, are enough."""
    state, situation = context.state, context.situation
    lead = situation.standing[speaker] - situation.standing[seat]
    menace = 0.4 + 0.3 * lead + 0.2 * (context.opinion(seat, speaker) == "fierce")
    may_yield = len(situation.playing) > 2 and state.mind(seat).feud != speaker
    if may_yield and menace > context.cast[seat].temper.courage:
        offer = context.propose("mercy", speaker, seat, speaker, message)
        context.promise("mercy", seat, speaker, None, offer)
        context.say(seat, "worried", "cowed", offer=offer.number, who=speaker)
    else:
        _take_offence(context, seat, speaker)
        context.say(seat, "annoyed", "defiant", who=speaker)


def hear_cancel(context: Context, seat: int, speaker: int, target: int | None, message: int | None) -> None:
    """To call a pact off openly is no breach of it."""
    state = context.state
    pacts = [pact for pact in state.pacts_of(seat, speaker) if target in (None, pact.target)]
    for pact in pacts:
        context.end(pact, "cancelled", speaker)
    if pacts:
        context.say(seat, "sad", "parting", who=speaker)
    elif target is not None and target != seat and context.may_offer(speaker):
        _hear_plea(context, seat, speaker, target, message)
    else:
        context.say(seat, "surprised", "nothing-to-cancel", who=speaker)


def _objection_to(context: Context, seat: int, partner: int) -> str | None:
    """Why it would make no pact of any kind with `partner`."""
    objections = {
        "only-us-two": len(context.situation.playing) <= 2,
        "no-trust": context.opinion(seat, partner) == "traitor",
        "still-angry": context.state.mind(seat).feud == partner,
        "you-lead": context.leader == partner,
    }
    return next(filter(objections.get, objections), None)


def _change_sides(context: Context, seat: int, target: int) -> bool:
    pacts = context.state.pacts_of(seat, target)
    for pact in pacts:
        context.end(pact, "cancelled", seat)
    return bool(pacts)


def _take_offence(context: Context, seat: int, speaker: int) -> None:
    anger = context.state.mind(seat).anger
    anger[speaker] = max(anger.get(speaker, 0), _THREAT_ANGERS)
