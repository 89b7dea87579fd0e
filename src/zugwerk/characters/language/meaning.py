"""What a whole message means."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from zugwerk.characters.language import phrases
from zugwerk.characters.language.clauses import Clause, clauses_of
from zugwerk.characters.language.mentions import Audience, seat_of, with_mentions, without_addressees
from zugwerk.characters.language.words import split
from zugwerk.languages import Language

Intent: TypeAlias = Literal["attack", "truce", "threat", "cancel", "question", "other"]


@dataclass(frozen=True)
class Meaning:
    """`to` are the seats that were called on. A guess is not `sure`, and a character asks before it acts on one.

    The `topic` of a question or of small talk is a list of the phrase book, or `name` if it only names somebody.
    """

    intent: Intent
    target: int | None = None
    to: tuple[int, ...] = ()
    topic: str | None = None
    sure: bool = True
    to_everyone: bool = False


def understand(text: str, audience: Audience) -> Meaning:
    """What the speaker means by `text`."""
    words, to = without_addressees(with_mentions(text, audience))
    clauses = clauses_of(words)
    meaning = _deed(clauses) or _question(clauses) or _guess(clauses) or _chatter(clauses)
    if meaning.target == audience.speaker and meaning.intent in ("cancel", "truce"):
        meaning = Meaning("truce")
    elif meaning.target in to and meaning.intent != "attack":
        meaning = replace(meaning, target=None)
    return replace(meaning, to=to, to_everyone=any(clause.has("cues.everyone") for clause in clauses))


def language_of(text: str) -> Language | None:
    """The language of a message, if its words tell."""
    german, english = (
        len(phrases.words(f"spelling.{name}").intersection(split(text))) for name in ("german", "english")
    )
    return None if german == english else "de" if german > english else "en"


def _deed(clauses: Sequence[Clause]) -> Meaning | None:
    acts = [clause.act for clause in clauses]
    target = _target(clauses)
    conditional = any(clause.is_condition or clause.has("words.else", "grammar.dare") for clause in clauses)
    if "cancel" in acts and not conditional and "dare" not in acts:
        later = clauses[len(acts) - acts[::-1].index("cancel") :]
        new_plan = any(
            clause.act == "attack" and clause.mentions and clause.has("cues.urging", "words.instead")
            for clause in later
        )
        return Meaning("attack", _target(later)) if new_plan else Meaning("cancel", _named(clauses, "cancel", "recall"))
    if _is_threat(clauses):
        return Meaning(
            "threat", _named(clauses, "threat") if not any(c.has("words.you", "words.thou") for c in clauses) else None
        )
    recalled = _named(clauses, "recall")
    if "attack" in acts or _is_redirected(clauses):
        taken_back = "recall" in acts and recalled in (None, target) and "attack" not in acts[acts.index("recall") :]
        if target is not None and not (taken_back and "attack" in acts):
            return Meaning("attack", target)
        if not {"truce", "recall", "cancel"}.intersection(acts):
            return Meaning("attack")
    if "recall" in acts and (recalled is not None or "truce" not in acts):
        return Meaning("cancel", recalled if recalled is not None else target)
    if "unite" in acts or "truce" in acts:
        if target is not None and (
            "unite" in acts or any(clause.has("cues.menace", "acts.against") for clause in clauses)
        ):
            return Meaning("attack", target)
        return Meaning("truce", _named([it for it in clauses if it.has("grammar.peace_with")], "truce"))
    return Meaning("cancel") if "cancel" in acts else None


def _is_threat(clauses: Sequence[Clause]) -> bool:
    acts = [clause.act for clause in clauses]
    if "threat" in acts:
        # "Let's attack Red, or we will regret it" warns of Red.
        return not ("attack" in acts and all(c.has("words.we") for c in clauses if c.act == "threat"))
    if "dare" in acts:
        return "truce" not in acts or any(clause.is_condition for clause in clauses if clause.act == "dare")
    for before, clause in itertools.pairwise(clauses):
        ultimatum = clause.has("grammar.ultimatum") and not before.is_question
        is_menacing = clause.has("words.i", "grammar.you_lose") or (before.act == "truce" and not clause.mentions)
        if ultimatum and is_menacing and not clause.asked and not clause.has("grammar.i_lose"):
            return True
    return any(clause.is_condition and clause.has("words.thou") for clause in clauses) and "cancel" in acts


def _is_redirected(clauses: Sequence[Clause]) -> bool:
    """ "Don't attack me, but Red"."""
    refused = any(clause.act in ("recall", "truce") and clause.has("acts.attack") for clause in clauses)
    contrasted = any(clause.has("words.instead") and clause.mentions and not clause.act for clause in clauses)
    return refused and (contrasted or clauses[-1].is_bare)


def _target(clauses: Sequence[Clause]) -> int | None:
    """The one who is most plainly marked out for an attack. With two alike, it is for the speaker to say."""
    marks: dict[str, int] = {}
    for clause in clauses:
        words = clause.text.split()
        for index, word in enumerate(words):
            if word.startswith("@"):
                mention = word.removesuffix("n")
                marks[mention] = max(marks.get(mention, -9), _mark(clause, words[:index]))
    best = [mention for mention, mark in marks.items() if mark == max(marks.values()) >= 0]
    return seat_of(best[0]) if len(best) == 1 else None


def _mark(clause: Clause, before: list[str]) -> int:
    if phrases.says(" ".join(before), "grammar.excluded") or clause.act == "recall":
        return -1
    if phrases.says(" ".join(before), "grammar.partner"):
        return -1
    if before[-1:] and before[-1] in phrases.words("words.and") and before[-2:-1] and before[-2].startswith("@"):
        return _mark(clause, before[:-2])
    pointed_at = phrases.says(" ".join(before), "grammar.pointing")
    aside = phrases.says(" ".join(before), "grammar.aside")
    return 0 if aside else 3 * (clause.act == "attack") + 2 * clause.has("words.instead") + pointed_at


def _named(clauses: Sequence[Clause], *acts: str | None) -> int | None:
    mentions = (mention for clause in clauses if clause.act in acts for mention in clause.mentions)
    return seat_of(next(mentions, ""))


def _question(clauses: Sequence[Clause]) -> Meaning | None:
    asked = [clause for clause in clauses if clause.is_question or (clause.asked and not clause.is_bare)]
    if not asked or (not any(clause.is_question for clause in asked) and _guess(clauses)):
        return None
    return Meaning("question", _named(asked, None), topic=_topic(asked, "questions"))


def _guess(clauses: Sequence[Clause]) -> Meaning | None:
    """Nobody can list every verb, but who does something to whom says much."""
    target = _target(clauses)
    if any(clause.has("words.not") and clause.mentions for clause in clauses) or _topic(clauses, "chatter") in (
        "thanks",
        "sorry",
        "bye",
    ):
        return None
    urged = any(clause.has("cues.urging") and not clause.has("cues.past") for clause in clauses)
    ordered = any(clause.has("grammar.order") for clause in clauses)
    if target is not None and (urged or ordered):
        return Meaning("attack", target, sure=False)
    conditional = any(clause.is_condition and clause.has("words.thou") for clause in clauses)
    for clause in clauses:
        foretold = clause.has("cues.future") or (conditional and not clause.is_condition)
        if (
            foretold
            and clause.has("grammar.you_suffer", "grammar.you_lose")
            and not clause.has("cues.kind", "words.not")
        ):
            return Meaning("threat", sure=False)
    is_pleasant = _topic(clauses, "chatter") or any(
        it.asked or it.has("cues.kind", "cues.past", "words.not") for it in clauses
    )
    return (
        Meaning("threat", sure=False)
        if not is_pleasant and any(it.has("grammar.intent_on_you") for it in clauses)
        else None
    )


def _chatter(clauses: Sequence[Clause]) -> Meaning:
    if any(clause.is_bare for clause in clauses) and all(
        clause.is_bare or " " not in clause.text for clause in clauses
    ):
        return Meaning("other", _target(clauses), topic="name")
    return Meaning("other", topic=_topic(clauses, "chatter"))


def _topic(clauses: Sequence[Clause], section: str) -> str | None:
    return next((name for name in phrases.names(section) if any(c.has(f"{section}.{name}") for c in clauses)), None)
