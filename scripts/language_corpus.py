"""The model-labelled sentences in `sentences/`, with players in place of their placeholders.

A heading such as `[question leader]` gives the intent and the topic of the lines below it. In a line, `@` is a player
who is spoken to, `#` the target, and `~` any other player. `(this|that)` is a choice of words. A line with `{}` is a
frame around another sentence, whose meaning it keeps under the heading `[same]`. A `;` begins a comment line.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from zugwerk.characters.language.meaning import BINDING
from zugwerk.characters.language.mentions import Audience

SENTENCES = Path(__file__).with_name("sentences")
TABLE = Audience(
    speaker=0,
    colours=("blue", "red", "green", "yellow", "purple", "turquoise", "orange", "pink"),
    names=[[name] for name in ("Ada", "Flammo", "Grumbo", "Kraki", "Fluffi", "Spuki", "Blubbo", "Zappo")],
)
# People call on each other by name, and speak of each other by colour as often.
_BY_NAME = {"@": 0.9, "#": 0.45, "~": 0.55}
_OPENERS = ("ok", "also", "hey", "so", "hm", "na", "ey", "ach", "du", "gut", "haha")
_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")
# How many sentences are drawn from a line with choices, at most, and from a frame.
_MOST_DRAWS, _FRAME_DRAWS = 10, 30


@dataclass(frozen=True)
class Sentence:
    """A line of the corpus. Its `topic` may be empty."""

    intent: str
    topic: str
    template: str


@dataclass(frozen=True)
class Example:
    """A sentence as somebody at `TABLE` might write it."""

    intent: str
    topic: str
    text: str
    to: frozenset[int]
    target: int | None


def sentences_in(path: Path) -> Iterator[Sentence]:
    intent = topic = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            intent, _, topic = line.strip("[]").partition(" ")
        elif line and not line.startswith(";"):
            yield Sentence(intent, topic, line)


def corpus() -> list[Sentence]:
    """Every sentence, once."""
    return list(dict.fromkeys(found for path in sorted(SENTENCES.glob("*.txt")) for found in sentences_in(path)))


def drawn(lines: Sequence[Sentence], dice: Random) -> Iterator[Sentence]:
    """The lines with their choices made, some several times, and their frames filled from among themselves."""
    whole = [line for line in lines if "{}" not in line.template and line.intent != "follow-up" and not line.topic]
    deals = [line for line in whole if line.intent in BINDING]
    for line in lines:
        if "{}" not in line.template:
            yield from (_chosen(line, dice) for _ in range(min(1 + line.template.count("|"), _MOST_DRAWS)))
            continue
        for _ in range(_FRAME_DRAWS):
            frame = _chosen(line, dice)
            inner = _chosen(dice.choice(whole if frame.intent == "same" else deals), dice)
            if frame.intent == "same":
                yield replace(inner, template=frame.template.format(inner.template))
            else:
                quoted = re.sub("[@#]", "~", inner.template.removeprefix("@, "))
                yield replace(frame, template=frame.template.format(quoted))


def _chosen(line: Sentence, dice: Random) -> Sentence:
    return replace(line, template=_CHOICE.sub(lambda choice: dice.choice(choice[1].split("|")), line.template))


def as_written(sentence: Sentence, dice: Random) -> Example:
    return _filled(sentence, sentence.template, dice)


def reworded(sentence: Sentence, dice: Random) -> Example:
    """The sentence with its call moved, dropped or led in, and mostly without punctuation, as in dictation."""
    template = sentence.template
    call = re.fullmatch(r"@,? (?!und |and |& )([^@]+?)([.!?]*)", template)
    if call and sentence.intent != "follow-up":
        forms = [f"{call[1]}, @{call[2]}", call[1] + call[2], f"{dice.choice(_OPENERS)} {template}", template]
        template = dice.choices(forms, weights=(2, 1, 2, 5))[0]
    elif "@" not in template and sentence.intent != "follow-up" and dice.random() < 0.3:
        template = f"@, {template}"
    return _filled(sentence, re.sub(r'[,.!?:"]', "", template) if dice.random() < 0.75 else template, dice)


def _filled(sentence: Sentence, template: str, dice: Random) -> Example:
    target, *others = dice.sample(range(1, len(TABLE.colours)), len(TABLE.colours) - 1)
    to = set()

    def player(placeholder: re.Match[str]) -> str:
        seat = target if placeholder[0] == "#" else others.pop()
        if placeholder[0] == "@":
            to.add(seat)
        return TABLE.names[seat][0] if dice.random() < _BY_NAME[placeholder[0]] else TABLE.colours[seat]

    text = re.sub("[@#~]", player, template)
    return Example(sentence.intent, sentence.topic, text, frozenset(to), target if "#" in template else None)
