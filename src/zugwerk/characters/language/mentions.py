"""Finding the players in a message, by name, colour or role."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from zugwerk.characters.language.spelling import Speller
from zugwerk.characters.language.vocabulary import kind_of, listed
from zugwerk.characters.language.words import PUNCTUATION, is_typo_of, split

# What stands for any player, so that what is learnt holds at every table.
PLAYER = "@"
_SHORTEST_MISSPELT_NAME = 4


@dataclass(frozen=True)
class Audience:
    """The table as a speaker sees it. Each seat has a colour, and any number of names."""

    speaker: int
    colours: Sequence[str]
    names: Sequence[Sequence[str]]
    leader: int | None = None
    weakest: int | None = None


@dataclass(frozen=True)
class Token:
    """A word, or `PLAYER`. A colour that is not at the table, or a role that nobody has, is a player with no `seat`."""

    word: str
    seat: int | None = None
    by_name: bool = False


def tokens_of(text: str, audience: Audience, speller: Speller) -> list[Token]:
    """The words of `text`, spelled right, with a placeholder for each player."""
    names = [(seat, parts) for seat, names in enumerate(audience.names) for name in names if (parts := _words(name))]
    # Of two with one name, nobody means themselves.
    names.sort(key=lambda named: named[0] == audience.speaker)
    tokens: list[Token] = []
    words = split(text)
    while words:
        seat, length = next(_names_at(words, names, speller, is_first=not tokens), (None, 1))
        if seat is not None:
            tokens.append(Token(PLAYER, seat, by_name=True))
        else:
            tokens += [_token(word, tokens[-1:], audience) for word in speller.correct(words[0]).split()]
        words = words[length:]
    return tokens


def _words(name: str) -> list[str]:
    return [word for word in split(name) if word not in PUNCTUATION]


def _names_at(
    words: list[str], names: Sequence[tuple[int, list[str]]], speller: Speller, is_first: bool
) -> Iterator[tuple[int, int]]:
    """The seats whose name `words` begin with, likeliest first, each with the number of words that it takes."""
    word = words[0]
    yield from ((seat, len(name)) for seat, name in names if len(name) > 1 and words[: len(name)] == name)
    # A name that is also a common word, such as Will, counts as the word, unless it is plainly called.
    if not speller.is_common(word) or (is_first and words[1:2] == [","] and word not in listed("colours")):
        yield from ((seat, 1) for seat, name in names if word in (name[0], f"{name[0]}s"))
    if not speller.knows(word):
        long = ((seat, name[0]) for seat, name in names if len(name[0]) >= _SHORTEST_MISSPELT_NAME)
        yield from ((seat, 1) for seat, name in long if is_typo_of(word, name))


def _token(word: str, before: Sequence[Token], audience: Audience) -> Token:
    if colour := listed("colours").get(word):
        return Token(PLAYER, audience.colours.index(colour) if colour in audience.colours else None)
    if (role := listed("roles").get(word)) and any(kind_of(token.word) == "article" for token in before):
        return Token(PLAYER, audience.leader if role == "leader" else audience.weakest)
    return Token(word)
