"""What a message means, taken by itself."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, cast

from zugwerk.characters.language import features
from zugwerk.characters.language.classifier import Classifier, Weights, trained
from zugwerk.characters.language.features import Features
from zugwerk.characters.language.mentions import PLAYER, Audience, Token, tokens_of
from zugwerk.characters.language.spelling import Speller
from zugwerk.characters.language.vocabulary import kind_of, listed
from zugwerk.characters.language.words import split
from zugwerk.languages import Language

Intent: TypeAlias = Literal["attack", "truce", "threat", "cancel", "question", "other"]

# The intents that can make or end a deal.
BINDING = ("attack", "truce", "threat", "cancel")
# The intents that may have a target.
AIMED = ("attack", "cancel", "question", "follow-up")
# A deal acts at once from this chance that it is read rightly.
SURE_FROM = 0.9
# The same for "yes" or "Red". They count only after a question, which makes them likelier than they are by themselves.
_ANSWER_SURE_FROM = 0.6
# What is meant is said early, and reading must stay cheap.
_MOST_TOKENS = 80


@dataclass(frozen=True)
class Meaning:
    """`to` are the seats that were called on. A guess is not `sure`, and a character asks before it acts on one.

    The `topic` is the second word of a heading in `scripts/sentences/`, such as `leader` or `thanks`.
    """

    intent: Intent
    target: int | None = None
    to: tuple[int, ...] = ()
    topic: str | None = None
    sure: bool = True
    to_everyone: bool = False


def understand(text: str, audience: Audience) -> Meaning:
    """What the speaker means by `text`. One that only follows up on an earlier message is `other`, with a topic."""
    weights = trained()
    meaning, evidence = classify(text, audience, weights)
    if not may_bind(meaning):
        return replace(meaning, sure=True)
    needed = SURE_FROM if meaning.intent in BINDING else _ANSWER_SURE_FROM
    return replace(meaning, sure=meaning.sure and weights.classifiers["right"].chances(evidence)["yes"] >= needed)


def may_bind(meaning: Meaning) -> bool:
    """Whether it can make or end a deal, by itself or as the answer to a question."""
    return meaning.intent in BINDING or meaning.topic in ("yes", "name", "instead")


def classify(text: str, audience: Audience, weights: Weights) -> tuple[Meaning, Features]:
    """The likeliest meaning, and the evidence for whether it is right."""
    classifiers = weights.classifiers
    whole = tokens_of(text, audience, weights.speller)
    tokens = whole[:_MOST_TOKENS]
    called, confidence = _called(tokens, classifiers["called"])
    to = tuple(dict.fromkeys(seat for index in called if (seat := tokens[index].seat) not in (None, audience.speaker)))
    rest = features.without(tokens, called)
    seen = features.of_message(rest, bool(called))
    intent, chance = classifiers["intent"].best(seen)
    topic = classifiers[intent].best(seen)[0] if intent in classifiers else ""
    target, certainty = _target(rest, classifiers["target"]) if intent in AIMED else (None, 1.0)
    if intent == "cancel" and target == audience.speaker:
        # "Don't attack Blue", said by Blue.
        intent, topic, target = "truce", "", None
    elif target in to and intent != "attack":
        target = None
    meaning = Meaning(
        "other" if intent == "follow-up" else cast(Intent, intent),
        target,
        to,
        topic or None,
        sure=tokens == whole and (bool(called) or not _calls_a_stranger(rest, weights.speller)),
        to_everyone=any(kind_of(token.word) == "everyone" or token.word in ("lasst", "euch") for token in rest),
    )
    chances = (chance, certainty, confidence, classifiers["intent"].familiarity(seen))
    unknown = sum(_is_unknown(token, weights.speller) for token in rest)
    return meaning, features.of_reading(rest, intent, chances, unknown)


def language_of(text: str) -> Language | None:
    """The language of a message, if its words tell."""
    found = Counter(map(listed("languages").get, set(split(text))))
    return None if found["de"] == found["en"] else "de" if found["de"] > found["en"] else "en"


def _chances(tokens: Sequence[Token], classifier: Classifier) -> dict[int, float]:
    """The classifier's answer for each player, by their index in `tokens`."""
    players = (index for index, token in enumerate(tokens) if token.word == PLAYER)
    return {index: classifier.chances(features.of_mention(tokens, index))["yes"] for index in players}


def _called(tokens: Sequence[Token], classifier: Classifier) -> tuple[list[int], float]:
    chances = _chances(tokens, classifier)
    certainty = min((max(chance, 1 - chance) for chance in chances.values()), default=1.0)
    called = [index for index, chance in chances.items() if chance > 0.5]
    # Nobody calls one player at the start and another at the end, unless a comma says so.
    if len(called) > 1 and (last := called[-1]) - called[-2] > 2 and tokens[last - 1].word != ",":
        called.pop()
    return called, certainty


def _target(tokens: Sequence[Token], classifier: Classifier) -> tuple[int | None, float]:
    """The player who is most plainly marked out. With none, or two alike, it is for the speaker to say."""
    chances = _chances(tokens, classifier)
    if not chances:
        return None, 1.0
    best = max(chances, key=chances.__getitem__)
    seat = tokens[best].seat
    if [kind_of(token.word) for token in tokens[min(chances) + 1 : max(chances)]] == ["or"]:
        return None, 1.0
    rival = max((chance for index, chance in chances.items() if tokens[index].seat != seat), default=0.0)
    return (seat, chances[best] * (1 - rival)) if chances[best] > 0.3 else (None, 1 - chances[best])


def _is_unknown(token: Token, speller: Speller) -> bool:
    return token.word.isalpha() and not speller.knows(token.word)


def _calls_a_stranger(tokens: Sequence[Token], speller: Speller) -> bool:
    """Whether the first or last word may be the name of somebody in the room."""
    words = [token for token in tokens if token.word.isalpha()]
    return any(_is_unknown(token, speller) or kind_of(token.word) == "kin" for token in words[:1] + words[-1:])
