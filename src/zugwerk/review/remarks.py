"""Which of a language model's own sentences may stand beside the facts: those that state none."""

import re
from typing import get_args

from zugwerk.characters.lines import LANGUAGES, colour_name
from zugwerk.games.game import Colour
from zugwerk.games.registry import BOARD_GAMES, words_of

_LONGEST = 200
_CLAIMS = (
    # Players and figures
    *(rf"\b{colour_name(colour, language)}(e?[mnrs]?)\b" for colour in get_args(Colour) for language in LANGUAGES),
    r"\d|\b(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twice|dozen|hundred)\b|teen\b",
    r"\b(zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|dutzend|hundert)|(twen|thir|for|fif)ty|zwanzig",
    # The result
    r"\bwon\b|\bwins?\b|winn|victor|triumph|\bbeat|first place|gew[aoi]nn|sieg|ersten platz",
    r"\blos[est]|defeat|\bdr[ae]wn?\b|verl[oi]|niederlage|remis|unentschieden",
    r"resign|conced|surrender|forfeit|g[ai]ve up|towel|out of time|auf(ge)?g[ae]b|\bgab\b.*\bauf\b|kapitul|handtuch",
    # The course of the game
    r"\blead|\bled\b|ahead|führ|\bvorn",
    r"blunder|mistake|error|erred|gave away|missed|overlooked|fehl|patz|verschenk|verpass|übersah|übersehen",
    r"brill|accura|(best|better|strong|good) move|glänzend|genau|(gute|starke|beste|bessere)[rn]? zug",
    # The players' conduct
    r"attack|threat|reveng|retaliat|cheat|angriff|\bgriff|droh|\brache|räch|schummel|betr[ou]g",
    r"allian|\ball(y|ie[sd])\b|\bpact|truce|promise|bündnis|verbünd|pakt|waffenstill|verspr",
    r"broke|betray|\bbrach|gebrochen|verr[ai]",
    # A denial would turn the fact beside it round.
    r"\b(not|no|never|nobody|nothing|false|untrue|nicht|nichts|kein\w*|nie|niemand|falsch)\b|n['’]t",
    r"://|www\.|[<>@{}\[\]]",
    # A model may borrow from any game, so the words of all count in each.
    *(words["remarks"]["claims"] for words in map(words_of, BOARD_GAMES) if "remarks" in words),
)
_CLAIM = re.compile("|".join(_CLAIMS), re.IGNORECASE)


def sentences_of(text: str) -> list[str]:
    """The whole sentences of `text`. One that a limit or a reference has cut off is left out."""
    pieces = re.split(r"(?<=[.!?…])\s+", " ".join(text.replace("*", "").split()))
    return [piece for piece in pieces if piece[:1].isalnum() and piece.endswith(tuple(".!?…:")) and " " in piece]


def is_remark(sentence: str) -> bool:
    """Whether `sentence` names no player, figure or event. Keywords can miss one, so it is marked all the same."""
    return (
        len(sentence) <= _LONGEST and sentence.isprintable() and sentence[0].isupper() and not _CLAIM.search(sentence)
    )
