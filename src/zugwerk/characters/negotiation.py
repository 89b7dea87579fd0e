"""How one character answers a proposal, a threat or a cancellation. It always has a reason, and leaves none to luck."""

from zugwerk.characters.gathering import Gathering

_THREAT_ANGERS = 0.4
_HOTHEAD = 0.9


def objection_to_attack(gathering: Gathering, seat: int, partner: int, target: int) -> str | None:
    """Why the character at `seat` would not join `partner` against `target`, as the name of a line."""
    circle, temper = gathering.circle, gathering.cast[seat].temper
    if target in (seat, partner):
        return "that-is-me" if target == seat else "that-is-you"
    if target not in gathering.scene.playing:
        return "target-gone"
    if objection := _objection_to(gathering, seat, partner):
        return objection
    if temper.loyalty >= 0.5 and any(pact.binds(seat) for pact in circle.pacts_of(seat, target)):
        return "gave-my-word"
    deserves_it = target == gathering.leader or circle.mind(seat).anger.get(target, 0) > 0
    return "did-no-harm" if temper.gentleness >= 0.5 and not deserves_it else None


def hear_attack(gathering: Gathering, seat: int, speaker: int, target: int, message: int) -> None:
    about = {"who": speaker, "target": target}
    if objection := objection_to_attack(gathering, seat, speaker, target):
        gathering.say(seat, "surprised" if target == seat else "annoyed", "refuse", objection, **about)
        if target == seat:
            _take_offence(gathering, seat, speaker)
        return
    mind = gathering.circle.mind(seat)
    reasons = {
        "changing-sides": _change_sides(gathering, seat, target),
        "target-wronged-me": mind.feud == target,
        "target-leads": gathering.leader == target,
        "target-is-weak": gathering.cast[seat].temper.cruelty > 0 and gathering.scene.weakest(seat) == target,
        "you-keep-your-word": gathering.opinion(seat, speaker) == "loyal",
        "two-are-stronger": True,
    }
    for pact in gathering.circle.pacts_of(seat):
        if pact.target == speaker:
            gathering.end(pact, "cancelled", seat)
    gathering.promise("attack", seat, speaker, target, message)
    gathering.say(
        seat, "sly", "accept", next(name for name, holds in reasons.items() if holds), "terms-attack", **about
    )


def hear_truce(gathering: Gathering, seat: int, speaker: int, message: int) -> None:
    circle, temper = gathering.circle, gathering.cast[seat].temper
    if any(pact.kind != "mercy" for pact in circle.pacts_of(seat, speaker)):
        gathering.say(seat, "calm", "already-agreed", who=speaker)
        return
    hunts = [pact for pact in circle.pacts_of(seat) if pact.target == speaker]
    objections = {
        "promised-to-hunt-you": bool(hunts) and temper.loyalty >= 0.5,
        "you-are-prey": temper.cruelty >= 0.5 and gathering.scene.straggler == speaker,
        "too-much-fun": temper.courage >= _HOTHEAD and gathering.scene.strongest() == seat,
    }
    objection = _objection_to(gathering, seat, speaker) or next(
        (name for name, holds in objections.items() if holds), None
    )
    if objection:
        gathering.say(seat, "annoyed", "refuse", objection, who=speaker)
        return
    for pact in hunts:
        gathering.end(pact, "cancelled", seat)
    gathering.promise("truce", seat, speaker, None, message)
    reason = "you-keep-your-word" if gathering.opinion(seat, speaker) == "loyal" else "one-worry-less"
    gathering.say(seat, "glad", "accept", reason, "terms-truce", who=speaker)


def hear_plea(gathering: Gathering, seat: int, speaker: int, spared: int, message: int) -> None:
    """The speaker asks it to leave somebody else alone."""
    about = {"who": speaker, "target": spared}
    objections = {
        "target-gone": spared not in gathering.scene.playing,
        "target-wronged-me": gathering.circle.mind(seat).feud == spared,
        "target-leads": gathering.leader == spared,
        "promised-to-hunt": any(pact.target == spared for pact in gathering.circle.pacts_of(seat)),
        "no-trust": gathering.opinion(seat, speaker) == "traitor",
    }
    if objection := next((name for name, holds in objections.items() if holds), None):
        gathering.say(seat, "annoyed", "refuse", objection, **about)
        return
    gathering.promise("mercy", seat, spared, None, message)
    gathering.say(seat, "calm", "accept", "terms-mercy", **about)


def hear_threat(gathering: Gathering, seat: int, speaker: int, message: int) -> None:
    """It gives way if the speaker's lead, and its own lack of courage, are enough."""
    circle, scene = gathering.circle, gathering.scene
    menace = (
        0.4
        + 0.3 * (scene.standing[speaker] - scene.standing[seat])
        + 0.2 * (gathering.opinion(seat, speaker) == "fierce")
    )
    may_yield = len(scene.playing) > 2 and circle.mind(seat).feud != speaker
    if may_yield and menace > gathering.cast[seat].temper.courage:
        gathering.promise("mercy", seat, speaker, None, message)
        gathering.say(seat, "worried", "cowed", who=speaker)
    else:
        _take_offence(gathering, seat, speaker)
        gathering.say(seat, "annoyed", "defiant", who=speaker)


def hear_cancel(gathering: Gathering, seat: int, speaker: int, target: int | None, message: int) -> None:
    """To call a pact off openly is no breach of it."""
    circle = gathering.circle
    pacts = [pact for pact in circle.pacts_of(seat, speaker) if target in (None, pact.target)]
    for pact in pacts:
        gathering.end(pact, "cancelled", speaker)
    if pacts:
        gathering.say(seat, "sad", "parting", who=speaker)
    elif target not in (None, seat):
        assert target is not None
        hear_plea(gathering, seat, speaker, target, message)
    else:
        gathering.say(seat, "surprised", "nothing-to-cancel", who=speaker)


def _objection_to(gathering: Gathering, seat: int, partner: int) -> str | None:
    """Why it would make no pact of any kind with `partner`."""
    objections = {
        "only-us-two": len(gathering.scene.playing) <= 2,
        "no-trust": gathering.opinion(seat, partner) == "traitor",
        "still-angry": gathering.circle.mind(seat).feud == partner,
        "you-lead": gathering.leader == partner,
    }
    return next((name for name, holds in objections.items() if holds), None)


def _change_sides(gathering: Gathering, seat: int, target: int) -> bool:
    pacts = gathering.circle.pacts_of(seat, target)
    for pact in pacts:
        gathering.end(pact, "cancelled", seat)
    return bool(pacts)


def _take_offence(gathering: Gathering, seat: int, speaker: int) -> None:
    anger = gathering.circle.mind(seat).anger
    anger[speaker] = max(anger.get(speaker, 0), _THREAT_ANGERS)
