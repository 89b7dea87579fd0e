"""Putting what a character has to say into its own words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from zugwerk.characters.cast import Character
from zugwerk.characters.state import Mind, Mood
from zugwerk.languages import Language
from zugwerk.table.model import Seat

LANGUAGES: tuple[Language, ...] = ("en", "de")
_GERMAN_COLOURS = {
    "blue": "Blau",
    "red": "Rot",
    "green": "Grün",
    "yellow": "Gelb",
    "purple": "Lila",
    "turquoise": "Türkis",
    "orange": "Orange",
    "pink": "Rosa",
}
# How the chat tells a person's act, after their name.
_TOLD = {
    "offer-truce": ("offers {who} a truce.", "bietet {who} einen Waffenstillstand an."),
    "offer-attack": ("offers {who} a pact against {target}.", "bietet {who} einen Pakt gegen {target} an."),
    "accept-truce": ("accepts the truce with {who}.", "nimmt den Waffenstillstand mit {who} an."),
    "accept-attack": ("accepts the pact with {who} against {target}.", "nimmt den Pakt mit {who} gegen {target} an."),
    "decline": ("declines the offer from {who}.", "lehnt das Angebot von {who} ab."),
    "withdraw": ("withdraws the offer to {who}.", "zieht das Angebot an {who} zurück."),
    "end": ("ends the pact with {who}.", "beendet den Pakt mit {who}."),
    "threaten": ("threatens {who}.", "droht {who}."),
    "break": ("breaks the pact with {who}.", "bricht den Pakt mit {who}."),
}


@dataclass(frozen=True)
class Remark:
    """Its texts name a seat as `{2}`, so that a stored line holds nobody's name. It was made of the `lines`.

    A person's remark tells what they did by tapping. `offer` is the number of the offer that it makes or answers.
    """

    seat: int
    mood: Mood
    texts: dict[Language, str]
    lines: Sequence[str] = ()
    offer: int | None = None
    by_model: bool = False


def colour_name(colour: str, language: Language) -> str:
    return _GERMAN_COLOURS[colour] if language == "de" else colour.title()


def with_names(text: str, seats: Sequence[Seat], language: Language) -> str:
    """A remark's text, with the names that the seats have now."""
    names = {f"{{{index}}}": seat.name or colour_name(seat.colour, language) for index, seat in enumerate(seats)}
    return re.sub(r"\{\d\}", lambda found: names.get(found[0], "?"), text)


def fresh_lines(character: Character, mind: Mind, line: str) -> list[str]:
    """The variants of `line` that have not been used at this table."""
    return [key for index in range(len(character.lines[line])) if (key := f"{line}/{index}") not in mind.said]


def word(
    character: Character, mind: Mind, lines: Sequence[str], about: Mapping[str, int | None], dice: Random
) -> dict[Language, str]:
    """One variant of each line: a fresh one, or else the one that was used longest ago."""
    variants = []
    for line in lines:
        fresh = fresh_lines(character, mind, line)
        key = dice.choice(fresh) if fresh else next(key for key in mind.said if key.startswith(f"{line}/"))
        mind.said = [*(other for other in mind.said if other != key), key]
        variants.append(character.lines[line][int(key.rpartition("/")[2])])
    return _joined(variants, about)


def told(line: str, about: Mapping[str, int | None]) -> dict[Language, str]:
    return _joined([_TOLD[line]], about)


def _joined(variants: Sequence[Sequence[str]], about: Mapping[str, int | None]) -> dict[Language, str]:
    seats = {name: f"{{{seat}}}" for name, seat in about.items() if seat is not None}
    return {
        language: " ".join(variant[index] for variant in variants).format_map(seats)
        for index, language in enumerate(LANGUAGES)
    }
