"""Who answers a person's message, and with what."""

from dataclasses import replace

from zugwerk.characters import negotiation
from zugwerk.characters.answers import answer, chat_back
from zugwerk.characters.circle import Question
from zugwerk.characters.gathering import Gathering
from zugwerk.characters.language.meaning import Meaning, understand
from zugwerk.characters.language.mentions import Audience
from zugwerk.characters.plots import ANSWER_WITHIN


def audience_of(gathering: Gathering, speaker: int) -> Audience:
    seats, scene = gathering.seats, gathering.scene
    names = [[seat.name, seat.character or ""] for seat in seats]
    return Audience(speaker, [seat.colour for seat in seats], names, scene.strongest(), scene.weakest(speaker))


def read(gathering: Gathering, speaker: int, text: str) -> Meaning:
    """What `text` means, given what the speaker has just been asked: then "Red" or "yes" is a whole proposal."""
    meaning = understand(text, audience_of(gathering, speaker))
    question = gathering.circle.questions.get(speaker)
    if not question or question.until < gathering.circle.round:
        return meaning
    if meaning.topic == "name" and meaning.target is not None:
        return Meaning("attack", meaning.target, (question.asker,))
    if meaning.to not in ((), (question.asker,)):
        # "Flammo!" looks like a call, but here it is the answer.
        is_answer = (
            meaning.intent == "other" and meaning.topic is None and question.target is None and len(text.split()) == 1
        )
        return Meaning("attack", meaning.to[0], (question.asker,)) if is_answer else meaning
    if question.target is not None and (meaning.topic == "yes" or (meaning.intent, meaning.target) == ("attack", None)):
        return Meaning("attack", question.target, (question.asker,))
    return replace(meaning, to=(question.asker,)) if meaning.topic == "no" else meaning


def is_open_ended(gathering: Gathering, meaning: Meaning) -> bool:
    """Whether a message is for the characters, and no plain deal, so that a language model could do better with it."""
    for_them = any(seat in gathering.cast for seat in meaning.to) or (not meaning.to and len(gathering.people) == 1)
    return for_them and (meaning.intent in ("question", "other") or not meaning.sure)


def hear(gathering: Gathering, speaker: int, meaning: Meaning, message: int) -> None:
    """Let those who are meant act on a message, and answer it."""
    circle = gathering.circle
    listeners = _listeners(gathering, speaker, meaning)
    circle.questions.pop(speaker, None)
    if len(listeners) == 1:
        circle.talking_to[speaker] = listeners[0]
    for seat in listeners:
        _reply(gathering, seat, speaker, meaning, message)
    target = meaning.target
    if meaning.intent == "attack" and meaning.sure and target in set(gathering.active) - set(listeners):
        assert target is not None
        gathering.exclaim(target, "worried", "overheard", who=speaker)


def _listeners(gathering: Gathering, speaker: int, meaning: Meaning) -> list[int]:
    circle, cast = gathering.circle, gathering.cast
    called = meaning.to or (
        (meaning.target,) if meaning.intent in ("threat", "truce") or meaning.topic == "name" else ()
    )
    if called and called != (None,):
        return [seat for seat in cast if seat in called]
    others = [seat for seat in gathering.active or cast if seat != meaning.target] or list(cast)
    partner = [seat for seat in others if seat == circle.talking_to.get(speaker) and not meaning.to_everyone]
    if meaning.intent == "cancel":
        return [seat for seat in others if circle.pacts_of(seat, speaker)] or partner or others[:1]
    if (
        meaning.intent in ("attack", "truce")
        and meaning.sure
        and (meaning.target is not None or meaning.intent == "truce")
    ):
        # Between people, an offer that names nobody is no more for the characters than for anyone else.
        is_private = meaning.intent == "truce" and len(gathering.people) > 1 and not meaning.to_everyone
        return partner or ([] if is_private else others)
    if len(gathering.people) > 1 and meaning.intent != "attack" and meaning.topic != "leader":
        return []
    return partner or [gathering.dice.choice(others)]


def _reply(gathering: Gathering, seat: int, speaker: int, meaning: Meaning, message: int) -> None:
    intent, target = meaning.intent, meaning.target
    if intent == "question":
        answer(gathering, seat, speaker, meaning)
    elif intent == "other":
        chat_back(gathering, seat, speaker, meaning)
    elif seat not in gathering.active or speaker not in gathering.scene.playing:
        gathering.say(seat, "calm", "too-late", who=speaker)
    elif intent == "attack" and (target is None or not meaning.sure):
        gathering.circle.questions[speaker] = Question(seat, target, gathering.circle.round + ANSWER_WITHIN)
        gathering.say(seat, "surprised", "unsure", "ask-whom" if target is None else "ask-attack", target=target)
    elif intent == "attack":
        assert target is not None
        negotiation.hear_attack(gathering, seat, speaker, target, message)
    elif intent == "truce":
        negotiation.hear_truce(gathering, seat, speaker, message)
    elif intent == "cancel":
        negotiation.hear_cancel(gathering, seat, speaker, target, message)
    elif meaning.sure:
        negotiation.hear_threat(gathering, seat, speaker, message)
    else:
        gathering.say(seat, "surprised", "unsure", "ask-threat")
