"""Who answers a person's message, and with what."""

from dataclasses import replace

from zugwerk.characters import negotiation
from zugwerk.characters.answers import answer, chat_back
from zugwerk.characters.context import Context
from zugwerk.characters.initiative import ANSWER_WITHIN
from zugwerk.characters.language.meaning import Meaning, understand
from zugwerk.characters.language.mentions import Audience
from zugwerk.characters.state import Question


def audience_of(context: Context, speaker: int) -> Audience:
    seats, situation = context.seats, context.situation
    names = [[seat.name, seat.character or ""] for seat in seats]
    return Audience(speaker, [seat.colour for seat in seats], names, situation.strongest(), situation.weakest(speaker))


def read(context: Context, speaker: int, text: str) -> Meaning:
    """What `text` means, given what the speaker has just been asked: then "Red" or "yes" is a whole proposal."""
    meaning = understand(text, audience_of(context, speaker))
    question = context.state.questions.get(speaker)
    if not question or question.until < context.state.round:
        return meaning
    if meaning.topic == "name" and meaning.target is not None:
        return Meaning("attack", meaning.target, (question.asker,))
    if meaning.to not in ((), (question.asker,)):
        # "Flammo!" looks like a call, but here it is the answer.
        is_one_word = meaning.intent == "other" and meaning.topic is None and len(text.split()) == 1
        is_answer = is_one_word and question.target is None
        return Meaning("attack", meaning.to[0], (question.asker,)) if is_answer else meaning
    if question.target is not None and (meaning.topic == "yes" or (meaning.intent, meaning.target) == ("attack", None)):
        return Meaning("attack", question.target, (question.asker,))
    return replace(meaning, to=(question.asker,)) if meaning.topic == "no" else meaning


def is_open_ended(context: Context, meaning: Meaning) -> bool:
    """Whether a message is for the characters, and no plain deal, so that a language model could do better with it."""
    for_them = any(seat in context.cast for seat in meaning.to) or (not meaning.to and len(context.people) == 1)
    return for_them and (meaning.intent in ("question", "other") or not meaning.sure)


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
    if meaning.intent == "attack" and meaning.sure and target in context.active and target not in listeners:
        context.exclaim(target, "worried", "overheard", who=speaker)


def _listeners(context: Context, speaker: int, meaning: Meaning) -> list[int]:
    state, cast = context.state, context.cast
    if meaning.to:
        return [seat for seat in cast if seat in meaning.to]
    if meaning.target is not None and (meaning.intent in ("threat", "truce") or meaning.topic == "name"):
        return [meaning.target] if meaning.target in cast else []
    others = [seat for seat in context.active or cast if seat != meaning.target] or list(cast)
    partner = [seat for seat in others if seat == state.talking_to.get(speaker) and not meaning.to_everyone]
    if meaning.intent == "cancel":
        return [seat for seat in others if state.pacts_of(seat, speaker)] or partner or others[:1]
    if meaning.sure and (meaning.intent == "truce" or (meaning.intent == "attack" and meaning.target is not None)):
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
    elif intent == "attack" and target is not None and meaning.sure:
        negotiation.hear_attack(context, seat, speaker, target, message)
    elif intent == "attack":
        context.state.questions[speaker] = Question(seat, target, context.state.round + ANSWER_WITHIN)
        context.say(seat, "surprised", "unsure", "ask-whom" if target is None else "ask-attack", target=target)
    elif intent == "truce":
        negotiation.hear_truce(context, seat, speaker, message)
    elif intent == "cancel":
        negotiation.hear_cancel(context, seat, speaker, target, message)
    elif meaning.sure:
        negotiation.hear_threat(context, seat, speaker, message)
    else:
        context.say(seat, "surprised", "unsure", "ask-threat")
