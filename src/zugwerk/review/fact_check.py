"""Checking a language model's sentences against the facts. What no fact supports is left out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from zugwerk.games.registry import BOARD_GAMES, words_of

# A sentence that uses one of these needs a fact that does too. The last stands for all that no fact ever tells.
_NEUTRAL = {
    "win": r"\bwon\b|\bwins?\b|winn|victor|triumph|first place|gew[aoi]nn|sieg|ersten platz",
    "loss": r"\blos[et]|defeat|verl[oi]|niederlage",
    "lead": r"\blead|\bled\b|ahead|führ|\bvorn",
    "mistake": (
        r"blunder|mistake|error|erred|gave away|giving away|at risk|missed|fehl|patzer|verschenk|aufs spiel|verpass"
    ),
    "praise": r"brill|excellent|masterful|(best|strong|good) move|glänzend|hervorragend|(gute|starke|beste)[rn]? zug",
    "missed": r"missed|overlooked|verpass|übersah|übersehen",
    "better": r"better|instead|should have|could have|besser|statt|hätte",
    "revenge": r"reveng|retaliat|rache|räch",
    "nerves": r"nerv|rattled|hesita|hast[iy]|panic|zöger|panik",
    "alliance": r"allian|\ball(y|ie[sd])\b|pact|truce|promise|bündnis|verbünd|pakt|waffenstill|verspr",
    "breach": r"broke|betray|\bbrach|gebrochen|verr[ai]",
    "denial": r"\b(not|no|never|nobody|nothing|without|nicht|nichts|kein\w*|nie|niemand|ohne)\b|n't",
    "untold": (
        r"\bmove (one|two|three|four|five|six|seven|eight|nine|ten)|"
        r"\bzug (eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn)|"
        r"://|www\.|[<>@]"
    ),
}
# A model may borrow from any game, so the words of all count in each.
_OWN = [words_of(game).get("claims", {}) for game in BOARD_GAMES]
_CLAIMS = {name: "|".join([words, *(own[name] for own in _OWN if name in own)]) for name, words in _NEUTRAL.items()}
_WINS = "|".join(["win|sieg", *(own["missed-win"] for own in _OWN if "missed-win" in own)])
_MISSED_WIN = re.compile(rf"(missed|verpass).*?\b({_WINS})\b")
_SEAT = re.compile(r"\{\d\}")
_MOVE_NUMBERS = re.compile(
    r"\b(?:moves?|turn|zug|zügen?) (\d+)\b(?![.,]\d)|\b(\d+)(?:\.|st|nd|rd|th) (?:move|zug)", re.IGNORECASE
)
# A number, or a move in any game's notation.
_FIGURE = re.compile(r"[\w-]*\d(?:[\w.,-]*\w)?")


@dataclass(frozen=True)
class _Statement:
    seats: list[str]
    moves: set[str]
    figures: list[str]
    claims: set[str]


def sentences_of(text: str) -> list[str]:
    """The whole sentences of `text`. One that a limit has cut off is left out."""
    pieces = re.split(r"(?<=[.!?])\s+(?!Zug\b)", " ".join(text.replace("·", ".").split()))
    return [piece for piece in pieces if piece.endswith((".", "!", "?")) and " " in piece]


def is_supported(sentence: str, facts: Sequence[str]) -> bool:
    """Whether all that `sentence` says of players, moves and figures is said by the facts about the same."""
    said = _read(sentence)
    known = [fact for text in facts for fact in _statements(text) if _is_about_the_same(said, fact)]
    if not sentence.isprintable() or not all(any(number in fact.moves for fact in known) for number in said.moves):
        return False
    # Without a move to tie it down, a claim has to rest on one fact, or a win of one would do for a blunder of another.
    supports = [known] if said.moves else [[fact] for fact in known] or [[]]
    return any(_rests_on(said, support) for support in supports)


def _read(text: str) -> _Statement:
    plain = _SEAT.sub("", text)
    moves = {first or second for first, second in _MOVE_NUMBERS.findall(plain)}
    figures = [re.sub(r"(?<=\d)(st|nd|rd|th|-mal)$", "", figure) for figure in _FIGURE.findall(plain)]
    claims = {name for name, pattern in _CLAIMS.items() if re.search(pattern, _MISSED_WIN.sub(r"\1", plain.lower()))}
    return _Statement(_SEAT.findall(text), moves, figures, claims)


def _statements(fact: str) -> list[_Statement]:
    """A fact's second sentence may be about somebody else. It still speaks of the same move, players and pact."""
    first, *rest = map(_read, re.split(r"(?<=\.) (?=\{)", fact))
    return [first] + [
        _Statement(
            later.seats + first.seats,
            later.moves or first.moves,
            [*(() if later.moves else first.moves), *later.figures],
            later.claims | (first.claims & {"alliance"}),
        )
        for later in rest
    ]


def _is_about_the_same(said: _Statement, fact: _Statement) -> bool:
    is_joint = "alliance" in fact.claims and "breach" not in fact.claims
    same_player = not said.seats or said.seats[0] in fact.seats[: 2 if is_joint else 1]
    return same_player and (not said.moves or bool(said.moves & fact.moves))


def _rests_on(said: _Statement, facts: Sequence[_Statement]) -> bool:
    figures = [figure for fact in facts for figure in fact.figures]
    if not (
        set(said.figures) <= set(figures)
        and said.claims <= {claim for fact in facts for claim in fact.claims} - {"untold"}
        and set(said.seats) <= {seat for fact in facts for seat in fact.seats}
    ):
        return False
    # The move that was played and the better one must not change places.
    for fact in facts:
        if "better" in fact.claims and fact.moves and (better := fact.figures[-1]) in said.figures:
            played = fact.figures[-2]
            in_order = played not in said.figures or said.figures.index(played) < said.figures.index(better)
            if "better" not in said.claims or not in_order:
                return False
    return True
