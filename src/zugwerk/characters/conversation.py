"""Who answers a person's message, and with what. Talk binds nobody but by a plain sentence to a character."""

from dataclasses import replace

from zugwerk.characters import negotiation
from zugwerk.characters.answers import answer, chat_back
from zugwerk.characters.context import ANSWER_WITHIN, Context
from zugwerk.characters.deals.undo import undoable
from zugwerk.characters.language.meaning import BINDING, Meaning
from zugwerk.characters.state import Asked, Question


def hear(context: Context, speaker: int, meaning: Meaning, message: int) -> None:
    """Let those who are meant act on a message, and answer it."""
    state = context.state
    listeners = _listeners(context, speaker, meaning)
    question = state.questions.pop(speaker, None)
    if question and question.intent != "cancel" and _is_bare_cancel(meaning):
        # "Forget it" is about what was just asked, and not about a pact.
        listeners, meaning = [question.asker], Meaning("other", topic="no")
    if len(listeners) == 1:
        state.talking_to[speaker] = listeners[0]
    elif meaning.to and not listeners:
        state.talking_to.pop(speaker, None)
    if meaning.intent not in BINDING:
        for seat in listeners:
            _talk(context, seat, speaker, meaning)
    elif not _is_plain(context, speaker, meaning, listeners):
        for seat in listeners[:1]:
            _deal(context, seat, speaker, replace(meaning, sure=False), message)
    else:
        with undoable(context, speaker, message):
            for seat in listeners:
                _deal(context, seat, speaker, meaning, message)
        if meaning.intent == "attack" and meaning.target in context.active and meaning.target not in listeners:
            context.exclaim(meaning.target, "worried", "overheard", who=speaker)


def is_lost_on_characters(context: Context, speaker: int, meaning: Meaning) -> bool:
    """Whether a message sounds like a deal, but is for people, between whom words make none."""
    return meaning.intent in ("attack", "truce", "cancel") and not _listeners(context, speaker, meaning)


def _listeners(context: Context, speaker: int, meaning: Meaning) -> list[int]:
    state, cast = context.state, context.cast
    if meaning.to:
        return [seat for seat in cast if seat in meaning.to]
    if meaning.target is not None and (meaning.intent in ("threat", "truce") or meaning.topic == "name"):
        return [meaning.target] if meaning.target in cast else []
    others = [seat for seat in context.active or cast if seat != meaning.target] or list(cast)
    partner = [seat for seat in others if seat == state.talking_to.get(speaker) and not meaning.to_everyone]
    is_alone = len(context.people) == 1
    if meaning.intent == "cancel":
        bound = [it for it in others if any(meaning.target in (None, p.target) for p in state.pacts_of(it, speaker))]
        if meaning.target is not None and bound:
            return bound
        return [it for it in partner if it in bound] or bound or partner or (others[:1] if is_alone else [])
    if meaning.intent == "truce" or (meaning.intent == "attack" and meaning.target is not None):
        # Between people, an offer that names nobody is no more for the characters than for anyone else.
        return partner or (others if is_alone or meaning.to_everyone or meaning.intent == "attack" else [])
    if not is_alone and meaning.intent != "attack" and meaning.topic != "leader":
        return []
    return partner or [context.dice.choice(others)]


def _is_plain(context: Context, speaker: int, meaning: Meaning, listeners: list[int]) -> bool:
    """Whether there is no doubt of what is meant, nor of whom."""
    if meaning.intent == "attack" and meaning.target is None:
        return False
    if meaning.intent == "truce" and meaning.target not in (None, speaker, *listeners):
        return False
    if meaning.to or (meaning.to_everyone and not _is_bare_cancel(meaning)):
        return meaning.sure
    could_end_several = _is_bare_cancel(meaning) and len(context.state.pacts_of(speaker)) > 1
    return meaning.sure and len(context.people) == 1 and not could_end_several


def _is_bare_cancel(meaning: Meaning) -> bool:
    return meaning.intent == "cancel" and meaning.target is None and not meaning.to


def _talk(context: Context, seat: int, speaker: int, meaning: Meaning) -> None:
    if meaning.intent == "question":
        answer(context, seat, speaker, meaning)
        return
    if meaning.topic == "no":
        for offer in context.state.open_offers(seat, speaker):
            offer.answer = "declined"
    chat_back(context, seat, speaker, meaning)


def _deal(context: Context, seat: int, speaker: int, meaning: Meaning, message: int) -> None:
    if seat not in context.active or speaker not in context.situation.playing:
        context.say(seat, "calm", "too-late", who=speaker)
    elif not meaning.sure:
        _ask(context, seat, speaker, meaning)
    elif meaning.intent == "cancel":
        negotiation.hear_cancel(context, seat, speaker, meaning.target, message)
    elif not context.may_offer(speaker):
        context.say(seat, "annoyed", "enough", who=speaker)
    elif meaning.intent == "threat":
        negotiation.hear_threat(context, seat, speaker, message)
    elif meaning.intent == "attack":
        negotiation.hear_offer(
            context, seat, speaker, context.propose("attack", speaker, seat, meaning.target, message)
        )
    else:
        negotiation.hear_offer(context, seat, speaker, context.propose("truce", speaker, seat, None, message))


def _ask(context: Context, seat: int, speaker: int, meaning: Meaning) -> None:
    def ask(intent: Asked, line: str, target: int | None = None) -> None:
        context.state.questions[speaker] = Question(seat, target, context.state.round + ANSWER_WITHIN, intent)
        context.say(seat, "surprised", "unsure", line, target=target)

    if not context.can_hold((seat, speaker), None):
        context.say(seat, "calm", "only-us-two")
    elif meaning.intent == "threat":
        ask("threat", "ask-threat")
    elif meaning.intent == "truce":
        ask("truce", "ask-truce")
    elif meaning.intent == "cancel" and context.state.pacts_of(seat, speaker):
        ask("cancel", "ask-cancel")
    elif meaning.intent == "cancel":
        context.say(seat, "surprised", "unsure", "how-to-ask")
    elif meaning.target in set(context.situation.playing) - {seat, speaker}:
        ask("attack", "ask-attack", meaning.target)
    else:
        ask("attack", "ask-whom")
