"""Finding the players in a message, by name, colour or role, and telling who is spoken to from who is spoken of."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from zugwerk.characters.language import phrases
from zugwerk.characters.language.words import is_typo_of, split

PUNCTUATION = (",", ".", "?")
# For a colour that is not at the table, or a role that nobody has.
NOBODY = "@none"


@dataclass(frozen=True)
class Audience:
    """The table as a speaker sees it. Each seat has a colour, and any number of names."""

    speaker: int
    colours: Sequence[str]
    names: Sequence[Sequence[str]]
    leader: int | None = None
    weakest: int | None = None


def seat_of(word: str) -> int | None:
    """The seat of a mention, which is `@2` by colour or role and `@2n` by name."""
    number = word.removeprefix("@").removesuffix("n")
    return int(number) if word.startswith("@") and number.isdecimal() else None


def with_mentions(text: str, audience: Audience) -> list[str]:
    """The words of `text`, spelled right, with a mention for each player."""
    speller, found = phrases.speller(), []
    words = _with_full_names(split(text), audience)
    for word in words:
        meant = word if word.startswith("@") or word in PUNCTUATION else _by_name(word, audience)
        found += [_by_colour(part, audience) for part in (meant or speller.correct(word)).split()]
    line = " ".join(found)
    for role, seat in (("leader", audience.leader), ("weakest", audience.weakest)):
        line = phrases.replaced(line, f"roles.{role}", NOBODY if seat is None else f"@{seat}")
    return line.split()


def without_addressees(words: list[str]) -> tuple[list[str], tuple[int, ...]]:
    """The message without those whom it calls on, and their seats."""
    called = _set_off(words) or _leading(words) or _trailing(words)
    seats = (seat_of(words[index]) for index in called)
    rest = [word for index, word in enumerate(words) if index not in called]
    return rest, tuple(dict.fromkeys(seat for seat in seats if seat is not None))


def _with_full_names(words: list[str], audience: Audience) -> list[str]:
    line = f" {' '.join(words)} "
    for seat, names in enumerate(audience.names):
        for parts in map(split, names):
            if len(parts) > 1:
                line = line.replace(f" {' '.join(parts)} ", f" @{seat}n ")
    return line.split()


def _by_name(word: str, audience: Audience) -> str | None:
    """A name that is also a word of the phrase book, such as Will, counts as the word."""
    if phrases.speller().knows(word):
        return None
    names = [(seat, part) for seat, names in enumerate(audience.names) for name in names for part in split(name)[:1]]
    exact = [seat for seat, name in names if word in (name, f"{name}s")]
    near = [seat for seat, name in names if len(name) > 3 and is_typo_of(word, name)]
    # Of two with one name, nobody means themselves.
    seats = sorted(exact or near, key=lambda seat: seat == audience.speaker)
    return f"@{seats[0]}n" if seats else None


def _by_colour(word: str, audience: Audience) -> str:
    for colour in phrases.names("colours"):
        if word in phrases.words(f"colours.{colour}"):
            return f"@{audience.colours.index(colour)}" if colour in audience.colours else NOBODY
    return word


def _set_off(words: list[str]) -> list[int]:
    """A call between commas: "Grumbo, …", "hey Grumbo and Kraki!", "…, Grumbo?"."""
    stops = [-1, *(index for index, word in enumerate(words) if word in PUNCTUATION), len(words)]
    calls = [
        list(range(start + 1, end)) for start, end in itertools.pairwise(stops) if _is_call(words[start + 1 : end])
    ]
    named = [
        call
        for call in calls
        if any(words[index].endswith("n") and seat_of(words[index]) is not None for index in call)
    ]
    if named:
        # Several calls in a row are a list of names; a later one is somebody who is spoken of.
        called = named[0]
        for call in named[1:]:
            called = called + call if call[0] == called[-1] + 2 and words[call[0] - 1] == "," else called
        return called
    # A colour on its own is as often an answer or a target, unless it opens or closes a longer message.
    others = sum(word not in PUNCTUATION for word in words) - sum(map(len, calls))
    if calls and others and not any(word.endswith("n") and seat_of(word) is not None for word in words[:2]):
        first, last = calls[0], calls[-1]
        if first[0] == 0 and words[first[-1] + 1] != "?":
            return first
        if words[last[0] - 1] == "," and not phrases.says(" ".join(words), "words.not"):
            return last
    return []


def _is_call(words: list[str]) -> bool:
    rest = [word for word in words if word not in phrases.words("words.hello") and word not in ("and", "und", "du")]
    return bool(rest) and all(word.startswith("@") for word in rest)


def _leading(words: list[str]) -> list[int]:
    """Dictation has no commas: "grumbo lass uns rot angreifen"."""
    end = 0
    while end < len(words) and _is_call([*words[: end + 1], "@"]) and (words[end] != "du" or not end):
        end += 1
    mentions = [index for index in range(end) if words[index].startswith("@")]
    if not mentions:
        return []
    # Only "and" joins two who are called: in "grumbo rot muss weg", the second is spoken of.
    last = mentions[0]
    while last + 2 in mentions and words[last + 1] in ("and", "und"):
        last += 2
    rest = " ".join(word for word in words[last + 1 :] if word not in PUNCTUATION)
    if words[last].endswith("n"):
        is_subject = phrases.says(rest, "grammar.predicate") and not phrases.says(rest, "cues.asks")
        is_object = phrases.says(rest, "grammar.infinitive") and "@" not in rest
        return [] if is_subject or is_object else list(range(last + 1))
    return list(range(last + 1)) if phrases.says(rest, "grammar.appeal") else []


def _trailing(words: list[str]) -> list[int]:
    """ "lets attack red grumbo", "danke grumbo"."""
    spoken = [index for index, word in enumerate(words) if word not in PUNCTUATION]
    if len(spoken) < 2 or seat_of(words[spoken[-1]]) is None or not words[spoken[-1]].endswith("n"):
        return []
    before = " ".join(words[index] for index in spoken[:-1])
    if phrases.says(before, "grammar.takes_object"):
        return []
    is_plain = not phrases.says(before, "acts.attack") or phrases.says(before, "grammar.has_object")
    return spoken[-1:] if is_plain else []
