"""From what somebody typed or dictated to plain words."""

import re
import unicodedata
from itertools import groupby, takewhile
from operator import eq

PUNCTUATION = (",", ".", "!", "?", '"')
_CONTRACTIONS = {
    r"\bwon't\b": "will not",
    r"\bcan't\b": "can not",
    r"\blet's\b": "lets",
    r"n't\b": " not",
    r"'ll\b": " will",
    r"'re\b": " are",
    r"'ve\b": " have",
    r"'d\b": " would",
    r"\bi'm\b": "i am",
    r"\b(it|that|what|who|where|how|there|he|she|deal|truce|pact|alliance)'s\b": r"\1 is",
    r"'": "",
}
_SIGNS = str.maketrans({"&": " and ", "+": " and ", ";": ".", "\n": "."} | dict.fromkeys("„“”«»", '"'))
_SHORTEST_GUESS, _LONG_WORD = 5, 9


def fold(text: str) -> str:
    """In lower case, and the same whether an umlaut is written ü, ue or u."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"([aou])e\B", r"\1", plain)


def split(text: str) -> list[str]:
    """The words of `text`, its emoji, and its `PUNCTUATION`."""
    text = re.sub(r"[’‘`´]", "'", text.casefold())
    for pattern, spelled in _CONTRACTIONS.items():
        text = re.sub(pattern, spelled, text)
    text = re.sub(r"@(\w+)", r"\1,", fold(text.translate(_SIGNS)))
    text = re.sub(r"\s[-–—]+\s|[–—:()]", ",", text)
    text = re.sub(r"[.!?]+", lambda marks: next(mark for mark in "?!." if mark in marks[0]), text)
    found = re.findall(r"[^\W_]+|\S", text)
    return [word for word in found if word.isalnum() or word in PUNCTUATION or unicodedata.category(word[0]) == "So"]


def is_typo_of(word: str, meant: str) -> bool:
    """Whether `word` is a slip of the fingers. A short word has too many real neighbours to guess at much."""
    if word[0] != meant[0]:
        return False
    if _squeezed(word) == _squeezed(meant):
        return True
    if len(meant) < _SHORTEST_GUESS:
        return sorted(word) == sorted(meant) and _is_within(word, meant, 1)
    return _is_within(word, meant, 2 if len(meant) >= _LONG_WORD else 1)


def _is_within(word: str, meant: str, slips: int) -> bool:
    """A slip is a letter too many, too few or wrong, or two that are swapped."""
    if not slips or abs(len(word) - len(meant)) > slips:
        return word == meant
    same = sum(1 for _ in takewhile(bool, map(eq, word, meant)))
    word, meant = word[same:], meant[same:]
    rests = [(word[1:], meant), (word, meant[1:]), (word[1:], meant[1:])]
    if word[:2] == meant[1::-1]:
        rests.append((word[2:], meant[2:]))
    return any(_is_within(*rest, slips - 1) for rest in rests)


def _squeezed(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))
