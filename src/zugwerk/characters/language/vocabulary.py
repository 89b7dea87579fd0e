"""The lists of words in vocabulary.toml."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, TypeAlias

from zugwerk.characters.language.words import fold

Section: TypeAlias = Literal["colours", "roles", "kinds", "languages"]


@cache
def _lists() -> dict[str, dict[str, str]]:
    return tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text(encoding="utf-8"))


@cache
def listed(section: Section) -> dict[str, str]:
    """Each word of a section, with the name of its list."""
    return {fold(word): name for name, words in _lists()[section].items() for word in words.split()}


@cache
def slang() -> dict[str, str]:
    """Short forms and dialect, with what they stand for."""
    return {fold(short): fold(full) for short, full in _lists()["slang"].items()}


@lru_cache(4096)
def kind_of(word: str) -> str | None:
    """The job that a word does, such as `not` or `attack`."""
    kinds = listed("kinds")
    spellings = (word, *(f"{word[:end]}*" for end in range(len(word), 2, -1)))
    return next((kinds[spelling] for spelling in spellings if spelling in kinds), None)
