"""What a person's message means at this table, given what was said before it."""

from dataclasses import replace

from zugwerk.characters.context import Context
from zugwerk.characters.language.meaning import Meaning, understand
from zugwerk.characters.language.mentions import Audience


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
    if question.intent != "attack":
        if meaning.topic == "yes" and meaning.to in ((), (question.asker,)):
            return Meaning(question.intent, None, (question.asker,))
        return replace(meaning, to=meaning.to or (question.asker,)) if meaning.topic == "no" else meaning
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


def is_open_ended(context: Context, meaning: Meaning) -> bool:
    """Whether a message is for the characters, and no plain deal, so that a language model could do better with it."""
    for_them = any(seat in context.cast for seat in meaning.to) or (not meaning.to and len(context.people) == 1)
    return for_them and (meaning.intent in ("question", "other") or not meaning.sure)
