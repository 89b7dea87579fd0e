"""Which words are known, and what a misspelt one was meant to be."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from zugwerk.characters.language.vocabulary import kind_of, listed, slang
from zugwerk.characters.language.words import is_typo_of

_COMMON = 12
_SHORTEST_TYPO = 4


class Speller:
    """It knows the vocabulary, and the words of the training sentences, of which it has the `counts`."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        self.counts = counts
        self._listed = {*listed("colours"), *listed("roles"), *slang()}
        # Only a word that matters to the meaning is worth a guess.
        keywords = {*listed("colours"), *(word for word in [*listed("kinds"), *counts] if kind_of(word))}
        self._keywords: dict[str, list[str]] = defaultdict(list)
        for word in sorted(filter(str.isalpha, keywords), key=lambda word: (-counts.get(word, 0), word)):
            self._keywords[word[0]].append(word)
        self.correct = lru_cache(4096)(self._correct)

    def knows(self, word: str) -> bool:
        return word in self.counts or word in self._listed or kind_of(word) is not None

    def is_common(self, word: str) -> bool:
        return self.counts.get(word, 0) >= _COMMON or word in listed("colours")

    def _correct(self, word: str) -> str:
        if self.knows(word) or len(word) < _SHORTEST_TYPO:
            return slang().get(word, word)
        return next((meant for meant in self._keywords.get(word[0], ()) if is_typo_of(word, meant)), word)
