"""Who answers a person's message, and with what."""

from zugwerk.characters import negotiation
from zugwerk.characters.answers import answer, chat_back
from zugwerk.characters.context import Context
from zugwerk.characters.initiative import ANSWER_WITHIN
from zugwerk.characters.language.meaning import Meaning
from zugwerk.characters.state import Question


def hear(context: Context, speaker: int, meaning: Meaning, message: int) -> None:
    """Let those who are meant act on a message, and answer it."""
    state = context.state
    listeners = _listeners(context, speaker, meaning)
    state.questions.pop(speaker, None)
    if len(listeners) == 1:
        state.talking_to[speaker] = listeners[0]
    for seat in listeners:
        _reply(context, seat, speaker, meaning, message)
    target = meaning.target
    if meaning.intent == "attack" and meaning.sure and target in set(context.active) - set(listeners):
        assert target is not None
        context.exclaim(target, "worried", "overheard", who=speaker)


def _listeners(context: Context, speaker: int, meaning: Meaning) -> list[int]:
    state, cast = context.state, context.cast
    called = meaning.to or (
        (meaning.target,) if meaning.intent in ("threat", "truce") or meaning.topic == "name" else ()
    )
    if called and called != (None,):
        return [seat for seat in cast if seat in called]
    others = [seat for seat in context.active or cast if seat != meaning.target] or list(cast)
    partner = [seat for seat in others if seat == state.talking_to.get(speaker) and not meaning.to_everyone]
    if meaning.intent == "cancel":
        return [seat for seat in others if state.pacts_of(seat, speaker)] or partner or others[:1]
    if (
        meaning.intent in ("attack", "truce")
        and meaning.sure
        and (meaning.target is not None or meaning.intent == "truce")
    ):
        # Between people, an offer that names nobody is no more for the characters than for anyone else.
        is_private = meaning.intent == "truce" and len(context.people) > 1 and not meaning.to_everyone
        return partner or ([] if is_private else others)
    if len(context.people) > 1 and meaning.intent != "attack" and meaning.topic != "leader":
        return []
    return partner or [context.dice.choice(others)]


def _reply(context: Context, seat: int, speaker: int, meaning: Meaning, message: int) -> None:
    intent, target = meaning.intent, meaning.target
    if intent == "question":
        answer(context, seat, speaker, meaning)
    elif intent == "other":
        chat_back(context, seat, speaker, meaning)
    elif seat not in context.active or speaker not in context.situation.playing:
        context.say(seat, "calm", "too-late", who=speaker)
    elif intent == "attack" and (target is None or not meaning.sure):
        context.state.questions[speaker] = Question(seat, target, context.state.round + ANSWER_WITHIN)
        context.say(seat, "surprised", "unsure", "ask-whom" if target is None else "ask-attack", target=target)
    elif intent == "attack":
        assert target is not None
        negotiation.hear_attack(context, seat, speaker, target, message)
    elif intent == "truce":
        negotiation.hear_truce(context, seat, speaker, message)
    elif intent == "cancel":
        negotiation.hear_cancel(context, seat, speaker, target, message)
    elif meaning.sure:
        negotiation.hear_threat(context, seat, speaker, message)
    else:
        context.say(seat, "surprised", "unsure", "ask-threat")
