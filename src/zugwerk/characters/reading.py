"""What a person's message means at this table, given what was said before it."""

from dataclasses import replace

from zugwerk.characters.context import Context
from zugwerk.characters.language.meaning import Meaning, understand
from zugwerk.characters.language.mentions import Audience
from zugwerk.characters.state import Question

_WORDS_IN_A_YES = 3


def audience_of(context: Context, speaker: int) -> Audience:
    seats, situation = context.seats, context.situation
    names = [[seat.name, seat.character or ""] for seat in seats]
    return Audience(speaker, [seat.colour for seat in seats], names, situation.strongest(), situation.weakest(speaker))


def read(context: Context, speaker: int, text: str) -> Meaning:
    """What `text` means, given what the speaker has just been asked, or has just proposed."""
    meaning = understand(text, audience_of(context, speaker))
    state = context.state
    question = state.questions.get(speaker)
    if question and question.until < state.round:
        question = None
    if meaning.topic == "vague":
        # "Forget it" may be about anything.
        if state.pacts_of(speaker) and not question:
            return replace(meaning, sure=False)
        meaning = Meaning("other", to=meaning.to, topic="no")
    if meaning.topic == "refusal":
        meaning = replace(meaning, target=None, topic="no")
    if question and (answer := _answer(question, meaning, text)):
        # Where other people write too, a "yes" that names nobody may be for one of them.
        is_for_asker = bool(meaning.to) or len(context.people) == 1
        return answer if is_for_asker or answer.intent == "other" else replace(answer, sure=False)
    earlier = _last_proposal(context, speaker, question)
    return _follow_up(earlier, meaning) if earlier else meaning


def _answer(question: Question, meaning: Meaning, text: str) -> Meaning | None:
    """The whole proposal that "yes" or "Red" stands for, if the message answers the question."""
    asker = (question.asker,)
    asks_whom = (question.intent, question.target) == ("attack", None)
    if meaning.to not in ((), asker):
        # "Flammo!" looks like a call, but here it is the answer.
        return Meaning("attack", meaning.to[0], asker) if asks_whom and len(text.split()) == 1 else None
    if meaning.topic in ("name", "instead") and question.intent == "attack" and meaning.target is not None:
        return Meaning("attack", meaning.target, asker, sure=meaning.sure and asks_whom)
    says_it_again = meaning.intent == question.intent and meaning.target is None
    if (meaning.topic == "yes" or says_it_again) and not asks_whom:
        # More words can turn a yes round: "yeah right, dream on".
        is_bare = says_it_again or len(text.split()) <= _WORDS_IN_A_YES + len(meaning.to)
        return Meaning(question.intent, question.target, asker, sure=meaning.sure and is_bare)
    return replace(meaning, to=asker) if meaning.topic == "no" else None


def _last_proposal(context: Context, speaker: int, question: Question | None) -> Meaning | None:
    """The pact that the speaker is talking about, unless the talk has moved on."""
    state = context.state
    if question:
        is_pact = question.intent in ("attack", "truce")
        return Meaning(question.intent, question.target, (question.asker,)) if is_pact else None
    offers = [offer for offer in state.offers if offer.seat == speaker and offer.until >= state.round]
    if not offers or (last := offers[-1]).kind == "mercy" or state.talking_to.get(speaker, last.to) != last.to:
        return None
    return Meaning(last.kind, last.target, (last.to,))


def _follow_up(earlier: Meaning, meaning: Meaning) -> Meaning:
    """Fill in what "you too?" or "Red instead" leaves out. That is always a guess."""
    guess = replace(earlier, sure=False)
    if meaning.topic == "same":
        return replace(guess, to=meaning.to, to_everyone=not meaning.to)
    if meaning.topic == "instead" and meaning.target is not None:
        if earlier.intent == "truce":
            return replace(guess, to=(meaning.target,))
        return replace(guess, target=meaning.target, to=meaning.to or earlier.to)
    if meaning.intent == earlier.intent == "attack" and meaning.target is None:
        return replace(guess, to=meaning.to or earlier.to)
    return meaning


def is_open_ended(context: Context, meaning: Meaning) -> bool:
    """Whether a message is for the characters, and no plain deal, so that a language model could do better with it."""
    for_them = any(seat in context.cast for seat in meaning.to) or (not meaning.to and len(context.people) == 1)
    return for_them and (meaning.intent in ("question", "other") or not meaning.sure)
