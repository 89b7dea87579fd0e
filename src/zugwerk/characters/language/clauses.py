"""Cutting a message into clauses, and what each of them does on its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from zugwerk.characters.language import phrases
from zugwerk.characters.language.mentions import PUNCTUATION

# A `dare` speaks of an attack on the speaker, and `recall` takes back an attack or a plan.
Act: TypeAlias = Literal["attack", "truce", "threat", "dare", "cancel", "recall", "unite"]


@dataclass(frozen=True)
class Clause:
    """`text` is plain words, with the idioms replaced. It is `asked` if its sentence ends in a question mark."""

    text: str
    asked: bool
    # The clause before it in its sentence.
    before: str = ""

    def has(self, *lists: str) -> bool:
        """Whether it holds a phrase from any of these lists of the phrase book."""
        return any(phrases.says(self.text, name) for name in lists)

    @property
    def mentions(self) -> list[str]:
        return [word for word in self.text.split() if word.startswith("@")]

    @property
    def is_condition(self) -> bool:
        return self.has("words.if")

    @property
    def is_bare(self) -> bool:
        """Whether it only names somebody: "Red, of course"."""
        idle = phrases.words("words.filler") | phrases.words("words.instead") | {"whynot"}
        return bool(self.mentions) and all(word in idle or word.startswith("@") for word in self.text.split())

    @cached_property
    def is_question(self) -> bool:
        """Whether it asks for information. Many proposals only look as if they did."""
        if self.has("cues.exclamation") or "whynot" in self.text.split():
            return False
        if self.has("cues.inquiry"):
            # "I have no idea, what to play" asks nothing.
            return not phrases.says(self.before, "grammar.embedded")
        # Orders, and German clauses after "wenn …,", begin with their verb as well.
        is_statement = not self.asked and (self.before or self.text.startswith(("do not", "greif", "machen")))
        if is_statement or not self.has("cues.asks"):
            return False
        if self.has("questions.allies", "acts.unite") and self.has("cues.standing"):
            return True
        is_offer = self.has("cues.proposal") or (self.has("acts.peace") and not self.mentions)
        return not is_offer or self._is_idle()

    @property
    def act(self) -> Act | None:
        return None if self.is_question or self.has("grammar.thanks_for") else self._act()

    @property
    def _is_negated(self) -> bool:
        return self.has("words.not")

    def _is_idle(self) -> bool:
        """Whether it would propose nothing, even if it were a proposal."""
        act = self._act()
        return act == "dare" or (act is None and not (self.mentions and self.has("cues.urging")))

    def _act(self) -> Act | None:
        return self._on_a_deal() or self._on_a_blow() or self._on_peace()

    def _on_a_deal(self) -> Act | None:
        negated = self._is_negated
        if self.has("words.deal") and self.has("acts.end") and not self.has("acts.spare", "grammar.truce_ends_war"):
            return None if self.has("grammar.blame") else "truce" if negated else "cancel"
        if self.has("acts.cancel") and not self.has("grammar.not_forgetting"):
            return "recall" if self.mentions else "cancel"
        if (
            self.has("words.deal", "words.friends", "acts.unite")
            and negated
            and not self.has("acts.attack", "acts.spare", "grammar.no_quarrel")
        ):
            return None if self.has("grammar.not_forgetting") else "cancel"
        return None

    def _on_a_blow(self) -> Act | None:
        others = bool(self.mentions) or self.has("words.him")
        if self.has("grammar.subject") and not self.has("grammar.modal") and "attack @" not in self.text:
            return None
        if self.has("acts.threat") and not (others and not self.has("words.you", "words.thou")):
            return "truce" if self._is_negated and self.has("grammar.harmless") else "threat"
        if self.has("grammar.warning") and self.has("words.me", "acts.attack", "acts.spare"):
            return "threat"
        if self.has("acts.spare"):
            if self._is_negated and not self.has("grammar.doing_nothing"):
                return "dare" if self.has("words.me") else "threat" if self.has("words.you") else None
            return "recall" if self.mentions and not self.has("words.me") else "truce"
        if self.has("acts.peace") and not others:
            return "truce"
        if not self.has("acts.attack", "acts.against", "grammar.revenge_on", "grammar.against_us", "acts.threat"):
            return "recall" if others and self.has("grammar.dropping") else None
        return self._on_an_attack(others)

    def _on_an_attack(self, others: bool) -> Act | None:
        if self._is_negated or self.has("acts.stop"):
            if self.is_condition and self.has("acts.stop") and self._is_negated:
                return "dare"
            personal = self.has("words.me", "cues.mutual", "grammar.you_suffer")
            calls_off = self.mentions or (not personal and self.has("grammar.campaign", "words.him"))
            return "recall" if calls_off else "truce"
        if self.has("cues.past", "cues.complaint") and not self.is_condition and not self.has("cues.proposal"):
            return None
        if self.has("grammar.against_you") or (self.has("grammar.you_suffer") and not others):
            return "threat"
        if others:
            return "attack"
        if self.has("words.me"):
            return "dare"
        if phrases.says(self.before, "words.if") and self.has("words.i"):
            return "threat"
        return "attack" if self.has("grammar.spur") else None

    def _on_peace(self) -> Act | None:
        if self.has("acts.peace"):
            return "truce"
        return "unite" if self.has("acts.unite") or (self.mentions and "alongside" in self.text.split()) else None


def clauses_of(words: list[str]) -> list[Clause]:
    """The clauses of a message, in order."""
    found: list[Clause] = []
    for sentence, asked in _sentences(words):
        texts: list[str] = []
        for part in _parts(sentence):
            text = _without_idioms(" ".join(part))
            # German puts a comma between "I have no wish" and "to attack Red".
            if texts and phrases.says(text, "grammar.dependent") and _is_incomplete(texts[-1]):
                text = f"{texts.pop()} {text}"
            texts.append(text)
        found += [Clause(text, asked, before) for before, text in zip(["", *texts], texts, strict=False)]
    return found


def _is_incomplete(text: str) -> bool:
    return phrases.says(text, "grammar.hollow") and not phrases.says(text, "acts.attack")


def _without_idioms(text: str) -> str:
    for name in phrases.names("idioms"):
        text = phrases.replaced(text, f"idioms.{name}", name)
    return text


def _sentences(words: list[str]) -> Iterator[tuple[list[str], bool]]:
    sentence: list[str] = []
    for word in [*words, "."]:
        if word in (".", "?"):
            yield sentence, word == "?"
            sentence = []
        else:
            sentence.append(word)


def _parts(sentence: list[str]) -> Iterator[list[str]]:
    part: list[str] = []
    for word, following in zip(sentence, [*sentence[1:], ""], strict=False):
        if part and (word in PUNCTUATION or _opens_clause(part, word, following)):
            yield part
            part = []
        if word not in PUNCTUATION:
            part.append(word)
    if part:
        yield part


def _opens_clause(before: list[str], word: str, following: str) -> bool:
    if word in phrases.words("words.and"):
        return not phrases.says(f"{before[-1]} {word} {following}", "grammar.pair")
    if word in ("not", "nicht"):
        # "attack Red not Green"
        named = any(earlier.startswith("@") for earlier in before)
        return (
            named
            and (following.startswith("@") or following in phrases.words("words.me"))
            and not before[-1].startswith(("do", "will"))
        )
    if word in ("if", "wenn") and phrases.says(" ".join([*before[-4:], word]), "grammar.what_if"):
        return False
    is_particle = word in ("denn", "dann", "aber", "dafür") and len(before) < 4 and not before[-1].startswith("@")
    joints = phrases.words("words.if") | phrases.words("words.else") | phrases.words("words.joint")
    return word in joints and before != ["or"] and not is_particle
