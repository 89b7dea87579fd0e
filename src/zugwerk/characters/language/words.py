"""From what somebody typed or dictated to plain words."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import lru_cache

from rapidfuzz.distance import OSA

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
_SIGNS = {"&": " and ", "+": " and ", "🤝": " deal ", "🕊": " peace ", "⚔": " attack ", "👍": " ok ", "👎": " no "}
_SHORTEST_GUESS, _LONG_WORD = 5, 9


def fold(text: str) -> str:
    """In lower case, and the same whether an umlaut is written ü, ue or u."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"([aou])e\B", r"\1", plain)


def split(text: str) -> list[str]:
    """The words of `text`, and its punctuation as `,`, `.` and `?`."""
    text = re.sub(r"[’‘`´]", "'", text.casefold())
    for pattern, spelled in _CONTRACTIONS.items():
        text = re.sub(pattern, spelled, text)
    text = fold(text.translate(str.maketrans(_SIGNS)))
    text = re.sub(r"@(\w+)", r"\1,", text)
    text = re.sub(r"[.!?…]*\?[.!?…]*", "?", re.sub(r"\s[-–—]+\s|[–—:()]", ",", text))
    return re.findall(r"[^\W_]+|[,.?]", re.sub(r"[.!;\n]+", ".", text))


def is_typo_of(word: str, meant: str) -> bool:
    """Whether `word` is a slip of the fingers. A short word has too many real neighbours to guess at much."""
    if word == meant or _squeezed(word) == _squeezed(meant):
        return True
    if len(meant) < _SHORTEST_GUESS:
        return len(meant) > 2 and sorted(word) == sorted(meant) and OSA.distance(word, meant) == 1
    allowed = 2 if len(meant) >= _LONG_WORD else 1
    return OSA.distance(word, meant) <= allowed and (word[0] == meant[0] or sorted(word) == sorted(meant))


class Speller:
    """Corrects a word that is not `known` to the nearest of the `keywords`. A known word may be a `stem*`."""

    def __init__(self, known: Collection[str], keywords: Collection[str], slang: Mapping[str, str]) -> None:
        self._known, self._slang = frozenset(known), slang
        self._stems = tuple(word[:-1] for word in known if word.endswith("*"))
        self._keywords = sorted(keywords)
        self.correct = lru_cache(4096)(self._correct)

    def knows(self, word: str) -> bool:
        return word in self._known or word in self._slang or word.startswith(self._stems)

    def _correct(self, word: str) -> str:
        if self.knows(word):
            return self._slang.get(word, word)
        guesses = [
            (OSA.distance(word, meant), sorted(word) != sorted(meant), meant)
            for meant in self._keywords
            if is_typo_of(word, meant)
        ]
        return min(guesses)[-1] if guesses else word


def _squeezed(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)
