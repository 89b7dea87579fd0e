"""What the classifiers see of a message."""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, groupby

from zugwerk.characters.language.mentions import PLAYER, Token
from zugwerk.characters.language.vocabulary import kind_of
from zugwerk.characters.language.words import PUNCTUATION

Features = dict[str, float]

_IDLE = ("FILLER", "ARTICLE", "HELLO")
_TURNS = ("NOT", "NEVER", "LONGER", "IF", "WHETHER", "PAST", "WOULD", "STOP", "FORGET", "END")
_CORE = ("ATTACK", "ATTACKS", "AGAINST", "FIGHT", "PEACE", "DEAL", "ALLY", "SPARE", "END", "REVENGE", "HELP")
_STEM = 5
_LETTERS, _LETTERS_WEIGHT = 4, 0.3
# How far apart two words may stand and still be seen as a pair. It also keeps long messages cheap.
_REACH = 7
# Keeps the odds of a certainty finite.
_EDGE = 1e-4


def without(tokens: Sequence[Token], called: Collection[int]) -> list[Token]:
    """The message without the calls at these indexes, and without the commas and the "and" that belong to them."""
    rest: list[Token] = []
    for index, token in enumerate(tokens):
        joins_calls = {index - 1, index + 1} <= set(called) and kind_of(token.word) == "and"
        sets_off = token.word == "," and index + 1 in called
        if index not in called and not joins_calls and not sets_off and (rest or token.word not in ",.!"):
            rest.append(token)
    return rest


def of_message(tokens: Sequence[Token], is_addressed: bool) -> Features:
    """For the intent and the topic: the words, their letters, and the order of their kinds."""
    words = [token.word for token in tokens if token.word not in ",."]
    kinds = _kinds(tokens)
    spoken = [kind for kind in kinds if kind not in PUNCTUATION]
    listed = [kind for kind in spoken if kind.isupper() or kind == PLAYER]
    frame = f"{is_addressed:d}{min(spoken.count(PLAYER), 2)}"
    names = [
        f"frame {frame}",
        f"length {min(len(spoken), 8)} {frame}",
        f"opens {' '.join(spoken[:1])} {'?' in kinds:d}",
        f"opens {' '.join(spoken[:2])} {frame}",
        *(f"{kind} in {frame}" for kind in listed),
        *_runs(["^", *words, "$"], 1, 2),
        *_runs(["^", *kinds, "$"], 1, 2, 3),
        *_runs(["^", *spoken, "$"], 2, 3),
        *(f"kinds {run}" for run in _runs(["^", *listed, "$"], 2, 3)),
        *(f"{first}..{second}" for first, second in _pairs([kind for kind in kinds if kind not in ",."])),
        *(f"{first}&{second}" for first, second in combinations(sorted(set(listed)), 2)),
    ]
    names += _in_clauses(kinds)
    letters = {f"~{part}": _LETTERS_WEIGHT for word in words for part in _parts(f"<{word}>")}
    return letters | dict.fromkeys(names, 1.0)


def of_mention(tokens: Sequence[Token], index: int) -> Features:
    """For whether the player at `index` is spoken to, or is the target: above all the words around it."""
    before, after = tokens[:index][::-1], tokens[index + 1 :]
    players = [min(sum(token.word == PLAYER for token in side), 2) for side in (before, after)]
    place = f"{players[0]}{players[1]}"
    names = [f"name {tokens[index].by_name:d}", f"place {place}", f"name {tokens[index].by_name:d} {place}"]
    nearest = []
    for mark, side in (("<", before), (">", after)):
        words, kinds = [*(token.word for token in side), "$"], [*_kinds(side), "$"]
        nearest.append(kinds[0])
        names += [f"{mark}{' '.join(run[:length])}" for run in (words, kinds) for length in (1, 2, 3)]
        names += [f"{mark}{kinds[0]} in {place}", f"{mark}{_kind(words[0])}"]
        names += [f"{mark}..{kind}" for kind in kinds[:_REACH]]
        names += [f"{mark}{kinds[0]}..{kind}" for kind in kinds[1:_REACH]]
    return dict.fromkeys([*names, "_".join(nearest), f"{'_'.join(nearest)} {place}"], 1.0)


def of_reading(tokens: Sequence[Token], intent: str, chances: Sequence[float], unknown: int) -> Features:
    """For whether a reading is right: the `chances` that speak for it, and what tends to mislead the classifiers."""
    kinds = _kinds(tokens)
    names = [
        intent,
        f"unknown {min(unknown, 2)}",
        f"length {min(len(kinds) // 3, 4)}",
        f"{intent} players {min(kinds.count(PLAYER), 2)}",
        *(f"{intent} {kind}" for kind in kinds if kind in (*_TURNS, *_CORE, "SAY", "?")),
    ]
    return {f"odds {part}": _odds(chance) for part, chance in enumerate(chances)} | dict.fromkeys(names, 1.0)


def _odds(chance: float) -> float:
    """The log odds, scaled to between -1 and 1, where rounding their weight costs little."""
    return math.log((chance + _EDGE) / (1 - chance + _EDGE), 1 / _EDGE)


def _in_clauses(kinds: Sequence[str]) -> Iterator[str]:
    """Each listed kind with what turns its meaning: a negation, a condition, a report, the past, or a question."""
    is_reported = False
    for is_mark, group in groupby(kinds, lambda kind: kind in PUNCTUATION or kind == "BUT"):
        clause = [] if is_mark else list(group)
        is_reported = is_reported or "SAY" in clause
        turns = [turn for turn in _TURNS if turn in clause] + ["SAY"] * is_reported
        for kind in clause:
            if kind in _CORE:
                yield from (f"clause {kind} {turn}" for turn in turns or ["plain"])
                yield f"clause {kind} {' '.join(turns)} {PLAYER in clause:d}{'ME' in clause:d}{'THEE' in clause:d}"
                yield f"clause {kind} opens {clause[0]} {'NOT' in clause:d}"
                yield f"clause opens {' '.join(clause[:2])} {'NOT' in clause:d}"


def _kind(word: str) -> str:
    kind = kind_of(word)
    return kind.upper() if kind else word[:_STEM]


def _kinds(tokens: Sequence[Token]) -> list[str]:
    """Each word's kind in capitals, or else its stem, but for the words that add nothing."""
    return [kind for token in tokens if (kind := _kind(token.word)) not in _IDLE]


def _runs(words: Sequence[str], *lengths: int) -> Iterator[str]:
    return (" ".join(words[start : start + length]) for length in lengths for start in range(len(words) - length + 1))


def _pairs(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    return ((word, later) for index, word in enumerate(words) for later in words[index + 1 : index + 1 + _REACH])


def _parts(word: str) -> Iterator[str]:
    return (word[start : start + _LETTERS] for start in range(len(word) - _LETTERS + 1))
