"""The phrase book: named lists of phrases, kept in phrases.toml, which explains their notation."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from zugwerk.characters.language.words import Speller, fold

_GAP = r"(?: \S+){0,5}?"
_FULL_STOP = r"(?= |$)"


@cache
def _book() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("phrases.toml").read_text(encoding="utf-8"))


def _entries(name: str) -> list[str]:
    section, _, entry = name.partition(".")
    return [phrase.strip() for phrase in re.split(r"[,\n]", _book()[section][entry]) if phrase.strip()]


@cache
def words(name: str) -> frozenset[str]:
    """A list of single words, such as `words.you`."""
    return frozenset(fold(word) for entry in _entries(name) for word in entry.split())


def names(section: str) -> list[str]:
    """The lists of a section, in the book's order."""
    return list(_book()[section])


def says(text: str, name: str) -> bool:
    """Whether `text`, which is words between single spaces, holds a phrase of the list `name`."""
    return _pattern(name).search(f" {text}") is not None


def replaced(text: str, name: str, word: str) -> str:
    """`text` with `word` for each phrase of the list `name`. Players who are named in such a phrase stay."""

    def replacement(found: re.Match[str]) -> str:
        return " ".join(["", word, *re.findall(r"@\S+", found[0])])

    return " ".join(_pattern(name).sub(replacement, f" {text}").split())


@cache
def speller() -> Speller:
    """It knows every word of the book, and guesses only at those that decide what is meant."""
    sections = [section for section in _book() if section != "slang"]
    slang = {fold(short): fold(full) for short, full in _book()["slang"].items()}
    known = {word for section in sections for word in _vocabulary(section)}
    return Speller(known, words("spelling.keywords"), slang)


def _vocabulary(section: str) -> Iterator[str]:
    for phrases in _book()[section].values():
        yield from re.findall(r"(?<![$\w])[a-z0-9]+\*?", fold(phrases))


@cache
def _pattern(name: str) -> re.Pattern[str]:
    listed = [f"${name.removeprefix('words.')}"] if name.startswith("words.") else _entries(name)
    return re.compile("|".join("".join(map(_slot, phrase.split())) for phrase in listed))


def _slot(slot: str) -> str:
    if slot in ("^", "$", ".."):
        return _GAP if slot == ".." else slot
    choices = "|".join(map(_choice, slot.strip("!?").split("/")))
    if slot.startswith("!"):
        return f"(?! (?:{choices}){_FULL_STOP})"
    return f"(?: (?:{choices}){_FULL_STOP}){'?' * slot.endswith('?')}"


def _choice(choice: str) -> str:
    if choice.startswith("$"):
        return "|".join(map(_choice, sorted(words(f"words.{choice[1:]}"))))
    return r"@\S+" if choice == "@" else fold(choice).replace("*", r"\w*").replace("_", " ")
